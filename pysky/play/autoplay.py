"""Proof's Solve. It asks the exact solver, and then plays the game to its end with the moves that a player has.

It takes the shortest way that it knows. The searches that Watch shows are in `backtracking.py`.
"""

from pysky.layout import Cells
from pysky.masks import PARK
from pysky.play.disproof import Disproof, disprove
from pysky.play.mistakes import solution_from
from pysky.play.proof import ProofGame
from pysky.play.saves import replay
from pysky.work import Work


def play_out(game: ProofGame) -> Work[None]:
    game.helped = game.revealed = True
    # Once a proof has been too long, those from the positions before it are unlikely to be shorter.
    too_long = False
    while not game.finished:
        if game.dead_end():
            game.undo()
        elif solution := (yield from solution_from(game.puzzle, game.cells)):
            _fill(game, solution)
        elif not (too_long and game.depth) and (disproof := (yield from disprove(game.puzzle, game.position))):
            yield from _carry_out(game, disproof)
        elif game.depth:
            too_long = True
            game.undo()
        else:
            game.record("refuted")


def next_move(game: ProofGame) -> Work[str]:
    """The first move that `play_out` would make, as the log has it. The game is left as it is."""
    rehearsal = ProofGame(game.puzzle)
    yield from replay(rehearsal, game.moves)
    yield from play_out(rehearsal)
    return rehearsal.moves[len(game.moves)]


def _fill(game: ProofGame, solution: Cells) -> None:
    """The cell with the fewest valid numbers first, as a player would. The parks need no insert."""
    while empty := [cell for cell, symbol in enumerate(game.cells) if not symbol and solution[cell] != PARK]:
        cell = min(empty, key=lambda cell: game.position.valid[cell].bit_count())
        game.insert(cell, solution[cell])
    if not game.finished:
        game.check_all()


def _carry_out(game: ProofGame, disproof: Disproof) -> Work[None]:
    for cell, height, inner in disproof.trials:
        yield None
        if game.dead_end():
            return
        game.insert(cell, height)
        yield from _carry_out(game, inner)
        game.undo()
    if disproof.clue is not None and not game.dead_end():
        game.check(disproof.clue)
