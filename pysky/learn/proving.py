"""Lessons on Proof."""

from pysky.learn.lesson import Lesson
from pysky.learn.searching import Prove
from pysky.messages import Cell, Clue, Height, say

SEARCHING = Lesson(
    "proof",
    say("Search like a solver"),
    Prove(
        say("Try a {two} in {cell}, then tap the {clue} to check it.", two=Height(2), cell=Cell(0, 0), clue=Clue(6, 3)),
        "3://////3/////",
        at="r1c1",
        insert=2,
        controls=("heights",),
        intro=[
            say("Some puzzles have no solution. To prove that, you try everything."),
            say("The small numbers in a cell are what is left to try there."),
        ],
        praise=[say("Dead end: with that tower, the {clue} can never see three.", clue=Clue(6, 3))],
    ),
    Prove(
        say("A dead end proves that your last try was wrong. Press Undo, and watch the cell."),
        "3://////3/////",
        at="r1c1",
        start=("insert 0 2", "check 6 failed"),
        until_struck=True,
        controls=("undo",),
        praise=[say("The {two} is struck out. In the end, only the answer is left, or nothing at all.", two=Height(2))],
    ),
    Prove(
        say("Try a {three} in {cell}. Where can the top row have its {three} then?", three=Height(3), cell=Cell(2, 2)),
        "3://////3/////",
        at="r3c3",
        start=("insert 0 3", "check 6 failed", "undo strike", "insert 1 3", "check 6 failed", "undo strike"),
        insert=3,
        controls=("heights",),
        intro=[say("The {three} is struck out of two cells of the top row.", three=Height(3))],
        praise=[say("Nowhere. A height with no place is a dead end too, like a cell with no number left.")],
    ),
    Prove(
        say(
            "Try a {one} in {cell}. Check all after each move, and Undo at each dead end.",
            one=Height(1),
            cell=Cell(0, 0),
        ),
        "3:2//////3/////",
        at="r1c1",
        start=("insert 6 3", "check 0 passed"),
        until_struck=True,
        intro=[
            say("The {three} at the bottom is a try that passes its check.", three=Height(3)),
            say("So make a try inside it, and go on until that {three} is struck out.", three=Height(3)),
        ],
        praise=[
            say(
                "The corner failed with a {one} and without it. So the {three} itself was wrong.",
                one=Height(1),
                three=Height(3),
            )
        ],
    ),
    Prove(
        say("Try a height, check the clues, and undo from each dead end."),
        "3:2//////3/////",
        intro=[say("Now finish one. A full grid with every clue checked wins.")],
        praise=[say("Every cell is filled, and every clue is checked. So there is a solution.")],
    ),
)

IMPOSSIBLE = Lesson(
    "impossible",
    say("Prove it impossible"),
    Prove(
        say("Try each height in {cell}, check both clues, and undo.", cell=Cell(0, 0)),
        "3:1//////3/////",
        at="r1c1",
        intro=[
            say("The {one} and the {three} could each be met alone. Can both?", one=Clue(0, 1), three=Clue(6, 3)),
            say("A dead end with nothing left to undo proves that they cannot."),
        ],
        praise=[say("Every way fails, so there is no solution. That is a win too.")],
    ),
)

WHICH = Lesson(
    "solvable-or-not",
    say("Solvable, or not?"),
    Prove(
        say("The top row has the most clues round it. Try its {three} in each cell, from the left.", three=Height(3)),
        "4:2/3/////1//3/1///2///,m2b",
        intro=[say("This time nobody tells you. Fill the grid, or prove that it cannot be filled.")],
        praise=[say("Every way fails, so this one has no solution. Proof, on the home screen, has more.")],
    ),
)
