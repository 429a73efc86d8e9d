"""The lessons that bring in each further rule."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Look, Mark

PARKS = Lesson(
    "parks",
    "What a park does",
    Look(
        "Each line now has one park, and so heights 1 to 4. A park is not seen, and hides nothing. "
        "How many towers can you see from the left?",
        "5:///////////////////,e0_2_1_4_3o:parks",
        at="left2",
        praise="The 2 and the 4. You look straight across the park.",
    ),
    Build(
        "This row has all four heights. The cell that is left is its park: press the key with the tree.",
        "5:///////////////////,j3_1a4_2j:parks",
        at="r3c3",
        praise="You can win with the parks left empty, but planting them helps you to think.",
    ),
    Mark(
        "A clue of 1 still sees only the tallest, but that need not stand first. "
        "With the dashed keys, mark all that could be in the first cell.",
        "5://////////1/////////:parks",
        at="r1c1",
        praise="The 4, or a park with the 4 behind it.",
    ),
)

DIAGONALS = Lesson(
    "diagonals",
    "Two more lines",
    Build(
        "Both long diagonals now hold each height once, as the rows and columns do. "
        "Finish the one through the outlined cell.",
        "5:///////////////////,2e5k1e3:diagonals",
        at="r3c3",
        praise="The diagonals have no clues. They only keep heights apart.",
    ),
    Mark(
        "The centre lies on both diagonals, so it often has the fewest choices. "
        "With the dashed keys, mark what could still go there.",
        "5:///////////////////,1c2f3m:diagonals",
        at="r3c3",
        praise="The 1 and the 2 are ruled out along the diagonals, and the 3 along the row.",
    ),
)

BOXES = Lesson(
    "boxes",
    "Boxes, as in Sudoku",
    Build(
        "Heavy lines now part the grid into boxes. Each holds every height once, as in Sudoku. "
        "Finish the top left box.",
        "4:///////////////,3_1c4j:boxes",
        at="r2c1",
        praise="Clues still look along the whole row or column, across the boxes.",
    ),
    Build(
        "Build the tower next to the clue of 1. Then the top left box has just one place left for that height: "
        "build it there too.",
        "4:////////////1///,h4g:boxes",
        at="r1c4 r2c2",
        praise="A tower that a clue places is worth more here: it counts in a row, a column and a box.",
    ),
)

SUMS = Lesson(
    "sums",
    "Clues that add up",
    Look(
        "A clue now adds up the heights that it sees. What is the sum from the left?",
        "4:///////////////,d1_3_2_4h:sums",
        at="left2",
        praise="1 + 3 + 4 = 8. The hidden 2 adds nothing.",
    ),
    Build(
        "The tallest is always seen, so it is part of every sum. What must stand next to a sum of 4?",
        "4:/4//////////////:sums",
        at="r1c2",
        praise="The 4 alone makes 4, so it must hide the rest, as for a clue of 1.",
    ),
    Build(
        "This clue sees the 4, and 2 more to make 6. Which tower must stand first?",
        "4://////////6/////:sums",
        at="r3c1",
        praise="Only 2 + 4 makes 6, and the first tower always shows.",
    ),
)
