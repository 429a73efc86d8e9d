"""Lessons on pencil marks."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Mark

NOTING = Lesson(
    "marks",
    "Note what fits",
    Mark(
        "When a cell is not certain yet, pencil in what could go there, with the lower row of keys. "
        "Mark every height that this cell’s row and column still lack.",
        "5:///////////////////,e5c1g3g",
        at="r2c3",
        praise="2 or 4. Marks are your memory: you need not work that out again.",
    ),
    Mark(
        "Clues rule out marks too. This 3 must see three towers, so the first cannot be very tall. "
        "Press a mark’s key again to erase it. Erase those that cannot be right.",
        "5:////////////3///////",
        at="r3c1",
        filled=True,
        praise="A 5 first would show alone, and a 4 only with the 5. That leaves 1, 2 and 3.",
    ),
    Mark(
        "One cell further in, there is a little more room. Which height is still too tall here? Erase its mark.",
        "5:////////////3///////",
        at="r3c2",
        filled=True,
        praise="With the 5 second, the clue could see two towers at most.",
    ),
)

READING = Lesson(
    "reading-marks",
    "Read your marks",
    Build(
        "Fill marks, in the menu, has pencilled in every cell. One cell is down to a single mark. Build it.",
        "5:///////////////////,1_2j3i5b",
        at="r1c3",
        filled=True,
        praise="As you built the 4, its marks left the row and the column by themselves.",
    ),
    Build(
        "Now read along row 1, looking for the 5. Only one cell still has that mark. Build it.",
        "5:///////////////////,a1a2a5m5e",
        at="r1c3",
        filled=True,
        praise="Those are the two things to look for after erasing a mark: a lone mark, and a lone place.",
    ),
)
