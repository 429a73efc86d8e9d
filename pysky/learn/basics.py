"""The first chapter's lessons: the rules, by doing."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Finish, Look

SEEING = Lesson(
    "seeing",
    "What does a clue see?",
    Look(
        "Each number is a tower of that height, and a taller tower hides shorter ones behind it. "
        "Look along this row from the left. How many towers can you see?",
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
        "This clue sees just one tower. Which must stand next to it?",
        "4://1/////////////",
        at="r1c3",
        if_wrong="The 4 would then stand somewhere behind it, and show above it. The clue would see two or more.",
        praise="Yes. Only the 4 can hide the other three.",
    ),
    Build(
        "Every row and every column has each height once. This row still needs its 1 and its 2. "
        "Build them so that the clue sees three towers.",
        "4://////////3/////,j4_3d",
        at="r3c1 r3c2",
        if_wrong="With the 2 in front, the 1 is hidden behind it. The clue would see only the 2 and the 4.",
        praise="It sees the 1, the 2 and the 4. Those are all the rules: each height once a line, and every clue true.",
    ),
)

FIRST_PUZZLE = Lesson(
    "first-puzzle",
    "Your first puzzle",
    Finish(
        "Heights run from 1 to 3 here. Start at a clue of 1, or at a 3, which must see every tower.",
        "3:2/2/1/2/1/3/3/1/2/1/2/2",
    ),
)
