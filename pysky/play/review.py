"""Where a finished game stood still for longest.

A game advances when more of its final towers stand than ever before. So marks, wrong entries and work that is done
again all belong to the stall that they were part of.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pysky.play.classic import ClassicGame
from pysky.play.game import Game
from pysky.play.proof import ProofGame
from pysky.play.saves import replay
from pysky.work import Work

_MOVES_PER_YIELD = 50


class Stall(NamedTuple):
    # Playing times, in milliseconds.
    start: int
    end: int
    # How many moves had been made at its longest pause.
    moves: int

    @property
    def length(self) -> int:
        return self.end - self.start


class Playthrough(NamedTuple):
    """A game up to its first win."""

    won: Game
    # The playing time of each move that has one, by how many moves it makes.
    times: dict[int, int]
    # After each count of moves, how many of the final towers stood.
    right: list[int]

    def longest_stall(self) -> Stall | None:
        """None where too few moves were timed to tell."""
        most, advances = -1, set()
        for moves, right in enumerate(self.right):
            if right > most:
                most = right
                advances.add(moves)
        timed = sorted(self.times)
        ends = [moves for moves in timed if moves in advances or moves in (timed[0], timed[-1])]
        if len(ends) < 2:
            return None
        first, last = max(pairwise(ends), key=lambda pair: self.times[pair[1]] - self.times[pair[0]])
        pause = max(range(first, last), key=lambda moves: self.times[moves + 1] - self.times[moves])
        return Stall(self.times[first], self.times[last], pause)


def playthrough_of(game: Game, times: Sequence[int]) -> Work[Playthrough]:
    """`times` are those of the log's last moves: one that sets a position has none."""
    again = type(game)(game.puzzle, game.preset)
    boards = [again.cells]
    for number, move in enumerate(game.moves, 1):
        if again.finished:
            break
        again.record(move)
        boards.append(again.cells)
        if number % _MOVES_PER_YIELD == 0:
            yield None
    towers = [(cell, height) for cell, height in enumerate(again.cells) if height > 0]
    right = [sum(board[cell] == height for cell, height in towers) for board in boards]
    timed = zip(range(len(game.moves), 0, -1), reversed(times), strict=False)
    return Playthrough(again, {moves: time for moves, time in timed if moves < len(boards)}, right)


def position_after(game: Game, moves: int) -> Work[ClassicGame]:
    """The game as it stood, as a Classic one, which can be asked for a hint."""
    then = type(game)(game.puzzle, game.preset)
    yield from replay(then, game.moves[:moves])
    if isinstance(then, ClassicGame):
        return then
    assert isinstance(then, ProofGame)
    classic = ClassicGame(game.puzzle)
    for position in then.stack:
        if (cell := position.inserted) is not None:
            classic.place([cell], position.cells[cell])
    return classic
