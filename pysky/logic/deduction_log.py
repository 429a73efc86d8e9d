"""Climbing the ladder, and keeping only the steps that a conclusion needs.

A deduction log is a board and the record of how it came to be. Deductions are made freely, always by the easiest
tactic that has any. `easiest` then walks the log backwards from a conclusion, and asks each tactic again with earlier
facts left out. If a 6 is placed after ten removals, and is still placed when eight are put back, it needs only two.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from pysky.layout import Cells, Layout
from pysky.logic.board import Fact, Focus, PencilBoard, Reading, unit_foci, whole_board
from pysky.logic.ladder import WHAT_IF, screening_rung, tactics_for
from pysky.logic.levels import EASY, LEVELS
from pysky.logic.scene import Scene
from pysky.logic.tactic import Case, Conclusions, Effect, Scope, Tactic, Technique, merged
from pysky.masks import PARK, Mask, bit
from pysky.solver import line_filter
from pysky.work import Work, accepted

_EFFORT_BY_LEVEL = dict(zip(LEVELS, (1, 3, 6, 12, 24), strict=True))
_GOALS_COMPARED = 4
_CHANGED = -1  # It stands for a unit's rung until its bookmark has been looked up.


class Deduction(NamedTuple):
    """A step before it has words. A contradiction has no facts; a what-if has a `chain` and no tactic.

    Drawn out in full, one that removes candidates may end with the placements that they leave.
    """

    tactic: Tactic | None
    focus: Focus
    case: Case
    facts: tuple[Fact, ...]
    reading: Reading = (0, 0, ())  # on which it was proved
    chain: tuple["Deduction", ...] = ()
    premises: frozenset[int] = frozenset()  # of a what-if: the logged facts that its chain rests on

    @property
    def technique(self) -> Technique:
        return WHAT_IF if self.tactic is None else self.tactic.technique

    @property
    def effort(self) -> int:
        """How much work it is to follow, for choosing between arguments."""
        extra = self.tactic.effort(self.case) if self.tactic else effort(self.chain)
        return _EFFORT_BY_LEVEL[self.technique.level] + extra

    @property
    def targets(self) -> Conclusions:
        return merged([(at, bit(symbol)) for at, symbol in self.focus.targets(self.facts)])

    @property
    def stands(self) -> bool:
        """Whether its tactic proves it from its reading."""
        return self.tactic is not None and self.tactic.proves(*self.reading, self.case, self.targets)

    def on(self, board: PencilBoard) -> "Deduction":
        """The same deduction, from what this board shows."""
        return self._replace(reading=board.reading(self.focus))

    def without(self, removals: Iterable[Fact]) -> "Deduction":
        """The same deduction, from a reading in which these candidates are still there."""
        near, far, masks = self.reading
        wider = dict(zip(self.focus.cells, masks, strict=True))
        for cell, symbol, _ in removals:
            if cell in wider:
                wider[cell] |= bit(symbol)
        return self._replace(reading=(near, far, tuple(wider.values())))

    def parts(self) -> list["Deduction"]:
        """The deductions, a step each, that share out its facts."""
        if self.tactic is None or not self.facts:
            return [self]
        placed, parts = self.facts[0].placed, self.tactic.parts(*self.reading, self.case, self.targets)
        return [self._replace(case=case, facts=self.focus.facts(part, placed=placed)) for case, part in parts]

    def scene(self, board: PencilBoard, *, textbook: bool = False) -> Scene:
        """Its scene on a board that knows at least the facts that it needs."""
        scene = Scene(board, self.focus, self.facts, textbook=textbook)
        if self.on(board).stands:
            return scene
        # What else is known has spoilt the pattern, so the scene keeps the candidates on which it was proved.
        return scene.with_masks(self.reading[2])


def unargued(facts: Iterable[Fact]) -> Deduction:
    """A deduction of facts that no tactic proves, such as a supposition."""
    return Deduction(None, Focus(()), None, tuple(facts))


def effort(deductions: Iterable[Deduction]) -> int:
    return sum(deduction.effort for deduction in deductions)


class Derivation(NamedTuple):
    """The deductions that lead to a goal, with the goal last."""

    steps: list[Deduction]
    premises: frozenset[int]  # the facts from before its first step that it rests on


@cache
def _next_rung(layout: Layout, start: int, is_board: bool, solvable: bool) -> int:
    """The first rung from `start` on that is worth trying on a unit, or on the whole board; or one past the last."""
    tactics = tactics_for(layout)
    for rung, tactic in enumerate(tactics[start:], start):
        if (tactic.scope is Scope.BOARD) == is_board and not (solvable and tactic.effect is Effect.BREAKS):
            return rung
    return len(tactics)


@dataclass(slots=True)
class _Bookmark:
    """The easiest tactic not yet known to find nothing in a unit."""

    rung: int


@lru_cache(maxsize=4096)
def _bookmark(layout: Layout, solvable: bool, reading: Reading, symbols: Cells) -> _Bookmark:
    """Logs share their bookmarks, since most units look just as they did for the last plan, hint or supposition."""
    is_done = solvable and all(symbols)
    return _Bookmark(len(tactics_for(layout)) if is_done else _next_rung(layout, 0, False, solvable))


def _foci(scope: Scope, board: PencilBoard, unit: int) -> list[Focus]:
    if scope is Scope.BOARD:
        return [whole_board(board.layout)]
    ends = unit_foci(board.layout, unit)
    return [ends[0]] if scope is Scope.UNIT else [end for end in ends if end.near >= 0 and board.clues[end.near]]


def deductions(tactic: Tactic, board: PencilBoard, unit: int) -> Iterator[Deduction]:
    """What a tactic finds in a unit, or on the whole board, that is not known yet."""
    for focus in _foci(tactic.scope, board, unit):
        reading = board.reading(focus)
        for case in tactic.cases(*reading):
            if found := tactic.conclusions(*reading, case):
                new = [(at, symbols & reading[2][at]) for at, symbols in found if not board.cells[focus.cells[at]]]
                facts = focus.facts(new, placed=tactic.effect is Effect.PLACES) if new else ()
                if facts or tactic.effect is Effect.BREAKS:
                    yield Deduction(tactic, focus, case, facts, reading)


class DeductionLog:
    def __init__(self, board: PencilBoard, *, solvable: bool = False) -> None:
        """No contradiction is sought on a board known to be `solvable`. A fork does not know that."""
        self.board, self.solvable, self.start = board, solvable, board.copy()
        self.entries: list[tuple[Deduction, int]] = []  # each with the number of its first fact
        self.fact_count = 0
        # For each cell, the logged facts (by number) that cost it candidates, and which candidates.
        self.losses: list[tuple[tuple[int, Mask], ...]] = [()] * len(board.cells)
        # For each unit, and last for the whole board, the easiest tactic not yet known to find nothing there.
        self.rungs = [_CHANGED] * (len(board.layout.units) + 1)
        self.bookmarks = [_Bookmark(0)] * len(self.rungs)
        self.idle: Collection[int] = ()  # units in which no deduction is sought

    def fork(self) -> "DeductionLog":
        other = DeductionLog(self.board.copy())
        other.entries, other.losses, other.fact_count = self.entries[:], self.losses[:], self.fact_count
        other.rungs, other.bookmarks = self.rungs[:], self.bookmarks[:]
        return other

    def learn(self, deduction: Deduction) -> None:
        layout, rungs = self.board.layout, self.rungs
        self.entries.append((deduction, self.fact_count))
        for fact in deduction.facts:
            earlier = self._parks_beside(fact) if fact.symbol == PARK and fact.placed else {}
            for cell, lost in self.board.learn(fact):
                for unit in layout.units_of[cell]:
                    rungs[unit] = _CHANGED
                self.losses[cell] += ((self.fact_count, lost),)
                if cell in earlier:
                    self.losses[cell] += tuple((number, lost) for number in earlier[cell])
            self.fact_count += 1
        rungs[-1] = _CHANGED

    def _parks_beside(self, park: Fact) -> dict[int, list[int]]:
        """By peer of a new park, the logged parks in the unit that they share: it takes all to bar one more."""
        layout, earlier = self.board.layout, dict[int, list[int]]()
        for deduction, first_fact in self.entries if layout.parks > 1 else ():
            for number, (cell, symbol, placed) in enumerate(deduction.facts, first_fact):
                if placed and symbol == PARK and number < self.fact_count:
                    for unit in set(layout.units_of[cell]) & set(layout.units_of[park.cell]):
                        for peer in set(layout.units[unit].cells) - {park.cell}:
                            earlier.setdefault(peer, []).append(number)
        return earlier

    def climb(self, stop_at: Callable[[Deduction], bool], limit: int | None = None) -> Work[list[Deduction]]:
        """Learn until a tactic has deductions to stop at, and return those unlearnt; none if the tactics run out.

        A tactic is taken across all units before the next is tried, which keeps arguments shallow.
        """
        rungs, board = self.rungs, self.board
        ladder, screening = tactics_for(board.layout), screening_rung(board.layout)
        while (rung := min(rungs)) < (limit or len(ladder)):
            if rung == _CHANGED:
                self._find_bookmarks()
                continue
            tactic, stops = ladder[rung], []
            following = _next_rung(board.layout, rung + 1, tactic.scope is Scope.BOARD, self.solvable)
            costly = tactic.technique.level != EASY
            for unit, waiting_at in enumerate(rungs):
                if waiting_at != rung:
                    continue
                if unit in self.idle:
                    rungs[unit] = len(ladder)
                elif rung == screening and self._is_exhausted(unit):
                    rungs[unit] = self.bookmarks[unit].rung = len(ladder)
                elif (found := next(deductions(tactic, board, unit), None)) is None:
                    rungs[unit] = self.bookmarks[unit].rung = following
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

    def _is_exhausted(self, unit: int) -> bool:
        """Whether the exact filter removes nothing from a unit, so that no tactic can."""
        near, far, masks = self.board.reading(unit_foci(self.board.layout, unit)[0])
        return line_filter(self.board.layout)(near, far, masks) == masks

    def _find_bookmarks(self) -> None:
        board, layout = self.board, self.board.layout
        for unit, rung in enumerate(self.rungs):
            if rung != _CHANGED:
                continue
            if unit < len(layout.units):
                reading, symbols = board.reading(unit_foci(layout, unit)[0]), layout.readers[unit](board.cells)
                self.bookmarks[unit] = _bookmark(layout, self.solvable, reading, symbols)
            else:
                self.bookmarks[unit] = _Bookmark(_next_rung(layout, 0, True, self.solvable))
            self.rungs[unit] = self.bookmarks[unit].rung

    def easiest(self, goals: list[Deduction], since: int = 0, known: frozenset[int] = frozenset()) -> Work[Derivation]:
        """The easiest derivation of any of a few goals, drawn from the log from entry `since` on.

        The facts in `known` cost nothing to use.
        """
        derivations = []
        for goal in goals[:_GOALS_COMPARED]:
            derivations.append((yield from self._derivation(goal, since, known)))
        return min(derivations, key=lambda derivation: effort(derivation.steps))

    def _derivation(self, goal: Deduction, since: int, known: frozenset[int]) -> Work[Derivation]:
        needed, steps = set(known), list[Deduction]()
        for deduction, first_fact in [(goal, self.fact_count), *reversed(self.entries[since:])]:
            facts = tuple([fact for number, fact in enumerate(deduction.facts, first_fact) if number in needed])
            if facts or deduction is goal:
                for part in reversed(deduction._replace(facts=facts or goal.facts).parts()):
                    steps.append((yield from self._with_premises(part, first_fact, needed)))
        # The walk has ended on the first fact of entry `since`.
        return Derivation(steps[::-1], frozenset(number for number in needed - known if number < first_fact))

    def _with_premises(self, deduction: Deduction, first_fact: int, needed: set[int]) -> Work[Deduction]:
        """Add to `needed` the earlier facts, none of them spare, that let a deduction stand, and read just those."""
        if (tactic := deduction.tactic) is None:
            needed |= deduction.premises
            return deduction
        costs: dict[int, Conclusions] = {}
        for at, cell in enumerate(deduction.focus.cells):
            for number, lost in self.losses[cell]:
                if number < first_fact and number not in needed:
                    costs.setdefault(number, []).append((at, lost))
        (near, far, masks), targets = deduction.reading, deduction.targets

        def without(numbers: list[int]) -> Reading:
            wider = list(masks)
            for number in numbers:
                for at, lost in costs[number]:
                    wider[at] |= lost
            return near, far, tuple(wider)

        def stands_without(numbers: list[int]) -> Work[bool]:
            yield None
            return tactic.proves(*without(numbers), deduction.case, targets)

        spare = yield from accepted(sorted(costs, reverse=True), stands_without)  # The latest facts go first.
        needed |= costs.keys() - spare
        return deduction._replace(reading=without(spare))
