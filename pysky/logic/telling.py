"""Putting deductions into words, each on the board as the steps before it left it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.ladder import WHAT_IF
from pysky.logic.scene import Scene, Words, conclusion, spelled
from pysky.logic.step import SUPPOSE, Snapshot, Step, Triple
from pysky.logic.tactic import Technique
from pysky.logic.techniques.latin import LastHeight
from pysky.logic.trail import Deduction
from pysky.names import cell_name
from pysky.puzzle import Puzzle
from pysky.work import Work


def merged(deductions: Sequence[Deduction]) -> Iterator[tuple[Deduction, Fact | None]]:
    """The deductions to tell. One that leaves a cell with one height takes over that placement, given beside it."""
    taken_over = False
    for deduction, following in zip_longest(deductions, deductions[1:]):
        if taken_over:
            taken_over = False
        elif following and _finishes(following, deduction):
            taken_over = True
            yield deduction, following.facts[0]
        else:
            yield deduction, None


def _finishes(placement: Deduction, removal: Deduction) -> bool:
    return isinstance(placement.tactic, LastHeight) and all(
        fact.cell == placement.facts[0].cell and not fact.placed for fact in removal.facts
    )


def tell(board: PencilBoard, deductions: Sequence[Deduction], depth: int = 0) -> Work[list[Step]]:
    """The steps for these deductions, which the board learns as they are told."""
    steps = []
    for deduction, placement in merged(deductions):
        for facts in deduction.parts:
            if deduction.tactic is None:
                words = yield from _what_if_words(board, deduction, depth + 1)
            else:
                words = deduction.tactic.words(Scene(board, deduction.focus, facts), deduction.case)
            text = f"{words.why} {conclusion(board.layout.size, facts)}" if facts else words.why
            if placement and facts[-1] == deduction.facts[-1]:
                text, facts = f"{text} That leaves {placement.height}.", (*facts, placement)
            step = _step(board.layout.size, deduction.technique, text, words, facts)
            if depth:  # chains are flat
                steps += [replace(inner, depth=max(inner.depth, depth + 1)) for inner in step.chain]
                step = replace(step, chain=(), depth=depth)
            steps.append(step)
            yield None
        board.learn_all([*deduction.facts, placement] if placement else deduction.facts)
    return steps


def _step(n: int, technique: Technique, text: str, words: Words, facts: Sequence[Fact]) -> Step:
    def entries(placed: bool) -> tuple[Triple, ...]:
        return tuple((fact.cell // n, fact.cell % n, fact.height) for fact in sorted(facts) if fact.placed == placed)

    name, level, *_ = technique
    cells, clues = tuple(sorted(set(words.cells))), tuple(sorted(set(words.clues)))
    return Step(name, level, text, words.where, entries(True), entries(False), cells, clues, words.orders, words.chain)


def _what_if_words(board: PencilBoard, deduction: Deduction, depth: int) -> Work[Words]:
    [(cell, height, _)] = deduction.facts
    supposed, name, inner = Fact(cell, height, placed=True), cell_name(board.layout.size, cell), board.copy()
    inner.learn(supposed)
    opening, where = f"Suppose that {name} is {height}.", f"Try a height in {name}, and follow what it forces."
    start = replace(
        _step(board.layout.size, WHAT_IF._replace(name=SUPPOSE), opening, Words("", where), [supposed]), depth=depth
    )
    *between, end = yield from tell(inner, deduction.chain, depth)
    if depth > 1:
        why = f"Supposing that {name} is {height} has led to a contradiction."
    elif between:
        why = f"{opening} After {spelled(len(between), 'step')}, that ends in a contradiction. {end.text}"
    else:
        why = f"{opening} {end.text}"
    return Words(why, where, end.cells, end.clues, chain=(start, *between, end))


def positions(puzzle: Puzzle, steps: Iterable[Step], start: Snapshot | None = None) -> list[Snapshot]:
    """The board after each step of a walkthrough or a chain, from the givens or from `start`."""
    n = puzzle.size
    # A board for each depth. A supposition copies the one below it, which is still there when the chain ends.
    boards = [PencilBoard.of(puzzle, start.cells, start.candidates) if start else PencilBoard.of(puzzle)]
    after = []
    for step in steps:
        del boards[step.depth + 1 :]
        if step.depth == len(boards):
            boards.append(boards[-1].copy())
        for placed, entries in ((False, step.remove), (True, step.place)):
            boards[-1].learn_all(Fact(row * n + column, height, placed) for row, column, height in entries)
        after.append(boards[-1].snapshot())
    return after
