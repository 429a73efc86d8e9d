"""Reading a saved game. docs/saves.md describes the format."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

from pysky.errors import PuzzleError, shown
from pysky.formats.credit import Credit
from pysky.names import Level
from pysky.play.classic import ClassicGame
from pysky.play.daily import Slot
from pysky.play.game import MAX_MOVES, Game
from pysky.play.proof import ProofGame
from pysky.play.streak import Moment
from pysky.puzzle import Puzzle
from pysky.shapes import within
from pysky.work import Work

VERSION = 2
MAX_TIME = 2**53
GAMES: dict[str, type[Game]] = {"classic": ClassicGame, "proof": ProofGame}
_MOVES_PER_YIELD = 100


Milliseconds = Annotated[int, range(MAX_TIME + 1)]


class Save(TypedDict):
    version: int
    mode: Literal["classic", "proof"]
    puzzle: Puzzle
    moves: list[str]
    elapsed: Milliseconds
    updated: int
    level: Level | None
    daily: date | None
    slot: NotRequired[Slot]
    number: NotRequired[int]
    opened: NotRequired[Moment]
    times: NotRequired[list[int]]
    helped: NotRequired[bool]
    finished: NotRequired[bool]
    practice: NotRequired[bool]
    preset: NotRequired[int]
    series: NotRequired[bool]
    revealed: NotRequired[bool]
    repeat: NotRequired[bool]
    praise: NotRequired[str | None]
    credit: NotRequired[Credit]


def require_version(version: int) -> None:
    if version > VERSION:
        raise PuzzleError(f"it is from a newer version of pysky (format {shown(version)})")
    within(range(1, VERSION + 1), version, "version")


def load(save: Save, known: Game | None = None) -> Work[Game]:
    """The game that a save holds. `known` is a game in memory, which spares the replay if it is that very game."""
    require_version(save["version"])
    kind, puzzle, moves = GAMES[save["mode"]], save["puzzle"], save["moves"]
    if len(moves) > MAX_MOVES:
        raise PuzzleError(f"it has {len(moves):,} moves, and the limit is {MAX_MOVES:,}")
    preset = within(range(1 + bool(moves)), save.get("preset", 0), "preset")
    if isinstance(known, kind) and known.puzzle == puzzle and known.moves == moves and known.preset == preset:
        game = known
    else:
        game = kind(puzzle, preset)
        yield from replay(game, moves)
    game.helped, game.revealed = save.get("helped", False), save.get("revealed", False)
    return game


def replay(game: Game, moves: Iterable[str]) -> Work[None]:
    for number, move in enumerate(moves, 1):
        try:
            game.record(move)
        except PuzzleError as error:
            raise PuzzleError(f"move {number}: {error}") from None
        if number % _MOVES_PER_YIELD == 0:
            yield None
