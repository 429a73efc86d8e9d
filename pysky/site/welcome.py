"""The first visit, which is played before Python has loaded. All that it needs of the rules is worked out here."""

from functools import cache
from itertools import permutations

from pysky.formats import towers
from pysky.play.street import sights
from pysky.site.openings import new_game

_STREET = (1, 2, 3, 4)
# A finished 3×3, which the visitor sees with one tower of its last row missing.
_CITY, _GAP = "3:1/2/2/3/2/1/1/2/3/2/2/1,3_1_2_2_3_1_1_2_3", 7
# It has clues of 1 and of 4, which are the two that the visitor has just met.
_FIRST_PUZZLE = "4:4/1/2/3/1/2/2/2/2/2/2/1/3/2/1/4"


@cache
def welcome() -> object:
    """What is seen of every order of a street, a city with a gap, and the game that follows."""
    city = towers.read(_CITY)
    return {
        "sights": {"".join(map(str, order)): sights(order) for order in permutations(_STREET)},
        "city": {"size": city.size, "heights": city.cells, "clues": city.clues, "gap": _GAP},
        "game": new_game(towers.read(_FIRST_PUZZLE)),
    }
