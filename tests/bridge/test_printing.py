import json
import re

import pytest

import pysky
from pysky.formats.links import read_link
from pysky.rules import RULE_WORDS
from tests.bridge.requests import IMPOSSIBLE, SETUP, SEVERAL, UNIQUE, ask

WORKSHEETS = {"type": "worksheets", "seed": "a"}
BOARD = {"type": "board", "puzzle": None, "size": 4, "cell": 55}


def subject_of(*puzzles):
    return {"type": "puzzles", "puzzles": [pysky.dumps(puzzle, "towers") for puzzle in puzzles]}


def sheets(subject, **setup):
    return ask("print.handout", subject=subject, setup=SETUP | setup)["sheets"]


def test_no_picture_has_a_word_that_would_go_untranslated():
    mixed = subject_of(*(pysky.generate(6, givens=80, clues=100, rules=rules, seed=1) for rules in RULE_WORDS))
    handouts = [ask("print.handout", subject=subject, setup=SETUP) for subject in (mixed, WORKSHEETS, BOARD)]
    drawn = json.dumps([*handouts, ask("print.key", puzzles=mixed["puzzles"])])
    texts = re.findall(r">([^<>]*)</(?:text|title)>", drawn)
    assert len(texts) > 500
    assert all(re.fullmatch(r"\d+|[A-Z]|\\u03a3", text) for text in texts)


def test_codes_keep_to_their_pages_and_hold_every_puzzle_in_order():
    puzzles = [pysky.generate(9, givens=50, clues=100, seed=seed) for seed in range(8)]
    first, second = (sheet["codes"] for sheet in sheets(subject_of(*puzzles), perPage=6, explained=False))
    assert len(first) > 1
    assert second[0]["first"] == 7
    assert [puzzle for link in first + second for puzzle in read_link(link["fragment"]).puzzles] == puzzles
    for link in first + second:
        read = read_link(link["fragment"])
        assert (list(read.puzzles), read.credit) == (puzzles[link["first"] - 1 : link["last"]], {"title": "3 B"})


@pytest.mark.parametrize(("is_book", "explained", "times"), [(True, True, 1), (True, False, 2), (False, True, 3)])
def test_only_a_book_with_a_page_of_rules_states_them_once(is_book, explained, times):
    subject = {"type": "puzzles", "puzzles": [UNIQUE] * 4}
    drawn = json.dumps(sheets(subject, paper="a5" if is_book else "a4", explained=explained))
    assert drawn.count("Fill the grid") == times


def test_a_lone_puzzle_is_warned_about_without_a_number():
    warnings = [ask("print.warnings", puzzles=[puzzle]) for puzzle in (UNIQUE, SEVERAL, IMPOSSIBLE)]
    assert warnings == [[], ["This puzzle has several solutions."], ["This puzzle has no solution."]]
