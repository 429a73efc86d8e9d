"""Pasting in the Workshop never takes someone's answer for a new puzzle."""

import pytest

import pysky
from pysky.errors import PuzzleError
from tests.bridge.requests import ask

CLUES = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"
BOARD = pysky.dumps(pysky.parse(CLUES), "towers")
WRONG = "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 3 2"
HALF = "1 2 3 4\n2 3 4 1\n0 0 0 0\n0 0 0 0"


def paste(text, board=BOARD, **more):
    return ask("workshop.paste", text=text, board=board, **more)


def cells(text):
    return [int(word) for word in text.split()]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (WRONG, WRONG),
        (WRONG.replace("\n", " "), WRONG),
        (WRONG.replace("\n", "$\n") + "$", WRONG),
        (WRONG.replace("\n", " $\n") + " $", WRONG),
        (HALF, HALF),
        (str([cells(row) for row in WRONG.split("\n")]), WRONG),
        (str(cells(WRONG)), WRONG),
        (f"$ ./a.out\n{WRONG}\n$", WRONG),
        ("  4 3 2 1\n4 1 2 3 4 1\n3 2 3 4 1 2\n2 3 4 1 2 2\n1 4 1 3 2 2\n  1 2 2 2", WRONG),
    ],
)
def test_a_grid_that_could_be_a_puzzle_is_a_question(text, meant):
    asked = paste(text)
    assert not asked["puzzles"]
    as_grid, as_puzzle, *_ = (choice["format"] for choice in asked["choices"])
    assert list(paste(text, format=as_grid)["grid"]) == cells(meant)
    opened = paste(text, format=as_puzzle)
    puzzles = [*opened["puzzles"], *(choice["puzzle"] for choice in opened["choices"])]
    assert puzzles[-1] == pysky.dumps(pysky.parse(text, as_puzzle), "towers")


@pytest.mark.parametrize(
    "text", [f'$ ./rush-01 "{CLUES}" | cat -e\n{WRONG}\n$', f"./rush-01 {CLUES}\n{WRONG}", "1234 2341 3412 4132"]
)
def test_what_can_only_be_a_grid_is_checked(text):
    assert list(paste(text)["grid"]) == cells(WRONG)


def test_a_height_that_is_too_tall_is_named_in_the_grid():
    with pytest.raises(PuzzleError, match="5 in row 4 of the grid"):
        paste(WRONG[:-1] + "5")
    six = "1 2 3 4 5 7 " * 6  # also the clues of a 9×9
    assert not paste(six, "6:1" + "/" * 23)["puzzles"]
    with pytest.raises(PuzzleError, match="7 in row 1 of the grid"):
        paste(six, "6:1" + "/" * 23, format="filled")


@pytest.mark.parametrize(
    ("text", "board"),
    [("2 1 2 2 3 4 1 2 2 1 2 2 3 4 1 2", BOARD), ("4:1" + "/" * 15 + ",1o", BOARD), (HALF, "4:" + "/" * 15)],
)
def test_what_is_surely_a_puzzle_opens(text, board):
    pasted = paste(text, board)
    assert pasted["puzzles"] == [pysky.dumps(pysky.parse(text), "towers")]
    assert not pasted["choices"]


def test_the_orders_that_fit_are_offered_and_none_is_taken():
    puzzle = pysky.generate(5, givens=0, clues=100, seed=1)
    text = " ".join(map(str, puzzle.top + puzzle.left + puzzle.right + puzzle.bottom))
    pasted = paste(text)
    fitting, as_read = pasted["choices"]
    assert not pasted["puzzles"]
    assert fitting["puzzle"] == pysky.dumps(puzzle, "towers")
    assert [side for side, _ in fitting["sides"]] == ["top", "left", "right", "bottom"]
    assert as_read["puzzle"] == pysky.dumps(pysky.parse(text), "towers")


def test_parks_in_a_grid_for_a_board_that_has_them():
    assert list(paste("1 P 2\nP 2 1\n2 1 P", "3:2///////////:parks")["grid"][:3]) == [1, pysky.PARK, 2]
