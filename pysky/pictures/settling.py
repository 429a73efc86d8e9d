"""The solver chooses among the readings of a board, and says which spots stay in doubt.

A published puzzle has exactly one solution, and a misread one hardly ever has. Say that a clue is {3: 0.7, 8: 0.3},
and a given is {5: 0.6, 6: 0.4}. The readings are tried from the likeliest down: 3 and 5, then 3 and 6, then 8 and 5.
The first that has one solution is taken. Then each other fair value of each spot is tried in its place, and where that
has one solution too, the spot is in doubt. So is a spot whose ink the reading leaves unexplained.

With enough changes, even a misread puzzle comes to have one solution. So the solver's choice stands without doubt
only where it changes one digit, and that was a close call.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pysky.layout import Cells, Layout
from pysky.pictures.numbers import Sighting
from pysky.puzzle import Puzzle, build_puzzle
from pysky.solver import some_solutions
from pysky.work import Work, briefly

# "unknown" means that the solver could not tell in the time that it had.
Solutions = Literal["none", "one", "several", "unknown"]

_FAIR = 0.02  # A value with less chance than this is not tried.
_RIVAL = 0.08  # A value with this share of the chosen one's chance must be ruled out.
_CLOSE = 0.3  # A value that is not the likeliest needs this chance to be taken without doubt.
_READINGS = 24
_SLICES = 150


class Settled(NamedTuple):
    puzzle: Puzzle
    solutions: Solutions
    solution: Cells | None  # Where there is just one.
    doubts: dict[int, list[int]]  # By spot: its other values, the likeliest first.


def _options_at(layout: Layout, spot: int, sighting: Sighting) -> list[tuple[float, int]]:
    """The chance of each value that the rules allow there, the likeliest first. Blank is always among them."""
    allowed = layout.symbols if spot < layout.area else range(layout.smallest_clue, layout.largest_clue + 1)
    chances = {0: 0.0} | sighting.chances
    return sorted(((chance, value) for value, chance in chances.items() if not value or value in allowed), reverse=True)


def settle(layout: Layout, sightings: Sequence[Sighting], *, tries: int = _READINGS) -> Work[Settled]:
    every = [_options_at(layout, spot, sighting) for spot, sighting in enumerate(sightings)]
    fair = [[option for option in options if option[0] >= _FAIR] or [(1, 0)] for options in every]
    likeliest = None
    if sum(len(options) > 1 for options in fair) > _READINGS:  # So much doubt cannot be settled in a few tries.
        tries = 1
    for ranks in islice(_readings(fair), tries):
        reading = [options[rank][1] for options, rank in zip(fair, ranks, strict=True)]
        settled = yield from solved(build_puzzle(reading[layout.area :], reading[: layout.area], layout.rules))
        likeliest = likeliest or settled
        if settled.solutions in ("one", "unknown"):
            break
    assert likeliest
    if settled.solutions != "one":
        settled = likeliest
    values = settled.puzzle.spots
    # Blank against a digit is a question of whose the digit is, and then the digit itself is not in question.
    firsts = likeliest.puzzle.spots
    changed = [spot for spot, value in enumerate(values) if value and firsts[spot] and value != firsts[spot]]
    for spot, (options, value) in enumerate(zip(fair, values, strict=True)):
        chance = next(chance for chance, other in options if other == value)
        is_forced = spot in changed and (len(changed) > 1 or chance < _CLOSE)
        is_doubtful = is_forced or (sightings[spot].is_inked and not value)
        for other_chance, other in options:
            if other != value and other_chance > _RIVAL * chance and not is_doubtful:
                rival = solved(settled.puzzle.with_spots({spot: other}))
                is_doubtful = settled.solutions != "one" or (yield from rival).solutions in ("one", "unknown")
        if is_doubtful:
            settled.doubts[spot] = _alternatives(settled, spot, every[spot])
    return settled


def _alternatives(settled: Settled, spot: int, options: list[tuple[float, int]]) -> list[int]:
    """A blank that may hold a number can only hold the solution's."""
    value, others = settled.puzzle.spots[spot], [other for _, other in options]
    if settled.solution and not value:
        others.insert(0, (settled.solution + settled.puzzle.layout.clues_of(settled.solution))[spot])
    return [other for other in dict.fromkeys(others) if other != value][:3]


def _readings(options: list[list[tuple[float, int]]]) -> Iterator[tuple[int, ...]]:
    """Every way to take one option at each spot, as their ranks, the likeliest first."""
    queue = [(0.0, (0,) * len(options), 0)]
    while queue:
        cost, ranks, first = heapq.heappop(queue)
        yield ranks
        for spot in range(first, len(options)):
            if (rank := ranks[spot] + 1) < len(options[spot]):
                more = math.log(options[spot][rank - 1][0] / options[spot][rank][0])
                heapq.heappush(queue, (cost + more, (*ranks[:spot], rank, *ranks[spot + 1 :]), spot))


def solved(puzzle: Puzzle) -> Work[Settled]:
    found = yield from briefly(some_solutions(puzzle, 2), _SLICES)
    if found is None:
        return Settled(puzzle, "unknown", None, {})
    if len(found) == 1:
        return Settled(puzzle, "one", found[0], {})
    return Settled(puzzle, "several" if found else "none", None, {})
