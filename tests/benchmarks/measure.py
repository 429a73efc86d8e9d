"""Timing in separate processes, and the tables that report it."""

import resource
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from math import inf
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple


class Run(NamedTuple):
    answer: object
    seconds: float
    megabytes: float
    stopped: bool = False
    is_program: bool = False
    wrong: bool = False


def fresh_process():
    """A process with cold caches, whose peak memory is its own."""
    return ProcessPoolExecutor(1, mp_context=get_context("spawn"))


def _megabytes(usage):
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def peak_megabytes():
    # On Linux, getrusage would carry over the peak of the parent.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return _megabytes(resource.getrusage(resource.RUSAGE_SELF))


def run_work(call, *arguments, limit=inf):
    """It is stopped after `limit` seconds of CPU time."""
    start = process_time()
    work = call(*arguments)
    try:
        for slices in count():
            next(work)
            if not slices % 64 and process_time() - start > limit:
                break
        answer, stopped = None, True
    except StopIteration as end:
        answer, stopped = end.value, False
    return Run(answer, process_time() - start, peak_megabytes(), stopped)


def run_program(command, limit):
    """Its answer is what the program prints. It is stopped after `limit` seconds of CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # The program inherits the limit from this process, which does nothing else.
    resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    stopped = done.returncode < 0 and seconds > limit / 2
    return Run(done.stdout + done.stderr, seconds, _megabytes(after), stopped, is_program=True)


def require(condition, complaint):
    if not condition:
        raise SystemExit(f"benchmark failed: {complaint}")


def milliseconds(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f}"


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles):
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_comparison_header():
    print_header("Set", "Solver", "Puzzles", "Mean", "Median", "99th", "Worst", "Peak MB", "Ratio")


def print_comparison(label, runs_by_solver):
    """Each solver's runs are a dict by puzzle number."""
    for solver, runs in runs_by_solver.items():
        times = sorted(run.seconds for run in runs.values())
        faults = {fault: sum(getattr(run, fault) for run in runs.values()) for fault in ("stopped", "wrong")}
        largest = max(runs.values(), key=lambda run: run.megabytes)
        ours = sum(runs_by_solver["pysky"][number].seconds for number in runs)
        print_row(
            label,
            solver,
            ", ".join([str(len(runs)), *(f"{total} {fault}" for fault, total in faults.items() if total)]),
            *map(milliseconds, (fmean(times), median(times), times[len(times) * 99 // 100], times[-1])),
            # A program's peak is never reported below that of the process that started it.
            f"{'≤ ' * largest.is_program}{largest.megabytes:.0f}",
            "" if solver == "pysky" else f"{ours / sum(times):.2g}×",
        )
