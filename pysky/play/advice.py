"""The solvers' help in a classic game. Any of it marks the game as helped."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from pysky.logic.hints import NO_SOLUTION
from pysky.logic.ladder import TECHNIQUES
from pysky.logic.step import Beat, Step
from pysky.logic.whynot import why_not
from pysky.masks import PARK, Mask
from pysky.messages import Cell, Height, Message, say
from pysky.play.classic import Changes, ClassicGame
from pysky.play.content import BUILT
from pysky.play.game import IllegalMove
from pysky.play.jottings import next_unjotted
from pysky.play.mistakes import Mistake, first_mistake, missing_mark, solution_from
from pysky.work import Work


class Nudge(NamedTuple):
    """A first sentence that says only where to look."""

    says: Message
    cells: Sequence[int]


class Advice(NamedTuple):
    """What is said over the player's own board, and then an argument, which brings its own boards."""

    says: Sequence[Message]
    title: Message | None = None
    # The cells at fault, or the one asked about.
    cells: tuple[int, ...] = ()
    beats: Sequence[Beat] = ()
    lesson: str | None = None
    nudge: Nudge | None = None
    # What following it would write.
    changes: Changes = MappingProxyType({})


def advice_for(step: Step) -> Advice:
    """A step as a hint tells it: its question first, and then its answer."""
    return Advice((), step.title, beats=(step.question, *step.beats), lesson=step.id if step.id in TECHNIQUES else None)


def solve(game: ClassicGame) -> Work[None]:
    """Fill the grid, keeping the player's entries where some solution has them all."""
    solution = yield from solution_from(game.puzzle, game.cells)
    if not (solution := solution or (yield from solution_from(game.puzzle, game.givens))):
        raise IllegalMove(NO_SOLUTION)
    if not game.finished:
        game.helped = game.revealed = True
        game.write({cell: (height, 0) for cell, height in enumerate(solution)})


def monitor(game: ClassicGame) -> Work[Advice | None]:
    """The error setting that speaks up once no solution is left. Its silence is help too."""
    game.helped |= bool(game.moves)
    mistake = yield from first_mistake(game, marks=False)
    if mistake is None:
        return None
    says = say("The puzzle could be solved until you placed this {height}.", height=Height(mistake.height))
    return Advice([says], cells=(mistake.cell,))


def check(game: ClassicGame) -> Work[Advice]:
    """Am I right so far?"""
    game.helped = True
    title, mistake = say("Not right so far"), (yield from first_mistake(game, marks=True))
    if mistake is None:
        possible = yield from solution_from(game.puzzle, game.cells)
        return Advice([say("Right so far.") if possible else say("This puzzle has no solution, whatever you enter.")])
    if not mistake.height:
        return Advice([_omission(game, mistake.cell)], title, (mistake.cell,))
    entry = say("The puzzle could be solved until you placed the {height} in {cell}.", **_entry(game, mistake))
    if unmarked := (yield from missing_mark(game, mistake.earlier)):
        return Advice([entry, _omission(game, unmarked.cell)], title, (mistake.cell, unmarked.cell))
    return Advice([entry], title, (mistake.cell,))


def hint(game: ClassicGame) -> Work[Advice]:
    """The first mistake, or else the next step."""
    game.helped = True
    if mistake := (yield from first_mistake(game, marks=True)):
        return (yield from _correction(game, mistake))._replace(nudge=_where_wrong(game, mistake))
    _, found = yield from next_unjotted(game)
    if found.step is None:
        raise IllegalMove(say("Every cell is filled."))
    changes = {cell: (symbol, _as_marks(game, cell, mask)) for cell, (symbol, mask) in found.changes.items()}
    return advice_for(found.step)._replace(says=[found.note] if found.note else [], changes=changes)


def _as_marks(game: ClassicGame, cell: int, candidates: Mask) -> Mask:
    """Where all that is known of a cell is that it is no park, it is marked as built on, and not with every height."""
    marks = game.position.marks[cell] if game.candidates[cell] else 0
    if candidates and not marks and candidates == game.layout.free_masks(game.cells)[cell] & game.layout.all_heights:
        return BUILT
    return candidates and candidates | marks & BUILT


def doubt(game: ClassicGame, cell: int, height: int) -> Work[Advice]:
    """Why not this symbol here?"""
    game.helped |= not game.finished
    answer = yield from why_not(game.puzzle, game.cells, game.candidates, cell, height)
    title = say("Why not a park?") if height == PARK else say("Why not {height}?", height=Height(height))
    return Advice((), title, (cell,), answer.beats, answer.lesson)


def _where_wrong(game: ClassicGame, mistake: Mistake) -> Nudge:
    row = game.layout.lines[game.layout.units_of[mistake.cell][0]].cells
    if mistake.height:
        return Nudge(say("There is a mistake in this row. Put that right first."), row)
    return Nudge(say("There is a mistake in the marks of this row. Put that right first."), row)


def _correction(game: ClassicGame, mistake: Mistake) -> Work[Advice]:
    cell, height, earlier = mistake
    if not height and game.position.marks[cell] == BUILT:
        says = [_omission(game, cell), say("Take that mark away.")]
        return Advice(says, say("A wrong mark"), (cell,), changes={cell: (0, 0)})
    if not height:
        says = [_omission(game, cell), say("Put back every mark that the board still allows there.")]
        marks = game.candidates[cell] | game.layout.free_masks(game.cells)[cell]
        return Advice(says, say("A missing mark"), (cell,), changes={cell: (0, marks)})
    then = next(past for past in reversed(game.history[: game.now]) if past.contents[cell].symbol != height)
    marks_then = [content.candidates(game.layout) for content in then.contents]
    answer = yield from why_not(game.puzzle, earlier, marks_then, cell, height)
    says = [say("Your {height} in {cell} is wrong. Here is why, on the board as it was then.", **_entry(game, mistake))]
    return Advice(says, say("A mistake"), (cell,), answer.beats, answer.lesson, changes={cell: (0, 0)})


def _entry(game: ClassicGame, mistake: Mistake) -> dict[str, Height | Cell]:
    return {"height": Height(mistake.height), "cell": Cell(*divmod(mistake.cell, game.size))}


def _omission(game: ClassicGame, cell: int) -> Message:
    name = Cell(*divmod(cell, game.size))
    if game.position.marks[cell] == BUILT:
        return say("{cell} is marked as having a tower, but it has none.", cell=name)
    return say("The marks in {cell} leave out what belongs there.", cell=name)
