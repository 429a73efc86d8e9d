"""Lessons on the Proof tab."""

from pysky.learn.lesson import Lesson
from pysky.learn.searching import Prove

SEARCHING = Lesson(
    "proof",
    "Search like a solver",
    Prove(
        "Some puzzles have no solution. To prove that, you try everything. The small numbers are what is left to try. "
        "Try a 2 in the outlined cell, then tap the clue to check it.",
        "3://////3/////",
        at="r1c1",
        insert=2,
        controls=("heights",),
        praise="A dead end: with that tower, the clue can never see three.",
    ),
    Prove(
        "A dead end proves that your last try was wrong. Press Undo, and watch the cell’s numbers.",
        "3://////3/////",
        at="r1c1",
        start=("insert 0 2", "check 6 failed"),
        until_struck=True,
        controls=("undo",),
        praise="The 2 is struck out: it cannot go there. "
        "Strike out enough, and either the answer is left or nothing is.",
    ),
    Prove(
        "The 3 is struck out of two cells of row 1. Try a 3 in the outlined cell. Where can row 1 have its 3 then?",
        "3://////3/////",
        at="r3c3",
        start=("insert 0 3", "check 6 failed", "undo strike", "insert 1 3", "check 6 failed", "undo strike"),
        insert=3,
        controls=("heights",),
        praise="Nowhere. A height with no place in a line is a dead end too, and so is a cell with no number left.",
    ),
    Prove(
        "The 3 at the bottom is a try that passes its check. So make a try inside it: a 1 in the outlined cell. "
        "Press Check all after each move, and Undo at each dead end, until that 3 is struck out.",
        "3:2//////3/////",
        at="r1c1",
        start=("insert 6 3", "check 0 passed"),
        until_struck=True,
        praise="With the 3 there, the corner failed with a 1 and without it. So the 3 itself was wrong.",
    ),
    Prove(
        "Now finish one. Try a number, check the clues that it puts in doubt, and undo from each dead end. "
        "A full grid with every clue checked wins.",
        "3:2//////3/////",
        praise="Every cell is filled, and every clue is checked. That proves that there is a solution.",
    ),
)

IMPOSSIBLE = Lesson(
    "impossible",
    "Prove it impossible",
    Prove(
        "Each of these clues could be met alone. Try each number in the outlined corner, check both clues, and undo. "
        "A dead end with nothing left to undo is the proof.",
        "3:1//////3/////",
        at="r1c1",
        praise="Every way fails, so there is no solution. That is a win too.",
    ),
)

WHICH = Lesson(
    "solvable-or-not",
    "Solvable, or not?",
    Prove(
        "This time nobody tells you. Fill the grid, or prove that it cannot be filled. "
        "Row 1 has the most clues round it: try its 3 in each cell, from the left.",
        "4:2/3/////1//3/1///2///,m2b",
        praise="Every way fails, so this one has no solution. The Proof tab has more to try.",
    ),
)
