"""The solvers' help in a classic game. Any of it marks the game as helped."""

from types import MappingProxyType
from typing import NamedTuple

from pysky.logic import Snapshot, Step, next_hint, why_not
from pysky.masks import PARK, Mask
from pysky.names import capitalised, cell_name, listed, symbol_name
from pysky.play.classic import Changes, ClassicGame
from pysky.play.content import BUILT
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
    title, mistake = "Not right so far", (yield from first_mistake(game, marks=True))
    if mistake is None:
        possible = yield from solution_from(game.puzzle, game.cells)
        return Advice("Right so far." if possible else "This puzzle has no solution, whatever you enter.")
    if not mistake.height:
        text = f"Your heights are right, but {_omission(game, mistake.cell)}."
        return Advice(text, title, (mistake.cell,))
    broken = problems(game.puzzle, game.cells)
    text = f"No solution is left since {_entry(game, mistake)}. {broken[0].text if broken else ''}".strip()
    if unmarked := (yield from missing_mark(game, mistake.earlier)):
        text += f" Also, {_omission(game, unmarked.cell)}."
    return Advice(text, title, tuple(fault.cell for fault in (mistake, unmarked) if fault))


def hint(game: ClassicGame) -> Work[Advice]:
    """The first mistake, or else the next step."""
    game.helped = True
    if mistake := (yield from first_mistake(game, marks=True)):
        return (yield from _correction(game, mistake))
    found = yield from next_hint(game.puzzle, game.cells, game.candidates)
    if found.step is None:
        raise IllegalMove(found.note)
    changes = {cell: (symbol, _as_marks(game, cell, mask)) for cell, (symbol, mask) in found.changes.items()}
    return Advice(found.note, found.step.technique, step=found.step, marks=game.candidates, changes=changes)


def _as_marks(game: ClassicGame, cell: int, candidates: Mask) -> Mask:
    """Where all that is known of a cell is that it is no park, it is marked as built on, and not with every height."""
    marks = game.position.marks[cell] if game.candidates[cell] else 0
    if candidates and not marks and candidates == game.layout.free_masks(game.cells)[cell] & game.layout.all_heights:
        return BUILT
    return candidates and candidates | marks & BUILT


def doubt(game: ClassicGame, cell: int, height: int) -> Work[Advice]:
    """Why not this symbol here?"""
    game.helped |= not game.finished
    verdict = yield from why_not(game.puzzle, game.cells, game.candidates, cell, height)
    text = verdict.note if verdict.step else verdict.text
    title = f"Why not {symbol_name(height)} in {cell_name(game.size, cell)}?"
    return Advice(text, title, (cell,), verdict.step, verdict.position, game.candidates)


def _correction(game: ClassicGame, mistake: Mistake) -> Work[Advice]:
    cell, height, earlier = mistake
    if not height and game.position.marks[cell] == BUILT:
        text = f"{capitalised(_omission(game, cell))}. Take that mark away."
        return Advice(text, "A wrong mark", (cell,), changes={cell: (0, 0)})
    if not height:
        kinds = listed({game.layout.units[unit].kind: None for unit in game.layout.units_of[cell]})
        text = f"{capitalised(_omission(game, cell))}. Put back all that its {kinds} allow."
        marks = game.candidates[cell] | game.layout.free_masks(game.cells)[cell]
        return Advice(text, "A missing mark", (cell,), changes={cell: (0, marks)})
    verdict = yield from why_not(game.puzzle, earlier, (0,) * len(earlier), cell, height)
    note = f"{capitalised(_entry(game, mistake))} is wrong. Here is the board as it was before it."
    return Advice(note, "A mistake", (cell,), verdict.step, verdict.position, changes={cell: (0, 0)})


def _entry(game: ClassicGame, mistake: Mistake) -> str:
    entry = "park" if mistake.height == PARK else mistake.height
    return f"your {entry} in {cell_name(game.size, mistake.cell)}"


def _omission(game: ClassicGame, cell: int) -> str:
    name = cell_name(game.size, cell)
    if game.position.marks[cell] == BUILT:
        return f"{name} is wrongly marked as built on"
    return f"the marks in {name} leave out {'what' if game.layout.parks else 'the height that'} belongs there"
