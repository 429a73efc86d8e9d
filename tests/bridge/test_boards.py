import pytest

from pysky import PuzzleError
from tests.bridge.requests import ask

BLANK = "4:" + "/" * 15


def frame(puzzle):
    return ask("workshop.edit", draft=puzzle)["board"]


def written(rules, spot, value):
    return ask("workshop.edit", draft=f"{BLANK}:{rules}", change={"type": "write", "spot": spot, "value": value})[
        "board"
    ]


def test_a_view_tells_the_page_the_rules():
    classic, mixed = frame(BLANK), frame(f"{BLANK}:parks-diagonals-boxes-sums")
    assert (classic["symbols"], classic["largestClue"], len(classic["units"])) == ([1, 2, 3, 4], 4, 8)
    assert (mixed["symbols"], mixed["largestClue"]) == ([1, 2, 3, -1], 6)
    assert [unit for unit in mixed["units"] if 0 in unit["spots"]] == [
        {"kind": "row", "spots": [0, 1, 2, 3, 24, 28]},
        {"kind": "column", "spots": [0, 4, 8, 12, 16, 20]},
        {"kind": "diagonal", "spots": [0, 5, 10, 15]},
        {"kind": "box", "spots": [0, 1, 4, 5]},
    ]


def test_an_edit_is_held_to_the_range_of_its_spot():
    assert written("sums", 16, 10)["clues"][0] == 10
    assert written("parks", 0, -1)["givens"][0] == -1
    with pytest.raises(PuzzleError, match="use 1 to 4"):
        written("sums", 0, 10)
