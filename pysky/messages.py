"""What pysky says to a player, as data.

A message is one entry of the catalogue, with a value for each of its slots:

>>> message = say("The {clue} hides the {height} in {cell}.", clue=Clue(0, 2), height=Height(3), cell=Cell(2, 4))
>>> str(message)
'The 2 hides the 3 in r3c5.'

The English text is the entry's key, so it must be a literal string, and a whole sentence or a whole label. The page
receives the message itself, and words it in the player's language, with a chip for each height, clue and cell.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, cast

from pysky.masks import PARK


class _Worded:
    """A message or a slot. It is never changed, and as a string it is its English.

    These methods are written here because generating them for each class would slow the start of every command.
    """

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    def __str__(self) -> str:
        return worded(cast("Slot", self))


@dataclass(eq=False, repr=False)
class Height(_Worded):
    """The height of a tower, or PARK."""

    value: int


@dataclass(eq=False, repr=False)
class Clue(_Worded):
    """A clue. Its `index` counts from 0 along the top, bottom, left and right."""

    index: int
    value: int


@dataclass(eq=False, repr=False)
class Cell(_Worded):
    """A cell, by its row and column from 0. The page gives it a letter, in the sentence and on the board."""

    row: int
    column: int


@dataclass(eq=False, repr=False)
class Listing(_Worded):
    """Several values in one slot, as in "1, 2 or 4"."""

    items: tuple["Slot", ...]
    joiner: Literal["and", "or"]


@dataclass(eq=False, repr=False)
class Message(_Worded):
    """A catalogue entry and its slots. Where it has a `plural`, the slot `count` chooses between the forms.

    A slot that is written with a capital, as in "{Unit} has no place for a 3.", starts its value with a capital.
    """

    text: str
    slots: Mapping[str, "Slot"]
    plural: str | None = None

    def __hash__(self) -> int:
        return hash(self.text)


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


class Catalogue(NamedTuple):
    """A language. `pysky/languages/` reads one from its PO file."""

    entries: Mapping[str, Sequence[str]]  # the forms of each English key
    form_for: Callable[[int], int]  # which of the forms a count takes


def _english_form(count: int) -> int:
    return 0 if count == 1 else 1


ENGLISH = Catalogue({}, _english_form)


def worded(slot: Slot, catalogue: Catalogue = ENGLISH) -> str:
    """Put a message, or the value of a slot, into plain text."""
    match slot:
        case Message():
            return re.sub(r"\{(\w+)\}", lambda name: _filled(slot, name[1], catalogue), _form(slot, catalogue))
        case Listing():
            return worded(_joined(slot, catalogue), catalogue)
        case Cell(row, column):
            return f"r{row + 1}c{column + 1}"
        case Height(value) if value == PARK:
            # Translators: In plain text, this stands for a park where a sentence expects a digit. Put it in quotes if
            # your sentences give it no article.
            return worded(say("{park}", park=say("park")), catalogue)
        case Height(value=value) | Clue(value=value):
            return str(value)
        case int() if not catalogue.entries:
            return f"{slot:,}"
        case _:
            return str(slot)


def _form(message: Message, catalogue: Catalogue) -> str:
    count = message.slots["count"] if message.plural else 1
    assert isinstance(count, int)
    if forms := catalogue.entries.get(message.text):
        return forms[catalogue.form_for(count) if message.plural else 0]
    return message.plural if message.plural and _english_form(count) else message.text


def _filled(message: Message, name: str, catalogue: Catalogue) -> str:
    text = worded(message.slots[name.lower()], catalogue)
    return text[:1].upper() + text[1:] if name[0].isupper() else text


def _joined(listing: Listing, catalogue: Catalogue) -> Slot:
    *others, last = listing.items or [""]
    if not others:
        return last
    # Translators: This parts the items of a list, as in "1, 2 and 3".
    first = worded(say(", "), catalogue).join(worded(item, catalogue) for item in others)
    if listing.joiner == "and":
        return say("{first} and {last}", first=first, last=last)
    return say("{first} or {last}", first=first, last=last)
