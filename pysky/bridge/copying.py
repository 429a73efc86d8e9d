"""A puzzle in every form that Copy offers, under the names that the page gives them."""

from typing import TypedDict

from pysky.errors import PuzzleError
from pysky.formats.credit import Credit
from pysky.formats.links import write_link
from pysky.messages import Message, say
from pysky.puzzle import Puzzle
from pysky.work import Work
from pysky.writing import written

_FORMAT_LABELS = {
    "clues": say("Clues (42 school)"),
    "queue": say("Queue line (SkyscraperGame)"),
    "towers": say("Towers ID"),
    "puzzlink": say("puzz.link address"),
    "penpa": say("Penpa+ link"),
    "codewars": say("Codewars array"),
    "grid": say("Drawn grid"),
    "json": say("JSON"),
}
_LINK_LABELS = {
    "classic": say("Link to Classic"),
    "proof": say("Link to Proof"),
    "workshop": say("Link to the Workshop"),
}


class CopyForm(TypedDict):
    name: str
    label: Message
    text: str
    isLink: bool  # whether the text is only the fragment of a link to this page
    refusal: Message | None  # why there is no text


def forms(puzzle: Puzzle, credit: Credit | None = None) -> Work[list[CopyForm]]:
    refusal = (
        say("This format cannot hold the puzzle’s rules.")
        if puzzle.rules
        else say("This format cannot hold the puzzle’s givens.")
    )
    found = []
    for name, label in _FORMAT_LABELS.items():
        try:
            text = yield from written(puzzle, name, credit)
        except PuzzleError:
            text = ""
        found.append(CopyForm(name=name, label=label, text=text, isLink=False, refusal=None if text else refusal))
    for mode, label in _LINK_LABELS.items():
        text = write_link([puzzle], mode=mode, credit=credit)
        found.append(CopyForm(name=mode, label=label, text=text, isLink=True, refusal=None))
    return found
