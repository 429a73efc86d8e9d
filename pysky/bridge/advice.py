"""The solvers' help in a classic game. Any of it marks the game as helped."""

from pysky.bridge.boards import View
from pysky.bridge.lessons import lesson_view, plain_lesson, seen_position
from pysky.logic import next_hint, why_not
from pysky.names import capitalised, cell_name, line_name
from pysky.play.classic import ClassicGame
from pysky.play.game import IllegalMove
from pysky.play.mistakes import Mistake, first_mistake, missing_mark, solution_from
from pysky.problems import problems
from pysky.work import Work


def solve(game: ClassicGame) -> Work[bool]:
    """Fill the grid, keeping the player's entries where some solution has them all."""
    solution = yield from solution_from(game.puzzle, game.position.cells)
    solution = solution or (yield from solution_from(game.puzzle, game.givens))
    if solution and not game.finished:
        game.helped = game.revealed = True
        game.write({cell: (height, 0) for cell, height in enumerate(solution)})
    return solution is not None


def monitor(game: ClassicGame) -> Work[View]:
    """The error setting that speaks up once no solution is left. Its silence is help too."""
    game.helped |= bool(game.moves)
    if mistake := (yield from first_mistake(game, marks=False)):
        return {"message": f"No solution is left since {_entry(game, mistake)}.", "wrong": mistake.cell}
    return {"silent": True}


def check(game: ClassicGame) -> Work[View]:
    """Am I right so far?"""
    if game.finished:
        return {}
    game.helped = True
    n, mistake = game.size, (yield from first_mistake(game, marks=True))
    if mistake is None:
        possible = yield from solution_from(game.puzzle, game.position.cells)
        return {"message": "Right so far." if possible else "This puzzle has no solution, whatever you enter."}
    if mistake.height:
        broken = problems(game.puzzle, game.position.cells)
        text = f"No solution is left since {_entry(game, mistake)}. {broken[0].text if broken else ''}".strip()
        cells = [mistake.cell]
        if unmarked := (yield from missing_mark(game, mistake.earlier)):
            text += f" Also, the marks in {cell_name(n, unmarked.cell)} leave one out."
            cells.append(unmarked.cell)
    else:
        text = f"Your heights are right, but the marks in {cell_name(n, mistake.cell)} leave one out."
        cells = [mistake.cell]
    return {"message": text, "lesson": plain_lesson("Not right so far", text, target=cells), "rewind": True}


def hint(game: ClassicGame) -> Work[View]:
    if game.finished:
        return {}
    game.helped = True
    if mistake := (yield from first_mistake(game, marks=True)):
        return (yield from _correction(game, mistake))
    position = game.position
    found = yield from next_hint(game.puzzle, position.cells, position.marks)
    if found.step is None:
        raise IllegalMove(found.note)
    start = seen_position(game.size, position.cells, position.marks)
    lesson = lesson_view(game.puzzle, found.step, start, note=found.note, marks=position.marks)
    return {"lesson": lesson, "changes": [_change(cell, *content) for cell, content in found.changes.items()]}


def refute(game: ClassicGame, cell: int, height: int) -> Work[View]:
    """Why not this height here?"""
    game.helped |= not game.finished
    verdict = yield from why_not(game.puzzle, game.position.cells, game.position.marks, cell, height)
    title = f"Why not {height} in {cell_name(game.size, cell)}?"
    if verdict.step is None:
        return {"lesson": plain_lesson(title, verdict.text, target=[cell])}
    lesson = lesson_view(game.puzzle, verdict.step, verdict.position, note=verdict.note, marks=game.position.marks)
    return {"lesson": {**lesson, "title": title, "where": None}}


def _correction(game: ClassicGame, mistake: Mistake) -> Work[View]:
    n, (cell, height, earlier) = game.size, mistake
    row = cell // n
    where = {
        "text": f"There is a mistake in {line_name(n, row)}. Put that right first.",
        "overlay": {"evidence": game.layout.lines[row].cells},
    }
    if not height:
        text = (
            f"The marks in {cell_name(n, cell)} leave out the height that belongs there. "
            "Put back all that its row and column allow."
        )
        marks = game.position.marks[cell] | game.layout.free_masks(game.cells)[cell]
        lesson = plain_lesson("A missing mark", text, target=[cell])
        return {"lesson": {**lesson, "where": where}, "changes": [_change(cell, 0, marks)]}
    verdict = yield from why_not(game.puzzle, earlier, (0,) * len(earlier), cell, height)
    assert verdict.step is not None
    note = f"{capitalised(_entry(game, mistake))} is wrong. Here is the board as it was before it."
    lesson = lesson_view(game.puzzle, verdict.step, verdict.position, note=note)
    return {"lesson": {**lesson, "title": "A mistake", "where": where}, "changes": [_change(cell, 0, 0)]}


def _entry(game: ClassicGame, mistake: Mistake) -> str:
    return f"your {mistake.height} in {cell_name(game.size, mistake.cell)}"


def _change(cell: int, height: int, marks: int) -> View:
    return {"cell": cell, "height": height, "marks": marks}
