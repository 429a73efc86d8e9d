import random

from pysky.layout import layout_for
from pysky.masks import PARK
from pysky.problems import broken_clues, dead_end_problem, is_solution, problems
from pysky.puzzle import build_puzzle
from pysky.rules import Rules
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


def told(problem):
    return problem.text, problem.cells or problem.clues


def test_each_problem_says_what_and_where():
    puzzle = build_puzzle([1, 0, 0, 0, 0, 0, 3, 0, 2, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 3])
    assert list(map(told, problems(puzzle, [2, 1, 3, 0, 0, 0, 0, 1, 1]))) == [
        ("Row 3, column 3 is given as 3, not 1.", (8,)),
        ("Row 3 has 1 twice.", (7, 8)),
        ("Column 2 has 1 twice.", (1, 7)),
        ("The top clue of column 1 is 1, but its line can no longer show 1.", (0,)),
        ("The left clue of row 1 is 3, but it sees 2 towers.", (6,)),
    ]


def test_a_solution_under_any_mix_needs_no_park_marked():
    rng, verdicts = random.Random(4), set()
    for rules in [rules for rules in oracle.mixes_for(4) if oracle.random_grid(rng, 4, rules)] * 4:
        clues, givens = oracle.random_puzzle(rng, 4, 0.1, 0.05, rules=rules)
        puzzle, cells = (
            build_puzzle(clues, givens, Rules(rules)),
            oracle.random_grid(rng, 4, rules[: rng.randint(1, 4)]),
        )
        verdict = oracle.solves(clues, givens, cells, rules)
        assert is_solution(puzzle, cells) == is_solution(puzzle, [max(symbol, 0) for symbol in cells]) == verdict
        assert (not problems(puzzle, cells)) == verdict
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_the_wording_for_parks_and_sums():
    puzzle = build_puzzle([0, 0, 0, 0, 3, 0, 3, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, PARK, 0, 0], Rules("parks-sums"))
    assert list(map(str, problems(puzzle, [2, 0, 1, PARK, 0, PARK, 1, 2, 0]))) == [
        "Row 3, column 1 is given as park, not 1.",
        "Row 2 has 2 parks, and should have 1.",
        "The bottom clue of column 2 is 3, but its line can no longer show 3.",
        "The left clue of row 1 is 3, but what it sees adds up to 2.",
    ]


def test_plain_dead_ends():
    layout = layout_for(4, Rules("parks2-boxes"))
    anything, built = layout.all_symbols, layout.all_heights

    def dead_end(masks):
        return dead_end_problem(layout, [masks.get(cell, anything) for cell in range(16)])

    assert dead_end({0: built, 1: built}) is None
    assert told(dead_end({5: 0})) == ("Row 2, column 2 can hold neither a number nor a park.", (5,))
    assert str(dead_end(dict.fromkeys((0, 1, 4), built))).endswith("columns 1–2 has no room left for its 2 parks.")
    assert told(dead_end(dict.fromkeys(range(4), anything ^ 1))) == ("Row 1 has no place for 1.", (0, 1, 2, 3))
