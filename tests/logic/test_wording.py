"""The beats, word for word on small boards, and their limits on many."""

import re
from functools import cache

import pytest

import pysky
from pysky.logic.technique_search import steps_by
from pysky.masks import PARK, bit
from pysky.work import finish
from tests.logic.samples import blank, made, random_puzzles, random_variants

EXAMPLES = [
    (
        "staircase",
        (),
        (5, 0),
        "12345 12345 124 12345 6 12345",
        "The clue 5 has only four cells before the 6. All must show, so they rise. To fit the stairs, r1c3 must be "
        "3 or 4. Its marks allow only 4. So r1c3 is 4, and r1c4 is 5.",
    ),
    (
        "facing-clues",
        (),
        (2, 4),
        "12345 12345 12345 12345 12345",
        "The clue 2 needs a tower in front of the 5. The clue 4 opposite needs three on its own side. Only r1c2 "
        "leaves room for both, so it is 5.",
    ),
    (
        "nothing-else-shows",
        (),
        (2, 0),
        "123 1234 6 5 134 123",
        "The clue 2 already sees r1c1 and 6, so nothing else may show. r1c1 must hide r1c2, so it is taller. "
        "So r1c1 is 2 or 3, and r1c2 is 1 or 2.",
    ),
    (
        "nothing-else-shows",
        (),
        (2, 0),
        "124 124 124 6 3 5",
        "The clue 2 already sees r1c1 and 6, so nothing else may show. The 4 comes before the 6, so anywhere but "
        "r1c1 it would show too. So r1c1 is 4.",
    ),
    (
        "stuck-behind",
        (),
        (3, 0),
        "1234 1234 1234 1234 6 5",
        "The 5 is hidden behind the 6. With the 4 in r1c1, the clue 3 could see only 4 and 6. So r1c1 cannot be 4.",
    ),
    (
        "too-tall-too-near",
        (),
        (5, 0),
        "124 23 34 6 7 5 123",
        "With the 4 in r1c1, the clue 5 could see only 4, 6 and 7. So r1c1 cannot be 4.",
    ),
    (
        "nothing-else-shows",
        (),
        (2, 0),
        "3 146 146 5 14 2",
        "The clue 2 already sees 3 and 6, so nothing else may show. Apart from the 6, a tower in r1c2 must hide "
        "behind the 3. So r1c2 is 1 or 6.",
    ),
    (
        "broken-staircase",
        (),
        (3, 0),
        "23 12 1234 5 34",
        "r1c1 is at least 2, so it hides r1c2. The clue 3 can see only r1c1, r1c3 and 5. All must show, so they "
        "rise. r1c1 is at least 2, so the next is taller than 2. So r1c3 is 3 or 4.",
    ),
    (
        "all-must-show",
        (),
        (4, 0),
        "3 14 124 5 24 6",
        "The clue 4 can see only 3, 4, 5 and 6. All must show, so they rise. The 4 must come before the 5. So r1c5 "
        "cannot be 4, which leaves 2.",
    ),
    (
        "count-so-far",
        (),
        (2, 0),
        "1234 3 124 5 124",
        "Suppose r1c1 is 1 or 2. The clue 2 would see too many towers: r1c1, 3 and 5. So r1c1 cannot be 1 or 2.",
    ),
    (
        "second-tallest",
        ("parks",),
        (2, 0),
        "124P 124P 124P 124P 3 5",
        "The clue 2 sees only the first tower and the 5. The 4 would show too, unless it is the first tower "
        "or behind the 5. With one park, the first tower is no further back "
        "than r1c2. So r1c3 and r1c4 cannot be 4.",
    ),
    (
        "first-of-the-sum",
        ("sums",),
        (11, 0),
        "12345 123456 123456 123456 123456 123456",
        "The clue 11 sees the 6, so it can only be 5+6, 1+4+6 or 2+3+6. The lowest comes first, so the first "
        "tower is 1, 2 or 5. So r1c1 cannot be 3 or 4.",
    ),
    (
        "ways-to-the-sum",
        ("sums",),
        (11, 0),
        "12 12345 12345 6 12345 12345",
        "The clue 11 sees the 6, so it can only be 5+6, 1+4+6 or 2+3+6. But the first tower cannot be 5, which "
        "rules out 5+6. With 1+4+6 or 2+3+6, the 5 must hide behind the 6. So r1c2 and r1c3 cannot be 5.",
    ),
    (
        "climb-past-parks",
        ("parks",),
        (4, 0),
        "12P 12P 3 2P 4",
        "The clue 4 sees every tower, so they rise like stairs. The 2 must come before the 3. So r1c4 cannot be 2.",
    ),
    (
        "parks-in-front",
        ("parks",),
        (1, 0),
        "1234P 1234P 1234P 1234P 123P",
        "The clue 1 sees only the 4, so only parks stand before it. With one park, the "
        "first tower is no further back than r1c2. So r1c1 is 4 or a park, and r1c3 and r1c4 cannot be 4.",
    ),
    (
        "both-ends",
        (),
        (2, 2),
        "1234 2345 2345 12345 123",
        "Suppose r1c4 is 3. The clue 2 already sees r1c1 and 5, so nothing else may show. Apart from the 5, a "
        "tower in r1c2 must hide behind r1c1. Then r1c2 can only be 2 or 5. The clue 2 would see too many towers: "
        "r1c5, 3 and 5. So r1c4 cannot be 3.",
    ),
    (
        "hidden-pair",
        (),
        (0, 0),
        "1234 1234 34 34",
        "This row has room for 1 and 2 only in r1c1 and r1c2, so they fill those cells. "
        "So r1c1 and r1c2 can only be 1 or 2.",
    ),
    (
        "fill-in-and-count",
        (),
        (4, 0),
        "123 234 345 123 6 45",
        "Suppose r1c1 is 3. The clue 4 can see only 3, 4, 5 and 6. All must show, so they rise. But r1c6 is 4"
        " or 5, and it is hidden behind the 6. So r1c1 cannot be 3.",
    ),
    (
        "count-so-far",
        (),
        (4, 0),
        "134 134 25 25 7 6 34",
        "Suppose r1c2 is 1. In r1c7, the 3 or 4 would hide behind 7. The clue 4 could see only three towers: "
        "r1c1, 5 and 7. So r1c2 cannot be 1.",
    ),
    (
        "one-way-to-the-sum",
        ("sums",),
        (7, 0),
        "2 1345 134 1345 1345",
        "The clue 7 sees the 2 and 5, and that is its whole sum. With 2+5, nothing taller than 2 precedes the"
        " 5, so it is no further back than r1c3. Then only r1c2 is left for the 5. So r1c2 cannot be 1, and "
        "r1c4 and r1c5 cannot be 5.",
    ),
    (
        "ways-to-the-sum",
        ("sums",),
        (18, 0),
        "12345 123 145 25 12345 6",
        "The 5 must come before the 6, so it shows. The clue 18 sees the 5 and 6, so it can only be 3+4+5+6 "
        "or 1+2+4+5+6. To show 3+4+5+6 in rising order, the 4 must be in r1c3. With 1+2+4+5+6, the first "
        "tower is 1. So r1c3 cannot be 1.",
    ),
    (
        "first-of-the-sum",
        ("sums",),
        (4, 0),
        "1234 1234 1234 1234",
        "The clue 4 sees the 4, and that is its whole sum. Any tower in front of the 4 would add to the sum. "
        "So r1c1 is 4.",
    ),
    (
        "staircase",
        ("parks",),
        (2, 0),
        "123P 4 123P 123P 123P",
        "The clue 2 can see only r1c1 and 4. A park would leave too few. So r1c1 cannot be a park.",
    ),
]


def steps_in_first_row(technique, rules, clues, row):
    """The row is its cells' candidates, with P for a park. A cell with one is filled."""
    symbols = [[PARK if one == "P" else int(one) for one in cell] for cell in row.split()]
    n, (left, right) = len(symbols), clues
    puzzle = blank(
        n, {at: own[0] for at, own in enumerate(symbols) if len(own) == 1}, rules, left={0: left}, right={0: right}
    )
    marks = [sum(map(bit, own)) for own in symbols] + [0] * (n * n - n)
    return finish(steps_by(technique, puzzle, puzzle.cells, marks))


@pytest.mark.parametrize(("technique", "rules", "clues", "row", "text"), EXAMPLES)
def test_an_argument_reads_as_a_solver_would_say_it(technique, rules, clues, row, text):
    assert text in [step.text for step in steps_in_first_row(technique, rules, clues, row)]


WITH_A_CHAIN = "5:////////////2/2/3/3/4/3//,g2m1c"


@cache
def many_steps():
    """(layout, step) for the walkthroughs of many puzzles."""
    puzzles = [puzzle for puzzle, _ in random_puzzles() + random_variants()] + [pysky.parse(WITH_A_CHAIN)]
    puzzles += [made(size, level) for size in (6, 7) for level in ("hard", "expert", "master")]
    return [(puzzle.layout, step) for puzzle in puzzles for step in pysky.explain(puzzle).steps]


def test_every_beat_is_short_points_at_the_board_and_names_no_line_by_number():
    for _, step in many_steps():
        for beat in (step.question, *step.beats):
            assert len(beat.text.split()) <= 20, beat.text
            assert beat.cells or beat.clues
            assert not re.search(r"(row|column) \d|-1|{", beat.text)
            named = {(int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d)c(\d)", beat.text)}
            assert named <= set(beat.cells)
        assert {fact for fact in step.facts if fact.placed} <= set(step.beats[-1].facts)


def test_the_last_beat_answers_the_question():
    for _, step in many_steps():
        question, answer = step.question.text, step.beats[-1]
        assert all(cell in answer.text for cell in re.findall(r"r\dc\d", question)), question
        if asked := re.fullmatch(r"What can r(\d)c(\d) be\?", question):
            assert (int(asked[1]) - 1, int(asked[2]) - 1) in [place[:2] for place in step.place]
        elif asked := re.match(r"Where can the (\d|park)", question):
            assert (PARK if asked[1] == "park" else int(asked[1])) in [symbol for _, _, symbol in step.place]
        elif asked := re.fullmatch(r"Which cells (cannot be .*)\?", question):
            assert asked[1] in answer.text


def test_a_question_about_this_row_lights_that_row_alone():
    for layout, step in many_steps():
        if asked := re.search(r"this (row|column|box|diagonal)", step.question.text):
            assert set(step.question.lit) in [set(unit.cells) for unit in layout.units if unit.kind == asked[1]]


def test_a_tower_that_is_said_to_hide_another_stands_on_the_board():
    for _, step in many_steps():
        for beat in step.beats:
            for height in re.findall(r"(?:Behind|(?<!it )(?:is|are) hidden behind|lower than) the (\d)", beat.text):
                assert int(height) in [beat.board.cells[cell] for cell in beat.lit], beat.text
    pictured = pysky.explain(pysky.parse(WITH_A_CHAIN)).steps[0].beats[0]
    assert pictured.text == "If r2c5 is 3, only the 4 and 5 can show behind it."
    assert [pictured.board.cells[cell] for cell in pictured.supposed] == [3]


def test_orders_stand_as_on_the_board_whichever_clue_they_meet():
    [step] = steps_in_first_row("short-line-list", (), (0, 4), "235 6 4 135 135 123")
    assert step.beats[0].orders == ((2, 6, 4, 5, 3, 1), (5, 6, 4, 3, 1, 2), (5, 6, 4, 1, 3, 2))


def test_a_list_writes_out_an_open_cell_that_its_conclusion_settles():
    [step] = steps_in_first_row("short-line-list", (), (0, 3), "56 12345 12 7 12346 123 124")
    assert (0, 0, 5) in step.place
    assert [order[0] for order in step.beats[0].orders] == [5, 5, 5]


def test_a_staircase_of_many_towers_counts_them_and_does_not_name_them():
    step, *_ = steps_in_first_row("staircase", (), (8, 0), "12 123 234 345 456 567 678 789 12345678")
    assert "The clue 8 can see only eight towers. All must show, so they rise." in step.text


def test_a_long_list_says_what_each_part_leaves_for_a_cell_of_its_conclusion():
    puzzle = pysky.parse("6:/2///3///4///3///2/4/3/1///4/2/1/3/,e2_3zc:parks")
    lists = [step for step in pysky.explain(puzzle).steps if "In these, " in step.text]
    assert lists
    for step in lists:
        assert all(cell in step.beats[-1].text for cell in re.findall(r"In these, (r\dc\d)", step.text))


def test_a_chain_stands_its_earlier_links_on_the_board():
    puzzle = pysky.parse("5:2//3/2/1/2/2/2//3///3/2///3/2//:parks")
    chain = next(step for step in pysky.explain(puzzle).steps if step.id == "chain")
    assert [len(beat.supposed) for beat in chain.beats] == [0, 2, 4, 0, 0, 0]


def test_a_shadow_names_the_diagonal_that_it_falls_along():
    puzzle = pysky.parse("5:/2/1/2///2/4/3////2/////3//:diagonals")
    texts = [step.text for step in pysky.explain(puzzle).steps if step.id == "in-every-shadow"]
    assert any(re.search(r"shares? [^.]*a diagonal", text) for text in texts)


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        (
            "6://3/2/////2/5///2///2/2/1/2/3/2///5,b3i2e5q",
            "Only the 6 can hide the 5, so one of the two clues sees it. If the clue 2 at this end saw it, that "
            "would make too many: r1c1, 5 and 6.",
        ),
        (
            "5:12////9/8////10//11/9/////6/12/,q1g:sums",
            "With the 5 in r3c5, the clue 6 would see nothing else. Likewise, r1c5 and r5c5 are too near their clues.",
        ),
        (
            "6:/11/7//12///9//17/11///12/9///////8/15/:sums",
            "With 2+4+6, the 5 must hide behind the 6. So r2c5 and r3c5 cannot be 5.",
        ),
        (
            "6:6//8/15/14///6/14/10//11//11/18///////12/10/:sums",
            "To show 1+3+6 in rising order, the 3 must be in r5c4. So r5c4 cannot be 2, which leaves 3.",
        ),
        (
            "7:4/2/2/5///////2/2/5/5///4/2///////5/3//,g3u7f6b3c2e",
            "Suppose r5c1 is 1 or 2. One after another, r4c1, r6c1 and r1c1 must then be 6, 5 and 4.",
        ),
    ],
)
def test_a_direct_reason_is_told_in_place_of_a_list_a_trial_or_a_repetition(puzzle, text):
    assert any(text in step.text for step in pysky.explain(pysky.parse(puzzle)).steps)


def test_a_sum_that_fixes_a_height_does_not_conclude_that_its_cell_has_a_choice():
    steps = pysky.explain(pysky.parse("6:/11/17//10///13//12/11///11//13//10/11//11//10/:sums")).steps
    ending = "Then only r5c5 is left for the 6. So r5c5 cannot be 1, 2 or 3, and r5c1 cannot be 6."
    assert any(step.text.endswith(ending) for step in steps)


SUMS = "6:/16//11/////10//14//15/6/12///////8/6/11:sums"
DIAGONALS = "5://1/////3///2//2//3/2//2//1,i2o:diagonals"
BOXES = "6:3//4//2///4//1//4/2//4/3/1///1/2/4//2:boxes"
LARGE = "7:/3/3//3/2/1/6/4/3//4/2///1//2/3/4///4/2/3//2/,o3c2d4d5s"


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        (SUMS, "The clue 15 could reach only 4+6 = 10. So r1c5 is 5 or 6."),
        (SUMS, "precedes the 5, so it is no further back than r4c2. To show 2+3+5+6 in rising order, the 3 must"),
        (DIAGONALS, "If it is 1, r2c2 (same diagonal) must be 3. If it is 2 instead, r5c3 must be 3."),
        (BOXES, "Then r4c5 cannot be 2, so it is 3. That leaves 2 for r3c4 (same box)."),
        (LARGE, "The clue 4 would see too many towers, including r2c7, 3, 4, 6 and 7."),
        (LARGE, "Each of those columns needs its 1, so together they use up the 1 in these two rows."),
        ("6:3//2///////3//5/4/2/2//5///3//3/2/5,i3z:boxes", "Likewise, r5c6 is too near another clue, the 5."),
    ],
)
def test_an_argument_names_each_link_and_claims_just_what_it_shows(puzzle, text):
    assert any(text in step.text for step in pysky.explain(pysky.parse(puzzle)).steps)
