"""What-ifs: suppose a height, and follow it to a contradiction.

Following every candidate with the ladder would be slow. So each is first probed with the exact line filter, which
shows whether it fails and roughly how soon, and only the most promising are argued out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.board import Fact, PencilBoard, unit_foci
from pysky.logic.techniques.latin import homes
from pysky.logic.trail import Argument, Deduction, Trail, bare
from pysky.masks import bit, heights_in
from pysky.solver import line_filter
from pysky.work import Work

_ARGUED_OUT = 4  # how many of the probes that fail soonest

Candidate = tuple[int, int]  # a cell and a height


class Probe(NamedTuple):
    """How a supposition fares: `cost` counts the units behind its failure, or else the candidates that it leaves."""

    fails: bool
    cost: int
    rounds: int


def probe(board: PencilBoard, candidate: Candidate, most_rounds: int) -> Work[Probe]:
    layout, masks, (cell, height) = board.layout, board.masks[:], candidate
    masks[cell], filter_line = bit(height), line_filter(layout)
    causes = [0] * len(layout.units)  # for each unit, the filterings that have touched it, a bit each
    waiting, filtering, rounds = list(layout.units_of[cell]), 1, 0
    while waiting and rounds < most_rounds:
        rounds += 1
        current, waiting = waiting, []
        for turn, unit in enumerate(current):
            cells, _, near, far = unit_foci(layout, unit)[0]
            before = tuple([masks[cell] for cell in cells])
            after = filter_line(board.clues[near], board.clues[far], before)
            if after is None:
                return Probe(True, causes[unit].bit_count(), rounds)
            if after != before:
                filtering <<= 1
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
    """Those that none of these solutions uses: the ones whose removal places a height, and the rest."""
    layout, masks = board.layout, board.masks
    units = [[masks[cell] for cell in unit.cells] for unit in layout.units]
    narrow: list[Candidate] = []
    wide: list[Candidate] = []
    for cell, mask in enumerate(masks):
        for height in () if board.cells[cell] else heights_in(mask):
            if all(solution[cell] != height for solution in solutions):
                choices = [mask.bit_count(), *(len(homes(units[unit], bit(height))) for unit in layout.units_of[cell])]
                (narrow if 2 in choices else wide).append((cell, height))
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


def what_if(
    trail: Trail, solutions: Sequence[Cells], *, nested: bool, tries: int = _ARGUED_OUT
) -> Work[Deduction | None]:
    """The simplest what-if found where the ladder is stuck.

    `solutions` are some of the board's. With `nested` they must be all, and then there is always a what-if.
    """
    narrow, wide = candidates(trail.board, solutions)
    probes = yield from _probe_all(trail.board, narrow)
    if not (probes and probes[0][0].fails):
        more = yield from _probe_all(trail.board, wide)
        if not probes or (more and more[0][0].fails):
            probes = more
    if not (probes and probes[0][0].fails):
        if not nested:
            return None
        tries = 1
    argued = []
    for _, candidate in probes[:tries]:
        argued.append((yield from refute(trail, candidate)))
    return min(argued, key=lambda deduction: deduction.effort)


def refute(trail: Trail, candidate: Candidate) -> Work[Deduction]:
    """The what-if that removes a candidate, which no solution of the board may use."""
    inner = trail.fork()
    inner.learn(bare([Fact(*candidate, placed=True)]))
    chain, premises = yield from contradiction(inner, frozenset([trail.fact_count]))
    return bare([Fact(*candidate, placed=False)])._replace(chain=tuple(chain), premises=premises)


def contradiction(trail: Trail, known: frozenset[int] = frozenset()) -> Work[Argument]:
    """An argument that a board with no solution has none."""
    since = len(trail.log)
    while not (ends := (yield from trail.climb(lambda deduction: not deduction.facts))):
        nested = yield from what_if(trail, (), nested=True, tries=1)
        assert nested is not None
        trail.learn(nested)
    return (yield from trail.easiest(ends, since, known))
