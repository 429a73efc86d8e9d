"""A board and its margin, seen from straight above, and the glyphs on it. Lengths here are in cells.

Ink is what is thin and differs from both its sides. Taking the lightest tone nearby, and then the darkest of those,
paints over thin dark strokes and leaves tiles and shadows as they were. What changed is the ink:

    tones          90 90 30 90 90 60 60 60
    painted over   90 90 90 90 90 60 60 60
    ink             0  0 60  0  0  0  0  0

Light ink is found the same way in the negative. A glyph is a blob of ink that has some share of the strongest ink
near it. A low share keeps a faint digit whole and a high one parts digits that touch, so several are tried.
"""

from collections import defaultdict
from operator import add, and_, or_
from typing import NamedTuple

from pysky.pictures.blobs import Run, find_blobs
from pysky.pictures.geometry import Point, level_for, straighten
from pysky.pictures.lattices import Lattice
from pysky.pictures.network import CROP, GLYPH, Guess, Network, ink_levels
from pysky.pictures.planes import Lanes, Picture, Plane
from pysky.work import Work

PITCH = 40  # Pixels to a cell.
MARGIN = 2.5  # Clues behind arrows stand up to two cells from the board.

_WIDEST_STROKE = 9
_FAINTEST_INK = 7
_SHARES = (5, 8, 11)  # In sixteenths.
_SMALLEST_GLYPH = 0.16


class Glyph(NamedTuple):
    u: float  # Its middle.
    v: float
    width: float
    height: float
    is_light: bool
    strength: int  # How far its tone is from the paper's.


class Sheet:
    def __init__(self, picture: Picture, lattice: Lattice, network: Network) -> None:
        self.picture, self.lattice, self._network = picture, lattice, network
        self._guesses: dict[tuple[Glyph, int], Guess] = {}
        self._glyphs: defaultdict[tuple[int, int], list[Glyph]] = defaultdict(list)
        self._inks: list[Plane] = []  # Dark, then light.
        self._straight = Plane(b"\0", 1)

    def survey(self) -> Work[None]:
        """Find the ink and the glyphs."""
        side = round((self.lattice.size + 2 * MARGIN) * PITCH)
        straight = yield from straighten(self.picture, self.lattice.perspective, -MARGIN, side / PITCH - MARGIN, side)
        self._straight, lanes = straight, Lanes(side, side)
        white = lanes.ones * 4 * 255
        tones = lanes.around(lanes.pack(straight.tones), add, 2)  # Four times the mean of 2×2 pixels.
        for is_light, paper in enumerate((tones, white - tones)):
            lightest = lanes.around(paper, lanes.larger, _WIDEST_STROKE)
            yield None
            painted = white - lanes.around(white - lightest, lanes.larger, _WIDEST_STROKE)
            ink = (lanes.larger(painted, paper) - paper) >> 2 & lanes.ones * 255
            self._inks.append(Plane(lanes.unpack(ink), side))
            yield from self._find_glyphs(lanes, ink, bool(is_light))

    def _find_glyphs(self, lanes: Lanes, ink: int, is_light: bool) -> Work[None]:
        yield None
        strongest = lanes.around(ink, lanes.larger, _WIDEST_STROKE)
        visible = lanes.at_least(ink, lanes.ones * _FAINTEST_INK)
        masks = [lanes.at_least(ink * 16, strongest * share) & visible for share in _SHARES]
        yield None
        off_lines, seen = _long_lines(lanes, masks[1]) ^ lanes.ones, set()
        for mask in masks:
            for runs in (yield from find_blobs(Plane(lanes.unpack(mask & off_lines), lanes.width))):
                if len(runs) < _SMALLEST_GLYPH * PITCH:
                    continue
                rows, starts, ends = zip(*runs, strict=True)
                box = left, top, right, bottom = min(starts), min(rows), max(ends), max(rows) + 1
                if box not in seen and _SMALLEST_GLYPH * PITCH < max(right - left, bottom - top) < 1.1 * PITCH:
                    seen.add(box)
                    if _is_frame(runs, left, right, bottom - top):
                        continue
                    u, v = ((first + last - 1) / 2 / PITCH - MARGIN for first, last in ((left, right), (top, bottom)))
                    strength = max(self._inks[is_light].window(*box))
                    glyph = Glyph(u, v, (right - left) / PITCH, (bottom - top) / PITCH, is_light, strength)
                    self._glyphs[int(u // 1), int(v // 1)].append(glyph)

    def glyphs_near(self, u: float, v: float, across: float, down: float) -> list[Glyph]:
        """Those whose middle is within these distances of a point."""
        return [
            glyph
            for column in range(int((u - across) // 1), int((u + across) // 1) + 1)
            for row in range(int((v - down) // 1), int((v + down) // 1) + 1)
            for glyph in self._glyphs.get((column, row), ())
            if abs(glyph.u - u) <= across and abs(glyph.v - v) <= down
        ]

    def ink_in(self, glyph: Glyph) -> Plane:
        """The ink in a glyph's box. The box may be made up, to ask what is there."""
        left, right = (_pixel(glyph.u + way * glyph.width / 2) for way in (-1, 1))
        top, bottom = (_pixel(glyph.v + way * glyph.height / 2) for way in (-1, 1))
        return Plane(self._inks[glyph.is_light].window(left, top, right, bottom) or b"\0", max(right - left, 1))

    def ink_at(self, u: float, v: float, is_light: bool, reach: float) -> int:
        """The strongest ink near a point."""
        return max(self.ink_in(Glyph(u, v, 2 * reach, 2 * reach, is_light, 0)).tones)

    def solid_at(self, place: Glyph, reach: float, contrast: float) -> Glyph | None:
        """A patch that is too thick to count as ink, such as a tree or a blot.

        It covers the middle of the place, and differs by the contrast from the corners that are within reach.
        """
        left, top, side = _pixel(place.u - reach), _pixel(place.v - reach), round(2 * reach * PITCH)
        rows = Plane(self._straight.window(left, top, left + side, top + side), side).rows()
        if len(rows) < side:
            return None
        way, middle = 1 if place.is_light else -1, slice(side // 2 - 4, side // 2 + 4)
        paper = sorted(way * rows[y][x] for y in (1, -2) for x in (1, -2))[2]
        inked = [[way * tone - paper > contrast for tone in row[middle]] for row in rows]
        if not all(map(all, inked[middle])):
            return None
        first, *_, last = (y for y, row in enumerate(inked) if any(row))
        height = (last + 1 - first) / PITCH
        return place._replace(v=place.v - reach + first / PITCH + height / 2, width=0.8 * height, height=height)

    def tones_across(self, point: Point, way: Point) -> list[int]:
        """The picture's own tones from so far before a point to so far after it. Straightening can skip a hairline."""
        perspective, (u, v), (du, dv) = self.lattice.perspective, point, way
        level = level_for(self.picture, perspective.cell_side(u, v), 2 * PITCH)
        start, end = (complex(*perspective.place(u + sign * du, v + sign * dv)) / 2**level for sign in (-1, 1))
        points = [start + (end - start) * step / PITCH for step in range(PITCH + 1)]
        return self.picture.grey(level).tones_at(points, self.picture.edge_tone)

    def colour_at(self, u: float, v: float) -> bytes:
        return self.picture.colour_at(*self.lattice.perspective.place(u, v))

    def is_in_picture(self, point: Point) -> bool:
        x, y = self.lattice.perspective.place(*point)
        return 0 <= x <= self.picture.width and 0 <= y <= self.picture.height

    def guess(self, glyph: Glyph, turns: int = 0) -> Guess:
        """What the network makes of a glyph, as it would stand once the lattice has turned so often."""
        if (glyph, turns) not in self._guesses:
            tones = self.crop(glyph, max(glyph.width, glyph.height) / GLYPH, CROP, turns)
            self._guesses[glyph, turns] = self._network.guess(ink_levels(tones))
        return self._guesses[glyph, turns]

    def crop(self, glyph: Glyph, step: float, side: int, turns: int = 0) -> list[int]:
        """The square around a glyph, as `side` by `side` tones that are a step apart, with its ink light.

        It is taken from the picture itself, since straightening has coarsened small digits.
        """
        place = self.lattice.perspective.place
        middle = complex(*place(glyph.u, glyph.v))
        across, down = (complex(*place(glyph.u + du, glyph.v + dv)) - middle for du, dv in ((step, 0), (0, step)))
        for _ in range(turns):
            across, down = down, -across
        level = level_for(self.picture, abs(down), 1.6)
        middle, across, down = (length / 2**level for length in (middle, across, down))
        offsets = [at - (side - 1) / 2 for at in range(side)]
        starts, steps = [middle + y * down for y in offsets], [x * across for x in offsets]
        points = [start + step for start in starts for step in steps]
        tones = self.picture.grey(level).tones_at(points, self.picture.edge_tone)
        return tones if glyph.is_light else [255 - tone for tone in tones]


def _pixel(at: float) -> int:
    return round((at + MARGIN) * PITCH + 0.5)


def _is_frame(runs: list[Run], left: int, right: int, height: int) -> bool:
    """Whether a blob is the outline of a tile: wide, with a side that is straight all along."""
    straight = max(sum(start <= left + 1 for _, start, _ in runs), sum(end >= right - 1 for _, _, end in runs))
    return right - left > max(0.62 * PITCH, 0.85 * height) and straight > 0.75 * height


def _long_lines(lanes: Lanes, mask: int) -> int:
    """The parts of a mask that run straight for longer than a digit's strokes do. They may waver by a pixel."""
    lines = 0
    for along, across, length in ((1, lanes.width, 31), (lanes.width, 1, 37)):
        middles = lanes.along(lanes.along(mask, or_, 3, across), and_, length, along)
        lines |= lanes.along(middles, or_, length, along)
    return lines
