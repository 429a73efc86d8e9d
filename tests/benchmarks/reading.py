"""The section that times the reader: on batches in several formats, and on long texts with no puzzle."""

import json
import random
from contextlib import suppress
from time import process_time

import pysky
from pysky.puzzle import SIDES
from tests.benchmarks.measure import milliseconds, print_header, print_row, require

BATCH = 3000
LENGTH = 10**7 - 1000  # characters
WORDS = "the club met in the park and we had a row about 3 towers, then went left. Nobody knows why".split()  # noqa: SIM905


def _source_code(puzzle):
    return "".join(f"{side} = {list(getattr(puzzle, side))}\n" for side in SIDES) + f"board = {puzzle.givens}"


def _record(puzzle):
    return json.dumps({"puzzle": pysky.dumps(puzzle, "towers"), "solution": pysky.solve(puzzle), "level": "easy"})


def batches(options):
    puzzles = [pysky.generate(size, level="easy", seed=seed) for size in (4, 5, 6) for seed in range(20)]
    formats = ("towers", "json", "puzzlink", "penpa", "grid")
    texts = {format: [pysky.dumps(puzzle, format) for puzzle in puzzles] for format in formats}
    texts |= {"records": list(map(_record, puzzles)), "source code": list(map(_source_code, puzzles))}
    repeats = max((options.sample or BATCH) // len(puzzles), 1)
    print_header("Batch", "Puzzles", "Mean")
    for name, each in texts.items():
        text, start = "\n".join(each * repeats), process_time()
        require(pysky.parse_all(text) == puzzles * repeats, f"the {name} batch was misread")
        print_row(name, len(puzzles) * repeats, milliseconds((process_time() - start) / len(puzzles) / repeats))


def junk(_):
    rng = random.Random(1)
    lines = {
        "a column of numbers": lambda: "1",
        "a table of digits": lambda: " ".join(rng.choices("0123456789", k=9)),
        "brackets": lambda: "[[[[",
        "a log": lambda: f"2024-01-02 12:00:01 10.0.0.1 job {rng.randrange(10**6)} done",
        "prose about puzzles": lambda: " ".join(rng.choices(WORDS, k=14)),
    }
    print_header("10 MB of", "Time")
    for name, line in lines.items():
        part = "".join(f"{line()}\n" for _ in range(5000))
        text, start = part * (LENGTH // len(part)), process_time()
        with suppress(pysky.ParseError):
            require(not pysky.parse_all(text), f"a puzzle was found in {name}")
        print_row(name, milliseconds(process_time() - start))
