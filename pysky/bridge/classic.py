"""A classic game's actions and view."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from pysky.bridge import games
from pysky.bridge.boards import board_view, problem_spots
from pysky.bridge.games import (
    Advance,
    Change,
    GameView,
    HelpRequest,
    Remarks,
    WhyNotRequest,
    cell_of,
    left_to_do,
    typed_height,
)
from pysky.masks import Mask
from pysky.messages import Height, Message, say, say_count
from pysky.names import cell_name
from pysky.play import chores
from pysky.play.classic import ClassicGame
from pysky.play.content import BUILT, COLOURS
from pysky.play.saves import Clock, Save, Seen, advance, inherit
from pysky.problems import Problem, problems
from pysky.work import Work

ErrorSetting = Literal["off", "rules", "solution"]


class PlaySettings(TypedDict):
    errors: ErrorSetting
    tidy: bool


class Press(TypedDict):
    type: Literal["look", "fill", "finish", "undo", "redo", "restart", "point", "back", "keep"]


class Enter(TypedDict):
    type: Literal["place", "mark", "note"]
    cells: list[int]
    height: int


class OnCells(TypedDict):
    type: Literal["built", "erase"]
    cells: list[int]


class Colour(TypedDict):
    type: Literal["colour"]
    cells: list[int]
    colour: Annotated[int, range(COLOURS + 1)]  # 0 is none


class Write(TypedDict):
    type: Literal["write"]
    changes: list[Change]


class Tick(TypedDict):
    type: Literal["tick"]
    clue: int


ClassicAction = Press | Enter | OnCells | Colour | Write | Tick | HelpRequest | WhyNotRequest


def act(save: Save, action: ClassicAction, settings: PlaySettings, clock: Clock, seen: list[Seen]) -> Work[Advance]:
    game = yield from games.take_game(ClassicGame, save)
    inherit(game, save, seen)
    remarks = yield from games.or_refusal(perform(game, action, settings["tidy"]))
    shown = view(game, settings["errors"], save.get("solutions", 1), remarks.get("wrong"))
    outcome = games.outcome_of(game, remarks, games.with_remark(shown, remarks))
    return {**outcome, "patch": advance(save, game, clock, seen)}


def perform(game: ClassicGame, action: ClassicAction, tidy: bool) -> Work[Remarks]:
    match action["type"]:
        case "place":
            game.place(_cells(game, action), typed_height(action["height"], game, 0), tidy=tidy)
        case "mark":
            game.toggle_mark(_cells(game, action), typed_height(action["height"], game))
        case "note":
            game.toggle_note(_cells(game, action), typed_height(action["height"], game))
        case "colour":
            game.toggle_colour(_cells(game, action), action["colour"])
        case "built":
            game.toggle_built(_cells(game, action))
        case "erase":
            game.erase(_cells(game, action))
        case "fill":
            chores.fill(game)
        case "finish":
            chores.finish(game)
        case "write":
            game.write(dict(_checked(change, game) for change in action["changes"]), tidy=tidy)
        case "tick":
            game.toggle_tick(action["clue"])
        case "undo" | "redo" | "keep" as move:
            game.record(move)
        case "restart":
            game.restart()
            return {"message": [say("Restarted. Undo brings your work back.")]}
        case "point":
            game.record("point")
            return {"message": [say("Save point set. Cells that you fill from here are tinted.")]}
        case "back":
            return {"message": _go_back(game)}
        case "rewind" | "check" | "monitor" | "hint" | "solve" | "why-not":
            # Loading the solvers is a good part of the start, which a game's first moves should not wait for.
            from pysky.bridge.coaching import coach

            return (yield from coach(game, action))
    return {}


def _cells(game: ClassicGame, action: Enter | OnCells | Colour) -> list[int]:
    return [cell_of(game, cell) for cell in action["cells"]]


def _go_back(game: ClassicGame) -> list[Message]:
    cells, guess = game.cells, game.guess()
    game.record("back")
    said = [say("Back at the save point.")]
    if guess is not None:
        name = cell_name(game.size, guess)
        said.append(say("Your guess was {height} in {cell}.", height=Height(cells[guess]), cell=name))
    return said


def _checked(change: Change, game: ClassicGame) -> tuple[int, tuple[int, Mask]]:
    every_mark = game.layout.all_symbols | (BUILT if game.layout.parks else 0)
    height, marks = typed_height(change["height"], game, 0), change["marks"] & every_mark
    return cell_of(game, change["cell"]), (height, marks)


def view(game: ClassicGame, errors: ErrorSetting = "rules", solutions: int = 1, wrong: int | None = None) -> GameView:
    """`wrong` is a cell in which the solver has found a slip."""
    layout, position = game.layout, game.position
    cells, marks = position.cells, position.marks
    finished, whole = game.finished, layout.with_parks(cells)
    # With errors off, a full grid is still told why it does not win.
    broken = problems(game.puzzle, cells) if not finished and (errors != "off" or all(whole)) else []
    if not broken and not finished and all(whole):
        broken = problems(game.puzzle, whole)
    board = board_view(
        game.puzzle,
        whole if finished else cells,
        marks,
        notes=None if finished else [content.notes for content in position.contents],
        colours=[content.colour for content in position.contents],
        built=() if finished else (cell for cell, mask in enumerate(marks) if mask & BUILT),
        broken=problem_spots(layout, broken),
        ticked=layout.spots(clues=position.ticks),
        wrong=() if wrong is None else [wrong],
        guess=() if finished else game.changed_since_point(),
    )
    return {
        "board": board,
        "status": _status(game, broken, solutions),
        "tone": "bad" if broken or not solutions else "good" if finished else "plain",
        "finished": finished,
        "canUndo": game.now > game.earliest,
        "canRedo": game.can_redo,
        "hasPoint": position.point is not None,
        "canFinish": chores.finishing(game) is not None,
        "fills": None if finished else chores.next_fill(game),
        "symbolsDone": layout.symbols_done(cells),
    }


def _status(game: ClassicGame, broken: Sequence[Problem], solutions: int) -> list[Message]:
    if game.finished:
        return [say("Solved, with help.") if game.helped else say("Solved!")]
    status = [broken[0].message if broken else left_to_do(game)]
    if others := len(broken[1:]):
        status.append(say_count("There is {count} other fault.", "There are {count} other faults.", others))
    if not solutions:
        return [say("This puzzle has no solution."), *status]
    if solutions > 1 and not broken:
        return [say("This puzzle has several solutions, and any of them wins."), *status]
    return status
