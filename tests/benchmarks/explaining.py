"""The section that measures the human solver: how its walkthroughs read, and how long its answers take."""

from statistics import median, quantiles

import pysky
from pysky.generator.practice import practice_position
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER
from pysky.logic.levels import LEVELS
from pysky.rng import Rng
from tests.benchmarks import measure


def _hint_times(puzzle):
    cells, marks = list(puzzle.cells), [0] * puzzle.size**2
    while (run := measure.run_work(next_hint, puzzle, cells, marks)).answer.changes:
        yield run.seconds
        for cell, content in run.answer.changes.items():
            cells[cell], marks[cell] = content


def _through(puzzles):
    """The hints come first, so that they find the caches cold."""
    times = [seconds for puzzle in puzzles for seconds in _hint_times(puzzle)]
    steps = [step for puzzle in puzzles for step in pysky.explain(puzzle).steps]
    return times, [(step.id, len(step.beats)) for step in steps]


def reasons(options):
    seeds = range(options.sample or 5)
    print(f"Generated 7×7 puzzles, {len(seeds)} of each level.\n")
    measure.print_header("Level", "Steps an empty cell", "Lists in 100 cells", "Most beats", "Hint, median", "95th")
    for level in LEVELS:
        puzzles = [pysky.generate(7, level=level, seed=seed) for seed in seeds]
        with measure.fresh_process() as process:
            times, steps = process.submit(_through, puzzles).result()
        empty = sum(puzzle.cells.count(0) for puzzle in puzzles)
        lists = sum("list" in technique or "trial" in technique for technique, _ in steps)
        beats = max(count for _, count in steps)
        hints = map(measure.milliseconds, (median(times), quantiles(times, n=20)[-1]))
        measure.print_row(level, f"{len(steps) / empty:.2f}", f"{100 * lists / empty:.1f}", beats, *hints)
    waits = {
        technique.id: median(measure.run_work(practice_position, technique.id, Rng(seed)).seconds for seed in seeds)
        for technique in LADDER
    }
    slowest = max(waits, key=waits.get)
    print(f"\nThe slowest practice position is {slowest}, at a median of {measure.milliseconds(waits[slowest])}.")
