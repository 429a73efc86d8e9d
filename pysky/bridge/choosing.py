"""Choosing a kind of puzzle: which choices go together."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from pysky.errors import PuzzleError, shown
from pysky.generator.availability import Style, is_slow, levels_for
from pysky.generator.recipe import Recipe, Shares
from pysky.logic.levels import LEVELS
from pysky.messages import Message, say
from pysky.rules import Rules

LEVEL_SIZES = range(3, 13)
SHARE_SIZES = range(4, 13)


class RecipeView(TypedDict):
    size: int
    level: str  # empty for a puzzle by percentages
    rules: str
    style: str


class Offer(TypedDict):
    """The menus, and the choice in each that is nearest to the wish. With no `sizes`, nothing can be made."""

    sizes: Sequence[int]
    levels: Sequence[str]  # at the chosen size
    recipe: RecipeView
    note: Sequence[Message]  # why the wish cannot be met, and whether the choice may take long to make


def read_style(text: str) -> Style:
    """Read a style from its words, which are joined by `-` as those of the rules are."""
    words = set(filter(None, text.split("-")))
    if unknown := sorted(words.difference(Style._fields)):
        raise PuzzleError(f"there is no style {shown(unknown[0])}")
    return Style(*(word in words for word in Style._fields))


def offer(size: int, level: str = "", rules: str = "", style: str = "") -> Offer:
    """Fill the menus for a wish. With no level, the puzzle is one by percentages."""
    wish = Recipe(size, level or Shares(), Rules(rules), read_style(style))
    if not level:
        menus: dict[int, tuple[str, ...]] = {n: () for n in SHARE_SIZES if not replace(wish, size=n).refusal}
    else:
        menus = {n: levels for n in LEVEL_SIZES if (levels := levels_for(n, wish.rules, wish.style))}
    if not menus:
        note = [say("No size has such puzzles: drop a rule or a style.")]
    else:
        size = min(menus, key=lambda n: (abs(n - wish.size), -n))
        wanted = LEVELS.index(level or LEVELS[0])
        level = min(menus[size], key=lambda name: abs(LEVELS.index(name) - wanted), default="")
        note = [wish.refusal, say("The nearest choice is shown instead.")] if wish.refusal else []
        if level and is_slow(size, level, wish.rules, wish.style):
            note.append(say("Such a puzzle may take a while to make."))
    recipe = RecipeView(size=size, level=level, rules=rules, style=style)
    return {"sizes": list(menus), "levels": menus.get(size, ()), "recipe": recipe, "note": note}
