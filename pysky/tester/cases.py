"""The arguments that a program is tried on, and what it must make of each."""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.layout import Cells
from pysky.names import clue_name
from pysky.rng import Rng
from pysky.tester.exercises import Exercise
from pysky.tester.puzzles import first_sample, samples
from pysky.work import Work


class ProgramCase(NamedTuple):
    size: int
    kind: str
    arguments: tuple[str, ...]
    clues: tuple[int, ...] | None = None
    """None where the arguments are bad."""
    solution: Cells | None = None
    """One of the solutions. None where the program must refuse."""
    flaw: str = ""
    """What makes the arguments bad."""
    is_open: bool = False
    """The exercise does not say what is right, so the case cannot fail."""


def cases_for(exercise: Exercise, n: int, count: int, seed: str, is_first_size: bool) -> Work[list[ProgramCase]]:
    """A size has the same cases whichever others are tested. Those that suit any size go with the first."""
    rng = Rng(f"{Rng(seed).below(2**50)} {n}")
    puzzles = yield from samples(n, count, rng)
    cases = [
        ProgramCase(n, kind.value, (" ".join(map(str, clues)),), clues, solution) for kind, clues, solution in puzzles
    ]
    words = [str(clue) for clue in first_sample(n).clues]
    cases += _bad_numbers(n, words, rng)
    if is_first_size:
        cases += [*_bad_arguments(n, words), *_spacings(exercise, n, words)]
    return cases


def _bad_numbers(n: int, words: list[str], rng: Rng) -> Iterator[ProgramCase]:
    """Each is a solvable puzzle but for one fault, so a program that overlooks the fault prints a grid."""
    place = rng.below(4 * n)

    counts = {
        "one number too few": words[:-1],
        "one number too many": [*words, "1"],
        "far too many numbers": [*words, *["1"] * 101],
    }
    for kind, spoiled in counts.items():
        yield ProgramCase(
            n, kind, (" ".join(spoiled),), flaw=f"its {len(spoiled)} numbers cannot be shared among four sides"
        )
    last = 4 * n - 1
    changes = {
        "a letter for a number": (place, "a"),
        "a letter after the last number": (last, words[last] + "a"),
        "a 0": (place, "0"),
        "a negative number": (place, f"-{words[place]}"),
        "a number above the size": (place, str(n + 1)),
        "a number with too many digits": (place, words[place] * len(f"{n}0")),
        "a number that overflows an int": (place, str(2**32 + int(words[place]))),
    }
    for kind, (clue, word) in changes.items():
        argument = " ".join([*words[:clue], word, *words[clue + 1 :]])
        yield ProgramCase(n, kind, (argument,), flaw=f"{clue_name(n, clue)} is {word}, and not from 1 to {n}")


def _bad_arguments(n: int, words: list[str]) -> Iterator[ProgramCase]:
    yield ProgramCase(n, "no argument", (), flaw="there must be one argument")
    yield ProgramCase(n, "an empty argument", ("",), flaw="it holds no numbers")
    yield ProgramCase(n, "two arguments", (" ".join(words),) * 2, flaw="there must be only one argument")
    yield ProgramCase(n, "commas for spaces", (",".join(words),), flaw="only spaces may part the numbers")


def _spacings(exercise: Exercise, n: int, words: list[str]) -> Iterator[ProgramCase]:
    _, clues, solution = first_sample(n)
    if exercise.takes_any_space:
        yield ProgramCase(n, "tabs for spaces", ("\t".join(words),), clues, solution)
        yield ProgramCase(n, "line breaks for spaces", ("\n".join(words),), clues, solution)
    yield ProgramCase(n, "doubled spaces", ("  ".join(words),), clues, solution, is_open=True)
    yield ProgramCase(n, "a space at each end", (f" {' '.join(words)} ",), clues, solution, is_open=True)
