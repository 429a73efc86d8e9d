"""Finds the puzzles that are written as one word: Towers IDs, our own links, and those of puzz.link and Penpa+."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import puzzlink, towers
from pysky.formats.text import checked_puzzle, cut_short, is_number
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.doubt import is_unique
from pysky.reading.lines import Line, Lookahead
from pysky.reading.piece import Piece, refusal
from pysky.reading.vocabulary import GIVENS, LABEL
from pysky.rules import RULE_WORDS, Rules

_MAX_PARTS = 40
_LONGEST = 2000  # of an ID or a puzz.link address

_WORD = re.compile(r"(?<![^\s\"'`<>()\[\]{}|*])(?=[^\s\"'`<>()\[\]{}|*]*?[/#%?])[^\s\"'`<>()\[\]{}|*]++")
_COMMENT = re.compile(r"\s*+(?:#(?![pq]=|mode=)|//(?![0-9/]*+(?:,\w*+)?\s*$)|/\*|%\s|--\s)")
_OWN_LINK = re.compile(r"#(?:[^#&]*+&)*?[pq]=")
_PENPA = re.compile(r"(?:[#?&]m=(?:edit|solve)&|penpa[^#?]{0,40}+[#?])(?:[^#?&]*+&){0,5}?p=([^&]*+)")
_ELSEWHERE = re.compile(r"f-puzzles\.com(?=/\?)|sudokupad\.app(?=/\w)|tinyurl\.com(?=/\w)")
_PUZZLINK = re.compile(
    r"(?:(?<=[?&])(?=\w++/(?:v:|[0-9]++/[0-9])|skyscraper|building)"  # after an address, any puzzle's name
    r"|(?<![\w/])(?=(?:skyscraper|building)\w*+/[0-9]++/))"
    r"(\w++/[^&#,;]*+)",
    re.IGNORECASE,
)
_TOWERS = re.compile(
    r"(?:(?<![\w/])[0-9]++(?:(?!x[0-9]++:)[a-zA-Z]\w{0,12}+)?:(?=[^/:]{0,3}/[^/]{0,3}/|/[0-9]*+$)"  # an ID
    r"|\A[0-9]++(?:d[ehxu])?:(?=[0-9]/[0-9]?$)"  # one that was cut very short
    r"|(?:^|(?<=#))[0-9]++(?:d[ehxu])?#(?=\w)"  # a seed
    r"|(?:^|(?<=[#=,:;]))(?=(?:[0-9]{0,2}/){10}))"  # an ID without its size
    # Its givens, unless they are the next column of a CSV file. Among givens, only z stands before another letter.
    r"[^,;]*+(?:,(?![a-yA-Z][a-zA-Z]{2,}+(?![^,;])|[0-9]++:|,)[^,;]*+)?"
)
_APART = re.compile(rf"({GIVENS})(?::((?:{'|'.join(RULE_WORDS)}|-)+)\b)?", re.IGNORECASE)

# The end of a line that a wrapped ID or address could go on from, and what could follow it.
_HEAD = re.compile(
    r"(?:skyscraper|building)\w{0,6}+/[0-9a-z/-]*+\Z"
    r"|(?<![\w/])(?:[0-9]++(?:d[a-z])?:[0-9/]++|(?:[0-9]{0,2}/){11,63}+[0-9]*+)(?:,\w*+)?(?::[\w-]*+)?\Z"
)
_PART = re.compile(r"(?i)\s*+((?:[0-9a-z_/,-]|:(?![0-9/]))++)(?:[&;]\S*+|\.)?\s*+")


def pieces_in(line: Line, following: Lookahead[Line]) -> list[Piece]:
    """The puzzles of a line. The first has the words that are left."""
    if _COMMENT.match(line.text):
        return []
    try:
        line = _joined(line, following)
    except ParseError as error:
        return [Piece(line, line.last, "towers", refusal(error))]
    pieces: list[Piece] = []
    packed: list[str] = []
    rest, done = "", 0
    is_alone = line.number == 1 and not any(each.text for each in following.peek(2))
    for word in _WORD.finditer(line.text):
        if word[0] in ("#", "//") and pieces:
            break
        found, left = _in_word(word[0], line, packed, is_alone)
        pieces += found
        rest, done = f"{rest}{line.text[done : word.start()]}{left}", word.end()
    rest += line.text[done:]
    # A link in Markdown or HTML often has its address twice.
    if len(pieces) == 2 and re.search(r"\]\(|href=", line.text) and pieces[0].sketch == pieces[1].sketch:
        del pieces[1]
    if pieces and (rest.strip("/ ") or packed):
        _take_givens(pieces, rest)
        pieces[0].words = [re.sub(rf"{_APART.pattern}(?! *+(?:[=:]|is))", "", rest, flags=re.IGNORECASE), *packed]
    return pieces


def _in_word(word: str, line: Line, packed: list[str], is_alone: bool) -> tuple[list[Piece], str]:
    """The puzzles in a word, and the word with a slash in the place of each."""
    piece = partial(Piece, line, line.last)
    if "%" in word and not _OWN_LINK.search(word):  # Our own links keep their titles' escapes.
        from urllib.parse import unquote  # slow to import

        word = unquote(word)
    word = word.replace("&amp;", "&")
    try:
        if (link := _PENPA.search(word)) and not link[1].startswith("http"):
            from pysky.formats import penpa  # slow to import

            sheet = penpa.unpack(link[1].replace("%2B", "+").replace("%2F", "/").replace("%3D", "="))
            packed += sheet.words
            return [piece("penpa", partial(penpa.read, sheet), credit=sheet.credit or None)], " / "
        if site := _ELSEWHERE.search(word):
            raise ParseError(say("pysky cannot read links to {site}: type the puzzle in.", site=site[0]))
        if not _PENPA.search(word) and (link := _OWN_LINK.search(word)):
            from pysky.formats.links import read_link  # slow to import

            puzzles, _, _, credit = read_link(re.sub(r"[.;]\Z|,,++\Z", "", word[link.start() :]))
            readers = (partial(towers.read, towers.write(puzzle)) for puzzle in puzzles)
            return [piece("towers", read, credit=credit) for read in readers], _columns_before(word, link)
    except PuzzleError as error:
        return [piece(None, refusal(error))], " / "
    if link := _PUZZLINK.search(word):
        read = partial(puzzlink.read, link[1].removesuffix(".") if link[1].count("/") < 3 else link[1])
        return [piece("puzzlink", read)], _columns_before(word, link) + word[link.end() :].partition(",")[2]
    ids = [found[0].removesuffix(".") for found in _TOWERS.finditer(word) if re.search("[0-9]", word)]
    rest = _TOWERS.sub(" / ", word) if ids else word
    return [piece("towers", partial(_read_id, each, line.text, is_alone)) for each in ids], rest


def _read_id(game_id: str, line: str, is_alone: bool, rules: Rules) -> Puzzle:
    """A comma at the end of a line could be a spreadsheet's empty column, or all that is left of the givens."""
    puzzle = towers.read(game_id.removesuffix(","), rules)
    ends_at_comma = game_id.endswith(",") and line.endswith(game_id) and line.count(",") == 1
    if ends_at_comma and (is_alone or not is_unique(puzzle)):
        raise cut_short()
    return puzzle


def _columns_before(word: str, link: re.Match[str]) -> str:
    return word[: link.start()].rpartition(",")[0] + " / "


def _take_givens(pieces: list[Piece], rest: str) -> None:
    """A spreadsheet parts an ID at its comma, and its columns may stand in any order."""
    words = list(_APART.finditer(rest.lower()))
    if not words or not (puzzle := pieces[0].sketch):
        return
    n = puzzle.size
    whole = [word for word in words if towers.area(word[1]) == n * n]
    doubtful = [word for word in words if _is_like_givens(word[1], n) and not any(puzzle.cells)]
    if len(whole) == len(pieces) == 1 and not any(puzzle.cells):
        [word] = whole
        if not re.fullmatch(LABEL, word[1]) or rest[: word.start()].rstrip(' \t,;|"').endswith("/"):
            pieces[0].read = partial(_with_givens, pieces[0].read, word[1], Rules(word[2] or ""))
            return
    for piece in pieces if whole or doubtful else ():
        piece.read = refusal(could_be_givens((whole or doubtful)[0][1]))


def _is_like_givens(word: str, n: int) -> bool:
    """Whether it has too many parts for a name, or covers the board digit by digit, as in an ID without its size."""
    is_long = len(re.findall("[a-z]|[0-9]++", word)) > 4 and towers.heights_fit(word, n)
    return is_long or (towers.area("_".join(word)) == n * n and towers.heights_fit("_".join(word), n))


def _with_givens(read: Callable[[Rules], Puzzle], givens: str, own: Rules, rules: Rules) -> Puzzle:
    puzzle = read(own or rules)
    return checked_puzzle(puzzle.clues, towers.read_cells(givens, puzzle.size, puzzle.rules), puzzle.rules)


def could_be_givens(text: str, line: int | None = None) -> ParseError:
    cause = say("{text} could hold givens, and was not read: draw them in a grid, or remove it.", text=shown(text, 60))
    return ParseError(cause, line)


def _joined(line: Line, following: Lookahead[Line]) -> Line:
    """The line with the rest of an ID or an address that was broken over lines. Its first part may be a puzzle too."""
    text = re.sub(rf"(?i)(/[0-9]{{0,2}})(?:, ++| ++, *+)(?={GIVENS})", r"\1,", line.text).rstrip()
    for first, second in pairwise(text.split() if len(text) <= _LONGEST else ()):
        head = _HEAD.search(first) if "/" in first else None
        if head and (part := _PART.fullmatch(second)) and _is_whole(head[0] + part[1]):
            raise _could_be_end(part[1])
    ahead = following.peek()
    head = _HEAD.search(text[-_LONGEST:]) if ahead and not line.record and _PART.fullmatch(ahead[0].text) else None
    parts = list(_parts(head[0], following)) if head else []
    while head and parts and not _is_whole(head[0] + "".join(parts)):
        parts.pop()
    if not head or not parts:
        return line._replace(text=text)
    if is_number("".join(parts)) and _is_whole(head[0]):
        raise _could_be_end("".join(parts))
    taken = [following.pop() for _ in parts]
    return line._replace(last=taken[-1].last, text=text + "".join(each.text.strip() for each in taken))


def _parts(head: str, following: Lookahead[Line]) -> Iterator[str]:
    for more in following.peek(_MAX_PARTS):
        part = _PART.fullmatch(more.text)
        # With no size to hold them to, the clues on the next line are those of the next puzzle.
        if not part or ("/" in part[1] and not head[0].isalpha() and ":" not in head):
            return
        yield part[1]


def _could_be_end(text: str) -> ParseError:
    return ParseError(
        say("{text} could be the end of the puzzle before it: join it on, or remove it.", text=shown(text))
    )


def _is_whole(word: str) -> bool:
    try:
        (puzzlink.read if word[0].isalpha() else towers.read)(word)
    except PuzzleError:
        return False
    return True
