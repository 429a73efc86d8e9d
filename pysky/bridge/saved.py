"""What the page asks about a game that it is not playing a move in."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NotRequired, TypedDict, cast

from pysky.bridge import classic, proof
from pysky.bridge.games import GameView
from pysky.formats.credit import Credit
from pysky.messages import Message, say, say_count
from pysky.names import Level, heading, rules_name
from pysky.play.classic import ClassicGame
from pysky.play.daily import Slot, number_of
from pysky.play.proof import ProofGame
from pysky.play.saves import Clock, Log, Patch, Save, load, patch_of
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work

_LOGGED = ("moves", "played")


class GameDetails(TypedDict):
    """What is known of a puzzle from where it came."""

    level: NotRequired[Level | None]
    daily: NotRequired[date | None]
    slot: NotRequired[Slot]
    series: NotRequired[bool]
    practice: NotRequired[bool]
    credit: NotRequired[Credit | None]
    # A position to start from, as one move. It cannot be undone.
    moves: NotRequired[list[str]]
    # Moves that the player made elsewhere. They can be undone. The clock missed them, so they count as help.
    played: NotRequired[list[str]]


class NewGame(TypedDict):
    save: Save
    view: GameView


class Preview(TypedDict):
    """What tells one saved game from another."""

    size: int
    rules: Message | None
    heights: Sequence[int]
    progress: Message


def new(mode: Literal["classic", "proof"], puzzle: Puzzle, details: GameDetails, clock: Clock) -> Work[NewGame]:
    moves, played = details.get("moves", []), details.get("played", [])
    log = Log(mode=mode, puzzle=puzzle, moves=moves + played, preset=len(moves))
    blank = cast(Save, {**log, "elapsed": 0, "updated": clock["time"], "finished": False, "level": None, "daily": None})
    save = cast(Save, {**blank, **describe(blank, details, clock)["fields"]})
    if played:
        save["helped"] = True
    game = yield from load(save)
    assert isinstance(game, ClassicGame | ProofGame)
    return {"save": save, "view": classic.view(game) if isinstance(game, ClassicGame) else proof.view(game)}


def describe(save: Save, details: GameDetails, clock: Clock) -> Patch:
    """Add the details to a game that is being opened. A daily puzzle notes when it was first opened as one."""
    fields: dict[str, object] = {name: value for name, value in details.items() if value and name not in _LOGGED}
    if (day := details.get("daily")) and day != save["daily"]:
        fields |= {"number": number_of(day), "opened": {"day": clock["day"], "offset": clock["offset"]}}
    return patch_of(save, fields)


def grade(save: Save) -> Work[Patch]:
    """Find the level of a puzzle that came without one, and its count of solutions, where 2 stands for several."""
    # A new game should not wait for the human solver to load.
    from pysky.logic import grading

    solutions = len((yield from some_solutions(save["puzzle"], 2)))
    level = (yield from grading.grade(save["puzzle"])).level if solutions == 1 else None
    return {"moves": (), "times": (), "fields": {"solutions": solutions, "level": level or None}}


def preview(save: Save) -> Work[Preview]:
    game = yield from load(save)
    rules = game.puzzle.rules
    total, left = (game.layout.towers_left(cells) for cells in (game.puzzle.cells, game.cells))
    done = total - left
    if game.finished:
        progress = say("Finished")
    elif len(game.moves) == game.preset:
        progress = say("Not started")
    elif game.layout.parks:
        progress = say_count("{done} of {count} tower built", "{done} of {count} towers built", total, done=done)
    else:
        progress = say_count("{done} of {count} cell filled", "{done} of {count} cells filled", total, done=done)
    return {
        "size": game.size,
        "rules": heading(rules_name(rules)) if rules else None,
        "heights": game.cells,
        "progress": progress,
    }
