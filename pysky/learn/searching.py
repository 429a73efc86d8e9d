"""The task of a lesson on Proof: to search by hand."""

from dataclasses import dataclass

from pysky.formats import towers
from pysky.learn.tasks import Caption, Control, Task
from pysky.messages import Cell, Height, say
from pysky.names import clue_name
from pysky.play.advice import Advice
from pysky.play.autoplay import next_move
from pysky.play.game import Game, IllegalMove
from pysky.play.proof import ProofGame
from pysky.play.saves import replay
from pysky.rng import Rng
from pysky.work import Work


@dataclass(kw_only=True)
class Prove(Task):
    """Play Proof to its end; or, with `insert`, to that number's dead end; or until the first try is struck."""

    controls: tuple[Control, ...] = ("heights", "undo", "check", "hint")
    insert: int = 0
    until_struck: bool = False

    def setting(self, rng: Rng) -> Work[Game]:
        game = ProofGame(towers.read(self.puzzle))
        yield from replay(game, self.start)
        return game

    def praising(self, game: Game) -> Work[Caption]:
        yield None
        return Caption(self.praise)

    def vet_insert(self, game: Game, cell: int, symbol: int) -> None:
        if self.insert:
            self._require_own(game, cell)
            if symbol != self.insert:
                raise IllegalMove(say("For this step, try a {height}.", height=Height(self.insert)))

    def vet_undo(self, game: ProofGame) -> None:
        if self.until_struck and game.depth == 1 and not game.dead_end():
            raise IllegalMove(say("Only a dead end strikes a try. Keep this one, and go on."))

    def hint(self, game: Game) -> Work[Advice]:
        """The next move of Proof's own solver."""
        assert isinstance(game, ProofGame)
        move = yield from next_move(game)
        match move.split():
            case ["insert", cell, symbol]:
                name = Cell(*divmod(int(cell), game.size))
                return Advice([say("Try {height} in {cell}.", height=Height(int(symbol)), cell=name)])
            case ["check", clue, _]:
                return Advice([say("Tap {clue} to check it.", clue=clue_name(game.size, int(clue)))])
        return Advice([say("This is a dead end. Press Undo, to strike out your last try.")])

    def is_done(self, game: Game) -> Work[bool]:
        assert isinstance(game, ProofGame)
        yield None
        if self.until_struck:
            return not game.depth
        return game.dead_end() is not None if self.insert else game.finished
