"""A puzzle in every form that Copy offers, under the names that the page gives them."""

from contextlib import suppress
from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.formats import FORMATS, dumps
from pysky.formats.credit import Credit
from pysky.formats.links import write_link
from pysky.names import listed
from pysky.puzzle import Puzzle

_FORMAT_LABELS = {
    "clues": "Clues (42 school)",
    "queue": "Queue line (SkyscraperGame)",
    "towers": "Towers ID",
    "puzzlink": "puzz.link address",
    "codewars": "Codewars array",
    "grid": "Drawn grid",
    "json": "JSON",
}
_LINK_LABELS = {"classic": "Link to Classic", "proof": "Link to Proof", "workshop": "Link to the Workshop"}


class CopyForm(TypedDict):
    name: str
    label: str
    text: str
    isLink: bool
    refusal: str


def forms(puzzle: Puzzle, credit: Credit | None = None) -> list[CopyForm]:
    texts = {}
    for format in FORMATS:
        with suppress(PuzzleError):
            texts[format] = dumps(puzzle, format)
    others = listed([*(_FORMAT_LABELS[format] for format in texts), "a link"], "or")
    refusal = f"This format cannot hold the puzzle’s {'rules' if puzzle.rules else 'givens'}. Choose {others}."
    texts |= {mode: write_link([puzzle], mode=mode, credit=credit) for mode in _LINK_LABELS}
    return [
        {
            "name": name,
            "label": label,
            "text": texts.get(name, ""),
            "isLink": name in _LINK_LABELS,
            "refusal": "" if name in texts else refusal,
        }
        for name, label in (_FORMAT_LABELS | _LINK_LABELS).items()
    ]
