"""Finds lattices: faces of a like size that stand in rows and columns. A board is a square part of one.

A face and two of its neighbours give a step across and a step down. From each face so far, those steps say where the
next should be, and a face that is there joins. The steps are corrected on the way, and so follow tilt and perspective.

    . o o o .
    o o o o o       Faces may be missing, and boxed clues join too. So a lattice offers several squares that may
    o o . o o       be the board, and reading them decides. Here the inner 3×3 comes first, since a ring
    o o o o o       with no corners is likely to hold clues.
    . o o o .
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from pysky.masks import MAX_SIZE
from pysky.pictures.faces import Face
from pysky.pictures.geometry import Perspective, Point, fit_perspective
from pysky.pictures.median import median
from pysky.work import Work

SMALLEST_BOARD = 3

Place = tuple[int, int]  # A column and a row.

_FEWEST_FACES = 8
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (2, 0), (0, 2), (-2, 0), (0, -2))
# A row and a column are worth adding to a square where more than this share of their cells have faces.
_DENSITY = 0.3
_FULL = 0.87


class Square(NamedTuple):
    left: int
    top: int
    size: int

    def places(self) -> list[Place]:
        return [(self.left + column, self.top + row) for row in range(self.size) for column in range(self.size)]

    def grown(self, cells: int) -> "Square":
        """Larger by so many cells on every side."""
        return Square(self.left - cells, self.top - cells, self.size + 2 * cells)

    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        left, top, size = self
        return [(left, top), (left + size, top), (left + size, top + size), (left, top + size)]


class Lattice(NamedTuple):
    """The square from (0, 0) to (size, size) holds most faces. `squares` may be the board, the likeliest first."""

    perspective: Perspective
    size: int
    squares: list[Square]

    def outline(self) -> list[Point]:
        return [self.perspective.place(u, v) for u, v in Square(0, 0, self.size).corners()]

    def turned(self) -> "Lattice":
        """The same, with its right side as its top."""
        first, *others = self.outline()
        perspective = fit_perspective(zip(Square(0, 0, self.size).corners(), [*others, first], strict=True))
        squares = [Square(top, self.size - left - size, size) for left, top, size in self.squares]
        return Lattice(perspective, self.size, squares)

    def covers(self, point: Point) -> bool:
        outline = [complex(*corner) - complex(*point) for corner in self.outline()]
        return all((outline[index - 1].conjugate() * outline[index]).imag > 0 for index in range(4))


class _FaceMap:
    """Faces by where they are. Points and steps are complex numbers here, x + yi."""

    _BUCKET = 32

    def __init__(self, faces: Iterable[Face]) -> None:
        self._buckets: defaultdict[Place, list[Face]] = defaultdict(list)
        twins: dict[Face, list[Face]] = {}
        for face in sorted(faces, key=lambda face: -face.side):
            if found := self.near(_middle(face), 0.15 * face.side, face.side):
                twins[found[0]].append(face)
            else:
                twins[face] = [face]
                self._add(face)
        # Several tests find the same face, and a digit that touches its edge can bite a piece out of it in one.
        self._buckets.clear()
        self.faces = [Face(*map(median, zip(*same, strict=True))) for same in twins.values()]
        for face in self.faces:
            self._add(face)

    def _add(self, face: Face) -> None:
        self._buckets[int(face.x // self._BUCKET), int(face.y // self._BUCKET)].append(face)

    def near(self, point: complex, reach: float, side: float) -> list[Face]:
        """The faces of about this side that are within reach, nearest first."""
        columns, rows = (
            range(int((at - reach) // self._BUCKET), int((at + reach) // self._BUCKET) + 1)
            for at in (point.real, point.imag)
        )
        found = [
            (distance, face)
            for bucket in product(columns, rows)
            for face in self._buckets.get(bucket, ())
            if 0.75 < face.side / side < 1.33 and (distance := abs(_middle(face) - point)) < reach
        ]
        return [face for _, face in sorted(found)]


def _middle(face: Face) -> complex:
    return complex(face.x, face.y)


def find_lattices(faces: list[Face]) -> Work[list[Lattice]]:
    """Those that do not overlap a better one, the best first."""
    face_map = _FaceMap(faces)
    found: list[tuple[float, Lattice]] = []
    visits: Counter[Face] = Counter()
    for seed in face_map.faces:
        yield None
        if visits[seed] < 2 and (steps := _first_steps(face_map, seed)):
            members = _grow(face_map, seed, *steps)
            visits.update(members.values())
            if len(members) >= _FEWEST_FACES:
                found += _lattices_in(members)
    kept: list[Lattice] = []
    for _, lattice in sorted(found, reverse=True):
        if not any(_holds(lattice, other) or _holds(other, lattice) for other in kept):
            kept.append(lattice)
    return kept


def _holds(outer: Lattice, inner: Lattice) -> bool:
    return outer.covers(inner.perspective.place(inner.size / 2, inner.size / 2))


def _first_steps(face_map: _FaceMap, seed: Face) -> tuple[complex, complex] | None:
    """A step across and a step down, if the seed has a neighbour each way along both."""
    middle = _middle(seed)
    steps = [_middle(face) - middle for face in face_map.near(middle, 2 * seed.side, seed.side)]
    steps = [step for step in steps if abs(step) > 0.7 * seed.side]
    even = [(step - back) / 2 for step in steps for back in steps if abs(step + back) < 0.2 * abs(step)]
    square = (step for step in even if 0.65 < (turn := step / even[0]).imag < 1.5 and abs(turn.real) < 0.35)
    if not (second := next(square, None)):
        return None
    pairs = (even[0], second), (second, -even[0]), (-even[0], -second), (-second, even[0])
    return max(pairs, key=lambda pair: pair[0].real / abs(pair[0]))


def _grow(face_map: _FaceMap, seed: Face, across: complex, down: complex) -> dict[Place, Face]:
    members, taken, side = {(0, 0): seed}, {seed}, seed.side
    queue = [(0, 0, across, down, side)]
    for column, row, across, down, side in queue:
        middle = _middle(members[column, row])
        for right, below in _STEPS:
            if (place := (column + right, row + below)) in members or max(map(abs, place)) > 2 * MAX_SIZE:
                continue
            expected = middle + right * across + below * down
            near = face_map.near(expected, 0.22 * abs(across), side)
            if near and (face := near[0]) not in taken:
                members[place] = face
                taken.add(face)
                miss = (_middle(face) - expected) * 0.25 / (right**2 + below**2)
                queue.append((*place, across + right * miss, down + below * miss, 0.7 * side + 0.3 * face.side))
    return members


def _lattices_in(members: dict[Place, Face]) -> Iterator[tuple[float, Lattice]]:
    """Each with its worth. Boards that stand close together on a page may have grown into one."""
    while ranked := _ranked_squares(set(members)):
        worth, best = ranked[0]
        inside = {(u - best.left, v - best.top): members[u, v] for u, v in best.places() if (u, v) in members}
        if len(inside) < _FEWEST_FACES:
            return
        perspective = _fitted(inside)
        squares = [
            Square(left - best.left, top - best.top, size) for left, top, size in _candidates(set(members), ranked)
        ]
        if squares:
            yield worth * perspective.cell_side(best.size / 2, best.size / 2), Lattice(perspective, best.size, squares)
        members = {place: face for place, face in members.items() if face not in inside.values()}


def _candidates(places: set[Place], ranked: list[tuple[float, Square]]) -> list[Square]:
    """The best square, what it rings, the fullest, and near rivals to the best."""

    def corner_faces(square: Square) -> int:
        left, top, size = square
        return len(places.intersection(product((left, left + size - 1), (top, top + size - 1))))

    def likeness(rival: tuple[float, Square]) -> float:
        """A board has faces at its own corners, and none at the corners of the ring around it."""
        worth, square = rival
        return worth + 4 * corner_faces(square) - corner_faces(square.grown(1))

    worth, best = ranked[0]
    first = [best, best.grown(-1)] if corner_faces(best) else [best.grown(-1), best]
    full = [square for _, square in sorted(_ranked_squares(places, _FULL), key=likeness)[-1:]]
    rivals = [square for other, square in ranked[1:5] if other >= worth - 0.5 * best.size]
    return [
        square
        for square in dict.fromkeys(first + full + rivals)
        if max(SMALLEST_BOARD, best.size - 3) <= square.size <= MAX_SIZE
        and max(abs(square.left - best.left), abs(square.top - best.top)) <= 2
    ]


def _ranked_squares(places: set[Place], density: float = _DENSITY) -> list[tuple[float, Square]]:
    """The best few, each with its worth. A square that has an empty row or column spans a gap, and is no board."""
    if len(places) < _FEWEST_FACES:
        return []
    columns, rows = (range(min(values) - 1, max(values) + 2) for values in zip(*places, strict=True))
    # By place: how many faces lie above and to the left of it.
    before: defaultdict[Place, int] = defaultdict(int)
    for u, v in product(columns, rows):
        before[u + 1, v + 1] = before[u, v + 1] + before[u + 1, v] - before[u, v] + ((u, v) in places)

    def count(u: int, v: int, wide: int, tall: int) -> int:
        return before[u + wide, v + tall] - before[u, v + tall] - before[u + wide, v] + before[u, v]

    worths = [
        (count(u, v, size, size) - density * size * size, Square(u, v, size))
        for size in range(SMALLEST_BOARD, MAX_SIZE + 3)
        for u, v in product(columns[: max(len(columns) - size + 1, 0)], rows[: max(len(rows) - size + 1, 0)])
    ]
    return [
        (worth, Square(u, v, size))
        for worth, (u, v, size) in sorted(worths, reverse=True)[:40]
        if worth > 0 and all(count(u + at, v, 1, size) and count(u, v + at, size, 1) for at in range(1, size - 1))
    ]


def _fitted(members: dict[Place, Face]) -> Perspective:
    """The perspective of the faces, but for those far out of place. A screenshot fits as well face on."""
    pairs = [((u + 0.5, v + 0.5), (face.x, face.y)) for (u, v), face in members.items()]

    def fit(face_on: bool) -> tuple[float, Perspective]:
        kept = pairs
        for _ in range(3):
            perspective = fit_perspective(kept, face_on=face_on)
            misses = [math.dist(perspective.place(*place), middle) for place, middle in pairs]
            limit = 2 * median(misses) + 0.5
            kept = [pair for pair, miss in zip(pairs, misses, strict=True) if miss <= limit]
        return median(misses) * (0.6 if face_on else 1), perspective

    return min(fit(face_on=True), fit(face_on=False))[1]
