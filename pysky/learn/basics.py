"""The first chapter's lessons: the rules, by doing."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Finish, Look

SEEING = Lesson(
    "seeing",
    "What does a clue see?",
    Look(
        "Each number is a tower of that height. A tall one hides shorter ones behind it. "
        "How many towers can you see from the left?",
        "4:///////////////,d1_3_2_4h",
        at="left2",
        praise="Three: the 1, the 3 and the 4. That number is the row’s clue.",
    ),
    Look(
        "Now walk round to the other end. How many towers can you see from the right?",
        "4://///////3//////,d1_3_2_4h",
        at="right2",
        praise="Only one. The tallest tower hides all the rest.",
    ),
    Build(
        "In a puzzle you get the clues, and build the towers: 1 to 4 here. "
        "This clue sees just one tower. Press the height that must stand in the outlined cell.",
        "4://1/////////////",
        at="r1c3",
        if_wrong="The 4 would then stand somewhere behind it, and show above it. The clue would see two or more.",
        praise="Yes. Only the 4 can hide the other three.",
    ),
    Build(
        "Every row and column has each height once. This row still needs its 1 and its 2, and its clue must see "
        "three towers. Tap an outlined cell, then its height.",
        "4://////////3/////,j4_3d",
        at="r3c1 r3c2",
        if_wrong="Then the 2 would be in front, and hide the 1. The clue would see only the 2 and the 4.",
        praise="It sees the 1, the 2 and the 4. Those are all the rules: "
        "every line, across or down, has each height once, and every clue is true.",
    ),
)

FIRST_PUZZLE = Lesson(
    "first-puzzle",
    "Your first puzzle",
    Finish(
        "Fill the grid with heights 1 to 3: tap a cell, then a height. "
        "Start at a clue of 1, or at a clue of 3, which must see every tower.",
        "3:2/2/1/2/1/3/3/1/2/1/2/2",
    ),
)
