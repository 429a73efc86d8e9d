"""A backtracking search, a step at a time: try a number, check it, and undo it if it leads nowhere.

A strategy says what to try and how to check. The search knows no answer beforehand, and stops at its first solution.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pysky.play.strategies import Strategy
from pysky.problems import flaw_in_givens
from pysky.puzzle import Puzzle
from pysky.work import Work

MAX_WATCHED_TRIES = 5000


class Step(NamedTuple):
    """A "reject" undoes a try that failed its check, and a "backtrack" one after which every try was undone.

    The first step of a search is its "start". The last is "solved", "impossible", or "stopped" at its limit.
    """

    kind: Literal["start", "try", "reject", "backtrack", "solved", "impossible", "stopped"]
    cell: int = 0
    symbol: int = 0

    @property
    def is_undo(self) -> bool:
        return self.kind in ("reject", "backtrack")

    @property
    def is_last(self) -> bool:
        return self.kind in ("solved", "impossible", "stopped")


def search(puzzle: Puzzle, strategy: Strategy, max_tries: int) -> Iterator[Step]:
    yield Step("start")
    if flaw_in_givens(puzzle):
        yield Step("impossible")
        return
    cells, tries = list(puzzle.cells), 0
    # Each cell that is being filled, with the numbers that it has yet to try.
    stack: list[tuple[int, Iterator[int]]] = []
    goes_deeper = True
    while not all(cells):
        if goes_deeper:
            choice = strategy.choose(puzzle, tuple(cells))
            stack.append((choice.cell, iter(choice.symbols)))
        cell, untried = stack[-1]
        if symbol := next(untried, 0):
            if tries == max_tries:
                yield Step("stopped")
                return
            cells[cell], tries = symbol, tries + 1
            yield Step("try", cell, symbol)
            goes_deeper = not strategy.check(puzzle, tuple(cells), cell)
            if not goes_deeper:
                yield Step("reject", cell, symbol)
                cells[cell] = 0
        elif len(stack) > 1:
            stack.pop()
            cell, goes_deeper = stack[-1][0], False
            yield Step("backtrack", cell, cells[cell])
            cells[cell] = 0
        else:
            yield Step("impossible")
            return
    yield Step("solved")


class Count(NamedTuple):
    tries: int
    is_whole: bool  # the search ended within its strategy's limit


def count_tries(puzzle: Puzzle, strategy: Strategy) -> Work[Count]:
    """Run a search to its end or its limit, keeping none of it."""
    limit = strategy.max_tries(puzzle.size)
    # The higher a strategy's limit is, the cheaper its steps are.
    tries, steps_per_yield = 0, 1 + limit // 2000
    for number, step in enumerate(search(puzzle, strategy, limit)):
        tries += step.kind == "try"
        if number % steps_per_yield == 0:
            yield None
    return Count(tries, step.kind != "stopped")


class Recording:
    """The steps of a search, as far as anyone has asked for them."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy) -> None:
        self.steps: list[Step] = []
        self._coming = search(puzzle, strategy, min(strategy.max_tries(puzzle.size), MAX_WATCHED_TRIES))

    def reach(self, number: int) -> Work[int]:
        """Search as far as the step of this number. Give that number, or the last step's if the search ends sooner."""
        while len(self.steps) <= number and (step := next(self._coming, None)):
            self.steps.append(step)
            yield None
        return min(number, len(self.steps) - 1)

    def reach_undo(self, number: int) -> Work[int]:
        """Search as far as the first undo from this step on, or to the end."""
        while True:
            number = yield from self.reach(number)
            if self.steps[number].is_undo or self.steps[number].is_last:
                return number
            number += 1
