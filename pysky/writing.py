"""Writes a puzzle in any form: a format of text, a link to the game or to Penpa+, or a picture."""

from pysky import formats
from pysky.formats.credit import Credit
from pysky.literals import FormatName
from pysky.puzzle import Puzzle
from pysky.work import Work, briefly, finish, quietly

TARGETS = (*formats.FORMATS, "penpa", "link", "svg")
DEFAULT_PORT = 8642
_MAX_SLICES = 2000  # of search for a solution to check answers against


def dumps(puzzle: Puzzle, format: FormatName) -> str:
    """The puzzle as text, with no newline at the end. A `link` opens the game that `pysky play` serves."""
    return finish(written(puzzle, format))


def written(puzzle: Puzzle, format: str, credit: Credit | None = None, site: str | None = None) -> Work[str]:
    """Only a link or a picture holds the `credit`. What each of those needs is slow to import."""
    if formats.checked_format(format, TARGETS) in formats.FORMATS or not isinstance(puzzle, Puzzle):
        return formats.dumps(puzzle, format)
    if format == "link":
        from pysky.formats.links import write_link

        return (site or f"http://127.0.0.1:{DEFAULT_PORT}/") + write_link([puzzle], credit=credit)
    if format == "svg":
        from pysky.drawing import puzzle_svg

        return puzzle_svg(puzzle, credit).rstrip("\n")
    from pysky.formats import penpa
    from pysky.solver import some_solutions

    # Penpa+ checks for one answer, so with several it would turn down right ones.
    found = yield from briefly(quietly(some_solutions(puzzle, 2)), _MAX_SLICES)
    return penpa.write(puzzle, found[0] if found and len(found) == 1 else None, credit)
