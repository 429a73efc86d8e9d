"""The sections that time the generator."""

import subprocess
import sys
from itertools import compress, product
from statistics import median
from time import monotonic

import pysky
from pysky.generator.availability import PLAIN, Style, is_slow, levels_for
from pysky.generator.levels import puzzle_at_level
from pysky.generator.quality import fair_plans, faults
from pysky.logic.levels import LEVELS
from pysky.rng import Rng
from pysky.rules import CLASSIC, RULE_WORDS, Rules
from pysky.work import finish
from tests.benchmarks import measure, peers

_TOWERS_LEVELS = {"hard": "h", "expert": "x", "master": "u"}  # its Hard, Extreme and Unreasonable
_SEEDS = 20  # Times vary tenfold from seed to seed, so the median of a few is mostly luck.
_STYLES = {"symmetric": Style(symmetric=True), "no givens": Style(no_givens=True), "every clue": Style(every_clue=True)}
_NO_GIVENS, _CLUES_ALONE = Style(no_givens=True), Style(no_givens=True, every_clue=True)
_SLOW_KINDS = [
    (6, "easy", "", _NO_GIVENS),
    (7, "expert", "", _NO_GIVENS),
    (8, "medium", "", _CLUES_ALONE),
    (8, "hard", "", _NO_GIVENS),
    (9, "medium", "", _CLUES_ALONE),
    (9, "hard", "", _CLUES_ALONE),
    (9, "expert", "", _NO_GIVENS),
    (10, "expert", "", PLAIN),
    (10, "master", "", PLAIN),
    (10, "hard", "parks-diagonals", PLAIN),
    (12, "medium", "boxes", PLAIN),
    (12, "hard", "sums", PLAIN),
    (16, "hard", "", PLAIN),
]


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


def depth(options):
    seeds = range(options.sample or 30)
    measure.print_header("Puzzle", f"Deep, of {len(seeds)}", "Median", "Worst")
    with measure.fresh_process() as process:
        for size, level in product((5, 6, 7, 9), ("hard", "expert")):
            runs = [_generate(process, size, level, seed) for seed in seeds]
            deep = sum(not faults(run.answer, level, finish(fair_plans(run.answer, level))).shortfall for run in runs)
            measure.print_row(f"{size}×{size} {level}", deep, *_median_and_worst(runs))


def slow_kinds(options):
    measure.print_header("Puzzles", "Median", "Worst")
    with measure.fresh_process() as process:
        for size, level, rules, style in _SLOW_KINDS:
            runs = [_generate(process, size, level, seed, Rules(rules), style) for seed in range(options.sample or 5)]
            words = [f"{size}×{size}", level, *Rules(rules), *compress(style._fields, style)]
            measure.print_row(" ".join(words), *_median_and_worst(runs))


def _median_and_worst(runs):
    times = [run.seconds for run in runs]
    return measure.milliseconds(median(times)), measure.milliseconds(max(times))


def jobs(options):
    """This one measures wall time, so it needs two idle cores."""
    count = options.sample or 2000
    command = [sys.executable, "-m", "pysky", "generate", "--size=6", "--level=hard", "--seed=1", f"--count={count}"]
    seconds, outputs = [], set()
    for processes in (1, 2):
        start = monotonic()
        outputs.add(subprocess.run([*command, f"--jobs={processes}"], capture_output=True, check=True).stdout)
        seconds.append(monotonic() - start)
    measure.require(len(outputs) == 1, "two processes gave other puzzles than one")
    measure.print_header("Hard 6×6 puzzles", "Seconds on one core", "On two", "Times as fast")
    measure.print_row(f"{count:,}", *(f"{each:.1f}" for each in seconds), f"{seconds[0] / seconds[1]:.2f}")


def _print_by_level(options, kinds):
    seeds = range(options.sample or _SEEDS)
    print(f"Median (worst) of {len(seeds)} seeds.\n")
    measure.print_header("Puzzle", *LEVELS)
    with measure.fresh_process() as process:
        for size, name, rules, style in kinds:
            cells = dict.fromkeys(LEVELS, "")
            for level in levels_for(size, rules, style):
                if is_slow(size, level, rules, style):
                    continue
                runs = [_generate(process, size, level, seed, rules, style) for seed in seeds]
                cells[level] = "{} ({})".format(*_median_and_worst(runs))
            if any(cells.values()):
                measure.print_row(f"{size}×{size} {name}".strip(), *cells.values())
