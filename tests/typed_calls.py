"""Calls that mypy must accept or reject. It reports an `ignore` that is not needed, so each of those is a test."""

import pysky


def right(level: pysky.LevelName) -> None:
    puzzle = pysky.generate(5, level="hard", rules="parks-sums")
    pysky.generate(5, level=pysky.explain(puzzle).level or level, rules=puzzle.rules)
    pysky.parse(pysky.dumps(puzzle, "penpa"), "penpa", rules=("parks", "sums"))


def misspelt(puzzle: pysky.Puzzle) -> None:
    pysky.generate(5, level="hadr")  # type: ignore[arg-type]
    pysky.generate(5, rules="praks")  # type: ignore[arg-type]
    pysky.generate(5, rules=["parks", "sum"])  # type: ignore[list-item]
    pysky.dumps(puzzle, "tower")  # type: ignore[arg-type]
    pysky.parse("", "svg")  # type: ignore[arg-type]
    pysky.parse_all("", rules="box")  # type: ignore[arg-type]
    pysky.Puzzle(top=[1], bottom=[1], left=[1], right=[1], rules="sum")  # type: ignore[arg-type]
