"""Puzzles as a spreadsheet or another program saves them again."""

import re
from itertools import permutations

import pytest

from pysky import ParseError, dumps, parse, parse_all
from tests.reading.test_named import NOTATIONS, sample
from tests.reading.test_pasted import CSV, ID, LINK, LIST, A, B

BARE_ID = dumps(A, "towers")
HEAD, GIVENS = ID.split(",")
PUZZLE = sample(5)
TABLE = NOTATIONS["csv"](PUZZLE)


@pytest.mark.parametrize("between", ["\t", ";", '","', " ", " , "])
def test_an_id_parted_at_its_comma_keeps_its_givens(between):
    assert parse(ID.replace(",", between)) == B
    assert parse(f"{ID}:diagonals".replace(",", between)) == parse(ID, rules="diagonals")
    assert parse(f"{BARE_ID}\tv2") == A


@pytest.mark.parametrize("between", [",", "\t", ";", '","', " | "])
@pytest.mark.parametrize("rules", ["", ":diagonals"])
def test_the_columns_of_an_id_may_stand_in_any_order(between, rules):
    for cells in permutations(["Monday", HEAD, GIVENS + rules, "easy"]):
        assert parse(between.join(cells)) == parse(ID + rules)


@pytest.mark.parametrize("word", [HEAD[2:], f"https://example.org/#p={HEAD}", dumps(parse(HEAD), "puzzlink")])
def test_so_may_those_of_a_link(word):
    assert parse(f"7,{GIVENS},{word}") == B


@pytest.mark.parametrize(
    "text",
    [
        f"{GIVENS[:-1]},{HEAD}",
        f"a1w,{ID}",
        f"x1,{HEAD}",
        f"{HEAD}\t{GIVENS}\t{HEAD}",
        f"{GIVENS}\n{HEAD}",
        f"id,{HEAD}\ngivens,{GIVENS}",
        f"{GIVENS},{dumps(parse(HEAD), 'clues')}",
        *(f"7,{between.join(map(str, B.cells))},{HEAD},,," for between in ("", " ", ",")),
        ",".join([*(str(cell or "") for cell in B.cells), HEAD]),
    ],
)
def test_givens_that_may_not_be_the_puzzles_are_refused(text):
    with pytest.raises(ParseError, match=r"could|board|not a clue"):
        parse_all(text)


def test_other_columns_are_no_givens():
    assert parse(f"2x as hard\nH1,4x4,3a1f,f4e134a3,{BARE_ID},,3214132421434231" + "," * 30) == A
    assert parse(f"{HEAD}\tx1").cells[-1] == 1


@pytest.mark.parametrize("text", [ID, ID.replace(",", "\t"), ID.replace(",", ",\n"), ID.replace(":", "dh:"), LINK])
def test_capitals(text):
    assert parse(text.upper()) == B


def test_a_word_in_the_column_behind_an_id_is_no_givens():
    assert parse(f"Monday,{BARE_ID},easy") == A
    assert parse(f"{BARE_ID},diagonals").rules == ("diagonals",)
    with pytest.raises(ParseError, match="cut short"):
        parse(f"{BARE_ID},f")


@pytest.mark.parametrize("between", [".0, ", ". ", ".0,\n"])
def test_whole_numbers_with_a_point_in_a_list(between):
    assert parse(LIST.replace(", ", between)) == A


@pytest.mark.parametrize("style", [".0E", ".2E", ".18e", ".2f"])
def test_whole_numbers_as_a_spreadsheet_formats_them(style):
    for text, puzzle in (CSV, B), (TABLE, PUZZLE), (LIST, A), (dumps(A, "clues"), A):
        assert parse(re.sub("[0-9]", lambda digit: format(int(digit[0]), style), text)) == puzzle


def test_an_exponent_counts_and_a_fraction_is_refused():
    assert parse("1.2E+01" + " 1" * 47).top[0] == 12
    assert parse(CSV.replace(",", ";").replace("3", "3,00E+00")) == B
    with pytest.raises(ParseError, match=r"'3.5E\+00' is not a clue"):
        parse(CSV.replace("3", "3.5E+00"))


@pytest.mark.parametrize("between", [";", "\t", ", "])
def test_a_table_of_named_parts_with_any_separator(between):
    assert parse(TABLE.replace(",", between)) == PUZZLE


@pytest.mark.parametrize("row", ["{},", ",{}"])
def test_a_board_padded_to_the_width_of_the_sides(row):
    lines = TABLE.split("\n")
    puzzle = PUZZLE.with_spots({4: 3})
    board = [row.format(",".join(str(cell or "") for cell in cells)) for cells in puzzle.givens]
    assert parse("\n".join([*lines[:4], "board,,,,,", *board])) == puzzle
