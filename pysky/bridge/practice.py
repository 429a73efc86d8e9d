"""The player's skills, and the practice that fits them."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pysky.learn import studying
from pysky.learn.skills import Position, Trial, merged, next_run, skills_from, weakest_first
from pysky.learn.techniques import FINDING
from pysky.play.saves import Milliseconds, Save
from pysky.work import Work


class Outlook(TypedDict):
    """The map of a player's techniques, and the next thing worth doing. A technique's id is its lesson's slug."""

    missed: Sequence[str]  # the weakest first
    mended: Sequence[str]  # found unaided since they were missed
    found: Sequence[str]
    lesson: str | None  # that of a missed technique, where it has not been taken
    practise: str | None  # a technique that is missed, or that was and is now due again


class Drill(TypedDict):
    """One position of a run. It is a task of its technique's lesson, and so a request to `learn.open`."""

    lesson: str
    task: int
    position: NotRequired[Position]


def merge(trials: list[Trial]) -> list[Trial]:
    return merged(trials)


def study(save: Save) -> Work[list[Trial]]:
    return [{**meeting, "time": max(save["updated"], 0)} for meeting in (yield from studying.study(save))]


def outlook(trials: list[Trial], done: list[str], time: Milliseconds) -> Outlook:
    skills = skills_from(merged(trials))
    missed = [skill.technique for skill in weakest_first(skills)]
    mended = [skill for skill in skills if skill.streak and skill.misses]
    return {
        "missed": missed,
        "mended": [skill.technique for skill in mended],
        "found": [skill.technique for skill in skills if skill.streak and not skill.misses],
        "lesson": missed[0] if missed and missed[0] not in done else None,
        "practise": next(iter(missed + [skill.technique for skill in mended if skill.is_due(time)]), None),
    }


def plan(trials: list[Trial], done: list[str], time: Milliseconds) -> list[Drill]:
    """A technique that was last missed in a game is first met on that game's board."""
    run, drills = next_run(skills_from(merged(trials)), done, time), list[Drill]()
    for index, skill in enumerate(run):
        drills.append({"lesson": skill.technique, "task": FINDING})
        if skill.trials and "position" in skill.trials[-1] and skill not in run[:index]:
            drills[-1]["position"] = skill.trials[-1]["position"]
    return drills
