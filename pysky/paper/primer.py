"""The rules as they are printed, and the puzzles that illustrate them."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from pysky.generator.availability import sizes_for
from pysky.generator.recipe import Recipe
from pysky.generator.series import Series
from pysky.generator.symmetry import turns
from pysky.layout import Cells
from pysky.logic import Step, explain, positions
from pysky.logic.levels import EASY
from pysky.messages import Cell, Listing, Message, Slot, say
from pysky.names import RULE_TEXTS
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.rules import RULE_WORDS, Rules
from pysky.work import Work

_FILL = say("Fill the grid with towers, so that every row and column holds each height once.")
_COUNT = say("A clue outside the grid counts the towers seen from there.")
_HIDE = say("A taller tower hides the shorter ones behind it.")
_ON_PAPER = {"diagonals": [say("The diagonals are dashed.")], "sums": [say("Such a clue has a ring around it.")]}
_PARK_ON_PAPER = [say("A tree stands for a park.")]
_STEPS_WORKED = 4
_TRIES_FOR_OWN_ANSWER = 30


class Example(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Step, ...]  # the first few
    begun: Cells  # the board after those
    solution: Cells


def words_in(rule_sets: Collection[Rules]) -> list[str]:
    return [word for word in RULE_WORDS if any(word in rules for rules in rule_sets)]


def basic_rules(rule_sets: Collection[Rules]) -> list[Message]:
    """What holds beside the named rules. It speaks of counting only where some clue counts."""
    return [_FILL, *[_COUNT] * any(not rules.sums for rules in rule_sets), _HIDE]


def named_rule(word: str) -> list[Message]:
    name, sentence = RULE_TEXTS[word]
    # Translators: The name of a rule, and the sentence that states it.
    stated = say("{Name}: {sentence}", name=name, sentence=sentence)
    return [stated, *(_PARK_ON_PAPER if Rules(word).parks else _ON_PAPER.get(word, []))]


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
    n, seen = puzzle.size, puzzle.layout.seen
    rows, columns = [solution[at : at + n] for at in range(0, n * n, n)], [solution[at::n] for at in range(n)]
    clues = [seen(line[::way]) for lines in (columns, rows) for way in (1, -1) for line in lines]
    return build_puzzle(clues, solution, puzzle.rules)


def _turned(puzzle: Puzzle) -> list[Cells]:
    spots = puzzle.spots
    return [tuple(spots[spot] for spot in turn) for turn in turns(puzzle.layout)]


def _fits(full: Cells, partial: Cells) -> bool:
    return all(value in (0, known) for known, value in zip(full, partial, strict=True))


def cells_named(slots: Iterable[Slot]) -> Iterator[Cell]:
    """The cells that some sentences name, in order."""
    for slot in slots:
        match slot:
            case Cell():
                yield slot
            case Message():
                yield from cells_named(slot.slots.values())
            case Listing():
                yield from cells_named(slot.items)
