"""What is asked of the generator."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pysky.errors import PuzzleError, shown
from pysky.generator.availability import PLAIN, Style, is_slow, why_no_grid, why_refused
from pysky.layout import Layout, checked_size, layout_for
from pysky.logic.levels import EASY, LEVELS, MEDIUM
from pysky.messages import Message
from pysky.names import listed
from pysky.rules import CLASSIC, Rules

DEFAULT_GIVENS = 45
DEFAULT_CLUES = 90


class Shares(NamedTuple):
    """The percentages of the cells that are given and of the clues that show."""

    givens: float = DEFAULT_GIVENS
    clues: float = DEFAULT_CLUES
    allow_infeasible: bool = False


@dataclass(frozen=True)
class Recipe:
    """A kind of puzzle. One that makes no sense is an error; one that pysky cannot make has a `refusal`.

    The `aim` is a level, for a puzzle with one solution, or else shares. Shares take no style but symmetry.
    """

    size: int
    aim: str | Shares
    rules: Rules = CLASSIC
    style: Style = PLAIN

    def __post_init__(self) -> None:
        checked_size(self.size)
        if isinstance(self.aim, Shares):
            _check_percent(self.aim.givens, "givens")
            _check_percent(self.aim.clues, "clues")
            if self.style.no_givens or self.style.every_clue:
                raise PuzzleError("with percentages, ask for 0% of the givens or 100% of the clues, not for a style")
        elif self.aim not in LEVELS:
            raise PuzzleError(f"the level must be {listed(LEVELS, 'or')}, not {shown(self.aim)}")

    @property
    def layout(self) -> Layout:
        return layout_for(self.size, self.rules)

    @property
    def refusal(self) -> Message | None:
        """Say why such a puzzle is impossible or out of reach. It is None if the puzzle is worth a try."""
        if isinstance(self.aim, Shares):
            return why_no_grid(self.size, self.rules)
        return why_refused(self.size, self.aim, self.rules, self.style)

    @property
    def is_slow(self) -> bool:
        """Tell whether a puzzle may take more than a few seconds."""
        return not isinstance(self.aim, Shares) and is_slow(self.size, self.aim, self.rules, self.style)

    def required(self) -> "Recipe":
        """Return this recipe, or raise its refusal as an error."""
        if refusal := self.refusal:
            raise PuzzleError(refusal)
        return self


def _check_percent(percent: object, what: str) -> None:
    if isinstance(percent, bool) or not isinstance(percent, int | float) or not 0 <= percent <= 100:
        raise PuzzleError(f"the percentage of {what} must be from 0 to 100, not {shown(percent)}")


def recipe_for(
    size: int,
    *,
    level: str | None = None,
    givens: float | None = None,
    clues: float | None = None,
    allow_infeasible: bool = False,
    rules: str | Iterable[str] = CLASSIC,
    symmetric: bool = False,
) -> Recipe:
    """Turn the options of `pysky.generate`, or of the command, into a recipe."""
    rules, style = Rules(rules), Style(symmetric=bool(symmetric))
    if level is None and givens is None and clues is None and not allow_infeasible:
        medium = Recipe(size, MEDIUM, rules, style)
        return Recipe(size, EASY, rules, style) if medium.refusal or medium.is_slow else medium
    if level is None:
        percentages = DEFAULT_GIVENS if givens is None else givens, DEFAULT_CLUES if clues is None else clues
        return Recipe(size, Shares(*percentages, bool(allow_infeasible)), rules, style)
    if givens not in (None, 0) or clues not in (None, 100) or allow_infeasible:
        raise PuzzleError(
            "ask for a level or for percentages, not both: a puzzle with a level has one solution. "
            "It can have 0% givens, or 100% of the clues"
        )
    return Recipe(size, level, rules, style._replace(no_givens=givens is not None, every_clue=clues is not None))
