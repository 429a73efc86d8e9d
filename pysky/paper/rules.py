"""The rules as they are printed."""

from collections.abc import Collection, Iterable

from pysky.messages import Message, say
from pysky.names import RULE_TEXTS
from pysky.puzzle import Puzzle
from pysky.rules import RULE_WORDS, Rules

_FILL = say("Fill the grid with towers, so that every row and column holds each height once.")
_COUNT = say("A clue outside the grid counts the towers seen from there.")
_HIDE = say("A taller tower hides the shorter ones behind it.")
_ON_PAPER = {"diagonals": [say("The diagonals are dashed.")], "sums": [say("Such a clue has a ring around it.")]}
_PARK_ON_PAPER = [say("A tree stands for a park.")]


def rules_of(puzzles: Iterable[Puzzle]) -> list[list[Message]]:
    """Give a paragraph of basic rules, and one for each further rule. It speaks of counting only if a clue counts."""
    rule_sets = {puzzle.rules for puzzle in puzzles}
    counting = [_COUNT] if any(not rules.sums for rules in rule_sets) else []
    return [[_FILL, *counting, _HIDE], *map(named_rule, words_in(rule_sets))]


def words_in(rule_sets: Collection[Rules]) -> list[str]:
    return [word for word in RULE_WORDS if any(word in rules for rules in rule_sets)]


def named_rule(word: str) -> list[Message]:
    name, sentence = RULE_TEXTS[word]
    # Translators: The name of a rule, and the sentence that states it.
    stated = say("{Name}: {sentence}", name=name, sentence=sentence)
    return [stated, *(_PARK_ON_PAPER if Rules(word).parks else _ON_PAPER.get(word, []))]
