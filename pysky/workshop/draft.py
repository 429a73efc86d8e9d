"""The puzzle that a setter is working on, or that a player is copying, and the changes that can be made to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlencode

from pysky.errors import PuzzleError
from pysky.formats import towers
from pysky.formats.credit import Credit, checked_credit
from pysky.formats.text import number
from pysky.generator.availability import sizes_for, why_no_grid
from pysky.layout import Cells, checked_size, layout_for
from pysky.masks import PARK
from pysky.messages import all_of, say
from pysky.problems import is_solution
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rules import Rules
from pysky.shapes import within


@dataclass(frozen=True)
class Draft:
    puzzle: Puzzle
    locked: frozenset[int] = frozenset()  # the spots that repairs leave alone, whether blank or not
    grid: Cells = ()  # the solution from which the clues were taken
    credit: Credit = field(default_factory=Credit)
    entries: Mapping[int, int] = field(default_factory=dict)  # the player's own, by cell, which are not givens
    doubts: Mapping[int, Sequence[int]] = field(default_factory=dict)  # by spot, what else the picture may show there
    picture: str = ""  # the page's name for the picture from which it was read

    @property
    def cells(self) -> Cells:
        """The givens and the entries."""
        return tuple(given or self.entries.get(cell, 0) for cell, given in enumerate(self.puzzle.cells))

    @property
    def intended(self) -> Cells:
        """The grid, for as long as it is a solution."""
        return self.grid if self.grid and is_solution(self.puzzle, self.grid) else ()

    @property
    def locked_part(self) -> Puzzle:
        """The puzzle with only its locked numbers."""
        return self.puzzle.with_spots({spot: 0 for spot in range(len(self.puzzle.spots)) if spot not in self.locked})


def read_draft(text: str) -> Draft:
    """A Towers ID, and then any of the fields that `write_draft` adds."""
    game_id, _, query = text.partition("&")
    puzzle, fields = towers.read(game_id), dict(parse_qsl(query))
    spots = range(len(puzzle.spots))
    locked = frozenset(within(spots, number(spot), "a locked spot") for spot in fields.get("locked", "").split())
    grid = towers.read(fields["grid"]) if "grid" in fields else None
    credit = checked_credit(fields.get("title", ""), fields.get("author", ""))
    draft = Draft(puzzle, locked, grid.cells if grid and grid.layout is puzzle.layout else (), credit)
    if "entries" in fields:
        draft = with_entries(draft, towers.read(fields["entries"]).cells)
    doubts = (map(_signed, doubt.split(",")) for doubt in fields.get("doubts", "").split())
    return replace(with_doubts(draft, {spot: values for spot, *values in doubts}), picture=fields.get("picture", ""))


def _signed(text: str) -> int:
    return PARK if text == str(PARK) else number(text)


def write_draft(draft: Draft) -> str:
    puzzle = draft.puzzle

    def grid_id(cells: Cells) -> str:
        return towers.write(build_puzzle([0] * len(puzzle.clues), cells, puzzle.rules))

    fields = {
        "locked": " ".join(map(str, sorted(draft.locked))),
        "grid": draft.grid and grid_id(draft.grid),
        **draft.credit,
        "entries": draft.entries and grid_id(draft.cells),
        "doubts": " ".join(",".join(map(str, (spot, *values))) for spot, values in draft.doubts.items()),
        "picture": draft.picture,
    }
    query = urlencode({name: value for name, value in fields.items() if value}, safe=":/,")
    return f"{towers.write(puzzle)}&{query}".removesuffix("&")


def with_entries(draft: Draft, cells: Sequence[int]) -> Draft:
    """The entries are what `cells` has beside the givens."""
    puzzle = draft.puzzle
    checked = build_puzzle(puzzle.clues, cells, puzzle.rules).cells
    return replace(draft, entries={cell: own for cell, own in enumerate(checked) if own and not puzzle.cells[cell]})


def with_doubts(draft: Draft, doubts: Mapping[int, Sequence[int]]) -> Draft:
    spots = range(len(draft.puzzle.spots))
    return replace(draft, doubts={within(spots, spot, "a doubtful spot"): values for spot, values in doubts.items()})


def written(draft: Draft, spot: int, value: int, *, is_entry: bool = False) -> Draft:
    """A number takes the place of a given or an entry, and ends any doubt there. A clue is never an entry."""
    puzzle, cells = draft.puzzle, list(draft.cells)
    if spot < len(cells):
        cells[spot] = value
    puzzle = puzzle.with_spots({spot: 0 if is_entry and spot < len(cells) else value})
    doubts = {other: values for other, values in draft.doubts.items() if other != spot}
    return with_entries(replace(draft, puzzle=puzzle, doubts=doubts), cells)


def blank(size: int, rules: Rules) -> Puzzle:
    return build_puzzle([0] * 4 * size, None, rules)


def cleared(draft: Draft, size: int, rules: Rules) -> Draft:
    """A new puzzle. A title that was given to an empty board is meant for it."""
    puzzle = draft.puzzle
    if (checked_size(size), rules) != (puzzle.size, puzzle.rules):
        _require_grid(size, rules)
    return Draft(blank(size, rules), credit={} if any(puzzle.spots) else draft.credit)


def under_rules(draft: Draft, rules: Rules) -> tuple[Draft, list[int]]:
    """The same numbers under other rules, and the spots whose numbers were out of range there and had to go.

    An empty board changes its size where the rules need that.
    """
    puzzle = draft.puzzle
    if rules == puzzle.rules:
        return draft, []
    if not any(puzzle.spots) and why_no_grid(puzzle.size, rules):
        return Draft(blank(_nearest_sizes(puzzle.size, rules)[0], rules), credit=draft.credit), []
    _require_grid(puzzle.size, rules)
    layout = layout_for(puzzle.size, rules)
    lost = [cell for cell, given in enumerate(draft.cells) if given and given not in layout.symbols]
    allowed = (0, *range(layout.smallest_clue, layout.largest_clue + 1))
    lost += [layout.clue_spot(clue) for clue, value in enumerate(puzzle.clues) if value not in allowed]
    kept = puzzle.with_spots(dict.fromkeys(lost, 0))
    entries = {cell: entry for cell, entry in draft.entries.items() if cell not in lost}
    puzzle = build_puzzle(kept.clues, kept.cells, rules)
    return replace(draft, puzzle=puzzle, locked=draft.locked.difference(lost), grid=(), entries=entries), lost


def with_clues_of(draft: Draft, grid: Cells) -> Draft:
    """Every clue of a full grid, and no given. A locked spot stays as it is, unless the grid contradicts it."""
    old, clues = draft.puzzle.spots, draft.puzzle.layout.clues_of(grid)
    kept = {spot: old[spot] for spot in draft.locked if old[spot] in (0, (grid + clues)[spot])}
    puzzle = build_puzzle(clues, None, draft.puzzle.rules).with_spots(kept)
    return replace(draft, puzzle=puzzle, locked=frozenset(kept), grid=grid)


def _nearest_sizes(size: int, rules: Rules) -> list[int]:
    return sorted((n for n in sizes_for(rules) if n > 1), key=lambda n: (abs(n - size), -n))


def _require_grid(size: int, rules: Rules) -> None:
    if reason := why_no_grid(size, rules):
        sizes = all_of(f"{n}×{n}" for n in sorted(_nearest_sizes(size, rules)[:2]))
        raise PuzzleError(say("{reason} The nearest sizes for these rules are {sizes}.", reason=reason, sizes=sizes))
