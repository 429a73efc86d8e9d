"""Finds the puzzles that are written as one word: Towers IDs, puzz.link addresses and our own links."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from pysky.errors import ParseError
from pysky.formats import puzzlink, towers
from pysky.formats.links import read_link
from pysky.reading.finding import Finding, attempt, refusal
from pysky.reading.lines import Lookahead, TextLine
from pysky.reading.wrapped import GIVENS, joined

_WORD = re.compile(r"[^\s\"'`<>()\[\]{}|*]+")
_OWN_LINK = re.compile(r"#(?:[^#&]*+&)*?[pq]=")
_PUZZLINK = re.compile(
    r"(?:(?<=[?&])(?=\w++/(?:v:|[0-9]++/[0-9])|skyscraper|building)"  # after an address, any puzzle's name
    r"|(?<![\w/])(?=(?:skyscraper|building)\w*+/[0-9]++/))"
    r"(\w++/[^&#]*+)",
    re.IGNORECASE,
)
_TOWERS = re.compile(
    r"(?<![\w/])[0-9]++(?:d[a-z])?:(?=[^/:]{0,3}/[^/]{0,3}/|/[0-9]*+$)"  # an ID
    r"|(?:^|(?<=#))[0-9]++(?:d[ehxu])?#(?=\w)"  # a seed
    r"|(?:^|(?<=[#=,:]))(?=(?:[0-9]{0,2}/){10})"  # an ID without its size
)
# Among other words, this little could be a score or a date.
_ID_CUT_SHORT = re.compile(r"\s*+[0-9]++(?:d[ehxu])?:[0-9]*+/[0-9]*+\s*+")
_SPACE_BEFORE_GIVENS = re.compile(rf"(/[0-9]{{0,2}},) ++(?={GIVENS})")


def has_id(text: str) -> bool:
    return bool(_TOWERS.search(text))


def findings_in(line: TextLine, following: Lookahead[TextLine]) -> list[Finding]:
    first = line.number
    if not re.search("[/#%:]", line.text):
        return []
    try:
        last, text = joined(line, following)
    except ParseError as error:
        return [refusal(first, first, error.cause, "towers")]
    if _ID_CUT_SHORT.fullmatch(text):
        return [attempt(first, last, "towers", partial(towers.read, text.strip()))]
    findings: list[Finding] = []
    for word in _WORD.findall(_SPACE_BEFORE_GIVENS.sub(r"\1", text)):
        if word in ("#", "//") and findings:
            break
        findings += _in_word(unquote(word).replace("&amp;", "&").rstrip(",;"), first, last)
    # A link in Markdown or HTML often has its address twice.
    is_repeat = len(findings) == 2 and findings[0] == findings[1] and re.search(r"\]\(|href=", text)
    return findings[:1] if is_repeat else findings


def _in_word(word: str, first: int, last: int) -> Iterator[Finding]:
    if link := _OWN_LINK.search(word):
        try:
            puzzles = read_link(word[link.start() :].removesuffix(".")).puzzles
        except ParseError as error:
            yield refusal(first, last, error.cause, "towers")
        else:
            yield from (Finding(first, last, "towers", puzzle) for puzzle in puzzles)
    elif link := _PUZZLINK.search(word):
        yield attempt(first, last, "puzzlink", partial(puzzlink.read, link[1]))
    else:
        for part in word.split(";"):
            if re.search("[0-9]", part) and (found := _TOWERS.search(part)):
                yield attempt(first, last, "towers", partial(towers.read, _bare_id(part[found.start() :])))


def _bare_id(game_id: str) -> str:
    """Without a sentence's full stop, or the columns that follow it in a CSV file."""
    clues, _, rest = game_id.removesuffix(".").partition(",")
    if has_id(rest):
        return game_id  # Further IDs would be lost; as they stand, they are refused.
    return f"{clues},{rest.partition(',')[0]}".removesuffix(",")
