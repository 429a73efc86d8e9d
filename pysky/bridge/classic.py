"""The Classic tab's actions and view."""

from typing import Literal, TypedDict

from pysky.bridge import games
from pysky.bridge.boards import board_view, first_problem, problem_spots
from pysky.bridge.games import Change, Doubt, GameView, Outcome, Plea, Remarks, cell_of, left_to_do, typed_height
from pysky.masks import Mask
from pysky.names import cell_name, symbol_name
from pysky.play.classic import ClassicGame
from pysky.play.content import BUILT
from pysky.play.saves import Save
from pysky.problems import problems
from pysky.work import Work

ErrorSetting = Literal["off", "rules", "solution"]


class PlaySettings(TypedDict):
    errors: ErrorSetting
    tidy: bool


class Press(TypedDict):
    type: Literal["look", "fill", "undo", "redo", "restart", "point", "back", "keep"]


class Enter(TypedDict):
    type: Literal["place", "mark"]
    cells: list[int]
    height: int


class MarkBuilt(TypedDict):
    type: Literal["built"]
    cells: list[int]


class Write(TypedDict):
    type: Literal["write"]
    changes: list[Change]


class Tick(TypedDict):
    type: Literal["tick"]
    clue: int


ClassicAction = Press | Enter | MarkBuilt | Write | Tick | Plea | Doubt


def act(save: Save, action: ClassicAction, settings: PlaySettings) -> Work[Outcome]:
    game = yield from games.take_game(ClassicGame, save)
    remarks = yield from games.or_refusal(perform(game, action, settings["tidy"]))
    return games.outcome_of(game, save, remarks, view(game, settings["errors"]))


def perform(game: ClassicGame, action: ClassicAction, tidy: bool) -> Work[Remarks]:
    n, position = game.size, game.position
    match action["type"]:
        case "place":
            cells = [cell_of(game, cell) for cell in action["cells"]]
            game.place(cells, typed_height(action["height"], game, 0), tidy=tidy)
        case "mark":
            game.toggle_mark([cell_of(game, cell) for cell in action["cells"]], typed_height(action["height"], game))
        case "built":
            game.toggle_built([cell_of(game, cell) for cell in action["cells"]])
        case "fill":
            game.fill_marks()
        case "write":
            game.write(dict(_checked(change, game) for change in action["changes"]), tidy=tidy)
        case "tick":
            game.toggle_tick(action["clue"])
            if game.position.ticks == {action["clue"]} and not position.ticks:
                return {"message": f"{left_to_do(game)}. Clue ticked off. Hold a clue to look down its line."}
        case "undo":
            game.undo()
        case "redo" | "keep" as move:
            game.record(move)
        case "restart":
            game.restart()
            return {"message": "Restarted. Undo brings your work back."}
        case "point":
            game.record("point")
            return {"message": "Save point set. Cells that you fill from here are tinted."}
        case "back":
            game.record("back")
            guess = position.guess
            reminder = f" Your guess was {symbol_name(guess[1])} in {cell_name(n, guess[0])}." if guess else ""
            return {"message": f"Back at the save point.{reminder}"}
        case "rewind" | "check" | "monitor" | "hint" | "solve" | "why-not":
            # Loading the solvers is a good part of the start, which a game's first moves should not wait for.
            from pysky.bridge.coaching import coach

            return (yield from coach(game, action))
    return {}


def _checked(change: Change, game: ClassicGame) -> tuple[int, tuple[int, Mask]]:
    every_mark = game.layout.all_symbols | (BUILT if game.layout.parks else 0)
    height, marks = typed_height(change["height"], game, 0), change["marks"] & every_mark
    return cell_of(game, change["cell"]), (height, marks)


def view(game: ClassicGame, errors: ErrorSetting = "rules") -> GameView:
    layout, position = game.layout, game.position
    cells, marks = position.cells, position.marks
    finished, whole = game.finished, layout.with_parks(cells)
    # With errors off, a full grid is still told why it does not win.
    broken = problems(game.puzzle, cells) if not finished and (errors != "off" or all(whole)) else []
    if not broken and not finished and all(whole):
        broken = problems(game.puzzle, whole)
    if broken:
        status = first_problem(broken)
    elif not finished:
        status = f"{left_to_do(game)}."
    else:
        status = "Solved, with help." if game.helped else "Solved!"
    board = board_view(
        game.puzzle,
        whole if finished else cells,
        marks,
        built=() if finished else (cell for cell, mask in enumerate(marks) if mask & BUILT),
        broken=problem_spots(layout, broken),
        ticked=layout.spots(clues=position.ticks),
        guess=game.changed_since_point(),
    )
    return {
        "board": board,
        "status": status,
        "tone": "bad" if broken else "good" if finished else "plain",
        "finished": finished,
        "canUndo": game.now > game.earliest,
        "canRedo": game.can_redo,
        "hasPoint": position.point is not None,
        "symbolsDone": layout.symbols_done(cells),
    }
