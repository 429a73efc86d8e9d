"""What stands around a puzzle: its rules are taken, stray givens are refused, and titles pass."""

import json
import re

import pytest

from pysky import ParseError, PuzzleError, dumps, parse, parse_all
from pysky.reading import read_findings
from tests.reading.test_files import PUZZLE, WRITERS
from tests.reading.test_named import BARE, LISTS, NOTATIONS, sample
from tests.reading.test_pasted import CLUES, DRAWN, ID, READS_AS_A, READS_AS_B, A

TEXTS = [
    *READS_AS_A,
    *READS_AS_B,
    dumps(A, "penpa"),
    *(write(sample(4)) for write in NOTATIONS.values()),
    *(write(PUZZLE) for write in WRITERS.values()),
]


def with_line(text, line):
    """The line put in at the top, in the middle and at the foot, and behind the first line and the last."""
    lines = text.rstrip("\n").split("\n")
    for place in {0, 1, len(lines) // 2, len(lines)}:
        yield "\n".join([*lines[:place], line, *lines[place:]])
    yield from (f"{line}\n\n{text}", f"{text}\n\n{line}", f"{text.rstrip()} {line}")
    yield "\n".join([f"{lines[0]}  # {line}", *lines[1:]])


def is_kept_or_refused(text, is_kept):
    findings = list(read_findings(text))
    return any(finding.error for finding in findings) or all(is_kept(finding.puzzle) for finding in findings)


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("Rules: diagonals", "diagonals"),
        ("Sum Skyscrapers", "sums"),
        ('"hasDiagonals": true,', "diagonals"),
        ("(this one has parks in it)", "parks"),
        ("variant = 'knights'", "knights"),
    ],
)
def test_a_rule_added_to_any_text_is_kept_or_refused(line, rule):
    changed = [each for text in TEXTS for each in with_line(text, line)]
    assert [text for text in changed if not is_kept_or_refused(text, lambda puzzle: rule in puzzle.rules)] == []


@pytest.mark.parametrize("line", ["r1c1=3", "grid[0][0] = 3", "Row 1, column 1 is a 3", "givens: 3..............."])
def test_a_given_added_to_any_text_is_kept_or_refused(line):
    changed = [each for text in TEXTS for each in with_line(text, line)]
    assert [text for text in changed if not is_kept_or_refused(text, lambda puzzle: puzzle.cells[0] == 3)] == []


@pytest.mark.parametrize("board", ["board = {}", "{}", "mine = {}"])
@pytest.mark.parametrize("blank", ["0", "None", "' '"])
def test_a_board_added_to_any_text_is_kept_or_refused(board, blank):
    board = board.format([[3, 0, 0, 0], *[[0] * 4] * 3]).replace("0", blank)
    changed = [each for text in READS_AS_A for each in (f"{board}\n{text}", f"{text}\n{board}", f"{text}\n\n{board}")]
    assert [text for text in changed if not is_kept_or_refused(text, lambda puzzle: puzzle.cells[0] == 3)] == []


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Skyscrapers with parks", "parks"),
        ("# Wolkenkratzer mit Diagonalen", "diagonals"),
        ("Sudoku Skyscrapers 4x4, hard", "boxes"),
        ("Puzzle 3 (sums)", "sums"),
        ("Rules: sums, parks", "parks-sums"),
        ("rules:\n- boxes\n- diagonals", "diagonals-boxes"),
        ("with two parks per row", "parks2"),
        ("num_parks = 2\nsums = False", "parks2"),
        ("Diagonals, no parks", "diagonals"),
        *((title, "") for title in ("Central Park", "Box 3", "A walk in the park", "The sum of all fears")),
        *((title, "") for title in ("Rules: classic", "No diagonals or parks", "parks = 0", "total = sum(row)")),
        *((title, "") for title in ("From the Sudoku club", "Grid: 4x4", "Givens: 0", "https://example.org/parks/")),
        ("Rules: fill the boxes so that no height repeats", ""),
    ],
)
def test_a_title_gives_the_rules_that_it_names(title, rules):
    assert parse(f"{title}\n\n2 1 0 2 2 0 1 0 2 1 0 2 0 2 1 2").rules.text == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Parks and Recreation\n{CLUES}", "line 1: 'Parks and Recreation' could name a rule"),
        (f"Each clue is the sum of the heights seen\n{CLUES}", "Rules: sums"),
        (f"One empty cell per row\n{CLUES}", "Rules: parks"),
        (f"Skyscrapers (1~3)\n{CLUES}", "Rules: parks"),
        (f"Max height: 3 floors\n{CLUES}", "Rules: parks"),
        (f"Parks 2\n{CLUES}", "could name a rule"),
        (f"Rules: wrap\n{CLUES}", "'Rules: wrap' names a rule that pysky does not have"),
        (f"Killer Skyscrapers\n{CLUES}", "does not have"),
        (f"Diagonals\n{ID}:sums", "does not agree"),
        (f"{CLUES}\n{CLUES}\nDiagonals", "line 3: .* could be meant for other puzzles"),
        (json.dumps({"puzzles": [{"puzzle": ID}] * 9, "rules": "sums"}), "could be meant for other puzzles"),
        (ID.replace("5:", "5x:"), "'5x'"),
        (DRAWN.replace("4 1", "P 1"), "'P' is a park"),
    ],
)
def test_doubts(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse_all(text)


@pytest.mark.parametrize(
    "line",
    [
        *("size: 5", "n = 5", "const N: usize = 6;", "#define SIZE 7", "Grid size: 5x5", "<size>3</size>", "size,5"),
        *("wrap: true", "self.wrap_around = True", '"antiKing": true,', "mode = 'wrap'", "Type: even-odd"),
    ],
)
def test_another_size_or_an_unknown_switch_is_quoted(line):
    for text in f"{line}\n{LISTS}", f"{LISTS}{line}", f"{line}\n\n{CLUES}", LISTS.replace("left", f"{line}\nleft"):
        with pytest.raises(ParseError, match=re.escape(line)):
            parse_all(text)


@pytest.mark.parametrize("key", ['"wrap": true', '"options": {"wrap": true}', '"mode": "wrap"'])
def test_an_unknown_switch_in_json_is_refused_unless_the_rules_are_given(key):
    text = dumps(A, "json").replace("{", f"{{{key}, ")
    with pytest.raises(ParseError, match=r"wrap.* could name a rule"):
        parse(text)
    assert parse(text, rules="classic") == A


@pytest.mark.parametrize(
    "line",
    [
        *("size: 4", "n = 4", "int size = 16;", "n = 1000", "Font size: 12", "n = 5 * k", "n = 5" + "\n" * 20),
        *("wrap: false", "isUnique: true", "DEBUG = True", "type: skyscrapers", "mode: hard", "Well, yes", "by: Ann"),
    ],
)
def test_other_keys_pass(line):
    assert parse(f"{line}\n{LISTS}") == BARE


def test_a_size_between_two_puzzles_may_be_of_either():
    for text in f"size: 4\n{CLUES}\nsize: 5\n{ID}", f"{CLUES}\nsize: 4\n{ID}\nsize: 5":
        assert parse_all(text) == [A, parse(ID)]
    with pytest.raises(ParseError, match="line 3"):
        parse_all(f"size: 4\n{CLUES}\nsize: 6\n{ID}")


@pytest.mark.parametrize("title", ["Grid:", "Start: 10:30"])
@pytest.mark.parametrize("other", [dumps(sample(6), "grid"), "\n".join("566214534325516511243362")])
def test_a_title_that_could_name_a_board_may_head_another_puzzle(title, other):
    assert parse_all(f"{LISTS}\n{title}\n{other}") == [BARE, parse(other)]
    assert parse_all(f"{title}\n{other}\n\n{LISTS}") == [parse(other), BARE]


@pytest.mark.parametrize("board", ["0 0 3 0\n0 0 0 0\n1 0 0 0", "0 1 0 0 0\n" + "0 0 0 0 0\n" * 4])
def test_a_board_of_the_wrong_shape_is_no_other_puzzle(board):
    with pytest.raises(ParseError, match="not a board of 4×4"):
        parse_all(f"{LISTS}Grid:\n{board}")


@pytest.mark.parametrize("heading", ["Rules: diagonals", "Diagonal Skyscrapers 2024", "# with diagonals\n"])
@pytest.mark.parametrize("puzzle", [ID, DRAWN, CLUES, LISTS, dumps(A, "json")])
def test_a_line_of_rules_holds_until_the_next(heading, puzzle):
    lines = [puzzle, "", heading, *[puzzle, ""] * 3, "Sums", puzzle, "", "Rules: classic", puzzle, "", puzzle]
    assert [each.rules.text for each in parse_all("\n".join(lines))] == ["", *["diagonals"] * 3, "sums", "", ""]


@pytest.mark.parametrize(
    "text",
    [
        f"Puzzle 1 (sums)\n{CLUES}\nPuzzle 2\n{CLUES}",
        f"{ID},sums\n{ID}",
        f"{CLUES}  # sums\n{CLUES}",
        json.dumps([{"sums": True, "puzzle": ID}, {"puzzle": ID}]),
        json.dumps([{"puzzle": ID, "sums": True}, {"puzzle": ID}], indent=1),
    ],
)
def test_rules_that_belong_to_one_puzzle_leave_the_next_classic(text):
    assert [puzzle.rules for puzzle in parse_all(text)] == [("sums",), ()]


def test_the_title_in_a_link_names_no_rule():
    assert parse(f"https://example.org/#p={ID}&title=Parks&author=Box") == parse(ID)


def test_the_line_that_names_the_rules_is_a_part_of_the_finding():
    [finding] = read_findings(f"Monday\nRules: sums\n{DRAWN}")
    assert (finding.line, finding.last_line) == (2, 11)


def test_given_rules_hold_where_the_text_names_none():
    sums = "7 4 9 8 5 7 4 5 7 4 8 7 5 7 4 5"  # Two such lines would also make a classic 8×8.
    assert [puzzle.size for puzzle in parse_all(f"{sums.replace('9', '8')}\n" * 2, rules="sums")] == [4, 4]
    for format in "towers", "clues", "codewars", "queue", "puzzlink", "json", "grid":
        assert parse(dumps(A, format), rules=["sums", "boxes"]).rules == ("boxes", "sums")
    assert parse(f"Parks and Recreation\n{CLUES}", rules="classic") == A
    assert parse("With parks\n1 1 1 0 0 0 0 0 0 0 0 0", rules="parks2").rules == ("parks2",)


@pytest.mark.parametrize("text", [f"{ID}:diagonals", f"Rules: diagonals\n{DRAWN}", f"Diagonals\n{DRAWN}"])
def test_text_that_names_other_rules_than_those_given_is_refused(text):
    with pytest.raises(ParseError, match="iagonals"):
        parse(text, rules="sums")
    assert parse(text, rules="diagonals") == parse(text)
    with pytest.raises(PuzzleError, match="no rule 'wrap'"):
        parse(text, rules="wrap")
