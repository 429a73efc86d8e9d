"""Finds the puzzles that are written as one word: Towers IDs, our own links, and those of puzz.link and Penpa+."""

import re
from functools import partial
from itertools import pairwise

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import puzzlink, towers
from pysky.formats.text import cut_short, is_number
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.doubt import is_unique
from pysky.reading.pieces import Piece, bare_heights, refusal
from pysky.reading.source import Line, Source
from pysky.reading.tokens import split_comments
from pysky.rules import Rules

_SIGN = re.compile(r"[:/][0-9]*+/|#\w|%2[fF]|\?\w|(?:app|com)/")
# The givens of a Towers ID, as a word by itself: m1f2d. Only z stands before another letter.
_GIVENS = (
    r"""(?<![^\s,;|"'])(?=[a-z_]*+[0-9])(?![0-9]++\b)(?:[z0-9_]|[a-y](?![a-z]))++(?![\w/]| *+(?:=|: *+[0-9]|is))"""
)

_WORD = r"(?<![^\s\"'`<>()\[\]{}|*])(?=[^\s\"'`<>()\[\]{}|*]*?[/#%?])[^\s\"'`<>()\[\]{}|*]++"
_OWN_LINK = r"#(?:[^#&]*+&)*?[pq]="
_PENPA = r"(?:[#?&]m=(?:edit|solve)&|penpa[^#?]{0,40}+[#?])(?:[^#?&]*+&){0,5}?p=([^&]*+)"
_ELSEWHERE = r"f-puzzles\.com(?=/\?)|sudokupad\.app(?=/\w)|tinyurl\.com(?=/\w)"
_PUZZLINK = (
    r"(?i)(?:(?<=[?&])(?=\w++/(?:v:|[0-9]++/[0-9])|skyscraper|building)"  # after an address, any puzzle's name
    r"|(?<![\w/])(?=(?:skyscraper|building)\w*+/[0-9]++/))(\w++/[^&#,;]*+)"
)
_TOWERS = (
    r"(?:(?<![\w/])[0-9]++(?:(?!x[0-9]++:)[a-zA-Z]\w{0,12}+)?:(?=[^/:]{0,3}/[^/]{0,3}/|[0-9]?/[0-9]?$)"  # an ID
    r"|(?:^|(?<=#))[0-9]++(?:d[ehxu])?#(?=\w)"  # a seed
    r"|(?:^|(?<=[#=,:;]))(?=(?:[0-9]{0,2}/){10})(?=/*+[0-9]))"  # an ID without its size
    # Its givens, unless they are the next column of a CSV file.
    r"[^,;]*+(?:,(?![a-yA-Z][a-zA-Z]{2,}+(?![^,;])|[0-9]++:|,)[^,;]*+)?"
)
# The end of a word that an ID or an address could go on from, and what could follow it.
_HEAD = (
    r"(?:skyscraper|building)\w{0,6}+/[0-9a-z/-]*+\Z"
    r"|(?<![\w/])(?:[0-9]++(?:d[a-z])?:[0-9/]++|(?:[0-9]{0,2}/){11,63}+[0-9]*+)(?:,\w*+)?(?::[\w-]*+)?\Z"
)
PART = r"(?:[0-9a-zA-Z_/,-]|:(?![0-9/]))++"
_PARTS = rf"(?:[ \t>]*+{PART}(?:[&;]\S*+|\.)?[ \t]*+\n){{1,40}}+"


def pieces_in(line: Line, source: Source) -> tuple[list[Piece], str]:
    """The puzzles of a line, and the words that are left. It takes the next lines too, if they hold the rest of one."""
    if not _SIGN.search(line.text):
        return [], line.text
    code, comments = split_comments(line.text)
    is_alone = line.number == 1 and bool(source.match(r"\s*+\Z"))
    try:
        line = _joined(line._replace(text=code.rstrip()), source)
    except ParseError as error:
        return [Piece(line, "towers", refusal(error))], comments
    pieces: list[Piece] = []

    def replace(word: re.Match[str]) -> str:
        found, left = _in_word(word[0], line, is_alone)
        pieces.extend(found)
        return left

    rest = re.sub(_WORD, replace, line.text)
    # A link in Markdown or HTML often has its address twice.
    if len(pieces) == 2 and re.search(r"\]\(|href=", code) and pieces[0].sketch == pieces[1].sketch:
        del pieces[1]
    if len(pieces) == 1:
        pieces += _givens_among(rest, pieces[0])
        rest = re.sub(_GIVENS, " () ", rest, flags=re.IGNORECASE)
    return pieces, f"{rest.replace(' / ', ' () ')}\t{comments}"


def _in_word(word: str, line: Line, is_alone: bool) -> tuple[list[Piece], str]:
    """The puzzles in a word, and what is left of it, with a slash in the place of each."""
    if "%" in word and not re.search(_OWN_LINK, word):  # Our own links keep their titles' escapes.
        from urllib.parse import unquote  # slow to import

        word = unquote(word)
    word = word.replace("&amp;", "&")
    try:
        if (link := re.search(_PENPA, word)) and not link[1].startswith("http"):
            from pysky.formats import penpa  # slow to import

            sheet = penpa.unpack(link[1])
            prose = "".join(f"\n# {words}" for words in sheet.words)
            return [Piece(line, "penpa", partial(penpa.read, sheet), credit=sheet.credit or None)], f" / {prose}\n"
        if site := re.search(_ELSEWHERE, word):
            raise ParseError(say("pysky cannot read links to {site}: type the puzzle in.", site=site[0]))
        if not link and (link := re.search(_OWN_LINK, word)):
            from pysky.formats.links import read_link  # slow to import

            puzzles, _, _, credit = read_link(re.sub(r"[.;]\Z|,,++\Z", "", word[link.start() :]))
            readers = (partial(towers.read, towers.write(puzzle)) for puzzle in puzzles)
            return [Piece(line, "towers", read, credit=credit) for read in readers], _columns_before(word, link)
    except PuzzleError as error:
        return [Piece(line, None, refusal(error))], " / "
    if link := re.search(_PUZZLINK, word):
        read = partial(puzzlink.read, link[1].removesuffix(".") if link[1].count("/") < 3 else link[1])
        return [Piece(line, "puzzlink", read)], _columns_before(word, link) + word[link.end() :].partition(",")[2]
    readers = (partial(_read_id, each.removesuffix("."), line.text, is_alone) for each in re.findall(_TOWERS, word))
    return [Piece(line, "towers", read) for read in readers], re.sub(_TOWERS, " / ", word)


def _columns_before(word: str, link: re.Match[str]) -> str:
    return word[: link.start()].rpartition(",")[0] + " / "


def _read_id(game_id: str, line: str, is_alone: bool, rules: Rules) -> Puzzle:
    """A comma at the end of a line could be a spreadsheet's empty column, or all that is left of the givens."""
    puzzle = towers.read(game_id.removesuffix(","), rules)
    ends_at_comma = game_id.endswith(",") and line.endswith(game_id) and line.count(",") == 1
    if ends_at_comma and (is_alone or not is_unique(puzzle)):
        raise cut_short()
    return puzzle


def _givens_among(columns: str, piece: Piece) -> list[Piece]:
    """A spreadsheet parts an ID at its comma, and its columns may stand in any order."""
    boards = []
    for word in re.finditer(_GIVENS, columns.lower()):
        n = piece.sketch.size if piece.sketch else 0
        # Without its size, an ID has nothing between two givens.
        cells, digits = towers.spelled_out(word[0]), towers.spelled_out("_".join(word[0]))
        cells = digits if len(digits) == n * n != len(cells) else cells
        parts = len(re.findall("[a-z]|[0-9]++", word[0]))
        is_behind = re.search(r'/[ \t,;|"]*+\Z', columns[max(word.start() - 9, 0) : word.start()])
        # A label such as x1 would cover a 5×5. It is left without a role, for the solver to judge.
        if (len(cells) == n * n or parts > 4) and all(len(cell) <= 2 and int(cell or 0) <= n for cell in cells):
            heights = ["P" if cell == "0" else cell for cell in cells]
            role = "board" if parts > 2 or is_behind else None
            boards.append(bare_heights(piece.line._replace(text=word[0]), heights, role))
    return boards


def _joined(line: Line, source: Source) -> Line:
    """The line with the rest of an ID or an address that was broken over lines. Its first part may be a puzzle too."""
    words = line.text[-2000:].split()
    for first, second in pairwise(words):
        head = re.search(_HEAD, first) if "/" in first and "," not in (first[-1], second[0]) else None
        if head and _is_whole(head[0] + second.removesuffix(".")):
            raise _could_be_end(second)
    following = source.match(_PARTS)
    if not following or not words or not (head := re.search(_HEAD, words[-1])):
        return line
    lines = following[0].splitlines(keepends=True)
    while lines:
        rest = re.sub(r"[&;]\S*+|[.>\s]", "", "".join(lines))
        # With no size to hold them to, the clues on the next line are those of the next puzzle.
        has_size = head[0][0].isalpha() or ":" in head[0]
        if (has_size or "/" not in rest) and _is_whole(head[0] + rest):
            if is_number(rest) and _is_whole(head[0]):
                raise _could_be_end(rest)
            taken = source.take(sum(map(len, lines)))
            return line._replace(last=taken.last, text=line.text + re.sub(r"[>\s]", "", taken.text))
        lines.pop()
    return line


def _could_be_end(text: str) -> ParseError:
    cause = say("{text} could be the end of the puzzle before it: join it on, or remove it.", text=shown(text))
    return ParseError(cause)


def _is_whole(word: str) -> bool:
    try:
        (puzzlink.read if word[0].isalpha() else towers.read)(word)
    except PuzzleError:
        return False
    return True
