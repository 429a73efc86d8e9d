"""Which deductions are told as one step: a scan, or a removal with the placement that it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.logic.board import Fact
from pysky.logic.deduction_log import Deduction
from pysky.logic.ladder import SCAN
from pysky.logic.tactic import Effect, Technique
from pysky.logic.techniques.clues import NeverSecond, TooTallTooNear
from pysky.logic.techniques.latin import LastHeight, LastPlace

_LONGEST_SCAN = 5  # clues
# The most cells that a step names as barred, on its way to a last place.
_MOST_BARRED = 3


class StepGroup(NamedTuple):
    """One step's deductions. `goal` is the single that they lead straight to, which the step `places` or leaves."""

    deductions: tuple[Deduction, ...]
    goal: Deduction | None = None
    places: bool = False

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for deduction in self.deductions for fact in deduction.facts)

    @property
    def seeks_place(self) -> bool:
        return self.goal is not None and isinstance(self.goal.tactic, LastPlace)

    @property
    def only_serves_goal(self) -> bool:
        """Whether its few removals do nothing but leave that last height or last place."""
        if self.goal is None:
            return False
        (cell, symbol, _), *other_parks = self.goal.facts
        if not self.seeks_place:
            return all(fact.cell == cell for fact in self.facts)
        return not other_parks and len(self.facts) <= _MOST_BARRED and all(fact.symbol == symbol for fact in self.facts)

    @property
    def is_scan(self) -> bool:
        return self.seeks_place and _at_a_glance(self.deductions[0]) and (self.places or len(self.deductions) > 1)

    @property
    def technique(self) -> Technique:
        """Several clues make a scan, unless one of them needs a harder technique."""
        others = [one.technique for one in self.deductions if not isinstance(one.tactic, TooTallTooNear)]
        return others[0] if others else SCAN if len(self.deductions) > 1 else self.deductions[0].technique


def _at_a_glance(deduction: Deduction) -> bool:
    """Whether it rests on a clue alone."""
    return isinstance(deduction.tactic, TooTallTooNear | NeverSecond)


def _leads_to(removal: Deduction, single: Deduction) -> bool:
    """Whether it closes another way that a last height or a last place had. A scan's clues must do nothing else."""
    if removal.tactic is None or removal.tactic.effect is not Effect.REMOVES:
        return False
    cell, symbol, _ = single.facts[0]
    if isinstance(single.tactic, LastHeight):
        closes = [fact.cell == cell for fact in removal.facts]
    else:
        closes = [fact.symbol == symbol and fact.cell in single.focus.cells for fact in removal.facts]
    return all(closes) if _at_a_glance(removal) else any(closes)


def grouped_steps(deductions: Sequence[Deduction]) -> list[StepGroup]:
    steps: list[StepGroup] = []
    for deduction in deductions:
        if isinstance(deduction.tactic, LastHeight | LastPlace):
            steps = _with_single(steps, deduction)
        else:
            steps.append(StepGroup((deduction,)))
    return steps


def _with_single(steps: list[StepGroup], single: Deduction) -> list[StepGroup]:
    leading = [index for index, step in enumerate(steps) if not step.goal and _leads_to(step.deductions[0], single)]
    steps = [step._replace(goal=single) if index in leading else step for index, step in enumerate(steps)]
    glances = [index for index in leading if _at_a_glance(steps[index].deductions[0])][-_LONGEST_SCAN:]
    if glances and isinstance(single.tactic, LastPlace):
        scan = StepGroup(tuple(steps[index].deductions[0] for index in glances), single)
        before, between = steps[: glances[0]], [steps[i] for i in range(glances[0], len(steps)) if i not in glances]
        if (unaided := _told_before(between, scan)) is not None:
            return [*before, *unaided, scan._replace(places=True)]
        steps = [*before, scan, *between]
    # A last place that comes after other conclusions is a new thought, so it gets a step of its own.
    if steps and steps[-1].goal is single and (steps[-1].only_serves_goal or not steps[-1].seeks_place):
        return [*steps[:-1], steps[-1]._replace(places=True)]
    return [*steps, StepGroup((single,))]


def _told_before(steps: list[StepGroup], scan: StepGroup) -> list[StepGroup] | None:
    """The same steps, to be told before a scan; None if one of them rests on it."""
    facts, unaided = scan.facts, []
    for step in steps:
        deductions = tuple(deduction.without(facts) for deduction in step.deductions)
        if not all(deduction.stands for deduction in deductions):
            return None
        if step.places and step.goal and not step.goal.without(facts).stands:
            return None
        unaided.append(step._replace(deductions=deductions))
    return unaided
