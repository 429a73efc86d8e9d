"""The Workshop's edits and repairs. A draft travels as text, which the page stores and never looks into."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from pysky.bridge.boards import BoardView, board_view
from pysky.formats.credit import MAX_CREDIT_LENGTH, Credit, checked_credit
from pysky.generator.availability import Style, levels_for
from pysky.generator.finishing import AtOddsError
from pysky.layout import Cells
from pysky.masks import PARK
from pysky.messages import Message, say, say_count
from pysky.names import Level, level_name
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC, Rules
from pysky.shapes import within
from pysky.work import Work
from pysky.workshop import findings, grids, mending, repairs
from pysky.workshop.draft import (
    Draft,
    blank,
    cleared,
    read_draft,
    under_rules,
    with_clues_of,
    with_doubts,
    with_entries,
    write_draft,
    written,
)

FIRST_SIZE = 5
_MOST_CHOICES = 3
_DIGITS = (*range(1, 10), 0)


class Replacing(TypedDict):
    type: Literal["open"]
    puzzle: Puzzle
    credit: NotRequired[Credit | None]


class Uncertainty(TypedDict):
    spot: int
    alternatives: list[int]


class Bringing(TypedDict):
    """A player's own puzzle, as far as they have got."""

    type: Literal["bring"]
    puzzle: Puzzle
    entries: NotRequired[list[int]]  # by cell
    doubts: NotRequired[list[Uncertainty]]
    picture: NotRequired[str]
    credit: NotRequired[Credit | None]


class Naming(TypedDict):
    type: Literal["name"]
    credit: Credit


class Clearing(TypedDict):
    type: Literal["clear"]


class Reshaping(TypedDict):
    type: Literal["shape"]
    size: int
    rules: str


class Writing(TypedDict):
    type: Literal["write", "enter"]  # a clue or a given; or the player's own entry
    spot: int
    value: int


class Locking(TypedDict):
    type: Literal["lock"]  # or unlock
    spot: int


Edit = Replacing | Bringing | Naming | Clearing | Reshaping | Writing | Locking


class DoubtView(TypedDict):
    spot: int
    choices: Sequence[Writing]  # the first leaves it as it was read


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
    notice: Sequence[Message]  # what the change cost
    doubts: Sequence[DoubtView]
    picture: str


class Reworked(TypedDict):
    draft: str
    notice: Sequence[Message | str]  # what it cost, or where it falls short of what was asked
    atOdds: NotRequired[Sequence[int]]  # the spots that stood in its way, so that nothing has changed


def edit(draft: str | None = None, change: Edit | None = None) -> DraftView:
    """With no `draft`, it starts from a blank one."""
    before = Draft(blank(FIRST_SIZE, CLASSIC)) if draft is None else read_draft(draft)
    after, notice = _edited(before, change) if change else (before, [])
    puzzle, layout = after.puzzle, after.puzzle.layout
    digits = (*_DIGITS, PARK) if layout.parks else _DIGITS
    return {
        "draft": write_draft(after),
        "puzzle": puzzle,
        "credit": after.credit,
        "longestCredit": MAX_CREDIT_LENGTH,
        "intended": after.intended,
        "levels": levels_for(puzzle.size, puzzle.rules),
        "board": board_view(puzzle, after.cells, locked=after.locked, doubtful=after.doubts),
        "keys": digits if layout.largest_clue > layout.tallest else layout.symbols,
        "leastClue": layout.smallest_clue,
        "notice": notice,
        "doubts": [{"spot": spot, "choices": _choices_at(after, spot)} for spot in after.doubts],
        "picture": after.picture,
    }


def _choices_at(draft: Draft, spot: int) -> list[Writing]:
    """Where a given may be no given, it may be the player's own."""
    number, entry = draft.puzzle.spots[spot], draft.entries.get(spot)
    choices = [Writing(type="enter" if entry else "write", spot=spot, value=entry or number)]
    for value in draft.doubts[spot]:
        if number and not value and spot < draft.puzzle.layout.area:
            choices.append(Writing(type="enter", spot=spot, value=number))
        choices.append(Writing(type="write", spot=spot, value=value))
    return choices[:_MOST_CHOICES]


def _edited(draft: Draft, change: Edit) -> tuple[Draft, list[Message]]:
    puzzle = draft.puzzle
    if change["type"] == "open":
        opened = draft if change["puzzle"] == puzzle else Draft(change["puzzle"])
        credit = change.get("credit")
        return opened if credit is None else replace(opened, credit=checked_credit(**credit)), []
    if change["type"] == "bring":
        return _brought(change), []
    if change["type"] == "name":
        return replace(draft, credit=checked_credit(**change["credit"])), []
    if change["type"] == "clear":
        return _cleared(draft, puzzle.size, puzzle.rules)
    if change["type"] == "shape":
        rules = Rules(change["rules"])
        return _under_rules(draft, rules) if change["size"] == puzzle.size else _cleared(draft, change["size"], rules)
    spot = within(range(len(puzzle.spots)), change["spot"], "spot")
    if change["type"] == "lock":
        return replace(draft, locked=draft.locked ^ {spot}), []
    return written(draft, spot, change["value"], is_entry=change["type"] == "enter"), []


def _brought(change: Bringing) -> Draft:
    puzzle, credit = change["puzzle"], checked_credit(**change.get("credit") or {})
    draft = with_entries(
        Draft(puzzle, credit=credit, picture=change.get("picture", "")), change.get("entries", puzzle.cells)
    )
    return with_doubts(draft, {doubt["spot"]: doubt["alternatives"] for doubt in change.get("doubts", [])})


def _cleared(draft: Draft, size: int, rules: Rules) -> tuple[Draft, list[Message]]:
    notice = [say("Undo brings back the old puzzle.")] if any(draft.puzzle.spots) else []
    return cleared(draft, size, rules), notice


def _under_rules(draft: Draft, rules: Rules) -> tuple[Draft, list[Message]]:
    after, lost = under_rules(draft, rules)
    old, new = draft.puzzle.size, after.puzzle.size
    if old != new:
        return after, [say("These rules do not fit {old}×{old}, so the board becomes {new}×{new}.", old=old, new=new)]
    removal = say_count(
        "These rules remove {count} number that is out of range.",
        "These rules remove {count} numbers that are out of range.",
        len(lost),
    )
    return after, [removal] if lost else []


def take_clues(draft: str, roll: bool, seed: str | None = None) -> Work[Reworked]:
    """Show the clues of a random grid that fits the locks, or else of the one that is typed on the board."""
    before = read_draft(draft)
    if roll:
        grid = yield from grids.fitting(before.locked_part, Rng(seed))
    else:
        grid = yield from grids.typed(before.puzzle)
    if grid is None:
        clash = yield from mending.clash(before.locked_part)
        return {"draft": draft, "notice": [say("No grid fits the boxed locks. Unlock one of them.")], "atOdds": clash}
    after = with_clues_of(before, grid)
    freed = len(before.locked - after.locked)
    notice = say_count(
        "Your grid changed {count} locked clue, which is now unlocked.",
        "Your grid changed {count} locked clues, which are now unlocked.",
        freed,
    )
    return {"draft": write_draft(after), "notice": [notice] if freed else []}


def minimise(draft: str) -> Work[Reworked]:
    """A symmetric puzzle stays so, unless it has no pair to spare."""
    before = read_draft(draft)
    puzzle, notice = before.puzzle, []
    if was_symmetric := not findings.unpaired(puzzle):
        puzzle = yield from repairs.minimise(puzzle, before.locked, Style(symmetric=True))
    if puzzle != before.puzzle:
        notice = [say("Removed spare pairs, which keeps the symmetry.")]
    else:
        puzzle = yield from repairs.minimise(puzzle, before.locked)
        if was_symmetric and findings.unpaired(puzzle):
            notice = [say("No pair was spare, so this broke the symmetry.")]
    return {"draft": write_draft(replace(before, puzzle=puzzle)), "notice": notice}


def make_unique(
    draft: str,
    using: Literal["both", "clues", "givens"] = "both",
    symmetric: bool = False,
    thin: bool = False,
    level: Level | None = None,
    seed: str | None = None,
) -> Work[Reworked]:
    before, rng, style = read_draft(draft), Rng(seed), Style(symmetric, no_givens=using == "clues")
    try:
        held = _with_clues_locked(before, symmetric) if using == "givens" else before
        made = yield from repairs.make_unique(held, rng, level, style)
    except AtOddsError as error:
        return {"draft": draft, "notice": [error.message], "atOdds": error.spots}
    puzzle, notice = made.puzzle, []
    if level and made.level != level:
        notice = [say("The level “{level}” was out of reach. Allow more, or lock less.", level=level_name(level))]
    elif thin:
        puzzle = yield from repairs.thinned(made, held.locked, style, rng)
    return {"draft": write_draft(replace(before, puzzle=puzzle)), "notice": notice or _changes(before.puzzle, puzzle)}


def _changes(before: Puzzle, after: Puzzle) -> list[Message]:
    changed = [(old, new) for old, new in zip(before.spots, after.spots, strict=True) if old != new]
    said = []
    if added := sum(new != 0 for _, new in changed):
        said.append(say_count("Added {count} number.", "Added {count} numbers.", added))
    if removed := sum(old != 0 for old, _ in changed):
        said.append(say_count("Removed {count} number.", "Removed {count} numbers.", removed))
    return said or [say("The puzzle is already as you asked.")]


def _with_clues_locked(draft: Draft, symmetric: bool) -> Draft:
    clues = range(draft.puzzle.layout.area, len(draft.puzzle.spots))
    if symmetric and (lone := [spot for spot in findings.unpaired(draft.puzzle) if spot in clues]):
        raise AtOddsError(say("The boxed clues are not symmetric, and givens cannot mend that. Allow clues."), lone)
    return replace(draft, locked=draft.locked.union(clues))
