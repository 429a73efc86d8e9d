"""What a line says about a puzzle in words: a rule that holds, or a height on the board. Most lines say neither."""

import re
from typing import Literal, NamedTuple

from pysky.errors import shown
from pysky.puzzle import SIDES
from pysky.reading.vocabulary import BOARD_NAMES, FILLERS, HARMLESS, RULE_NAMES, WEAK_RULE_NAMES, role_of, words_in

# Numbers alone, or an ID. The other patterns are compiled when first used, which spares most commands the time.
_SAYS_NOTHING = re.compile(r'[-0-9\s"|+]*+|[0-9]++:[0-9/]++(?:,[a-z0-9_]++)?+(?::[a-z0-9-]++)?+')

_NAMES = RULE_NAMES | WEAK_RULE_NAMES
_NAME = "|".join(sorted(_NAMES, key=len, reverse=True))
_WEAK = "|".join(WEAK_RULE_NAMES)
_EMPTY_LOT = r"\b(?:empty|blank) (?:cell|square|lot)s? (?:per|in each|in every)\b"
_HINT_OF_RULE = f"{_NAME}|rule|variant|{_EMPTY_LOT}"
_LABEL = r"\b(?:rules?|variants?)[\"']? *+[:=]|--rules\b"
# "no parks", "sums: false", and "Box 3".
_DENIED = (
    rf"\b(?:no|not|non|without|ohne|keine|sans|sin) (?:{_NAME})(?: n?or (?:{_NAME}))*+\b"
    rf"|\b(?:{_NAME})\W*?[:=,]\W*+(?:false|no|none|null|off|0)\b(?! [a-z])|\b(?:{_WEAK})\W*+(?:[2-9]|[0-9]{{2}})"
    r"(?<!parks[23])(?![0-9]*+x)"
)
# The words beside a weak name that show it to be meant as a rule.
_IN_EARNEST = (
    rf"\b(?:with|each|every|one|two|three|skyscrapers?|[0-9]x[0-9]) (?:a )?({_WEAK})\b"
    rf"|\b({_WEAK}) (?:skyscrapers?|clues?|rules?|variant|per|of (?:\w++ ){{0,2}}(?:height|tower|building|skyscraper))"
)
_PARK_COUNT = r"(?:\b(two|three)|(?:with |\A\W*+)([0-9])) parks\b|\bparks\W*?[:=,]\W*+([0-9]++)"
_PARKS_ENDINGS = {"1": "", "two": "2", "three": "3"}
_SIZE = r"[0-9]++ ?[x×] ?[0-9]++"
_TALLEST = (
    r"(?:(?:max\w{0,4}|tallest)[ _]?(?:height|tower)?\W{0,2}[:=] *+"
    r"|(?:heights|digits)\D{0,9}1 ?(?:-|~|to|\.\.) ?|\(1 ?~ ?)"
    r"([0-9]{1,2})\b"
)
# An address, a path or an ID, with its givens and its own rules.
_ADDRESS = r"(?<![^\s,;\"'])[^\s,;\"'/]*+/[^\s,;\"']*+(?:, ?[a-z_]*+(?:[0-9]\w*+(?::[\w-]*+)?|:[\w-]*+))?"

_ENDS = 3000  # how much is heeded at each end of a line
_NUMBERS = r"(?:[0-9]\W{1,3}+){3}"
_HEIGHT = (
    r"(?<![a-z0-9])r[0-9]{1,2} ?c[0-9]{1,2}(?![a-z0-9])"  # r1c2
    r"|\b(?:row|r)\W++[0-9]++\W++(?:column|col|c)\W++[0-9]++\W|\brow [0-9]++,? col(?:umn)? [0-9]"  # row 1, column 2
    r"|[0-9] *+(?:\] *+\[|,) *+[0-9]++ *+[\])] *+(?:=|:|->|is) *+['\"]?[1-9p]"  # board[0][1] = 3, or (0, 1): 3
    r"|\A[0-9]{1,2}, ?[0-9]{1,2} *+[:=] *+[1-9][0-9]?\Z|\b[a-m][0-9]{1,2} *+= *+[1-9][0-9]?\b"  # 0,1: 3, or b1 = 3
    r"|\b(?:set|put|place)\w{0,9}\([0-9]++, ?[0-9]++, ?[1-9]"  # set(0, 1, 3)
    r"|matrix\(c\((?!.*byrow)"  # R fills a board column by column.
)
_BOARD = (
    rf"(?<![a-z])(?:{'|'.join(BOARD_NAMES)})[\"']? *+[:=][^\w.]*+"  # its name, and then
    r"(?:(?=[^a-z]{0,300}[1-9])(?:[0-9]++[ ,]++){2}[0-9]"  # numbers
    r"|(?![0-9]++x)(?=[\w.*]*?[1-9])(?=[\w.*]*?[a-z.0])[\w.*]{5})"  # or cells run together
    r"|[\[{] *+[(\[{][0-9]++, ?[0-9]++, ?[1-9][0-9]*+[)\]}]"  # [(0, 1, 3)]
    r"|\[(?=[^][]{0,99}[1-9])[^][]{0,99}?(?<=[\[, ])([^][\s\d,]{1,3}), ?\1[,\]]"  # [4, E, E, E]
    r"|(?:\A\W{0,9}?|['\"])(?=[._1-9]*?[1-9])(?=[._1-9]*?(?:\.\.|__))[._1-9]{4,16}+(?:['\"]|\W*+\Z)"  # .2..
)

# Where a key may stand: first on its line, behind any declaration, or next in a list of keys.
_BEFORE_KEY = r"""(?x)
    (?: \A \W*+ (?: (?:const|let|var|val|final|static|public|private|int|bool|boolean|self|this) \W++ )*+
      | [,({] [ "']*+ )
"""
_IS = r""" ["'*]*+ [ ]*+ (?: :[ ]*+[a-z]\w*+[ ]*+= | :?= | [:,>] ) [ "'*\[]*+ """  # =, or : bool =
_VALUE_ENDS = r""" ["'\]]*+ [ ]*+ (?: [,;)}<\#] | // | \.?\Z ) """
_STATED_SIZE = rf"""{_BEFORE_KEY}
    (?: (?:(?:grid|board|puzzle)[ _]?)? (?:size|n|dimension|taille|größe) {_IS}   # size: 5
      | define [ ]++ (?:size|n) [ ]++ )                                          # define N 5
    (?<!\[) ([2-9]|1[0-6]) (?:[ ]?[x×][ ]?\1)? ["']?
    (?= [ ]*+ (?: [;)}}<\#] | // | [.,]?\Z )                                      # and no list, since n is also north,
      | ,?[ ]*+ ["']? [a-z]\w++ ["']? [ ]*+ [:=]                                  # but perhaps the next key
      | [ ]++ ["\[(] )                                                           # or the puzzle
"""
_SWITCH = rf"""{_BEFORE_KEY}
    (?: ([^\W\d][\w-]*+) (?![ ]*+,[ ]) {_IS} (?:true|yes|on)                      # wrap: true
      | (?:(?:game|puzzle)[ _]?)? (?:type|kind|mode|variation|ruleset|modifiers?) (?![ ]*+,[ ]) {_IS}
        ([^\W\d][\w-]*+) )                                                       # mode = "wrap"
    {_VALUE_ENDS}
"""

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
        return bool(re.search(r"(?<!parks)[0-9](?! parks)", re.sub(_SIZE, "", self.text.lower())))


def remark_in(number: int, text: str) -> Remark | None:
    if _SAYS_NOTHING.fullmatch(text):
        return None
    text = text if len(text) <= 2 * _ENDS else text[:_ENDS] + text[-_ENDS:]
    text = re.sub(r"[&#](?:title|author)=[^\s&]*+", "", text)  # A link's title says nothing of its rules.
    remark = _about_puzzle(number, text)
    if found := re.search(_STATED_SIZE, text.lower()):
        return (remark or Remark(number, _from(found.start(), text), "size"))._replace(size=int(found[1]))
    return remark


def _about_puzzle(number: int, text: str) -> Remark | None:
    lowered = text.lower()
    if found := re.search(_HEIGHT, lowered):
        return Remark(number, _from(found.start(), text), "height")
    if re.search(_HINT_OF_RULE, lowered) and (remark := _about_rules(number, text)):
        return remark
    if found := re.search(_TALLEST, lowered):
        return Remark(number, _from(found.start(), text), "range", tallest=int(found[1]))
    board = next(reversed([*re.finditer(_BOARD, lowered)]), None)
    if board and _is_afterthought(text[: board.start()]):
        return Remark(number, _from(board.start(), text), "height")
    for found in re.finditer(_SWITCH, text, re.IGNORECASE):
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
    return bool(re.search(_NUMBERS, before)) and not is_named and not is_argument


def _from(start: int, text: str) -> str:
    """The part of a line that is worth quoting."""
    return text if len(text) <= 60 else text[max(start, 0) : start + 200]


def _strange(words: list[str]) -> list[str]:
    return [word for word in words if len(word) > 1 and not (word in _NAMES or word in FILLERS or role_of(word))]


def _about_rules(number: int, text: str) -> Remark | None:
    prose = re.sub(_ADDRESS, " ", text)
    plain = re.sub(_DENIED, " ", re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", prose).lower().replace("×", "x"))
    words = words_in(re.sub(_EMPTY_LOT, "perhaps parks", plain))
    strange = _strange(words)
    names = [word for word in words if word in _NAMES]
    label = re.search(_LABEL, plain)
    listed = words_in(plain[label.end() :]) if label else []
    listed = listed if len(listed) <= 3 else []  # More than that explains the game.
    if strange:
        earnest = {*listed, *(word for pair in re.findall(_IN_EARNEST, plain) for word in pair)}
        names = [word for word in names if word in RULE_NAMES or word in earnest]
    rules = [_NAMES[name] for name in names]
    text = _from(max(text.lower().find([*names, "rule"][0]) - 20, 0), text)
    is_unknown = set(listed) & set(strange) and not set(listed) & (FILLERS - {"and", "with"})
    if "other" in rules or is_unknown:
        return Remark(number, text, "unknown")
    if not rules:
        return None
    is_doubtful = bool(strange)
    if count := re.search(_PARK_COUNT, plain):
        said = "".join(count.groups(""))
        rules = [rule + _PARKS_ENDINGS.get(said, said) if rule == "parks" else rule for rule in rules]
    elif re.search(r"[0-9] parks\b|\bparks [0-9]", re.sub(_SIZE, "", plain)):
        is_doubtful |= not re.search(_NUMBERS, plain)  # "Parks 2" may be the second puzzle, or have two.
    return Remark(number, text, "mention" if is_doubtful else "label" if label else "rules", tuple(rules))
