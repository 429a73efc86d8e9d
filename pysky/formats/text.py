"""What all formats are made of: text of a bounded length, numbers, and the puzzle that those numbers make."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from pysky.errors import ParseError, shown
from pysky.layout import layout_for
from pysky.masks import MAX_SIZE
from pysky.messages import Message, say, say_count
from pysky.names import cell_name, clue_name
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rules import Rules

MAX_PUZZLES = 100_000
# It leaves room for that many puzzles of the largest size as JSON.
MAX_TEXT = 150 * 2**20
# So much with no puzzle in it is the wrong file.
MAX_BARREN = 10 * 2**20
_BLOCK = 2**18

_NOT_PLAIN = r"\A(?:%PDF-|.PNG|\{\\rtf)|[\x00-\x08\x0e-\x19]"


def decode(data: bytes) -> str:
    """The text of a file. A byte that is not Unicode, as in a Windows code page, is kept as Python escapes it."""
    return "".join(decode_blocks(data, ()))


def decode_blocks(first: bytes, rest: Iterable[bytes]) -> Iterator[str]:
    """Decode a file as it is read, a block at a time."""
    decoder, length = codecs.getincrementaldecoder(json.detect_encoding(first))("surrogateescape"), 0
    not_plain = ParseError(say("This file is not plain text: save the puzzle as plain text or CSV."))
    for block in chain([first], rest, [b""]):
        _check_length(length := length + len(block))
        try:
            text = decoder.decode(block, final=not block).rstrip("\0")
        except UnicodeDecodeError:
            raise not_plain from None
        if block is first and re.search(_NOT_PLAIN, text[:10_000]):
            raise not_plain
        yield text


def whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    """The text in parts that each end in a line feed, as they are asked for. A line ends at CR LF, LF or CR."""
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    parts = (block[start : start + _BLOCK] for block in blocks for start in range(0, len(block), _BLOCK))
    for part in chain(parts, "\n"):
        lines, end, rest = (rest + newlines.decode(part)).rpartition("\n")
        if len(rest) > MAX_BARREN:
            raise too_long()
        if end:
            yield lines + end


def too_long(line: int | None = None) -> ParseError:
    return ParseError(say("This text goes on too long with no puzzle in it."), line)


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {shown(text)}")
    _check_length(len(text))
    return text


def _check_length(length: int) -> None:
    if length > MAX_TEXT:
        raise ParseError(say("The text is too large: the limit is {limit} MB.", limit=MAX_TEXT >> 20))


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


@lru_cache(maxsize=256)
def number(word: str) -> int:
    """A clue, a height or a size. Whether it fits the puzzle is for `checked_puzzle` to say."""
    if not is_number(word) or len(word) > 12:
        raise ParseError(say("{text} is not a clue or a height.", text=shown(word)))
    return int(word)


def checked_size(size: int) -> int:
    if not 1 <= size <= MAX_SIZE:
        raise ParseError(say("The size must be from 1 to {limit}, not {size}.", limit=MAX_SIZE, size=size))
    return size


def size_of(clues: Sequence[object]) -> int:
    if len(clues) % 4 or not clues:
        size = min(max((len(clues) + 2) // 4, 1), MAX_SIZE)
        raise ParseError(
            say_count(
                "There is {count} clue, and a {size}×{size} puzzle has {wanted}.",
                "There are {count} clues, and a {size}×{size} puzzle has {wanted}.",
                len(clues),
                size=size,
                wanted=4 * size,
            )
        )
    return checked_size(len(clues) // 4)


def checked_puzzle(clues: Sequence[int], cells: Sequence[int] | None, rules: Rules) -> Puzzle:
    """The puzzle of these numbers. Where they make none, the error tells a player which one is wrong."""
    n = size_of(clues)
    layout = layout_for(n, rules)
    if (clue := max(clues)) > layout.largest_clue:
        raise _too_large(clue_name(n, clues.index(clue)), clue, layout.largest_clue)
    if cells is not None:
        check_cells(cells, n, layout.tallest)
    return build_puzzle(clues, cells, rules)


def check_cells(cells: Sequence[int], n: int, tallest: int) -> None:
    if len(cells) != n * n:
        raise ParseError(
            say_count(
                "There is {count} cell, and a {size}×{size} puzzle has {wanted}.",
                "There are {count} cells, and a {size}×{size} puzzle has {wanted}.",
                len(cells),
                size=n,
                wanted=n * n,
            )
        )
    if (height := max(cells)) > tallest:
        raise _too_large(cell_name(n, cells.index(height)), height, tallest)


def _too_large(place: Message, value: int, largest: int) -> ParseError:
    # Translators: {Place} names a clue or a cell.
    cause = say("{Place}: {value} is too large, since the limit is {limit}.", place=place, value=value, limit=largest)
    return ParseError(cause)


def cut_short() -> ParseError:
    return ParseError(say("The puzzle ends too soon: is it cut short?"))


def stray(text: str) -> ParseError:
    return ParseError(say("{text} does not belong here.", text=shown(text)))


def other_genre(name: str) -> ParseError:
    return ParseError(say("This puzzle is {name}, and not Skyscrapers.", name=shown(name)))


def not_square() -> ParseError:
    return ParseError(say("The board must be square, and this one is not."))


def unknown_rule(text: str, line: int | None = None) -> ParseError:
    return ParseError(say("{text} names a rule that pysky does not have.", text=shown(text, 60)), line)
