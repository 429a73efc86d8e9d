"""Towers as line art: a street from the side, and a whole city from above one corner.

All is black or white, with no grey, so that it survives a photocopier. A tower is a stack of blocks, which a child
can count.
"""

from collections.abc import Iterator, Sequence

from pysky.drawing import svg, text_at, tree_at
from pysky.masks import PARK
from pysky.play.street import sights
from pysky.puzzle import Puzzle

Point = tuple[float, float]

_BLOCK = 24
_LOT = 36  # from one tower of a street to the next
_END = 56  # the room at each end of a street, for whoever looks along it

# In the city, how far the next column and the next row lie on the paper, and the height of a block.
_ACROSS, _DOWN, _STOREY = (66, 13), (-27, 52), 12
_MARGIN = 0.27  # the share of a lot that is left free on each side of its tower


def street_svg(heights: Sequence[int], ends: Sequence[int | None], *, explained: bool = False) -> str:
    """Draw a street. A height of 0 is a tower to colour in.

    `ends` has the number at the left end and at the right: 0 for a box to fill in, or None for no one there.
    Where it is `explained`, an arrow meets each tower that is seen, and those that no one sees are hatched.
    """
    width, ground = 2 * _END + len(heights) * _LOT, len(heights) * _BLOCK + 4
    parts = [_path(f"M2 {ground}H{width - 2}", 2.5)]
    from_left, from_right = sights(heights), sights(heights[::-1])[::-1]
    for place, height in enumerate(heights):
        left, top = _END + place * _LOT + (_LOT - _BLOCK) // 2, ground - (height - 0.5) * _BLOCK
        arrows = []
        if explained and from_left[place] == "seen":
            arrows.append(_arrow((_END - 12, top), (left - 2, top)))
        if explained and ends[1] and from_right[place] == "seen":
            arrows.append(_arrow((width - _END + 12, top), (left + _BLOCK + 2, top)))
        parts += arrows
        if height == PARK:
            parts.append(tree_at(left + _BLOCK / 2, ground - 13, solid=True))
            continue
        for storey in range(1, (height or len(heights)) + 1):
            parts += _block(left, ground - storey * _BLOCK, is_built=height > 0, is_hatched=explained and not arrows)
        if height:
            parts.append(text_at(left + _BLOCK / 2, ground + 11, str(height), 13))
    for number, x, way in zip(ends, (22, width - 22), (1, -1), strict=True):
        if number is not None:
            parts += _onlooker(x, ground, way, number)
    return svg(parts, width, ground + 20)


def _block(x: float, y: float, *, is_built: bool, is_hatched: bool) -> Iterator[str]:
    outline = f"M{x} {y}h{_BLOCK}v{_BLOCK}h-{_BLOCK}z"
    if not is_built:
        yield _path(outline, 0.7)
        return
    yield _path(outline, 1.8)
    if is_hatched:
        yield _path("".join(f"M{x} {y + at}l{at} -{at}M{x + 24} {y + 24 - at}l-{at} {at}" for at in (8, 16, 24)), 0.8)
    else:
        yield _path(f"M{x + 5} {y + 8}h5v8h-5zm9 0h5v8h-5z", 0.8)


def _onlooker(x: float, ground: float, way: int, number: int) -> Iterator[str]:
    """A child who points along the street, under a speech bubble with the number."""
    yield f'<circle cx="{x}" cy="{ground - 30}" r="6.5" fill="none" stroke="#000" stroke-width="1.5"/>'
    yield _path(f"M{x + 2.5 * way} {ground - 31}h.1", 2)
    yield _path(f"M{x - 5} {ground}l5-10 5 10m-5-10v-13m{-6 * way} 10l{6 * way}-7 {13 * way}-3", 1.5)
    yield _path(f"M{x} {ground - 39}l-4-5h-8q-4 0-4-4v-22q0-4 4-4h24q4 0 4 4v22q0 4-4 4h-8z", 1.2)
    if number:
        yield text_at(x, ground - 59, str(number), 20, bold=True)


def city_svg(city: Puzzle) -> str:
    """Draw a board whose cells and clues are all filled in. The clues of its two near sides show."""
    n = city.size
    streets = "".join(_through(_at(at, 0), _at(at, n)) + _through(_at(0, at), _at(n, at)) for at in range(1, n))
    parts = [_path(streets, 0.6), _path(_through(_at(0, 0), _at(0, n), _at(n, n), _at(n, 0)) + "z", 2)]
    # Nearer towers are drawn later, and cover those behind them.
    for cell, height in enumerate(city.cells):
        row, column = divmod(cell, n)
        parts += (
            [tree_at(*_at(row + 0.5, column + 0.5, 1), solid=True)] if height == PARK else _tower(row, column, height)
        )
    for line in range(n):
        middle = line + 0.5
        parts += [
            text_at(*_at(n + 0.8, middle), str(city.bottom[line]), 21, bold=True),
            _arrow(_at(n + 0.5, middle), _at(n + 0.1, middle)),
            text_at(*_at(middle, n + 0.68), str(city.right[line]), 21, bold=True),
            _arrow(_at(middle, n + 0.42), _at(middle, n + 0.08)),
        ]
    left, top = _at(n + 0.4, 0)[0], _at(0, 0, city.layout.tallest - 1)[1]
    return svg(parts, _at(0, n + 0.8)[0] - left, _at(n + 0.95, n)[1] - top, left=left, top=top)


def _tower(row: int, column: int, height: int) -> Iterator[str]:
    back, front, left, right = row + _MARGIN, row + 1 - _MARGIN, column + _MARGIN, column + 1 - _MARGIN
    near_corners = (front, left), (front, right), (back, right)
    for storey in range(height):
        floor, ceiling = ([_at(*corner, level) for corner in near_corners] for level in (storey, storey + 1))
        yield _path(_through(*floor, *ceiling[::-1]) + "z" + _through(floor[1], ceiling[1]), 1, fill="#fff")
    roof = [_at(*corner, height) for corner in (*near_corners, (back, left))]
    yield _path(_through(*roof) + "z", 1.6, fill="#fff")
    yield text_at(*_at(row + 0.5, column + 0.5, height), str(height), 16, bold=True)


def _at(row: float, column: float, storeys: int = 0) -> Point:
    x, y = (row * down + column * across for down, across in zip(_DOWN, _ACROSS, strict=True))
    return round(x, 1), round(y - storeys * _STOREY, 1)


def _arrow(start: Point, end: Point) -> str:
    tip, back = complex(*end), complex(*start) - complex(*end)
    one, other = (tip + back / abs(back) * complex(5, side) for side in (3.5, -3.5))
    return _path(_through(start, end) + _through((one.real, one.imag), end, (other.real, other.imag)), 1.3)


def _through(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _path(outline: str, weight: float, fill: str = "none") -> str:
    pen = f'stroke="#000" stroke-width="{weight}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<path d="{outline}" fill="{fill}" {pen}/>'
