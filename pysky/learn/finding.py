"""The task of a technique's lesson: to take a step that it gives."""

from pysky.generator.practice import practice_position
from pysky.learn.tasks import Answer, Task, is_possible, still_possible
from pysky.logic import Step, steps_by
from pysky.logic.board import PencilBoard, facts_of
from pysky.masks import Mask, bit
from pysky.play.advice import Advice, doubt
from pysky.play.classic import ClassicGame
from pysky.play.game import Game, IllegalMove
from pysky.rng import Rng
from pysky.work import Work


class Find(Task):
    """Take a step that a technique gives. With a seed it is the worked example, and otherwise a fresh position."""

    offers_hints = True

    def __init__(self, text: str, technique: str, *, praise: str, seed: str | None = None) -> None:
        super().__init__(text, praise=praise)
        self.technique, self.seed = technique, seed

    def setting(self, rng: Rng) -> Work[Game]:
        puzzle, board = yield from practice_position(self.technique, Rng(self.seed) if self.seed else rng)
        steps = yield from steps_by(self.technique, puzzle, board.cells, board.candidates)
        # A mark must be there to be erased.
        needs_marks = any(board.marks(puzzle.layout)) or not all(step.place for step in steps)
        game = ClassicGame(puzzle)
        game.write({cell: (symbol, board.candidates[cell] * needs_marks) for cell, symbol in enumerate(board.cells)})
        return game

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        kind, cell, symbol = answer
        if not symbol or game.start.cells[cell]:
            raise IllegalMove("What is on the board is right. To erase one mark, press that mark’s key.")
        if kind == "mark" or (kind == "unmark" and not game.start.marks[cell] & bit(symbol)):
            return None
        possible = yield from is_possible(game, cell, symbol)
        if kind == "place" and not possible:
            return (yield from doubt(game, cell, symbol))
        if kind == "unmark" and possible:
            return still_possible(game, cell, symbol)
        steps = yield from steps_by(self.technique, game.puzzle, game.start.cells, game.start.marks)
        # Any true removal can be had by supposing it, so a what-if takes them all.
        if any(
            _gives(step, game, answer) or (kind == "unmark" and step.chain and step.level == "master") for step in steps
        ):
            return None
        return Advice(
            f"That is true, but it is not what “{self.technique}” shows here. {steps[0].where}", "Not this step"
        )

    def is_done(self, game: Game) -> Work[bool]:
        """Whatever was let through is a step of the technique."""
        assert isinstance(game, ClassicGame)
        yield None
        now, start = game.position, game.start
        return now.cells != start.cells or any(was & ~left for was, left in zip(start.marks, now.marks, strict=True))


def _gives(step: Step, game: ClassicGame, answer: Answer) -> bool:
    """Whether the step takes that mark away, or leaves that symbol the last of its cell or in its last place."""
    layout, (kind, cell, symbol) = game.layout, answer
    before = PencilBoard.of(game.puzzle, game.start.cells, game.start.marks).masks
    after = before[:]
    for fact in facts_of(step, game.size):
        after[fact.cell] = bit(fact.symbol) if fact.placed else after[fact.cell] & ~bit(fact.symbol)
    if kind == "unmark":
        return not after[cell] & bit(symbol)

    def is_forced(masks: list[Mask]) -> bool:
        rivals = (
            sum(bool(masks[other] & bit(symbol)) for other in layout.units[unit].cells)
            for unit in layout.units_of[cell]
        )
        return masks[cell] == bit(symbol) or layout.quota(symbol) in rivals

    return (*divmod(cell, game.size), symbol) in step.place or (is_forced(after) and not is_forced(before))
