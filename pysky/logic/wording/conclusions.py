"""The sentences that open and close a step: its question, and its conclusion."""

from collections.abc import Sequence
from itertools import pairwise

from pysky.logic.board import Fact
from pysky.logic.wording.slots import Slots, any_symbol, number, run, symbol
from pysky.masks import PARK, symbols_in
from pysky.messages import Height, Message, Slot, all_of, any_of, say, say_count

# The most cells and symbols that one conclusion names. The board shows any conclusion that has more.
_MOST_NAMED = 9
_MOST_PLACED = 5

# Some cells, and the symbols that they all lose, or are all left with.
_Claims = dict[tuple[int, ...], list[int]]


def what_can_it_be(slots: Slots, cell: int) -> Message:
    return say("What can {cell} be?", cell=slots.board_cell(cell))


def where_can_it_go(slots: Slots, value: int) -> Message:
    height = Height(value)
    if slots.layout.quota(value) > 1:
        return say("Where can the parks go here?")
    return {
        "row": say("Where can the {height} go in this row?", height=height),
        "column": say("Where can the {height} go in this column?", height=height),
        "box": say("Where can the {height} go in this box?", height=height),
        "diagonal": say("Where can the {height} go on this diagonal?", height=height),
    }[slots.kind]


def placed(slots: Slots, facts: Sequence[Fact]) -> Message:
    """Conclude that some cells have these symbols."""
    cells, heights = [slots.board_cell(fact.cell) for fact in facts], [symbol(fact.symbol) for fact in facts]
    if len(facts) == 1:
        return say("So {cell} is {height}.", cell=cells[0], height=heights[0])
    if all(fact.symbol == PARK for fact in facts):
        return say("So {cells} are parks.", cells=all_of(cells))
    if len(facts) == 2:
        return _two_cells(cells, heights)
    if len(facts) <= _MOST_PLACED:
        return say("So {cells} are {heights}, in that order.", cells=all_of(cells), heights=all_of(heights))
    if all(one.symbol + 1 == following.symbol for one, following in pairwise(facts)):
        return say("So they run from {height} in {cell} to {next} in {other}.", **_both(cells, heights))
    return say("So {number} cells are settled, as the board shows.", number=number(len(facts)))


def removed(slots: Slots, facts: Sequence[Fact], *, by_what_is_left: bool) -> Message:
    """Conclude that some candidates go. If that is less to say, it may say what is left instead."""
    cells, (lost, left) = list({fact.cell: None for fact in facts}), _lost_and_left(slots, facts)
    options = [_lost(slots, lost)]
    if by_what_is_left and all(left):
        losses = {cell: len(symbols) for symbols, some in lost.items() for cell in some}
        is_less = all(len(symbols) <= max(losses[cell], 2) for symbols, some in left.items() for cell in some)
        options.insert(0 if is_less else 1, _left(slots, left))
        if not is_less:
            options.insert(0, _left_and_lost(slots, left, lost))
    if message := next(filter(None, options), None):
        return message
    if len(cells) > _MOST_NAMED:
        return say("So the marks that are crossed out can go.")
    return say("So {cells} lose the marks that are crossed out.", cells=_cells(slots, cells))


def removed_and_placed(slots: Slots, facts: Sequence[Fact], goal: Fact, *, by_what_is_left: bool) -> Message | None:
    """Conclude that some candidates go, and that this settles a cell. None if that is too much for one sentence."""
    lost, left = _lost_and_left(slots, facts)
    if by_what_is_left and all(left) and (message := _left(slots, left)):
        return message
    if len(lost) > 1 or _names_too_much(lost):
        return None
    [(symbols, cells)] = lost.items()
    return say(
        "So {cells} cannot be {lost}, which leaves {height} for {cell}.",
        cells=_cells(slots, cells),
        lost=any_symbol(symbols),
        height=symbol(goal.symbol),
        cell=slots.board_cell(goal.cell),
    )


def last_height_left(slots: Slots, goal: Fact, removals: Sequence[Fact]) -> Message:
    """Conclude that a cell has one candidate left. Any `removals` are from that cell, and are said too."""
    cell, height = slots.board_cell(goal.cell), symbol(goal.symbol)
    if not removals:
        return say("That leaves only {height} for {cell}.", height=height, cell=cell)
    lost = any_symbol(fact.symbol for fact in removals)
    return say("So {cell} cannot be {lost}, which leaves {height}.", cell=cell, lost=lost, height=height)


def last_place_left(slots: Slots, goal: Sequence[Fact], removals: Sequence[Fact]) -> Message:
    """Conclude that a symbol has one place left in a unit. Any `removals` are of that symbol, and are said too."""
    unit, height, cells = slots.unit, Height(goal[0].symbol), all_of(slots.board_cell(fact.cell) for fact in goal)
    if slots.layout.quota(goal[0].symbol) > 1:
        return say("So {unit} has only {cells} left for its parks.", unit=unit, cells=cells)
    if not removals:
        return say("So {unit} has only {cell} left for its {height}.", unit=unit, cell=cells, height=height)
    barred = any_of(slots.board_cell(fact.cell) for fact in removals)
    if all(fact.cell in slots.scene.focus.cells for fact in removals):
        return say("So the {height} is not in {barred}, which leaves {cell}.", height=height, barred=barred, cell=cells)
    return say(
        "So the {height} is not in {barred}. {Unit} has only {cell} left for it.",
        height=height,
        barred=barred,
        unit=unit,
        cell=cells,
    )


def _lost_and_left(slots: Slots, facts: Sequence[Fact]) -> tuple[_Claims, _Claims]:
    board, after = slots.scene.board, slots.scene.board.after(facts)
    lost = _claims({cell: board.masks[cell] & ~after.masks[cell] for cell, _, _ in facts})
    return lost, _claims({cell: after.masks[cell] for cell, _, _ in facts})


def _claims(masks: dict[int, int]) -> _Claims:
    claims: _Claims = {}
    for cell, mask in masks.items():
        claims.setdefault(symbols_in(mask), []).append(cell)
    return claims


def _names_too_much(claims: _Claims) -> bool:
    return sum(len(symbols) + len(cells) for symbols, cells in claims.items()) > _MOST_NAMED


def _lost(slots: Slots, claims: _Claims) -> Message | None:
    cells, heights = [_cells(slots, some) for some in claims.values()], [*map(any_symbol, claims)]
    if len(claims) > 2 or _names_too_much(claims):
        return None
    if len(claims) == 2:
        return say("So {cell} cannot be {height}, and {other} cannot be {next}.", **_both(cells, heights))
    [some] = claims.values()
    return say_count(
        "So {cells} cannot be {heights}.",
        "So {cells} cannot be {heights}.",
        len(some),
        cells=cells[0],
        heights=heights[0],
    )


def _left(slots: Slots, claims: _Claims) -> Message | None:
    cells, heights = [_cells(slots, some) for some in claims.values()], [*map(any_symbol, claims)]
    if _names_too_much(claims):
        # Stairs leave each cell a run of heights, which its ends can stand for.
        if not all(symbols == tuple(range(symbols[0], symbols[-1] + 1)) for symbols in claims) or len(claims) == 1:
            return None
        heights = [run(Height(one[0]), Height(one[-1])) if len(one) > 2 else any_symbol(one) for one in claims]
    if len(claims) == 1:
        [some] = claims.values()
        return say_count(
            "So {cells} is {heights}.",
            "So {cells} can only be {heights}.",
            len(some),
            cells=cells[0],
            heights=heights[0],
        )
    if len(claims) > 3 or any(len(some) > 1 for some in claims.values()):
        return None
    if len(claims) == 2:
        return _two_cells(cells, heights)
    if any(PARK in symbols for symbols in claims):
        return None
    return say(
        "So {cell} is {height}; {middle} is {between}; and {other} is {next}.",
        middle=cells[1],
        between=heights[1],
        **_both(cells, heights),
    )


def _left_and_lost(slots: Slots, left: _Claims, lost: _Claims) -> Message | None:
    """Say what is left in one cell that loses much, and what the other cells lose."""
    if len(lost) != 2:
        return None
    (most, some), (fewest, others) = sorted(lost.items(), key=lambda claim: -len(claim[0]))
    kept = next(symbols for symbols, cells in left.items() if some[0] in cells)
    if len(some) > 1 or len(kept) >= len(most) or _names_too_much({kept: some, fewest: others}):
        return None
    return say_count(
        "So {cell} is {heights}, and {others} cannot be {lost}.",
        "So {cell} is {heights}, and {others} cannot be {lost}.",
        len(others),
        cell=slots.board_cell(some[0]),
        heights=any_symbol(kept),
        others=_cells(slots, others),
        lost=any_symbol(fewest),
    )


def _two_cells(cells: Sequence[Slot], heights: Sequence[Slot]) -> Message:
    return say("So {cell} is {height}, and {other} is {next}.", **_both(cells, heights))


def _both(cells: Sequence[Slot], heights: Sequence[Slot]) -> dict[str, Slot]:
    """The slots for the first and the last of some claims."""
    return {"cell": cells[0], "height": heights[0], "other": cells[-1], "next": heights[-1]}


def _cells(slots: Slots, cells: Sequence[int]) -> Slot:
    return all_of(map(slots.board_cell, cells))
