from itertools import accumulate

import pytest

from pysky.errors import PuzzleError
from pysky.learn.course import lesson_named
from tests.bridge.requests import IMPOSSIBLE, SOLUTION, UNIQUE, act, ask, new_save, said
from tests.play.logs import EXPORT, PLAYED, migrated

RIGHT = [f"set {cell}={height}" for cell, height in enumerate(SOLUTION)]


def timed(save, waits):
    """`waits` has the seconds before some of the moves, by index. The others take one."""
    times = list(accumulate((1000 * waits.get(index, 1) for index in range(1, len(save["moves"]))), initial=0))
    return {**save, "times": times, "elapsed": times[-1]}


def review(moves, waits):
    return ask("review", save=timed(new_save("classic", UNIQUE, *moves), waits))


def test_the_longest_stall_gets_the_hint_of_its_position():
    view = review(RIGHT, {3: 20, 6: 61})
    hint = act(new_save("classic", UNIQUE, *RIGHT[:6]), "hint")["reasoning"]
    assert (view["time"], view["summary"]) == ("1:34", "Without help, in 16 moves.")
    assert view["story"] == "You were stuck longest from 0:24 to 1:25, with 10 towers to go."
    assert (view["reasoning"]["beats"][-1], view["reasoning"]["lesson"]) == (hint["beats"][-1], hint["lesson"])
    assert view["board"]["heights"] == SOLUTION[:6] + [0] * 10
    assert view["pace"]["stall"] == [24 / 94, 85 / 94]


def test_marks_and_work_done_again_are_part_of_a_stall():
    view = review([*RIGHT[:2], "set 5=m3.4", "reset", *RIGHT], {2: 9, 3: 10, 4: 9, 12: 25})
    assert "from 0:01 to 0:31" in view["story"]
    assert view["board"]["marks"][5] == [3, 4]


@pytest.mark.parametrize(("slip", "told"), [("set 5=4", "Your 4 in r2c2 is wrong"), ("set 5=m1.4", "leave out")])
def test_being_stuck_on_a_mistake_is_said(slip, told):
    view = review([*RIGHT[:3], slip, *RIGHT[3:]], {4: 30})
    assert view["heading"] == "You were stuck on a mistake"
    assert told in said(view["reasoning"])
    assert "Put that right" not in said(view["reasoning"])
    assert lesson_named(view["reasoning"]["lesson"])


def test_what_follows_the_first_win_is_left_out():
    view = review([*RIGHT, "undo", "redo"], {6: 5, 17: 500})
    assert (view["time"], view["summary"]) == ("0:19", "Without help, in 16 moves.")


def test_giving_up_shows_the_step_that_was_missed():
    save = new_save("classic", UNIQUE, RIGHT[0])
    act(save, "solve")
    view = ask("review", save=timed(save, {1: 90}))
    assert view["summary"].startswith("The solver gave the answer")
    assert "1:30, with 15 towers to go" in view["story"]


def test_a_game_with_no_stall_or_no_times_shows_the_puzzles_hardest_step():
    of_format_1 = ask("review", save=migrated(PLAYED, "game:my7xfdzq7zz8iw"))
    for view, story in ((review(RIGHT, {}), "never stuck"), (of_format_1, "has no times")):
        assert story in view["story"]
        assert view["heading"] == f"The puzzle’s hardest step: {view['reasoning']['title']}"
        assert view["pace"] is None and lesson_named(view["reasoning"]["lesson"])


def test_a_game_begun_in_format_1_is_reviewed_from_where_it_has_times():
    save = {**new_save("classic", UNIQUE, *RIGHT), "times": [80_000, 81_000, 95_000], "elapsed": 95_000}
    assert "from 1:21 to 1:35, with 1 tower to go" in ask("review", save=save)["story"]


def proof(puzzle, *moves):
    save = new_save("proof", puzzle, *moves)
    act(save, "solve")
    return {**save, "helped": False, "revealed": False}


def test_a_proof_is_reviewed_by_its_search():
    save = proof(UNIQUE, "insert 0 1", "insert 5 4")
    guessing, checking = (ask("review", save=timed(save, {index: 300})) for index in (2, len(save["moves"]) - 1))
    assert guessing["heading"] == "You were searching under a wrong guess"
    assert "Your 4 in r2c2" in said(guessing["reasoning"])
    assert "Inserts: " in guessing["summary"]
    assert "only clues left to check" in said(checking["reasoning"])


def test_a_proof_of_no_solution_has_a_review():
    for save in (timed(proof(IMPOSSIBLE), {1: 30}), migrated(EXPORT, "game:proof2")):
        assert lesson_named(ask("review", save=save)["reasoning"]["lesson"])


def test_an_unfinished_game_has_no_review():
    with pytest.raises(PuzzleError, match="not finished"):
        review(RIGHT[:-1], {})
