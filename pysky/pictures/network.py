"""The small network that says which digit a glyph is. `tests/pictures/train_model.py` makes its file, `digits.bin`.

A glyph comes as a square of 20×20 tones. Two convolutions and two full layers turn those into a chance for each
class, and the chance that the glyph is handwritten.

That takes a third of a million multiplications, which is too many for a Python loop. So the weights that leave one
input are packed into one big integer, 32 bits apart. With 3 digits apart, and the weights (2, 5) and (1, 4):

    7 × 002_005  +  3 × 001_004  =  017_047,   which holds both outputs, 17 and 47.

The file is compressed with zlib. Each layer has its rescaling factor and its biases as 32-bit integers, and then its
weights as signed bytes, input by input.
"""

import math
import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import compress
from operator import itemgetter, mul
from typing import NamedTuple

from pysky.errors import PuzzleError

CROP = 20  # The side of the square that the network sees.
GLYPH = 14  # The longer side of the glyph in the middle of that square.
FULL_INK = 255
# The classes are the ten digits, and these.
TREE, JUNK = 10, 11
# Each layer's window, stride and number of outputs. The last has one for each class, and one for handwriting.
SHAPES = ((4, 2, 24), (3, 2, 56), (4, 1, 128), (1, 1, JUNK + 2))
FACTOR_BITS = 24
SCORE_UNIT = 256  # The last layer's outputs are in these parts of one.

_MIDDLE = itemgetter(*(y * CROP + x for y in range(4, CROP - 4) for x in range(5, CROP - 5)))


class Guess(NamedTuple):
    chances: list[float]  # By class.
    handwritten: float


def ink_levels(tones: Sequence[int]) -> list[int]:
    """Stretch a crop whose ink is light, so that its paper is 0 and the ink in its middle is FULL_INK."""
    paper = sorted(tones)[len(tones) // 4]
    span = max(max(_MIDDLE(tones)) - paper, 8)
    return [0 if tone <= paper else min((tone - paper) * FULL_INK // span, FULL_INK) for tone in tones]


class _Layer:
    def __init__(self, file: BytesIO, side: int, channels: int, shape: tuple[int, int, int]) -> None:
        window, stride, outputs = shape
        self._lanes = struct.Struct(f"<{outputs}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * outputs, "little")
        (self._factor,) = struct.unpack("<i", file.read(4))
        self._biases = self._packed(self._lanes.unpack(file.read(4 * outputs))) + self._signs
        rows = (struct.unpack(f"{outputs}b", file.read(outputs)) for _ in range(window * window * channels))
        self._weights = [self._packed(row) for row in rows]
        corners = range(0, side - window + 1, stride)
        self.side = len(corners)
        # By position: the stretches of the input that its window covers, one for each row.
        self._windows = [
            [slice((row * side + x) * channels, (row * side + x + window) * channels) for row in range(y, y + window)]
            for y in corners
            for x in corners
        ]

    def _packed(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*numbers), "little") ^ self._signs) - self._signs

    def apply(self, inputs: list[int], *, rectify: bool) -> list[int]:
        totals: list[int] = []
        for window in self._windows:
            seen: list[int] = []
            for stretch in window:
                seen += inputs[stretch]
            packed = sum(map(mul, filter(None, seen), compress(self._weights, seen)), self._biases)
            totals += self._lanes.unpack((packed ^ self._signs).to_bytes(self._lanes.size, "little"))
        factor = self._factor
        return [total * factor >> FACTOR_BITS if total > 0 or not rectify else 0 for total in totals]


class Network:
    def __init__(self, model: bytes) -> None:
        self._layers: list[_Layer] = []
        side, channels = CROP, 1
        try:
            file = BytesIO(zlib.decompressobj().decompress(model, 1 << 20))
            for shape in SHAPES:
                self._layers.append(_Layer(file, side, channels, shape))
                side, channels = self._layers[-1].side, shape[2]
        except (zlib.error, struct.error):
            raise PuzzleError("the digit model is damaged") from None

    def guess(self, levels: list[int]) -> Guess:
        for layer in self._layers:
            levels = layer.apply(levels, rectify=layer is not self._layers[-1])
        *scores, hand = (level / SCORE_UNIT for level in levels)
        best = max(scores)
        weights = [math.exp(score - best) for score in scores]
        total = sum(weights)
        return Guess([weight / total for weight in weights], (1 + math.tanh(hand / 2)) / 2)


@lru_cache(maxsize=1)
def network_from(model: bytes) -> Network:
    return Network(model)
