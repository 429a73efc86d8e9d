"""The lessons that bring in each further rule."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Look, Mark
from pysky.messages import Cell, Clue, Height, all_of, say

PARKS = Lesson(
    "parks",
    say("What a park does"),
    Look(
        say("How many towers can you see from the question mark?"),
        "5:///////////////////,e0_2_1_4_3o:parks",
        at="left2",
        intro=[say("Each line now has one park. A park is not counted, and hides nothing.")],
        praise=[say("You look straight across the park, and see {towers}.", towers=all_of(map(Height, (2, 4))))],
    ),
    Build(
        say("This row has all four heights, so {cell} is its park. Press the key with the tree.", cell=Cell(2, 2)),
        "5:///////////////////,j3_1a4_2j:parks",
        at="r3c3",
        praise=[say("You can win with the parks left empty, but planting them helps you to think.")],
    ),
    Mark(
        say("With the lower keys, mark all that could be in {cell}.", cell=Cell(0, 0)),
        "5://////////1/////////:parks",
        at="r1c1",
        intro=[say("A {clue} still sees only the tallest tower, but that need not stand first.", clue=Clue(10, 1))],
        praise=[say("It is the {tallest}, or a park with the {tallest} behind it.", tallest=Height(4))],
    ),
)

DIAGONALS = Lesson(
    "diagonals",
    say("Two more lines"),
    Build(
        say("Both long diagonals now hold each height once. Which is missing in {cell}?", cell=Cell(2, 2)),
        "5:///////////////////,2e5k1e3:diagonals",
        at="r3c3",
        praise=[say("The diagonals have no clues. They only keep heights apart.")],
    ),
    Mark(
        say("With the lower keys, mark all that could be in {cell}.", cell=Cell(2, 2)),
        "5:///////////////////,1c2f3m:diagonals",
        at="r3c3",
        intro=[say("The centre lies on both diagonals, so it often has the fewest choices.")],
        praise=[
            say(
                "The diagonals rule out {two}, and the row rules out {one}.",
                two=all_of(map(Height, (1, 2))),
                one=Height(3),
            )
        ],
    ),
)

BOXES = Lesson(
    "boxes",
    say("Boxes, as in Sudoku"),
    Build(
        say("Each box now holds every height once, as in Sudoku. Which is missing in {cell}?", cell=Cell(1, 0)),
        "4:///////////////,3_1c4j:boxes",
        at="r2c1",
        praise=[say("Clues still look along the whole row or column, across the boxes.")],
    ),
    Build(
        say("Build the tower next to the {clue}. Then build the same height in the top left box.", clue=Clue(12, 1)),
        "4:////////////1///,h4g:boxes",
        at="r1c4 r2c2",
        praise=[say("Each tower tells you more here: its height is used up in a row, a column and a box.")],
    ),
)

SUMS = Lesson(
    "sums",
    say("Clues that add up"),
    Look(
        say("A clue now adds up the heights that it sees. What is the sum from the question mark?"),
        "4:///////////////,d1_3_2_4h:sums",
        at="left2",
        praise=[say("1 + 3 + 4 = 8. The hidden {hidden} adds nothing.", hidden=Height(2))],
    ),
    Build(
        say("The tallest is always seen, so it is in every sum. What stands next to this {clue}?", clue=Clue(1, 4)),
        "4:/4//////////////:sums",
        at="r1c2",
        praise=[say("The {tallest} alone makes the sum, so it must hide the rest.", tallest=Height(4))],
        street="top2",
    ),
    Build(
        say(
            "This {clue} sees the {tallest}, and 2 more. Which tower stands first?", clue=Clue(10, 6), tallest=Height(4)
        ),
        "4://////////6/////:sums",
        at="r3c1",
        praise=[say("Only 2 + 4 makes 6, and the first tower always shows.")],
    ),
)
