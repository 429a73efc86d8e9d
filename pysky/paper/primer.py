"""The rules as they are printed, and the puzzles that illustrate them."""

from collections.abc import Collection
from typing import NamedTuple

from pysky.generator.availability import sizes_for
from pysky.generator.recipe import Recipe
from pysky.generator.series import Series
from pysky.layout import Cells
from pysky.logic import Step, explain, positions
from pysky.logic.levels import EASY
from pysky.names import RULE_TEXTS, capitalised
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import RULE_WORDS, Rules
from pysky.work import Work

_FILL = "Fill the grid with towers, so that every row and column holds each height once."
_COUNT = "A clue outside the grid counts the towers seen from there."
_HIDE = "A taller tower hides the shorter ones behind it."
_ON_PAPER = {"diagonals": " They are the dashed lines.", "sums": " Such a clue has a ring around it."}
_PARK_ON_PAPER = " A tree stands for a park."
_STEPS_WORKED = 4


class Example(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Step, ...]  # the first few
    begun: Cells  # the board after those
    solution: Cells


def words_in(rule_sets: Collection[Rules]) -> list[str]:
    return [word for word in RULE_WORDS if any(word in rules for rules in rule_sets)]


def basic_rules(rule_sets: Collection[Rules]) -> str:
    """What holds beside the named rules. It speaks of counting only where some clue counts."""
    return " ".join([_FILL, *[_COUNT] * any(not rules.sums for rules in rule_sets), _HIDE])


def rule_sentence(word: str) -> str:
    name, sentence = map(capitalised, RULE_TEXTS[word])
    return f"{name}: {sentence}{_PARK_ON_PAPER if Rules(word).parks else _ON_PAPER.get(word, '')}"


def example(rules: Rules, unlike: Collection[Puzzle]) -> Work[Example]:
    """A small, easy puzzle. It is the same each time, unless that would give away one of those that are set."""
    size = next(n for n in sizes_for(rules) if n - rules.parks > 2 and n > 3)
    series, recipe = Series(Rng("example")), Recipe(size, EASY, rules)
    while (puzzle := (yield from series.next(recipe))) in unlike:
        yield None
    steps = (yield from explain(puzzle)).steps
    boards = positions(puzzle, steps)
    worked = steps[:_STEPS_WORKED]
    return Example(puzzle, worked, boards[len(worked)].cells, boards[-1].cells)
