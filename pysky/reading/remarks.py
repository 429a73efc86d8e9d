"""What words say about a puzzle: its rules, a given, or something that could change it. Most say nothing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from pysky.errors import ParseError, shown
from pysky.formats.text import unknown_rule
from pysky.messages import say
from pysky.reading import vocabulary
from pysky.reading.source import Line
from pysky.reading.vocabulary import GENRES, HARMLESS, PLACES, ROLES, RULE_NAMES, either, unknown_among, words_in

Kind = Literal[
    "rules",  # It names rules, perhaps the classic ones, and says nothing else.
    "misplaced",  # The same, below the last of several puzzles.
    "doubt",  # It could change the puzzle, which is for the solver to settle.
    "given",  # It states a given.
    "foreign",  # It names a rule that pysky lacks.
]


class Claim(NamedTuple):
    kind: Kind
    reach: Literal["below", "one", "near"]  # all puzzles below it, one puzzle, or one that is within a few lines
    rules: tuple[str, ...] = ()
    size: int = 0
    tallest: int = 0


class Remark(NamedTuple):
    line: Line
    claim: Claim

    def recast(self, kind: Kind) -> "Remark":
        """The same remark, but as another kind if it names rules."""
        names_rules = self.claim.kind == "rules" and self.claim.rules
        return Remark(self.line, self.claim._replace(kind=kind)) if names_rules else self

    def error(self) -> ParseError:
        kind, words = self.claim.kind, " ".join(self.line.text[:200].replace("()", "").split())
        text, line = shown(words, 60), repr(f"Rules: {', '.join(self.claim.rules)}")
        if kind == "foreign":
            return unknown_rule(words, self.line.number)
        if kind == "given":
            cause = say("{text} could hold givens, and was not read: draw them in a grid, or remove it.", text=text)
        elif kind == "misplaced":
            cause = say("{text} could be meant for other puzzles too: put it above.", text=text)
        elif kind == "rules" or self.claim.size:
            cause = say("{text} does not agree with the puzzle.", text=text)
        elif self.claim.rules:
            cause = say(
                "{text} could name a rule: if so, write {line} instead; if not, remove it.", text=text, line=line
            )
        else:
            cause = say("{text} could name a rule or a given, and was not read: if it does not, remove it.", text=text)
        return ParseError(cause, self.line.number)


_ROW, _COLUMN = (either(*(word for word in PLACES if PLACES[word] == line)) for line in ("row", "column"))
_BOARD = either(*(word for word in ROLES if ROLES[word] == "board"))
_GIVEN = either(
    r"(?<![a-z0-9])r[0-9]{1,2} ?c[0-9]{1,2}(?![a-z0-9])",  # r1c2
    rf"\b(?:{_ROW}|r|x|index)\W{{1,4}}[0-9]++\W.{{0,12}}?\b(?:{_COLUMN}|c|y|value)\W{{1,4}}[0-9]",  # row 1, column 2
    rf"\b{_COLUMN}\W{{1,4}}[0-9]++\W.{{0,12}}?\b{_ROW}\W{{1,4}}[0-9]",
    r"""[0-9] *+(?:\] *+\[|,) *+[0-9]++ *+[\])] *+(?:=|:|->|is) *+["']?(?:[1-9]|p\b)""",  # board[0][1] = 3
    rf"""\b{_BOARD}["']? *+[:=](?=[^a-z]{{0,300}}[1-9])[^\w.]*+(?:[0-9._]\W{{0,4}}?){{9}}""",  # a board in a comment
)
_COULD_BE_GIVEN = either(
    r"(?:[\[{] *+[(\[{]|(?:\b(?:set|put|place)\w{0,9}|cell)[({ ])(?:[0-9]++[,}{ ]++){2}[0-9]",  # set(0, 1, 3)
    r"""(?:\A|["'])[0-9]{1,2}, ?[0-9]{1,2}["']? *+[:=] *+[1-9]\b""",  # 0,1: 3
    r"\b[a-m][0-9]{1,2} *+(?:=|is(?: an?)?) *+[1-9][0-9]?\b",  # b1 = 3
    r"\b[1-9][0-9]? (?:in|at) (?:[a-m][0-9]{1,2}\b|[(\[][0-9]++, ?[0-9])",  # 3 at b1, or 3 at (0, 1)
    r"(?<![^\s,;])(?:[a-z][1-9_]++){2,}+[a-z]?(?![^\s,;])",  # m1f2d, as in an ID
    r"matrix\(c\((?!.*byrow)",  # R fills a matrix column by column.
)
# In prose, a given is a place and a number in one sentence that is not about the game in general.
_CORNER = r"(?:top|bottom|haut à|bas à|oben|unten|la)[ -](?:left|right|gauche|droite|links|rechts|izquierda|derecha)\b"
_NUMBER = r"(?:(?<![\w.:/-])(?:1[0-6]|[1-9])(?![\w:/-]|\.[0-9])|\b(?:two|three|four|five|six|seven|eight|nine)\b)"
_IS = r"(?:\b(?:is|holds|contains|has|be|put|place|write|given|ist|steht|est|vaut|es|hay)|(?:left|right|corner) ?:)"
_STATED = rf"{_IS} (?:an? |the |eine |un )?{_NUMBER}|{_NUMBER} (?:in|at|goes|is in|stands)\b"
_IN_GENERAL = r"\b(?:each|every|any|all|per|chaque|jede[rnms]?|cada|clues?)\b|[\[{=_]|[0-9] ?(?:to|-|through) ?[0-9]"
# What stands before the number in "size: 5", and in "max_height = 4" or "heights 1 to 4".
_SIZE = r"(?<!font )\b(?:\w++_)?(?:size|n|dimension|taille|größe)(?:\W*+[a-z]++ =|[:=,>\"' ]++) *+"
_TALLEST = r"(?:(?:max\w{0,4}|tallest)[ _]?(?:height|tower)?\W{0,2}[:=] *+|(?:heights|digits|\()\D{0,9}1 ?(?:-|~|to) ?)"
_SWITCH = either(
    r"\b(\w++)\W{0,2}(?:[:=>] *+|,)(?:true|yes|on)\b",  # wrap: true
    r"\b(?:type|kind|mode|ruleset|modifiers?)\W{0,2}[:=]\W*+([\w-]++)(?!/)",  # mode: wrap
)

_RULE = either(*sorted(RULE_NAMES, key=len, reverse=True))
_NO_RULE = either(
    rf"\b(?:no|not|non|without|ohne|keine|sans|sin) {_RULE}(?: n?or {_RULE})*+\b",  # no parks or sums
    rf"\b{_RULE}\W*?[:=,]\W*+(?:false|no|none|null|off|0)\b(?! [a-z])",  # sums: false
    rf"\b{either(*vocabulary.WEAK_RULE_NAMES)}(?:\W*+(?:[2-9]|[0-9]{{2}})(?![0-9]*+[x×])|[(\[])",  # box 3, or sum(row)
)
_RULES_LABEL = (
    r"""(?:\b(?:rules?|variants?|variation)["']? *+[:=]|--rules\b)((?:\W*+\w++){1,4}+)\W*+\Z"""  # a short list
)
_PARK_COUNT = r"\b(two|three) parks\b|(?:with |\A\W*+)([0-9]) parks\b|\bparks\W*?[:=,]\W*+([0-9]++)"
_EMPTY_LOT = r"\b(?:empty|blank) (?:cell|square|lot)s? (?:per|in each|in every)\b"
_NUMBERED = r"(?:\A\W*|\b(?:puzzle|problem|grid|level|no|nr)\W{0,2}|#)[0-9]{1,3}\b(?! ?[x×]| parks)"
# As in "Domino Towers", "Skyscrapers with bridges" and "Skyscrapers (hexagonal)".
_GENRE = rf"(?:(?i:{'|'.join(GENRES - {'towers'})}|variant)|Towers|TOWERS|towers\Z)"
_QUALIFIER = rf"\b([^\W\d]++)[ -]{_GENRE}\b|\b{_GENRE}(?: with | ?[-:(] ?(?=[\w/-]++\)?\s*+\Z))([^\W\d]++)"
# An address says nothing, and the rest of a line is weighed in phrases: comments, columns and words in brackets.
_ADDRESS = r"""(?<![^\s,;"'])(?!\(?[a-zA-Z]++/[a-zA-Z]++(?![./?]))[^\s,;"'/<]*+/[^\s,;"']*+(?:,\w++(?::[\w-]++)?)?"""
_PHRASE_END = r"""[#\t\n)|;]|//| \(|",|, ?:|,(?=[a-z]{4})(?!true|false|none|null)"""


@lru_cache(maxsize=1024)
def claims_in(text: str) -> list[Claim]:
    text = re.sub(_ADDRESS, "\t", text) if "/" in text else text
    lowered, words = text.lower().strip(), set(words_in(text))
    claims = list(_about_cells(lowered, words))
    if "(1" in text or not words.isdisjoint(vocabulary.SETTING_CUES):
        claims += _about_settings(text, lowered)
    if vocabulary.RULE_CUES.isdisjoint(words):
        return claims
    for phrase in re.split(_PHRASE_END, re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower()):
        claims += _about_rules(phrase, is_line_plain=not unknown_among(words))
    qualifiers = re.findall(_QUALIFIER, text) if words & GENRES or "variant" in words else []
    if unknown_among({word.lower() for pair in qualifiers for word in pair} - HARMLESS):
        claims.append(Claim("doubt", "below"))
    if not claims or not re.search(_NUMBERED, lowered):
        return claims
    # "Puzzle 12 (sums)" is about one puzzle, but "Sum Skyscrapers No. 12" may number a whole sheet.
    of_sheet = [Claim("doubt", "below", each.rules) for each in claims if each.rules and words & GENRES]
    return [*(each._replace(reach="one") if each.kind == "rules" else each for each in claims), *of_sheet]


def _about_cells(text: str, words: set[str]) -> Iterator[Claim]:
    """A given is a place with a number."""
    has_place = not words.isdisjoint(PLACES) or re.search(_CORNER, text)
    has_both = has_place and re.search(_NUMBER, text) and not re.search(_IN_GENERAL, text)
    # Every other way to state one has these.
    has_numbers = re.search(r"[0-9][^0-9]*+[0-9]|[0-9][._]|[._][0-9]|matrix", text)
    if (has_numbers and re.search(_GIVEN, text)) or (has_both and re.search(_STATED, text)):
        yield Claim("given", "one")
    elif has_numbers and re.search(_COULD_BE_GIVEN, text):
        yield Claim("given", "near")
    elif has_both and len(words) > 3:
        yield Claim("doubt", "near")


def _about_settings(text: str, lowered: str) -> Iterator[Claim]:
    if tallest := re.search(rf"{_TALLEST}(1?[0-9])\b", lowered):
        yield Claim("doubt", "below", tallest=int(tallest[1]))
    if size := re.search(rf"{_SIZE}(1[0-6]|[2-9])(?![0-9]| ?[-+*/])", lowered):
        yield Claim("doubt", "near", size=int(size[1]))
    for switch in re.finditer(_SWITCH, text, re.IGNORECASE):
        if unknown_among(name := set(words_in(switch[1] or switch[2]))) and HARMLESS.isdisjoint(name):
            yield Claim("doubt", "near")


def _about_rules(phrase: str, is_line_plain: bool) -> Iterator[Claim]:
    """Among unknown words, a rule's name is a doubt. An everyday word is not even that, unless it is used as one."""
    phrase = re.sub(_EMPTY_LOT, "perhaps parks", re.sub(_NO_RULE, " ", phrase))
    listed = re.search(_RULES_LABEL, phrase)
    words = set(words_in(listed[1] if listed else phrase))
    names, is_unsure = words & RULE_NAMES.keys(), bool(unknown_among(words))
    if names <= vocabulary.WEAK_RULE_NAMES.keys() and not listed and not is_line_plain:
        if is_unsure and words.isdisjoint(vocabulary.BESIDE_RULES):
            return
        is_unsure = is_unsure or words.isdisjoint(GENRES)
    parks = "parks"
    if count := re.search(_PARK_COUNT, phrase):
        parks += {"1": "", "two": "2", "three": "3"}.get(said := "".join(count.groups("")), said)
    elif re.search(r"(?<![x×])[0-9] parks\b|\bparks [0-9]\b(?![x×])", phrase):  # the second puzzle, or two parks
        is_unsure = True
    rules = {RULE_NAMES[name] for name in names}
    named = tuple(parks if rule == "parks" else rule for rule in sorted(rules - {"foreign"}))
    if listed and unknown_among(words) and words.isdisjoint(vocabulary.FILLERS - {"and", "with"}):
        yield Claim("foreign", "below")
    elif names and is_unsure:
        yield Claim("doubt", "below", named)
    elif "foreign" in rules:
        yield Claim("foreign", "below")
    elif names or (words & {"classic", "standard", "normal"} and not unknown_among(words)):
        yield Claim("rules", "below", named)
