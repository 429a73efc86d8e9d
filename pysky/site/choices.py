"""What the page's menus offer, and the name of each choice. The build puts these in, so that a menu needs no Python."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from pysky.bridge.boards import RuleView, rule_views
from pysky.bridge.choosing import LEVEL_SIZES
from pysky.messages import Message, say
from pysky.names import LEVELS, level_name
from pysky.paper.sizes import PAPERS, Paper
from pysky.play.daily import SLOTS
from pysky.play.daily_progress import SLOT_NAMES
from pysky.rules import RULE_WORDS


class StyleView(TypedDict):
    word: str
    name: Message
    sentence: Message


STYLES = (
    StyleView(
        word="symmetric", name=say("Symmetric"), sentence=say("Clues and givens lie the same way after a half turn.")
    ),
    # Translators: A given is a height that the puzzle has already filled in.
    StyleView(word="no_givens", name=say("No givens"), sentence=say("The grid starts empty.")),
    StyleView(word="every_clue", name=say("Every clue"), sentence=say("No clue is left blank.")),
)


class Choices(TypedDict):
    sizes: Sequence[int]
    levels: Mapping[str, Message]
    rules: Sequence[RuleView]
    styles: Sequence[StyleView]
    papers: Sequence[Paper]
    slots: Mapping[str, Message]  # a day's puzzles


def choices() -> Choices:
    return {
        "sizes": list(LEVEL_SIZES),
        "levels": {level: level_name(level) for level in LEVELS},
        "rules": rule_views(RULE_WORDS),
        "styles": STYLES,
        "papers": list(PAPERS.values()),
        "slots": {slot: SLOT_NAMES[slot] for slot in SLOTS},
    }
