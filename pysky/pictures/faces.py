"""Finds faces: the squarish patches of a picture that no line crosses. Most cells of a board show as one.

A pixel is on a line where it is darker than the pixels around it. That also holds on the darker side of a tile's edge,
so ruled cells and tiles both come out ringed:

    tones     90 90 90 40 90 90 90        tones     90 90 90 70 70 70 70
    on a line  .  .  .  x  .  .  .        on a line  .  .  .  x  x  .  .

No one test suits every picture, so there are several, for light and dark, faint and bold, whole and dashed. A face
that any of them finds counts.
"""

import math
from operator import add, or_
from typing import NamedTuple

from pysky.pictures.blobs import Run, find_blobs
from pysky.pictures.planes import Lanes, Picture, Plane
from pysky.work import Work


class Face(NamedTuple):
    x: float
    y: float
    side: float


class _LineTest(NamedTuple):
    is_light: bool
    contrast: float
    thickened_to: int  # Thicker lines close the gaps between dashes.


_TESTS = (_LineTest(False, 1.5, 2), _LineTest(False, 4, 4), _LineTest(False, 14, 1), _LineTest(True, 2.5, 2))
_SMALLEST_SIDE = 7


def find_faces(picture: Picture, level: int) -> Work[list[Face]]:
    """Look at the picture halved `level` times. The faces are in the pixels of the whole picture."""
    plane = picture.grey(level)
    lanes, scale = Lanes(plane.width, plane.height), 2**level
    tones = lanes.pack(plane.tones)
    # Both are 64 times a mean: of 2×2 pixels, and of 8×8.
    near, far = lanes.around(tones, add, 2) * 16, lanes.around(tones, add, 8)
    faces = []
    for is_light, contrast, thickened_to in _TESTS:
        yield None
        lighter, darker = (near, far) if is_light else (far, near)
        lines = lanes.at_least(lighter, darker + lanes.ones * round(64 * contrast))
        clear = lanes.around(lines, or_, thickened_to) ^ lanes.ones
        for runs in (yield from find_blobs(Plane(lanes.unpack(clear), plane.width))):
            if len(runs) >= _SMALLEST_SIDE and (face := _as_face(runs)):
                late = 0.5 if thickened_to % 2 else 1  # Each even span has moved the mask by half a pixel.
                faces.append(Face((face.x - late) * scale, (face.y - late) * scale, (face.side + thickened_to) * scale))
    return faces


def _as_face(runs: list[Run]) -> Face | None:
    """With its holes filled, a face has the area of the parallelogram that spreads as it does. A triangle has 87%."""
    spans: dict[int, tuple[int, int]] = {}
    for y, start, end in sorted(runs):
        spans[y] = (spans[y][0] if y in spans else start), end
    area = sum_x = sum_y = sum_xx = sum_yy = sum_xy = 0.0
    for y, (start, end) in spans.items():
        length, x = end - start, (start + end) / 2
        area += length
        sum_x += length * x
        sum_y += length * y
        sum_xx += length * (x * x + length * length / 12)
        sum_yy += length * (y * y + 1 / 12)
        sum_xy += length * x * y
    x, middle_y = sum_x / area, sum_y / area
    xx, yy, xy = sum_xx / area - x * x, sum_yy / area - middle_y**2, sum_xy / area - x * middle_y
    spread = math.sqrt(max(xx * yy - xy * xy, 1e-9))
    is_square = area > 0.93 * 12 * spread and xx + yy < 2.3 * spread
    return Face(x, middle_y + 0.5, math.sqrt(area)) if is_square and area >= _SMALLEST_SIDE**2 else None
