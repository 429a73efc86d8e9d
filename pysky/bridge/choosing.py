"""Choosing a kind of puzzle: what there is to choose from, and what goes together."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.errors import PuzzleError, shown
from pysky.generator.offer import Style, levels_for
from pysky.generator.recipe import Recipe, Shares
from pysky.logic import LEVELS
from pysky.names import capitalised
from pysky.rules import Rules

LEVEL_SIZES = range(3, 13)
SHARE_SIZES = range(4, 13)


class StyleView(TypedDict):
    word: str
    name: str
    sentence: str


STYLES = (
    StyleView(word="symmetric", name="Symmetric", sentence="Clues and givens lie the same way after a half turn."),
    StyleView(word="no_givens", name="No givens", sentence="The grid starts empty."),
    StyleView(word="every_clue", name="Every clue", sentence="No clue is left blank."),
)


class Offer(TypedDict):
    """The menus, and the choice in each that is nearest to what was wished for. No size means that nothing is."""

    sizes: Sequence[int]
    levels: Sequence[str]
    size: int
    level: str | None
    note: str  # why the wish cannot be met


def read_style(text: str) -> Style:
    """Its words, joined by `-` as those of the rules are."""
    words = set(filter(None, text.split("-")))
    if unknown := sorted(words.difference(Style._fields)):
        raise PuzzleError(f"there is no style {shown(unknown[0])}")
    return Style(*(word in words for word in Style._fields))


def offer(size: int, level: str | None = None, rules: str = "", style: str = "") -> Offer:
    """With no level, the puzzle is one by percentages."""
    wish = Recipe(size, Shares() if level is None else level, Rules(rules), read_style(style))
    if level is None:
        menus: dict[int, Sequence[str]] = {n: () for n in SHARE_SIZES if not Recipe(n, Shares(), wish.rules).refusal}
    else:
        menus = {n: levels for n in LEVEL_SIZES if (levels := levels_for(n, wish.rules, wish.style))}
    if not menus:
        kind = wish.described.partition(f"{level} ")[2]
        note = f"At no size can pysky make {kind}. Drop a rule or a style."
        return {"sizes": (), "levels": (), "size": size, "level": level, "note": note}
    # A refusal's remedy follows its colon. Here the menus take one themselves.
    reason = (wish.refusal or "").partition(": ")[0]
    reason = reason if reason.startswith("pysky") else capitalised(reason)
    nearest = min(menus, key=lambda n: (abs(n - size), -n))
    wanted = LEVELS.index(level or LEVELS[0])
    level = min(menus[nearest], key=lambda name: abs(LEVELS.index(name) - wanted), default=None)
    instead = f"{nearest}×{nearest} {level or ''}".strip()
    note = reason and f"{reason}. The nearest is {instead}."
    return {"sizes": list(menus), "levels": menus[nearest], "size": nearest, "level": level, "note": note}
