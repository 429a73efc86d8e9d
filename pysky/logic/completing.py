"""Drawing a plan's arguments out in full.

A plan keeps only the arguments that its placement needs. But a person who makes an argument takes all that it proves,
and does not come back to make it again.
"""

from collections.abc import Sequence

from pysky.layout import Layout
from pysky.logic.board import Fact, Masks, PencilBoard, homes, is_single, supposing
from pysky.logic.ladder import tactics_for
from pysky.logic.tactic import Cut, Effect, after_cut
from pysky.logic.techniques.counting import CountSoFar
from pysky.logic.techniques.lists import LineList
from pysky.logic.trail import Deduction, deductions
from pysky.masks import PARK, bit, heights_in, settled_symbol, union

_MOST_CELLS = 4  # of which a conclusion says what is left


def completed(start: PencilBoard, plan: Sequence[Deduction]) -> list[Deduction]:
    """The plan, as far as its first placement. That may now come sooner."""
    board, steps = start.copy(), []
    for index, deduction in enumerate(plan):
        if facts := tuple(fact for fact in deduction.facts if fact.placed or board.masks[fact.cell] & bit(fact.symbol)):
            steps.append(in_full(board, _as_list(board, deduction._replace(facts=facts), plan[index + 1 :])))
            if steps[-1].facts[-1].placed:
                break
            board.learn_all(steps[-1].facts)
    return steps


def _as_list(board: PencilBoard, deduction: Deduction, later: Sequence[Deduction]) -> Deduction:
    """Where one line would take supposition after supposition, a list of its two or three orders is shorter."""
    unit = deduction.focus.unit
    comes_again = any(isinstance(one.tactic, CountSoFar) and one.focus.unit == unit for one in later)
    if isinstance(deduction.tactic, CountSoFar) and comes_again:
        short = next(tactic for tactic in tactics_for(board.layout) if isinstance(tactic, LineList))
        for listed in deductions(short, board, unit):
            if set(deduction.facts) <= set(listed.facts):
                return listed
    return deduction


def in_full(board: PencilBoard, deduction: Deduction) -> Deduction:
    """With all that its argument proves on this board, as far as one conclusion can hold it."""
    tactic, focus, reading = deduction.tactic, deduction.focus, board.reading(deduction.focus)
    if tactic is None or tactic.effect is not Effect.REMOVES:
        return deduction
    # Knowing more can spoil a pattern. The step then stays with the candidates on which it was proved.
    if not tactic.proves(*reading, deduction.case, deduction.targets):
        return deduction
    needed, cut = dict(deduction.targets), tactic.in_full(*reading, deduction.case, deduction.targets)
    if any(symbols & ~dict(cut).get(at, 0) for at, symbols in needed.items()):
        return deduction
    placed: dict[int, int] = {}
    if tactic.says_what_is_left:
        placed = _placements(board.layout, reading[2], cut, by_place=tactic.says_where_heights_go)
        taken = union(bit(symbol) for symbol in placed.values() if symbol != PARK)
        cut = [(at, lost) for at, lost in cut if at in placed or lost & ~taken] or cut
        cut = sorted(cut, key=lambda target: (target[0] not in placed, target[0] not in needed))
        cut = [target for index, target in enumerate(cut) if index < _MOST_CELLS or target[0] in {*needed, *placed}]
    placements = [Fact(focus.cells[at], symbol, placed=True) for at, symbol in placed.items()]
    return deduction._replace(facts=(*focus.facts(sorted(cut), placed=False), *placements), reading=reading)


def _placements(layout: Layout, masks: Masks, cut: Cut, *, by_place: bool) -> dict[int, int]:
    """`by_place`, the cells that a cut leaves as a height's last place; or else those that it leaves one candidate."""
    lost, after = dict(cut), after_cut(masks, cut)
    places = {height: homes(after, bit(height)) for height in heights_in(union(lost.values()) * by_place)}
    placed = {ats[0]: height for height, ats in places.items() if len(ats) == 1 and not is_single(masks[ats[0]])}
    by_cell = not placed
    while by_cell and (singles := [at for at in lost if is_single(after[at]) and at not in placed]):
        placed[singles[0]] = symbol = settled_symbol(after[singles[0]])
        after = supposing(layout, after, singles[0], symbol)
    return placed if all(after) else {}
