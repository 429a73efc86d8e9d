"""What a line says about a puzzle in words: a given, a rule, the tallest height or the size. Most lines say nothing."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from pysky.errors import shown
from pysky.puzzle import SIDES
from pysky.reading import phrases
from pysky.reading.columns import givens_with_no_id
from pysky.reading.vocabulary import ALL_RULE_NAMES, FILLERS, HARMLESS, RULE_NAMES, role_of, words_in

_ENDS = 3000  # how much is heeded at each end of a line
_PARKS_ENDINGS = {"1": "", "two": "2", "three": "3"}

RemarkKind = Literal[
    "rules",  # It names rules, and says nothing else.
    "label",  # The same, after "Rules:".
    "mention",  # It names rules and says more, so it may mean something else.
    "heading",  # It named the rules of an earlier puzzle.
    "unknown",  # It names a rule that pysky lacks.
    "switch",  # It has a key or a word that pysky does not know, and that could name a rule.
    "size",  # It states the size, and no more.
    "range",  # It names the tallest height.
    "height",  # It may hold a given.
    "board",  # The same, unless the reader of a puzzle on that line took it in.
]


class Remark(NamedTuple):
    line: int
    text: str
    kind: RemarkKind
    rules: tuple[str, ...] = ()
    tallest: int = 0
    size: int = 0

    @property
    def quoted(self) -> str:
        return shown(self.text.strip(), 60)

    @property
    def is_numbered(self) -> bool:
        """As in "Puzzle 3 (parks)", which is the title of one puzzle only."""
        return bool(re.search(phrases.NUMBER_NOT_OF_PARKS, re.sub(phrases.N_BY_N, "", self.text.lower())))


@lru_cache  # The puzzles of one line each ask.
def remark_in(number: int, text: str) -> Remark | None:
    text = text if len(text) <= 2 * _ENDS else text[:_ENDS] + text[-_ENDS:]
    text = re.sub(phrases.LINK_CREDIT, "", text)
    remark = _gravest(number, text)
    if found := re.search(phrases.STATED_SIZE, text.lower()):
        return (remark or Remark(number, _from(found.start(), text), "size"))._replace(size=int(found[1]))
    return remark


def _gravest(number: int, text: str) -> Remark | None:
    lowered = text.lower()
    if found := re.search(phrases.ONE_GIVEN, lowered) or givens_with_no_id(lowered):
        return Remark(number, _from(found.start(), text), "height")
    if re.search(phrases.HINT_OF_RULE, lowered) and (remark := _about_rules(number, text)):
        return remark
    if found := re.search(phrases.TALLEST, lowered):
        return Remark(number, _from(found.start(), text), "range", tallest=int(found[1]))
    board = next(reversed([*re.finditer(phrases.BOARD, lowered)]), None)
    if board and _is_afterthought(text[: board.start()]):
        return Remark(number, _from(board.start(), text), "height")
    for found in re.finditer(phrases.SWITCH, text, re.IGNORECASE):
        words = words_in(found[1] or found[2])
        if HARMLESS.isdisjoint(words) and _strange(words):
            return Remark(number, _from(found.start(), text), "switch")
    return Remark(number, _from(board.start(), text), "board") if board else None


def _is_afterthought(before: str) -> bool:
    """Whether what comes next on the line is in a comment, or behind a puzzle whose reader looks no further."""
    if "#" in before or "/" in before:
        return True
    is_named = any(role_of(word) in (*SIDES, "clues", "counts") for word in words_in(before))
    is_argument = before.rstrip(" [").endswith("],")
    return bool(re.search(phrases.SEVERAL_NUMBERS, before)) and not is_named and not is_argument


def _from(start: int, text: str) -> str:
    """The part of a line that is worth quoting."""
    return text if len(text) <= 60 else text[max(start, 0) : start + 200]


def _strange(words: list[str]) -> list[str]:
    """Those that pysky does not know."""
    return [
        word for word in words if len(word) > 1 and not (word in ALL_RULE_NAMES or word in FILLERS or role_of(word))
    ]


def _about_rules(number: int, text: str) -> Remark | None:
    plain = _affirmed(text)
    words = words_in(re.sub(phrases.EMPTY_LOT, "perhaps parks", plain))
    strange = _strange(words)
    label = re.search(phrases.RULES_LABEL, plain)
    listed = words_in(plain[label.end() :]) if label else []
    listed = listed if len(listed) <= 3 else []  # More than that explains the game.
    names = [word for word in words if word in ALL_RULE_NAMES]
    if strange:  # Among other words, a weak name needs a sign that it is meant as a rule.
        earnest = {*listed, *(word for pair in re.findall(phrases.IN_EARNEST, plain) for word in pair)}
        names = [word for word in names if word in RULE_NAMES or word in earnest]
    rules = [ALL_RULE_NAMES[name] for name in names]
    text = _from(text.lower().find(names[0] if names else "rule") - 20, text)
    lists_unknown = set(listed) & set(strange) and not set(listed) & (FILLERS - {"and", "with"})
    if "other" in rules or lists_unknown:
        return Remark(number, text, "unknown")
    if not rules:
        return None
    is_doubtful = bool(strange)
    if count := re.search(phrases.PARK_COUNT, plain):
        said = "".join(count.groups(""))
        rules = [rule + _PARKS_ENDINGS.get(said, said) if rule == "parks" else rule for rule in rules]
    elif re.search(phrases.NUMBER_BESIDE_PARKS, re.sub(phrases.N_BY_N, "", plain)):
        is_doubtful |= not re.search(phrases.SEVERAL_NUMBERS, plain)  # unless the number is a clue
    return Remark(number, text, "mention" if is_doubtful else "label" if label else "rules", tuple(rules))


def _affirmed(text: str) -> str:
    """The line as plain words in lower case, without its addresses and the rules that it denies."""
    spaced = re.sub(phrases.WORD_BREAK, " ", re.sub(phrases.ADDRESS, " ", text))
    return re.sub(phrases.DENIED, " ", spaced.lower().replace("×", "x"))
