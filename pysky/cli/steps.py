"""A step, as `explain` and `hint` print it."""

from collections.abc import Iterable, Iterator
from shutil import get_terminal_size
from textwrap import fill

from pysky.layout import Layout
from pysky.logic import Beat, Step
from pysky.masks import PARK, symbols_in
from pysky.messages import Cell, say, worded
from pysky.names import clue_name, unit_name
from pysky.puzzle import Puzzle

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
        if removals := _unnamed_removals(puzzle, beat):
            lines.append(wrapped(f"[{removals}]", _MARGIN))
    return "\n".join(lines)


def wrapped(text: str, margin: str = "") -> str:
    width = max(min(get_terminal_size().columns, _WIDEST) - 1, len(margin) + 20)
    return fill(text, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)


def _place(layout: Layout, beat: Beat) -> list[str]:
    """The name of the clue or the unit that a beat lights, and then that unit's cells with their candidates."""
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
            yield _symbols([beat.board.cells[cell]])
        elif beat.needs_marks or marks[cell]:
            yield f"({_symbols(symbols_in(beat.board.candidates[cell]), ',' if layout.size > 9 else '')})"
        else:
            yield _symbols([0])


def _unnamed_removals(puzzle: Puzzle, beat: Beat) -> str:
    """What a beat crosses out in the page, if it is from several cells and leaves no placement to speak of."""
    lost: dict[int, list[int]] = {}
    for cell, symbol, _ in beat.facts:
        lost.setdefault(cell, []).append(symbol)
    if len({*map(tuple, lost.values())}) < 2 or any(fact.placed for fact in beat.facts):
        return ""
    names = (f"{Cell(*divmod(cell, puzzle.size))} ≠ {_symbols(symbols, ' ')}" for cell, symbols in lost.items())
    return ", ".join(names)


def _symbols(symbols: Iterable[int], between: str = "") -> str:
    return between.join({PARK: "P", 0: "."}.get(symbol, str(symbol)) for symbol in symbols)
