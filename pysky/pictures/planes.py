"""Pixels, and arithmetic on all of them at once.

A Python loop over a million pixels takes too long. So a whole plane becomes one big integer with 16 bits to a pixel,
and one operation on the integer works on every pixel. With 3 digits to a pixel, and the row 10, 20, 60:

    010_020_060  +  the same, shifted by a pixel  =  010_030_080,   which is each pixel plus its neighbour.

A shift wraps from the end of one row to the start of the next, so results within a few pixels of the edge mean nothing.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.messages import say
from pysky.pictures.median import median

# Whoever decodes a picture scales it to fit in a square of this side.
LONGEST_SIDE = 1600

_BITS = 16
_QUARTER, _HALF = (bytes(tone // parts for tone in range(256)) for parts in (4, 2))


class Plane(NamedTuple):
    """One byte for each pixel, row by row."""

    tones: bytes
    width: int

    @property
    def height(self) -> int:
        return len(self.tones) // self.width

    def rows(self) -> list[bytes]:
        return [self.tones[start : start + self.width] for start in range(0, len(self.tones), self.width)]

    def window(self, left: int, top: int, right: int, bottom: int) -> bytes:
        left, right, width = max(left, 0), min(right, self.width), self.width
        return b"".join([self.tones[y * width + left : y * width + right] for y in range(max(top, 0), bottom)])

    def halved(self) -> "Plane":
        rows, width = self.rows(), self.width // 2
        halves = [b"".join(row[: 2 * width] for row in rows[first : len(rows) // 2 * 2 : 2]) for first in (0, 1)]
        lanes = Lanes(width, len(rows) // 2)
        total = sum(lanes.pack(half[first::2]) for half in halves for first in (0, 1))
        return Plane(lanes.unpack(total >> 2), width)

    def tones_at(self, points: Sequence[complex], beyond: int) -> list[int]:
        """The tones at points x + yi, or `beyond` for those outside. The middle of the first pixel is 0.5 + 0.5i."""
        tones, width, found = self.tones, self.width, []
        last_x, last_y = width - 1, self.height - 1
        for point in points:
            x, y = point.real - 0.5, point.imag - 0.5
            if 0 <= x < last_x and 0 <= y < last_y:
                at, across = int(y) * width + int(x), x % 1
                upper = tones[at] + (tones[at + 1] - tones[at]) * across
                lower = tones[at + width] + (tones[at + width + 1] - tones[at + width]) * across
                found.append(int(upper + (lower - upper) * (y % 1)))
            else:
                found.append(beyond)
        return found


class Picture:
    """Pixels of 1 byte (grey), 3 (red, green, blue) or 4, of which the last is passed over."""

    def __init__(self, pixels: bytes, width: int, height: int) -> None:
        if max(width, height) > LONGEST_SIDE:
            raise PuzzleError(f"the picture must be scaled to at most {LONGEST_SIDE} pixels each way")
        if min(width, height) < 32:
            raise PuzzleError(say("This picture is too small to hold a puzzle."))
        self.depth, spare = divmod(len(pixels), width * height)
        if spare or self.depth not in (1, 3, 4):
            raise PuzzleError(f"{len(pixels):,} bytes are not the pixels of a picture of {width}×{height}")
        self.pixels, self.width, self.height = pixels, width, height
        self._levels: list[Plane] = []

    def grey(self, level: int) -> Plane:
        """The picture in grey, halved `level` times."""
        while len(self._levels) <= level:
            self._levels.append(self._levels[-1].halved() if self._levels else self._whole_grey())
        return self._levels[level]

    @cached_property
    def edge_tone(self) -> int:
        """The usual tone along the edge. Whatever lies beyond the picture is taken to have it."""
        tones, width = self.grey(0)
        return int(median(tones[:width] + tones[-width:] + tones[::width] + tones[width - 1 :: width]))

    def _whole_grey(self) -> Plane:
        if self.depth == 1:
            return Plane(self.pixels, self.width)
        shares = enumerate((_QUARTER, _HALF, _QUARTER))
        total = sum(int.from_bytes(self.pixels[first :: self.depth].translate(share)) for first, share in shares)
        return Plane(total.to_bytes(self.width * self.height), self.width)

    def colour_at(self, x: float, y: float) -> bytes:
        column, row = min(max(int(x), 0), self.width - 1), min(max(int(y), 0), self.height - 1)
        at = (row * self.width + column) * self.depth
        return self.pixels[at : at + 1] * 3 if self.depth == 1 else self.pixels[at : at + 3]


class Lanes:
    """Operations on planes of one shape that are packed into integers. A pixel must stay below 32,768."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.count = width, width * height

    @cached_property
    def ones(self) -> int:
        return int.from_bytes(b"\1\0" * self.count, "little")

    @cached_property
    def _signs(self) -> int:
        return self.ones << _BITS - 1

    @cached_property
    def _all(self) -> int:
        return (1 << _BITS * self.count) - 1

    def pack(self, tones: bytes) -> int:
        wide = bytearray(2 * self.count)
        wide[::2] = tones
        return int.from_bytes(wide, "little")

    def unpack(self, packed: int) -> bytes:
        """The lowest 8 bits of each pixel."""
        return packed.to_bytes(2 * self.count, "little")[::2]

    def at_least(self, first: int, second: int) -> int:
        """1 where the first is no less than the second, and 0 elsewhere."""
        return ((first | self._signs) - second & self._signs) >> _BITS - 1

    def larger(self, first: int, second: int) -> int:
        difference = (first | self._signs) - second
        signs = difference & self._signs
        return second + (difference & signs - (signs >> _BITS - 1))

    def along(self, packed: int, combine: Callable[[int, int], int], span: int, step: int) -> int:
        """Combine each pixel with those around it in a line, `span` in all, which are `step` pixels apart.

        The stretch doubles each time, so 8 pixels take 3 steps. To add pixels up, the span must be a power of two.
        """
        covered = 1
        while covered < span:
            more = min(covered, span - covered)
            packed, covered = combine(packed, packed >> _BITS * step * more), covered + more
        return packed << _BITS * step * (span // 2) & self._all

    def around(self, packed: int, combine: Callable[[int, int], int], span: int) -> int:
        """Combine each pixel with the square around it."""
        return self.along(self.along(packed, combine, span, 1), combine, span, self.width)
