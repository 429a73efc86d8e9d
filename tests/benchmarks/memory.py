"""The sections that show whether memory stays flat over a long batch, and how high it goes on the largest boards."""

from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.solver import count, find_solution, propagate
from pysky.work import finish
from tests import oracle
from tests.benchmarks.measure import fresh_process, peak_megabytes, print_header, print_row, require, run_work
from tests.benchmarks.sets import mixed, spread

_SIZES = (4, 5, 6, 7, 8, 9) * 8 + (10, 12)
_REPORTS = 5
_WIDEST_LIMIT = 1.5  # seconds a call


def _peaks(total):
    """Solve puzzles that all differ, and note the peak memory now and then."""
    rng, peaks = Rng("memory"), {0: peak_megabytes()}
    for done in range(1, total + 1):
        # Shuffled cyclic squares are quick to make, and fill the caches as well as any.
        n = _SIZES[done % len(_SIZES)]
        rows, columns, heights = (rng.shuffled(range(n)) for _ in range(3))
        square = [heights[(row + column) % n] + 1 for row in rows for column in columns]
        clue_percent, given_percent = 30 + rng.below(71), rng.below(50)
        clues = tuple(view * (rng.below(100) < clue_percent) for view in oracle.views(square, n))
        givens = [height * (rng.below(100) < given_percent) for height in square]
        cells = finish(find_solution(build_puzzle(clues, givens)))
        require(cells and oracle.solves(clues, givens, cells), f"wrong on puzzle {done} of the batch")
        if done * _REPORTS % total < _REPORTS:
            peaks[done] = peak_megabytes()
    return peaks


def batch(options):
    with fresh_process() as process:
        peaks = process.submit(_peaks, options.sample or 10_000).result()
    print_header("Puzzles solved", *(f"{done:,}" for done in peaks))
    print_row("Peak MB", *(f"{peak:.0f}" for peak in peaks.values()))


def _widest_peak(mixes):
    for rules in mixes:
        puzzle = mixed(16, Rng("widest"), rules, given_percent=0).puzzle
        for call in (propagate, count):
            run_work(call, puzzle, limit=_WIDEST_LIMIT)
    return peak_megabytes()


def widest(options):
    """One process filters and counts a 16×16 with every clue under each mix in turn, so its caches add up."""
    mixes = spread(oracle.mixes_for(16), options.sample)
    with fresh_process() as process:
        peak = process.submit(_widest_peak, mixes).result()
    print_header("Mixes of rules", "Peak MB")
    print_row(len(mixes), f"{peak:.0f}")
