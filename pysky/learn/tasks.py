"""What one screen of a lesson asks for: the board that it sets, what it turns down and why, and when it is done."""

import re
from typing import Literal, NamedTuple

from pysky.formats import towers
from pysky.layout import Layout
from pysky.masks import PARK, bit
from pysky.names import cell_name, listed, symbol_name
from pysky.play.advice import Advice, doubt
from pysky.play.classic import ClassicGame
from pysky.play.game import Game, IllegalMove
from pysky.play.mistakes import solution_from
from pysky.play.proof import ProofGame
from pysky.puzzle import SIDES, Puzzle
from pysky.rng import Rng
from pysky.work import Work


class Answer(NamedTuple):
    """One cell's share of a key press. To place 0 is to erase."""

    kind: Literal["place", "mark", "unmark"]
    cell: int
    symbol: int


class Task:
    """`at` names the spots that it is about, as "r2c3" or "left2". `filled` pencils in every cell."""

    offers_hints = False

    def __init__(
        self,
        text: str,
        puzzle: str = "",
        *,
        at: str = "",
        praise: str = "",
        filled: bool = False,
        start: tuple[str, ...] = (),
    ) -> None:
        self.text, self.puzzle, self.at, self.praise, self.filled, self.start = text, puzzle, at, praise, filled, start

    def spots(self, layout: Layout) -> list[int]:
        n, spots = layout.size, []
        for name in self.at.split():
            if cell := re.fullmatch(r"r(\d)c(\d)", name):
                spots.append((int(cell[1]) - 1) * n + int(cell[2]) - 1)
            else:
                spots.append(layout.clue_spot(SIDES.index(name[:-1]) * n + int(name[-1]) - 1))
        return spots

    def setting(self, rng: Rng) -> Work[Game]:
        yield None
        game = ClassicGame(towers.read(self.puzzle))
        for move in self.start:
            game.record(move)
        if self.filled:
            game.fill_marks()
        return game

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        """Why the answer is wrong. One that is beside the point raises IllegalMove."""
        if answer.kind != "place" or not answer.symbol or (yield from is_possible(game, answer.cell, answer.symbol)):
            return None
        return (yield from doubt(game, answer.cell, answer.symbol))

    def is_done(self, game: Game) -> Work[bool]:
        yield None
        return game.finished

    def _require_own(self, game: Game, cell: int) -> None:
        if cell not in self.spots(game.layout):
            raise IllegalMove("This step is about what is outlined. Select that first.")


class Look(Task):
    """Say what a clue sees."""

    def line(self, puzzle: Puzzle) -> list[int]:
        layout = puzzle.layout
        return [puzzle.cells[cell] for cell in layout.clue_cells[self.spots(layout)[0] - layout.area]]

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        raise IllegalMove("There is nothing to build yet: answer with a number.")

    def correction(self, puzzle: Puzzle, value: int) -> str:
        """Empty for the right answer."""
        if value == puzzle.layout.seen(line := self.line(puzzle)):
            return ""
        heights = [symbol for symbol in line if symbol != PARK]
        seen = [f"the {height}" for place, height in enumerate(heights) if height == max(heights[: place + 1])]
        hidden = " The rest stand behind a taller one." if len(seen) < len(heights) else ""
        return f"Not {value}: from there you see {listed(seen)}.{hidden}"


class Build(Task):
    """Fill some cells. `if_wrong` takes the place of the solver's argument, for someone who has met none yet."""

    def __init__(
        self, text: str, puzzle: str, *, at: str, praise: str, filled: bool = False, if_wrong: str = ""
    ) -> None:
        super().__init__(text, puzzle, at=at, praise=praise, filled=filled)
        self.if_wrong = if_wrong

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        self._require_own(game, answer.cell)
        advice = yield from super().objection(game, answer)
        if advice and self.if_wrong and game.layout.free_masks(game.givens)[answer.cell] & bit(answer.symbol):
            return Advice(self.if_wrong, advice.title, advice.cells)
        return advice

    def is_done(self, game: Game) -> Work[bool]:
        yield None
        return all(game.cells[cell] for cell in self.spots(game.layout))


class Mark(Task):
    """Leave a cell with the marks that are possible, and no others."""

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        kind, cell, symbol = answer
        self._require_own(game, cell)
        if not symbol:
            return None
        if kind == "place":
            raise IllegalMove("That key builds a tower. For a pencil mark, use the lower row of keys.")
        possible = yield from is_possible(game, cell, symbol)
        if kind == "unmark" and possible:
            return still_possible(game, cell, symbol)
        return (yield from doubt(game, cell, symbol)) if kind == "mark" and not possible else None

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ClassicGame)
        [cell] = self.spots(game.layout)
        for symbol in game.layout.symbols:
            if bool(game.position.marks[cell] & bit(symbol)) != (yield from is_possible(game, cell, symbol)):
                return False
        return True


class Finish(Task):
    """Solve the puzzle. Behind a save point anything may be tried, which is how a what-if is done."""

    offers_hints = True

    def objection(self, game: ClassicGame, answer: Answer) -> Work[Advice | None]:
        return None if game.position.point is not None else (yield from super().objection(game, answer))


class Prove(Task):
    """Play Proof to its end; or, with `insert`, to that number's dead end; or until a number is struck."""

    def __init__(
        self,
        text: str,
        puzzle: str,
        *,
        at: str = "",
        praise: str = "",
        start: tuple[str, ...] = (),
        insert: int = 0,
        until_struck: bool = False,
    ) -> None:
        super().__init__(text, puzzle, at=at, praise=praise, start=start)
        self.insert, self.until_struck = insert, until_struck

    def setting(self, rng: Rng) -> Work[Game]:
        yield None
        game = ProofGame(towers.read(self.puzzle))
        for move in self.start:
            game.record(move)
        return game

    def vet_insert(self, game: Game, cell: int, symbol: int) -> None:
        if self.insert:
            self._require_own(game, cell)
            if symbol != self.insert:
                raise IllegalMove(f"For this step, try a {self.insert}.")

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ProofGame)
        yield None
        if self.until_struck:
            return "undo strike" in game.moves
        return game.dead_end() is not None if self.insert else game.finished


def is_possible(game: Game, cell: int, symbol: int) -> Work[bool]:
    cells = [symbol if other == cell else filled for other, filled in enumerate(game.cells)]
    return (yield from solution_from(game.puzzle, cells)) is not None


def still_possible(game: Game, cell: int, symbol: int) -> Advice:
    text = (
        f"Nothing rules out {symbol_name(symbol)} in {cell_name(game.size, cell)}: every clue can still be met with it."
    )
    return Advice(text, "Keep that mark", (cell,))
