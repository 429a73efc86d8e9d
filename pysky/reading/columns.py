"""Givens that stand apart from their ID: a spreadsheet parts it at its comma, and its columns may be in any order."""

import re
from collections.abc import Callable
from functools import lru_cache

from pysky.errors import ParseError, shown
from pysky.formats import towers
from pysky.masks import MAX_SIZE
from pysky.puzzle import Puzzle
from pysky.reading.phrases import LABEL, TOWERS_GIVENS
from pysky.reading.rows import fits, is_partial_board
from pysky.rules import RULE_WORDS, Rules

_WITH_RULES = rf"{TOWERS_GIVENS}:((?:{'|'.join(RULE_WORDS)}|-)+)\b"
_OWN_GIVENS = r"(?:/|%2f)[0-9]*+,(?=[a-z_]*+[0-9])\w++"


def with_givens(read: Callable[[Rules], Puzzle], line: str, is_alone: bool, rules: Rules) -> Puzzle:
    """The puzzle with the givens from any other cell of its line, which is in lower case. A doubt is refused."""
    named = is_alone and re.search(r":[a-z]", line) and re.search(_WITH_RULES, line)
    puzzle = read(Rules(named[1]) if named else rules)
    for word in _boards(line, puzzle.size):
        is_whole = re.fullmatch(TOWERS_GIVENS, word) and towers.area(word) == puzzle.size**2
        may_be_label = re.fullmatch(LABEL, word) and not re.search(rf'/[0-9]*+["\s,;|]++{word}\b', line)
        if is_whole and is_alone and not may_be_label and not any(puzzle.cells):
            puzzle = puzzle.with_spots(dict(enumerate(towers.read_cells(word, puzzle.size, puzzle.rules))))
        elif is_whole or not any(puzzle.cells):
            advice = "put them behind its ID, with a comma between, or remove it"
            raise ParseError(f"{shown(word)} could hold the puzzle's givens, and was not read: {advice}")
    return puzzle


@lru_cache(MAX_SIZE)  # One line may hold thousands of puzzles.
def _boards(line: str, n: int) -> list[str]:
    """What could be the givens of a board of that size: as Towers writes them, perhaps with a slip, or cell by cell."""
    line = re.sub(_OWN_GIVENS, "/", line)
    boards = [word for word in re.findall(TOWERS_GIVENS, line) if towers.area(word) == n * n or _has_slip(word, n)]
    for run in re.findall(rf"[-0-9._x,;|\s]{{{n * n},}}", line.replace('"', "")):
        words = re.split(r" *+[,;|\t] *+| ++", run)
        cells = [cell for word in words for cell in (word if len(word) in (n, n * n) else [word])]
        # A few other cells may stand beside them. More than that are padding.
        cells = cells if len(cells) < n * n + 4 else list(filter(None, cells))
        if any(is_partial_board(cells[start : start + n * n], n) for start in range(4)):
            boards.append(run.strip(" \t,;|"))
    return boards


def _has_slip(word: str, n: int) -> bool:
    """Whether it is too like givens for a name, though it does not cover the board."""
    return len(re.findall("[a-z]|[0-9]++", word)) > 4 and all(fits(digit, n) for digit in re.findall("[0-9]", word))
