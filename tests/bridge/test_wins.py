"""How a save advances through its clock, its wins and its restarts, and what each win earns."""

import pytest

from tests.bridge.requests import CLOCK, IMPOSSIBLE, SOLUTION, UNIQUE, act, apply, ask

ANSWER = [{"cell": cell, "height": height, "marks": 0} for cell, height in enumerate(SOLUTION)]


def at(seconds):
    return {**CLOCK, "time": 1000 * seconds, "elapsed": 1000 * seconds}


def new_game(mode="classic", puzzle=UNIQUE, **details):
    return ask("save.new", mode=mode, puzzle=puzzle, details={"level": "easy", **details}, clock=CLOCK)["save"]


def won(seconds, seen=(), **details):
    save = new_game(**details)
    act(save, "write", clock=at(seconds), seen=seen, changes=ANSWER)
    return save


class Book:
    stored = None

    def enter(self, save):
        """What is said of the win."""
        entered = ask("win.enter", save=save, stored=self.stored)
        self.stored = entered["stored"]
        apply(save, entered["patch"])
        return " ".join(ask("win.tell", save=save, stored=self.stored, now=CLOCK, opened=[])["says"])


def test_only_a_time_that_beats_another_without_help_is_praised_as_the_best():
    book = Book()
    assert [book.enter(save) for save in (won(9), won(8), won(8), won(7, ["helped"]), won(6, ["helped"]))] == [
        "Finished in 0:09. Your first of this kind without help.",
        "Finished in 0:08. Your best time.",
        "Finished in 0:08.",
        "Finished in 0:07.",
        "Finished in 0:06.",
    ]
    assert [book.stored[kind]["best"] for kind in ("alone", "helped")] == [{"4 easy": 8000}, {"4 easy": 6000}]


@pytest.mark.parametrize(
    ("seen", "practice", "days"), [(["finished"], False, 1), (["helped", "revealed"], False, 0), ([], True, 0)]
)
def test_a_repeat_a_shown_answer_and_practice_set_no_time(seen, practice, days):
    book = Book()
    assert "sets no" in book.enter(won(9, seen, practice=practice, daily=CLOCK["day"], slot="quick"))
    assert (book.stored["history"], len(book.stored["alone"]["days"])) == ([], days)


def test_a_win_is_entered_once_whatever_follows_it():
    book, save = Book(), won(9)
    unmarked = dict(save)
    said, stored = book.enter(save), book.stored
    book.enter(unmarked)  # The page closed before its save was told.
    assert book.stored == stored
    for seconds, action in enumerate(("look", "tick", "undo", "undo", "redo"), 20):
        act(save, action, clock=at(seconds), clue=0)
    assert (save["win"]["recorded"], save["elapsed"], book.enter(save), book.stored) == (True, 9000, said, stored)


def test_after_a_win_restart_sets_the_clock_back_and_solve_earns_nothing():
    book, save = Book(), won(9)
    book.enter(save)
    act(save, "restart", clock=at(9))
    assert (save["elapsed"], save["finished"]) == (0, False)
    act(save, "place", clock=at(2), cells=[0], height=1)
    assert save["elapsed"] == 2000
    again = dict(save)
    act(again, "write", clock=at(3), changes=ANSWER)
    assert book.enter(again) == "Finished in 0:03. A repeat sets no best time."
    act(save, "solve", clock=at(3))
    assert book.enter(save) == "The solver was asked for this puzzle’s answer, so it sets no record."
    assert len(book.stored["history"]) == 1


def test_a_proof_restarts_in_its_own_save():
    save = new_game("proof", IMPOSSIBLE)
    start = act(save, "look")["view"]
    assert act(save, "restart")["refused"]
    assert act(save, "solve")["view"]["finished"]
    assert (act(save, "restart")["view"], save["finished"]) == (start, False)


def test_a_look_at_a_game_changes_nothing():
    assert act(new_game(), "look")["patch"] == {"moves": [], "times": [], "fields": {}}


def test_a_daily_keeps_the_moment_at_which_it_was_first_opened():
    details = {"daily": CLOCK["day"], "slot": "quick"}
    patch = ask("save.describe", save=new_game(**details), details=details, clock={**CLOCK, "day": "2027-01-03"})
    assert patch["fields"] == {}
