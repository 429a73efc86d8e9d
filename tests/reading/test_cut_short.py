"""A text that is cut short is never another puzzle, except where what is left is itself a whole text."""

import json

import pytest

from pysky import dumps
from pysky.puzzle import build_puzzle
from pysky.reading import read_findings
from tests.reading.test_files import WRITERS
from tests.reading.test_named import sample

FORMATS = ("towers", "puzzlink", "queue", "json", "grid", "link", "penpa")
ALL_WRITERS = {
    **{format: lambda puzzle, format=format: dumps(puzzle, format) for format in FORMATS},
    **{name: WRITERS[name] for name in ("janko", "page", "save", "pzprv3")},
    "codewars": lambda puzzle: dumps(build_puzzle(puzzle.clues), "codewars"),
    "spread-json": lambda puzzle: json.dumps(json.loads(dumps(puzzle, "json")), indent=1),
}


@pytest.mark.parametrize("size", [4, 5, 7])
@pytest.mark.parametrize("name", ALL_WRITERS)
def test_no_cut_gives_another_puzzle(name, size):
    puzzle, write = sample(size, 1), ALL_WRITERS[name]
    text, bare = write(puzzle), build_puzzle(puzzle.clues)
    # Nothing marks the end of the clues in these, and an ID's last field may be empty.
    last_blank = bare.with_spots({size * size + 4 * size - 1: 0})
    wholes = {dumps(each, name): each for each in (bare, last_blank)} if name in ("towers", "puzzlink", "link") else {}
    wholes |= {f'"{dumps(bare, "clues")}"': bare}
    for cut in range(0, len(text), 1 if len(text) < 600 else 3):
        left = text[:cut]
        allowed = {None, bare if name == "codewars" else puzzle, wholes.get(left.rstrip())}
        assert {finding.puzzle for finding in read_findings(left)} <= allowed, left
