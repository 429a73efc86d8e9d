"""How one link of a what-if hangs on the towers that have been supposed before it.

A supposed 4 takes the 4 from the other cells of its units without a word. If the next link counts on that, in a line
that does not show the 4, a reader would miss it. So it is pointed out.
"""

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.deduction_log import Deduction
from pysky.logic.reasons.trials import BarredBySeveral, Bars, FewerCandidates, FewerPlaces
from pysky.logic.scene import Scene, Thought
from pysky.logic.step_grouping import StepGroup
from pysky.logic.techniques.latin import LastHeight, LastPlace, NoHeight, NoPlace
from pysky.masks import bit, settled_symbol, symbols_in

# These speak of the removals themselves, so an arrow to each is enough.
_PLAIN = (LastHeight, LastPlace, NoHeight, NoPlace)
# The most earlier choices that a link recalls.
_MOST_CHOICES = 4


def bars_relied_on(outside: PencilBoard, inside: PencilBoard, link: StepGroup) -> list[Thought]:
    """A thought for each supposed tower outside a link's own cells, whose removals the link needs."""
    bars = []
    for deduction in link.deductions:
        if deduction.tactic and not isinstance(deduction.tactic, _PLAIN):
            for source, cells in _barred(outside, inside, deduction).items():
                if source not in deduction.focus.cells or deduction.focus.unit < 0:
                    bars.append((source, cells))
    scene, barred = Scene(inside, link.deductions[0].focus), {cell for _, cells in bars for cell in cells}
    if len(barred) == 1 and 1 < len(bars) <= _MOST_CHOICES:
        [cell], sources = barred, [source for source, _ in bars]
        together = BarredBySeveral(sources, [inside.cells[source] for source in sources], cell)
        return [Thought(together, scene, (), arrows=[(source, cell) for source in sources])]
    thoughts = []
    for source, cells in bars:
        # A tower is said to settle a cell only if it does so alone.
        left = outside.masks[cells[0]] & ~bit(inside.cells[source])
        reason = Bars(source, inside.cells[source], cells, settled_symbol(left) if len(cells) == 1 else 0)
        arrows = [(source, cell) for cell in cells]
        thoughts.append(Thought(reason, scene, (), arrows=arrows))
    return thoughts


def narrowing(outside: PencilBoard, inside: PencilBoard, link: StepGroup) -> Thought | None:
    """For a last height, a last place or their lack: the few choices that there were before the supposition."""
    deduction = link.deductions[0]
    before, scene, after = Scene(outside, deduction.focus), Scene(inside, deduction.focus), deduction.facts
    if isinstance(deduction.tactic, LastHeight | NoHeight):
        symbols = symbols_in(before.masks[deduction.case])
        if 1 < len(symbols) <= _MOST_CHOICES and (not after or scene.symbols.count(0) > 1):
            return Thought(FewerCandidates(deduction.case, symbols, after[0].symbol if after else 0), scene, ())
    elif isinstance(deduction.tactic, LastPlace | NoPlace) and inside.layout.quota(deduction.case) == 1:
        places = before.places_of(deduction.case)
        if 1 < len(places) <= _MOST_CHOICES:
            left = deduction.focus.cells.index(after[0].cell) if after else None
            return scene.in_unit(FewerPlaces(deduction.case, places, left))
    return None


def causes_of(outside: PencilBoard, inside: PencilBoard, link: StepGroup) -> tuple[tuple[int, int], ...]:
    """The arrows for a link that ends in a last height, a last place or their lack: from each tower that it needs."""
    last = link.goal if link.goal and link.places else link.deductions[0]
    if not isinstance(last.tactic, _PLAIN):
        return ()
    return tuple((source, cell) for source, cells in _barred(outside, inside, last).items() for cell in cells)


def _barred(outside: PencilBoard, inside: PencilBoard, deduction: Deduction) -> dict[int, list[int]]:
    """By supposed tower, the empty cells that a deduction needs it to have taken its symbol from."""
    barred: dict[int, list[int]] = {}
    seen = set()
    for source, symbol in enumerate(inside.cells):
        if symbol == outside.cells[source]:
            continue
        for cell in deduction.focus.cells:
            removal = Fact(cell, symbol, placed=False)
            is_lost = not inside.cells[cell] and outside.masks[cell] & ~inside.masks[cell] & bit(symbol)
            is_new = is_lost and cell in inside.layout.peers[source] and removal not in seen
            if is_new and not deduction.without([removal]).stands:
                seen.add(removal)
                barred.setdefault(source, []).append(cell)
    return barred
