"""The limits on a text's length and on its number of puzzles, and what they must not refuse."""

import json

import pytest

from pysky import ParseError, dumps, formats, parse, parse_all, reading
from pysky.puzzle import build_puzzle
from pysky.reading import MAX_PUZZLES, read_findings, scan
from pysky.rules import Rules
from tests.reading.test_files import PUZZLE, save
from tests.reading.test_pasted import CLUES, CSV, DRAWN, EMPTY_ROW, ID, JSON, LIST, SIDES, A, B

WORDS = ["a", "left", "# " + "long " * 30, "2024-01-02 12:00:01 10.0.0.1 job 7 done", "x = f(1)\n}", "So.\n", "日本"]


@pytest.mark.parametrize("text", [ID, DRAWN])
def test_the_limit_on_puzzles(text, monkeypatch):
    monkeypatch.setattr(reading, "MAX_PUZZLES", 3)
    assert parse_all(f"{text}\n" * 3) == [B] * 3
    with pytest.raises(ParseError, match="too many puzzles"):
        parse_all(f"{text}\n" * 4)


def test_the_limit_on_text_leaves_room_for_the_most_puzzles_as_json(monkeypatch):
    largest = build_puzzle([136] * 64, [16] * 256, Rules("diagonals-boxes-sums"))
    assert MAX_PUZZLES * (len(dumps(largest, "json")) + 2) < formats.text.MAX_TEXT
    monkeypatch.setattr(formats.text, "MAX_TEXT", 2**20)
    with pytest.raises(ParseError, match="1 MB"):
        read_findings(" " * (2**20 + 1))


@pytest.mark.parametrize(
    "text",
    [
        f'./rush-01 "{CLUES}"',
        json.dumps(json.loads(JSON), indent=1),
        json.dumps({"puzzle": ID, "solution": [[1, 2], [2, 1]], "level": "hard", "rating": 12.5}),
        f"[{ID}](https://example.org/#p={ID})",
        f"# was {ID}\n{ID}",
        f"  solve({LIST})",
        ID.removeprefix("5:"),
        DRAWN,
        CSV.strip(),
        SIDES,
        CLUES.replace(" ", "\n") + "\n",
        "top: 2 1 3 2\nleft: 2 1 3 2\nright: 3 2 1 2\nbottom: 2 3 1 3",
    ],
)
def test_a_long_batch_is_read_whole(text, monkeypatch):
    monkeypatch.setattr(scan, "MAX_BARREN", 100_000)
    assert parse_all(f"{text}\n" * 150) == [parse(text)] * 150


@pytest.mark.parametrize("empty", ["\n", " \r\n", EMPTY_ROW])
def test_any_number_of_empty_lines_may_part_two_puzzles(empty):
    findings = list(read_findings(CSV + empty * 1_000_000 + ID))
    assert [(each.line, each.puzzle) for each in findings] == [(1, B), (1_000_008, B)]


def test_the_tail_of_a_long_column_is_no_puzzle():
    [finding] = read_findings("1\n" * 77)
    assert "77 clues" in finding.error.cause


@pytest.mark.parametrize("line", WORDS)
def test_nothing_in_a_long_text_is_skimmed(line):
    filler = f"{line}\n" * 1000
    assert parse_all(f"{filler}{ID}\n{filler}{CLUES}\n{filler}") == [B, A]
    assert parse(f"{ID}\n{filler}Diagonal Skyscrapers\n{filler}").rules == ("diagonals",)
    with pytest.raises(ParseError, match="r1c2"):
        parse(f"{ID}\n{filler}r1c2=3\n{filler}")


def test_megabytes_of_code_and_logs_may_part_two_puzzles():
    lines = "2024-01-02 12:00:01 INFO GET /api/items/7 took 120 ms\ndef count(items):\n    total += len(items) - 1\n"
    assert parse_all(f"{ID}\n{lines * 30_000}{CLUES}") == [B, A]


def test_a_long_save_and_long_json_are_read_whole():
    assert parse(save(PUZZLE) + "MOVE    :6:R0,0,2\n" * 1000) == PUZZLE
    fields = json.loads(dumps(A, "json"))
    assert parse_all(json.dumps({"puzzles": [fields] * 100}, indent=2)) == [A] * 100
    assert parse(json.dumps({**fields, "notes": [{"by": "Ann"}] * 50}, indent=2)) == A


@pytest.mark.parametrize("line", ["1 2", ". .", "1, " * 100, "job 1 2 3 4 done", "bottom: 1 2", "word " * 9])
def test_the_limit_on_text_with_no_puzzle(line, monkeypatch):
    monkeypatch.setattr(scan, "MAX_BARREN", 60_000)
    with pytest.raises(ParseError, match="too long with no puzzle"):
        parse_all(f"{line}\n" * 2000)


def test_the_limit_on_faults_names_the_first(monkeypatch):
    monkeypatch.setattr(reading, "MAX_FAULTS", 200)
    with pytest.raises(ParseError, match=r"200 faults.* first is on line 2: .* cut short"):
        parse_all(f"{ID}\n{ID[:-1]}\n\n" * 300)
