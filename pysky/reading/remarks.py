"""What a line says about a puzzle in words: its rules, its size or a given. Most lines say nothing.

The patterns stay strings. `re` compiles each when it is first used, which spares most commands the time.
"""

import re
from functools import lru_cache
from math import isqrt
from typing import Literal, NamedTuple

from pysky.formats import towers
from pysky.reading import vocabulary
from pysky.reading.lines import Line, split_comment
from pysky.reading.vocabulary import (
    FILLERS,
    GIVENS,
    HARMLESS,
    LABEL,
    LETTER,
    PLACES,
    RULE_NAMES,
    either,
    role_of,
    words_in,
)

Kind = Literal[
    "rules",  # It names rules, which may be the classic ones, and says nothing else.
    "numbered",  # The same, in the title of one puzzle.
    "below",  # The same, below one of several puzzles.
    "mention",  # It could name rules, and could mean something else.
    "hint",  # It could change a puzzle that is near: an unknown switch, or a place with a number.
    "foreign",  # It names a rule that pysky lacks.
    "given",  # It may state a given.
    "size",
    "tallest",
]


class Remark(NamedTuple):
    line: Line
    text: str
    kind: Kind
    rules: tuple[str, ...] = ()
    value: int = 0  # the size, or the tallest height


_GENRE = either(*vocabulary.GENRES)
_ADDRESS = r"""(?<![^\s,;"'])(?!\(?[a-z]++/[a-z]++(?![./?]))[^\s,;"'/]*+/[^\s,;"']*+(?:,\w++(?::[\w-]++)?)?"""
_N_BY_N = r"[0-9]++ ?[x×] ?[0-9]++"
# A line is weighed in parts. These end one: a comment, a remark in brackets, a list of numbers, an address.
_BREAK = r"#|//| \(|\)|(?:[0-9]{1,2}[^\w:=]{1,3}+){3,}+[0-9]*+| / |\t"

_RULE = either(*sorted(RULE_NAMES, key=len, reverse=True))
_WEAK = either(*vocabulary.WEAK_RULE_NAMES)
_RULES_LABEL = r"""\b(?:rules?|variants?|variation)["']? *+[:=]|--rules\b"""
_DENIED = either(
    rf"\b(?:no|not|non|without|ohne|keine|sans|sin) {_RULE}(?: n?or {_RULE})*+\b",  # no parks or sums
    rf"\b{_RULE}\W*?[:=,]\W*+(?:false|no|none|null|off|0)\b(?! [a-z])",  # sums: false
)
_NUMBERED_THING = rf"\b{_WEAK}\W*+(?:[2-9]|[0-9]{{2}})(?<!parks[23])(?![0-9]*+x)"  # box 3
_IN_EARNEST = either(  # the words beside a weak name that show it to be meant as a rule
    rf"\b(?:with|each|every|one|two|three|skyscrapers?|[0-9]x[0-9]) (?:a )?({_WEAK})\b",
    rf"\b({_WEAK}) (?:skyscraper|clue|rule|variant|per|of (?:\w++ ){{0,2}}(?:height|tower|building|skyscraper))",
)
_EMPTY_LOT = r"\b(?:empty|blank) (?:cell|square|lot)s? (?:per|in each|in every)\b"
_PARK_COUNT = r"\b(two|three) parks\b|(?:with |\A\W*+)([0-9]) parks\b|\bparks\W*?[:=,]\W*+([0-9]++)"
_PARK_ENDINGS = {"1": "", "two": "2", "three": "3"}
_NUMBERED = r"(?:\A\W*|\b(?:puzzle|problem|grid|level|no|nr)\W{0,2}|#)[0-9]{1,3}\b(?! ?[x×]| parks)"
_NUMBERED += r"|[0-9](?:\W{1,3}[0-9]){3}| / "  # What stands on a puzzle's own line is about that one.
# As in "Wraparound Skyscrapers", "Skyscrapers with bridges" and "Skyscrapers (hexagonal)".
_QUALIFIER = rf"\b({LETTER}++)[ -](?:{_GENRE}|variant)\b|\b{_GENRE}(?: with | ?[-:(] ?(?=[\w/-]++\)?\Z))({LETTER}++)"

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = rf"(?:(?<![\w.:/-])(?:1[0-6]|[1-9])(?![\w:/-]|\.[0-9])|\b{either(*_NUMBER_WORDS)}\b)"
_ROW, _COLUMN = (either(*(word for word in PLACES if PLACES[word] == line)) for line in ("row", "column"))
_GIVEN = either(
    r"(?<![a-z0-9])r[0-9]{1,2} ?c[0-9]{1,2}(?![a-z0-9])",  # r1c2
    rf"\b(?:{_ROW}|r|x|index)\W{{1,4}}[0-9]++\W.{{0,12}}?\b(?:{_COLUMN}|c|y|value)\W{{1,4}}[0-9]",  # row 1, column 2
    rf"\b{_COLUMN}\W{{1,4}}[0-9]++\W.{{0,12}}?\b{_ROW}\W{{1,4}}[0-9]",
    r"""[0-9] *+(?:\] *+\[|,) *+[0-9]++ *+[\])] *+(?:=|:|->|is) *+["']?[1-9p]""",  # board[0][1] = 3, or (0, 1): 3
    r"""\A["']?[0-9]{1,2}, ?[0-9]{1,2}["']? *+[:=] *+[1-9][0-9]?,?\Z""",  # 0,1: 3
    r"\b[a-m][0-9]{1,2} *+(?:=|is(?: an?)?) *+[1-9][0-9]?\b",  # b1 = 3
    r"\b[1-9][0-9]? (?:in|at) (?:[a-m][0-9]{1,2}\b|[(\[][0-9]++, ?[0-9])",  # 3 at b1, or 3 at (0, 1)
    r"\b(?:top|bottom)[ -](?:left|right)(?: \w++)? *+[:=] *+[1-9][0-9]?\Z",  # top left: 3
    r"(?:\b(?:set|put|place)\w{0,9}|cell)(?:[({,} ]++[0-9]++){3}",  # set(0, 1, 3)
    r"matrix\(c\((?!.*byrow)",  # R fills a matrix column by column.
)
_CORNER = "(?:top|bottom|haut à|bas à|oben|unten|arriba a la|abajo a la)[ -]"
_CORNER += r"(?:left|right|gauche|droite|links|rechts|izquierda|derecha)\b"
_PLACE = rf"\b(?:{either(*PLACES)}\b|{_CORNER})"
_STATED = (
    rf"\b(?:is|holds|contains|has|be|put|place|write|given|ist|steht|est|vaut|es|hay) (?:an? |the |eine |un )?{_NUMBER}"
)
_STATED += rf"|{_NUMBER} (?:in|at|goes|is in|stands)\b"
_IN_GENERAL = r"\b(?:each|every|any|all|per|chaque|jede[rnms]?|cada|clues?)\b|[\[{=_]|[0-9] ?(?:to|-|through) ?[0-9]"
_BOARD_NAME = either(*vocabulary.BOARD_NAMES)
_BOARD = rf"""\b{_BOARD_NAME}["']? *+[:=](?=[^a-z]{{0,300}}[1-9])[^\w.]*+(?:[0-9._]\W{{0,4}}?){{4}}"""

_BEFORE_KEY = (
    r"""(?:\A\W*+(?:(?:const|let|var|val|final|static|public|int|bool|boolean|self|this)\W++)*+|[,({][ "']*+)"""
)
_IS = r"""["'*]*+ *+(?:: *+[a-z]\w*+ *+=|:?=|[:,>])[ "'*\[]*+"""  # a = 1, "a": 1, a: int = 1, a,1 and <a>1
_STOP = r"""["'\]]*+ *+(?:[;)}<#]|//|\.?,*+\Z|,? *+["']?[a-z]\w++["']? *+[:=])"""
_SIZE = (
    rf"{_BEFORE_KEY}(?:(?:(?:grid|board|puzzle)[ _]?)?(?:size|n|dimension|taille|größe){_IS}|define ++(?:size|n) ++)"
    rf"""(?<!\[)([2-9]|1[0-6])(?: ?[x×] ?\1)?(?={_STOP}| ++["\[(])"""
)
_TALLEST = (
    r"(?:(?:max\w{0,4}|tallest)[ _]?(?:height|tower)?\W{0,2}[:=] *+"  # max_height = 4
    r"|(?:heights|digits)\D{0,9}1 ?(?:-|~|to|\.\.) ?|\(1 ?~ ?)([0-9]{1,2})\b"  # heights 1 to 4, or (1~4)
)
_SWITCH = (
    rf"{_BEFORE_KEY}(?:({LETTER}[\w-]*+)(?! *+, ){_IS}(?:true|yes|on)"  # wrap: true
    rf"|(?:(?:game|puzzle)[ _]?)?(?:type|kind|mode|ruleset|modifiers?)(?! *+, ){_IS}({LETTER}[\w-]*+))(?:{_STOP}|,)"
)


def remarks_in(line: Line) -> list[Remark]:
    if not re.search(r"[^\W\d_xXP]|[0-9]\W{0,4}[:=]", line.text):
        return []
    return [Remark(line, line.text, *said) for said in _said(line.text)]


_Said = tuple[Kind, tuple[str, ...], int]


@lru_cache(maxsize=256)
def _said(text: str) -> list[_Said]:
    if "/" in text:
        text = re.sub(_ADDRESS, " / ", text.replace("</", " <"), flags=re.IGNORECASE)
    lowered, words = text.lower(), words_in(text)
    if kind := _about_a_cell(lowered):
        return [(kind, (), 0)]
    said: list[_Said] = []
    if size := re.search(_SIZE, lowered):
        said.append(("size", (), int(size[1])))
    if tallest := re.search(_TALLEST, lowered):
        said.append(("tallest", (), int(tallest[1])))
    if not vocabulary.RULE_CUES.isdisjoint(words):
        parts = re.split(_BREAK, re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower())
        is_plain, is_numbered = not _strange(words), re.search(_NUMBERED, lowered)
        for kind, rules in filter(None, (_about_rules(part, is_plain) for part in parts)):
            said.append(("numbered" if kind == "rules" and is_numbered else kind, rules, 0))
        if _strange([word for pair in re.findall(_QUALIFIER, lowered) for word in pair if word not in HARMLESS]):
            said.append(("mention", (), 0))
    keys = (words_in(switch[1] or switch[2]) for switch in re.finditer(_SWITCH, text, re.IGNORECASE))
    return [*said, ("hint", (), 0)] if any(_strange(key) and HARMLESS.isdisjoint(key) for key in keys) else said


def _about_a_cell(text: str) -> Kind | None:
    if re.search(_GIVEN, text) or re.search(_BOARD, split_comment(text)[1]):  # The tokeniser passes over a comment.
        return "given"
    for word in re.findall(GIVENS, text):  # the givens of an ID on another line
        n = isqrt(area := towers.area(word))
        if n >= 3 and area == n * n and towers.heights_fit(word, n) and not re.fullmatch(LABEL, word):
            return "given"
    if re.search(_PLACE, text) and re.search(_NUMBER, text) and not re.search(_IN_GENERAL, text):
        return "given" if re.search(_STATED, text) else "hint" if len(words_in(text)) > 3 else None
    return None


def _strange(words: list[str]) -> list[str]:
    """Those that pysky does not know."""
    return [word for word in words if len(word) > 1 and not (word in RULE_NAMES or word in FILLERS or role_of(word))]


def _about_rules(text: str, is_line_plain: bool) -> tuple[Kind, tuple[str, ...]] | None:
    plain = re.sub(f"{_DENIED}|{_NUMBERED_THING}", " ", text.replace("×", "x"))
    words = words_in(re.sub(_EMPTY_LOT, "perhaps parks", plain))
    strange = _strange(words)
    label = re.search(_RULES_LABEL, plain)
    listed = words_in(plain[label.end() :]) if label else []
    listed = listed if len(listed) <= 4 else []  # More than that explains the game.
    names = [word for word in words if word in RULE_NAMES]
    if not is_line_plain:  # Among other words, a weak name needs a sign that it is meant as a rule.
        earnest = {*listed, *(word for pair in re.findall(_IN_EARNEST, plain) for word in pair)}
        names = [word for word in names if word not in vocabulary.WEAK_RULE_NAMES or word in earnest]
    rules = [RULE_NAMES[name] for name in names]
    if "other" in rules or (_strange(listed) and not set(listed) & (FILLERS - {"and", "with"})):
        return "foreign", ()
    if count := re.search(_PARK_COUNT, plain):
        said = "".join(count.groups(""))
        rules = [rule + _PARK_ENDINGS.get(said, said) if rule == "parks" else rule for rule in rules]
    elif re.search(r"[0-9] parks\b|\bparks [0-9]\b", re.sub(_N_BY_N, "", plain)):  # the second puzzle, or two parks
        return "mention", tuple(rules)
    if rules:
        return "mention" if strange and not (listed and not _strange(listed)) else "rules", tuple(rules)
    return ("rules", ()) if not strange and not {"classic", "standard", "normal"}.isdisjoint(words) else None
