import random

import pytest

from pysky.layout import layout_for
from pysky.masks import PARK, symbols_in
from pysky.names import clue_name, unit_name
from pysky.rules import Rules
from tests import oracle


@pytest.mark.parametrize("n", [1, 4, 5, 6, 9, 16])
def test_units_symbols_and_clues_are_the_oracles_under_every_mix(n):
    rng = random.Random(n)
    for rules in oracle.mixes_for(n):
        layout, symbols = layout_for(n, Rules(rules)), oracle.symbols(n, rules)
        assert [list(unit.cells) for unit in layout.units] == oracle.units(n, rules)
        assert sorted(symbol for symbol in layout.symbols for _ in range(layout.quota(symbol))) == symbols
        assert layout.largest_clue == oracle.seen(symbols, rules)
        cells = [rng.choice(symbols) for _ in range(n * n)]
        assert layout.clues_of(cells) == oracle.views(cells, n, rules)


@pytest.mark.parametrize("n", [1, 4, 16])
def test_lines_clues_and_cells_fit_together(n):
    layout = layout_for(n)
    for line, (_, cells, (start, end)) in enumerate(layout.lines):
        assert layout.clue_cells[start] == layout.clue_cells[end][::-1] == cells
        assert layout.clue_line[start] == layout.clue_line[end] == line
        assert all(line in layout.units_of[cell] for cell in cells)


def test_peers():
    assert layout_for(3).peers[5] == (3, 4, 2, 8)
    assert sorted(layout_for(4, Rules("diagonals-boxes")).peers[0]) == [1, 2, 3, 4, 5, 8, 10, 12, 15]


def test_names():
    assert str(clue_name(3, 4)) == "the bottom clue of column 2"
    assert str(clue_name(3, 11)) == "the right clue of row 3"
    layout = layout_for(6, Rules("diagonals-boxes"))
    assert [str(unit_name(layout, unit)) for unit in (7, 13, 14, 17)] == [
        "column 2",
        "the diagonal from the top right",
        "the box of rows 1–2, columns 1–3",
        "the box of rows 3–4, columns 4–6",
    ]


def test_free_masks_leave_out_what_a_unit_has_in_full():
    free = layout_for(3).free_masks([3, 0, 0, 0, 0, 1, 0, 0, 0])
    assert [symbols_in(mask) for mask in free[:4]] == [(3,), (1, 2), (2,), (2,)]
    free = layout_for(4, Rules("parks2")).free_masks([PARK, PARK, 0, 0, *[0] * 12])
    assert [symbols_in(free[cell]) for cell in (0, 2, 4)] == [(PARK,), (1, 2), (1, 2, PARK)]


def test_blanks_are_parks_once_every_tower_stands():
    layout = layout_for(2, Rules("parks"))
    assert layout.with_parks([1, 0, 0, 1]) == (1, PARK, PARK, 1)
    assert layout.with_parks([1, 0, 0, 0]) == (1, 0, 0, 0)


def test_a_symbol_is_done_once_every_unit_has_its_share():
    layout = layout_for(3, Rules("parks"))
    assert layout.symbols_done([2, PARK, 1, 1, 2, PARK, PARK, 0, 2]) == [2, PARK]
    assert layout.symbols_done([2, 0, 0, 2, 0, 0, 0, 0, 2]) == []
    assert layout_for(3, Rules("diagonals")).symbols_done([2, 0, 0, 0, 2, 0, 0, 0, 2]) == []
