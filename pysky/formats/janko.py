"""The two forms of the puzzles at janko.at: the text of its public copies, and the source of its pages. Read only."""

from collections.abc import Iterable, Sequence

from pysky.errors import ParseError, shown
from pysky.formats.text import checked_puzzle, cut_short, number, other_genre, stray
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.rules import Rules

_SECTIONS = ("clabels", "rlabels", "problem", "solution", "moves")


def read_text(lines: Sequence[str], rules: Rules) -> Puzzle:
    """`N N TALLEST`, perhaps with `D` for diagonals, or `9 9` for boxes; then the four sides, and the cells."""
    (size, _, *options), *rows = (line.split() for line in lines)
    n = number(size)
    if not options and n != 9:
        raise ParseError(say("{text} does not say how tall the towers are.", text=shown(lines[0])))
    named = [*_parks(n, options[0]), *["diagonals"] * len(options[1:])] if options else ["boxes"]
    clues, cells = _values(rows[:4], 4, n), _values(rows[4:], n, n)
    return checked_puzzle(clues, cells, Rules(named) or rules)


def read_page(lines: Iterable[str], rules: Rules) -> Puzzle:
    """Takes the lines between `[begin]` and `[end]`."""
    header, sections = _parts(lines)
    kind, *options = header.get("puzzle", "").replace(",", " ").split() or [""]
    if kind not in ("skyscrapers", "skyscraper", "wolkenkratzer"):
        raise other_genre(kind)
    if "size" not in header:
        raise cut_short()
    n = number(header["size"])
    clues = [value for name in _SECTIONS[:2] for value in _values(sections.get(name, []), 2, n)]
    cells = _values(sections["problem"], n, n) if "problem" in sections else None
    return checked_puzzle(clues, cells, Rules([*options, *_parks(n, header.get("depth", str(n)))]) or rules)


def _parts(lines: Iterable[str]) -> tuple[dict[str, str], dict[str, list[list[str]]]]:
    header: dict[str, str] = {}
    sections: dict[str, list[list[str]]] = {}
    rows = None
    for line in filter(str.strip, lines):
        first, *rest = words = line.lower().split()
        if first.strip("[]") in _SECTIONS and not rest:
            rows = sections.setdefault(first.strip("[]"), [])
        elif first.startswith("["):
            raise stray(first)
        elif rows is not None:
            rows.append(words)
        else:
            header[first] = " ".join(rest)
    return header, sections


def _parks(n: int, tallest: str) -> list[str]:
    parks = n - number(tallest)
    if not 0 <= parks <= 3:
        raise ParseError(say("The tallest height must leave room for up to 3 parks in a line, and no more."))
    return [[], ["parks"], ["parks2"], ["parks3"]][parks]


def _values(rows: Sequence[Sequence[str]], count: int, n: int) -> list[int]:
    if len(rows) != count or any(len(row) != n for row in rows):
        raise cut_short()
    return [0 if word == "-" else number(word) for row in rows for word in row]
