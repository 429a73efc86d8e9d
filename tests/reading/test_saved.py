"""Puzzles as a spreadsheet or another program saves them again."""

import pytest

from pysky import ParseError, dumps, parse
from tests.reading.test_named import NOTATIONS, sample
from tests.reading.test_pasted import ID, LIST, A, B

BARE_ID = dumps(A, "towers")
PUZZLE = sample(5)
TABLE = NOTATIONS["csv"](PUZZLE)


@pytest.mark.parametrize("between", ["\t", ";", '","', " ", " , "])
def test_an_id_parted_at_its_comma_keeps_its_givens(between):
    assert parse(ID.replace(",", between)) == B
    assert parse(f"{ID}:diagonals".replace(",", between)) == parse(ID, rules="diagonals")
    assert parse(f"{BARE_ID}\tv2") == A


def test_a_word_in_the_column_behind_an_id_is_no_givens():
    assert parse(f"Monday,{BARE_ID},easy") == A
    assert parse(f"{BARE_ID},diagonals").rules == ("diagonals",)
    with pytest.raises(ParseError, match="cut short"):
        parse(f"{BARE_ID},f")


@pytest.mark.parametrize("between", [".0, ", ". ", ".0,\n"])
def test_whole_numbers_with_a_point_in_a_list(between):
    assert parse(LIST.replace(", ", between)) == A


@pytest.mark.parametrize("between", [";", "\t", ", "])
def test_a_table_of_named_parts_with_any_separator(between):
    assert parse(TABLE.replace(",", between)) == PUZZLE


@pytest.mark.parametrize("row", ["{},", ",{}"])
def test_a_board_padded_to_the_width_of_the_sides(row):
    lines = TABLE.split("\n")
    puzzle = PUZZLE.with_spots({4: 3})
    board = [row.format(",".join(str(cell or "") for cell in cells)) for cells in puzzle.givens]
    assert parse("\n".join([*lines[:4], "board,,,,,", *board])) == puzzle
