import random

import pytest

import pysky
from pysky.logic.board import PencilBoard
from pysky.logic.hints import next_hint
from pysky.logic.levels import LEVELS
from pysky.masks import bit
from pysky.puzzle import as_rows
from pysky.reading import parse
from pysky.solver import find_solution
from pysky.work import finish
from tests import oracle
from tests.logic.samples import blank, hints, holds_in, made, random_puzzles, random_variants, scribbled


def test_hint_after_hint_ends_solved_from_any_marks():
    rng, techniques = random.Random(2), set()
    for puzzle, solutions in random_puzzles() + random_variants():
        if solutions:
            cells, marks = scribbled(puzzle, rng.choice(solutions), rng)
            *given, last = hints(puzzle, cells, marks)
            techniques |= {hint.step.id for hint in given}
            assert last.step is None
            assert tuple(cells) in solutions
            assert all(("more than one solution" in str(hint.note)) == (len(solutions) > 1) for hint in given)
    assert "free-choice" in techniques


def test_with_no_solution_the_hints_say_so_and_end_at_the_contradiction():
    impossible = [puzzle for puzzle, solutions in random_puzzles() + random_variants() if not solutions]
    assert len(impossible) > 5
    for puzzle in impossible:
        given = list(hints(puzzle, list(puzzle.cells), [0] * puzzle.size**2))
        assert given[-1].step.id == "contradiction"
        assert all("no solution" in str(hint.note) for hint in given)


def test_hints_for_a_grid_of_heights_lead_to_a_solution_and_find_its_wrong_entries():
    rng = random.Random(5)
    for puzzle, solutions in (random_puzzles() + random_variants())[::4]:
        cells, n = list(puzzle.cells), puzzle.size
        while (found := pysky.hint(puzzle, as_rows(cells, n))).status == "step":
            assert found.steps[-1].place
            for row, column, symbol in found.steps[-1].place:
                cells[row * n + column] = symbol
        assert found.status == ("solved" if solutions else "impossible")
        if len(solutions) == 1 and n > 2:
            cell = rng.randrange(n * n)
            cells[cell] = 1 + (solutions[0][cell] == 1)
            assert pysky.hint(puzzle, as_rows(cells, n)).cells == (divmod(cell, n),)


def test_on_an_open_board_a_slip_that_repeats_a_height_is_blamed_alone():
    # Judged in reading order, the first 2 would be kept, and both the 2 beside it and the 2 below it taken back.
    grid = [[2, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]]
    assert pysky.hint(blank(4), grid).cells == ((0, 0),)


def test_a_step_that_would_erase_a_last_mark_ends_the_hints():
    hint = finish(next_hint(blank(5), [0] * 25, [0b11] * 3 + [0] * 22))
    assert (hint.step.id, hint.changes) == ("contradiction", {})
    assert hint.step.beats[-1].text == "But nothing is left for r1c3."


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_rests_only_on_what_the_player_sees(level):
    puzzle = made(6, level)
    cells, marks, checked = list(puzzle.cells), [0] * 36, 0
    for hint in hints(puzzle, cells, marks):
        clues = {clue for beat in hint.step.beats for clue in beat.clues} if hint.step else ()
        lines = {puzzle.layout.clue_line[clue] for clue in clues}
        if len(lines) == 1 and not hint.step.chain:
            seen, line = PencilBoard.of(puzzle, cells, marks).masks, lines.pop()
            values = [puzzle.clues[clue] * (clue in clues) for clue in puzzle.layout.lines[line].clues]
            for order in oracle.orders(6, *values):
                filled = dict(zip(puzzle.layout.lines[line].cells, order, strict=True))
                if all(seen[cell] & bit(height) for cell, height in filled.items()):
                    assert all(filled.get(row * 6 + column) != height for row, column, height in hint.step.remove)
                    checked += 1
        assert not hint.step or LEVELS.index(hint.step.level) <= LEVELS.index(level)
    assert checked


def test_removals_that_the_next_placement_does_not_need_are_left_out():
    # Both clues rule out heights, but only the 4s of row 1 lead to a placement.
    puzzle = blank(4, {7: 4}, left={0: 3}, bottom={0: 2})
    first = finish(next_hint(puzzle, puzzle.cells, [0] * 16))
    assert (first.step.remove, first.step.place) == (((0, 0, 4), (0, 1, 4)), ((0, 2, 4),))
    assert first.changes == {2: (4, 0)}


def test_a_removal_that_the_player_has_made_is_not_repeated():
    puzzle = blank(4, {7: 4}, left={0: 3})
    assert finish(next_hint(puzzle, puzzle.cells, [0b0111] + [0] * 15)).step.remove == ((0, 1, 4),)


def test_a_what_if_is_nested_where_no_plain_one_is_left():
    puzzle = parse(
        "10:/2/3/5//3/4/5/4//5/3/2/3/4/4/2///1///2/5////4/4///4/2//3/3/3/2/3/,4a6j5b2e4b3n7_2b3a8f10_4b1_7_2r5a5i2d6d"
    )
    candidates = (
        "00818002000720000304001000718020006d0c50101e118000206000c06818120000804001300401108202018002507d0d71"
        "8013300b03d1ce20003d0400022110290042090801281090391201a40842000080100240010400020a50fd2530af0f338b11"
        "d12e10f07c0250ad0c71af1c31cb32d22a0100600100ad0c71870a304b2052ee18f00d00205c10000d05102001d0cc088200"
    )
    marks = [int(candidates[start : start + 3], 16) for start in range(0, 300, 3)]
    cells = [mask.bit_length() * (mask.bit_count() == 1) for mask in marks]
    step = finish(next_hint(puzzle, cells, marks)).step
    assert holds_in(step, finish(find_solution(puzzle)), 10)

    inner = next(index for index, link in enumerate(step.chain) if index and link.id == "suppose")
    back = next(index for index, link in enumerate(step.chain) if link.id == "what-if")
    assert step.chain[back - 1].id == "contradiction"
    assert step.chain[back].remove == step.chain[inner].place
    [(row, column, height)] = step.chain[inner].place
    inside, outside, later = (step.chain[index].beats[-1].board for index in (back - 1, back, back + 1))
    assert inside.cells[row * 10 + column] == height
    assert not outside.cells[row * 10 + column]
    assert not later.candidates[row * 10 + column] & bit(height)
