"""Lessons on pencil marks."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Mark, Seek

NOTING = Lesson(
    "marks",
    "Note what fits",
    Mark(
        "When a cell is not certain yet, note what could go there. The dashed keys write these small marks. "
        "Mark each height that is in neither this cell’s row nor its column.",
        "5:///////////////////,e5c1g3g",
        at="r2c3",
        praise="2 or 4. Marks are your memory: you need not work that out again.",
    ),
    Mark(
        "Clues rule out marks too. This clue must see three towers, so the first cannot be very tall. "
        "Erase the marks that are too tall: press their dashed keys.",
        "5:////////////3///////",
        at="r3c1",
        filled=True,
        praise="A 5 first would show alone, and a 4 only with the 5. That leaves 1, 2 and 3.",
    ),
    Mark(
        "One cell further in, which height is still too tall? Erase its mark. "
        "With Pencil on, the upper keys write and erase marks too.",
        "5:////////////3///////",
        at="r3c2",
        controls=("heights", "marks", "pencil"),
        filled=True,
        praise="With the 5 second, the clue could see two towers at most.",
    ),
)

READING = Lesson(
    "reading-marks",
    "Read your marks",
    Seek(
        "In a puzzle, Fill marks in the Menu notes every cell for you, like this. "
        "One cell is down to a single mark. Find it, and build that tower.",
        "5:///////////////////,1_2j3i5b",
        at="r1c3",
        if_elsewhere="That cell has more than one mark.",
        praise="Only a 4 was left there. As you built it, its marks left the row and the column by themselves.",
    ),
    Seek(
        "Now read along row 1. Only one of its cells still has a 5 among its marks. Find it, and build the 5.",
        "5:///////////////////,a1a2a5m5e",
        at="r1c3",
        if_elsewhere="Look in row 1, for the cell with a small 5.",
        praise="Row 1 needs a 5, and had one place for it. After erasing a mark, look for these two things: "
        "a cell with one mark, and a height with one place.",
    ),
)
