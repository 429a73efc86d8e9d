"""The first visit, which is played before Python has loaded. All that it needs of the rules is worked out here."""

from functools import cache
from itertools import permutations

from pysky.bridge.boards import board_view
from pysky.formats import towers
from pysky.play.street import sights
from pysky.site.openings import new_game

_STREET = (1, 2, 3, 4)
# A 3×3 that lacks one tower of its last row. It has no clues at the top or on the right, where they would be hidden.
_CITY = "3:///3/2/1/1/2/3///,3_1_2_2_3_1_1a3"
_GAP, _MISSING = {"spot": 7, "row": 2, "column": 1}, 2
# It has clues of 1 and of 4, which are the two that the visitor has just met.
_FIRST_PUZZLE = "4:4/1/2/3/1/2/2/2/2/2/2/1/3/2/1/4"


@cache
def welcome() -> object:
    """What is seen of every order of a street, a city with a gap, and the game that follows."""
    city = towers.read(_CITY)
    return {
        "sights": {"".join(map(str, order)): sights(order) for order in permutations(_STREET)},
        "city": {"view": board_view(city, city.cells), "gap": _GAP, "missing": _MISSING},
        "game": new_game(towers.read(_FIRST_PUZZLE)),
    }
