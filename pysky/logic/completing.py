"""Drawing a plan's arguments out in full.

A plan keeps only the arguments that its placement needs. But a person who makes an argument takes all that it proves,
and does not come back to make it again.
"""

from collections.abc import Sequence

from pysky.layout import Layout
from pysky.logic.board import Fact, Masks, PencilBoard, is_single, places_with, supposing, unit_foci
from pysky.logic.deduction_log import Deduction, deductions
from pysky.logic.ladder import tactics_for
from pysky.logic.levels import HARD
from pysky.logic.scene import Scene
from pysky.logic.tactic import Conclusions, Effect, after_removing, removing
from pysky.logic.techniques.counting import CountSoFar
from pysky.logic.techniques.lists import LineList
from pysky.masks import Mask, bit, heights_in, settled_symbol, union

# The most cells of which a conclusion says what is left, unless the plan needs more.
_MOST_CELLS = 3


def completed(start: PencilBoard, plan: Sequence[Deduction]) -> list[Deduction]:
    """The plan, as far as its first placement. That may now come sooner."""
    board, steps = start.copy(), []
    for index, deduction in enumerate(plan):
        if facts := tuple(filter(board.lacks, deduction.facts)):
            plainer = _as_count(board, _as_list(board, deduction._replace(facts=facts), plan[index + 1 :]))
            steps.append(in_full(board, plainer))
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


def _as_count(board: PencilBoard, deduction: Deduction) -> Deduction:
    """Where a short list is needed for just one removal, a count is plainer, if there is one."""
    if isinstance(deduction.tactic, LineList) and deduction.technique.level == HARD and len(deduction.facts) == 1:
        count = [tactic for tactic in tactics_for(board.layout) if isinstance(tactic, CountSoFar)][-1]
        for focus in unit_foci(board.layout, deduction.focus.unit):
            counted = Deduction(count, focus, count.size, deduction.facts, board.reading(focus))
            if board.clues[focus.near] and counted.stands:
                return counted.parts()[0]
    return deduction


def in_full(board: PencilBoard, deduction: Deduction, *, textbook: bool = False) -> Deduction:
    """Extend a deduction to all that its argument proves on this board, as far as one conclusion can hold it."""
    tactic, focus = deduction.tactic, deduction.focus
    # Knowing more can spoil a pattern. The step then stays with the candidates on which it was proved.
    if tactic is None or tactic.effect is not Effect.REMOVES or not deduction.on(board).stands:
        return deduction
    scene, needed = Scene(board, focus, deduction.facts, textbook=textbook), dict(deduction.targets)
    removals = tactic.in_full(scene, deduction.case, deduction.targets)
    if any(symbols & ~dict(removals).get(at, 0) for at, symbols in needed.items()):
        return deduction
    placed: dict[int, int] = {}
    if tactic.says_what_is_left:
        placed = _placements(board.layout, scene.masks, removals, by_place=tactic.says_where_heights_go)
        removals = _leading_to(placed, scene.masks, removals) if placed else _first_few(removals, needed)
    placements = [Fact(focus.cells[at], symbol, placed=True) for at, symbol in sorted(placed.items())]
    return deduction.on(board)._replace(facts=(*focus.facts(sorted(removals), placed=False), *placements))


def _leading_to(placed: dict[int, int], masks: Masks, removals: Conclusions) -> Conclusions:
    """The removals from which some placements follow. For a last place, they are the removals of its height."""
    after = after_removing(masks, removals)
    heights = union(bit(symbol) for symbol in placed.values() if len(places_with(after, bit(symbol))) == 1)
    if all(is_single(after[at]) for at in placed):
        return [(at, lost) for at, lost in removals if at in placed]
    return removing(masks, [(at, lost if at in placed else lost & heights) for at, lost in removals])


def _first_few(removals: Conclusions, needed: dict[int, Mask]) -> Conclusions:
    """The removals from the cells that the plan needs, and from as many more as a conclusion can name."""
    ordered = sorted(removals, key=lambda removal: removal[0] not in needed)
    return ordered[: max(_MOST_CELLS, len(needed))]


def _placements(layout: Layout, masks: Masks, removals: Conclusions, *, by_place: bool) -> dict[int, int]:
    """Find the cells that some removals settle, and their symbols.

    With `by_place`, those are the cells left as a height's last place, if there are any. Otherwise they are the cells
    left with one candidate.
    """
    lost, after = dict(removals), after_removing(masks, removals)
    placed = {}
    if by_place:
        for height in heights_in(union(lost.values())):
            places = places_with(after, bit(height))
            if len(places) == 1 and not is_single(masks[places[0]]):
                placed[places[0]] = height
    if not placed:
        while singles := [at for at in lost if is_single(after[at]) and at not in placed]:
            placed[singles[0]] = symbol = settled_symbol(after[singles[0]])
            after = supposing(layout, after, singles[0], symbol)
    return placed if all(after) else {}
