"""Where words, a second line or another order could change the puzzle, exactly one solution settles it."""

import json
import re
from functools import cache
from itertools import chain, zip_longest

import pytest

from pysky import ParseError, count_solutions, dumps, generate, parse, parse_all, solve
from pysky.puzzle import SIDES, build_puzzle
from pysky.reading import read_findings
from pysky.reading.account import account_for
from pysky.reading.finding import AmbiguousError, FilledGridError
from pysky.work import finish
from tests.reading.test_named import spell

SIZES = pytest.mark.parametrize("size", [4, 5, 6])
OPEN = "5:2//3/////////////////"  # It has many solutions under any rules.


@cache
def proper(size, rules=()):
    """It needs its givens."""
    made = (generate(size, level="easy", rules=rules, seed=seed) for seed in range(50))
    return next(each for each in made if count_solutions(build_puzzle(each.clues, None, each.rules), limit=2) == 2)


def lines(rows):
    return "\n".join(spell(row, " ") for row in rows)


def sides(puzzle):
    return "\n".join(f"{side}: {spell(getattr(puzzle, side), ' ')}" for side in SIDES)


@SIZES
@pytest.mark.parametrize("layout", ["{clues}\n{cells}", "{clues}\n\n{rows}", "{sides}\n{rows}", "{rows}\n\n{sides}"])
def test_cells_with_no_name_are_the_board_where_they_leave_one_solution(size, layout):
    puzzle = proper(size)
    clues, cells = spell(puzzle.clues, " "), spell(puzzle.cells, " ")
    text = layout.format(clues=clues, cells=cells, rows=lines(puzzle.givens), sides=sides(puzzle))
    assert parse(text) == puzzle


def test_a_second_line_that_is_a_proper_puzzle_stays_one():
    second = "2 0 0 1 0 0 0 0 4 0 0 0 0 0 3 0"
    assert count_solutions(parse(second, "clues")) == 1
    assert len(parse_all(f"4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2\n{second}")) == 2


def test_a_second_line_that_settles_nothing_is_a_question():
    text = "2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n{}0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0"
    with pytest.raises(ParseError, match=r"line 2: .* could be the board"):
        parse_all(text.format(""))
    assert len(parse_all(text.format("Puzzle 2\n"))) == 2


@SIZES
@pytest.mark.parametrize("blank", ["0", "."])
def test_an_empty_board_is_no_puzzle(size, blank):
    bare, board = build_puzzle(proper(size).clues), f"{' '.join([blank] * size)}\n" * size
    assert parse_all(f"{sides(bare)}\n\n{board}") == parse_all(f"{dumps(bare, 'towers')}\ngrid:\n{board}") == [bare]
    assert parse_all(f"{board}\n{dumps(bare, 'clues')}") == [bare]


@SIZES
@pytest.mark.parametrize("format", ["towers", "grid", "queue", "json", "puzzlink"])
@pytest.mark.parametrize(
    "layout", ["{0}\n{rows}", "{0}\n\nSolution:\n{rows}", "{0}\nexpected = {grid}", "{0}\n\n{drawn}"]
)
def test_a_solution_beside_a_puzzle_is_passed_over(size, format, layout):
    puzzle = proper(size)
    grid = solve(puzzle)
    drawn = dumps(build_puzzle(puzzle.clues, sum(grid, ())), "grid")
    [finding] = read_findings(layout.format(dumps(puzzle, format), rows=lines(grid), grid=grid, drawn=drawn))
    assert (finding.puzzle, finding.solution) == (puzzle, sum(grid, ()))
    with pytest.raises(FilledGridError):
        parse(lines(grid))


@pytest.mark.parametrize("rules", [(), ("parks",)])
def test_the_records_that_the_commands_write_read_as_their_puzzles(rules):
    puzzle = proper(5, rules)
    game_id, grid = dumps(puzzle, "towers"), solve(puzzle)
    records = [
        {"puzzle": game_id, "solution": grid, "level": "easy", "rating": 7.25},
        {"puzzle": game_id, "status": "solved", "grid": grid},
        {"puzzle": game_id, "status": "solved", "steps": [{"text": "r1c2 is 3.", "place": [[0, 1, 3]]}]},
    ]
    assert parse_all("\n".join(map(json.dumps, records))) == parse_all(json.dumps(records, indent=1)) == [puzzle] * 3


@pytest.mark.parametrize(
    "words",
    [
        "Seven Parks Primary School, week 3",
        "Diagonal Street Club",
        "Wraparound Skyscrapers",
        "Domino Towers",
        "Skyscrapers with bridges",
        "Skyscrapers (hexagonal)",
        "Greater/Less Skyscrapers",
        "type: sequential_puzzle",
        "wrap: true",
        "Watch the centre square and its 4",
    ],
)
def test_doubtful_words_pass_only_beside_a_puzzle_with_one_solution(words):
    assert parse(f"{words}\n{dumps(proper(5), 'grid')}") == proper(5)
    with pytest.raises(ParseError, match=re.escape(f"line 1: '{words}' could name a rule")):
        parse(f"{words}\n{OPEN}")
    assert parse(f"{words}\n{OPEN}", rules="classic") == parse(OPEN)


@pytest.mark.parametrize(("words", "rules"), [("My diagonal one for Tom", "diagonals"), ("Heights 1 to 4", "parks")])
def test_doubtful_words_give_the_rules_under_which_there_is_one_solution(words, rules):
    puzzle = generate(5, level="hard", rules=rules, seed=1)
    assert parse(f"{words}\n{dumps(puzzle, 'towers').removesuffix(f':{rules}')}") == puzzle


@pytest.mark.parametrize(
    "title", ["Puzzles for Friday", "Tom's Skyscrapers", "Daily Skyscrapers, week 3", "Fill each row with 1 to 5"]
)
def test_a_plain_title_needs_no_solver(title):
    assert parse(f"{title}\n{OPEN}") == parse(OPEN)


@pytest.mark.parametrize(
    "words",
    [
        "Even/Odd Skyscrapers",
        "The cell in row 1 and column 2 holds a 2.",
        "Column 4, row 2: 5",
        "B3 is 4",
        "A 5 stands at the top left",
        "The top left corner is a 3",
        "There is a 4 in the centre.",
        "The second cell of the first row is three",
        "Zeile 2, Spalte 3: 4",
        "(2,3): 4",
        "Given: 3 at B2",
        "Top left: 2",
        "La case en haut à gauche vaut 3",
        "Oben links steht eine 3 drin",
        '<cell value="1" x="0" y="1"/>',
    ],
)
def test_a_given_or_a_foreign_rule_in_words_is_always_refused(words):
    for text in f"{words}\n{dumps(proper(5), 'towers')}", f"{dumps(proper(5), 'grid')}\n\n{words}":
        with pytest.raises(ParseError, match=re.escape(words[:12])):
            parse(text)


@SIZES
def test_a_list_that_does_better_in_another_order_is_a_question(size):
    puzzle = generate(size, givens=0, seed=1)
    assert parse(dumps(puzzle, "codewars")) == parse(dumps(puzzle, "clues")) == puzzle
    with pytest.raises(AmbiguousError) as raised:
        parse(str(list(puzzle.clues)))
    assert {"clues", "codewars"} <= set(raised.value.choices)
    assert parse(str(list(puzzle.clues)), "clues") == puzzle


def test_sides_with_no_blank_line_between_puzzles_do_not_add_up_to_a_larger_one():
    batch = [generate(size, level="medium", givens=0, seed=seed) for seed, size in enumerate((4, 4, 5))]
    assert parse_all(lines(getattr(puzzle, side) for puzzle in batch for side in SIDES)) == batch


def test_where_both_readings_have_one_solution_it_asks():
    both = "4:///////////////,1_2_3_4_3_4_1_2_4_3_2_1d"
    assert count_solutions(parse(both)) == count_solutions(parse(both, rules="diagonals")) == 1
    with pytest.raises(ParseError, match="Rules: diagonals"):
        parse(f"My diagonal one for Tom\n{both}")


def test_an_id_that_ends_at_its_comma_stands_only_among_others_and_with_one_solution():
    whole, bare = generate(4, level="medium", givens=0, seed=1), dumps(build_puzzle(proper(4).clues), "towers")
    padded = dumps(whole, "towers") + ","
    assert parse_all(f"{padded}\n{padded}") == [whole, whole]
    for text in padded, f"{padded}\n{bare},", f"Monday: {bare},":
        with pytest.raises(ParseError, match="cut short"):
            parse_all(text)


def test_sides_whose_labels_may_turn_them_round_are_a_question():
    text = "\n".join(f"\\skyline{side}{{{clues}}}" for side, clues in zip("TBLR", ["1,2,3,2"] * 4, strict=True))
    with pytest.raises(AmbiguousError, match="skyline"):
        parse(text)


def test_a_queue_that_was_stored_as_text_keeps_its_puzzles():
    wrong_order = str(list(generate(4, givens=0, seed=1).clues))
    text = f"Rules: sums\n{dumps(parse(OPEN), 'grid')}\n\nWeekend Skyscrapers\n{OPEN}\n{wrong_order}"
    stored = finish(account_for(text, is_queue=True)).puzzles
    assert stored == [parse(OPEN, rules="sums"), parse(OPEN), parse(wrong_order, "codewars")]


def side_by_side(left, right, gap=" " * 4):
    width = 0 if gap.strip(" ") else max(map(len, left.split("\n")))
    pairs = zip_longest(left.split("\n"), right.split("\n"), fillvalue="")
    return "\n".join(first.ljust(width) + gap + second for first, second in pairs)


@pytest.mark.parametrize(("size", "rules"), [(4, ()), (5, ("parks",)), (6, ()), (10, ())])
def test_a_solution_on_the_same_lines_is_passed_over(size, rules):
    puzzle = proper(size, rules)
    cells = sum(solve(puzzle), ())
    drawn, solved = (dumps(each, "grid") for each in (puzzle, build_puzzle(puzzle.clues, cells, puzzle.rules)))
    drawn, solved = (re.sub("Rules.*\n", "", each) for each in (drawn, solved))
    rows = lines(solve(puzzle)).replace("-1", "P")
    named = f"{sides(puzzle)}\ngivens:\n{lines(puzzle.givens).replace('-1', 'P')}"
    sheet = [(0, *puzzle.top, 0), *((*row,) for row in map(chain, zip(puzzle.left), puzzle.givens, zip(puzzle.right)))]
    sheet = "\n".join(spell(row, ",", "") for row in [*sheet, (0, *puzzle.bottom, 0)]).replace("-1", "P")
    padded = "{0}\n{1}\n{0}".format(" " * (size - 1), rows).replace(" ", ",")
    for text in (
        side_by_side(drawn, solved),
        side_by_side(drawn, solved, "  |  "),
        side_by_side(drawn, f"\n\n{rows}", "  |  "),
        side_by_side(solved, drawn),
        side_by_side(f"Puzzle\n{drawn}", f"Solution\n\n\n{rows}"),
        "A long title that runs across both of the grids\n" + side_by_side(drawn, f"\n\n{rows}", "  "),
        side_by_side(named, rows),
        side_by_side(drawn, f"\n{rows}"),
        side_by_side(drawn, f"\n\n{rows}", "\t"),
        side_by_side(sheet, padded, ",,"),
        side_by_side(padded, sheet, ",,").replace(",", "\t"),
    ):
        for between in ("\n\n", "\n")[: 1 + ("|" in text)]:
            findings = read_findings(text + between + text, rules=rules)
            assert [(each.puzzle, each.solution) for each in findings] == [(puzzle, cells)] * 2, text


@SIZES
@pytest.mark.parametrize("gap", ["   ", "\t", ",", " | ", " -> "])
def test_the_cells_behind_a_list_make_no_larger_puzzle(size, gap):
    puzzle, bare = proper(size), generate(size, givens=0, seed=1)
    assert parse(spell(puzzle.clues, " ") + gap + spell(puzzle.cells, " ")) == puzzle
    assert parse(dumps(bare, "clues") + gap + spell(sum(solve(bare), ()), " ")) == bare
