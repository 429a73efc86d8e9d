"""Finds the boards in a picture, and reads each.

A page holds other grids too: a crossword, yesterday's answer, the edge of the next puzzle. A grid with hardly any
numbers is passed over. Beside a puzzle that is certain, so is an answer, and a scrap that is much smaller or cut off.
"""

import math

from pysky.errors import PuzzleError
from pysky.layout import layout_for
from pysky.messages import say
from pysky.pictures.board import Board, read_board
from pysky.pictures.faces import Face, find_faces
from pysky.pictures.geometry import Point, level_for
from pysky.pictures.lattices import Lattice, find_lattices
from pysky.pictures.markings import lattices_within
from pysky.pictures.network import TREE, Network, network_from
from pysky.pictures.planes import Picture
from pysky.pictures.sheet import MARGIN, Glyph, Sheet
from pysky.rules import Rules
from pysky.work import Progress, Work

MOST_BOARDS = 12

_SEARCH_SIDE = 720  # Faces are first looked for in a square of about this many pixels.
_SMALL_CELL = 16  # Cells with fewer pixels than this there need a closer look.
_SCRAP = 0.6  # A grid whose side has less than this share of a certain puzzle's.


def read_picture(
    picture: Picture, model: bytes, *, corners: list[Point] | None = None, rules: Rules | None = None
) -> Work[list[Board]]:
    """The boards in reading order. With four `corners`, in any order, only the board within them is read."""
    network = network_from(model)
    yield Progress(0)
    if corners:
        sizes = yield from lattices_within(picture, _clockwise(corners))
        yield Progress(1, 2)
        marked = yield from _read_grid(picture, sizes, network, rules)
        return [marked] if marked else []
    lattices = yield from _find_grids(picture)
    boards: list[Board] = []
    for done, lattice in enumerate(lattices):
        yield Progress(done + 1, len(lattices) + 1)
        if any(_is_puzzle(board) and _is_dwarfed(lattice, board) for board in boards):
            continue
        board = yield from _read_grid(picture, [lattice], network, rules)
        if board and _numbers(board) >= 2:
            boards.append(board)
        if len(boards) > MOST_BOARDS:
            raise PuzzleError(say("This picture has more than {most} boards. Crop it first.", most=MOST_BOARDS))
    largest = max((board.puzzle.size for board in boards), default=0)
    boards = [board for board in boards if board.puzzle.size == largest or board.sides_with_clues > 1]
    puzzles = list(filter(_is_puzzle, boards))
    return _reading_order([board for board in boards if board in puzzles or not _is_beside(board, puzzles, picture)])


def _find_grids(picture: Picture) -> Work[list[Lattice]]:
    level = level_for(picture, math.sqrt(picture.width * picture.height), _SEARCH_SIDE)
    faces: list[Face] = (yield from find_faces(picture, level)) + (yield from find_faces(picture, level + 1))
    lattices = yield from find_lattices(faces)
    if level and (not lattices or lattices[0].perspective.cell_side(0, 0) < _SMALL_CELL * 2**level):
        lattices = yield from find_lattices(faces + (yield from find_faces(picture, level - 1)))
    return lattices[: 2 * MOST_BOARDS]


def _read_grid(picture: Picture, lattices: list[Lattice], network: Network, rules: Rules | None) -> Work[Board | None]:
    """The first square that has one solution, or else the likeliest to be the board."""
    boards = []
    for lattice in lattices:
        sheet = Sheet(picture, lattice, network)
        yield from sheet.survey()
        if turns := (yield from _turns_to_upright(sheet)):
            for _ in range(turns):
                lattice = lattice.turned()
            sheet = Sheet(picture, lattice, network)
            yield from sheet.survey()
        for square in lattice.squares:
            if rules and not _fits(rules, square.size):
                continue
            board = yield from read_board(sheet, square, rules)
            if board.is_whole and not board.are_rules_guessed:
                return board
            boards.append(board)
    return max(boards, key=_likelihood, default=None)


def _likelihood(board: Board) -> float:
    return board.sides_with_clues + (board.puzzle.size + board.is_whole - len(board.doubts)) / 4


def _fits(rules: Rules, size: int) -> bool:
    try:
        layout_for(size, rules)
    except PuzzleError:
        return False
    return True


def _turns_to_upright(sheet: Sheet) -> Work[int]:
    """The network knows only upright digits, so the strongest glyphs vote for the turn in which they are digits."""
    middle, votes = sheet.lattice.size / 2, [0.5, 0.0, 0.0, 0.0]
    glyphs = [
        glyph
        for glyph in sheet.glyphs_near(middle, middle, middle + MARGIN, middle + MARGIN)
        if 1.15 < max(glyph.width, glyph.height) / min(glyph.width, glyph.height) < 2.2
        and 0.2 < max(glyph.width, glyph.height) < 0.85
        and any(abs(at % 1 - 0.5) < 0.2 and 0 < at < 2 * middle for at in glyph[:2])
    ]

    def promise(glyph: Glyph) -> float:
        return glyph.strength / (1 + max(abs(glyph.u - middle), abs(glyph.v - middle), middle) - middle)

    one_in_each_cell = {(glyph.u // 1, glyph.v // 1): glyph for glyph in sorted(glyphs, key=promise)}
    for glyph in sorted(one_in_each_cell.values(), key=promise, reverse=True)[:48]:
        yield None
        for turns in range(4):
            chances, handwritten = sheet.guess(glyph, turns)
            votes[turns] += max(chances[2:TREE]) ** 4 * (1 - handwritten / 2)
        if max(votes) - sorted(votes)[-2] > 4:
            break
    return votes.index(max(votes))


def _clockwise(corners: list[Point]) -> list[Point]:
    x, y = (sum(values) / 4 for values in zip(*corners, strict=True))
    ordered = sorted(corners, key=lambda corner: math.atan2(corner[1] - y, corner[0] - x))
    sides = [complex(*ordered[at]) - complex(*ordered[at - 1]) for at in range(4)]
    if any((sides[at - 1].conjugate() * sides[at]).imag < 400 for at in range(4)):
        raise PuzzleError(say("Those four points are not the corners of a board."))
    return ordered


def _numbers(board: Board) -> int:
    return sum(map(bool, board.puzzle.spots + board.entries))


def _side(corners: list[Point]) -> float:
    return math.dist(corners[0], corners[2]) / math.sqrt(2)


def _cell_side(board: Board) -> float:
    return _side(board.corners) / board.puzzle.size


def _is_dwarfed(lattice: Lattice, board: Board) -> bool:
    """Whether a grid is so much smaller, and so are its cells, that it is not worth reading."""
    side = _side(lattice.outline())
    return side < _SCRAP * _side(board.corners) and side / lattice.size < 0.7 * _cell_side(board)


def _is_answer(board: Board) -> bool:
    return not any(board.puzzle.clues) and _numbers(board) > 0.9 * len(board.entries)


def _is_puzzle(board: Board) -> bool:
    return board.is_certain and not _is_answer(board)


def _is_beside(board: Board, puzzles: list[Board], picture: Picture) -> bool:
    """Whether an uncertain board is just something that lies near the puzzles."""
    near = _cell_side(board)
    is_cut_off = not all(near < x < picture.width - near and near < y < picture.height - near for x, y in board.corners)
    is_scrap = any(_side(board.corners) < _SCRAP * _side(puzzle.corners) for puzzle in puzzles)
    return bool(puzzles) and (is_scrap or _is_answer(board) or (is_cut_off and board.solutions != "one"))


def _reading_order(boards: list[Board]) -> list[Board]:
    """Row by row, as the page stands when its first board is upright."""
    if not boards:
        return []
    across = complex(*boards[0].corners[1]) - complex(*boards[0].corners[0])

    def middle(board: Board) -> complex:
        return sum(complex(*corner) for corner in board.corners) / 4 / (across / abs(across))

    ordered, waiting = [], sorted(boards, key=lambda board: middle(board).imag)
    while waiting:
        foot = middle(waiting[0]).imag + _side(waiting[0].corners) / 2
        row = [board for board in waiting if middle(board).imag <= foot]
        ordered += sorted(row, key=lambda board: middle(board).real)
        waiting = waiting[len(row) :]
    return ordered
