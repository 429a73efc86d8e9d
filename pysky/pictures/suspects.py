"""Finds the digits that were read as givens, but may be a player's entries.

Print is even, so each measure of it, such as its height, gathers round one value. Where a measure parts the digits
into two groups that stand much farther apart than each is wide, both groups are suspect:

    0.44  0.45            0.50  0.51  0.51  0.52

The clues are all print, and so show how far the lens and the light alone spread a measure. A digit is suspect too
where the same digit has another shape elsewhere. And since entries may look just like clues, so are all the digits
together, unless they are bolder than the clues, as no player's are.

Looks cannot say whose a group is, but the solver often can. A published puzzle has one solution before anyone writes
in it, so a group without which it has several holds givens. Any other suspect group is in doubt.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from pysky.pictures.inks import PLAIN
from pysky.pictures.lattices import Square
from pysky.pictures.looks import Look, is_dim, look_of
from pysky.pictures.median import median
from pysky.pictures.numbers import Number
from pysky.pictures.settling import solved
from pysky.pictures.sheet import Sheet
from pysky.puzzle import Puzzle
from pysky.work import Work

_APART = 4.5  # Two groups stand this many times their spread apart. A small one needs a little more.
_OTHER_SHAPE = 0.09
_BOLDER = 1.15
_FEWEST_IN_A_PHOTO = 4


def doubtful_givens(
    sheet: Sheet, square: Square, puzzle: Puzzle, numbers: dict[int, Number], clues: list[Number]
) -> Work[set[int]]:
    """`numbers` are all those in the cells, with the entries."""
    looks: dict[int, Look] = {}
    for cell, number in numbers.items():
        if puzzle.cells[cell] > 0:
            yield None
            looks[cell] = look_of(sheet, number)
    if not looks:
        return set()
    clue_looks = [look_of(sheet, clue) for clue in clues if 0 < clue.value < 10]
    shades = _shades(sheet, square, set(range(square.size**2)) - numbers.keys())
    blank_shades = [shade for cell, shade in shades.items() if cell not in numbers]
    groups = [
        *_uneven(looks, clue_looks),
        *_shaded({cell: shades[cell] for cell in looks.keys() & shades if puzzle.cells[cell] < 10}, blank_shades),
    ]
    # In a photo of a Sudoku that nobody has written in, it is the lens that makes a few digits odd.
    if not clues and len(looks) == len(numbers) and median(blank_shades or [0]) > 0.3:
        groups = [group for group in groups if min(len(group), len(looks) - len(group)) >= _FEWEST_IN_A_PHOTO]
    else:
        groups += _misshapen(looks, clue_looks)
    if clues and _could_all_be_entries([numbers[cell] for cell in looks], clues, square.size):
        groups += ({cell} for cell in looks)
    doubtful = yield from _spare(puzzle, groups)
    if len(doubtful) > 2:  # So many show that a player has been here, and some entries may have passed for givens.
        doubtful |= yield from _spare(puzzle, [doubtful | {cell} for cell in looks.keys() - doubtful])
    if clue_looks and _weight(looks.values()) < _BOLDER * _weight(clue_looks):
        doubtful |= yield from _needless(puzzle, {cell: numbers[cell] for cell in numbers.keys() - looks.keys()})
    return doubtful


def _could_all_be_entries(digits: list[Number], clues: list[Number], size: int) -> bool:
    """They are more than any setter gives, or the whole puzzle is by hand, or they are on a screen that is seen dimly.

    Light digits are on a screen, where entries are print too, and in a dim picture grey cannot be told from white.
    """
    is_on_screen = 2 * sum(digit.glyph.is_light for digit in digits) > len(digits)
    is_by_hand = median(clue.handwritten for clue in clues) > 0.5
    return 2 * len(digits) > size**2 or is_by_hand or (is_on_screen and is_dim(digits))


def _spare(puzzle: Puzzle, groups: list[set[int]]) -> Work[set[int]]:
    """The cells of every group that the puzzle may be able to do without."""
    spare: set[int] = set()
    for group in groups:
        if not group <= spare:
            without = yield from solved(puzzle.with_spots(dict.fromkeys(group, 0)))
            if without.solutions in ("one", "unknown"):
                spare |= group
    return spare


def _needless(puzzle: Puzzle, entries: dict[int, Number]) -> Work[set[int]]:
    """All the givens, if the clues need none of them.

    Some apps colour the givens and not the entries. So where a few coloured digits are all that the clues need, both
    kinds are in doubt.
    """
    givens = {cell for cell, given in enumerate(puzzle.cells) if given > 0}
    bare = puzzle.with_spots(dict.fromkeys(givens, 0))
    if (yield from solved(bare)).solutions == "one":
        return givens
    typed = {
        cell: number.value
        for cell, number in entries.items()
        if number.handwritten < 0.5 and number.value in puzzle.layout.symbols
    }
    if 0 < 2 * len(typed) <= len(givens) and (yield from solved(bare.with_spots(typed))).solutions == "one":
        return givens | typed.keys()
    return set()


def _weight(looks: Iterable[Look]) -> float:
    return median(look.weight for look in looks)


def _uneven(looks: dict[int, Look], clues: list[Look]) -> Iterator[set[int]]:
    """The groups that differ in height, weight, contrast or colour."""
    plainest = min((look.ink for look in looks.values()), key=PLAIN.distance)
    # Each with its spread in a clean picture. Logarithms make a spread a share of the whole.
    measures: list[tuple[Callable[[Look], float], float]] = [
        (lambda look: math.log(look.height + 0.001), 0.016),
        (lambda look: math.log(look.weight + 0.001), 0.035),
        (lambda look: math.log(look.contrast + 0.001), 0.03),
        (lambda look: math.log(look.weight * look.contrast + 0.001), 0.04),  # Blur trades the one for the other.
        (lambda look: look.ink.distance(plainest), 0.01),
    ]
    for measure, spread in measures:
        for groups in _partings(
            {cell: measure(look) for cell, look in looks.items()}, list(map(measure, clues)), spread
        ):
            yield from groups


def _shades(sheet: Sheet, square: Square, blanks: set[int]) -> dict[int, float]:
    """For each cell that has blank ones beside it: how far its tone differs from theirs, at least, where they meet."""
    places = dict(enumerate(square.places()))
    blank_places, ways = {places[cell] for cell in blanks}, ((1, 0), (-1, 0), (0, 1), (0, -1))

    @cache
    def tone_inside(u: int, v: int, du: int, dv: int) -> float:
        points = ((u + 0.5 + 0.31 * du + at * dv / 10, v + 0.5 + 0.31 * dv + at * du / 10) for at in range(-3, 4))
        return median(sum(sheet.colour_at(*point)) / 3 for point in points)

    def tone_at_border(u: int, v: int, du: int, dv: int) -> float:
        """Uneven light changes across the cell, and goes on changing up to the border."""
        return 1.3 * tone_inside(u, v, du, dv) - 0.3 * tone_inside(u, v, -du, -dv)

    shades = {}
    for cell, (u, v) in places.items():
        if open_ways := [(du, dv) for du, dv in ways if (u + du, v + dv) in blank_places]:
            steps = (tone_at_border(u, v, du, dv) - tone_at_border(u + du, v + dv, -du, -dv) for du, dv in open_ways)
            shades[cell] = min(map(abs, steps))
    return shades


def _shaded(shades: dict[int, float], blank_shades: list[float]) -> Iterator[set[int]]:
    for plain, shaded in _partings(shades, blank_shades, 1.5):
        yield plain
        if len(shaded) > 2:  # One or two may be the cursor, or lie beside it.
            yield shaded


def _misshapen(looks: dict[int, Look], clues: list[Look]) -> Iterator[set[int]]:
    """Each shape of a digit that has several. Where some digits are like the clues, also those that are not."""
    cells = list(looks.values())
    blur = median(_mismatches(dict(enumerate(clues)), clues).values() or _mismatches(looks, cells).values() or [0])
    limit = max(_OTHER_SHAPE, 5 * blur)
    for look in cells:
        same = {cell for cell, other in looks.items() if other.number.value == look.number.value}
        alike = {cell for cell in same if look.mismatch(looks[cell]) < limit}
        gaps = [looks[one].mismatch(looks[other]) for one in alike for other in same - alike]
        if min(gaps, default=0) > limit:
            yield alike
    from_clues = _mismatches(looks, clues)
    if min(from_clues.values(), default=1) < limit / 2:
        yield {cell for cell, mismatch in from_clues.items() if mismatch > 1.15 * limit}


def _mismatches(looks: dict[int, Look], others: list[Look]) -> dict[int, float]:
    """For each digit that the others have too: how unlike it is to the most like of those."""
    twins = {
        key: [other for other in others if other.number.value == look.number.value and other is not look]
        for key, look in looks.items()
    }
    return {key: min(map(looks[key].mismatch, same)) for key, same in twins.items() if same}


def _partings(values: dict[int, float], even: list[float], least_spread: float) -> Iterator[tuple[set[int], set[int]]]:
    """Each way to part the cells into a low group and a high one, far apart. The `even` values only show spread."""
    cells, ranked = sorted(values, key=values.__getitem__), sorted(values.values())
    for cut in range(1, len(cells)):
        low, high = ranked[:cut], ranked[cut:]
        # A few digits say little of the spread, so it is reckoned as if three more had the usual one.
        squares = sum(map(_squared_deviations, (low, high, even))) + 3 * least_spread**2
        spread = max(math.sqrt(squares / (len(cells) + max(len(even), 1))), 0.8 * least_spread)
        if _mean(high) - _mean(low) > (_APART + 1 / min(len(low), len(high))) * spread:
            yield set(cells[:cut]), set(cells[cut:])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / max(len(values), 1)


def _squared_deviations(values: Sequence[float]) -> float:
    mean = _mean(values)
    return sum((value - mean) ** 2 for value in values)
