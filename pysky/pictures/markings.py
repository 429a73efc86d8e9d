"""What the lines of a board say: the rules that are drawn on it, and its size where only its corners are known."""

from pysky.errors import PuzzleError
from pysky.layout import layout_for
from pysky.masks import MAX_SIZE
from pysky.pictures.geometry import Point, fit_perspective, straighten
from pysky.pictures.lattices import SMALLEST_BOARD, Lattice, Square
from pysky.pictures.median import median
from pysky.pictures.planes import Picture
from pysky.pictures.sheet import Sheet
from pysky.rules import Rules
from pysky.work import Work

_SIDE = 360


def lattices_within(picture: Picture, corners: list[Point]) -> Work[list[Lattice]]:
    """A lattice for each of the likeliest sizes. The corners go clockwise.

    A line changes the tone at one place in nearly every row, and a digit only in some. The right size has such a place
    at every border between its cells. So have its divisors, but they leave more of those places unexplained.
    """
    whole = fit_perspective(zip(Square(0, 0, 1).corners(), corners, strict=True))
    tones = (yield from straighten(picture, whole, 0, 1, _SIDE)).tones
    columns = [tones[at::_SIDE] for at in range(_SIDE)]
    rows = [tones[at * _SIDE : (at + 1) * _SIDE] for at in range(_SIDE)]
    yield None
    # By direction, then by place along it: how much the tone changes there, in every fourth row or column.
    profiles = [list(map(_changes, lines, lines[2:])) for lines in (columns, rows)]

    def worth(size: int) -> float:
        reach, strengths = max(round(0.14 * _SIDE / size), 3), []  # A marked corner is a little off.
        for changes in profiles:
            for at in (round(_SIDE * border / size) for border in range(1, size)):
                nearby = zip(*changes[at - reach - 1 : at + reach], strict=True)
                strengths.append(_nearly_least([max(row) for row in nearby]))
        return _nearly_least(strengths) * size

    sizes = sorted(range(SMALLEST_BOARD, MAX_SIZE + 1), key=worth, reverse=True)[:3]
    return [
        Lattice(fit_perspective(zip(square.corners(), corners, strict=True)), square.size, [square])
        for square in (Square(0, 0, size) for size in sizes)
    ]


def _changes(first: bytes, second: bytes) -> list[int]:
    return [abs(one - other) for one, other in zip(first[::4], second[::4], strict=True)]


def _nearly_least(values: list[int]) -> int:
    return sorted(values)[len(values) // 5]


def drawn_rules(sheet: Sheet, square: Square) -> list[str]:
    return [word for word, test in (("boxes", _has_boxes), ("diagonals", _has_diagonals)) if test(sheet, square)]


def _has_boxes(sheet: Sheet, square: Square) -> bool:
    """Whether the lines between boxes are clearly heavier than those within them, and about as heavy as the frame."""
    left, top, size = square
    if not (shape := _box_shape(size)):
        return False
    tall, wide = shape

    lines: dict[str, list[list[list[int]]]] = {"frame": [], "between": [], "within": []}
    for line in range(size + 1):
        down = [sheet.tones_across((left + line, top + at + 0.5), (0.24, 0)) for at in range(size)]
        across = [sheet.tones_across((left + at + 0.5, top + line), (0, 0.24)) for at in range(size)]
        for cuts, period in ((down, wide), (across, tall)):
            lines["within" if line % period else "between" if line % size else "frame"].append(cuts)

    def weights(way: int) -> list[list[float]]:
        return [[median(_weight(cut, way) for cut in cuts) for cuts in kind] for kind in lines.values()]

    frame, between, within = max(map(weights, (-1, 1)), key=lambda found: sum(found[1]))
    return min(between) > max(1.35 * median(within), 0.45 * min(frame)) and median(between) > 1.25 * max(within)


def _weight(tones: list[int], way: int) -> float:
    """How much lighter than the paper a cut across a line is, in all. With a `way` of -1, how much darker."""
    paper = median(tones)
    return sum(max(way * (tone - paper), 0) for tone in tones)


def _box_shape(size: int) -> tuple[int, int] | None:
    """The height and the width of a box, where a board of this size can have boxes."""
    try:
        box = next(unit.cells for unit in layout_for(size, Rules("boxes")).units if unit.kind == "box")
    except PuzzleError:
        return None
    return box[-1] // size + 1, box[-1] % size + 1


def _has_diagonals(sheet: Sheet, square: Square) -> bool:
    """Whether a stroke runs into the corners of the cells on both diagonals, and not into their other corners."""
    left, top, size = square

    def is_struck(cell: int, way: int, is_light: bool) -> bool:
        u, v = left + (cell if way > 0 else size - 1 - cell) + 0.5, top + cell + 0.5
        on, off = (
            min(sheet.ink_at(u + slope * at, v + at, is_light, 0.04) for at in (-0.36, -0.3, 0.3, 0.36))
            for slope in (way, -way)
        )
        return on > 2 * off + 5

    return any(
        all(sum(is_struck(cell, way, is_light) for cell in range(size)) > size / 2 for way in (1, -1))
        for is_light in (False, True)
    )
