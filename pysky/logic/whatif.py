"""What-ifs: suppose a height, and follow it to a contradiction.

Following every candidate with the ladder would be slow. So each is first probed with the exact line filter, which
shows whether it fails and roughly how soon, and only the most promising are argued out.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.logic.board import Board, Fact
from pysky.logic.techniques.latin import homes
from pysky.logic.trail import Argument, Deduction, Trail, bare
from pysky.masks import bit, heights_in
from pysky.puzzle import cell_lines, line_cells, line_clues
from pysky.solver import filter_line
from pysky.work import Work

_ARGUED_OUT = 4  # how many of the probes that fail soonest

Candidate = tuple[int, int]  # a cell and a height


class Probe(NamedTuple):
    """How a supposition fares: `cost` counts the lines behind its failure, or else the candidates that it leaves."""

    fails: bool
    cost: int
    rounds: int


def probe(board: Board, candidate: Candidate, most_rounds: int) -> Work[Probe]:
    n, masks, (cell, height) = board.n, board.masks[:], candidate
    masks[cell] = bit(height)
    causes = [0] * (2 * n)  # for each line, the filterings that have touched it, a bit each
    waiting, filtering, rounds = list(cell_lines(n, cell)), 1, 0
    while waiting and rounds < most_rounds:
        rounds += 1
        current, waiting = waiting, []
        for turn, line in enumerate(current):
            cells, (near, far) = line_cells(n, line), line_clues(n, line)
            before = tuple([masks[cell] for cell in cells])
            after = filter_line(board.clues[near], board.clues[far], before)
            if after is None:
                return Probe(True, causes[line].bit_count(), rounds)
            if after != before:
                filtering <<= 1
                for at, cell in enumerate(cells):
                    if after[at] != before[at]:
                        masks[cell] = after[at]
                        crossing = at + n if line < n else at
                        causes[crossing] |= causes[line] | filtering
                        if crossing not in waiting and crossing not in current[turn:]:
                            waiting.append(crossing)
            yield None
    return Probe(False, sum(mask.bit_count() for mask in masks), rounds)


def candidates(board: Board, solutions: Sequence[Cells]) -> tuple[list[Candidate], list[Candidate]]:
    """Those that none of these solutions uses: the ones whose removal places a height, and the rest."""
    n, masks = board.n, board.masks
    lines = [[masks[cell] for cell in line_cells(n, line)] for line in range(2 * n)]
    narrow: list[Candidate] = []
    wide: list[Candidate] = []
    for cell, mask in enumerate(masks):
        for height in () if board.cells[cell] else heights_in(mask):
            if all(solution[cell] != height for solution in solutions):
                choices = [mask.bit_count(), *(len(homes(lines[line], bit(height))) for line in cell_lines(n, cell))]
                (narrow if 2 in choices else wide).append((cell, height))
    return narrow, wide


def _probe_all(board: Board, some: list[Candidate]) -> Work[list[tuple[Probe, Candidate]]]:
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
