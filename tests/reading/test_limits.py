"""The limits on a text's length and on its number of puzzles, and what they must not refuse."""

import json

import pytest

from pysky import formats, reading
from pysky.errors import ParseError
from pysky.reading import parse_all, read_findings
from pysky.reading.glance import count_at_a_glance
from tests.reading.test_pasted import CLUES, CSV, DRAWN, EMPTY_ROW, ID, JSON, LIST, SIDES, B


@pytest.mark.parametrize("text", [ID, DRAWN])
def test_the_limit_on_puzzles(text, monkeypatch):
    monkeypatch.setattr(reading, "MAX_PUZZLES", 3)
    assert parse_all(f"{text}\n" * 3) == [B] * 3
    with pytest.raises(ParseError, match="too many puzzles"):
        parse_all(f"{text}\n" * 4)


@pytest.mark.parametrize(
    "text",
    [
        f'./rush-01 "{CLUES}"',
        LIST.replace("3", "0"),
        json.dumps(json.loads(JSON), indent=1),
        f"12. {ID}",
        f'{{"id": 7, "puzzle": "{ID}"}}',
        f"[{ID}](https://example.org/#p={ID})",
        f"# was {ID}\n{ID}",
        f"  solve({LIST})",
        CLUES.replace(" ", "\t"),
        f"https://example.org/#p={ID}",
        ID.removeprefix("5:"),
        DRAWN,
        DRAWN + "\n",
        CSV.strip(),
        CSV,
        SIDES,
        CLUES.replace(" ", "\n") + "\n",
        "top: 2 1 3 2\nleft: 2 1 3 2\nright: 3 2 1 2\nbottom: 2 3 1 3",
    ],
)
def test_many_puzzles_are_counted_without_being_read(text):
    batch = f"{text}\n" * 120
    assert len(parse_all(batch)) == 120
    assert 100 <= count_at_a_glance(batch) <= 120


def test_too_many_puzzles_are_refused_unread(monkeypatch):
    monkeypatch.setattr(reading, "MAX_PUZZLES", 600)
    built = []
    monkeypatch.setattr(formats.towers, "build_puzzle", lambda *parts: built.append(parts) or B)
    with pytest.raises(ParseError, match="too many puzzles"):
        parse_all(f"{ID}\n" * 601)
    assert len(built) < 600


@pytest.mark.parametrize("empty", ["\n", " \r\n", EMPTY_ROW])
def test_any_number_of_empty_lines_may_part_two_puzzles(empty):
    findings = list(read_findings(CSV + empty * 100_000 + ID))
    assert [(each.line, each.puzzle) for each in findings] == [(1, B), (100_008, B)]


def test_the_tail_of_a_long_column_is_no_puzzle():
    [finding] = read_findings("1\n" * 77)
    assert "77 numbers" in finding.error.cause


def test_the_limit_on_text():
    with pytest.raises(ParseError, match="10 MB"):
        read_findings(" " * (formats.text.MAX_TEXT + 1))
