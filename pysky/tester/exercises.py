"""What each exercise asks of a program."""

from typing import NamedTuple


class Exercise(NamedTuple):
    refusal: bytes
    """What it prints for bad arguments, and for clues with no solution."""
    usual_sizes: tuple[int, ...]
    takes_any_space: bool
    """Whether tabs and line breaks must part numbers as a space does."""


EXERCISES = {
    "rush-01": Exercise(b"Error\n", (4,), takes_any_space=False),
    "skyscrapers": Exercise(b"map error\n", (1, 2, 3, 4, 5), takes_any_space=True),
}
