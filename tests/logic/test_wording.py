"""What the steps say, with the real numbers, and what they give the page to draw."""

import pytest

import pysky
from pysky.logic import LADDER, LEVELS, explain, steps_by
from pysky.logic.telling import MOST_WORDS
from pysky.masks import PARK, bit
from pysky.reading import parse
from pysky.work import finish
from tests.logic.samples import blank, made


def symbol(letter):
    return PARK if letter == "P" else int(letter)


def told(name, puzzle, marks):
    """The first step that a technique gives, with marks as {cell: "digits"}."""
    masks = [sum(bit(symbol(letter)) for letter in marks.get(cell, "")) for cell in range(puzzle.size**2)]
    return finish(steps_by(name, puzzle, puzzle.cells, masks))[0]


def told_in_row(name, row, rules=()):
    """The row is written with its two clues, as in "3 | 12 123 4 23 | 0"."""
    left, cells, right = (part.split() for part in row.split("|"))
    givens = {cell: symbol(text) for cell, text in enumerate(cells) if len(text) == 1}
    puzzle = blank(len(cells), givens, rules, left={0: int(*left)}, right={0: int(*right)})
    return told(name, puzzle, dict(enumerate(cells)))


@pytest.mark.parametrize(
    ("name", "row", "text"),
    [
        (
            "Too tall, too near",
            "3 | 1234 1234 1234 1234 | 0",
            "Nothing shows behind the 4, so the clue 3 left of row 1 needs at least two towers in front of the 4. "
            "Likewise it needs one in front of the 3. A taller tower needs more still. So in row 1, column 1 cannot "
            "be 3 or 4, and column 2 cannot be 4.",
        ),
        (
            "Second tallest",
            "2 | 1234 1234 1234 6 5 1234 | 0",
            "The clue 2 left of row 1 sees only the first tower and the 6. The 5 is behind the 6. A 4 in column 2 or "
            "3 would show between the first tower and the 6, and make three. So in row 1, columns 2 and 3 cannot be "
            "4.",
        ),
        (
            "Staircase",
            "0 | 234 13 5 1234 23 | 3",
            "The clue 3 right of row 1 has only two towers in front of the 5, so both must show, rising like stairs. "
            "Column 5 is at least 2. So row 1, column 4 is 3 or 4.",
        ),
        (
            "Nothing else shows",
            "2 | 25 2345 6 1 2345 2345 | 0",
            "The clue 2 left of row 1 is sure to see the first tower and the 6. Nothing else may show, so the first "
            "must hide column 2 (at least 2). So row 1, column 1 is 5.",
        ),
        (
            "Nothing else shows",
            "2 | 3 126 5 126 126 4 | 0",
            "The clue 2 left of row 1 is sure to see the 3 and the 6. Nothing else may show, so the 6 must come "
            "before the 5, to hide it. So row 1, column 2 is 6.",
        ),
        (
            "Staircase",
            "4 | 123 123 123 5 4 | 0",
            "The clue 4 left of row 1 has only three towers in front of the 5, so all three must show, rising like "
            "stairs. From the clue, the empty cells can rise only as 1, 2, 3. "
            "So in row 1, column 1 is 1, column 2 is 2, and column "
            "3 is 3.",
        ),
        (
            "Staircase",
            "4 | 12 123 6 4 123 7 5 | 0",
            "The clue 4 left of row 1 needs two towers besides the 6 and the 7, and only columns 1 and 2 can supply "
            "them, since column 5 (at most 3) is behind the 6. Both must then show, rising like stairs. So row 1, "
            "column 2 is 2 or 3.",
        ),
        (
            "Stuck behind",
            "3 | 1234 1234 1234 6 5 1234 | 0",
            "Seen from the clue 3 left of row 1, the 5 is behind the 6, so it is out of sight. With a 4 in column 1, "
            "the clue could see only the 4 and the 6. So row 1, column 1 cannot be 4.",
        ),
        (
            "All must show",
            "3 | 3 2 14 5 14 | 0",
            "The clue 3 left of row 1 needs one tower besides the 3 and the 5, and only the 4 can still be seen. The "
            "4 must show, and so come before the 5. So row 1, column 3 is 4.",
        ),
        (
            "Broken staircase",
            "4 | 2345 45 1 2356 7 2346 25 | 0",
            "The clue 4 left of row 1 needs three towers besides the 7, and only columns 1, 2 and 4 can supply them. "
            "All three must then show, rising like stairs. Column 2 is at least 4 and at most 5. So in row 1, column "
            "4 is 5 or 6, and column 1 cannot be 5.",
        ),
        (
            "Count so far",
            "3 | 3 125 4 25 125 6 | 0",
            "With a 1 or 2 in column 2, the clue 3 left of row 1 would see at least four towers: the 3, the 4, the 5 "
            "and the 6, since the 5 must come before the 6. So row 1, column 2 cannot be 1 or 2.",
        ),
        (
            "Line trial",
            "0 | 123 123 123 345 45 | 0",
            "Try a 3 in row 1, column 4. Then in row 1, columns 1, 2 and 3 would have only 1 or 2 to share, which is "
            "too few. So row 1, column 4 cannot be 3.",
        ),
    ],
)
def test_an_argument_about_one_line(name, row, text):
    assert told_in_row(name, row).text == text


@pytest.mark.parametrize(
    ("name", "rules", "row", "text"),
    [
        (
            "Parks in front",
            "parks",
            "1 | 1234P 1234P 1234P 1234P 1234P | 0",
            "The clue 1 left of row 1 sees only one tower, and the 4 is always seen. Only a park can stand in front "
            "of the 4. So in row 1, column 1 is 4 or a park, and columns 3, 4 and 5 cannot be 4.",
        ),
        (
            "Staircase",
            "parks",
            "3 | 123P 123P 4 123P 123P | 0",
            "The clue 3 left of row 1 has only two cells in front of the 4, so both must show a tower, rising like "
            "stairs. So in row 1, column 1 is 1 or 2, and column 2 is 2 or 3.",
        ),
        (
            "Last place",
            "parks2",
            "0 | 23 1 23P 23P 23 | 0",
            "Row 1 needs two parks, and has room for only two: it has been ruled out of columns 1 and 5. So in row 1, "
            "columns 3 and 4 are parks.",
        ),
        (
            "First of the sum",
            "sums",
            "10 | 12345 12345 12345 6 12345 12345 | 0",
            "The clue 10 left of row 1 always sees the 6, so it is 4+6 or 1+3+6. The first tower is the lowest of "
            "those seen. So row 1, column 1 is 1 or 4.",
        ),
        (
            "One way to the sum",
            "parks-sums",
            "11 | P 12 4 5 3 12 | 0",
            "The clue 11 left of row 1 is sure to see the 4 and 5. It needs 2 more, so the sum is 2+4+5. Those show "
            "in that order, and every other tower is hidden. So in row 1, column 2 is 2, and column 6 is 1.",
        ),
    ],
)
def test_an_argument_under_other_rules(name, rules, row, text):
    assert told_in_row(name, row, rules).text == text


def test_the_patterns_across_lines():
    fish = told("X-wing", blank(4), dict.fromkeys([0, 1, 4, 5, 10, 11, 14], "123"))
    assert fish.why == (
        "Rows 1 and 2 each need a 4, and have room for it only in columns 3 and 4. Those two 4s are then the 4s of "
        "columns 3 and 4, which can hold no other."
    )
    assert fish.conclusion == "So row 4, column 4 cannot be 4."
    wing = told("XY-wing", blank(4), {0: "13", 1: "12", 5: "23"})
    assert "it is 1, which makes row 1, column 2 a 2, then row 2, column 2 a 3. Either row 1, column 1 or" in wing.text
    assert [link.supposed for link in wing.chain] == [(4,), (0, 4), (0, 1, 4), (0, 1, 4)]


def test_several_clues_that_bar_one_height_are_one_scan():
    puzzle = blank(5, left={1: 3}, top={2: 3, 4: 4})
    [step] = finish(steps_by("Scan", puzzle, puzzle.cells, [0] * 25))
    assert step.text == (
        "Where can the 5 go in row 2? Nothing shows behind the 5, so columns 3 and 5 are too near the clues 3 and 4 "
        "above, and columns 1 and 2 too near the clue 3 on the left. So row 2, column 4 is 5."
    )
    assert (step.where, step.place, len(step.skylines)) == ("Where can the 5 go in row 2?", ((1, 3, 5),), 3)
    assert finish(explain(puzzle)).steps[0].technique == "Scan"


def test_a_list_is_read_and_drawn_from_its_clue():
    step = told("Short line list", blank(4, {1: 4}, right={0: 3}), {})
    assert "From the clue, they are 1·2·4·3, 1·3·4·2 and 2·3·4·1." in step.text
    assert step.orders.shown == ((1, 2, 4, 3), (1, 3, 4, 2), (2, 3, 4, 1))
    assert (step.orders.clue, step.clues, step.cells) == (12, (12,), (0, 1, 2, 3))


def test_a_skyline_shows_what_is_sure_what_is_hidden_and_what_is_supposed():
    [skyline] = told_in_row("Stuck behind", "0 | 1234 5 6 1234 1234 1234 | 3").skylines
    assert (skyline.clue, skyline.value, skyline.caption) == (18, 3, "With a 4 in row 1, column 6, too little can show")
    assert [(lot.cell, lot.low, lot.high, lot.sight, lot.supposed) for lot in skyline.lots] == [
        (5, 4, 4, "shows", True),
        (4, 1, 3, "hidden", False),
        (3, 1, 3, "hidden", False),
        (2, 6, 6, "shows", False),
        (1, 5, 5, "hidden", False),
        (0, 1, 3, "hidden", False),
    ]
    assert skyline.shows == ()


def test_a_sum_counts_the_towers_that_stand_in_front():
    text = told_in_row("Stuck behind", "15 | 1 235 235 235 6 4 | 0", "sums").text
    assert "With a 5 in column 2, the clue 15 left of row 1 could see at most 1+5+6 = 12" in text


def test_a_list_takes_the_place_of_several_suppositions_in_one_line():
    steps = finish(explain(parse("5:/2///////2///2/1/2/4/2/2/4/3/,r2f"))).steps
    in_row_4 = [step.technique for step in steps if step.level == "hard" and "right of row 4" in step.text]
    assert in_row_4 == ["Short line list"]


def test_a_what_if_says_what_its_supposition_does_to_other_lines():
    steps = finish(explain(parse("5:/4/2/////3/3//2//4//2/1//2//2"))).steps
    [step] = [step for step in steps if step.technique == "What if"]
    assert step.text.startswith(
        "Suppose that row 1, column 3 is 1. That keeps a 1 out of row 1, column 4, and row 4, column 3. Then row 1, "
        "column 2 can only be 2, and row 4, column 3 can only be 2. That leaves only a 3 for row 1, column 4, and "
        "only a 3 for row 4, column 4. But now"
    )


def test_the_smallest_sum_is_not_called_a_clue_1():
    step = finish(explain(blank(5, rules="sums", left={0: 5}))).steps[0]
    assert (step.technique, step.place) == ("First of the sum", ((0, 0, 5),))
    assert "always sees the 5, which makes the whole sum" in step.text


def test_a_conclusion_is_not_drawn_as_supposed():
    [skyline] = told("Clue 1", blank(4, left={0: 1}), {}).skylines
    assert [(lot.high, lot.supposed) for lot in skyline.lots] == [(4, False), (3, False), (3, False), (3, False)]


def test_an_argument_is_drawn_out_in_full_and_so_not_made_twice():
    steps = finish(explain(parse("5:3/2///2/1///2/2/3///4/1/3/4///2"))).steps
    [stairs] = [step for step in steps if step.technique == "Staircase" and "right of row 2" in step.text]
    assert stairs.place == ((1, 2, 3), (1, 3, 2), (1, 4, 1))


def test_an_argument_that_an_earlier_step_spoils_is_told_as_it_was_found():
    clues = "1/2/5/////2/4/5/1/////4/2/3//3/3/5///3/2/2/3/3/3///2/4/6/"
    explanation = pysky.explain(parse(f"9:{clues},n4d4a0b7n3d0b5a1_0d2c5i3e1_3d:parks2"))
    [step] = [step for step in explanation.steps if step.technique == "Both ends" and (7, 2, 4) in step.remove]
    assert step.text.startswith("With a 4 in column 3, the clue 6 right of row 8")
    assert explanation.status == "solved"


def test_a_count_takes_the_place_of_a_list():
    steps = finish(explain(parse("6://3/4//6//3///2////1//3/4/4/////,r1q"))).steps
    [step] = [step for step in steps if (4, 0, 4) in step.remove]
    assert step.technique == "Stuck behind"
    assert not any("list" in step.technique for step in steps)


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_step_is_short_and_ends_in_its_conclusion(level):
    for step in finish(explain(made(6, level))).steps:
        assert len(step.text.split()) <= MOST_WORDS
        assert step.conclusion.startswith("So ")
        assert step.text == f"{step.why} {step.conclusion}"
        assert step.technique in {technique.name for technique in LADDER}


def test_the_first_of_a_sum_says_why_another_start_is_out():
    text = told_in_row("First of the sum", "9 | 234 234 1 5 234 | 0", "sums").text
    assert "4+5 or 1+3+5" in text
    assert text.endswith("In column 1 it cannot be 1, since its row already holds 1. So row 1, column 1 is 4.")


def test_a_stair_that_a_gap_in_its_marks_settles_has_them_named():
    text = told_in_row("Staircase", "3 | 123 14 5 1234 1234 | 0").text
    assert text.endswith("Column 2 has only 1 or 4 left. So row 1, column 2 is 4.")


def test_where_to_look_asks_only_what_the_step_speaks_of():
    steps = [step for level in LEVELS for seed in range(3) for step in pysky.explain(made(6, level, seed)).steps]
    asking = [step for step in steps if step.where.startswith("Where can the") and not step.place]
    assert asking
    for step in asking:
        assert step.where.split()[3] in step.conclusion.partition(" cannot be ")[2]
