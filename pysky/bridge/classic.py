"""The Classic tab's actions and view."""

from pysky.bridge import games
from pysky.bridge.boards import View, board_view, clue_spots, first_problem, problem_spots
from pysky.bridge.lessons import lesson_view, plain_lesson, seen_position
from pysky.errors import PuzzleError, shown
from pysky.layout import Layout
from pysky.names import cell_name, counted, line_name
from pysky.play import advice
from pysky.play.classic import Changes, ClassicGame
from pysky.play.fields import Fields
from pysky.play.mistakes import last_right_position
from pysky.problems import problems
from pysky.work import Work

ERROR_SETTINGS = ("off", "rules", "solution")


def act(request: Fields) -> Work[View]:
    settings = request.fields("settings")
    errors, tidy = settings.choice("errors", ERROR_SETTINGS), settings.flag("tidy")
    return games.act(
        ClassicGame, request, lambda game, action: _perform(game, action, tidy), lambda g: _view(g, errors)
    )


def _perform(game: ClassicGame, action: Fields, tidy: bool) -> Work[View]:
    n, position = game.size, game.position
    match action.text("type"):
        case "look":
            pass
        case "place":
            game.place(action.numbers("cells", 0, n * n - 1), games.typed_height(action, game, 0), tidy=tidy)
        case "mark":
            game.toggle_mark(action.numbers("cells", 0, n * n - 1), games.typed_height(action, game))
        case "fill":
            game.fill_marks()
        case "write":
            game.write(_changes(action, game.layout), tidy=tidy)
        case "tick":
            game.toggle_tick(action.number("clue", 0, 4 * n - 1))
        case "undo":
            game.undo()
        case "redo" | "keep" as move:
            game.record(move)
        case "restart":
            game.restart()
            return {"message": "Restarted. Undo brings your work back."}
        case "point":
            game.record("point")
            return {"message": "Save point set. What you enter from here is tinted."}
        case "back":
            game.record("back")
            guess = position.guess
            reminder = f" Your guess was {guess[1]} in {cell_name(n, guess[0])}." if guess else ""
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
            return {"message": told.text, **({"lesson": _lesson(game, told), "rewind": True} if told.cells else {})}
        case "monitor":
            warning = yield from advice.monitor(game)
            return {"message": warning.text, "wrong": warning.cells[0]} if warning else {"silent": True}
        case "hint":
            return _hint(game, (yield from advice.hint(game)))
        case "why-not":
            told = yield from advice.doubt(game, action.number("cell", 0, n * n - 1), games.typed_height(action, game))
            return {"lesson": {**_lesson(game, told), "where": None}}
        case "solve":
            yield from advice.solve(game)
        case other:
            raise PuzzleError(f"{shown(other)} is not an action")
    return {}


def _lesson(game: ClassicGame, told: advice.Advice) -> View:
    if told.step is None:
        return plain_lesson(told.title, told.text, target=told.cells)
    start = told.start or seen_position(game.size, game.cells, told.marks)
    return {**lesson_view(game.puzzle, told.step, start, note=told.text, marks=told.marks), "title": told.title}


def _hint(game: ClassicGame, told: advice.Advice) -> View:
    lesson = _lesson(game, told)
    if told.cells:
        row = game.layout.units_of[told.cells[0]][0]
        text = f"There is a mistake in {line_name(game.size, row)}. Put that right first."
        lesson["where"] = {"text": text, "overlay": {"evidence": game.layout.lines[row].cells}}
    changes = [{"cell": cell, "height": height, "marks": marks} for cell, (height, marks) in told.changes.items()]
    return {"lesson": lesson, "changes": changes}


def _changes(action: Fields, layout: Layout) -> Changes:
    limits = {"cell": layout.area - 1, "height": layout.tallest, "marks": layout.all_heights}
    changes = (Fields(change, "a change") for change in action.items("changes"))
    numbers = ([change.number(name, 0, limit) for name, limit in limits.items()] for change in changes)
    return {cell: (height, marks) for cell, height, marks in numbers}


def _view(game: ClassicGame, errors: str) -> View:
    layout, position = game.layout, game.position
    empty = position.cells.count(0)
    # With errors off, a full grid is still told why it does not win.
    broken = problems(game.puzzle, position.cells) if errors != "off" or not empty else []
    if broken:
        status = first_problem(broken)
    elif empty:
        status = f"{counted(empty, 'cell')} to fill."
    else:
        status = "Solved, with help." if game.helped else "Solved!"
    board = board_view(
        game.puzzle,
        position.cells,
        position.marks,
        broken=problem_spots(layout, broken),
        ticked=clue_spots(layout, position.ticks),
        guess=game.changed_since_point(),
    )
    return {
        "board": board,
        "status": status,
        "tone": "bad" if broken else "plain" if empty else "good",
        "canUndo": game.now > game.earliest,
        "canRedo": game.can_redo,
        "hasPoint": position.point is not None,
    }
