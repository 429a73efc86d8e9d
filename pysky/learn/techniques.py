"""A lesson for each technique of the ladder: see it worked, find it twice, and finish a puzzle that needs it."""

from pysky.learn.ideas import IDEAS
from pysky.learn.lesson import Lesson
from pysky.learn.puzzles import NEEDING
from pysky.learn.spotting import Example, Find
from pysky.learn.tasks import Finish
from pysky.logic.tactic import Technique
from pysky.logic.wording.titles import technique_title
from pysky.messages import say

# Which task of a technique's lesson first asks the learner to find it.
FINDING = 1


def technique_lesson(technique: Technique) -> Lesson:
    title, idea = technique_title(technique.id), IDEAS[technique.id]
    puzzle, *start = NEEDING[technique.id]
    finish = say("Finish this puzzle. Somewhere in it, you will need what you have just learnt.")
    return Lesson(
        technique.id,
        title,
        Example(idea.summary, technique.id),
        Find(idea.where_to_look, technique.id),
        Find(idea.where_to_look, technique.id),
        Finish(finish, puzzle, start=tuple(start)),
    )
