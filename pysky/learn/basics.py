"""The first chapter's lessons: the rules, by doing."""

from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Build, Finish, Look
from pysky.messages import Cell, Clue, Height, all_of, say

SEEING = Lesson(
    "seeing",
    say("What does a clue see?"),
    Look(
        say("A tall tower hides the shorter ones behind it. How many can you see from the question mark?"),
        "4:///////////////,d1_3_2_4h",
        at="left2",
        praise=[say("You see {towers}. That count is the clue of this street.", towers=all_of(map(Height, (1, 3, 4))))],
    ),
    Look(
        say("Now walk round to the other end. How many towers can you see from there?"),
        "4://///////3//////,d1_3_2_4h",
        at="right2",
        praise=[say("Only one. The tallest tower hides all the rest.")],
    ),
    Build(
        say("This {clue} sees just one tower. Which height must stand in {cell}?", clue=Clue(2, 1), cell=Cell(0, 2)),
        "4://1/////////////",
        at="r1c3",
        intro=[say("A puzzle is a city seen from above. You get the clues, and you build the towers.")],
        if_wrong=say("Then the {tallest} would show behind it, and the clue would see two or more.", tallest=Height(4)),
        praise=[say("Yes. Only the {tallest} can hide the other three.", tallest=Height(4))],
        street="top3",
    ),
    Build(
        say("This {clue} must see three towers. Build the two that its row still lacks.", clue=Clue(10, 3)),
        "4://////////3/////,j4_3d",
        at="r3c1 r3c2",
        intro=[say("Every row and every column has each height once.")],
        if_wrong=say(
            "Then the {front} would hide the {back}, and only two would show.", front=Height(2), back=Height(1)
        ),
        praise=[say("Those are all the rules: each height once in every line, and every clue true.")],
        street="left3",
    ),
)

FIRST_PUZZLE = Lesson(
    "first-puzzle",
    say("Your first puzzle"),
    Finish(
        say("Tap a cell, then a height. Start at a {one}, or at a {three}.", one=Clue(2, 1), three=Clue(5, 3)),
        "3:2/2/1/2/1/3/3/1/2/1/2/2",
    ),
)
