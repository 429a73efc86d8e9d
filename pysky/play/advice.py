"""The solvers' help in a classic game. Any of it marks the game as helped."""

from types import MappingProxyType
from typing import NamedTuple

from pysky.logic import Snapshot, Step, next_hint, why_not
from pysky.masks import Mask
from pysky.names import capitalised, cell_name
from pysky.play.classic import Changes, ClassicGame
from pysky.play.game import IllegalMove
from pysky.play.mistakes import Mistake, first_mistake, missing_mark, solution_from
from pysky.problems import problems
from pysky.work import Work


class Advice(NamedTuple):
    text: str
    title: str = ""
    # The cells at fault, or the one asked about.
    cells: tuple[int, ...] = ()
    # An argument, the board that it starts from if not the player's, and the player's marks if they belong on it.
    step: Step | None = None
    start: Snapshot | None = None
    marks: tuple[Mask, ...] = ()
    # What following it would write.
    changes: Changes = MappingProxyType({})


def solve(game: ClassicGame) -> Work[None]:
    """Fill the grid, keeping the player's entries where some solution has them all."""
    solution = yield from solution_from(game.puzzle, game.cells)
    if not (solution := solution or (yield from solution_from(game.puzzle, game.givens))):
        raise IllegalMove("This puzzle has no solution.")
    if not game.finished:
        game.helped = game.revealed = True
        game.write({cell: (height, 0) for cell, height in enumerate(solution)})


def monitor(game: ClassicGame) -> Work[Advice | None]:
    """The error setting that speaks up once no solution is left. Its silence is help too."""
    game.helped |= bool(game.moves)
    mistake = yield from first_mistake(game, marks=False)
    return mistake and Advice(f"No solution is left since {_entry(game, mistake)}.", cells=(mistake.cell,))


def check(game: ClassicGame) -> Work[Advice]:
    """Am I right so far?"""
    game.helped = True
    n, title, mistake = game.size, "Not right so far", (yield from first_mistake(game, marks=True))
    if mistake is None:
        possible = yield from solution_from(game.puzzle, game.cells)
        return Advice("Right so far." if possible else "This puzzle has no solution, whatever you enter.")
    if not mistake.height:
        text = f"Your heights are right, but the marks in {cell_name(n, mistake.cell)} leave one out."
        return Advice(text, title, (mistake.cell,))
    broken = problems(game.puzzle, game.cells)
    text = f"No solution is left since {_entry(game, mistake)}. {broken[0].text if broken else ''}".strip()
    if unmarked := (yield from missing_mark(game, mistake.earlier)):
        text += f" Also, the marks in {cell_name(n, unmarked.cell)} leave one out."
    return Advice(text, title, tuple(fault.cell for fault in (mistake, unmarked) if fault))


def hint(game: ClassicGame) -> Work[Advice]:
    """The first mistake, or else the next step."""
    game.helped = True
    if mistake := (yield from first_mistake(game, marks=True)):
        return (yield from _correction(game, mistake))
    found = yield from next_hint(game.puzzle, game.cells, game.position.marks)
    if found.step is None:
        raise IllegalMove(found.note)
    return Advice(found.note, found.step.technique, step=found.step, marks=game.position.marks, changes=found.changes)


def doubt(game: ClassicGame, cell: int, height: int) -> Work[Advice]:
    """Why not this height here?"""
    game.helped |= not game.finished
    verdict = yield from why_not(game.puzzle, game.cells, game.position.marks, cell, height)
    text, title = verdict.note if verdict.step else verdict.text, f"Why not {height} in {cell_name(game.size, cell)}?"
    return Advice(text, title, (cell,), verdict.step, verdict.position, game.position.marks)


def _correction(game: ClassicGame, mistake: Mistake) -> Work[Advice]:
    cell, height, earlier = mistake
    if not height:
        text = (
            f"The marks in {cell_name(game.size, cell)} leave out the height that belongs there. "
            "Put back all that its row and column allow."
        )
        marks = game.position.marks[cell] | game.layout.free_masks(game.cells)[cell]
        return Advice(text, "A missing mark", (cell,), changes={cell: (0, marks)})
    verdict = yield from why_not(game.puzzle, earlier, (0,) * len(earlier), cell, height)
    note = f"{capitalised(_entry(game, mistake))} is wrong. Here is the board as it was before it."
    return Advice(note, "A mistake", (cell,), verdict.step, verdict.position, changes={cell: (0, 0)})


def _entry(game: ClassicGame, mistake: Mistake) -> str:
    return f"your {mistake.height} in {cell_name(game.size, mistake.cell)}"
