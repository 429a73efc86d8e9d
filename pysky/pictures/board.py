"""Reads one square of a sheet as a board: its clues, givens, entries and rules.

The picture leaves some things open: whether a row of digits holds clues or keys, whether coloured digits are givens,
and which rules hold where none are drawn. The puzzle is first tried without what is unsure. If that has one solution,
the solution says whether the rest belongs. If not, the rest is added, and last of all other rules are tried.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.layout import Cells, Layout, layout_for
from pysky.masks import PARK
from pysky.messages import Message, say
from pysky.pictures.cells import read_cells
from pysky.pictures.clues import Side, read_clues
from pysky.pictures.geometry import Point
from pysky.pictures.lattices import Square
from pysky.pictures.markings import drawn_rules
from pysky.pictures.median import median
from pysky.pictures.numbers import BLANK, Sighting, best_number
from pysky.pictures.roles import roles_of
from pysky.pictures.settling import Settled, Solutions, settle
from pysky.pictures.sheet import Sheet
from pysky.pictures.suspects import doubtful_givens
from pysky.puzzle import Puzzle, as_rows
from pysky.rules import Rules
from pysky.work import Work

_SURE_SLIP = 0.97


class Board(NamedTuple):
    corners: list[Point]  # In the picture's pixels, clockwise from the puzzle's own top left.
    puzzle: Puzzle
    entries: Cells
    doubts: dict[int, list[int]]  # By spot: its other values, the likeliest first, with 0 for blank.
    solutions: Solutions
    are_rules_guessed: bool  # Nothing in the picture shows them, but the puzzle has one solution only under them.

    @property
    def is_certain(self) -> bool:
        return self.is_whole and not self.doubts and not self.are_rules_guessed

    @property
    def is_whole(self) -> bool:
        """Whether it looks like a published puzzle. One that is too hard to solve quickly must look it all the more."""
        if self.solutions == "unknown":
            return self.sides_with_clues > 2
        return self.solutions == "one" and not self.lacks_clues

    @property
    def notes(self) -> list[Message]:
        """Why it is not certain, apart from its doubtful spots and its number of solutions."""
        notes = []
        if self.lacks_clues:
            notes.append(say("No clues were found around this board."))
        elif self.solutions == "unknown" and not self.is_whole:
            notes.append(say("This reading could not be checked. A number may be missing."))
        if self.are_rules_guessed:
            notes.append(say("The picture does not show these rules, but they give the puzzle one solution."))
        return notes

    @property
    def sides_with_clues(self) -> int:
        return sum(map(any, as_rows(self.puzzle.clues, self.puzzle.size)))

    @property
    def lacks_clues(self) -> bool:
        """Only a Sudoku is published with none, so they have been missed or cut off."""
        return not any(self.puzzle.clues) and not self.puzzle.rules.boxes


def read_board(sheet: Sheet, square: Square, rules: Rules | None) -> Work[Board]:
    sides, clue_style = yield from read_clues(sheet, square)
    cells = yield from read_cells(sheet, square, clue_style)
    clues = [clue.number for side in sides if side.is_sure for clue in side.sightings if clue.number]
    numbers = {cell: seen.number for cell, seen in enumerate(cells) if seen.number}
    roles = roles_of(sheet, square.size, numbers, clues)
    yield None
    givens = [_as_given(seen, roles.given_chances.get(cell, 1)) for cell, seen in enumerate(cells)]
    shown = _shown_rules(sheet, square, cells, [clue.value for clue in clues]) if rules is None else rules
    others = list(_other_layouts(square.size, shown)) if rules is None else []
    settled = yield from _settle_board(layout_for(square.size, shown), others, givens, sides, roles.optional)
    puzzle = settled.puzzle
    entries = [0 if given else _entry(sheet, settled, cell, cells[cell]) for cell, given in enumerate(puzzle.cells)]
    corners = [sheet.lattice.perspective.place(u, v) for u, v in square.corners()]
    unclear: set[int] = set()
    if settled.solutions != "several" and not roles.are_framed:
        unclear = yield from doubtful_givens(sheet, square, puzzle, numbers, clues)
    if settled.solutions == "unknown":  # The solver could not tell whether they are needed.
        unclear |= {cell for cell in roles.optional if entries[cell]}
    other_roles = {cell: [0 if puzzle.cells[cell] else numbers[cell].value] for cell in unclear}
    doubts = dict(sorted((other_roles | settled.doubts).items()))
    return Board(corners, puzzle, tuple(entries), doubts, settled.solutions, puzzle.rules != shown)


def _settle_board(
    layout: Layout, other_layouts: list[Layout], givens: list[Sighting], sides: list[Side], optional: set[int]
) -> Work[Settled]:
    sightings = givens + [clue for side in sides for clue in side.sightings]
    clue_spots = as_rows(range(layout.area, len(sightings)), layout.size)
    by_side = [{spot for spot in spots if sightings[spot] != BLANK} for spots in clue_spots]
    unsure_sides = [spots for spots, side in zip(by_side, sides, strict=True) if not side.is_sure]
    parts = [*unsure_sides, optional]
    settled = yield from _settle_parts(layout, sightings, parts)
    if settled.solutions == "none" and layout.rules.boxes and any(settled.puzzle.clues):
        sudoku = yield from settle(layout, givens + [BLANK] * 4 * layout.size)  # The digits around it may be no clues.
        if sudoku.solutions == "one":
            settled, unsure_sides = sudoku, by_side
    for other in other_layouts if settled.solutions in ("none", "several") else ():
        if (guessed := (yield from settle(other, _without(sightings, parts), tries=1))).solutions == "one":
            settled = guessed
            break
    for side in unsure_sides:
        if not any(settled.puzzle.spots[spot] for spot in side):
            settled = _with_side(settled, {spot: sightings[spot] for spot in side})
    return settled


def _as_given(sighting: Sighting, chance: float) -> Sighting:
    """What a cell holds in the puzzle, where its digit has this chance of being a given."""
    chances = {value: share * chance for value, share in sighting.chances.items()}
    chances[0] += 1 - chance
    return Sighting(chances, sighting.is_inked and chance > 0.9, sighting.number)


def _settle_parts(layout: Layout, sightings: list[Sighting], parts: list[set[int]]) -> Work[Settled]:
    """Add as few of the unsure parts as give one solution."""
    parts = list(filter(None, parts))
    bare = yield from settle(layout, _without(sightings, parts))
    for count in reversed(range(len(parts))) if bare.solutions == "several" else ():
        for dropped in combinations(parts, count):
            settled = yield from settle(layout, _without(sightings, dropped), tries=4)
            if settled.solutions == "one":
                return settled
    return bare


def _without(sightings: list[Sighting], parts: Iterable[set[int]]) -> list[Sighting]:
    spots = set().union(*parts)
    return [BLANK if spot in spots else sighting for spot, sighting in enumerate(sightings)]


def _with_side(settled: Settled, side: dict[int, Sighting]) -> Settled:
    """Digits that all agree with the solution are clues, and those that mostly do not are something else."""
    if not settled.solution:
        return settled
    truth = settled.solution + settled.puzzle.layout.clues_of(settled.solution)
    numbers = {spot: sighting.number for spot, sighting in side.items() if sighting.number}
    agreeing = {spot: truth[spot] for spot, number in numbers.items() if number.chances.get(truth[spot], 0) > 0.5}
    evidence = sum(numbers[spot].is_evidence for spot in agreeing)
    if len(agreeing) <= len(side) / 2 or evidence < (1 if any(settled.puzzle.clues) else 3):
        return settled
    doubts = {spot: [truth[spot]] for spot in side if spot not in agreeing}
    if len(agreeing) == 1:  # One digit may agree by chance.
        doubts = {spot: [0] for spot in agreeing}
    return settled._replace(puzzle=settled.puzzle.with_spots(agreeing), doubts=settled.doubts | doubts)


def _entry(sheet: Sheet, settled: Settled, cell: int, sighting: Sighting) -> int:
    """To be told of a slip that was only misread is worse than to lose an entry, so a slip must bear a second look."""
    number = sighting.number
    if not (number and number.is_sure and sighting.is_inked and number.value in settled.puzzle.layout.symbols):
        return 0
    if number.handwritten > 0.5 and settled.solution and settled.solution[cell] != number.value:
        wider = number.glyph._replace(width=1.2 * number.glyph.width, height=1.2 * number.glyph.height)
        again = best_number(sheet, [wider], two_digits=False)
        if not again or min(number.chances[number.value], again.chances.get(number.value, 0)) < _SURE_SLIP:
            return 0
    return number.value


def _shown_rules(sheet: Sheet, square: Square, cells: Sequence[Sighting], clues: Sequence[int]) -> Rules:
    """Lines show boxes and diagonals, trees show parks, and clues that pass the size show sums."""
    words = drawn_rules(sheet, square)
    if not clues and square.size == 9:  # It can only be a Sudoku, however faint its lines.
        words.append("boxes")
    if clues and max(clues) > square.size and median(clues) >= square.size - 1:
        words.append("sums")
    rows = as_rows([seen.chances.get(PARK, 0) > 0.9 for seen in cells], square.size)
    if parks := min(max(map(sum, rows)), 3, square.size - 1):
        words.append("parks" if parks == 1 else f"parks{parks}")
    return Rules(words)


def _other_layouts(size: int, shown: Rules) -> Iterator[Layout]:
    """Those that differ from the shown rules by one word."""
    for word in ("boxes", "diagonals", "parks", "parks2", "parks3", "sums"):
        kept = [other for other in shown if other[:5] != word[:5]]
        with suppress(PuzzleError):  # The size does not allow it.
            yield layout_for(size, Rules(kept if word in shown else [*kept, word]))
