import re

import pytest

from pysky.bridge.watching import MAX_DRAWN_TRIES, MAX_NUMBERED_COLUMNS
from pysky.errors import PuzzleError
from pysky.play.strategies import STRATEGIES
from tests.bridge.requests import ask

EXERCISE = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2"
ALL_TWOS = "4:2/2/2/2/2/2/2/2/2/2/2/2/2/2/2/2"
END = 10**6


def show(puzzle, step, strategy="in-order", **more):
    return ask("watch.show", puzzle=puzzle, strategy=strategy, step=step, **more)


def said(puzzle, step, strategy="in-order"):
    return " ".join(show(puzzle, step, strategy)["says"])


def test_each_kind_of_step_says_why_it_is_made():
    assert said(EXERCISE, 1) == "r1c1 is the next empty cell. Try 1."
    assert said(EXERCISE, 4) == "Try the next number in r1c2: 2."
    assert said(EXERCISE, 33) == "The left clue of row 2 is 3, but it sees 2 towers. Undo the 3 in r2c4."
    assert said(EXERCISE, 36) == "Every number has failed in r2c4. So go back, and undo the 4 in r2c3."
    assert said(EXERCISE, END).startswith("Solved in 60 tries.")
    assert said(EXERCISE, 1, "fewest-first") == "No cell has fewer choices than r1c1: 1, 2, 3 or 4. Try 1."
    assert said(EXERCISE, 1, "look-ahead") == "Only one number is left for r1c1. Try 1."
    assert said(ALL_TWOS, END) == "Proved impossible. No number fits r1c1, and nothing is left to undo."
    assert said("4:///////////////,2_2n", 1) == "Proved impossible. Row 1 has 2 twice."


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("puzzle", [EXERCISE, ALL_TWOS])
def test_the_board_the_counts_and_the_tree_agree(puzzle, strategy):
    last = show(puzzle, END, strategy)["step"]
    for step in [*range(min(last, 110)), last - 1, last]:
        view = show(puzzle, step, strategy)
        tree, on_board = view["tree"], sorted(filter(None, view["board"]["heights"]))
        standing = [one for one in tree["numbered"] if one["state"] == "standing"]
        drawn = (tree["lines"] + tree["trunk"]).count("M")
        tries, undos = (int(re.sub(r"\D", "", words)) for words in view["tally"])
        assert sorted(one["symbol"] for one in standing) == on_board
        assert [one["depth"] for one in standing] == list(range(1, len(on_board) + 1))
        assert tries - undos == len(on_board) - (view["tone"] == "bad")
        assert tree["is_cut"] == (drawn < tries) and drawn <= MAX_DRAWN_TRIES + 16
        assert len(tree["numbered"]) == (drawn if tree["columns"] <= MAX_NUMBERED_COLUMNS else len(standing))


def test_a_try_after_an_undo_opens_a_new_column_and_hangs_from_the_try_that_still_stands():
    tree = show(EXERCISE, 7)["tree"]
    assert (tree["trunk"], tree["lines"]) == ("M0 0H0v1M0 1H1v1M1 2H2v1", "M0 1H0v1M1 2H1v1")
    assert (tree["dead_ends"], tree["columns"], tree["rows"]) == ("M0 2h.01M1 3h.01", 3, 4)


def test_the_next_undo_is_found_and_a_search_with_none_goes_to_its_end():
    assert [show(EXERCISE, step, to_undo=True)["step"] for step in (0, 3, 4)] == [3, 3, 6]
    assert show(EXERCISE, 1, "look-ahead", to_undo=True)["is_last"]


def test_a_search_that_is_too_long_says_so():
    late_fault = "6:" + "/" * 17 + "6" + "/" * 6 + "6"
    assert said(late_fault, END) == "This search is too long to watch. It stops here, after 5,000 tries."


def test_a_strategy_that_there_is_not_is_refused():
    with pytest.raises(PuzzleError, match="strategy"):
        show(EXERCISE, 0, "guess")
