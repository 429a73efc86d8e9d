"""The Workshop's edits and repairs. A draft travels as text, which the page stores and never looks into."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from pysky.bridge.boards import BoardView, board_view
from pysky.bridge.workshop import tally
from pysky.errors import PuzzleError
from pysky.formats.credit import MAX_CREDIT_LENGTH, Credit, checked_credit
from pysky.generator.availability import Style, levels_for
from pysky.generator.symmetry import grouped, half_turn
from pysky.layout import Cells
from pysky.masks import PARK
from pysky.names import Level
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.shapes import within
from pysky.work import Work
from pysky.workshop import grids, repairs
from pysky.workshop.draft import Draft, blank, cleared, read_draft, under_rules, with_clues_of, write_draft

FIRST_SIZE = 5
_DIGITS = (*range(1, 10), 0)


class Replacing(TypedDict):
    type: Literal["open"]
    puzzle: Puzzle
    credit: NotRequired[Credit]


class Clearing(TypedDict):
    type: Literal["clear"]
    size: int


class Writing(TypedDict):
    type: Literal["write"]
    spot: int
    value: int


class Locking(TypedDict):
    type: Literal["lock"]  # or unlock
    spot: int


Edit = Replacing | Clearing | Writing | Locking


class DraftView(TypedDict):
    draft: str
    puzzle: Puzzle
    credit: Credit
    longestCredit: int
    intended: Cells  # the solution from which the clues were taken, or empty
    levels: Sequence[str]  # those that can be aimed at
    board: BoardView
    keys: Sequence[int]  # the symbols, or else the digits of numbers that outrun them
    leastClue: int  # that a line can meet


class Reworked(TypedDict):
    draft: str
    notice: str  # what it cost, or where it falls short of what was asked


def edit(draft: str | None = None, change: Edit | None = None) -> DraftView:
    """With no `draft`, it starts from a blank one."""
    before = Draft(blank(FIRST_SIZE, CLASSIC)) if draft is None else read_draft(draft)
    after = _edited(before, change) if change else before
    puzzle, layout = after.puzzle, after.puzzle.layout
    has_sums = layout.largest_clue > layout.tallest
    return {
        "draft": write_draft(after),
        "puzzle": puzzle,
        "credit": after.credit,
        "longestCredit": MAX_CREDIT_LENGTH,
        "intended": after.intended,
        "levels": levels_for(puzzle.size, puzzle.rules),
        "board": board_view(puzzle, puzzle.cells, locked=after.locked),
        "keys": (*_DIGITS, *[PARK] * bool(layout.parks)) if has_sums else layout.symbols,
        "leastClue": layout.smallest_clue,
    }


def _edited(draft: Draft, change: Edit) -> Draft:
    puzzle = draft.puzzle
    if change["type"] == "open":
        opened = draft if change["puzzle"] == puzzle else Draft(change["puzzle"])
        return replace(opened, credit=checked_credit(**change.get("credit", opened.credit)))
    if change["type"] == "clear":
        return cleared(draft, change["size"])
    spot = within(range(len(puzzle.spots)), change["spot"], "spot")
    if change["type"] == "lock":
        return replace(draft, locked=draft.locked ^ {spot})
    return replace(draft, puzzle=puzzle.with_spots({spot: change["value"]}))


def set_credit(draft: str, credit: Credit) -> Reworked:
    return {"draft": write_draft(replace(read_draft(draft), credit=checked_credit(**credit))), "notice": ""}


def set_rules(draft: str, rules: str) -> Reworked:
    before = read_draft(draft)
    after, lost = under_rules(before, Rules(rules))
    old, new, notice = before.puzzle.size, after.puzzle.size, ""
    if old != new:
        notice = f"These rules do not fit {old}×{old}, so the board is now {new}×{new}."
    elif lost:
        notice = f"Removed {tally(before.puzzle, lost)} that these rules do not allow. Undo goes back."
    return {"draft": write_draft(after), "notice": notice}


def take_clues(draft: str, roll: bool, seed: str | None = None) -> Work[Reworked]:
    """Those of a random grid, or else of the one that is typed on the board."""
    before = read_draft(draft)
    grid = yield from (grids.rolled(before.puzzle.layout, Rng(seed)) if roll else grids.typed(before.puzzle))
    return {"draft": write_draft(with_clues_of(before, grid)), "notice": ""}


def minimise(draft: str) -> Work[Reworked]:
    """A symmetric puzzle stays so, unless it has no pair to spare."""
    before = read_draft(draft)
    style = Style(symmetric=_is_symmetric(before.puzzle))
    notice = "Removed spare pairs, which keeps the symmetry. If more is spare, Minimise again." * style.symmetric
    puzzle = yield from repairs.minimise(before.puzzle, before.locked, style)
    if style.symmetric and puzzle == before.puzzle:
        puzzle = yield from repairs.minimise(puzzle, before.locked)
        notice = "Removed all that was spare, which broke the symmetry. Undo goes back." * (not _is_symmetric(puzzle))
    return {"draft": write_draft(replace(before, puzzle=puzzle)), "notice": notice}


def _is_symmetric(puzzle: Puzzle, first_spot: int = 0) -> bool:
    values = puzzle.spots
    pairs = grouped(puzzle.layout, range(first_spot, len(values)), [half_turn])
    return all(bool(values[pair[0]]) == bool(values[pair[-1]]) for pair in pairs)


def make_unique(
    draft: str,
    using: Literal["both", "clues", "givens"] = "both",
    symmetric: bool = False,
    thin: bool = False,
    level: Level | None = None,
    seed: str | None = None,
) -> Work[Reworked]:
    before = read_draft(draft)
    held = _with_clues_locked(before, symmetric) if using == "givens" else before
    rng, style, notice = Rng(seed), Style(symmetric, no_givens=using == "clues"), ""
    made = yield from repairs.make_unique(held, rng, level, style)
    puzzle = (
        (yield from repairs.thinned(made, held.locked, style, rng)) if thin and made.level == level else made.puzzle
    )
    if made.level != level:
        notice = f"Could not reach {level}: this is {made.level}. Allow more, lock less, or try another solution."
    elif puzzle == before.puzzle:
        notice = "The puzzle is already as you asked."
    return {"draft": write_draft(replace(before, puzzle=puzzle)), "notice": notice}


def _with_clues_locked(draft: Draft, symmetric: bool) -> Draft:
    clues = range(draft.puzzle.layout.area, len(draft.puzzle.spots))
    if symmetric and not _is_symmetric(draft.puzzle, clues[0]):
        raise PuzzleError("The clues are not symmetric, and givens cannot make them so. Allow clues too.")
    return replace(draft, locked=draft.locked.union(clues))
