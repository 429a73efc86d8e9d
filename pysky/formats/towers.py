"""`towers`: the game ID of Simon Tatham's Towers, as in 5:/3/3///3/2/2//3////2//3///2/,m1f2d.

Any rules follow a last colon. Towers refuses such an ID, where it would pass over a prefix and play another puzzle.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from pysky.errors import ParseError, shown
from pysky.formats.text import number
from pysky.layout import checked_size
from pysky.masks import PARK
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rules import CLASSIC, Rules

_HEAD = re.compile(r"([0-9]+)(?:d[ehxu])?([:#])", re.IGNORECASE)
_ODD_HEAD = re.compile(r"[0-9]++[^\W\d]\w*+(?=:)")
_RUNS = "abcdefghijklmnopqrstuvwxyz"
_BLANKS = {letter: [0] * count for count, letter in enumerate(_RUNS, 1)}


def read(game_id: str, rules: Rules = CLASSIC) -> Puzzle:
    """`rules` hold where the ID names none. So it is with every reader."""
    head = _HEAD.match(game_id)
    if head and head[2] == "#":
        raise ParseError(f"{shown(game_id)} is a seed for Towers' generator, not a puzzle: copy the game ID instead")
    if not head and (odd := _ODD_HEAD.match(game_id)):
        raise ParseError(f"the letters after the size in {shown(odd[0])} could name a rule: write rules last, as :sums")
    size = checked_size(number(head[1])) if head else None
    body, colon, suffix = game_id[head.end() if head else 0 :].partition(":")
    clue_text, comma, grid_text = body.partition(",")
    if stray := re.search(r"[^0-9/]", clue_text) or re.search(r"[^0-9a-zA-Z_]", grid_text):
        raise ParseError(f"{shown(stray[0])} does not belong in a Towers ID")
    fields = clue_text.count("/") + 1
    if size and fields != 4 * size:
        raise ParseError(f"a {size}×{size} Towers ID has {4 * size} clue fields parted by '/', and this has {fields}")
    if fields % 4:
        raise ParseError(f"there are {fields} clue fields parted by '/', and a puzzle has the same number on 4 sides")
    n = checked_size(fields // 4)
    clues = [number(field) if field else 0 for field in clue_text.split("/")]
    if colon and not Rules(suffix):
        raise ParseError("no rule follows the last ':': is the ID cut short?")
    rules = Rules(suffix) if colon else rules
    # Without the size, as puzzle-skyscrapers.com has it, nothing parts adjacent givens.
    cells = read_cells(grid_text.lower(), n, rules, single_digits=not head and n <= 9) if comma else None
    return build_puzzle(clues, cells, rules)


def area(givens: str) -> int:
    """How many cells they cover."""
    return sum(len(_BLANKS.get(token, [token])) for token in re.findall("[a-z]|[0-9]+", givens))


def read_cells(text: str, n: int, rules: Rules, single_digits: bool = False) -> list[int]:
    zero = PARK if rules.parks else 0
    cells: list[int] = []
    for token in re.findall("[a-z]|[0-9]" if single_digits else "[a-z]|[0-9]+", text):
        cells += _BLANKS.get(token) or [number(token) or zero]
        if len(cells) > n * n:
            raise ParseError(f"the givens after ',' cover more than the {n * n} cells of a {n}×{n} puzzle")
    if len(cells) < n * n:
        raise ParseError(f"the givens after ',' cover {len(cells)} of the {n * n} cells: is the ID cut short?")
    return cells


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
