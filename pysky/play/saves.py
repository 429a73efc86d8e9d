"""A saved game: what it holds, reading it, and advancing it. docs/saves.md describes the format."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

from pysky.errors import PuzzleError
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

FORMAT = 3
MAX_TIME = 2**53
GAMES: dict[str, type[Game]] = {"classic": ClassicGame, "proof": ProofGame}
_MOVES_PER_YIELD = 100


Milliseconds = Annotated[int, range(MAX_TIME + 1)]


# What the player has seen of a puzzle, in this game or in another.
Seen = Literal["helped", "revealed", "finished"]


class Clock(Moment):
    """When an action is made: the time since 1970, and the game's playing time."""

    time: Milliseconds
    elapsed: Milliseconds


class Victory(Clock):
    """How things stood at a game's latest win. Undo and Redo make no new one."""

    helped: bool
    revealed: bool
    repeat: bool
    recorded: bool  # whether it has been entered in the records
    # Whether it was the first of its kind in the records, or beat the best there.
    earned: NotRequired[Literal["first", "best"]]
    # What the player took until then on puzzles like it.
    usual: NotRequired[Milliseconds]


class Log(TypedDict):
    """All that it takes to replay a game."""

    mode: Literal["classic", "proof"]
    puzzle: Puzzle
    moves: list[str]
    preset: NotRequired[int]


class Save(Log):
    times: NotRequired[list[int]]
    elapsed: Milliseconds
    updated: int
    level: Level | None
    solutions: NotRequired[int]  # of a puzzle that came with no level; 2 stands for several
    daily: date | None
    slot: NotRequired[Slot]
    number: NotRequired[int]
    opened: NotRequired[Moment]
    helped: NotRequired[bool]
    revealed: NotRequired[bool]
    hints: NotRequired[list[int]]
    doubts: NotRequired[list[int]]
    repeat: NotRequired[bool]
    finished: NotRequired[bool]
    win: NotRequired[Victory]
    practice: NotRequired[bool]
    series: NotRequired[bool]
    credit: NotRequired[Credit]


class Patch(TypedDict):
    """The way from a save to the next: `moves` and `times` are added to its own, and `fields` replace its own."""

    moves: Sequence[str]
    times: Sequence[int]
    fields: Mapping[str, object]


def patch_of(save: Save, fields: Mapping[str, object], moves: Sequence[str] = (), times: Sequence[int] = ()) -> Patch:
    """It leaves out the fields that do not change. A missing flag is false."""
    changed = {name: value for name, value in fields.items() if value != save.get(name, False)}
    return {"moves": moves, "times": times, "fields": changed}


def inherit(game: Game, save: Save, seen: Sequence[Seen]) -> None:
    """A game in play takes on what was seen of its puzzle anywhere else."""
    elsewhere = () if save.get("finished") else seen
    game.helped = save.get("helped", False) or "helped" in elsewhere
    game.revealed = save.get("revealed", False) or "revealed" in elsewhere
    game.hints, game.doubts = set(save.get("hints", [])), set(save.get("doubts", []))


def advance(save: Save, game: Game, clock: Clock, seen: Sequence[Seen]) -> Patch:
    """What brings the save up to its game, once an action has been carried out."""
    added, finished = game.moves[len(save["moves"]) :], game.finished
    was_finished, win = save.get("finished", False), save.get("win")
    repeat = save.get("repeat", False) or (not was_finished and (bool(win) or "finished" in seen))
    fields: dict[str, object] = {"helped": game.helped, "revealed": game.revealed, "repeat": repeat}
    elapsed = save["elapsed"] if was_finished else clock["elapsed"]
    if win and added == ["reset"]:
        elapsed = 0
    elif added and finished and not was_finished:
        if win and added[-1] in ("undo", "redo"):
            elapsed = win["elapsed"]
        else:
            fields["win"] = {**clock, **fields, "recorded": False}
    fields |= {name: sorted(asked) for name, asked in (("hints", game.hints), ("doubts", game.doubts)) if asked}
    if added or not save["updated"]:
        fields["updated"] = clock["time"]
    return patch_of(save, {**fields, "finished": finished, "elapsed": elapsed}, added, [elapsed] * len(added))


def load(save: Log, known: Game | None = None) -> Work[Game]:
    """The game that a log holds. `known` is a game in memory, which spares the replay if it is that very game."""
    kind, puzzle, moves = GAMES[save["mode"]], save["puzzle"], save["moves"]
    if len(moves) > MAX_MOVES:
        raise PuzzleError(f"it has {len(moves):,} moves, and the limit is {MAX_MOVES:,}")
    preset = within(range(1 + bool(moves)), save.get("preset", 0), "preset")
    if isinstance(known, kind) and known.puzzle == puzzle and known.moves == moves and known.preset == preset:
        return known
    game = kind(puzzle, preset)
    yield from replay(game, moves)
    return game


def replay(game: Game, moves: Iterable[str]) -> Work[None]:
    for number, move in enumerate(moves, 1):
        try:
            game.record(move)
        except PuzzleError as error:
            raise PuzzleError(f"move {number}: {error}") from None
        if number % _MOVES_PER_YIELD == 0:
            yield None
