"""A long text is skimmed for signs of a puzzle, and given up where many signs lead to none."""

import json
import re

import pytest

from pysky import ParseError, dumps, parse, parse_all
from pysky.reading import all_findings, lines, passes
from pysky.reading.signs import SIGN
from tests.reading.test_context import TEXTS
from tests.reading.test_files import PUZZLE, save
from tests.reading.test_pasted import CLUES, ID, A, B

WORDS = ["a", "left", "# " + "long " * 30, "2024-01-02 12:00:01 10.0.0.1 job 7 done", "x = f(1)\n}", "So.\n", "日本"]


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(lines, "MARGIN", 100)
    monkeypatch.setattr(lines, "MAX_BARREN_LINES", 400)
    monkeypatch.setattr(lines, "MAX_BARREN_CHARACTERS", 5000)


def test_every_puzzle_shows_a_sign():
    plain = ("".join(f"\n{line.text}" for line in lines.plain_lines(text)) for text in TEXTS)
    assert [text for text in plain if not re.search(SIGN, text)] == []


@pytest.mark.parametrize("line", WORDS)
def test_only_the_ends_of_a_long_run_of_words_are_read(line, small_limits):
    filler = f"{line}\n" * 3000
    assert len(list(lines.plain_lines(filler))) < 150
    height = filler.count("\n")
    findings = all_findings(f"{filler}{ID}\n{filler}{CLUES}\n{filler}")
    assert [(each.line, each.puzzle) for each in findings] == [(height + 1, B), (2 * height + 2, A)]


def test_a_line_of_rules_holds_however_far_it_is(small_limits):
    filler = "word\n" * 3000
    assert parse(f"{filler}Rules: diagonals\n{filler}{ID}").rules == ("diagonals",)


def test_lists_that_stand_far_apart_are_all_read(small_limits):
    assert parse_all((f"{CLUES}\n" + "word\n" * 100) * 80) == [A] * 80


def test_a_long_save_and_long_json_are_read_whole(small_limits):
    assert parse(save(PUZZLE) + "MOVE    :6:R0,0,2\n" * 1000) == PUZZLE
    fields = json.loads(dumps(A, "json"))
    assert parse_all(json.dumps({"puzzles": [fields] * 100}, indent=2)) == [A] * 100
    assert parse(json.dumps({**fields, "notes": [{"by": "Ann"}] * 50}, indent=2)) == A


@pytest.mark.parametrize("line", ["1", "1 2", ". .", "1, " * 100, "job 1 2 3 4 done", "bottom: 1 2", '"key": "value",'])
def test_the_limit_on_signs_without_a_puzzle(line, small_limits):
    with pytest.raises(ParseError, match="no puzzle stands in"):
        all_findings(f"{line}\n" * 500)
    assert parse_all(f"# Puzzles\n{ID}\n" * 500) == [B] * 500


def test_the_limit_on_faults_holds_within_one_line_and_names_the_first(monkeypatch):
    monkeypatch.setattr(passes, "MAX_BARREN_LINES", 200)
    with pytest.raises(ParseError, match=r"200 faults.* first fault is on line 1: name all four sides"):
        all_findings('{"a": 1}' * 300)


def test_puzzles_by_chance_do_not_put_off_the_limit(small_limits):
    with pytest.raises(ParseError, match="next to no puzzle"):
        all_findings(("job 7 8 9 6\n" * 30 + "job 1 1 1 1\n") * 30)
    assert [each.puzzle for each in all_findings(("7 8 9 6\n\n" * 5 + f"{ID}\n") * 200)].count(B) == 200


def test_nor_do_the_names_of_sides_in_one_endless_object(small_limits):
    with pytest.raises(ParseError, match="next to no puzzle"):
        all_findings("{\n" + '"bottom": [1],\n' * 500)
