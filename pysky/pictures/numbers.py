"""From the glyphs at one spot to the number that they may be.

Several glyphs can claim a spot: a digit cut out at three shares, the hole in it, the box around it. The largest and
strongest are tried first, until one is surely a digit. A digit of the same height close beside it makes a number of
two digits, and so does a wide blob whose halves are both digits.

What is seen at a spot keeps the chance of every value, such as {3: 0.7, 8: 0.3}, for the solver to choose from.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pysky.masks import PARK
from pysky.pictures.median import median
from pysky.pictures.network import JUNK, TREE
from pysky.pictures.sheet import Glyph, Sheet

SURE = 0.9  # A number with this chance counts as evidence of the board's style.

_TRIES = 5
# As shares of the ink of a usual digit: enough to be worth a look, and too much to pass over whatever it looks like.
_SOME_INK, _MUCH_INK = 0.3, 0.6
_FAINT = 0.2  # Ink this much weaker than the others' may be showing through from the back of the page.


class Number(NamedTuple):
    glyph: Glyph
    chances: dict[int, float]  # By value. What they lack of 1 is the chance that it is no number.
    handwritten: float

    @property
    def value(self) -> int:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def chance(self) -> float:
        """That it is a number at all."""
        return sum(self.chances.values())

    @property
    def is_sure(self) -> bool:
        return self.chances[self.value] > SURE

    @property
    def is_evidence(self) -> bool:
        """Whether it shows that clues stand here. A plain bar may be a written 1, but is more often part of a line."""
        return self.is_sure and self.value > 0 and not (self.value == 1 and self.handwritten > 0.5)


class Sighting(NamedTuple):
    """What is seen at a spot. Where it `is_inked`, reading it as blank leaves ink unexplained."""

    chances: dict[int, float]  # By value, with 0 for blank.
    is_inked: bool = False
    number: Number | None = None


BLANK = Sighting({0: 1})
# Something hides the spot, or it lies beyond the picture.
UNSEEN = Sighting({0: 1}, is_inked=True)


def best_number(sheet: Sheet, glyphs: Iterable[Glyph], *, two_digits: bool) -> Number | None:
    best = None
    shaped = (glyph for glyph in glyphs if glyph.width < (1.9 if two_digits else 1.25) * glyph.height)
    for glyph in sorted(shaped, key=lambda glyph: -(glyph.height + glyph.width / 3) * glyph.strength)[:_TRIES]:
        for number in _readings(sheet, glyph) if two_digits else [_single(sheet, glyph)]:
            if best is None or number.chance > best.chance:
                best = number
        if best and best.is_sure:
            break
    return best


def _single(sheet: Sheet, glyph: Glyph) -> Number:
    chances, handwritten = sheet.guess(glyph)
    return Number(glyph, {PARK: chances[TREE]} | {digit: chances[digit] for digit in range(1, 10)}, handwritten)


def _readings(sheet: Sheet, glyph: Glyph) -> Iterator[Number]:
    single, height = _single(sheet, glyph), glyph.height
    for other in sheet.glyphs_near(glyph.u, glyph.v, 1.1 * height, 0.15 * height):
        gap = abs(other.u - glyph.u) - (other.width + glyph.width) / 2
        is_like = other.is_light == glyph.is_light and 0.78 < other.height / height < 1.28
        if is_like and -0.1 < gap / height < 0.55 and (pair := _pair(sheet, glyph, other)) and pair.chance > 0.3:
            yield pair
            return
    yield single
    if glyph.width > 0.85 * height and not single.is_sure:
        for share in (0.5, 0.38):
            left = glyph._replace(u=glyph.u - (1 - share) * glyph.width / 2, width=share * glyph.width)
            right = glyph._replace(u=glyph.u + share * glyph.width / 2, width=(1 - share) * glyph.width)
            if pair := _pair(sheet, left, right):
                yield pair


def _pair(sheet: Sheet, one: Glyph, other: Glyph) -> Number | None:
    if sheet.guess(one).chances[JUNK] > SURE:
        return None
    left, right = sorted((one, other))
    tens, ones = sheet.guess(left), sheet.guess(right)
    first, last = left.u - left.width / 2, right.u + right.width / 2
    chances = {value: tens.chances[value // 10] * ones.chances[value % 10] for value in range(10, 100)}
    glyph = left._replace(u=(first + last) / 2, width=last - first)
    return Number(glyph, chances, (tens.handwritten + ones.handwritten) / 2)


class Style(NamedTuple):
    """What the numbers of one kind have in common: the givens, say, or the clues."""

    height: float
    is_light: bool
    strength: float
    ink: float  # The mean ink in the box of one.

    def box_at(self, u: float, v: float) -> Glyph:
        return Glyph(u, v, 0.7 * self.height, self.height, self.is_light, round(self.strength))

    def fits(self, glyph: Glyph) -> bool:
        return 0.75 < glyph.height / self.height < 1.35


def style_of(sheet: Sheet, numbers: Sequence[Number]) -> Style:
    glyphs = [number.glyph for number in numbers]
    height, is_light = median(glyph.height for glyph in glyphs), median(glyph.is_light for glyph in glyphs) > 0.5
    ink = median(_mean_ink(sheet, glyph._replace(width=0.7 * glyph.height)) for glyph in glyphs)
    return Style(height, is_light, median(glyph.strength for glyph in glyphs), ink)


def _mean_ink(sheet: Sheet, box: Glyph) -> float:
    tones = sheet.ink_in(box).tones
    return sum(tones) / len(tones)


def whole_number(sheet: Sheet, style: Style, place: Glyph, number: Number | None) -> Number | None:
    """The number, unless it is only a piece of a blurred digit that fills the place, or the hole in one."""
    if not number or (number.glyph.is_light == style.is_light and number.glyph.height > 0.85 * style.height):
        return number
    if number.value > 9 or _mean_ink(sheet, place) < _MUCH_INK * style.ink:
        return number
    whole = _single(sheet, place)
    return whole if whole.chance > 0.5 else number


def sighting(sheet: Sheet, style: Style, place: Glyph, number: Number | None, *, two_digits: bool) -> Sighting:
    """What a spot holds, given the best number there and the `place` where one of its style would stand.

    A digit that runs into a line or an arrow has no glyph of its own, so ink at that place gets a look anyway.
    """
    ink = _mean_ink(sheet, place) / style.ink
    if not (number and number.is_sure):
        solid = sheet.solid_at(place, 0.38, 0.3 * style.strength)
        if solid and (tree := _single(sheet, solid)).is_sure and tree.value == PARK:
            return Sighting({PARK: 1, 0: 0}, True, tree)
        if sheet.solid_at(place, 0.45, 0.6 * style.strength):
            ink = 1
        guesses = [number] if number and _is_plausible(number.glyph, place, ink) else []
        if ink > _SOME_INK:
            guesses += filter(None, [best_number(sheet, _nudged(place), two_digits=two_digits)])
        number = max(guesses, key=lambda guess: guess.chance, default=None)
    if not number or (number.chance < 0.3 and ink < _MUCH_INK):
        return BLANK
    if number.chance < 0.03:
        return Sighting({0: 1}, True, number)
    if number.glyph.strength < _FAINT * style.strength:
        return Sighting({number.value: 0.5, 0: 0.5}, number=number)
    # The solver's agreement outweighs the network's doubt that ink is a digit at all.
    # The network is also too sure of which digit it is, so the lesser chances are raised.
    softened = {value: chance**0.75 for value, chance in number.chances.items()}
    total = max(sum(softened.values()), 0.3)
    chances = {value: chance / total for value, chance in softened.items()}
    return Sighting(chances | {0: 0.01}, is_inked=True, number=number)


def _is_plausible(glyph: Glyph, place: Glyph, ink: float) -> bool:
    """Whether a glyph that is not surely a digit stands like one, unlike a stub of a line or a speck."""
    is_in_place = math.dist(glyph[:2], place[:2]) < 0.25 and glyph.width > 0.2 * glyph.height
    is_like_ink = glyph.is_light == place.is_light or ink > _SOME_INK
    return is_in_place and is_like_ink and glyph.strength >= _FAINT * place.strength


def _nudged(place: Glyph) -> list[Glyph]:
    nudge = 0.16 * place.height
    moves = (0, 0), (-nudge, 0), (nudge, 0), (0, -nudge), (0, nudge)
    return [place._replace(u=place.u + du, v=place.v + dv) for du, dv in moves]
