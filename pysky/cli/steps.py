"""Steps and boards, as `explain` and `hint` print them."""

from collections.abc import Iterable, Iterator, Sequence
from shutil import get_terminal_size
from textwrap import fill

from pysky.formats import grid
from pysky.layout import Layout
from pysky.logic.step import Beat, Step
from pysky.masks import PARK, symbols_in
from pysky.messages import Catalogue, Cell, say, worded
from pysky.names import clue_name, rules_name, unit_name
from pysky.puzzle import Puzzle, as_rows

_WIDEST = 100
_MARGIN = " " * 5


def step_as_json(step: Step) -> dict[str, object]:
    return {
        "id": step.id,
        "level": step.level,
        "technique": step.technique,
        "text": step.text,
        "beats": [_beat_as_json(beat) for beat in step.beats],
        "place": step.place,
        "remove": step.remove,
        **({"chain": [step_as_json(link) for link in step.chain]} if step.chain else {}),
    }


def _beat_as_json(beat: Beat) -> dict[str, object]:
    return {
        "text": beat.text,
        "cells": beat.cells,
        "clues": beat.clues,
        **({"orders": beat.orders} if beat.orders else {}),
    }


def step_as_text(puzzle: Puzzle, step: Step, number: int) -> str:
    """A beat says "this row" or "the clue 3", so each run of beats is headed by the place that it speaks of."""
    lines, last_place = [f"{number:>3}. {step.technique}"], None
    for beat in step.beats:
        if (place := _place(puzzle.layout, beat)) and place[0] != last_place:
            last_place = place[0]
            lines.append(wrapped(f"[{' '.join(place)}]", _MARGIN))
        lines.append(wrapped(beat.text, _MARGIN))
        lines += [f"{_MARGIN}  {' '.join(_symbols([symbol]) for symbol in order)}" for order in beat.orders]
        if written := _conclusions(puzzle, beat):
            lines.append(wrapped(f"[{written}]", _MARGIN))
    return "\n".join(lines)


def board_as_text(puzzle: Puzzle, cells: Sequence[int], catalogue: Catalogue) -> str:
    board = grid.board(puzzle, as_rows(cells, puzzle.size))
    if not puzzle.rules:
        return board
    return worded(say("Rules: {rules}", rules=rules_name(puzzle.rules)), catalogue) + "\n" + board


def wrapped(text: str, margin: str = "") -> str:
    width = max(min(get_terminal_size().columns, _WIDEST) - 1, len(margin) + 20)
    if len(margin + text) <= width:  # Most lines are short, and filling is slow.
        return margin + text
    return fill(text, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)


def _place(layout: Layout, beat: Beat) -> list[str]:
    """The name of the clue or the unit that a beat lights, and then that unit's cells with their candidates.

    A supposed tower has a question mark.
    """
    units = [index for index, unit in enumerate(layout.units) if set(unit.cells) <= set(beat.lit)]
    if len(units) != 1:
        return []
    clues = [clue for clue in beat.clues if layout.clue_line[clue] == units[0]]
    name = clue_name(layout.size, clues[0]) if len(clues) == 1 else unit_name(layout, units[0])
    return [worded(say("{Place}:", place=name), beat.catalogue), *_cells(layout, beat, layout.units[units[0]].cells)]


def _cells(layout: Layout, beat: Beat, cells: Iterable[int]) -> Iterator[str]:
    marks = beat.board.marks(layout)
    for cell in cells:
        if beat.board.cells[cell]:
            yield _symbols([beat.board.cells[cell]]) + ("?" if cell in beat.supposed else "")
        elif beat.needs_marks or marks[cell]:
            yield f"({_symbols(symbols_in(beat.board.candidates[cell]), ',' if layout.size > 9 else '')})"
        else:
            yield _symbols([0])


def _conclusions(puzzle: Puzzle, beat: Beat) -> str:
    """What a beat writes or crosses out in the page, where that is too much for its sentence to be sure to name."""
    facts = [fact for fact in beat.facts if fact.placed] or beat.facts
    by_cell: dict[int, list[int]] = {}
    for cell, symbol, _ in facts:
        by_cell.setdefault(cell, []).append(symbol)
    if len(by_cell) < 3 or (len(by_cell) < 6 and len({*map(tuple, by_cell.values())}) == 1):
        return ""
    sign = "=" if facts[0].placed else "≠"
    return ", ".join(f"{Cell(*divmod(cell, puzzle.size))} {sign} {_symbols(own, ' ')}" for cell, own in by_cell.items())


def _symbols(symbols: Iterable[int], between: str = "") -> str:
    return between.join({PARK: "P", 0: "."}.get(symbol, str(symbol)) for symbol in symbols)
