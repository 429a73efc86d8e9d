"""The Classic tab's actions and view."""

from typing import Literal, TypedDict

from pysky.bridge import games
from pysky.bridge.boards import board_view, clue_spots, first_problem, problem_spots
from pysky.bridge.games import Change, GameView, Outcome, Remarks, cell_of, left_to_do, typed_height
from pysky.bridge.reasoning import Reasoning, plain_reasoning, reasoning_view, seen_position
from pysky.masks import Mask
from pysky.names import cell_name, counted, line_name, symbol_name
from pysky.play import advice
from pysky.play.classic import ClassicGame
from pysky.play.content import BUILT
from pysky.play.mistakes import last_right_position
from pysky.play.saves import Save
from pysky.problems import problems
from pysky.work import Work

ErrorSetting = Literal["off", "rules", "solution"]


class PlaySettings(TypedDict):
    errors: ErrorSetting
    tidy: bool


class Press(TypedDict):
    type: Literal[
        "look",
        "fill",
        "undo",
        "redo",
        "restart",
        "point",
        "back",
        "keep",
        "rewind",
        "check",
        "monitor",
        "hint",
        "solve",
    ]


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


class Doubt(TypedDict):
    type: Literal["why-not"]
    cell: int
    height: int


ClassicAction = Press | Enter | MarkBuilt | Write | Tick | Doubt


def act(save: Save, action: ClassicAction, settings: PlaySettings) -> Work[Outcome]:
    tidy, errors = settings["tidy"], settings["errors"]
    return games.act(ClassicGame, save, lambda game: perform(game, action, tidy), lambda game: view(game, errors))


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
        case "rewind":
            steps = game.now - (yield from last_right_position(game))
            for _ in range(steps):
                game.undo()
            return {"message": f"Took back {counted(steps, 'move')}, to the last position that was right."}
        case "check" | "hint" if game.finished:
            pass
        case "check":
            told = yield from advice.check(game)
            if told.cells:
                return {"message": told.text, "reasoning": reasoning_of(game, told), "rewind": True}
            return {"message": told.text}
        case "monitor":
            warning = yield from advice.monitor(game)
            return {"message": warning.text, "wrong": warning.cells[0]} if warning else {"silent": True}
        case "hint":
            return _hint(game, (yield from advice.hint(game)))
        case "why-not":
            told = yield from advice.doubt(game, cell_of(game, action["cell"]), typed_height(action["height"], game))
            return {"reasoning": {**reasoning_of(game, told), "where": None}}
        case "solve":
            yield from advice.solve(game)
    return {}


def reasoning_of(game: ClassicGame, told: advice.Advice) -> Reasoning:
    if told.step is None:
        return plain_reasoning(told.title, told.text, {"target": told.cells})
    start = told.start or seen_position(game.layout, game.cells, told.marks)
    return {**reasoning_view(game.puzzle, told.step, start, note=told.text, marks=told.marks), "title": told.title}


def _hint(game: ClassicGame, told: advice.Advice) -> Remarks:
    reasoning = reasoning_of(game, told)
    if told.cells:
        row = game.layout.units_of[told.cells[0]][0]
        text = f"There is a mistake in {line_name(game.size, row)}. Put that right first."
        reasoning["where"] = {"text": text, "overlay": {"evidence": game.layout.lines[row].cells}}
    changes = [Change(cell=cell, height=height, marks=marks) for cell, (height, marks) in told.changes.items()]
    return {"reasoning": reasoning, "changes": changes}


def _checked(change: Change, game: ClassicGame) -> tuple[int, tuple[int, Mask]]:
    every_mark = game.layout.all_symbols | (BUILT if game.layout.parks else 0)
    height, marks = typed_height(change["height"], game, 0), change["marks"] & every_mark
    return cell_of(game, change["cell"]), (height, marks)


def view(game: ClassicGame, errors: ErrorSetting = "rules") -> GameView:
    layout, position = game.layout, game.position
    finished, whole = game.finished, layout.with_parks(position.cells)
    # With errors off, a full grid is still told why it does not win.
    broken = problems(game.puzzle, position.cells) if errors != "off" or all(whole) else []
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
        whole if finished else position.cells,
        position.marks,
        built=() if finished else (cell for cell, marks in enumerate(position.marks) if marks & BUILT),
        broken=problem_spots(layout, broken),
        ticked=clue_spots(layout, position.ticks),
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
        "symbolsDone": layout.symbols_done(position.cells),
    }
