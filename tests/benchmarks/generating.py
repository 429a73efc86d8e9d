"""The sections that time the generator."""

from statistics import median

import pysky
from pysky.generator.availability import PLAIN, Style, levels_for
from pysky.generator.levels import puzzle_at_level
from pysky.logic.step import LEVELS
from pysky.rng import Rng
from pysky.rules import CLASSIC, RULE_WORDS, Rules
from tests.benchmarks import measure, peers

_TOWERS_LEVELS = {"hard": "h", "expert": "x", "master": "u"}  # its Hard, Extreme and Unreasonable
_SEEDS = 20  # Times vary tenfold from seed to seed, so the median of a few is mostly luck.
_STYLES = {"symmetric": Style(symmetric=True), "no givens": Style(no_givens=True), "every clue": Style(every_clue=True)}


def _require_unique(puzzle):
    measure.require(pysky.count_solutions(puzzle, limit=2) == 1, f"not unique: {pysky.dumps(puzzle, 'towers')}")


def _generate(process, size, level, seed, rules=CLASSIC, style=PLAIN):
    run = process.submit(measure.run_work, puzzle_at_level, size, level, Rng(seed), rules, style).result()
    _require_unique(run.answer)
    measure.require(pysky.explain(run.answer).level == level, f"not {level}: {pysky.dumps(run.answer, 'towers')}")
    return run


def against_towers(options):
    towers = peers.find_towers()
    measure.print_comparison_header()
    for level, letter in _TOWERS_LEVELS.items():
        runs = {"pysky": {}, "Towers": {}} if towers else {"pysky": {}}
        with measure.fresh_process() as ours, measure.fresh_process() as theirs:
            for seed in range(options.sample or 5):
                runs["pysky"][seed] = _generate(ours, 9, level, seed)
                if towers:
                    run = runs["Towers"][seed] = theirs.submit(peers.towers_generate, towers, 9, letter, seed).result()
                    if not run.stopped:
                        _require_unique(pysky.parse(run.answer.splitlines()[0]))
        measure.print_comparison(f"9×9 {level}", runs)


def levels(options):
    _print_by_level(options, [(size, "", CLASSIC, PLAIN) for size in (4, 5, 6, 7, 8, 9, 12, 16)])


def styles(options):
    _print_by_level(options, [(size, name, CLASSIC, style) for name, style in _STYLES.items() for size in (5, 7, 9)])


def by_rule(options):
    kinds = [
        (size, word, Rules(word), PLAIN) for word in RULE_WORDS for size in ((6, 9) if word == "boxes" else (5, 7, 9))
    ]
    _print_by_level(options, [*kinds, (6, "all four", Rules("parks-diagonals-boxes-sums"), PLAIN)])


def _print_by_level(options, kinds):
    seeds = range(options.sample or _SEEDS)
    print(f"Median (worst) of {len(seeds)} seeds.\n")
    measure.print_header("Puzzle", *LEVELS)
    with measure.fresh_process() as process:
        for size, name, rules, style in kinds:
            cells = dict.fromkeys(LEVELS, "")
            for level in levels_for(size, rules, style):
                times = [_generate(process, size, level, seed, rules, style).seconds for seed in seeds]
                cells[level] = f"{measure.milliseconds(median(times))} ({measure.milliseconds(max(times))})"
            if any(cells.values()):
                measure.print_row(f"{size}×{size} {name}".strip(), *cells.values())
