"""Reads the puzzles in a photo or a screenshot. It takes pixels, and needs only the standard library.

planes, blobs   Pixels, arithmetic on all of them at once, and their connected patches.
faces           The patches that may be cells. `lattices` finds those that stand in rows and columns.
geometry        Where a board's points lie in the picture, and the board seen from straight above.
sheet           The ink on that board, and its glyphs. `network` says which digit a glyph is.
numbers         What the glyphs at a spot may be. `cells` and `clues` look for them.
roles           Givens or entries, by their `inks`, or by the signs of pysky's `own_board`.
suspects        Givens that may be entries, by their `looks` and the solver.
markings        The rules that are drawn, and the size within marked corners.
settling        The solver chooses among the readings.
board           One board, from all of these.
search          The call. It finds the boards, turns them upright, and puts them in reading order.
"""

from pysky.pictures.board import Board
from pysky.pictures.planes import LONGEST_SIDE, Picture
from pysky.pictures.search import read_picture

__all__ = ["LONGEST_SIDE", "Board", "Picture", "read_picture"]
