"""Where a board's points lie in the picture.

A flat board that is seen from any angle follows one formula, with eight numbers from a to h. The point that is u
cells from the left and v from the top lies at

    x = (a u + b v + c) / w,   y = (d u + e v + f) / w,   where w = g u + h v + 1.

Each point that is known gives two equations for the eight, so four corners settle them, and more points refine them.
"""

import math
from collections.abc import Iterable
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from pysky.pictures.planes import Picture, Plane
from pysky.work import Work

Point = tuple[float, float]

_STRETCH = 40  # Over this many pixels of a straightened row, perspective is too slight to matter.


class Perspective(NamedTuple):
    a: float
    b: float
    c: float
    d: float
    e: float
    f: float
    g: float
    h: float

    def place(self, u: float, v: float) -> Point:
        a, b, c, d, e, f, g, h = self
        w = max(g * u + h * v + 1, 0.01)  # Nothing lies beyond the horizon.
        return (a * u + b * v + c) / w, (d * u + e * v + f) / w

    def cell_side(self, u: float, v: float) -> float:
        """In pixels, near this point."""
        here = self.place(u, v)
        return (math.dist(here, self.place(u + 1, v)) + math.dist(here, self.place(u, v + 1))) / 2


def fit_perspective(pairs: Iterable[tuple[Point, Point]], *, face_on: bool = False) -> Perspective:
    """The one that takes each (u, v) nearest to its (x, y), by least squares. Seen `face_on`, g and h are 0."""
    equations: list[list[float]] = []
    for (u, v), (x, y) in pairs:
        far_u, far_v = (0, 0) if face_on else (-u, -v)
        equations += [u, v, 1, 0, 0, 0, far_u * x, far_v * x, x], [0, 0, 0, u, v, 1, far_u * y, far_v * y, y]
    columns = list(zip(*equations, strict=True))
    system = [[sum(map(mul, first, second)) for second in columns] for first in columns[:8]]
    for index in range(8):
        pivot = [value / (system[index][index] or 1e-9) for value in system[index]]
        system = [[value - row[index] * part for value, part in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return Perspective(*(row[8] for row in system))


def level_for(picture: Picture, length: float, at_most: float) -> int:
    """How often to halve the picture so that a length in it has at most so many pixels."""
    level = 0
    while length > at_most * 2**level and min(picture.width, picture.height) >> level >= 16:
        level += 1
    return level


def straighten(picture: Picture, perspective: Perspective, first: float, last: float, side: int) -> Work[Plane]:
    """The square from (first, first) to (last, last), seen from straight above, `side` pixels each way."""
    step, middle = (last - first) / side, (first + last) / 2
    level = level_for(picture, perspective.cell_side(middle, middle) * step, 1.3)
    plane, scale, straight = picture.grey(level), 0.5**level, bytearray()
    rows, right, bottom = plane.rows(), plane.width - 1, plane.height - 1
    steps, beyond = list(map(float, range(_STRETCH))), picture.edge_tone
    for row in range(side):
        v = first + (row + 0.5) * step
        knots = [perspective.place(first + (at + 0.5) * step, v) for at in range(0, side + _STRETCH, _STRETCH)]
        knots = [(x * scale, y * scale) for x, y in knots]
        line: list[int] = []
        for (x, y), (next_x, next_y) in pairwise(knots):
            dx, dy = (next_x - x) / _STRETCH, (next_y - y) / _STRETCH
            if 0 <= x <= right and 0 <= next_x <= right and 0 <= y <= bottom and 0 <= next_y <= bottom:
                line += [rows[int(y + dy * i)][int(x + dx * i)] for i in steps]
            else:
                points = ((x + dx * i, y + dy * i) for i in steps)
                line += [rows[int(y)][int(x)] if 0 <= x < right and 0 <= y < bottom else beyond for x, y in points]
        straight.extend(line[:side])
        if row % 32 == 0:
            yield None
    return Plane(bytes(straight), side)
