"""A lesson for each technique of the ladder: see it worked, find it twice, and finish a puzzle that needs it."""

from pysky.learn.lesson import Lesson
from pysky.learn.puzzles import NEEDING
from pysky.learn.spotting import Find, Watch
from pysky.learn.tasks import Finish
from pysky.logic import Technique
from pysky.messages import Message, say

# Where a player's eye should go. The ladder has the argument itself.
WHERE_TO_LOOK = {
    "Clue 1": "Look round the border for a clue of 1.",
    "Clue N": "Look for a clue as large as the grid.",
    "Last height": "Look for a cell whose row and column together hold all heights but one.",
    "Last place": "Pick a height that is on the board often, and a line that still lacks it.",
    "Facing clues": "Look for a line whose two clues add up to one more than its length.",
    "Too tall, too near": "Take a large clue, and the tallest mark in the cell next to it.",
    "Parks in front": "Look for a clue of 1, and ask where its parks can be.",
    "Climb past parks": "Look for a clue as large as the tallest height.",
    "First of the sum": "Start at the smallest and the largest sums: few sets make them.",
    "Scan": "Take the tallest height still missing, and a line that lacks it, near large clues.",
    "Clue 2 pattern": "Take each clue of 2: look at its second cell, and at its far end.",
    "Second tallest": "Look at each clue of 2 whose tallest tower is placed, or nearly.",
    "Staircase": "Count the cells from each clue to its tallest tower.",
    "Nothing else shows": "For each clue, count the towers that it is sure to see already.",
    "Stuck behind": "Look for a line in which a tall tower is already out of sight.",
    "One way to the sum": "Take the tallest from a sum, and see how the rest can still be made.",
    "Crossing units": "Pick a height, and see where each box and each line still has room for it.",
    "Naked pair": "Look for two cells in a line with the same two marks.",
    "Hidden pair": "Look along a line for heights that are marked only twice.",
    "In every shadow": "Pick a height with few places left, one of them on a diagonal.",
    "All must show": "Count the heights that a large clue can still see.",
    "Broken staircase": "Look for a cell that must be lower than one in front of it.",
    "Ways to the sum": "Pick a sum with some of its line filled, and write down its sets.",
    "Count so far": "Picture each mark of a cell near a large clue, the tallest and shortest first.",
    "Naked triple": "Look for three cells in a line with two or three marks each.",
    "Hidden triple": "Look along a long line for heights that are marked at most three times.",
    "X-wing": "Pick one height, and look for rows or columns where it has just two places.",
    "Short line list": "Pick a line with few marks left and a clue that is not yet met.",
    "Fill in and count": "Pick a line in which a height has just two places.",
    "XY-wing": "Start from a cell with two marks that is in line with two more such cells.",
    "Both ends": "Pick a line with a clue at each end.",
    "Swordfish": "Pick one height, and look for lines where it has two or three places.",
    "Long line list": "Pick the line with the fewest marks and the tightest clues, and use paper.",
    "Chain": "Start from a cell with two marks, and follow each choice from pair to pair.",
    "Line trial": "Pick a line with a clue at each end, and try its marks one by one.",
    "What if": "Pick a cell with two marks, and follow each in your head until one fails.",
}
# What a name leaves to be guessed.
_NAMES = {
    "Clue N": "N stands for the size of the grid.",
    "Crossing units": "A unit is a row, a column, a box or a diagonal.",
    "Short line list": "An order is one way to fill a whole line.",
}


def slug_of(technique: str) -> str:
    return technique.lower().replace(",", "").replace(" ", "-")


def technique_lesson(technique: Technique) -> Lesson:
    name = technique.name
    puzzle, *start = NEEDING[name]
    return Lesson(
        slug_of(name),
        Message(name, {}),
        Watch(Message(f"{_NAMES.get(name, '')} {technique.summary}".strip(), {}), name),
        Find(Message(WHERE_TO_LOOK[name], {}), name),
        Find(Message(WHERE_TO_LOOK[name], {}), name),
        Finish(
            say("Finish this puzzle. Somewhere in it, you will want “{name}”.", name=name), puzzle, start=tuple(start)
        ),
    )
