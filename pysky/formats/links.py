"""Our own links: #p=ID for a puzzle and #q=ID;ID for a queue, each with an optional &mode=, &title= and &author=."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args
from urllib.parse import parse_qsl, unquote, urlencode

from pysky.errors import ParseError, PuzzleError
from pysky.formats import towers
from pysky.formats.credit import Credit, checked_credit
from pysky.formats.text import checked_text, cut_short, stray
from pysky.messages import say
from pysky.puzzle import Puzzle

MAX_LINK_PUZZLES = 50
Mode = Literal["classic", "proof", "workshop"]
MODES: tuple[Mode, ...] = get_args(Mode)


class Link(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    is_queue: bool = False
    mode: Mode = "classic"
    credit: Credit | None = None


def read_link(fragment: str) -> Link:
    """Takes the fragment, with or without its #, or a whole address. Unknown keys are left for later releases."""
    fields = _fields(checked_text(fragment).strip().split("#", 1)[-1])
    found = [(key, value) for key, value in fields if key in ("p", "q")]
    if len(found) != 1:
        raise ParseError(say("A link must have one puzzle (#p=…) or one queue (#q=…)."))
    [(key, value)] = found
    try:
        ids = value.rstrip(";").split(";") if key == "q" else [value]
        mode = _checked(len(ids), key == "q", dict(fields).get("mode", "classic"))
        puzzles = tuple(_puzzle(game_id, place if key == "q" else None) for place, game_id in enumerate(ids, 1))
        credit = checked_credit(dict(fields).get("title", ""), dict(fields).get("author", ""))
    except PuzzleError as error:
        raise ParseError(error.message) from None
    return Link(puzzles, key == "q", mode, credit or None)


def _fields(query: str) -> list[tuple[str, str]]:
    """Other programs may escape even the = and & of a link. In a title or an author, those are part of the text."""
    parts = (part if part.startswith(("title=", "author=")) else unquote(part) for part in query.split("&"))
    return parse_qsl("&".join(parts), keep_blank_values=True)


def _puzzle(game_id: str, place: int | None) -> Puzzle:
    if not game_id:
        raise cut_short()
    try:
        return towers.read(game_id)
    except PuzzleError as error:
        cause = say("Puzzle {number} of the link: {cause}", number=place or 1, cause=error.message)
        raise ParseError(cause if place else error.message) from None


def write_link(
    puzzles: Sequence[Puzzle], is_queue: bool = False, mode: str = "classic", credit: Credit | None = None
) -> str:
    """The fragment, with its #."""
    _checked(len(puzzles), is_queue, mode)
    ids = ";".join(map(towers.write, puzzles))
    extras = ({} if mode == "classic" else {"mode": mode}) | checked_credit(**credit or {})
    # A full stop at the end of a link would be taken for the sentence's.
    query = urlencode(extras).replace(".", "%2E")
    return f"#{'q' if is_queue else 'p'}={ids}&{query}".removesuffix("&")


def _checked(count: int, is_queue: bool, mode: str) -> Mode:
    if mode not in MODES:
        raise stray(f"mode={mode}")
    if not 1 <= count <= (MAX_LINK_PUZZLES if is_queue else 1):
        raise PuzzleError(say("A link holds one puzzle, or a queue of 1 to {limit}.", limit=MAX_LINK_PUZZLES))
    return mode
