"""The section on Watch: what it costs to count each strategy's search, and to keep as much of it as can be shown."""

import time
import tracemalloc

import pysky
from pysky.play.backtracking import Recording, count_tries
from pysky.play.strategies import STRATEGIES
from pysky.work import finish
from tests.benchmarks.measure import print_header, print_row


def strategies(options):
    print_header("Size", "Strategy", "Tries", "Counting", "MB kept")
    for size in (4, 6, 9, 12)[: options.sample]:
        puzzle = pysky.generate(size, givens=10, clues=90, seed="watch")
        for name, strategy in STRATEGIES.items():
            start = time.process_time()
            tries, is_whole = finish(count_tries(puzzle, strategy))
            spent = time.process_time() - start
            tracemalloc.start()
            recording = Recording(puzzle, strategy)
            finish(recording.reach(2**31))
            kept = tracemalloc.get_traced_memory()[0] / 2**20
            tracemalloc.stop()
            print_row(size, name, f"{tries:,}" + "+" * (not is_whole), f"{1000 * spent:.0f}", f"{kept:.1f}")
