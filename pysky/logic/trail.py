"""Climbing the ladder, and keeping only the steps that a conclusion needs.

A trail is a board and the log of how it came to be. Deductions are made freely, always by the easiest rule that has
any. `easiest` then walks the log backwards from a conclusion, asking each rule again with earlier facts left out.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from pysky.logic.board import Board, Fact, Masks, View, board_view, line_views
from pysky.logic.ladder import RULES, TECHNIQUE_OF, WHAT_IF, Technique
from pysky.logic.rule import Case, Cut, Effect, Rule, Scope
from pysky.logic.step import LEVELS
from pysky.masks import Mask, bit, heights_in
from pysky.work import Work

_EFFORT = dict(zip(LEVELS, (1, 3, 6, 12, 24), strict=True))
_GOALS_COMPARED = 4


class Deduction(NamedTuple):
    """A step before it has words. A contradiction has no facts; a what-if has a `chain` and no rule."""

    rule: Rule | None
    view: View
    case: Case
    facts: tuple[Fact, ...]
    chain: tuple["Deduction", ...] = ()
    premises: frozenset[int] = frozenset()  # of a what-if: the logged facts that its chain rests on

    @property
    def technique(self) -> Technique:
        return WHAT_IF if self.rule is None else TECHNIQUE_OF[self.rule]

    @property
    def parts(self) -> list[tuple[Fact, ...]]:
        """Its facts, as the steps that tell it share them out."""
        return self.rule.parts(self.facts) if self.rule else [self.facts]

    @property
    def effort(self) -> int:
        """A measure of the reading, for choosing between arguments."""
        base = _EFFORT[self.technique.level]
        if self.rule is None:
            return base + effort(self.chain)
        return (base + self.rule.effort(self.case)) * len(self.parts)


def bare(facts: Iterable[Fact]) -> Deduction:
    """Facts that no rule vouches for, such as a supposition."""
    return Deduction(None, View(()), (), tuple(facts))


def effort(deductions: Iterable[Deduction]) -> int:
    return sum(deduction.effort for deduction in deductions)


class Argument(NamedTuple):
    steps: list[Deduction]
    premises: frozenset[int]  # the facts from before its first step that it rests on


class _Entry(NamedTuple):
    deduction: Deduction
    first_fact: int
    masks: Masks  # its view's, as it found them


def _next_rungs(whole_board: bool) -> list[int]:
    """For each rung, the first from it on whose rule has this kind of view."""
    rungs = [rung for rung, rule in enumerate(RULES) if (rule.scope is Scope.BOARD) == whole_board]
    return [min([later for later in rungs if later >= rung], default=len(RULES)) for rung in range(len(RULES) + 1)]


_NEXT_FOR_LINE, _NEXT_FOR_BOARD = _next_rungs(whole_board=False), _next_rungs(whole_board=True)


def _cuts(rule: Rule, near: int, far: int, masks: Masks) -> Iterator[tuple[Case, Cut]]:
    return ((case, cut) for case in rule.cases(near, far, masks) if (cut := rule.cut(near, far, masks, case)))


@lru_cache(maxsize=8192)
def _line_cuts(rule: Rule, near: int, far: int, masks: Masks) -> tuple[tuple[Case, Cut], ...]:
    return tuple(_cuts(rule, near, far, masks))


def views_for(rule: Rule, board: Board, line: int) -> list[View]:
    if rule.scope is Scope.BOARD:
        return [board_view(board.n)]
    views = line_views(board.n, line)
    return [view for view in views if board.clues[view.near]] if rule.scope is Scope.CLUE else [views[0]]


def deductions(rule: Rule, board: Board, line: int) -> Iterator[Deduction]:
    """What a rule finds in a line, or on the whole board, that is not known yet."""
    cells, masks, places = board.cells, board.masks, rule.effect is Effect.PLACES
    for view in views_for(rule, board, line):
        for case, cut in (_cuts if rule.scope is Scope.BOARD else _line_cuts)(rule, *board.sight(view)):
            facts = [
                Fact(cell, height, places)
                for at, heights in cut
                if not cells[cell := view.cells[at]]
                for height in heights_in(heights & masks[cell])
            ]
            if facts or rule.effect is Effect.BREAKS:
                yield Deduction(rule, view, case, tuple(facts))


class Trail:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.log: list[_Entry] = []
        self.fact_count = 0
        # For each cell, the logged facts (by number) that cost it candidates, and which candidates.
        self.losses: list[tuple[tuple[int, Mask], ...]] = [()] * len(board.cells)
        # For each line, and last for the whole board, the easiest rule not yet known to find nothing there.
        self.rungs = [0] * (2 * board.n) + [_NEXT_FOR_BOARD[0]]

    def fork(self) -> "Trail":
        other = Trail(self.board.copy())
        other.log, other.losses, other.rungs = self.log[:], self.losses[:], self.rungs[:]
        other.fact_count = self.fact_count
        return other

    def learn(self, deduction: Deduction) -> None:
        n, rungs = self.board.n, self.rungs
        self.log.append(_Entry(deduction, self.fact_count, self.board.sight(deduction.view)[2]))
        for fact in deduction.facts:
            for cell, lost in self.board.learn(fact):
                rungs[cell // n] = rungs[n + cell % n] = 0
                self.losses[cell] += ((self.fact_count, lost),)
            self.fact_count += 1
        rungs[-1] = _NEXT_FOR_BOARD[0]

    def climb(self, stop_at: Callable[[Deduction], bool], limit: int = len(RULES)) -> Work[list[Deduction]]:
        """Learn until a rule has deductions to stop at, and return those unlearnt; none if the rules run out.

        A rule is taken across all lines before the next is tried, which keeps arguments shallow.
        """
        rungs, board = self.rungs, self.board
        while (rung := min(rungs)) < limit:
            rule, stops = RULES[rung], []
            following = (_NEXT_FOR_BOARD if rule.scope is Scope.BOARD else _NEXT_FOR_LINE)[rung + 1]
            costly = TECHNIQUE_OF[rule].level != LEVELS[0]
            for line, waiting_at in enumerate(rungs):
                if waiting_at != rung:
                    continue
                found = next(deductions(rule, board, line), None)
                if found is None:
                    rungs[line] = following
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
        needed |= yield from self._premises(_Entry(goal, self.fact_count, self.board.sight(goal.view)[2]), needed)
        for entry in reversed(self.log[since:]):
            numbered = enumerate(entry.deduction.facts, entry.first_fact)
            if facts := tuple([fact for number, fact in numbered if number in needed]):
                argument.append(entry.deduction._replace(facts=facts))
                needed |= yield from self._premises(entry._replace(deduction=argument[-1]), needed)
        first = self.log[since].first_fact if since < len(self.log) else self.fact_count
        return Argument(argument[::-1], frozenset(number for number in needed - known if number < first))

    def _premises(self, entry: _Entry, known: set[int]) -> Work[set[int]]:
        """Earlier facts, none of them spare, that together with the known ones let a deduction stand."""
        deduction = entry.deduction
        if deduction.rule is None:
            return set(deduction.premises)
        costs: dict[int, Cut] = {}
        for at, cell in enumerate(deduction.view.cells):
            for number, lost in self.losses[cell]:
                if number < entry.first_fact and number not in known:
                    costs.setdefault(number, []).append((at, lost))
        near, far, _ = self.board.sight(deduction.view)
        masks, kept = entry.masks, set()
        # Try to do without whole runs of facts, the latest first, and halve a run that is missed.
        runs = [sorted(costs)] if costs else []
        while runs:
            run = runs.pop()
            wider = list(masks)
            for number in run:
                for at, lost in costs[number]:
                    wider[at] |= lost
            if _proves(deduction.rule.cut(near, far, tuple(wider), deduction.case), deduction):
                masks = tuple(wider)
            elif len(run) == 1:
                kept.add(run[0])
            else:
                runs += [run[: len(run) // 2], run[len(run) // 2 :]]
            yield None
        return kept


def _proves(cut: Cut, deduction: Deduction) -> bool:
    cells = deduction.view.cells
    return bool(cut) and all(
        any(cells[at] == cell and heights & bit(height) for at, heights in cut) for cell, height, _ in deduction.facts
    )
