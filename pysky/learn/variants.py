"""The lessons that bring in each further rule."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Look, Mark

PARKS = Lesson(
    "parks",
    "What a park does",
    Look(
        "Each row and column now has one park, so a 5×5 has heights 1 to 4. A park is not seen, and hides nothing. "
        "How many towers can you see from the left?",
        "5:///////////////////,e0_2_1_4_3o:parks",
        at="left2",
        praise="The 2 and the 4. You look straight across the park.",
    ),
    Build(
        "This row has all four heights. Use the park’s key for the cell that is left.",
        "5:///////////////////,j3_1a4_2j:parks",
        at="r3c3",
        praise="Parks need not be marked to win, but marking them helps you to think.",
    ),
    Mark(
        "A clue of 1 still sees only the tallest, but that need not stand first any more. "
        "Mark all that could be in the first cell.",
        "5://////////1/////////:parks",
        at="r1c1",
        praise="The 4, or a park with the 4 behind it.",
    ),
)

DIAGONALS = Lesson(
    "diagonals",
    "Two more lines",
    Build(
        "Both long diagonals now hold each height once, as the rows and columns do. Finish this one.",
        "5:///////////////////,2e5k1e3:diagonals",
        at="r3c3",
        praise="The diagonals have no clues. They only keep heights apart.",
    ),
    Mark(
        "The centre lies on both diagonals, so it is often the first cell to fall. Mark what could still go there.",
        "5:///////////////////,1c2f3m:diagonals",
        at="r3c3",
        praise="The 1 and the 2 are ruled out along the diagonals, and the 3 along the row.",
    ),
)

BOXES = Lesson(
    "boxes",
    "Boxes, as in Sudoku",
    Build(
        "Each outlined box now holds every height once, as in Sudoku. Finish this one.",
        "4:///////////////,3_1c4j:boxes",
        at="r2c1",
        praise="Clues still look along the whole row or column, across the boxes.",
    ),
    Build(
        "The clue of 1 places a 4. With the 4 that is given, that leaves the top left box one place for its own. "
        "Build both.",
        "4:////////////1///,h4g:boxes",
        at="r1c4 r2c2",
        praise="A tower that a clue places is worth more here: it counts in a row, a column and a box.",
    ),
)

SUMS = Lesson(
    "sums",
    "Clues that add up",
    Look(
        "A clue now adds up the heights of the towers that it sees. What does this row make from the left?",
        "4:///////////////,d1_3_2_4h:sums",
        at="left2",
        praise="1 + 3 + 4 = 8. The hidden 2 adds nothing.",
    ),
    Build(
        "The tallest is always seen, so it is part of every sum. What must stand next to a sum of 4?",
        "4:/4//////////////:sums",
        at="r1c2",
        praise="A sum equal to the tallest is the classic clue of 1.",
    ),
    Build(
        "Take the 4 from this 6, and ask which heights make up the rest. Which tower must stand first?",
        "4://////////6/////:sums",
        at="r3c1",
        praise="Only 2 + 4 makes 6, and the first tower always shows.",
    ),
)
