"""The page of rules, and the puzzles that illustrate them."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count
from string import ascii_uppercase
from typing import NamedTuple

from pysky.drawing import board_svg
from pysky.generator.availability import sizes_for
from pysky.generator.recipe import Recipe
from pysky.generator.series import Series
from pysky.generator.symmetry import turns
from pysky.layout import Cells
from pysky.logic.explaining import explain, positions
from pysky.logic.levels import EASY
from pysky.logic.step import Step
from pysky.messages import Cell, Listing, Message, Slot, say, say_count
from pysky.names import RULE_TEXTS, heading
from pysky.paper.rules import named_rule, rules_of, words_in
from pysky.paper.sheets import Block, Figure, Sheet
from pysky.paper.towers import city_svg, street_svg
from pysky.play.street import sights, towers_seen
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import Work

_STEPS_WORKED = 4
_TRIES_FOR_OWN_ANSWER = 30


class Example(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Step, ...]  # the first few
    begun: Cells  # the board after those
    solution: Cells


def primer_sheet(puzzles: Collection[Puzzle]) -> Work[Sheet]:
    """The worked example has the rules that all the puzzles share. Each other rule gets a solved puzzle."""
    rule_sets = {puzzle.rules for puzzle in puzzles}
    words = words_in(rule_sets)
    shared = Rules(word for word in words if all(word in rules for rules in rule_sets))
    further = [word for word in words if word not in shared]
    worked = yield from example(shared, puzzles)
    blocks = [
        Block(heading=say("How to play"), paragraphs=rules_of([worked.puzzle])),
        Block(kind="views", figures=_views(solved(worked.puzzle, worked.solution))),
        *_worked(worked),
    ]
    variants = []
    for word in further:
        other = yield from example(Rules(word), puzzles)
        variants.append(Figure(note=heading(RULE_TEXTS[word].name), picture=board_svg(other.puzzle, other.solution)))
    if further:
        blocks.append(Block(heading=say("Rules that some puzzles add"), paragraphs=list(map(named_rule, further))))
        blocks.append(Block(kind="illustrations", figures=variants))
    return Sheet(kind="crowded-primer" if further else "primer", blocks=blocks)


def _worked(worked: Example) -> list[Block]:
    """The steps name their cells by letters, which the first picture shows."""
    puzzle, steps, begun, solution = worked
    n, told = puzzle.size, [[beat.says for beat in step.beats] for step in steps]
    named = dict.fromkeys(cell.row * n + cell.column for cell in _cells_named(chain(*told)))
    letters = dict(zip(named, ascii_uppercase, strict=False))
    stages = [
        Figure(note=say("The puzzle"), picture=board_svg(puzzle, letters=letters)),
        Figure(note=say("After step {step}", step=len(steps)), picture=board_svg(puzzle, begun)),
        Figure(note=say("Solved"), picture=board_svg(puzzle, solution)),
    ]
    lettered = [[letters.get(row * n + column, "") for column in range(n)] for row in range(n)]
    return [
        Block(heading=say("A worked example")),
        Block(kind="illustrations", figures=stages),
        Block(kind="steps", paragraphs=told, letters=lettered),
    ]


def _views(city: Puzzle) -> list[Figure]:
    """The street is the row in which most towers are seen, of those that hide one."""
    seen = [towers_seen(street, sights(street)) for street in city.givens]
    row = max(range(city.size), key=lambda row: ("hidden" in sights(city.givens[row]), len(seen[row])))
    if city.rules.sums:
        added = " + ".join(map(str, seen[row]))
        # Translators: The sum is written as "2 + 4". In the drawing of that row, hidden towers have stripes.
        caption = say("From the left of row {row} you see {sum}. A striped tower is hidden.", row=row + 1, sum=added)
    else:
        # Translators: In the drawing of that row, hidden towers have stripes.
        caption = say_count(
            "From the left of row {row} you see {count} tower. A striped tower is hidden.",
            "From the left of row {row} you see {count} towers. A striped tower is hidden.",
            len(seen[row]),
            row=row + 1,
        )
    return [
        {"note": say("The grid is a city, and each cell has a tower’s height."), "picture": city_svg(city)},
        {"note": caption, "picture": street_svg(city.givens[row], (city.left[row], None), explained=True)},
    ]


def example(rules: Rules, unlike: Collection[Puzzle]) -> Work[Example]:
    """A small, easy puzzle. It is the same each time, unless that would give away one of those that are set.

    However it is turned or mirrored, it is none of them. Nor does its answer solve one of them, unless they are so
    many, or so open, that every answer seems to.
    """
    size = next(n for n in sizes_for(rules) if n - rules.parks > 2 and n > 3)
    series, recipe = Series(Rng("example")), Recipe(size, EASY, rules)
    others = {other.spots for other in unlike if other.layout == recipe.layout}
    tries = count()
    while True:
        puzzle = yield from series.next(recipe)
        steps = (yield from explain(puzzle)).steps
        boards = positions(puzzle, steps)
        solution = boards[-1].cells
        if next(tries) < _TRIES_FOR_OWN_ANSWER:
            gives_away = any(_fits(spots, other) for spots in _turned(solved(puzzle, solution)) for other in others)
        else:
            gives_away = not others.isdisjoint(_turned(puzzle))
        if not gives_away:
            worked = steps[:_STEPS_WORKED]
            return Example(puzzle, worked, boards[len(worked)].cells, solution)


def solved(puzzle: Puzzle, solution: Cells) -> Puzzle:
    """The puzzle with every cell and every clue filled in."""
    return build_puzzle(puzzle.layout.clues_of(solution), solution, puzzle.rules)


def _turned(puzzle: Puzzle) -> list[Cells]:
    spots = puzzle.spots
    return [tuple(spots[spot] for spot in turn) for turn in turns(puzzle.layout)]


def _fits(full: Cells, partial: Cells) -> bool:
    return all(value in (0, known) for known, value in zip(full, partial, strict=True))


def _cells_named(slots: Iterable[Slot]) -> Iterator[Cell]:
    """The cells that some sentences name, in order."""
    for slot in slots:
        match slot:
            case Cell():
                yield slot
            case Message():
                yield from _cells_named(slot.slots.values())
            case Listing():
                yield from _cells_named(slot.items)
