from collections import Counter

import pytest

from pysky.cli.classroom import rush01, skyscrapers
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.solver import count
from pysky.tester.cases import cases_for
from pysky.tester.exercises import EXERCISES
from pysky.tester.judging import judge
from pysky.tester.puzzles import Kind, first_sample, plain_clash, samples
from pysky.tester.running import Run
from pysky.work import finish
from tests import oracle


def cases(like, n, seed="1", puzzles=8):
    return finish(cases_for(EXERCISES[like], n, puzzles, seed, is_first_size=True))


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_each_puzzle_is_of_the_kind_that_it_says(n):
    for kind, clues, solution in finish(samples(n, 64, Rng(n))):
        solutions = [tuple(grid) for grid in oracle.solutions(clues)]
        assert min(len(solutions), 2) == {Kind.ONE: 1, Kind.SEVERAL: 2}.get(kind, 0)
        assert (plain_clash(clues) is not None) == (kind is Kind.PLAINLY_NONE)
        assert solution in (solutions or [None])


@pytest.mark.parametrize("n", [4, 5, 7, 9])
def test_the_kinds_have_equal_shares(n):
    found = finish(samples(n, 8, Rng(1)))
    assert Counter(sample.kind for sample in found) == dict.fromkeys(Kind, 2)
    assert len({sample.clues for sample in found}) == 8


def test_the_example_has_one_solution_at_every_size():
    assert [finish(count(build_puzzle(first_sample(n).clues), 2)) for n in range(1, 17)] == [1] * 16


def test_the_seed_decides():
    assert cases("rush-01", 4) == cases("rush-01", 4) != cases("rush-01", 4, seed="2")
    assert cases("rush-01", 4)[0].arguments == ("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2",)


@pytest.mark.parametrize("seed", "123")
def test_the_usual_run_catches_a_program_that_overlooks_any_one_clue(seed):
    impossible = [case.clues for case in cases("rush-01", 4, seed, puzzles=64) if case.clues and not case.solution]
    for overlooked in range(16):
        assert any(finish(count(build_puzzle([*c[:overlooked], 0, *c[overlooked + 1 :]]), 1)) for c in impossible)


@pytest.mark.parametrize(
    ("like", "program", "n"),
    [("rush-01", rush01, 4), ("rush-01", rush01, 9), *(("skyscrapers", skyscrapers, n) for n in (1, 2, 3, 5, 10))],
)
def test_our_own_programs_pass(capsys, like, program, n):
    for case in cases(like, n, puzzles=4):
        program(case.arguments)
        assert judge(EXERCISES[like], case, Run(capsys.readouterr().out.encode(), b"", 0)) is None
