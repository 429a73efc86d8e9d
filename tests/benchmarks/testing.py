"""The section that times `pysky test`, as the whole process that a student waits for."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.benchmarks.measure import milliseconds, print_header, print_row, require

RUNS = 5


def default_run(options):
    if not options.rush_01:
        print("Skipped: pysky test. Name a right program with --rush-01.")
        return
    command = [sys.executable, "-m", "pysky", "test", options.rush_01]
    walls, cpus = [], []
    for _ in range(RUNS):
        start, before = perf_counter(), os.times()
        done = subprocess.run(command, capture_output=True, text=True, timeout=600)
        walls.append(perf_counter() - start)
        after = os.times()
        cpus.append(after.children_user + after.children_system - before.children_user - before.children_system)
        require(done.returncode == 0, f"{options.rush_01} is not right:\n{done.stdout}{done.stderr}")
    print_header("What", "Runs", "Median CPU", "Median wall", "Worst wall")
    print_row("The default pysky test", RUNS, *map(milliseconds, (median(cpus), median(walls), max(walls))))
