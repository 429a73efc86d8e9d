"""The board as the page draws it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from string import digits
from typing import Literal, TypedDict

from pysky.layout import Layout
from pysky.masks import Mask, symbols_in
from pysky.messages import Clue, Message
from pysky.names import RULE_TEXTS, heading
from pysky.play.street import Sight, is_settled, sights, summary
from pysky.problems import Problem
from pysky.puzzle import Puzzle

Tone = Literal["plain", "good", "bad"]


class LineView(TypedDict):
    heights: Sequence[int]  # nearest first
    sights: Sequence[Sight]


class Street(LineView):
    """A line as its clue sees it."""

    says: Message
    met: bool  # the clue is right, however the gaps are filled


class UnitView(TypedDict):
    kind: str
    spots: Sequence[int]


class RuleView(TypedDict):
    word: str
    kind: str  # the word without its number
    name: Message
    sentence: Message


class LayoutView(TypedDict):
    """All that the page knows of the rules."""

    size: int
    rules: Sequence[RuleView]
    symbols: Sequence[int]
    largestClue: int
    units: Sequence[UnitView]


class Contents(TypedDict):
    heights: Sequence[int]
    marks: Sequence[Sequence[int]]


class BoardView(LayoutView, Contents):
    givens: Sequence[int]
    clues: Sequence[int]
    struck: Sequence[Sequence[int]]
    notes: Sequence[Sequence[int]]
    colours: Sequence[int]  # 0 for none
    flags: Mapping[str, Sequence[int]]  # the spots that carry each
    streets: Sequence[Street | None]  # one for each clue that is not blank


def board_view(
    puzzle: Puzzle,
    cells: Sequence[int],
    marks: Sequence[Mask] | None = None,
    *,
    struck: Sequence[Mask] | None = None,
    notes: Sequence[Mask] | None = None,
    colours: Sequence[int] | None = None,
    **flags: Iterable[int],
) -> BoardView:
    layout, clues = puzzle.layout, puzzle.clues
    return {
        **_layout_view(layout),
        "givens": puzzle.cells,
        "clues": clues,
        **contents(cells, marks),
        "struck": _listed_masks(cells, struck),
        "notes": _listed_masks(cells, notes),
        "colours": colours or [0] * len(cells),
        "flags": {name: sorted(spots) for name, spots in flags.items()},
        "streets": [
            _street(layout, clue, clues[clue], tuple([cells[cell] for cell in along])) if clues[clue] else None
            for clue, along in enumerate(layout.clue_cells)
        ],
    }


def contents(cells: Sequence[int], marks: Sequence[Mask] | None) -> Contents:
    return {"heights": cells, "marks": _listed_masks(cells, marks)}


def rule_views(words: Iterable[str]) -> list[RuleView]:
    texts = ((word, *RULE_TEXTS[word]) for word in words)
    return [
        RuleView(word=word, kind=word.rstrip(digits), name=heading(name), sentence=text) for word, name, text in texts
    ]


def problem_spots(layout: Layout, problems: Iterable[Problem]) -> set[int]:
    return {spot for problem in problems for spot in layout.spots(problem.cells, problem.clues)}


@cache
def _layout_view(layout: Layout) -> LayoutView:
    return {
        "size": layout.size,
        "rules": rule_views(layout.rules),
        "symbols": layout.symbols,
        "largestClue": layout.largest_clue,
        "units": [UnitView(kind=kind, spots=layout.spots(cells, clues)) for kind, cells, clues in layout.units],
    }


def _listed_masks(cells: Sequence[int], masks: Sequence[Mask] | None) -> list[tuple[int, ...]]:
    return [() if height or not masks else symbols_in(masks[cell]) for cell, height in enumerate(cells)]


@lru_cache(maxsize=256)
def _street(layout: Layout, clue: int, value: int, heights: tuple[int, ...]) -> Street:
    return {
        "heights": heights,
        "sights": sights(heights, layout.parks),
        "says": summary(layout, Clue(clue, value), heights),
        "met": is_settled(layout, heights) and layout.seen(heights) == value,
    }
