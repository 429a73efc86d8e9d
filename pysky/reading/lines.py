"""Text as plain lines. What an editor, a shell or a spreadsheet did to them is undone here."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from pysky.puzzle import Puzzle
from pysky.rules import Rules

T = TypeVar("T")

_MAX_EMPTY_LINES = 40  # More of them in a row say no more.
_MAX_JOINED_LINES = 1000

_HASH = r"#(?!N/A|[A-Z/0]{3,6}[!?])"  # and not a spreadsheet's #REF!
_COMMENT = re.compile(rf"(?<= )#(?![0-9])|#\s|(?<=[\s,;])//|/\*|\A\s*+(?:{_HASH}|//|%\s|--\s++[^\W\d]|```)")
_COLOUR = r"\x1b\[[0-9;]{0,40}m|\x1a"
# As spreadsheets and NumPy write a whole number: 3.0, 3E+00, 1.20E+01 or 3,00E+00.
_FLOAT = r"[0-9](?<![\w.+%/-].)(?:(?:\.[0-9]*+|,[0-9]{2,}+)?[eE]\+0?[0-2]|[0-9]{0,2}+\.0++)(?!\w|\.\w)"
# A byte of a Windows code page comes as \udc00 plus its value. Those here matter to a puzzle.
_LOOKALIKES = {
    '"': "“”„‟«»″\udc84\udc93\udc94\udcab\udcbb",
    "'": "‘’‚‛′\udc82\udc91\udc92",
    "-": "‐‑‒–—―−─━═\udc96\udc97",
    "|": "│┃║¦\udca6",
    ".": "·∙⋅□\udcb7",
    "*": "•\udc95",
    ",": "、",
    " ": "\udca0",
    **{letter: chr(0xDC00 + ord(letter)) for letter in "×ßäóöü"},
}

_YAML_ITEM = r" *+(?:- ++){1,2}([^\s\[{]++)\s*+\Z"
# How a line ends if it goes on, and how the next line must then look.
_CONTINUATIONS = (
    (r"[0-9 \"']\\\Z", r""),  # a shell's backslash
    (r'\A[^"]*+"[0-9 ]++(?:"\s++"[0-9 ]++)?\Z', r'\s*+[0-9][0-9\s"]*+\Z'),  # numbers in quotes
    (  # a list in brackets, and not a list of clues or an ID below one that was cut short
        r"[\[({](?:[\s,;|]*+(?:[-0-9._]++|None|null|nil|Nothing|\"\w?\"|'\w?')(?![\w.]))*+[\s,;|]*+\Z",
        r"(?!(?:\s*+[0-9]++\b){12,}+\s*+\Z|.*/)\s*+(?:[-0-9,._|\])}]|None|null|nil|Nothing|[\"']\w?[\"'](?!:)|\Z)",
    ),
)
_MAY_GO_ON = re.compile(r'[\\"]|[\[({](?![^\[({\])}]*+[\])}])')


class Line(NamedTuple):
    """One line, or several that were one before they were wrapped. Lines count from 1."""

    number: int
    last: int
    text: str
    record: int = 0  # Each JSON object has a number of its own, which the lines that are made of it carry.
    read: Callable[[Rules], Puzzle] | None = None  # where that object is in the `json` format, or is cut short


class Lookahead(Generic[T]):
    """An iterator that shows what is coming."""

    def __init__(self, items: Iterator[T]) -> None:
        self._items = items
        self._coming: list[T] = []

    def __iter__(self) -> Iterator[T]:
        """Starts before the first `peek`."""
        for item in self._items:
            yield item
            while self._coming:
                yield self.pop()

    def peek(self, count: int = 1) -> list[T]:
        """The next `count` items, or as many as are left."""
        if len(self._coming) < count:
            self._coming += islice(self._items, count - len(self._coming))
        return self._coming[:count]

    def pop(self) -> T:
        """Take the next item, which has been peeked at."""
        return self._coming.pop(0)

    def remove(self, items: Iterable[T]) -> None:
        for item in items:
            self._coming.remove(item)


def plain_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """Takes numbered lines, and puts back the empty ones between them."""
    before = empty = 0
    for number, text in lines:
        if number > before + 1:
            yield from (Line(each, each, "") for each in range(max(before + 1, number - _MAX_EMPTY_LINES), number))
        before, empty = number, 0 if text.strip(" \t,;") else empty + 1
        if empty > _MAX_EMPTY_LINES:
            continue
        if not (text.isascii() and text.isprintable()):
            text = re.sub(_COLOUR, "", text)
            text = text.translate({ord(character): _plain(character) for character in set(text) - {"\t"}})
        yield Line(number, number, re.sub(_FLOAT, _whole, text) if ".0" in text or "+" in text else text)


def _whole(found: re.Match[str]) -> str:
    value = float(found[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else found[0]


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":  # marks with no width
        return ""
    if "\udc80" <= character <= "\udcff":
        return "\ufffd"
    if "\u2500" <= character <= "\u257f":  # the corners and joints of a drawn frame
        return "+"
    return unicodedata.normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else character


def split_comment(text: str) -> tuple[str, str]:
    found = _COMMENT.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def unwrapped(lines: Lookahead[Line]) -> Iterator[Line]:
    """Each list on one line, with the comments of its lines at the end."""
    for line in lines:
        if line.text.endswith(":"):
            yield _with_yaml_items(line, lines)
        else:
            yield _continued(line, lines) if _MAY_GO_ON.search(line.text) and not line.record else line


def _with_yaml_items(line: Line, lines: Lookahead[Line]) -> Line:
    """Two dashes begin a row. They could also be blanks, so some item must have just one."""
    items, last = [], line.last
    if any(re.fullmatch(r" *+- \S++\s*+", each.text) for each in lines.peek(2)):
        while (ahead := lines.peek()) and (item := re.match(_YAML_ITEM, ahead[0].text)):
            items.append(item[1])
            last = lines.pop().last
    return line._replace(last=last, text=f"{line.text} [{', '.join(items)}]") if items else line


def _continued(line: Line, lines: Lookahead[Line]) -> Line:
    (code, comments), last = split_comment(line.text), line.last
    for _ in range(_MAX_JOINED_LINES):
        if not (ahead := lines.peek()) or ahead[0].record:
            break
        more, comment = split_comment(ahead[0].text)
        if not any(re.match(start, more) and re.search(end, code[-2000:]) for end, start in _CONTINUATIONS):
            break
        code = code[:-1] + more if code.endswith("\\") else f"{code} {more.strip()}".rstrip()
        comments += f" {comment}" if comment else ""
        last = ahead[0].last if ahead[0].text.strip() else last
        lines.pop()
    return line._replace(last=last, text=f"{code} {comments}".rstrip()) if last > line.last else line
