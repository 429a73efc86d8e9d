"""The task of a technique's lesson: to take a step that it gives."""

from collections.abc import Iterable, Sequence

from pysky.errors import PuzzleError
from pysky.generator.practice import practice_position
from pysky.learn.tasks import HOW_TO_ERASE, Answer, Caption, Task, is_possible, still_possible
from pysky.logic.board import Fact, PencilBoard, places_with
from pysky.logic.ladder import SCAN, WHAT_IF
from pysky.logic.step import Step
from pysky.logic.technique_search import steps_by
from pysky.logic.wording.titles import technique_title
from pysky.masks import Mask, bit
from pysky.messages import Message, say, say_count
from pysky.play.advice import Advice, advice_for, doubt
from pysky.play.classic import ClassicGame, ClassicPosition
from pysky.play.game import Game, IllegalMove
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Work

# A wrong height is told why only if that takes at most so many more beats than the step that is sought.
_SPARE_BEATS = 2


class Find(Task):
    """Take one whole step that a technique gives, in a fresh position. The text says where to look."""

    def __init__(self, text: Message, technique: str) -> None:
        super().__init__(text, controls=("heights", "marks", "hint"))
        self.technique, self.title = technique, technique_title(technique)
        # The last position's steps, which every key press asks for.
        self._surveyed: dict[tuple[Puzzle, ClassicPosition], list[Step]] = {}

    def setting(self, rng: Rng) -> Work[Game]:
        puzzle, board = yield from practice_position(self.technique, rng)
        steps = yield from steps_by(self.technique, puzzle, board.cells, board.candidates)
        # A mark must be there to be erased.
        needs_marks = any(board.marks(puzzle.layout)) or not all(step.place for step in steps)
        game = ClassicGame(puzzle, preset=1)
        game.write({cell: (symbol, board.candidates[cell] * needs_marks) for cell, symbol in enumerate(board.cells)})
        self._surveyed = {(puzzle, game.start): steps}
        return game

    def asking(self, game: Game) -> Work[Caption]:
        assert isinstance(game, ClassicGame)
        steps = yield from self._steps(game)
        if not any(step.place for step in steps):
            deed = say("Erase the marks that this rules out.")
        elif all(step.place for step in steps):
            deed = say("Fill in what follows from it.")
        else:
            deed = say("Build or erase what follows from it.")
        status = None
        if (begun := _begun(steps, game)) and begun.place:
            status = say_count(
                "Right so far. The same reason settles {count} more cell.",
                "Right so far. The same reason settles {count} more cells.",
                len(_undone(begun, game)),
            )
        elif begun:
            status = say_count(
                "Right so far. The same reason settles {count} more mark.",
                "Right so far. The same reason settles {count} more marks.",
                len(_undone(begun, game)),
            )
        elif any(game.position.marks) and not any(game.start.marks):
            status = say("A mark is only a note. Answer with the upper keys.")
        return Caption([status] if status else [self.text, deed])

    def praising(self, game: Game) -> Work[Caption]:
        assert isinstance(game, ClassicGame)
        answered = sorted({answer.cell for answer in _answers(game)})
        return Caption([say("Right.")], answered, reason=(yield from self._reason(game)))

    def _reason(self, game: ClassicGame) -> Work[Advice]:
        if step := _begun((yield from self._steps(game)), game):
            return advice_for(step)._replace(beats=step.beats)
        # The learner has tried a what-if of their own.
        _, cell, symbol = _answers(game)[0]
        return (yield from doubt(game, cell, symbol))

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        kind, cell, symbol = answer
        if not symbol or game.cells[cell]:
            stays = say("The filled cells are right. Work on the empty ones.")
            raise IllegalMove(HOW_TO_ERASE if game.position.marks[cell] else stays)
        if kind == "mark" or (kind == "unmark" and not game.start.marks[cell] & bit(symbol)):
            return None
        if kind == "place" and (advice := (yield from super().objection(game, answer))):
            step = _suggested((yield from self._steps(game)), game)
            if len(advice.beats) <= len(step.beats) + _SPARE_BEATS:
                return advice
            says = say("That height is wrong. Look again for what “{technique}” shows.", technique=self.title)
            return Advice([says], say("Not this step"), (cell,), [step.question])
        if kind == "unmark" and (yield from is_possible(game, cell, symbol)):
            return still_possible(game, cell, symbol)
        steps = yield from self._steps(game)
        # Any true removal can be had by supposing it, so a what-if takes them all.
        if _giving(steps, game, answer) or (kind == "unmark" and self.technique == WHAT_IF.id):
            return None
        says = say("That is true, but it is not what “{technique}” shows.", technique=self.title)
        return Advice([says], say("Not this step"), (cell,), [_suggested(steps, game).question])

    def hint(self, game: Game) -> Work[Advice]:
        """Always of this technique, though a step that is half done may have opened easier ones."""
        assert isinstance(game, ClassicGame)
        step, changes = _suggested((yield from self._steps(game)), game), dict[int, tuple[int, Mask]]()
        for cell, symbol, placed in _undone(step, game):
            _, marks = changes.get(cell) or game.position.contents[cell].in_sight
            changes[cell] = (symbol, 0) if placed else (0, marks & ~bit(symbol))
        return advice_for(step)._replace(changes=changes)

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ClassicGame)
        if self.technique == WHAT_IF.id:
            return bool(_answers(game))
        begun = _begun((yield from self._steps(game)), game)
        return begun is not None and not _undone(begun, game)

    def _steps(self, game: ClassicGame) -> Work[list[Step]]:
        start = game.start
        if (steps := self._surveyed.get((game.puzzle, start))) is None:
            steps = yield from steps_by(self.technique, game.puzzle, start.cells, start.marks)
            self._surveyed = {(game.puzzle, start): steps}
        if not steps:
            # An earlier release set this position, and the technique has changed since.
            raise PuzzleError(f"this position has no step of {self.technique}")
        return steps


class Example(Find):
    """The worked example, which is always the same. Its introduction gives the idea."""

    def __init__(self, intro: Sequence[Message], technique: str) -> None:
        super().__init__(intro[-1], technique)
        self.intro = intro

    def setting(self, rng: Rng) -> Work[Game]:
        return super().setting(Rng("example"))


def _start_board(game: ClassicGame) -> PencilBoard:
    return PencilBoard.of(game.puzzle, game.start.cells, game.start.marks)


def _answers(game: ClassicGame) -> list[Answer]:
    """The towers built since the start, and the marks erased other than by building."""
    free = game.layout.free_masks(game.cells)
    answers = []
    for cell, (now, start) in enumerate(zip(game.position.contents, game.start.contents, strict=True)):
        if now.symbol != start.symbol:
            answers.append(Answer("place", cell, now.symbol))
        erased = 0 if now.symbol else start.marks & ~now.marks & free[cell]
        answers += [Answer("unmark", cell, symbol) for symbol in game.layout.symbols if erased & bit(symbol)]
    return answers


def _undone(step: Step, game: ClassicGame) -> list[Fact]:
    """What is left of a step: its towers, or else its erasures. To build on those is more than was asked."""
    if step.place:
        return [fact for fact in step.facts if fact.placed and not game.cells[fact.cell]]
    if any(answer.kind == "place" and _bears_on(step, game, answer) for answer in _answers(game)):
        return []
    return [fact for fact in step.facts if game.position.marks[fact.cell] & bit(fact.symbol)]


def _begun(steps: list[Step], game: ClassicGame) -> Step | None:
    """Of the steps that the learner has started on, the nearest to its end."""
    begun = [step for answer in _answers(game) for step in _giving(steps, game, answer)]
    return min(begun, key=lambda step: (len(_undone(step, game)), len(step.beats)), default=None)


def _suggested(steps: list[Step], game: ClassicGame) -> Step:
    """The step that is begun, or else the shortest. A scan of one clue goes by another name, and comes last."""
    return _begun(steps, game) or min(steps, key=lambda step: (step.id != SCAN.id, not step.place, len(step.beats)))


def _giving(steps: list[Step], game: ClassicGame, answer: Answer) -> list[Step]:
    """The steps that an answer follows from.

    An erasure follows from a step that leaves no such candidate. A tower follows from a step that places it, or from
    the erasures of several, if those together leave it the last of its cell or in its last place.
    """
    kind, cell, symbol = answer
    start = _start_board(game)
    if kind == "unmark":
        had_it = start.masks[cell] & bit(symbol)
        return [step for step in steps if had_it and not _after(start, step.facts).masks[cell] & bit(symbol)]
    if placing := [step for step in steps if Fact(cell, symbol, placed=True) in step.facts]:
        return placing
    erasing = [step for step in steps if not step.place and _bears_on(step, game, answer)]
    after = _after(start, [fact for step in erasing for fact in step.facts])
    return erasing if _is_forced(after, cell, symbol) and not _is_forced(start, cell, symbol) else []


def _bears_on(step: Step, game: ClassicGame, answer: Answer) -> bool:
    """Whether a step erases a rival of a tower: another symbol in its cell, or its symbol in one of its units."""
    peers = game.layout.peers[answer.cell]
    return any(cell == answer.cell or (symbol == answer.symbol and cell in peers) for cell, symbol, _ in step.facts)


def _after(board: PencilBoard, facts: Iterable[Fact]) -> PencilBoard:
    after = board.copy()
    after.learn_all(facts)
    return after


def _is_forced(board: PencilBoard, cell: int, symbol: int) -> bool:
    layout = board.layout
    places = [len(places_with(layout.readers[unit](board.masks), bit(symbol))) for unit in layout.units_of[cell]]
    return board.masks[cell] == bit(symbol) or layout.quota(symbol) in places
