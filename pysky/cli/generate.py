"""`pysky generate`."""

from argparse import Namespace

from pysky.cli.process import DONE
from pysky.cli.screen import Console
from pysky.errors import PuzzleError
from pysky.formats import dumps
from pysky.formats.lists import ORDERS
from pysky.generator.recipe import recipe_for
from pysky.generator.series import Series
from pysky.rng import Rng


def run(args: Namespace, screen: Console) -> int:
    recipe = recipe_for(
        args.size,
        level=args.level,
        givens=args.givens,
        clues=args.clues,
        allow_infeasible=args.allow_infeasible,
        rules=args.rules,
        symmetric=args.symmetric,
    )
    series, format = Series(Rng(args.seed)), args.target_format or "towers"
    for place in range(1, args.count + 1):
        screen.activity = f"Generating {place:,} of {args.count:,}"
        puzzle = screen.finish(series.next(recipe))
        if format in ORDERS and any(puzzle.cells) and not puzzle.rules:
            raise PuzzleError(
                f"puzzle {place:,} has givens, and the {format} format cannot hold them: "
                "use another format, or ask for none with --givens 0"
            )
        screen.puzzle(dumps(puzzle, format))
    return DONE
