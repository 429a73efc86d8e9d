import random

import pytest

from pysky.layout import layout_for
from pysky.logic.board import PencilBoard
from pysky.logic.ladder import tactics_for
from pysky.logic.tactic import Effect, Scope
from pysky.logic.techniques.lists import orders
from pysky.logic.telling import tell
from pysky.logic.trail import deductions
from pysky.masks import bit
from pysky.work import finish
from tests import oracle
from tests.logic.samples import blank


def line_tactics(n):
    return [tactic for tactic in tactics_for(layout_for(n)) if tactic.scope is not Scope.BOARD]


def random_lines(count):
    """(near, far, masks, the orders that fit). Most keep some order's heights, so that they have one."""
    rng = random.Random(1)
    for _ in range(count):
        n = rng.choice([3, 4, 5, 5, 6, 6])
        order, density = rng.sample(range(1, n + 1), n), rng.choice([0.2, 0.4, 0.7])
        near, far = oracle.seen(order), oracle.seen(order[::-1]) * rng.randrange(2)
        masks = [sum(bit(h) for h in order if rng.random() < density) * (rng.random() < 0.8) | bit(h) for h in order]
        if rng.random() < 0.2:
            masks[rng.randrange(n)] = bit(rng.randint(1, n))
        fitting = [o for o in oracle.orders(n, near, far) if all(m & bit(h) for m, h in zip(masks, o, strict=True))]
        yield near, far, tuple(masks), fitting


def test_no_line_rule_contradicts_an_order_that_fits():
    fired = set()
    for (near, far, masks, fitting), tactic in (
        (line, one) for line in random_lines(1200) for one in line_tactics(len(line[2]))
    ):
        if not fitting and tactic.effect is not Effect.BREAKS:
            continue
        for case in tactic.cases(near, far, masks):
            for at, heights in tactic.cut(near, far, masks, case):
                fired.add((type(tactic), tactic.size))
                uses = [bool(bit(order[at]) & heights) for order in fitting]
                sound = {Effect.PLACES: all(uses), Effect.REMOVES: not any(uses), Effect.BREAKS: not fitting}
                assert sound[tactic.effect], (tactic, near, far, masks)
    # No random line has a cell without candidates.
    assert {type(tactic).__name__ for tactic in line_tactics(6) if (type(tactic), tactic.size) not in fired} == {
        "NoHeight"
    }


def test_a_list_has_every_order_that_fits_and_no_other():
    for near, far, masks, fitting in random_lines(500):
        assert orders(near, far, masks, 20, True) == (tuple(fitting) if len(fitting) <= 20 else None)


def test_a_list_for_one_clue_stops_at_the_tallest_tower():
    masks = (0b00111, 0b11111, 0b10000, 0b01111, 0b01111)
    assert [order[:3] for order in orders(2, 0, masks, 6, False)] == [(2, 1, 5), (3, 1, 5), (3, 2, 5)]
    assert orders(2, 0, masks, 6, False)[0] == (2, 1, 5, 0, 0)


def told(name, puzzle, marks):
    """The first step that a technique makes in row 1, given marks as {cell: "digits"}."""
    masks = [sum(bit(int(digit)) for digit in marks.get(cell, "")) for cell in range(puzzle.size**2)]
    board = PencilBoard.of(puzzle, None, masks)
    found = [
        found
        for tactic in tactics_for(puzzle.layout)
        if tactic.technique.name == name
        for found in deductions(tactic, board, 0)
    ]
    return finish(tell(board, found[:1]))[0]


@pytest.mark.parametrize(
    ("name", "puzzle", "marks", "text"),
    [
        (
            "Too tall, too near",
            blank(4, right={0: 3}),
            {},
            "The clue 3 right of row 1 must see three towers. Nothing shows behind the 4, so the 4 needs at least two "
            "towers in front of it. Only the 4 can show behind the 3, so the 3 needs at least one tower in front of "
            "it. A taller tower needs more still. So in row 1, column 3 cannot be 4, and column 4 cannot be 3 or 4.",
        ),
        (
            "Last place",
            blank(4, {1: 1, 4: 4}),
            {2: "23"},
            "Row 1 needs a 4, and has one place left for it: column 1 already has one, and it has been ruled out of "
            "column 3. So row 1, column 4 is 4.",
        ),
        (
            "Count so far",
            blank(5, {3: 5}, left={0: 2}),
            {0: "34", 1: "14", 2: "12"},
            "With a 4 in column 2, the clue 2 left of row 1 would see at least three towers: the first one, that 4 "
            "and the 5. So row 1, column 2 cannot be 4.",
        ),
        (
            "Count so far",
            blank(5, {0: 2, 3: 5}, left={0: 4}),
            {1: "13", 2: "34"},
            "With a 1 in column 2, the clue 4 left of row 1 could see at most three towers: the 2, the one in column "
            "3 and the 5. That 1 would be hidden by the 2. So row 1, column 2 cannot be 1.",
        ),
        (
            "Short line list",
            blank(4, {2: 4}, left={0: 2}, right={0: 2}),
            {},
            "With the heights still open, there are only three ways to meet the clue 2 left of row 1: [2 1 4 3], "
            "[3 1 4 2] or [3 2 4 1], read from the left. One of these must be right. So in row 1, column 1 cannot be "
            "1, and column 2 cannot be 3.",
        ),
        (
            "Line trial",
            blank(5),
            {0: "123", 1: "123", 2: "123", 3: "345", 4: "45"},
            "Try a 3 in column 4 of row 1. Then in row 1, columns 1, 2 and 3 would have only 1 and 2 to share, which "
            "is too few. So row 1, column 4 cannot be 3.",
        ),
        (
            "X-wing",
            blank(4),
            {0: "123", 1: "123", 4: "123", 5: "123", 10: "123", 11: "123", 14: "123"},
            "Rows 1 and 2 each need a 4, and have room for it only in columns 3 and 4. Those two 4s are then the 4s "
            "of columns 3 and 4, which can hold no other. So row 4, column 4 cannot be 4.",
        ),
        (
            "XY-wing",
            blank(4),
            {0: "13", 1: "12", 5: "23"},
            "If row 1, column 1 is not 3, it is 1. That makes row 1, column 2 (1 or 2) a 2, which makes row 2, "
            "column 2 (2 or 3) a 3. One end of this chain is therefore 3, and a cell in line with both ends is not. "
            "So row 2, column 1 cannot be 3.",
        ),
    ],
)
def test_the_words_use_the_real_numbers(name, puzzle, marks, text):
    assert told(name, puzzle, marks).text == text


def test_orders_run_along_the_line_whichever_clue_they_meet():
    step = told("Short line list", blank(4, {1: 4}, right={0: 3}), {})
    assert step.orders.shown == ((3, 4, 2, 1), (2, 4, 3, 1), (1, 4, 3, 2))
    assert (step.orders.line, step.clues, step.cells) == (0, (12,), (0, 1, 2, 3))
