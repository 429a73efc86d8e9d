"""`json`: one object a puzzle."""

import json
from collections.abc import Iterable
from typing import Any

from pysky.errors import ParseError, shown
from pysky.formats.text import is_number, number
from pysky.puzzle import SIDES, Puzzle


def read(pairs: Iterable[tuple[str, Any]]) -> Puzzle:
    """Takes the names and values of a decoded object."""
    fields = {}
    for name, value in pairs:
        if name.lower() in fields:
            raise ParseError(f"this JSON object has {shown(name)} twice")
        fields[name.lower()] = value
    for side in SIDES:
        if side not in fields:
            raise ParseError(f'this JSON object has no "{side}"')
    for name, value in fields.items():
        # Under another name, givens would be dropped without a word.
        if isinstance(value, list) and name not in (*SIDES, "givens", "rules", "solution", "tags"):
            raise ParseError(f'{shown(name)} is not a part of a puzzle: heights go under "givens"')
    givens = _numbers(fields["givens"]) if fields.get("givens") else None
    puzzle = Puzzle(**{side: _numbers(fields[side]) for side in SIDES}, givens=givens, rules=fields.get("rules") or ())
    if _numbers(fields.get("size", puzzle.size)) != puzzle.size:
        raise ParseError(f'"size" is {shown(fields["size"])}, but the clues are those of size {puzzle.size}')
    return puzzle


def _numbers(value: Any) -> Any:  # noqa: ANN401
    """Other programs write 3 as 3.0 or "3", and a blank as null or ""."""
    if isinstance(value, list):
        return [0 if item in (None, "") else _numbers(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return number(value) if isinstance(value, str) and is_number(value) else value


def write(puzzle: Puzzle) -> str:
    sides = {side: getattr(puzzle, side) for side in SIDES}
    rules = {"rules": puzzle.rules} if puzzle.rules else {}
    return json.dumps({"size": puzzle.size, **sides, "givens": puzzle.givens, **rules})
