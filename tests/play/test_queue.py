import pytest

import pysky
from pysky.errors import PuzzleError
from pysky.reading.account import MAX_FINDINGS
from tests.bridge.requests import SEVERAL, UNIQUE, ask

BAD = "4:9///////////////"


def test_every_line_keeps_its_place_as_a_puzzle_a_remark_or_an_unread_line():
    grid = pysky.dumps(pysky.parse(SEVERAL), "grid")
    read = ask("queue.read", text=f"Friday\r\n{UNIQUE}\n\n{BAD}\n\n{grid}")
    assert read == [
        {"text": "Friday"},
        {"puzzle": UNIQUE},
        {"text": BAD, "unread": True},
        {"puzzle": SEVERAL},
    ]


def test_a_link_brings_its_puzzles_with_their_rules_and_credit():
    variant = "4:///////////////:diagonals"
    text = f"https://example.org/#q={UNIQUE};{variant}\nhttps://example.org/#p={SEVERAL}&title=Two"
    assert ask("queue.read", text=text) == [
        {"puzzle": UNIQUE},
        {"puzzle": variant},
        {"puzzle": SEVERAL, "credit": {"title": "Two"}},
    ]


def test_the_limit():
    with pytest.raises(PuzzleError, match="limit is 10,000"):
        ask("queue.read", text="1:///\n" * (MAX_FINDINGS + 1))
