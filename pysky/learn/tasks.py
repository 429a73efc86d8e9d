"""What one screen of a lesson asks for: the board that it sets, what it turns down and why, and when it is done."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

from pysky.formats import towers
from pysky.layout import Layout
from pysky.masks import bit
from pysky.messages import Cell, Height, Message, all_of, say
from pysky.play.advice import Advice, doubt
from pysky.play.classic import ClassicGame
from pysky.play.game import Game, IllegalMove
from pysky.play.mistakes import first_mistake, solution_from
from pysky.play.saves import replay
from pysky.play.street import sights, towers_seen
from pysky.puzzle import SIDES, Puzzle
from pysky.rng import Rng
from pysky.work import Work

# Rows of keys, then tools, then the menu's save points.
Control = Literal["numbers", "heights", "marks", "undo", "erase", "check", "hint", "fill", "points"]

HOW_TO_ERASE = say("To erase one mark, tap its cell and then its lower key.")


class Answer(NamedTuple):
    """One cell's share of a key press. To place 0 is to erase."""

    kind: Literal["place", "mark", "unmark"]
    cell: int
    symbol: int


class Caption(NamedTuple):
    """The words by the board, and the spots that they point at. Each sentence of a praise is a beat of its own."""

    says: Sequence[Message]
    outlined: Sequence[int] = ()
    evidence: Sequence[int] = ()
    reason: Advice | None = None  # the solver's argument for a right answer


@dataclass
class Task:
    """One step of a lesson. A spot is named as "r2c3" or "left2"."""

    text: Message  # what it asks, which stays in view
    puzzle: str = ""
    _: KW_ONLY
    intro: Sequence[Message] = ()  # the beats that are told before it asks
    praise: Sequence[Message] = ()
    at: str = ""  # the spots that it is about
    street: str = ""  # the clue whose street is shown with the praise
    filled: bool = False  # every cell is pencilled in
    start: tuple[str, ...] = ()  # the moves that set the board
    controls: tuple[Control, ...] = ("heights",)

    def targets(self, layout: Layout) -> list[int]:
        return [spot_named(layout, name) for name in self.at.split()]

    def setting(self, rng: Rng) -> Work[Game]:
        game = ClassicGame(towers.read(self.puzzle))
        yield from replay(game, self.start)
        if self.filled:
            game.fill_marks()
        return game

    def asking(self, game: Game) -> Work[Caption]:
        yield None
        return Caption([self.text], self.targets(game.layout))

    def praising(self, game: Game) -> Work[Caption]:
        """The evidence on a hand-made board is all that stands in line with the cells asked about."""
        yield None
        layout, values = game.layout, game.puzzle.spots
        cells = [spot for spot in self.targets(layout) if spot < layout.area]
        units = [layout.units[unit] for cell in cells for unit in layout.units_of[cell]]
        in_line = {spot for unit in units for spot in layout.spots(unit.cells, unit.clues)}
        return Caption(self.praise, evidence=sorted(spot for spot in in_line if values[spot] or spot in cells))

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        """Why the answer is wrong. One that is beside the point raises IllegalMove."""
        if answer.kind != "place" or not answer.symbol or (yield from is_possible(game, answer.cell, answer.symbol)):
            return None
        return (yield from doubt(game, answer.cell, answer.symbol))

    def hint(self, game: Game) -> Work[Advice | None]:
        """None leaves it to the game's own hint. One with no beats is a line for the status."""
        raise IllegalMove(say("This step has no hint."))

    def is_done(self, game: Game) -> Work[bool]:
        yield None
        return game.finished

    def _require_own(self, game: Game, cell: int) -> None:
        if cell not in self.targets(game.layout):
            raise IllegalMove(say("Tap an outlined cell first."))


@dataclass(kw_only=True)
class Look(Task):
    """Say what a clue sees."""

    controls: tuple[Control, ...] = ("numbers",)

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        raise IllegalMove(say("There is nothing to build yet: answer with a number."))

    def correction(self, puzzle: Puzzle, value: int) -> Message | None:
        """None for the right answer."""
        layout = puzzle.layout
        line = [puzzle.cells[cell] for cell in layout.clue_cells[spot_named(layout, self.at) - layout.area]]
        if value == layout.seen(line):
            return None
        towers = all_of(map(Height, towers_seen(line, sights(line, layout.parks))))
        if puzzle.rules.sums:
            return say("Not {value}: from there you see {towers}. Add their heights.", value=value, towers=towers)
        return say("Not {value}: from there you see {towers}. The rest are hidden.", value=value, towers=towers)


@dataclass(kw_only=True)
class Build(Task):
    """Fill some cells. `if_wrong` takes the place of the solver's argument, for someone who has met none yet."""

    if_wrong: Message | None = None

    def asking(self, game: Game) -> Work[Caption]:
        yield None
        return Caption([self.text], [cell for cell in self.targets(game.layout) if not game.cells[cell]])

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        self._require_own(game, answer.cell)
        advice = yield from super().objection(game, answer)
        others = [0 if cell == answer.cell else symbol for cell, symbol in enumerate(game.cells)]
        if advice and self.if_wrong and game.layout.free_masks(others)[answer.cell] & bit(answer.symbol):
            return Advice([self.if_wrong], advice.title, advice.cells)
        return advice

    def is_done(self, game: Game) -> Work[bool]:
        yield None
        return all(game.cells[cell] for cell in self.targets(game.layout))


@dataclass(kw_only=True)
class Seek(Build):
    """Find the cell too, on a board full of marks. `if_elsewhere` answers a try in any other."""

    if_elsewhere: Message
    filled: bool = True

    def asking(self, game: Game) -> Work[Caption]:
        yield None
        return Caption([self.text])

    def _require_own(self, game: Game, cell: int) -> None:
        if cell not in self.targets(game.layout):
            raise IllegalMove(self.if_elsewhere)


@dataclass(kw_only=True)
class Mark(Task):
    """Leave a cell with the marks that are possible, and no others."""

    controls: tuple[Control, ...] = ("heights", "marks")

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        kind, cell, symbol = answer
        self._require_own(game, cell)
        if not symbol:
            raise IllegalMove(HOW_TO_ERASE)
        if kind == "place":
            raise IllegalMove(say("That key builds a tower. For a mark, use the lower keys."))
        possible = yield from is_possible(game, cell, symbol)
        if kind == "unmark" and possible:
            return still_possible(game, cell, symbol)
        return (yield from doubt(game, cell, symbol)) if kind == "mark" and not possible else None

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ClassicGame)
        [cell] = self.targets(game.layout)
        for symbol in game.layout.symbols:
            if bool(game.position.marks[cell] & bit(symbol)) != (yield from is_possible(game, cell, symbol)):
                return False
        return True


@dataclass(kw_only=True)
class Finish(Task):
    """Solve the puzzle. Behind a save point anything may be tried, which is how a what-if is done."""

    controls: tuple[Control, ...] = ("heights", "marks", "undo", "erase", "hint", "fill", "points")

    def praising(self, game: Game) -> Work[Caption]:
        yield None
        return Caption([say("Solved! Every clue sees what it should.")])

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        return None if game.position.point is not None else (yield from super().objection(game, answer))

    def hint(self, game: Game) -> Work[Advice | None]:
        assert isinstance(game, ClassicGame)
        if mistake := (yield from first_mistake(game, marks=False)):
            height = Height(mistake.height)
            return Advice([say("Your try of {height} leads to a dead end. Use Back to point.", height=height)])
        return None


def spot_named(layout: Layout, name: str) -> int:
    if cell := re.fullmatch(r"r(\d)c(\d)", name):
        return (int(cell[1]) - 1) * layout.size + int(cell[2]) - 1
    return layout.clue_spot(SIDES.index(name[:-1]) * layout.size + int(name[-1]) - 1)


def is_possible(game: Game, cell: int, symbol: int) -> Work[bool]:
    cells = [symbol if other == cell else filled for other, filled in enumerate(game.cells)]
    return (yield from solution_from(game.puzzle, cells)) is not None


def still_possible(game: Game, cell: int, symbol: int) -> Advice:
    says = say(
        "Nothing rules out the {height} in {cell}: every clue can still be met with it.",
        height=Height(symbol),
        cell=Cell(*divmod(cell, game.size)),
    )
    return Advice([says], say("Keep that mark"), (cell,))
