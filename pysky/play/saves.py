"""Reading a saved game. docs/saves.md describes the format."""

from pysky.errors import PuzzleError, shown
from pysky.logic import LEVELS
from pysky.play.classic import ClassicGame
from pysky.play.fields import Fields
from pysky.play.game import MAX_MOVES, Game
from pysky.play.proof import ProofGame
from pysky.work import Work

VERSION = 2
MAX_TIME = 2**53
GAMES: dict[str, type[Game]] = {"classic": ClassicGame, "proof": ProofGame}
_MOVES_PER_YIELD = 100


def require_version(stored: Fields) -> None:
    version = stored.number("version", 1, MAX_TIME)
    if version > VERSION:
        raise PuzzleError(f"it is from a newer version of pysky (format {shown(version)})")


def load(save: Fields, known: Game | None = None) -> Work[Game]:
    """The game that a save holds. `known` is a game in memory, which spares the replay if it is that very game."""
    require_version(save)
    kind, puzzle, moves = GAMES[save.choice("mode", GAMES)], save.puzzle(), save.texts("moves")
    if len(moves) > MAX_MOVES:
        raise PuzzleError(f"it has {len(moves):,} moves, and the limit is {MAX_MOVES:,}")
    save.number("elapsed", 0, MAX_TIME)
    save.flag("practice")
    preset = save.number("preset", 0, min(1, len(moves))) if save.has("preset") else 0
    if save.has("level"):
        save.choice("level", LEVELS)
    if save.has("daily"):
        save.day("daily")
    if isinstance(known, kind) and known.puzzle == puzzle and known.moves == moves and known.preset == preset:
        game = known
    else:
        game = kind(puzzle, preset)
        yield from replay(game, moves)
    game.helped, game.revealed = save.flag("helped"), save.flag("revealed")
    return game


def replay(game: Game, moves: list[str]) -> Work[None]:
    for number, move in enumerate(moves, 1):
        try:
            game.record(move)
        except PuzzleError as error:
            raise PuzzleError(f"move {number}: {error}") from None
        if number % _MOVES_PER_YIELD == 0:
            yield None
