"""Watch: a backtracking search, as the page draws it. A step is asked for by its number, so nothing is saved."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Annotated, Literal, NamedTuple, TypedDict

from pysky.bridge.boards import BoardView, Tone, board_view, problem_spots
from pysky.layout import Cells
from pysky.messages import Cell, Height, Message, say, say_count
from pysky.play.backtracking import Recording, Step, count_tries
from pysky.play.strategies import STRATEGIES, Strategy
from pysky.problems import Problem, flaw_in_givens
from pysky.puzzle import Puzzle
from pysky.work import Progress, Work, quietly

MAX_DRAWN_TRIES = 400
# In a wider tree no screen has room for a try's number, unless the try stands.
MAX_NUMBERED_COLUMNS = 80

StrategyId = Annotated[str, tuple(STRATEGIES)]


class StrategyView(TypedDict):
    id: str
    name: Message
    idea: Message


# A try has failed if it is undone and none hangs from it.
TryState = Literal["undone", "failed", "standing"]


class Branch(TypedDict):
    """A try in the search tree. One that follows an undo opens a new column, so nothing moves as the tree grows."""

    symbol: int
    column: int
    depth: int  # from 1
    state: TryState


class TreeView(TypedDict):
    """The latest tries, and those that they hang from. Each path is SVG's, with a column and a depth as its units."""

    lines: str
    trunk: str  # the lines to the tries that stand
    dead_ends: str  # a dot for each
    numbered: Sequence[Branch]  # those that stand come last
    columns: int
    rows: int
    is_cut: bool  # earlier tries are left out


class SearchView(TypedDict):
    step: int
    board: BoardView
    says: Sequence[Message]
    tone: Tone
    is_last: bool
    tally: Sequence[Message]  # of the tries, and of the undos
    tree: TreeView
    strategies: Sequence[StrategyView]


class TryCount(TypedDict):
    tries: int
    is_whole: bool
    says: Message


class _Try(NamedTuple):
    number: int
    depth: int
    cell: int
    symbol: int


def counts(puzzle: Puzzle) -> Work[dict[str, TryCount]]:
    """The tries of each strategy, by its id. The page is given them as they come, the quickest first."""
    found: dict[str, TryCount] = {}
    for name, strategy in reversed(STRATEGIES.items()):
        yield Progress(len(found), len(STRATEGIES), found.copy())
        tries, is_whole = yield from quietly(count_tries(puzzle, strategy))
        # Translators: The count of a search's tries was stopped at this number.
        says = _tries(tries) if is_whole else say("over {count}", count=tries)
        found[name] = {"tries": tries, "is_whole": is_whole, "says": says}
    return found


def show(
    puzzle: Puzzle, strategy: StrategyId, step: Annotated[int, range(2**31)] = 0, to_undo: bool = False
) -> Work[SearchView]:
    """Draw the step of this number, or with `to_undo` the first undo from there on. Past the end is the end."""
    chosen = STRATEGIES[strategy]
    recording = _recording(puzzle, chosen)
    number = yield from (recording.reach_undo(step) if to_undo else recording.reach(step))
    last = recording.steps[number]
    # An undo is shown with its number still on the board.
    tries, standing = _replayed(recording.steps[: number + (not last.is_undo)])
    cells = _grid(puzzle, standing)
    says, problem = _told(puzzle, chosen, last, tries, standing)
    board = board_view(
        puzzle,
        cells,
        chosen.candidates(puzzle, cells),
        broken=problem_spots(puzzle.layout, [problem] if problem else []),
        wrong=[last.cell] if last.is_undo else [],
    )
    undos = len(tries) - len(standing) + last.is_undo
    return {
        "step": number,
        "board": board,
        "says": says,
        "tone": "good" if last.kind in ("solved", "impossible") else "bad" if last.is_undo else "plain",
        "is_last": last.is_last,
        "tally": [_tries(len(tries)), say_count("{count} undo", "{count} undos", undos)],
        "tree": _tree(tries, standing),
        "strategies": [{"id": key, "name": one.name, "idea": one.idea} for key, one in STRATEGIES.items()],
    }


def _tries(count: int) -> Message:
    return say_count("{count} try", "{count} tries", count)


@lru_cache(maxsize=1)
def _recording(puzzle: Puzzle, strategy: Strategy) -> Recording:
    return Recording(puzzle, strategy)


def _replayed(steps: Sequence[Step]) -> tuple[list[_Try], list[_Try]]:
    """List every try, and those that are not undone."""
    tries: list[_Try] = []
    standing: list[_Try] = []
    for step in steps:
        if step.kind == "try":
            tries.append(_Try(len(tries), len(standing) + 1, step.cell, step.symbol))
            standing.append(tries[-1])
        elif step.is_undo:
            standing.pop()
    return tries, standing


def _grid(puzzle: Puzzle, standing: Sequence[_Try]) -> Cells:
    filled = {one.cell: one.symbol for one in standing}
    return tuple(filled.get(cell, given) for cell, given in enumerate(puzzle.cells))


def _tree(tries: Sequence[_Try], standing: Sequence[_Try]) -> TreeView:
    drawn, on_board = _latest(tries), set(standing)
    branches: dict[TryState, list[Branch]] = {"undone": [], "failed": [], "standing": []}
    lines = dict.fromkeys(branches, "")
    # The column of the latest try at each depth. The root has depth 0.
    column, columns = 0, {0: 0}
    for one, following in zip_longest(drawn, drawn[1:]):
        is_leaf = not following or following.depth <= one.depth
        state: TryState = "standing" if one in on_board else "failed" if is_leaf else "undone"
        branches[state].append({"symbol": one.symbol, "column": column, "depth": one.depth, "state": state})
        lines[state] += f"M{columns[one.depth - 1]} {one.depth - 1}H{column}v1"
        columns[one.depth] = column
        column += is_leaf
    others = branches["undone"] + branches["failed"] if column <= MAX_NUMBERED_COLUMNS else []
    return {
        "lines": lines["undone"] + lines["failed"],
        "trunk": lines["standing"],
        "dead_ends": "".join(f"M{one['column']} {one['depth']}h.01" for one in branches["failed"]),
        "numbered": others + branches["standing"],
        "columns": max(column, 1),
        "rows": len(columns),
        "is_cut": len(drawn) < len(tries),
    }


def _latest(tries: Sequence[_Try]) -> list[_Try]:
    """The tries to draw, with those that they hang from."""
    drawn = list(tries[-MAX_DRAWN_TRIES:])
    for earlier in reversed(tries[:-MAX_DRAWN_TRIES]):
        if earlier.depth < drawn[0].depth:
            drawn.insert(0, earlier)
    return drawn


def _told(
    puzzle: Puzzle, strategy: Strategy, step: Step, tries: Sequence[_Try], standing: Sequence[_Try]
) -> tuple[list[Message], Problem | None]:
    """Say why a step is made, and give the rule that it breaks, if it does."""

    def name(cell: int) -> Cell:
        return Cell(*divmod(cell, puzzle.size))

    cells, cell, height = _grid(puzzle, standing), name(step.cell), Height(step.symbol)
    match step.kind:
        case "start":
            return [strategy.idea], None
        case "try":
            choice = strategy.choose(puzzle, _grid(puzzle, standing[:-1]))
            if step.symbol == choice.symbols[0]:
                return [choice.why, say("Try {height}.", height=height)], None
            return [say("Try the next number in {cell}: {height}.", cell=cell, height=height)], None
        case "reject":
            problem = strategy.check(puzzle, cells, step.cell)
            assert problem
            return [problem.message, say("Undo the {height} in {cell}.", height=height, cell=cell)], problem
        case "backtrack":
            spent = say("Every number has failed in {cell}.", cell=name(strategy.choose(puzzle, cells).cell))
            return [spent, say("So go back, and undo the {height} in {cell}.", height=height, cell=cell)], None
        case "solved":
            solved = say_count("Solved in {count} try.", "Solved in {count} tries.", len(tries))
            return [solved, say("Choose another strategy to compare.")], None
        case "impossible":
            if flaw := flaw_in_givens(puzzle):
                return [say("Proved impossible."), flaw.message], flaw
            first = name(strategy.choose(puzzle, cells).cell)
            return [
                say("Proved impossible."),
                say("No number fits {cell}, and nothing is left to undo.", cell=first),
            ], None
        case "stopped":
            stopped = say_count("It stops here, after {count} try.", "It stops here, after {count} tries.", len(tries))
            return [say("This search is too long to watch."), stopped], None
