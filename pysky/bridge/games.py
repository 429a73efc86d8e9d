"""What the two games share on their way to the page: opening a save, and reporting what an action did."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict, TypeVar

from pysky.bridge.boards import BoardView, Tone
from pysky.bridge.frames import Reasoning
from pysky.errors import PuzzleError
from pysky.masks import PARK
from pysky.messages import Message, say, say_count
from pysky.play.chores import Fill
from pysky.play.game import Game, IllegalMove
from pysky.play.saves import Log, Patch, load
from pysky.shapes import within
from pysky.work import Work

G = TypeVar("G", bound=Game)

# The last game of each mode, so that a move need not replay the log. A job takes its game out while it works on it.
_resting: dict[type[Game], Game] = {}


class GameView(TypedDict):
    board: BoardView
    status: Sequence[Message]
    tone: Tone
    finished: bool
    canUndo: bool
    # Classic's own, and then Proof's.
    canRedo: NotRequired[bool]
    hasPoint: NotRequired[bool]
    canFinish: NotRequired[bool]
    fills: NotRequired[Fill | None]  # what the next press of Fill marks does
    symbolsDone: NotRequired[Sequence[int]]
    live: NotRequired[bool]
    disproof: NotRequired[Message | None]  # why there is no solution, once that is proved
    counts: NotRequired[Sequence[tuple[Message, int]]]


class Change(TypedDict):
    cell: int
    height: int
    marks: int


class HelpRequest(TypedDict):
    """For a solver's help."""

    type: Literal["rewind", "check", "monitor", "hint", "solve"]


class WhyNotRequest(TypedDict):
    type: Literal["why-not"]
    cell: int
    height: int


class Remarks(TypedDict, total=False):
    """What an action has to tell, beyond the view."""

    message: Sequence[Message]
    refused: bool
    silent: bool  # there is nothing new to show
    reasoning: Reasoning
    changes: list[Change]
    rewind: bool
    wrong: int


class Outcome(Remarks):
    view: GameView


class Advance(Outcome):
    patch: Patch


def take_game(kind: type[G], save: Log) -> Work[G]:
    """The log's game, to act on. `outcome_of` puts it back."""
    game = yield from load(save, _resting.pop(kind, None))
    if not isinstance(game, kind):
        raise PuzzleError(f"this is a {game.mode} game, not a {kind.mode} one")
    return game


def or_refusal(action: Work[Remarks]) -> Work[Remarks]:
    try:
        return (yield from action)
    except IllegalMove as refusal:
        if not isinstance(refusal.message, Message):  # No player can make such a move, so the request is broken.
            raise
        return {"message": [refusal.message], "refused": True}


def outcome_of(game: Game, remarks: Remarks, view: GameView) -> Outcome:
    _resting[type(game)] = game
    return {**remarks, "view": view}


def with_remark(view: GameView, remarks: Remarks) -> GameView:
    """What an action has to say takes the place of the status, until the game is over."""
    if "message" not in remarks or view["finished"]:
        return view
    is_bad = remarks.get("refused") or "wrong" in remarks
    return {**view, "status": remarks["message"], "tone": "bad" if is_bad else "plain"}


def typed_height(height: int, game: Game, lowest: int = 1) -> int:
    """Any number can be typed, so one out of range is a move to refuse and not a broken request."""
    if height == PARK and not game.layout.parks:
        raise IllegalMove(say("This puzzle has no parks."))
    if height != PARK and not lowest <= height <= game.layout.tallest:
        raise IllegalMove(say("Heights here run from 1 to {tallest}.", tallest=game.layout.tallest))
    return height


def left_to_do(game: Game) -> Message:
    """Parks need not be marked, so where there are any it is the towers that count."""
    left = game.layout.towers_left(game.cells)
    if game.layout.parks:
        return say_count("{count} tower to build.", "{count} towers to build.", left)
    return say_count("{count} cell to fill.", "{count} cells to fill.", left)


def cell_of(game: Game, cell: int) -> int:
    return within(range(game.layout.area), cell, "a cell")
