"""Which rules hold. What they mean on a board of some size is in `layout`."""

from collections.abc import Iterable
from typing import Self

from pysky.errors import PuzzleError, shown
from pysky.messages import all_of, say

_PARKS = {"parks": 1, "parks2": 2, "parks3": 3}
# In the order in which they are written.
RULE_WORDS = (*_PARKS, "diagonals", "boxes", "sums")


class Rules(tuple[str, ...]):
    """The words of the rules that hold beside the classic ones. It takes them in any order, or joined by `-`."""

    __slots__ = ()

    def __new__(cls, words: str | Iterable[str] = ()) -> Self:
        if isinstance(words, str):
            words = [] if words.strip().lower() == "classic" else words.replace("-", " ").replace(",", " ").split()
        elif not isinstance(words, Iterable):
            raise PuzzleError(f"the rules must be text or a list of words, not {shown(words)}")
        chosen = set(map(_known, words))
        if len(parks := sorted(chosen & _PARKS.keys())) > 1:
            raise PuzzleError(say("The rules {names} disagree on the number of parks.", names=all_of(parks)))
        return super().__new__(cls, (word for word in RULE_WORDS if word in chosen))

    @property
    def text(self) -> str:
        return "-".join(self)

    @property
    def parks(self) -> int:
        return sum(_PARKS.get(word, 0) for word in self)

    @property
    def diagonals(self) -> bool:
        return "diagonals" in self

    @property
    def boxes(self) -> bool:
        return "boxes" in self

    @property
    def sums(self) -> bool:
        return "sums" in self


def _known(word: object) -> str:
    if isinstance(word, str) and (plain := word.strip().lower()) in RULE_WORDS:
        return plain
    raise PuzzleError(
        say("There is no rule {text}: the rules are {names}.", text=shown(word), names=all_of(RULE_WORDS))
    )


CLASSIC = Rules()
