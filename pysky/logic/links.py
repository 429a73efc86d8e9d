"""The links of a what-if: the order in which they are told, and how each hangs on the towers supposed before it.

A supposed 4 takes the 4 from the other cells of its units without a word. If the next link counts on that, in a line
that does not show the 4, a reader would miss it. So it is pointed out, once.
"""

from collections.abc import Collection, Iterator, Sequence
from operator import and_

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.deduction_log import Deduction, deductions
from pysky.logic.ladder import tactics_for
from pysky.logic.reasons.trials import Bars, FewerCandidates, FewerPlaces
from pysky.logic.scene import Arrow, Scene, Thought, in_runs
from pysky.logic.step_grouping import StepGroup, grouped_steps
from pysky.logic.techniques.exact_count import NothingElseShows
from pysky.logic.techniques.latin import LastHeight, LastPlace, NoHeight, NoPlace
from pysky.masks import symbols_in

# These speak of the removals themselves, so an arrow to each is enough.
_SELF_EXPLAINING = (LastHeight, LastPlace, NoHeight, NoPlace)
# The most earlier choices that a link recalls.
_MOST_CHOICES = 4
_TOWERS_IN_A_BEAT = 3


def links_of(start: PencilBoard, chain: Sequence[Deduction]) -> list[StepGroup]:
    """Group a chain so that nothing is said twice. A tower that it needs is placed by the link that settles it."""
    board, links = start.copy(), []
    needed = {fact for deduction in chain for fact in deduction.facts}
    for deduction in _with_halves_joined(chain):
        link = deduction._replace(facts=tuple(filter(board.lacks, deduction.facts)))
        if deduction.facts and not link.facts:
            continue
        links.append(link)
        board.learn_all(link.facts)
        if single := next((one for one in _singles_left(board, link) if needed.issuperset(one.facts)), None):
            links.append(single)
            board.learn_all(single.facts)
    return grouped_steps(links)


def _with_halves_joined(chain: Sequence[Deduction]) -> list[Deduction]:
    """A hint gives a guard and the cells that it hides a step each. In a chain, that would count one clue twice."""
    joined = list(chain[:1])
    for deduction in chain[1:]:
        last = joined[-1]
        if isinstance(last.tactic, NothingElseShows) and (last.focus, last.case) == (deduction.focus, deduction.case):
            (near, far, masks), facts = last.reading, last.facts + deduction.facts
            reading = (near, far, tuple(map(and_, masks, deduction.reading[2])))
            if (both := last._replace(facts=facts, reading=reading).without(facts)).stands:
                joined[-1] = both
                continue
        joined.append(deduction)
    return joined


def _singles_left(board: PencilBoard, link: Deduction) -> Iterator[Deduction]:
    """Yield the last heights and last places that a link's removals leave, and that can be told with it."""
    units = sorted({unit for cell, _, placed in link.facts if not placed for unit in board.layout.units_of[cell]})
    for tactic in tactics_for(board.layout):
        for unit in units if isinstance(tactic, LastHeight | LastPlace) else ():
            yield from (single for single in deductions(tactic, board, unit) if grouped_steps([link, single])[0].places)


def bars_relied_on(
    outside: PencilBoard, inside: PencilBoard, link: StepGroup, told: Collection[Arrow]
) -> list[Thought]:
    """Point out the supposed towers outside a link's own cells whose removals it needs, unless that has been `told`."""
    barred: dict[int, list[int]] = {}
    for deduction in link.deductions:
        if deduction.tactic and not isinstance(deduction.tactic, _SELF_EXPLAINING):
            for source, cell in _removals_needed(outside, inside, deduction):
                is_in_view = source in deduction.focus.cells and deduction.focus.unit >= 0
                if not is_in_view and (source, cell) not in told:
                    barred.setdefault(source, []).append(cell)
    thoughts = []
    for sources in in_runs(list(barred), _TOWERS_IN_A_BEAT):
        arrows = [(source, cell) for source in sources for cell in barred[source]]
        symbols, cells = [inside.cells[source] for source in sources], list({cell: None for _, cell in arrows})
        thoughts.append(Thought(Bars(sources, symbols, cells), Scene(inside), arrows=arrows))
    return thoughts


def narrowing(outside: PencilBoard, inside: PencilBoard, link: StepGroup) -> Thought | None:
    """For a last height, a last place or their lack, recall the few choices that there were before the supposition."""
    deduction = link.deductions[0]
    before, scene, after = Scene(outside, deduction.focus), Scene(inside, deduction.focus), deduction.facts
    if isinstance(deduction.tactic, LastHeight | NoHeight):
        symbols = symbols_in(before.masks[deduction.case])
        if 1 < len(symbols) <= _MOST_CHOICES and (not after or scene.symbols.count(0) > 1):
            return Thought(FewerCandidates(deduction.case, symbols, after[0].symbol if after else 0), scene)
    elif isinstance(deduction.tactic, LastPlace | NoPlace) and inside.layout.quota(deduction.case) == 1:
        places = before.places_of(deduction.case)
        if 1 < len(places) <= _MOST_CHOICES:
            left = deduction.focus.cells.index(after[0].cell) if after else None
            return scene.in_unit(FewerPlaces(deduction.case, places, left))
    return None


def causes_of(outside: PencilBoard, inside: PencilBoard, link: StepGroup) -> tuple[Arrow, ...]:
    """The arrows for a link that ends in a last height, a last place or their lack: from each tower that it needs."""
    last = link.goal if link.goal and link.places else link.deductions[0]
    return tuple(_removals_needed(outside, inside, last)) if isinstance(last.tactic, _SELF_EXPLAINING) else ()


def _removals_needed(outside: PencilBoard, inside: PencilBoard, deduction: Deduction) -> list[Arrow]:
    """An arrow from a supposed tower to each empty cell that a deduction needs it to have taken its symbol from."""
    arrows: dict[Fact, Arrow] = {}
    for source, symbol in enumerate(inside.cells):
        if symbol == outside.cells[source]:
            continue
        for cell in deduction.focus.cells:
            removal = Fact(cell, symbol, placed=False)
            is_lost = not inside.cells[cell] and outside.lacks(removal) and not inside.lacks(removal)
            if is_lost and cell in inside.layout.peers[source] and not deduction.without([removal]).stands:
                arrows.setdefault(removal, (source, cell))
    return list(arrows.values())
