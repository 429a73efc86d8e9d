"""`json`: one object a puzzle."""

import json
from typing import Any

from pysky.errors import ParseError, shown
from pysky.puzzle import SIDES, Puzzle

# The json module recurses, and in the browser a deep recursion is fatal. A puzzle with its solution has 38 lists.
_MAX_LISTS = 60


def read(text: str) -> Puzzle:
    if text.count("[") + text.count("{") > _MAX_LISTS:
        raise ParseError("this JSON holds too many lists and objects to be a puzzle")
    try:
        fields = json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        raise ParseError(f"this is not valid JSON near {shown(text[max(error.pos - 10, 0) :], 30)}") from None
    except ParseError:
        raise
    except ValueError:
        raise ParseError("a number in this JSON is far too large") from None
    for side in SIDES:
        if side not in fields:
            raise ParseError(f'this JSON object has no "{side}"')
    for name, value in fields.items():
        # Under another name, givens would be dropped without a word.
        if isinstance(value, list) and name not in (*SIDES, "givens", "solution", "tags"):
            raise ParseError(f'{shown(name)} is not a part of a puzzle: heights go under "givens"')
    puzzle = Puzzle(**{side: fields[side] for side in SIDES}, givens=fields.get("givens"))
    if fields.get("size", puzzle.size) != puzzle.size:
        raise ParseError(f'"size" is {shown(fields["size"])}, but the clues are those of size {puzzle.size}')
    return puzzle


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for name, value in pairs:
        if name.lower() in fields:
            raise ParseError(f"this JSON object has {shown(name)} twice")
        fields[name.lower()] = value
    return fields


def write(puzzle: Puzzle) -> str:
    sides = {side: getattr(puzzle, side) for side in SIDES}
    return json.dumps({"size": puzzle.size, **sides, "givens": puzzle.givens})
