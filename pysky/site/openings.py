"""The games that a first visit shows before Python has loaded. They are drawn here, so that the page needs no rule."""

from functools import cache
from typing import TypedDict

from pysky.bridge.classic import view
from pysky.bridge.games import GameView
from pysky.bridge.making import make
from pysky.formats import towers
from pysky.play.classic import ClassicGame
from pysky.work import finish

# The size and the level are the page's default settings.
SIZE, LEVEL, COUNT = 5, "easy", 8


class Opening(TypedDict):
    puzzle: str
    level: str
    view: GameView


@cache
def openings() -> list[Opening]:
    puzzles = finish(make(SIZE, LEVEL, seed="openings", count=COUNT))
    return [Opening(puzzle=towers.write(puzzle), level=LEVEL, view=view(ClassicGame(puzzle))) for puzzle in puzzles]
