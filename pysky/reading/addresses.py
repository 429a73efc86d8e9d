"""Finds the puzzles that are written as one word: Towers IDs, puzz.link addresses and our own links."""

import re
from collections.abc import Iterator
from functools import partial

from pysky.errors import ParseError
from pysky.formats import puzzlink, towers
from pysky.reading.columns import with_givens
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lines, TextLine, split_comment
from pysky.reading.wrapped import joined

_WORD = re.compile(r"[^\s\"'`<>()\[\]{}|*]+")
_MARK = re.compile("[/#%?]")  # Every ID and address has one.
_OWN_LINK = re.compile(r"#(?:[^#&]*+&)*?[pq]=")
_PENPA = re.compile(r"[#?]m=(?:edit|solve)&|penpa[^#?]{0,40}+[#?](?:[^#?&]*+&){0,5}?p=")
_PUZZLINK = re.compile(
    r"(?:(?<=[?&])(?=\w++/(?:v:|[0-9]++/[0-9])|skyscraper|building)"  # after an address, any puzzle's name
    r"|(?<![\w/])(?=(?:skyscraper|building)\w*+/[0-9]++/))"
    r"(\w++/[^&#]*+)",
    re.IGNORECASE,
)
_TOWERS = re.compile(
    r"(?<![\w/])[0-9]++(?:(?!x[0-9]++:)[a-zA-Z]\w{0,12}+)?:(?=[^/:]{0,3}/[^/]{0,3}/|/[0-9]*+$)"  # an ID
    r"|(?:^|(?<=#))[0-9]++(?:d[ehxu])?#(?=\w)"  # a seed
    r"|(?:^|(?<=[#=,:]))(?=(?:[0-9]{0,2}/){10})"  # an ID without its size
)
# Among other words, this little could be a score or a date.
_ID_CUT_SHORT = re.compile(r"\s*+[0-9]++(?:d[ehxu])?:[0-9]*+/[0-9]*+\s*+")
# A word, such as a level. Among givens, only z stands before another letter.
_NO_GIVENS = re.compile(r"[a-yA-Z][a-zA-Z]{2,}+")


def has_id(text: str) -> bool:
    return bool(_TOWERS.search(text))


def leads_in(line: TextLine, following: Lines) -> list[Lead]:
    if not re.search("[/#%:]", line.text):
        return []
    try:
        first, (last, text) = line.number, joined(line, following)
    except ParseError as error:
        return [refusal(line.number, line.number, error, "towers")]
    if _ID_CUT_SHORT.fullmatch(text):
        return [Lead(first, last, "towers", partial(towers.read, text.strip()))]
    leads: list[Lead] = []
    for word in filter(_MARK.search, _WORD.findall(text)):
        if word in ("#", "//") and leads:
            break
        leads += _in_word(word, first, last)
    # A link in Markdown or HTML often has its address twice.
    if len(leads) == 2 and re.search(r"\]\(|href=", text):
        one, other = (lead.follow().puzzle for lead in leads)
        leads = leads[:1] if one and one == other else leads
    cells = split_comment(text)[0].lower()
    for lead in leads:
        lead.read = partial(with_givens, lead.read, cells, len(leads) == 1)
        lead.unread = [text] if last > first else None
    return leads


def _in_word(word: str, first: int, last: int) -> Iterator[Lead]:
    if "%" in word and not _OWN_LINK.search(word):  # Our own links keep their titles' escapes.
        from urllib.parse import unquote  # slow to import

        word = unquote(word)
    word = word.replace("&amp;", "&").rstrip(",;")
    if _PENPA.search(word):  # first, since what it holds may look like an ID
        yield refusal(first, last, "this is a Penpa+ address, which holds a drawing and no clues: type the puzzle in")
    elif link := _OWN_LINK.search(word):
        from pysky.formats.links import read_link  # slow to import

        try:
            puzzles, _, _, credit = read_link(word[link.start() :].removesuffix("."))
        except ParseError as error:
            yield refusal(first, last, error.cause, "towers")
        else:
            for puzzle in puzzles:
                yield Lead(first, last, "towers", partial(towers.read, towers.write(puzzle)), credit=credit)
    elif link := _PUZZLINK.search(word):
        yield Lead(first, last, "puzzlink", partial(puzzlink.read, link[1]))
    else:
        for part in word.split(";"):
            if re.search("[0-9]", part) and (found := _TOWERS.search(part)):
                yield Lead(first, last, "towers", partial(towers.read, _bare_id(part[found.start() :])))


def _bare_id(game_id: str) -> str:
    """Without a sentence's full stop, or the columns that follow it in a CSV file."""
    clues, _, rest = game_id.removesuffix(".").partition(",")
    if has_id(rest):
        return game_id  # Further IDs would be lost; as they stand, they are refused.
    givens = rest.partition(",")[0]
    return clues if not givens or _NO_GIVENS.fullmatch(givens) else f"{clues},{givens}"
