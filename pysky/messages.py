"""What pysky says to a player, as data.

A message is one entry of the catalogue, with a value for each of its slots:

>>> message = say("The {clue} hides the {height} in {cell}.", clue=Clue(0, 2), height=Height(3), cell=Cell(2, 4))
>>> str(message)
'The 2 hides the 3 in r3c5.'

The English text is the entry's key, so it must be a literal string, and a whole sentence or a whole label. The page
receives the message itself, and words it in the player's language, with a chip for each height, clue and cell.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pysky.masks import PARK


@dataclass(frozen=True)
class Height:
    """The height of a tower, or PARK."""

    value: int

    def __str__(self) -> str:
        return str(say("park") if self.value == PARK else self.value)


@dataclass(frozen=True)
class Clue:
    """A clue. Its `index` counts from 0 along the top, bottom, left and right."""

    index: int
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Cell:
    """A cell, by its row and column from 0. The page gives it a letter, in the sentence and on the board."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


@dataclass(frozen=True)
class Listing:
    """Several values in one slot, as in "1, 2 or 4"."""

    items: tuple["Slot", ...]
    joiner: Literal["and", "or"]

    def __str__(self) -> str:
        *first, last = [_slot_text(item) for item in self.items] or [""]
        return f"{', '.join(first)} {self.joiner} {last}" if first else last


@dataclass(frozen=True)
class Message:
    """A catalogue entry and its slots. Where it has a `plural`, the slot `count` chooses between the forms.

    A slot that is written with a capital, as in "{Unit} has no place for a 3.", starts its value with a capital.
    """

    text: str
    slots: Mapping[str, "Slot"]
    plural: str | None = None

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        form = self.plural if self.plural and self.slots["count"] != 1 else self.text
        return re.sub(r"\{(\w+)\}", self._filled, form)

    def _filled(self, slot: re.Match[str]) -> str:
        name = slot[1]
        text = _slot_text(self.slots[name.lower()])
        return text[:1].upper() + text[1:] if name[0].isupper() else text


# A plain string is text that is never translated, such as a title or a quoted line. A message in a slot is a name,
# such as "row 3", or a whole sentence that is quoted.
Slot: TypeAlias = int | str | Height | Clue | Cell | Listing | Message


def say(text: str, /, **slots: Slot) -> Message:
    return Message(text, slots)


def say_count(singular: str, plural: str, /, count: int, **slots: Slot) -> Message:
    return Message(singular, {"count": count, **slots}, plural)


def all_of(items: Iterable[Slot]) -> Listing:
    return Listing(tuple(items), "and")


def any_of(items: Iterable[Slot]) -> Listing:
    return Listing(tuple(items), "or")


def _slot_text(slot: Slot) -> str:
    return f"{slot:,}" if isinstance(slot, int) else str(slot)
