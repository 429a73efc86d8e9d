import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from pysky.masks import PARK, bit, heights_in, symbols_in
from pysky.play import disproof
from pysky.play.autoplay import play_out
from pysky.play.game import IllegalMove
from pysky.play.proof import ProofGame
from pysky.puzzle import build_puzzle
from pysky.reading import parse
from pysky.work import finish
from tests import oracle
from tests.play.logs import any_rules, loaded, save_of

BLANK = "4:///////////////"
RISING_ROW = "4:////////4///////"


def random_game(rng, n):
    shares = rng.choice([0.3, 0.7, 1]), rng.choice([0, 0.2, 0.5])
    rules = any_rules(rng, n)
    clues, givens = oracle.random_puzzle(rng, n, *shares, spoil=rng.random() < 0.6, rules=rules)
    return ProofGame(build_puzzle(clues, givens, rules)), oracle.solutions(clues, givens, rules)


def assert_sound(game, solutions):
    position = game.position
    fitting = [s for s in solutions if all(h in (0, height) for h, height in zip(position.cells, s, strict=True))]
    for solution in fitting:
        assert all(mask & bit(height) for mask, height in zip(position.valid, solution, strict=True))
    assert not (game.dead_end() and fitting)
    assert not game.solved or tuple(symbol or PARK for symbol in position.cells) in solutions
    assert not ((game.proved_impossible or game.refuted) and solutions)


def play_at_random(game, rng):
    position = game.position
    empty = [cell for cell, height in enumerate(position.cells) if not height]
    clues = [clue for clue, value in enumerate(game.puzzle.clues) if value]
    luck = rng.random()
    if game.dead_end() or (game.depth and luck < 0.05):
        game.undo()
    elif clues and luck < 0.25:
        game.check(rng.choice(clues))
    elif not empty or luck < 0.6:
        game.check_all()
    else:
        cell = min(rng.shuffle(empty) or empty, key=lambda cell: position.valid[cell].bit_count())
        game.insert(cell, rng.choice(symbols_in(position.valid[cell])))


class RandomPlay(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**6), n=st.integers(2, 4))
    def start(self, seed, n):
        self.game, self.solutions = random_game(random.Random(seed), n)

    def attempt(self, move, *arguments):
        before = save_of(self.game), list(self.game.stack)
        try:
            move(*arguments)
        except IllegalMove:
            assert (save_of(self.game), self.game.stack) == before

    @rule(cell=st.integers(0, 15), height=st.integers(0, 3))
    def insert(self, cell, height):
        self.attempt(
            self.game.insert, cell % self.game.size**2, self.game.layout.symbols[height % len(self.game.layout.symbols)]
        )

    @precondition(lambda self: not self.game.finished and not self.game.dead_end())
    @rule(clue=st.integers(0, 15))
    def check(self, clue):
        game, n = self.game, self.game.size
        clue %= 4 * n
        valid = game.position.valid
        self.attempt(game.check, clue)
        assert game.position.valid == valid
        if value := game.puzzle.clues[clue]:
            masks = [valid[cell] for cell in game.layout.clue_cells[clue]]
            fits = any(
                all(m & bit(h) for m, h in zip(masks, p, strict=True))
                for p in oracle.orders(n, value, 0, game.puzzle.rules)
            )
            assert (game.position.failed is None) == fits

    @rule()
    def check_all(self):
        self.attempt(self.game.check_all)

    @rule()
    def undo(self):
        self.attempt(self.game.undo)

    @invariant()
    def is_sound(self):
        assert_sound(self.game, self.solutions)

    @invariant()
    def restores(self):
        assert vars(loaded(save_of(self.game))) == vars(self.game)


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=60, stateful_step_count=40, deadline=None, derandomize=True)


def test_random_play_to_the_end_reaches_the_true_ending():
    endings = Counter()
    for seed in range(200):
        rng = random.Random(seed)
        game, solutions = random_game(rng, 4)
        while not game.finished:
            play_at_random(game, rng)
            assert_sound(game, solutions)
        assert game.solved == bool(solutions)
        endings[game.solved, bool(game.moves)] += 1
    assert min(endings[True, True], endings[False, True]) >= 15


def test_the_solver_finishes_from_any_position_with_a_players_moves():
    proofs = 0
    for seed in range(200):
        rng = random.Random(seed)
        game, solutions = random_game(rng, 4)
        for _ in range(rng.randrange(8)):
            if not game.finished:
                play_at_random(game, rng)
        finish(play_out(game))
        assert (game.solved, game.proved_impossible, game.helped) == (bool(solutions), not solutions, True)
        proofs += game.proved_impossible and game.counts["insert"] > 0
        # The same moves, asked for as a player would, have the same effects.
        again = ProofGame(game.puzzle)
        for verb, *words in map(str.split, game.moves):
            getattr(again, verb)(
                *(PARK if word == "p" else int(word) for word in words if word.isdigit() or word == "p")
            )
        assert again.moves == game.moves
    assert proofs >= 10


def test_a_proof_that_is_too_long_is_left_to_the_solver(monkeypatch):
    monkeypatch.setattr(disproof, "MAX_POSITIONS", 1)
    game = ProofGame(parse("4:2/2/2/2/2/2/2/2/2/2/2/2/2/2/2/2"))
    finish(play_out(game))
    assert (game.moves, game.finished, game.proved_impossible) == (["refuted"], True, False)
    assert loaded(save_of(game)).refuted


def test_undo_strikes_only_from_a_dead_end_and_only_while_the_position_stands():
    game = ProofGame(parse(RISING_ROW))
    start = game.position
    game.insert(15, 1)
    game.insert(0, 2)
    assert (game.position.unchecked, game.dead_end()) == ({8}, None)
    game.check_all()
    assert str(game.dead_end()) == "The left clue of row 1 cannot see 4 any more."
    with pytest.raises(IllegalMove, match="Undo is the only move"):
        game.insert(5, 1)
    game.undo()
    assert (heights_in(game.position.valid[0]), game.position.unchecked) == ((1, 3, 4), {8})
    with pytest.raises(IllegalMove, match="Already proved invalid: 2 in row 1, column 1"):
        game.insert(0, 2)
    game.undo()
    assert game.position == start
    assert start.valid == tuple(game.layout.free_masks(start.cells))


def test_a_duplicate_is_refused_with_its_line():
    game = ProofGame(parse(BLANK))
    game.insert(0, 3)
    for cell, line in ((2, "row 1"), (8, "column 1")):
        with pytest.raises(IllegalMove, match=f"(?i){line} has 3 already"):
            game.insert(cell, 3)


def test_a_park_stays_valid_until_a_unit_has_all_its_own():
    game = ProofGame(parse(f"{BLANK}:parks2-boxes"))
    game.insert(0, PARK)
    assert PARK in symbols_in(game.position.valid[5])
    game.insert(1, PARK)
    with pytest.raises(IllegalMove, match=r"box of rows 1.* has no room for another park"):
        game.insert(5, PARK)


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (f"{BLANK},2_2n", "Row 1 has 2 twice."),
        (f"{RISING_ROW},2_1_3_4l", "The left clue of row 1 is 4, but it sees 3 towers."),
        (f"{BLANK},1_2_3d4h", "Row 1, column 4 has no valid number."),
        (f"{BLANK},1_2d3d3d", "Row 1 has no place for 3."),
        (f"{BLANK},2n2:diagonals", "The diagonal from the top left has 2 twice."),
        (f"{BLANK},0_0n:parks", "Row 1 has 2 parks, and should have 1."),
        (f"{RISING_ROW},1a2_3l:parks-sums", "The left clue of row 1 is 4, but what it sees adds up to 6."),
    ],
)
def test_dead_from_the_start(puzzle, why):
    game = ProofGame(parse(puzzle))
    assert (game.proved_impossible, str(game.dead_end())) == (True, why)


def test_a_full_grid_is_not_solved_until_its_clues_are_checked():
    game = ProofGame(parse("2:2/1/1/2/2/1/1/2,1_2_2a"))
    game.insert(3, 1)
    assert not game.finished
    game.check_all()
    assert game.solved
