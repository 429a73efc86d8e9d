"""What Simon Tatham's Towers writes besides an ID: its save file, and the text of its Copy command. Read only."""

import re
from collections.abc import Sequence

from pysky.formats import towers
from pysky.formats.text import cut_short, other_genre, stray
from pysky.puzzle import Puzzle
from pysky.rules import Rules

_RECORD = re.compile(r"\s*+([A-Z]{1,8}+) *+:([0-9]{1,6}+):")


def read_save(text: str, rules: Rules) -> Puzzle:
    """Records of KEY:LENGTH:VALUE. The player's moves are not givens."""
    fields, position, text = {}, 0, text.rstrip()
    while position < len(text):
        if not (record := _RECORD.match(text, position)):
            raise stray(text[position:].lstrip())
        position = record.end() + int(record[2])
        fields[record[1]] = text[record.end() : position]
        if record[1] == "DESC" and position > len(text):
            raise cut_short()
    if fields.get("GAME", "Towers") != "Towers":
        raise other_genre(fields["GAME"])
    if not fields.keys() >= {"GAME", "CPARAMS", "DESC"}:
        raise cut_short()
    return towers.read(f"{fields['CPARAMS']}:{fields['DESC']}", rules)


def copied_square(lines: Sequence[str]) -> list[list[int]] | None:
    """The grid with its border, if the lines are just what Copy gives for a puzzle of that many lines.

    The top clues, an empty line, the rows, an empty line and the bottom clues. A blank is a space.
    """
    top, gap, *body, other_gap, bottom = lines
    n = len(body)
    places = [0, *range(3, 2 * n + 3, 2), 2 * n + 4]
    if gap.strip() or other_gap.strip():
        return None
    square = []
    for line, allowed in [(top, places[1:-1]), *((row, places) for row in body), (bottom, places[1:-1])]:
        marks = {place: mark for place, mark in enumerate(line.rstrip()) if mark != " "}
        if not all(place in allowed and "1" <= mark <= str(n) for place, mark in marks.items()):
            return None
        square.append([int(marks.get(place, 0)) for place in places])
    return square
