import json
import re

import pysky
from pysky.bridge import printing
from pysky.formats.links import read_link
from pysky.rules import RULE_WORDS
from pysky.shapes import as_json
from pysky.work import finish


def test_no_picture_has_a_word_that_would_go_untranslated():
    puzzles = [pysky.generate(6, givens=80, clues=100, rules=rules, seed=1) for rules in RULE_WORDS]
    works = printing.sheets(puzzles, 6), printing.answers(puzzles), printing.rules(puzzles), printing.worksheets("a")
    drawn = json.dumps([*map(finish, works), printing.board(puzzles[0], 30, 180, 220)], default=as_json)
    texts = re.findall(r">([^<>]*)</(?:text|title)>", drawn)
    assert len(texts) > 500
    assert all(re.fullmatch(r"\d+|[A-Z]|\\u03a3", text) for text in texts)


def test_codes_keep_to_their_pages_and_hold_every_puzzle_in_order():
    puzzles = [pysky.generate(9, givens=50, clues=100, seed=seed) for seed in range(8)]
    links = printing.links(puzzles, "3 B", most=6, forCodes=True)
    assert len(links) > 2
    assert 7 in [link["first"] for link in links]
    assert [puzzle for link in links for puzzle in read_link(link["fragment"]).puzzles] == puzzles
    for link in links:
        read = read_link(link["fragment"])
        assert (list(read.puzzles), read.credit) == (puzzles[link["first"] - 1 : link["last"]], {"title": "3 B"})
