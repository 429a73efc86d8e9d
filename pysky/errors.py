"""The errors that pysky raises on purpose."""

from pysky.messages import Message, say


class PuzzleError(ValueError):
    """Bad input. The message names the cause, in words fit to show to the person who gave it.

    A cause that a player can meet in the page is a `Message`. One that only a program or a command can meet is text.
    """

    @property
    def message(self) -> Message | str:
        cause = self.args[0]
        return cause if isinstance(cause, Message) else str(cause)

    def __str__(self) -> str:
        return str(self.message)


class ParseError(PuzzleError):
    """Text that is not a puzzle. `line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, cause: Message | str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = str(cause)
        self.line = line

    @property
    def reason(self) -> Message | str:
        """The message without its line."""
        return super().message

    @property
    def message(self) -> Message | str:
        cause = self.reason
        return cause if self.line is None else say("line {line}: {cause}", line=str(self.line), cause=cause)


class OutOfTime(Exception):
    """The time limit passed. It says nothing about whether the puzzle has a solution."""


def shown(value: object, limit: int = 40) -> str:
    """A piece of bad input as a message quotes it: short, however long the input was."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # It holds a huge number, or is nested very deep.
        return f"a huge {type(value).__name__}"
    return text if len(text) <= limit else text[: limit - 1] + "…"
