"""The sizes of paper that Print offers. All lengths are in millimetres."""

from typing import TypedDict

from pysky.messages import Message, say

_SHEETS = {"A4": (210, 297), "Letter": (215.9, 279.4), "A3": (297, 420)}
_BOOKS = {
    "A5": (148, 210),
    "B5": (176, 250),
    "JIS B5": (182, 257),
    "5×8″": (127, 203.2),
    "5.5×8.5″": (139.7, 215.9),
    "6×9″": (152.4, 228.6),
    "7×10″": (177.8, 254),
    "8×10″": (203.2, 254),
}


class Paper(TypedDict):
    name: str
    label: Message | str
    width: float
    height: float
    margin: int  # A book's leaves room for the binding.
    isBook: bool


def _paper(name: str, width: float, height: float) -> Paper:
    is_book = name in _BOOKS
    # Translators: A size of paper, as in "Book, A5".
    label = say("Book, {name}", name=name) if is_book else name
    return Paper(
        name=name.lower(), label=label, width=width, height=height, margin=16 if is_book else 12, isBook=is_book
    )


PAPERS = {name.lower(): _paper(name, *sides) for name, sides in (_SHEETS | _BOOKS).items()}
