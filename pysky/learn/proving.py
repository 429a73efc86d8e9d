"""Lessons on the Proof tab."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Prove

SEARCHING = Lesson(
    "proof",
    "Search like a solver",
    Prove(
        "Some puzzles have no solution, and being stuck does not show it. Proof lets you prove it, by trying "
        "everything. Try a 2 in the outlined cell, then tap the clue of its row to check it.",
        "3://////3/////",
        at="r1c1",
        insert=2,
        praise="A dead end: with that tower, the clue can never see three.",
    ),
    Prove(
        "A dead end proves that your last try was wrong. Press Undo, and watch the cell’s numbers.",
        "3://////3/////",
        at="r1c1",
        start=("insert 0 2", "check 6 failed"),
        until_struck=True,
        praise="The 2 is struck out, for good reason. Strike enough, and either the answer is left or nothing is.",
    ),
    Prove(
        "Now finish one. Try a number, check the clues that turn amber, and undo from each dead end. "
        "A full grid with every clue checked wins.",
        "3:2//////3/////",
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
        "Cells with few numbers make the shortest search.",
        "4:2/3/////1//3/1///2///,m2b",
    ),
)
