"""`pysky generate`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from pysky.cli.console import Console
from pysky.cli.process import DONE, OUT_OF_TIME
from pysky.cli.workers import core_count, in_order
from pysky.errors import OutOfTime, PuzzleError
from pysky.formats import towers
from pysky.formats.lists import ORDERS
from pysky.generator.availability import levels_for
from pysky.generator.recipe import Recipe, recipe_for
from pysky.generator.series import Series, puzzle_from_seed
from pysky.logic.grading import grade
from pysky.names import listed
from pysky.puzzle import Puzzle, as_rows
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import Work, quietly
from pysky.writing import written


class _Made(NamedTuple):
    puzzle: Puzzle
    text: str


def run(args: Namespace, console: Console) -> int:
    recipe, series = _recipe(args), Series(Rng(args.seed))
    jobs = min(args.jobs or core_count(), args.count)
    with closing(in_order(partial(_make, recipe, args), series.seeds, console, jobs)) as candidates:
        for place in range(1, args.count + 1):
            console.activity = f"Generating {place:,} of {args.count:,}"
            try:
                console.puzzle(_next_text(series, recipe, candidates, args, console))
            except OutOfTime:
                console.warn(f"out of time after {args.timeout:g} s on puzzle {place:,}: allow more with --timeout")
                return OUT_OF_TIME
    return DONE


def _recipe(args: Namespace) -> Recipe:
    recipe = recipe_for(
        args.size,
        level=args.level,
        givens=args.givens,
        clues=args.clues,
        allow_infeasible=args.allow_infeasible,
        rules=args.rules,
        symmetric=args.symmetric,
    )
    if recipe.refusal and (levels := levels_for(recipe.size, recipe.rules, recipe.style)):
        raise PuzzleError(f"{recipe.refusal} Choose {listed(levels, 'or')}.")
    return recipe.required()


def _next_text(
    series: Series, recipe: Recipe, candidates: Iterator[_Made | Exception], args: Namespace, console: Console
) -> str:
    while series.expects_new(recipe):
        made = next(candidates)
        if isinstance(made, Exception):
            raise made
        if series.accepts(recipe, made.puzzle):
            return made.text
    return console.finish(_written(series.next_copy(recipe), args))


def _make(recipe: Recipe, args: Namespace, seed: int, console: Console) -> _Made | Exception:
    def work() -> Work[_Made]:
        puzzle = yield from puzzle_from_seed(recipe, seed)
        return _Made(puzzle, (yield from quietly(_written(puzzle, args))))

    try:
        return console.finish(work(), args.timeout, "attempts" if recipe.is_slow else "")
    except (PuzzleError, OutOfTime) as error:
        return error


def _written(puzzle: Puzzle, args: Namespace) -> Work[str]:
    if args.json:
        return json.dumps((yield from _record(puzzle)))
    if args.target_format in ORDERS and any(puzzle.cells) and not puzzle.rules:
        raise PuzzleError(
            f"the puzzle has givens, and the {args.target_format} format cannot hold them: "
            "use another format, or ask for none with --givens 0"
        )
    return (yield from written(puzzle, args.target_format or "towers", site=args.site))


def _record(puzzle: Puzzle) -> Work[dict[str, object]]:
    """A puzzle by percentages may have no solution or several, and then has no level."""
    solutions = yield from some_solutions(puzzle, 2)
    solution = as_rows(solutions[0], puzzle.size) if solutions else None
    record: dict[str, object] = {"puzzle": towers.write(puzzle), "solution": solution}
    if len(solutions) == 1:
        graded = yield from grade(puzzle)
        record |= {"level": graded.level, "rating": graded.rating}
    return record
