"""The task of a technique's lesson: to take a step that it gives."""

from pysky.generator.practice import practice_position
from pysky.learn.tasks import HOW_TO_ERASE, Answer, Caption, Task, is_possible, still_possible
from pysky.logic import Step, steps_by
from pysky.logic.board import Fact, PencilBoard, facts_of
from pysky.logic.ladder import WHAT_IF
from pysky.logic.survey import technique_named
from pysky.masks import Mask, bit
from pysky.messages import Message
from pysky.names import counted
from pysky.play.advice import Advice, doubt
from pysky.play.classic import ClassicGame, ClassicPosition
from pysky.play.game import Game, IllegalMove
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Work

# In characters: what a phone shows whole, above the Next button.
_LONGEST_REASON = 300


class Find(Task):
    """Take one whole step that a technique gives, in a fresh position. The text says where to look."""

    def __init__(self, text: Message, technique: str) -> None:
        super().__init__(text, controls=("heights", "marks", "hint"))
        self.technique = technique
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
        name = f"“{self.technique}”"
        if not any(step.place for step in steps):
            deed = f"Erase the marks that {name} rules out."
        elif not all(step.place for step in steps):
            deed = f"Build or erase what {name} shows."
        elif game.layout.parks:
            deed = f"Fill in what {name} shows."
        else:
            deed = f"Build the {'towers' if all(len(step.place) > 1 for step in steps) else 'tower'} that {name} gives."
        status = ""
        if begun := _begun(steps, game):
            noun = "more cell" if begun.place else "more mark"
            status = f"Right so far. The same reason settles {counted(len(_undone(begun, game)), noun)}."
        elif any(game.position.marks) and not any(game.start.marks):
            status = "A mark is only a note. Answer with the upper keys."
        return Caption([Message(status, {})] if status else [self.text, Message(deed, {})])

    def praising(self, game: Game) -> Work[Caption]:
        assert isinstance(game, ClassicGame)
        step = _begun((yield from self._steps(game)), game) or (yield from self._own_what_if(game))
        reason = step.text
        if len(reason) > _LONGEST_REASON:
            reason = f"{technique_named(self.technique).summary} {step.conclusion}"
        targets = sorted({fact.cell for fact in facts_of(step, game.size)})
        return Caption([Message(f"Right. {reason}", {})], targets, game.layout.spots(step.cells, step.clues))

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        kind, cell, symbol = answer
        if not symbol or game.cells[cell]:
            raise IllegalMove(HOW_TO_ERASE if game.position.marks[cell] else "All that is built here is right.")
        if kind == "mark" or (kind == "unmark" and not game.start.marks[cell] & bit(symbol)):
            return None
        if kind == "place" and (advice := (yield from super().objection(game, answer))):
            return advice
        if kind == "unmark" and (yield from is_possible(game, cell, symbol)):
            return still_possible(game, cell, symbol)
        steps = yield from self._steps(game)
        # Any true removal can be had by supposing it, so a what-if takes them all.
        if any(_gives(step, game, answer) for step in steps) or (kind == "unmark" and self.technique == WHAT_IF.name):
            return None
        where = _suggested(steps, game).where
        return Advice(f"That is true, but it is not what “{self.technique}” shows. {where}", "Not this step")

    def hint(self, game: Game) -> Work[Advice]:
        """Always of this technique, though a step that is half done may have opened easier ones."""
        assert isinstance(game, ClassicGame)
        step, changes = _suggested((yield from self._steps(game)), game), dict[int, tuple[int, Mask]]()
        for cell, symbol, placed in _undone(step, game):
            _, marks = changes.get(cell) or game.position.contents[cell].in_sight
            changes[cell] = (symbol, 0) if placed else (0, marks & ~bit(symbol))
        start = _start_board(game).snapshot()
        return Advice("", step.technique, step=step, start=start, marks=game.start.marks, changes=changes)

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ClassicGame)
        if self.technique == WHAT_IF.name:
            return bool(_answers(game))
        begun = _begun((yield from self._steps(game)), game)
        return begun is not None and not _undone(begun, game)

    def _steps(self, game: ClassicGame) -> Work[list[Step]]:
        start = game.start
        if (steps := self._surveyed.get((game.puzzle, start))) is None:
            steps = yield from steps_by(self.technique, game.puzzle, start.cells, start.marks)
            self._surveyed = {(game.puzzle, start): steps}
        return steps

    def _own_what_if(self, game: ClassicGame) -> Work[Step]:
        """The case against a mark that the learner chose."""
        _, cell, symbol = _answers(game)[0]
        advice = yield from doubt(game, cell, symbol)
        assert advice.step
        return advice.step


class Watch(Find):
    """The worked example, which is always the same. The text gives the idea."""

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
    facts = facts_of(step, game.size)
    if step.place:
        return [fact for fact in facts if fact.placed and not game.cells[fact.cell]]
    if any(answer.kind == "place" and _gives(step, game, answer) for answer in _answers(game)):
        return []
    return [fact for fact in facts if game.position.marks[fact.cell] & bit(fact.symbol)]


def _begun(steps: list[Step], game: ClassicGame) -> Step | None:
    """Of the steps that the learner has started on, the nearest to its end."""
    answers = _answers(game)
    begun = [step for step in steps if any(_gives(step, game, answer) for answer in answers)]
    return min(begun, key=lambda step: (len(_undone(step, game)), len(step.text)), default=None)


def _suggested(steps: list[Step], game: ClassicGame) -> Step:
    return _begun(steps, game) or min(steps, key=lambda step: (not step.place, len(step.text)))


def _gives(step: Step, game: ClassicGame, answer: Answer) -> bool:
    """Whether the step says so, or its erasures leave that symbol the last of its cell or in its last place."""
    layout, (kind, cell, symbol) = game.layout, answer
    facts = facts_of(step, game.size)
    if kind == "unmark":
        return any(fact.cell == cell and (fact.symbol == symbol) != fact.placed for fact in facts)
    if step.place:
        return Fact(cell, symbol, placed=True) in facts
    before = _start_board(game).masks
    after = before[:]
    for fact in facts:
        after[fact.cell] &= ~bit(fact.symbol)

    def is_forced(masks: list[Mask]) -> bool:
        rivals = (
            sum(bool(masks[other] & bit(symbol)) for other in layout.units[unit].cells)
            for unit in layout.units_of[cell]
        )
        return masks[cell] == bit(symbol) or layout.quota(symbol) in rivals

    return is_forced(after) and not is_forced(before)
