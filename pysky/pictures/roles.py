"""Tells a player's entries from the givens.

Print is even: one height, one place in its cell, one ink. A digit that the network takes for handwriting, and that
strays from the print, is an entry. In between, a digit has some chance of being a given, and the solver has a say.

On a screen entries are print too, but in another colour or lighter. pysky's `own_board` has its own signs.
Colours sort by how far they are from the plainest on the board, and the first wide gap parts the givens from the rest:

    0.00  0.01  0.03        0.58  0.60  0.95
    black: givens           green and red: entries

Where all the print in the cells has one colour, which is not the clues', or fills more than half the board, it is
optional: it is entries if the puzzle has one solution without it, and givens otherwise. Finer differences decide
nothing here. They are doubt, which `suspects` finds.
"""

import math
from itertools import pairwise
from typing import NamedTuple

from pysky.pictures.inks import PLAIN, Ink, ink_of
from pysky.pictures.looks import is_dim, look_of
from pysky.pictures.median import median
from pysky.pictures.numbers import Number
from pysky.pictures.own_board import is_own_board, own_given_chances
from pysky.pictures.sheet import Sheet

_OTHER_COLOUR = 0.14
_LIGHTER = 1.2  # The least ratio across the gap between the lighter digits and the rest.

_Digit = tuple[Number, Ink]


class Roles(NamedTuple):
    given_chances: dict[int, float]  # By cell.
    optional: set[int]
    are_framed: bool = False  # Whether the board frames its givens, so that their looks do not matter.


def roles_of(sheet: Sheet, size: int, numbers: dict[int, Number], clues: list[Number]) -> Roles:
    """The numbers are by cell."""
    inks = {cell: ink_of(sheet, number.glyph) for cell, number in numbers.items()}
    clue_inks = [ink_of(sheet, clue.glyph) for clue in clues]
    chances = _printed_chances(numbers, inks, list(zip(clues, clue_inks, strict=True)))
    if clues and median(clue.handwritten for clue in clues) > 0.5:  # The whole puzzle is drawn by hand.
        chances = dict.fromkeys(numbers, 1)
    printed = {cell: inks[cell] for cell in numbers if chances[cell] > 0.5 and numbers[cell].is_sure}
    if not printed:
        return Roles(chances, set())
    if is_own_board(numbers, printed, clue_inks):
        return Roles(own_given_chances(sheet, numbers, inks, clue_inks), set(), are_framed=True)
    plain = _plainest(inks, list(printed.values()), clue_inks)
    ink = min(printed.values(), key=PLAIN.distance)
    is_coloured = min(map(ink.distance, [PLAIN, *clue_inks])) > _OTHER_COLOUR
    if not clues and 5 * len(plain & printed.keys()) < len(printed):  # So few could not be a Sudoku's givens.
        plain = set(inks)
    others = (inks.keys() - plain) | _lighter(sheet, {cell: numbers[cell] for cell in plain & printed.keys()})
    is_optional = clues and (is_coloured or 2 * len(printed.keys() - others) > size**2)
    return Roles(chances | dict.fromkeys(others, 0), plain - others if is_optional else set())


def _printed_chances(numbers: dict[int, Number], inks: dict[int, Ink], clues: list[_Digit]) -> dict[int, float]:
    printed = [(number, inks[cell]) for cell, number in numbers.items() if number.handwritten < 0.1 and number.is_sure]
    odds = {}
    for cell, number in numbers.items():
        chance = min(max(number.handwritten, 0.002), 0.998)
        odds[cell] = math.log(chance / (1 - chance))
        if len(others := [digit for digit in printed if digit[0] is not number]) > 1:
            odds[cell] += _unevenness(number, inks[cell], others, are_clues=False)
        elif clues:
            odds[cell] += _unevenness(number, inks[cell], clues, are_clues=True)
    written = sum(odds[cell] > 5 and number.chance > 0.5 for cell, number in numbers.items())
    # Where nobody has written, it is blur that makes print look written.
    prior = -9 if written < min(3, len(odds) / 10) else 2
    return {cell: 1 / (1 + math.exp(value + prior)) for cell, value in odds.items()}


def _unevenness(number: Number, ink: Ink, printed: list[_Digit], *, are_clues: bool) -> float:
    """Log odds of handwriting, from how a digit differs from the print nearest to it, which is in the same light."""
    glyph = number.glyph
    near = sorted(printed, key=lambda digit: math.dist(glyph[:2], digit[0].glyph[:2]))[:5]
    glyphs = [other.glyph for other, _ in near]
    taller = math.log(glyph.height / median(other.height for other in glyphs))
    strays = [
        (taller - 0.15) / 0.2 if are_clues else taller / 0.09,
        1 if are_clues else (glyph.v % 1 - median(other.v % 1 for other in glyphs)) / 0.07,
        math.log(max(glyph.strength, 1) / max(median(other.strength for other in glyphs), 1)) / 0.3,
        math.log((ink.weight + 0.01) / (median(other.weight for _, other in near) + 0.01)) / 0.25,
        median(ink.distance(other) for _, other in near) / 0.15,
    ]
    return sum(min(stray**2, 5) - 1 for stray in strays)


def _plainest(inks: dict[int, Ink], printed: list[Ink], clues: list[Ink]) -> set[int]:
    """The cells that have the plainest colour of the print. A gap must be wider than light and lens make it."""
    plainest = min(printed, key=PLAIN.distance)
    every = printed + clues
    noise = median(sorted(map(ink.distance, every))[1] for ink in every) if len(every) > 3 else 0.04
    distances = [*sorted(map(plainest.distance, printed)), math.inf]
    for near, far in pairwise(distances):
        limit = near + min(0.08 + 2.5 * noise + near + 0.4 * PLAIN.distance(plainest), 0.35)
        if far > limit:
            break

    def is_stray(ink: Ink) -> bool:
        """A coloured cell, such as the cursor's, tinges its digit. No other ink then has that tinge."""
        away = plainest.distance(ink)
        return away < 2 * limit and all(ink.distance(other) > away / 2 for other in inks.values() if other is not ink)

    return {cell for cell, ink in inks.items() if plainest.distance(ink) <= limit or is_stray(ink)}


def _lighter(sheet: Sheet, numbers: dict[int, Number]) -> set[int]:
    """Those that are clearly thinner or paler than the rest. One digit may be so by its shape, so it takes two."""
    if len(numbers) < 3 or is_dim(numbers.values()):
        return set()
    looks = {cell: look_of(sheet, number) for cell, number in numbers.items()}
    weights = {cell: look.weight for cell, look in looks.items()}
    contrasts = {cell: look.contrast for cell, look in looks.items()}
    for measures in weights, contrasts:
        for less, more in pairwise(sorted(measures.values())):
            light = {cell for cell in looks if measures[cell] <= less}
            if more > _LIGHTER * less and len({numbers[cell].value for cell in light}) > 1:
                return light
    return set()
