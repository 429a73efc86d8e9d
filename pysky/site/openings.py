"""The games that a first visit shows before Python has loaded. They are drawn here, so that the page needs no rule."""

from functools import cache

from pysky.bridge.making import make
from pysky.bridge.saved import NewGame, new
from pysky.play.daily import FIRST_DAY
from pysky.play.saves import Clock
from pysky.puzzle import Puzzle
from pysky.work import finish

# The size and the level are the page's default settings.
SIZE, LEVEL, COUNT = 5, "easy", 8
# A save with no time takes that of its first action.
_NO_TIME = Clock(day=FIRST_DAY, offset=0, time=0, elapsed=0)


@cache
def openings() -> list[NewGame]:
    return [new_game(puzzle) for puzzle in finish(make(SIZE, LEVEL, seed="openings", count=COUNT))]


def new_game(puzzle: Puzzle) -> NewGame:
    """An easy puzzle's save and view, as the page would get them from the bridge."""
    return finish(new("classic", puzzle, {"level": LEVEL}, _NO_TIME))
