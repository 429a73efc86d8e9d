"""Lessons on pencil marks."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Mark, Seek
from pysky.messages import Cell, Clue, Height, any_of, say

NOTING = Lesson(
    "marks",
    say("Note what fits"),
    Mark(
        say("With the lower keys, mark each height that is not yet in line with {cell}.", cell=Cell(1, 2)),
        "5:///////////////////,e5c1g3g",
        at="r2c3",
        intro=[say("When a cell is not certain yet, pencil in small marks for what could go there.")],
        praise=[
            say("It is {heights}. With marks, you need not work that out again.", heights=any_of(map(Height, (2, 4))))
        ],
    ),
    Mark(
        say("Erase the marks in {cell} that are too tall: press their lower keys.", cell=Cell(2, 0)),
        "5:////////////3///////",
        at="r3c1",
        filled=True,
        intro=[
            say("Clues rule out marks too. This {clue} must see three, so its first tower is low.", clue=Clue(12, 3))
        ],
        praise=[
            say(
                "With the {five} first, the clue would see one tower. With the {four}, only two.",
                five=Height(5),
                four=Height(4),
            )
        ],
    ),
    Mark(
        say("One cell further in, at {cell}, which height is still too tall? Erase its mark.", cell=Cell(2, 1)),
        "5:////////////3///////",
        at="r3c2",
        filled=True,
        praise=[
            say("With the {five} second, the {clue} could see two towers at most.", five=Height(5), clue=Clue(12, 3)),
            say("On a keyboard, Shift and a digit writes or erases a mark."),
        ],
    ),
)

READING = Lesson(
    "reading-marks",
    say("Read your marks"),
    Seek(
        say("One cell is down to a single mark. Find it, and build that tower."),
        "5:///////////////////,1_2j3i5b",
        at="r1c3",
        intro=[say("In a puzzle, Fill marks pencils in every cell for you, like this.")],
        if_elsewhere=say("That cell has more than one mark."),
        praise=[say("Only a {four} was left. Building it erased that mark from its row and column.", four=Height(4))],
    ),
    Seek(
        say("Only one cell of the top row still has a {five} among its marks. Build it there.", five=Height(5)),
        "5:///////////////////,a1a2a5m5e",
        at="r1c3",
        if_elsewhere=say("Look along the top row for a small {five}.", five=Height(5)),
        praise=[
            say("The row needs a {five}, and had one place for it.", five=Height(5)),
            say("After erasing a mark, look for a cell with one mark, or a height with one place."),
        ],
    ),
)
