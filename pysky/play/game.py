"""A game is a puzzle and a log of moves. Playing and loading both go through the log, so they cannot disagree."""

from abc import ABC, abstractmethod

from pysky.errors import PuzzleError, shown
from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.messages import say
from pysky.puzzle import Puzzle

MAX_MOVES = 50_000
MAX_LOG_LENGTH = 1_000_000
_PARK_TEXT = "p"


class IllegalMove(PuzzleError):
    """A move that the rules refuse. The game is as it was."""


class Game(ABC):
    mode: str

    def __init__(self, puzzle: Puzzle, preset: int = 0) -> None:
        self.puzzle = puzzle
        self.size, self.layout = puzzle.size, puzzle.layout
        self.moves: list[str] = []
        # How many moves at the head of the log, 0 or 1, set a position and are not the player's.
        self.preset = preset
        self.helped = False
        # Whether the solver was asked for the whole answer.
        self.revealed = False
        # The lengths of the log at which the player asked for a hint, and "Why not?".
        self.hints: set[int] = set()
        self.doubts: set[int] = set()
        self._log_length = 0

    def record(self, move: str) -> None:
        """Make a move, given as its text in the log."""
        if len(self.moves) >= MAX_MOVES or self._log_length + len(move) > MAX_LOG_LENGTH:
            raise IllegalMove(say("This game has reached the limit of what a save can hold."))
        self._apply(move.split(" "))
        self.moves.append(move)
        self._log_length += len(move)

    @abstractmethod
    def _apply(self, words: list[str]) -> None:
        """Carry out the effects that the move names, calling no solver; or raise, having changed nothing."""

    @abstractmethod
    def restart(self) -> None: ...

    @property
    @abstractmethod
    def cells(self) -> Cells: ...

    @property
    @abstractmethod
    def finished(self) -> bool: ...


def read_number(word: str, low: int, high: int) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 3 and low <= int(word) <= high):
        raise IllegalMove(f"{shown(word)} is not a number from {low} to {high}")
    return int(word)


def read_symbol(word: str, layout: Layout, lowest: int = 1) -> int:
    return PARK if word == _PARK_TEXT and layout.parks else read_number(word, lowest, layout.tallest)


def symbol_text(symbol: int) -> str:
    """As the log has it."""
    return _PARK_TEXT if symbol == PARK else str(symbol)
