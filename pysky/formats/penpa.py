"""`penpa`: links to Penpa+, the editor in which setters publish. It knows drawings, and nothing of Skyscrapers.

A link packs lines of text: a header, the margins, the tools, the setter's drawing, the solver's, and the board's cells.
Everything drawn stands at a numbered point of a sheet that is two cells wider on each side than the one that shows.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import isqrt
from typing import Any, NamedTuple
from urllib.parse import unquote

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.credit import MAX_CREDIT_LENGTH, Credit, checked_credit
from pysky.formats.text import checked_puzzle, checked_size, cut_short, not_square, number, other_genre, stray
from pysky.layout import Layout
from pysky.masks import PARK
from pysky.messages import say
from pysky.names import RULE_TEXTS
from pysky.puzzle import Puzzle
from pysky.rules import Rules

_SITE = "https://swaroopg92.github.io/penpa-edit/"
_MAX_UNPACKED = 2**21
_CELL_PIXELS = 38
_UNTITLED = "Skyscrapers"  # the heading that pysky writes for a puzzle with no title

# Penpa+ writes each of these keys, with its quotes, as "z" and one character. A real "z" is "zZ".
_MAPS = {"N": "number", "1": "numberS", "S": "surface", "Y": "symbol", "L": "line", "E": "lineE", "W": "wall"}
_MAPS |= {"C": "cage", "F": "freeline", "2": "freelineE", "4": "deletelineE"}
_LISTS = {"T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "6": "killercages"}
_LISTS |= {"7": "nobulbthermo"}
_HISTORIES = {"R": "command_redo", "U": "command_undo", "8": "command_replay"}
_OTHER_KEYS = {"9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "P": "special", "B": "board"}
_ABBREVIATED = {code: f'"{key}"' for code, key in (_MAPS | _LISTS | _HISTORIES | _OTHER_KEYS).items()}
_ABBREVIATED |= {"_": '"__a"', "O": "null", "Z": "z"}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
_NUMBER_STYLES = ("1", "5", "6", "10")  # a plain number in four sizes; other styles are arrows, candidates and so on
_THICK, _DOTTED = 2, 12  # styles of line

_CLASSIC_RULES = (
    "Fill each row and column with the heights 1 to {tallest}, once each. "
    "A clue counts the towers seen from its side, where taller ones hide lower ones."
)
_RULES_LINE = re.compile(r"^Rules: (classic|(?:(?:parks[23]?|diagonals|boxes|sums)(?:, )?)++)$", re.MULTILINE)


class Sheet(NamedTuple):
    """What a link holds."""

    size: int
    corner: int  # the point of the board's first cell
    width: int  # from a point to the one below it
    height: int
    drawing: dict[str, Any]
    credit: Credit
    rules: Rules | None  # where its prose lists them as pysky does
    words: Sequence[str]  # or else its title and its prose, which may name some

    def point(self, row: int, column: int) -> int:
        return self.corner + row * self.width + column

    def points(self) -> list[int]:
        """Those of the cells, and then those of the clues."""
        n, along = self.size, range(self.size)
        cells = [self.point(row, column) for row in along for column in along]
        ends = [self.point(row, column) for row in (-1, n) for column in along]
        return cells + ends + [self.point(row, column) for column in (-1, n) for row in along]

    def lines_of(self, layout: Layout) -> dict[str, int]:
        """What shows the boxes and the diagonals. Lines run between the corners of cells."""

        def line(start: tuple[int, int], end: tuple[int, int]) -> str:
            corners = (self.width * self.height + self.point(row - 1, column - 1) for row, column in (start, end))
            return ",".join(map(str, corners))

        n, edges = self.size, {}
        for unit in (unit for unit in layout.units if unit.kind == "box"):
            for row, column in (divmod(cell, n) for cell in unit.cells):
                if row and (row - 1) * n + column not in unit.cells:
                    edges[line((row, column), (row, column + 1))] = _THICK
                if column and row * n + column - 1 not in unit.cells:
                    edges[line((row, column), (row + 1, column))] = _THICK
        for row in range(n) if layout.rules.diagonals else ():
            edges[line((row, row), (row + 1, row + 1))] = _DOTTED
            edges[line((row, n - row), (row + 1, n - row - 1))] = _DOTTED
        return edges


def unpack(data: str) -> Sheet:
    """`data` is what follows `p=` in a link."""
    inflater = zlib.decompressobj(-15)
    try:
        text = inflater.decompress(b64decode(unquote(data) + "=="), _MAX_UNPACKED).decode()
    except (ValueError, zlib.error):
        text = ""
    try:
        if inflater.eof:
            return _sheet(re.sub("z(.)", lambda code: _ABBREVIATED.get(code[1], code[0]), text).split("\n"))
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError):
        pass
    raise ParseError(say("This Penpa+ link cannot be unpacked: is it cut short?"))


def _sheet(lines: Sequence[str]) -> Sheet:
    header = [*lines[0].split(","), *[""] * 20]
    if header[0] not in ("square", "sudoku"):
        raise not_square()
    if header[4:7] != ["0", "1", "1"]:
        raise ParseError(say("This Penpa+ puzzle is turned or mirrored: set it upright there first."))
    tags = " ".join(_json(lines[17])) if len(lines) > 17 and lines[17] else ""
    if tags and "skyscraper" not in tags.lower():
        raise other_genre(tags)
    title, author, _, prose = map(_unescaped, header[15:19])
    title, author = title.removeprefix("Title: "), author.removeprefix("Author: ")
    listed = _RULES_LINE.search(prose)
    if listed and title == _UNTITLED:
        title = ""
    credit = checked_credit(title[:MAX_CREDIT_LENGTH], author[:MAX_CREDIT_LENGTH])
    rules, words = (Rules(listed[1]), []) if listed else (None, [title, *re.split(r"\n|<br>", prose)])
    cells = sorted(accumulate(map(int, _json(lines[5]))))
    n, width, height = checked_size(isqrt(len(cells))), int(header[1]) + 4, int(header[2]) + 4
    sheet = Sheet(n, cells[0], width, height, dict(_json(lines[3])), credit, rules, words)
    if cells != sheet.points()[: n * n]:
        raise not_square()
    return sheet


def _json(text: str) -> Any:  # noqa: ANN401
    """The json module recurses, and in the browser a deep recursion is fatal."""
    if max(accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", text)), default=0) > 20:
        raise ValueError
    return json.loads(text)


def _unescaped(text: str) -> str:
    for character, escape in _ESCAPES.items():
        text = text.replace(escape, character)
    return text


def read(sheet: Sheet, rules: Rules) -> Puzzle:
    rules = rules if sheet.rules is None else sheet.rules
    values = dict.fromkeys(map(str, sheet.points()), 0)
    numbers, area = sheet.drawing.get("number") or {}, sheet.size**2
    if not isinstance(numbers, dict):
        raise cut_short()
    parks = {str(point) for point in sheet.points()[:area]} if rules.parks else set()
    for point, entry in numbers.items():
        match entry:
            case ["" | " ", *_]:
                pass
            case ["P", *_] if point in parks:
                values[point] = PARK
            case [value, _, style] if point in values and style in _NUMBER_STYLES and str(value) != "0":
                values[point] = number(str(value).strip())
            case _:
                raise stray(str(entry[0] if isinstance(entry, list) and entry else entry))
    spots = list(values.values())
    puzzle = checked_puzzle(spots[area:], spots[:area], rules)
    expected = sheet.lines_of(puzzle.layout).keys()
    for key, drawn in sheet.drawing.items():
        is_expected = isinstance(drawn, dict) and key == "lineE" and drawn.keys() <= expected
        if drawn and not is_expected and key not in ("number", *_HISTORIES.values()):
            raise ParseError(say("This Penpa+ puzzle has a drawing, {name}, that could be a rule.", name=shown(key)))
    return puzzle


def write(puzzle: Puzzle, solution: Sequence[int] | None, credit: Credit | None = None) -> str:
    """A link to solve. With a `solution`, Penpa+ tells the solver who has found it."""
    n, layout, credit = puzzle.size, puzzle.layout, checked_credit(**credit or {})
    width = n + 6
    sheet = Sheet(n, 3 * width + 3, width, width, {}, credit, puzzle.rules, [])
    points = sheet.points()
    numbers = {
        point: ["P" if value == PARK else str(value), 1, "1"]
        for point, value in zip(points, puzzle.spots, strict=True)
        if value
    }
    drawing = {
        **{key: {"__a": []} for key in _HISTORIES.values()},
        **{key: {} for key in _MAPS.values()},
        **{key: [] for key in _LISTS.values()},
        "lineE": sheet.lines_of(layout),
        "number": numbers,
    }
    pixels, middle = _CELL_PIXELS * (n + 3), (width - 1) // 2
    centre = middle * width + middle + (0 if n % 2 else width * width)
    title, author = f"Title: {credit.get('title', _UNTITLED)}", f"Author: {credit.get('author', '')}"
    header = ["square", n + 2, n + 2, _CELL_PIXELS, 0, 1, 1, pixels, pixels, centre, centre, 0, 0, 0, 0]
    header += [title.replace(",", "%2C"), author.replace(",", "%2C"), "", _prose(layout), "OFF", "false"]
    steps = [after - before for before, after in pairwise([0, *points[: n * n]])]
    lines = [",".join(map(str, header)), "[1,1,1,1]", '["1","2","1"]~"number"~["1",2]']
    lines += [_compact(drawing), "", _compact(steps)]
    link = f"{_SITE}#m=solve&p=" + _packed("\n".join(lines).replace("z", "zZ"))
    if not solution:
        return link
    blanks = (cell for cell, given in enumerate(puzzle.cells) if not given and solution[cell] != PARK)
    entries = sorted(f"{points[cell]},{solution[cell]}" for cell in blanks)
    return f"{link}&a={_packed(_compact([[], [], [], [], entries, []]))}"


def _prose(layout: Layout) -> str:
    sentences = [_CLASSIC_RULES.format(tallest=layout.tallest)]
    sentences += [str(RULE_TEXTS[rule].sentence) for rule in layout.rules]
    if layout.parks:
        sentences.append("Leave the parks empty. A P marks one that is given.")
    text = "\n".join([*sentences, f"Rules: {', '.join(layout.rules) or 'classic'}"])
    return text.translate(str.maketrans(_ESCAPES))


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9, wbits=-15)).decode()
