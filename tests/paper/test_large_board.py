import pytest

from pysky.errors import PuzzleError
from pysky.paper.large_board import tiles
from pysky.puzzle import build_puzzle


@pytest.mark.parametrize("size", [1, 3, 4, 5, 9])
@pytest.mark.parametrize("cell", [10, 33, 60, 150, 184])
def test_the_sheets_fit_the_paper_and_cut_through_no_cell(size, cell):
    found = tiles(build_puzzle([0] * 4 * size), cell, 184, 221)
    assert all(tile.width <= 184.001 and tile.height <= 221.001 for tile in found)
    band = 0.8 * cell
    widths = [tile.width for tile in found if tile.row == 1]
    heights = [tile.height for tile in found if tile.column == 1]
    assert len(found) == len(widths) * len(heights)
    for lengths in widths, heights:
        assert sum(lengths) == pytest.approx(size * cell + 2 * band)
        cells_before_cuts = [(sum(lengths[:at]) - band) / cell for at in range(1, len(lengths))]
        assert cells_before_cuts == pytest.approx([round(cells) for cells in cells_before_cuts])


def test_a_board_that_fits_is_not_cut():
    assert len(tiles(build_puzzle([0] * 16), 32, 184, 221)) == 1


def test_a_cell_that_is_wider_than_the_paper_is_refused():
    with pytest.raises(PuzzleError, match="up to 100 mm"):
        tiles(build_puzzle([0] * 16), 101, 100, 200)
