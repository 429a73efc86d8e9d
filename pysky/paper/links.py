"""The links that play some printed puzzles, in their printed order."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.formats import towers
from pysky.formats.links import MAX_LINK_PUZZLES, write_link
from pysky.puzzle import Puzzle

# A QR code whose IDs have more characters than this is too fine for a tablet's camera.
_ID_CHARACTERS_A_CODE = 480


class PlayLink(TypedDict):
    first: int  # the printed numbers of its puzzles
    last: int
    fragment: str


def play_links(puzzles: Sequence[Puzzle], title: str, *, for_codes: bool, first: int = 1) -> list[PlayLink]:
    """Each link takes as many puzzles as it can hold, or `for_codes` as many as a camera can read."""

    def fits(group: list[Puzzle]) -> bool:
        is_too_fine = for_codes and sum(len(towers.write(puzzle)) for puzzle in group) > _ID_CHARACTERS_A_CODE
        return len(group) <= MAX_LINK_PUZZLES and not is_too_fine

    groups: list[list[Puzzle]] = []
    for puzzle in puzzles:
        if not groups or not fits([*groups[-1], puzzle]):
            groups.append([])
        groups[-1].append(puzzle)
    links = []
    for group in groups:
        fragment = write_link(group, is_queue=True, credit={"title": title})
        links.append(PlayLink(first=first, last=first + len(group) - 1, fragment=fragment))
        first += len(group)
    return links
