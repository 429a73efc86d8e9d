"""Checked reading of JSON that came from outside: saves, and the page's requests."""

from collections.abc import Collection
from datetime import date
from typing import TypeVar

from pysky.errors import PuzzleError, shown
from pysky.formats import towers
from pysky.names import listed
from pysky.puzzle import Puzzle

T = TypeVar("T")


class Fields:
    """A JSON object. Each reader returns a value of the right kind, or raises a PuzzleError that names the field."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise PuzzleError(f"{what} must be an object, not {shown(data)}")
        self.data: dict[str, object] = data

    def has(self, name: str) -> bool:
        return self.data.get(name) is not None

    def _of_kind(self, name: str, kind: type[T], described: str) -> T:
        value = self.data.get(name)
        if not isinstance(value, kind):
            raise PuzzleError(f"{name} must be {described}, not {shown(value)}")
        return value

    def flag(self, name: str) -> bool:
        return self.has(name) and self._of_kind(name, bool, "true or false")

    def text(self, name: str) -> str:
        return self._of_kind(name, str, "text")

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.text(name)
        if value not in choices:
            raise PuzzleError(f"{name} must be {listed(choices, 'or')}, not {shown(value)}")
        return value

    def number(self, name: str, low: int, high: int) -> int:
        return _in_range(self.data.get(name), name, low, high)

    def items(self, name: str) -> list[object]:
        return self._of_kind(name, list, "a list")

    def numbers(self, name: str, low: int, high: int) -> list[int]:
        return [_in_range(item, f"each of {name}", low, high) for item in self.items(name)]

    def texts(self, name: str) -> list[str]:
        items = self.items(name)
        texts = [item for item in items if isinstance(item, str)]
        if len(texts) < len(items):
            raise PuzzleError(f"each of {name} must be text")
        return texts

    def fields(self, name: str) -> "Fields":
        return Fields(self.data.get(name), name)

    def puzzle(self, name: str = "puzzle") -> Puzzle:
        return towers.read(self.text(name))

    def day(self, name: str) -> date:
        return read_day(self.text(name))


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise PuzzleError(f"{shown(text)} is not a date like 2027-01-31") from None


def _in_range(value: object, name: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise PuzzleError(f"{name} must be a whole number from {low:,} to {high:,}, not {shown(value)}")
    return value
