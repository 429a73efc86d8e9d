"""`json`: one object a puzzle."""

import json
from collections.abc import Mapping
from typing import Any

from pysky.errors import ParseError, shown
from pysky.puzzle import SIDES, Puzzle
from pysky.rules import Rules

KEYS = frozenset((*SIDES, "size", "givens", "rules"))


def read(fields: Mapping[str, Any], rules: Rules) -> Puzzle:
    """Takes a decoded object that has the four sides, and no other keys than KEYS."""
    sides = {side: fields[side] for side in SIDES}
    puzzle = Puzzle(**sides, givens=fields.get("givens"), rules=fields.get("rules") or rules)
    if fields.get("size", puzzle.size) != puzzle.size:
        raise ParseError(f'"size" is {shown(fields["size"])}, but the clues are those of size {puzzle.size}')
    return puzzle


def write(puzzle: Puzzle) -> str:
    sides = {side: getattr(puzzle, side) for side in SIDES}
    rules = {"rules": puzzle.rules} if puzzle.rules else {}
    return json.dumps({"size": puzzle.size, **sides, "givens": puzzle.givens, **rules})
