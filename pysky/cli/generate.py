"""`pysky generate`."""

from argparse import Namespace

from pysky.api import generating
from pysky.cli.process import DONE
from pysky.cli.screen import Screen
from pysky.errors import PuzzleError
from pysky.formats import dumps
from pysky.formats.lists import ORDERS
from pysky.rng import Rng


def run(args: Namespace, screen: Screen) -> int:
    rng, format = Rng(args.seed), args.target_format or "towers"
    for place in range(1, args.count + 1):
        screen.activity = f"Generating {place:,} of {args.count:,}"
        puzzle = screen.finish(generating(args.size, args.level, args.givens, args.clues, args.allow_infeasible, rng))
        if format in ORDERS and any(puzzle.cells):
            raise PuzzleError(
                f"puzzle {place:,} has givens, and the {format} format cannot hold them: "
                "use another format, or ask for none with --givens 0 --clues 100"
            )
        screen.puzzle(dumps(puzzle, format))
    return DONE
