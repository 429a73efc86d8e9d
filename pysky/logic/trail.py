"""Climbing the ladder, and keeping only the steps that a conclusion needs.

A trail is a board and the log of how it came to be. Deductions are made freely, always by the easiest tactic that has
any. `easiest` then walks the log backwards from a conclusion, asking each tactic again with earlier facts left out.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Fact, Focus, Masks, PencilBoard, unit_foci
from pysky.logic.ladder import WHAT_IF, tactics_for
from pysky.logic.step import LEVELS
from pysky.logic.tactic import Case, Cut, Effect, Scope, Tactic, Technique
from pysky.masks import Mask, bit, heights_in
from pysky.work import Work

_EFFORT = dict(zip(LEVELS, (1, 3, 6, 12, 24), strict=True))
_GOALS_COMPARED = 4


class Deduction(NamedTuple):
    """A step before it has words. A contradiction has no facts; a what-if has a `chain` and no tactic."""

    tactic: Tactic | None
    focus: Focus
    case: Case
    facts: tuple[Fact, ...]
    chain: tuple["Deduction", ...] = ()
    premises: frozenset[int] = frozenset()  # of a what-if: the logged facts that its chain rests on

    @property
    def technique(self) -> Technique:
        return WHAT_IF if self.tactic is None else self.tactic.technique

    @property
    def parts(self) -> list[tuple[Fact, ...]]:
        """Its facts, as the steps that tell it share them out."""
        return self.tactic.parts(self.facts) if self.tactic else [self.facts]

    @property
    def effort(self) -> int:
        """A measure of the reading, for choosing between arguments."""
        base = _EFFORT[self.technique.level]
        if self.tactic is None:
            return base + effort(self.chain)
        return (base + self.tactic.effort(self.case)) * len(self.parts)


def bare(facts: Iterable[Fact]) -> Deduction:
    """Facts that no tactic vouches for, such as a supposition."""
    return Deduction(None, Focus(()), (), tuple(facts))


def effort(deductions: Iterable[Deduction]) -> int:
    return sum(deduction.effort for deduction in deductions)


class Argument(NamedTuple):
    steps: list[Deduction]
    premises: frozenset[int]  # the facts from before its first step that it rests on


class _Logged(NamedTuple):
    deduction: Deduction
    first_fact: int
    masks: Masks  # its focus's, as it found them


@cache
def _next_rung(layout: Layout, start: int, whole_board: bool) -> int:
    """The first rung from `start` on whose tactic has this kind of focus, or else the one past the last."""
    return [*(one.scope is Scope.BOARD for one in tactics_for(layout)), whole_board].index(whole_board, start)


def _cuts(tactic: Tactic, near: int, far: int, masks: Masks) -> Iterator[tuple[Case, Cut]]:
    return ((case, cut) for case in tactic.cases(near, far, masks) if (cut := tactic.cut(near, far, masks, case)))


@lru_cache(maxsize=8192)
def _line_cuts(tactic: Tactic, near: int, far: int, masks: Masks) -> tuple[tuple[Case, Cut], ...]:
    return tuple(_cuts(tactic, near, far, masks))


def foci_for(tactic: Tactic, board: PencilBoard, unit: int) -> list[Focus]:
    if tactic.scope is Scope.BOARD:
        return [Focus(tuple(range(board.layout.area)))]
    foci = unit_foci(board.layout, unit)
    return [focus for focus in foci if board.clues[focus.near]] if tactic.scope is Scope.CLUE else [foci[0]]


def deductions(tactic: Tactic, board: PencilBoard, unit: int) -> Iterator[Deduction]:
    """What a tactic finds in a unit, or on the whole board, that is not known yet."""
    cells, masks, places = board.cells, board.masks, tactic.effect is Effect.PLACES
    for focus in foci_for(tactic, board, unit):
        for case, cut in (_cuts if tactic.scope is Scope.BOARD else _line_cuts)(tactic, *board.reading(focus)):
            facts = [
                Fact(cell, height, places)
                for at, heights in cut
                if not cells[cell := focus.cells[at]]
                for height in heights_in(heights & masks[cell])
            ]
            if facts or tactic.effect is Effect.BREAKS:
                yield Deduction(tactic, focus, case, tuple(facts))


class Trail:
    def __init__(self, board: PencilBoard) -> None:
        self.board = board
        self.log: list[_Logged] = []
        self.fact_count = 0
        # For each cell, the logged facts (by number) that cost it candidates, and which candidates.
        self.losses: list[tuple[tuple[int, Mask], ...]] = [()] * len(board.cells)
        # For each unit, and last for the whole board, the easiest tactic not yet known to find nothing there.
        self.rungs = [0] * len(board.layout.units) + [_next_rung(board.layout, 0, True)]

    def fork(self) -> "Trail":
        other = Trail(self.board.copy())
        other.log, other.losses, other.rungs = self.log[:], self.losses[:], self.rungs[:]
        other.fact_count = self.fact_count
        return other

    def learn(self, deduction: Deduction) -> None:
        layout, rungs = self.board.layout, self.rungs
        self.log.append(_Logged(deduction, self.fact_count, self.board.reading(deduction.focus)[2]))
        for fact in deduction.facts:
            for cell, lost in self.board.learn(fact):
                for unit in layout.units_of[cell]:
                    rungs[unit] = 0
                self.losses[cell] += ((self.fact_count, lost),)
            self.fact_count += 1
        rungs[-1] = _next_rung(layout, 0, True)

    def climb(self, stop_at: Callable[[Deduction], bool], limit: int | None = None) -> Work[list[Deduction]]:
        """Learn until a tactic has deductions to stop at, and return those unlearnt; none if the tactics run out.

        A tactic is taken across all units before the next is tried, which keeps arguments shallow.
        """
        rungs, board, tactics = self.rungs, self.board, tactics_for(self.board.layout)[:limit]
        while (rung := min(rungs)) < len(tactics):
            tactic, stops = tactics[rung], []
            following = _next_rung(board.layout, rung + 1, tactic.scope is Scope.BOARD)
            costly = tactic.technique.level != LEVELS[0]
            for unit, waiting_at in enumerate(rungs):
                if waiting_at != rung:
                    continue
                found = next(deductions(tactic, board, unit), None)
                if found is None:
                    rungs[unit] = following
                elif stop_at(found):
                    stops.append(found)
                elif not stops:
                    self.learn(found)
                if costly:
                    yield None
            if stops:
                return stops
            yield None
        return []

    def easiest(self, goals: list[Deduction], since: int = 0, known: frozenset[int] = frozenset()) -> Work[Argument]:
        """The easiest argument for any of a few goals, drawn from the log from entry `since` on.

        The facts in `known` cost nothing to use.
        """
        arguments = []
        for goal in goals[:_GOALS_COMPARED]:
            arguments.append((yield from self._argument(goal, since, known)))
        return min(arguments, key=lambda argument: effort(argument.steps))

    def _argument(self, goal: Deduction, since: int, known: frozenset[int]) -> Work[Argument]:
        needed = set(known)
        argument = [goal]
        needed |= yield from self._premises(_Logged(goal, self.fact_count, self.board.reading(goal.focus)[2]), needed)
        for entry in reversed(self.log[since:]):
            numbered = enumerate(entry.deduction.facts, entry.first_fact)
            if facts := tuple([fact for number, fact in numbered if number in needed]):
                argument.append(entry.deduction._replace(facts=facts))
                needed |= yield from self._premises(entry._replace(deduction=argument[-1]), needed)
        first = self.log[since].first_fact if since < len(self.log) else self.fact_count
        return Argument(argument[::-1], frozenset(number for number in needed - known if number < first))

    def _premises(self, entry: _Logged, known: set[int]) -> Work[set[int]]:
        """Earlier facts, none of them spare, that together with the known ones let a deduction stand."""
        deduction = entry.deduction
        if deduction.tactic is None:
            return set(deduction.premises)
        costs: dict[int, Cut] = {}
        for at, cell in enumerate(deduction.focus.cells):
            for number, lost in self.losses[cell]:
                if number < entry.first_fact and number not in known:
                    costs.setdefault(number, []).append((at, lost))
        near, far, _ = self.board.reading(deduction.focus)
        masks, kept = entry.masks, set()
        # Try to do without whole runs of facts, the latest first, and halve a run that is missed.
        runs = [sorted(costs)] if costs else []
        while runs:
            run = runs.pop()
            wider = list(masks)
            for number in run:
                for at, lost in costs[number]:
                    wider[at] |= lost
            if _proves(deduction.tactic.cut(near, far, tuple(wider), deduction.case), deduction):
                masks = tuple(wider)
            elif len(run) == 1:
                kept.add(run[0])
            else:
                runs += [run[: len(run) // 2], run[len(run) // 2 :]]
            yield None
        return kept


def _proves(cut: Cut, deduction: Deduction) -> bool:
    cells = deduction.focus.cells
    return bool(cut) and all(
        any(cells[at] == cell and heights & bit(height) for at, heights in cut) for cell, height, _ in deduction.facts
    )
