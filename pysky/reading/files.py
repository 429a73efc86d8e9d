"""Finds the files of other programs: janko.at's, puzz.link's, and Towers' saves and copies."""

import re
from functools import partial

from pysky.errors import ParseError
from pysky.formats import grid, janko, pzprv3, towers_files
from pysky.formats.text import cut_short
from pysky.messages import say
from pysky.reading.pieces import Piece, refusal
from pysky.reading.source import Source

_SAVE = r"(?P<save>SAVEFILE:[0-9].*+\n(?:\s*+(?!SAVEFILE)[A-Z]{1,8}+ *+:[0-9]++:.*+\n)*+)"
_PZPRV3 = (  # on one line or several, and then perhaps JSON about the author and the player's moves
    r"pzprv3(?:\.[0-9])?(?P<pzprv3>/.*+\n|[ \t]*+\n(?:\s*+(?!pzprv3)\S++[ \t]*+\n){0,4}+(?:\s*+[.0-9]++ .*+\n)*+)"
    r"(?:\s*+(?:info|history):\{(?:(?:\n[ \t].*+)++\n|.*)\})*+"
)
_BEGIN, _END = r"(?:<.{0,200}>)?[ \t]*+\[?begin\]?[ \t]*+\n", r"\s*+\[?end\]?[ \t]*+[<\n]"
_JANKO_PAGE = (
    rf"{_BEGIN}(?=(?:.*+\n){{0,24}}?[ \t]*+(?i:puzzle) [a-zA-Z ,]++\n)"
    rf"(?P<page>(?:(?!{_END}|{_BEGIN}).*+\n)*+)(?P<end>(?={_END})\s*+.*+\n)?"
)
_JANKO_HEADER = r"(?<! {3})(?P<janko>(?P<n>[3-9]|1[0-6])[ \t]++(?P=n)(?:[ \t]++[0-9]{1,2}(?:[ \t]++[dD])?)?[ \t]*+\n)"
_COPY = r"(?P<copy>(?:[1-9 ] {2}[1-9 ]*+|[1-9] ?)\n(?![1-9 ]*+[^1-9\s])(?:.{0,999}+\n){0,12}+)"  # its most lines
_FILE = rf"[ \t]*+(?:{_SAVE}|{_PZPRV3}|{_JANKO_PAGE}|{_JANKO_HEADER})|{_COPY}"


def file_in(source: Source, blanks_above: int) -> Piece | None:
    """Takes the file that begins here, if one does."""
    if not (found := source.match(_FILE)):
        return None
    if found["janko"]:
        return _janko_text(source, found["janko"].split())
    if found["copy"]:
        return _copy(source, found["copy"].split("\n"), blanks_above)
    line = source.take(len(found[0]))
    if found["save"]:
        return Piece(line, "towers", partial(towers_files.read_save, line.text))
    if found["pzprv3"]:
        parts = map(str.strip, re.split("[/\n]", found["pzprv3"]))
        return Piece(line, "puzzlink", partial(pzprv3.read, [*filter(None, parts)]))
    read = partial(janko.read_page, found["page"].split("\n"))
    return Piece(line, "janko", read if found["end"] else refusal(cut_short()))


def _janko_text(source: Source, header: list[str]) -> Piece | None:
    """A header such as `5 5 4`, and then the four sides and the rows."""
    n = int(header[0])
    found = source.match(rf".*+\n(?:\s*+(?:[-0-9]++[ \t]*+){{{n}}}\n){{4,{n + 4}}}+")
    lines = [*filter(str.strip, found[0].split("\n"))] if found else []
    # Rows as wide as the header could be a list of clues or a grid, until their cells show otherwise.
    is_narrow = len(header) == n and header[-1].isdigit()
    if not found or (is_narrow and (len(lines) < n + 5 or "-" not in "".join(lines[5:]))):
        return None
    return Piece(source.take(len(found[0])), "janko", partial(janko.read_text, lines))


def _copy(source: Source, lines: list[str], blanks_above: int) -> Piece | None:
    """Editors trim or pad its lines, so that its first and its last few may be blank, and its size may be unclear."""
    if not any(not line.strip() for line in lines[:-1]) and blanks_above < 2:
        return None
    readings = []
    for n in range(3, 10):
        for above in (0, *range(2, min(blanks_above, n + 1) + 1)):
            copy = [*[""] * above, *lines, *[""] * (n + 4)][: n + 4]
            if (square := towers_files.copied_square(copy)) and (_is_untouched(copy) or _shows_board(square)):
                used = max(place for place, line in enumerate(copy[above:], 1) if line.strip())
                readings.append(((used, _is_untouched(copy)), square))
    if not readings:
        return None
    # A reading that takes in more lines is right: the others would leave a row over.
    rank, square = max(readings)
    line = source.take(sum(len(line) + 1 for line in lines[: rank[0]]))
    if [other for other, _ in readings].count(rank) > 1:
        cause = say("This copy from Towers has lost its spaces, so its size is unclear: copy the game ID.")
        return Piece(line, "grid", refusal(ParseError(cause)))
    return Piece(line, "grid", partial(grid.read, square))


def _is_untouched(lines: list[str]) -> bool:
    """Whether the rows have the very width that Towers gives, spaces at the end and all."""
    rows = "\n".join(lines[2:-2]).strip("\n").split("\n")
    has_spaces = any(line.endswith(" ") and len(line) > 2 for line in lines)
    return has_spaces and not lines[1] and {*map(len, rows)} == {2 * len(lines) - 3}


def _shows_board(square: list[list[int]]) -> bool:
    """Whether there are clues enough to show where the board is."""
    top, bottom = any(square[0]), any(square[-1])
    left, right = any(row[0] for row in square), any(row[-1] for row in square)
    return (top and (left or right)) or (bottom and right)
