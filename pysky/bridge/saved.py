"""What the page asks about a game that it is not playing a move in."""

from typing import TypedDict

from pysky.drawing import puzzle_svg
from pysky.names import counted, rules_name
from pysky.play.saves import Save, load
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work


class Preview(TypedDict):
    """What tells one saved game from another."""

    size: int
    rules: str
    picture: str
    progress: str


def verify(save: Save) -> Work[bool]:
    """Replay a save, which raises unless it is whole."""
    yield from load(save)
    return True


def preview(save: Save) -> Work[Preview]:
    game = yield from load(save)
    total, left = (game.layout.towers_left(cells) for cells in (game.puzzle.cells, game.cells))
    noun, verb = ("tower", "built") if game.layout.parks else ("cell", "filled")
    filled = f"{total - left} of {counted(total, noun)} {verb}"
    progress = "Finished" if game.finished else filled if len(game.moves) > game.preset else "Not started"
    return {
        "size": game.size,
        "rules": str(rules_name(game.puzzle.rules)),
        "picture": puzzle_svg(game.puzzle, answer=game.cells, legend=False),
        "progress": progress,
    }


def count_solutions(puzzle: Puzzle) -> Work[int]:
    """2 stands for several."""
    return len((yield from some_solutions(puzzle, 2)))
