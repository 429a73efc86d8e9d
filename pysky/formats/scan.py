"""The first pass over a text. A puzzle that names its own format becomes an Entry, and bare numbers become a Row."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from pysky.errors import ParseError, shown
from pysky.formats import brackets, lists, puzzlink, towers
from pysky.formats.entry import Entry, attempt, refusal
from pysky.formats.links import read_link
from pysky.formats.rows import Row, is_rule, looks_like_puzzle, read_row, side_named
from pysky.formats.text import Line, Lookahead, is_number, plain_lines

MAX_LINE = 200_000

_COMMENT = re.compile(r"\s*+(?:#(?![pq]=|mode=)|//(?![0-9/]*+(?:,\w*+)?\s*$)|/\*|%\s|--\s++[^\W\d]|```)")
_WORD = re.compile(r"[^\s\"'`<>()\[\]{}|*]+")
_OWN_LINK = re.compile(r"#(?:[^#&]*+&)*?[pq]=")
_PUZZLINK = re.compile(
    r"(?:\?(?:[^?&=]*+=[^?&]*+&)*+(?=\w++/(?:v:|[0-9]++/[0-9]))|(?<![\w/])(?=(?:skyscrapers?|building)\w*+/[0-9]++/))"
    r"([^&#]*+)",
    re.IGNORECASE,
)
_TOWERS = re.compile(
    r"(?<![\w/:])[0-9]++(?:d[a-z])?:(?=[^/:]{0,3}/[^/]{0,3}/)"  # an ID
    r"|^[0-9]++(?:d[ehxu])?#(?=\w)|(?<=#)[0-9]++(?:d[ehxu])?#"  # a seed
    r"|(?:^|(?<=[#=,;]))(?=(?:[0-9]{0,2}/){7})"  # an ID without its size
)
_QUOTED = re.compile(r"([\"'`])([^\"'`]*+)\1")


def scan(text: str) -> Iterator[Entry | Row]:
    lines = Lookahead(plain_lines(text))
    opens = True
    while ahead := lines.peek():
        [line] = ahead
        lines.drop()
        if _COMMENT.match(line.text) or is_rule(line.text):
            continue
        is_break = True
        for item in _items(line, lines) if line.text.strip(" ") else ():
            if isinstance(item, Row):
                item.opens |= opens
            opens, is_break = isinstance(item, Entry), False
            yield item
        opens |= is_break


def _items(line: Line, following: Lookahead[Line]) -> Iterator[Entry | Row]:
    number, text = line
    if brackets.starts_object(line, following) and ('"top"' in text or not _TOWERS.search(text)):
        yield from brackets.objects_in(line, following)
    elif len(text) > MAX_LINE:
        yield refusal(number, number, f"this line has {len(text):,} characters, far too many for a puzzle")
    elif ("/" in text or "#" in text or "%" in text) and (entries := _addresses(line)):
        yield from entries
    else:
        line = Line(number, brackets.without_comment(text))
        if item := _quoted(line):
            yield item
        elif brackets.has_list(line.text):
            yield from brackets.lists_in(line, following)
        elif row := read_row(line):
            yield row
        elif looks_like_puzzle(line.text):
            yield _unreadable(line)


def _addresses(line: Line) -> list[Entry]:
    """The puzzles that are written as one word: links and Towers IDs."""
    entries: list[Entry] = []
    place = line.number, line.number
    for match in _WORD.finditer(line.text):
        word = unquote(match[0]).replace("&amp;", "&").rstrip(",;")
        if match[0] in ("#", "//") and entries:
            break
        if link := _OWN_LINK.search(word):
            try:
                puzzles = read_link(word[link.start() :].removesuffix(".")).puzzles
                entries += [Entry(*place, "towers", puzzle) for puzzle in puzzles]
            except ParseError as error:
                entries.append(refusal(*place, error.cause, "towers"))
        elif link := _PUZZLINK.search(word):
            entries.append(attempt(*place, "puzzlink", partial(puzzlink.read, link[1])))
        elif re.search("[0-9]", word):
            ids = [part[found.start() :] for part in word.split(";") if (found := _TOWERS.search(part))]
            entries += [attempt(*place, "towers", partial(towers.read, _bare_id(game_id))) for game_id in ids]
    # A link in Markdown or HTML often has its address twice.
    is_repeat = len(entries) == 2 and entries[0] == entries[1] and re.search(r"\]\(|href=", line.text)
    return entries[:1] if is_repeat else entries


def _bare_id(game_id: str) -> str:
    """Without a sentence's full stop, or the columns that follow it in a CSV file."""
    return ",".join(game_id.removesuffix(".").split(",")[:2]).removesuffix(",")


def _quoted(line: Line) -> Entry | Row | None:
    """A list of clues in quotes, or a queue line."""
    number, text = line
    parts = [part for part in _QUOTED.finditer(text) if _is_spaced_list(part[2])]
    if not parts:
        return None
    clues = parts[0]
    cells = _QUOTED.match(text, len(text) - len(text[clues.end() :].lstrip()))
    before, after = text[: clues.start()], text[(cells or clues).end() :]
    if looks_like_puzzle(f"{before} {after}") or re.match(r"\s*[\"']?\s*[0-9]+(\s|$)", after):
        return refusal(number, number, "there are more numbers outside the quotes: put one puzzle on each line")
    if cells and cells[2].strip():
        return attempt(number, number, "queue", partial(lists.read_queue, clues[2], cells[2]))
    return Row(number, number, clues[2].split(), "quotes", side_named(before))


def _is_spaced_list(text: str) -> bool:
    return len(text.split()) >= 4 and not re.search(r"[,;\[({]", text) and looks_like_puzzle(text)


def _unreadable(line: Line) -> Entry:
    words = re.findall(r"[^\s,;|\"']+", line.text)
    start = next((place for place, word in enumerate(words) if word[0].isdigit()), 0)
    stray = next((word for word in words[start:] + words if not is_number(word) and word not in "._-"), line.text)
    return refusal(line.number, line.number, f"this looks like a puzzle, but {shown(stray)} is not a clue or a height")
