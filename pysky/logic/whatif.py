"""What-ifs: suppose a height, and follow it to a contradiction.

Following every candidate with the ladder would be slow. So each is first probed with the exact line filter, which
shows whether it fails and roughly how soon, and only the most promising are argued out.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.board import Fact, PencilBoard, places_with
from pysky.logic.deduction_log import Deduction, DeductionLog, Derivation, effort, unargued
from pysky.logic.step_grouping import grouped_steps
from pysky.masks import bit, symbols_in
from pysky.solver import line_filter
from pysky.work import Work

# How many of the probes that fail soonest are argued out, and how many where those give only a long chain.
_ARGUED_OUT = 4
_ARGUED_FURTHER = 12
_LONG_CHAIN = 12  # links
# Where a failure rests on no more units than this, it is worth trying to do without each.
_FEW_UNITS = 10
_SHORT_ENOUGH = 30  # in effort

Candidate = tuple[int, int]  # a cell and a symbol


class Probe(NamedTuple):
    """How a supposition fares. The best to argue out sort first."""

    fails: bool
    cost: int  # how many filterings its failure rests on; or if it does not fail, how many candidates it leaves
    rounds: int
    units: tuple[int, ...] = ()  # those that its failure rests on


def probe(board: PencilBoard, candidate: Candidate, most_rounds: int, idle: Collection[int] = ()) -> Work[Probe]:
    """Suppose a candidate, and filter the units that change, round after round. `idle` units are left alone."""
    layout, masks, (cell, symbol) = board.layout, board.masks[:], candidate
    masks[cell], filter_line = bit(symbol), line_filter(layout)
    causes = [0] * len(layout.units)  # for each unit, the filterings that have touched it, a bit each
    waiting, filtered, rounds = list(layout.units_of[cell]), list[int](), 0
    while waiting and rounds < most_rounds:
        rounds += 1
        current, waiting = waiting, []
        for turn, unit in enumerate(current):
            if unit in idle:
                continue
            _, cells, clues = layout.units[unit]
            near, far = (board.clues[clues[0]], board.clues[clues[1]]) if clues else (0, 0)
            before = layout.readers[unit](masks)
            after = filter_line(near, far, before)
            if after is None:
                needed = [other for index, other in enumerate(filtered) if causes[unit] >> index & 1]
                return Probe(True, len(needed), rounds, (*needed, unit))
            if after != before:
                filtering = 1 << len(filtered)
                filtered.append(unit)
                for cell, old, new in zip(cells, before, after, strict=True):
                    masks[cell] = new
                    for crossing in layout.units_of[cell] if new != old else ():
                        if crossing != unit:
                            causes[crossing] |= causes[unit] | filtering
                            if crossing not in waiting and crossing not in current[turn:]:
                                waiting.append(crossing)
            yield None
    return Probe(False, sum(mask.bit_count() for mask in masks), rounds)


def candidates(board: PencilBoard, solutions: Sequence[Cells]) -> tuple[list[Candidate], list[Candidate]]:
    """List those that none of these solutions uses: the narrow ones, whose removal places a height, and the wide."""
    layout, masks = board.layout, board.masks
    units = [read(masks) for read in layout.readers]
    narrow: list[Candidate] = []
    wide: list[Candidate] = []
    for cell, mask in enumerate(masks):
        for symbol in () if board.cells[cell] else symbols_in(mask):
            if all(solution[cell] != symbol for solution in solutions):
                choices = [
                    mask.bit_count(),
                    *(len(places_with(units[unit], bit(symbol))) for unit in layout.units_of[cell]),
                ]
                (narrow if 2 in choices else wide).append((cell, symbol))
    return narrow, wide


def _probe_all(board: PencilBoard, some: list[Candidate]) -> Work[list[tuple[Probe, Candidate]]]:
    """The probes that fail, soonest first; or if none does, all of them, the most telling first."""
    probes, most_rounds = [], len(board.masks)
    for candidate in some:
        found = yield from probe(board, candidate, most_rounds)
        probes.append((found, candidate))
        if found.fails:
            most_rounds = min(most_rounds, found.rounds + 1)
    return sorted([pair for pair in probes if pair[0].fails] or probes)


def what_if(log: DeductionLog, solutions: Sequence[Cells], *, thorough: bool) -> Work[Deduction | None]:
    """Find a short what-if where the ladder is stuck. `solutions` are some of the board's.

    For a `thorough` search they must be all. It nests a what-if if need be, and tries to better a long one.
    """
    probes = yield from _best_probes(log.board, solutions)
    if not any(one.fails for one, _ in probes):
        return (yield from _shortest_nested(log, solutions)) if thorough else None
    found = yield from _shortest(log, probes[:_ARGUED_OUT])
    if thorough and len(grouped_steps(found.chain)) > _LONG_CHAIN:
        return (yield from _shortened(log, found, solutions))
    return found


def plain_what_if(log: DeductionLog, candidate: Candidate) -> Work[Deduction | None]:
    """The shortest what-if found that removes a candidate; None if it would take a what-if within a what-if."""
    found = yield from probe(log.board, candidate, len(log.board.masks))
    return (yield from _shortest(log, [(found, candidate)])) if found.fails else None


def nested_what_if(log: DeductionLog, candidate: Candidate) -> Work[Deduction]:
    """Follow a wrong candidate over the whole board, with further what-ifs wherever the ladder is stuck."""
    return _removal(candidate, (yield from contradiction(_supposing(log, candidate), frozenset([log.fact_count]))))


def _best_probes(board: PencilBoard, solutions: Sequence[Cells]) -> Work[list[tuple[Probe, Candidate]]]:
    """Probe the narrow candidates. The wide ones take their place only if they fail and the narrow ones do not."""
    narrow, wide = candidates(board, solutions)
    probes = yield from _probe_all(board, narrow)
    if any(one.fails for one, _ in probes):
        return probes
    more = yield from _probe_all(board, wide)
    return more if not probes or any(one.fails for one, _ in more) else probes


def _shortest(log: DeductionLog, probes: list[tuple[Probe, Candidate]]) -> Work[Deduction]:
    """The easiest what-if for any of these. Where none is short, the first is also argued over the whole board."""
    argued = []
    for found, candidate in probes:
        if confined := (yield from _argued_within(log, candidate, found.units)):
            argued.append(confined)
    if all(one.effort > _SHORT_ENOUGH for one in argued):
        argued.append((yield from nested_what_if(log, probes[0][1])))
    return min(argued, key=lambda deduction: deduction.effort)


def _shortest_nested(log: DeductionLog, solutions: Sequence[Cells]) -> Work[Deduction]:
    """Refute the candidate that leaves the fewest others, be it narrow or wide.

    A wide one places nothing. But it is a step that stands alone, and spares the later what-ifs a part of their work.
    """
    narrow, wide = candidates(log.board, solutions)
    (_, candidate), *_ = yield from _probe_all(log.board, narrow + wide)
    return (yield from nested_what_if(log, candidate))


def _shortened(log: DeductionLog, long: Deduction, solutions: Sequence[Cells]) -> Work[Deduction]:
    """Try to better a long what-if with more candidates. A wide one places nothing, so it must be much shorter."""
    narrow, wide = candidates(log.board, solutions)
    best, least = long, effort(long.chain)
    for found, candidate in (yield from _probe_all(log.board, narrow + wide))[:_ARGUED_FURTHER]:
        if found.fails and (argued := (yield from _argued_within(log, candidate, found.units))):
            cost = effort(argued.chain) * (1 if candidate in narrow else 2)
            if cost < least:
                best, least = argued, cost
    return best


def _supposing(log: DeductionLog, candidate: Candidate) -> DeductionLog:
    inner = log.fork()
    inner.learn(unargued([Fact(*candidate, placed=True)]))
    return inner


def _removal(candidate: Candidate, dead_end: Derivation) -> Deduction:
    return unargued([Fact(*candidate, placed=False)])._replace(chain=tuple(dead_end.steps), premises=dead_end.premises)


def _argued_within(log: DeductionLog, candidate: Candidate, units: tuple[int, ...]) -> Work[Deduction | None]:
    """A what-if that keeps to the units that a probe's failure rests on, so as not to wander; None if it cannot."""
    every = set(range(len(log.rungs)))
    for spare in reversed(units) if len(units) <= _FEW_UNITS else ():
        if spare in units:
            fewer = yield from probe(log.board, candidate, len(log.board.masks), every - set(units) | {spare})
            units = fewer.units or units
    inner = _supposing(log, candidate)
    inner.idle = every - set(units)
    if not (ends := (yield from inner.climb(_is_contradiction))):
        return None
    return _removal(candidate, (yield from inner.easiest(ends, len(log.entries) + 1, frozenset([log.fact_count]))))


def _is_contradiction(deduction: Deduction) -> bool:
    return not deduction.facts


def contradiction(log: DeductionLog, known: frozenset[int] = frozenset()) -> Work[Derivation]:
    """Show that a board with no solution has none. The facts in `known` cost nothing to use."""
    since = len(log.entries)
    while not (ends := (yield from log.climb(_is_contradiction))):
        log.learn((yield from _shortest(log, (yield from _best_probes(log.board, ()))[:1])))
    return (yield from log.easiest(ends, since, known))
