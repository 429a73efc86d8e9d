"""What the two games share on their way to the page: opening a save, and reporting what an action did."""

from collections.abc import Callable
from typing import TypeVar

from pysky.bridge.boards import View
from pysky.drawing import puzzle_svg
from pysky.errors import PuzzleError
from pysky.names import counted
from pysky.play.fields import Fields
from pysky.play.game import Game, IllegalMove
from pysky.play.saves import load
from pysky.solver import find_solution
from pysky.work import Work

G = TypeVar("G", bound=Game)

# The last game of each mode, so that a move need not replay the log. A job takes its game out while it works on it.
_resting: dict[type[Game], Game] = {}


def act(
    kind: type[G],
    request: Fields,
    perform: Callable[[G, Fields], Work[View]],
    draw: Callable[[G], View],
) -> Work[View]:
    """Carry out the request's action on its save. The page appends `added` to the log that it holds."""
    game = yield from load(request.fields("save"), _resting.pop(kind, None))
    if not isinstance(game, kind):
        raise PuzzleError(f"this is a {game.mode} game, not a {kind.mode} one")
    before = len(game.moves)
    try:
        outcome = yield from perform(game, request.fields("action"))
    except IllegalMove as refusal:
        outcome = {"message": str(refusal), "refused": True}
    view = {**draw(game), "finished": game.finished}
    _resting[kind] = game
    return {**outcome, "added": game.moves[before:], "helped": game.helped, "revealed": game.revealed, "view": view}


def typed_height(action: Fields, game: Game, lowest: int = 1) -> int:
    """Any number can be typed, so one out of range is a move to refuse and not a broken request."""
    height = action.number("height", 0, 99)
    if not lowest <= height <= game.layout.tallest:
        raise IllegalMove(f"Heights here run from 1 to {game.layout.tallest}.")
    return height


def verify(request: Fields) -> Work[bool]:
    """Replay a save, which raises unless it is whole."""
    yield from load(request.fields("save"))
    return True


def preview(request: Fields) -> Work[View]:
    """What tells one saved game from another."""
    game = yield from load(request.fields("save"))
    blanks = game.puzzle.cells.count(0)
    filled = f"{blanks - game.cells.count(0)} of {counted(blanks, 'cell')} filled"
    progress = "Finished" if game.finished else filled if len(game.moves) > game.preset else "Not started"
    return {"size": game.size, "picture": puzzle_svg(game.puzzle, answer=game.cells), "progress": progress}


def solvability(request: Fields) -> Work[View]:
    return {"impossible": (yield from find_solution(request.puzzle())) is None}
