"""What a setter would turn down. A puzzle is judged by its walkthrough, as a player would be shown it."""

from pysky.generator.master import MOST_WHAT_IFS
from pysky.logic.gathering import gathered
from pysky.logic.grading import grade_of
from pysky.logic.plan import Plan, route
from pysky.logic.techniques.lists import LineTrial
from pysky.puzzle import Puzzle
from pysky.work import Work

LONGEST_WHAT_IF = 8  # steps after the supposition
LONGEST_EASY_PLAN = 4  # steps up to a placement, with it


def fair_plans(puzzle: Puzzle, level: str) -> Work[list[Plan] | None]:
    """The walkthrough's plans, if it takes exactly this level and every step is fit for a person."""
    found = yield from route(puzzle, _gentle if level == "easy" and puzzle.size <= 6 else _followable)
    graded = grade_of(found)
    is_fair = graded.level == level and (level != "master" or graded.sticking_points <= MOST_WHAT_IFS)
    return found.plans if is_fair else None


def _followable(plan: Plan) -> bool:
    chain = plan[-1].chain
    return (
        len(gathered(chain)) <= LONGEST_WHAT_IF
        and not any(isinstance(step.tactic, LineTrial) for step in (*plan, *chain))
        and not any(step.chain for step in chain)
    )


def _gentle(plan: Plan) -> bool:
    return len(plan) <= LONGEST_EASY_PLAN
