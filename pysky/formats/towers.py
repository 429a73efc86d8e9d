"""`towers`: the game ID of Simon Tatham's Towers, as in 5:/3/3///3/2/2//3////2//3///2/,m1f2d.

Any rules follow a last colon. Towers refuses such an ID, where it would pass over a prefix and play another puzzle.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from pysky.errors import ParseError, shown
from pysky.formats.text import checked_puzzle, checked_size, cut_short, number, stray, unknown_rule
from pysky.masks import MAX_SIZE, PARK
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.rules import CLASSIC, Rules

_HEAD = re.compile(r"([0-9]+)(?:d[ehxu])?([:#])", re.IGNORECASE)
_ODD_HEAD = re.compile(r"[0-9]++[^\W\d]\w*+(?=:)")
_RUNS = "abcdefghijklmnopqrstuvwxyz"
_BLANKS = {letter: [""] * count for count, letter in enumerate(_RUNS, 1)}


def read(game_id: str, rules: Rules = CLASSIC) -> Puzzle:
    """`rules` hold where the ID names none. So it is with every reader."""
    head = _HEAD.match(game_id)
    if head and head[2] == "#":
        raise ParseError(say("{text} is a seed for Towers, not a puzzle: copy the game ID.", text=shown(game_id)))
    if not head and (odd := _ODD_HEAD.match(game_id)):
        raise unknown_rule(odd[0])
    size = checked_size(number(head[1])) if head else None
    body, colon, suffix = game_id[head.end() if head else 0 :].partition(":")
    clue_text, comma, grid_text = body.partition(",")
    if odd := re.search(r"[^0-9/]", clue_text) or re.search(r"[^0-9a-zA-Z_]", grid_text):
        raise stray(odd[0])
    fields = clue_text.count("/") + 1
    n = size or checked_size((fields + 3) // 4)
    if fields < 4 * n:
        raise ParseError(say("A {size}×{size} ID has {wanted} clue fields: is it cut short?", size=n, wanted=4 * n))
    if fields > 4 * n:
        raise ParseError(say("A {size}×{size} ID has {wanted} clue fields, and this has more.", size=n, wanted=4 * n))
    clues = [number(field) if field else 0 for field in clue_text.split("/")]
    if colon and not Rules(suffix):
        raise cut_short()
    rules = Rules(suffix) if colon else rules
    # Without the size, as puzzle-skyscrapers.com has it, nothing parts adjacent givens.
    givens = "_".join(grid_text) if not head and n <= 9 else grid_text
    return checked_puzzle(clues, _cells(givens.lower(), n, rules) if comma else None, rules)


def spelled_out(givens: str) -> list[str]:
    """Each cell that they cover, with "" for a blank. It stops soon after the largest board would be full."""
    tokens = re.findall("[a-z]|[0-9]+", givens)[: MAX_SIZE**2 + 1]
    return [cell for token in tokens for cell in _BLANKS.get(token, (token,))]


def _cells(givens: str, n: int, rules: Rules) -> list[int]:
    cells = spelled_out(givens)
    if len(cells) > n * n:
        raise ParseError(say("The givens cover more than a {size}×{size} board.", size=n))
    if len(cells) < n * n:
        raise cut_short()
    zero = PARK if rules.parks else 0
    return [(number(cell) or zero) if cell else 0 for cell in cells]


def write(puzzle: Puzzle) -> str:
    game_id = f"{puzzle.size}:" + "/".join(str(clue or "") for clue in puzzle.clues)
    if any(puzzle.cells):
        runs = groupby(puzzle.cells, bool)
        game_id += "," + "".join(_givens(run) if given else blanks(run, _RUNS) for given, run in runs)
    return f"{game_id}:{puzzle.rules.text}" if puzzle.rules else game_id


def _givens(run: Iterable[int]) -> str:
    return "_".join("0" if symbol == PARK else str(symbol) for symbol in run)


def blanks(run: Iterable[int], letters: str) -> str:
    """A run of blanks, where the first letter stands for one, the second for two, and so on."""
    full, rest = divmod(len(list(run)), len(letters))
    return letters[-1] * full + (letters[rest - 1] if rest else "")
