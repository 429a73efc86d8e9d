import random

from pysky.layout import layout_for
from pysky.problems import Problem, broken_clues, is_solution, problems
from pysky.puzzle import build_puzzle
from tests import oracle


def test_a_solution_is_what_the_oracle_says():
    rng = random.Random(2)
    verdicts = set()
    for _ in range(200):
        clues, givens = oracle.random_puzzle(rng, 3, clue_share=0.15, given_share=0.1)
        _, cells = oracle.random_puzzle(rng, 3, given_share=0.97)
        verdict = is_solution(build_puzzle(clues, givens), cells)
        assert verdict == oracle.solves(clues, givens, cells)
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_a_clue_is_broken_exactly_where_no_order_of_its_line_meets_it():
    rng = random.Random(3)
    for _ in range(100):
        clues = [rng.randint(0, 4) for _ in range(16)]
        _, cells = oracle.random_puzzle(rng, 4, given_share=rng.random())
        expected = [
            clue
            for clue, value in enumerate(clues)
            if not any(
                all(
                    cells[cell] in (0, height)
                    for cell, height in zip(layout_for(4).clue_cells[clue], order, strict=True)
                )
                for order in oracle.orders(4, value, 0)
            )
        ]
        assert [problem.clues[0] for problem in broken_clues(build_puzzle(clues), cells)] == expected


def test_each_problem_says_what_and_where():
    puzzle = build_puzzle([1, 0, 0, 0, 0, 0, 3, 0, 2, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 3])
    assert problems(puzzle, [2, 1, 3, 0, 0, 0, 0, 1, 1]) == [
        Problem("Row 3, column 3 is given as 3, not 1.", (8,)),
        Problem("Row 3 has 1 twice.", (7, 8)),
        Problem("Column 2 has 1 twice.", (1, 7)),
        Problem("The top clue of column 1 is 1, and no way of filling its line shows 1.", clues=(0,)),
        Problem("The left clue of row 1 is 3, but it sees 2 towers.", clues=(6,)),
    ]
