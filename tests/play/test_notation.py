"""Notes, colours and jotted marks, and the chores that the game does."""

import random
from dataclasses import replace

import pytest

import pysky
from pysky.formats import towers
from pysky.layout import layout_for
from pysky.logic.board import Fact
from pysky.logic.technique_search import steps_by
from pysky.masks import bit, heights_in
from pysky.play.chores import allowed_by_clue
from pysky.play.classic import ClassicGame
from pysky.play.jottings import is_jotted
from pysky.rules import Rules
from pysky.work import finish
from tests import oracle
from tests.bridge.requests import SEVERAL, SOLUTION, UNIQUE, act, ask, new_save

RIGHT = [f"set {cell}={height}" for cell, height in enumerate(SOLUTION)]


def board(save):
    return act(save, "look")["view"]["board"]


def test_what_is_jotted_changes_nothing_that_a_solver_says():
    rng = random.Random(1)
    for placed in range(0, 12, 2):
        plain, jotted = (new_save("classic", UNIQUE, *RIGHT[:placed]) for _ in range(2))
        for _ in range(25):
            kind, cell = rng.choice(["mark", "mark", "note", "colour"]), rng.randrange(16)
            act(jotted, kind, cells=[cell], height=rng.randint(1, 4), colour=rng.randint(0, 6))
        assert any(board(jotted)["marks"])
        for action in ("check", "hint", "why-not"):
            one, other = (act(save, action, cell=15, height=1) for save in (plain, jotted))
            assert all(one.get(part) == other.get(part) for part in ("message", "reasoning", "changes"))


def first_erasure():
    """A game with no marks whose hint only erases; and that hint."""
    save = new_save("classic", pysky.dumps(pysky.generate(5, level="hard", seed=1), "towers"))
    while True:
        hint = act(save, "hint")
        if not (built := [change for change in hint["changes"] if change["height"]]):
            return save, hint
        act(save, "write", changes=built)


def test_a_hint_does_not_repeat_a_step_that_is_pencilled_in_by_hand():
    save, hint = first_erasure()
    for change in hint["changes"]:
        assert act(save, "hint")["changes"] == hint["changes"]
        for height in heights_in(change["marks"]):
            act(save, "mark", cells=[change["cell"]], height=height)
    following = act(save, "hint")
    act(save, "write", changes=hint["changes"])
    assert following["reasoning"] == act(save, "hint")["reasoning"] != hint["reasoning"]


def test_a_hint_does_not_repeat_a_step_that_a_height_noted_in_its_last_places_shows():
    # The clue of 3 keeps the 4 out of the first two cells of column 1.
    game = ClassicGame(towers.read("4:3///////////////"))
    steps = finish(steps_by("too-tall-too-near", game.puzzle, game.cells, game.candidates))
    step = replace(steps[0], facts=(Fact(0, 4, False), Fact(4, 4, False)))
    shown = []
    for cell in (8, 12, 4):
        game.toggle_note([cell], 4)
        shown.append(is_jotted(game, step))
    assert shown == [False, True, False]


def test_erasing_the_right_candidate_is_a_mistake_whatever_is_jotted_beside_it():
    save = new_save("classic", UNIQUE)
    act(save, "mark", cells=[0, 1], height=4)
    act(save, "fill")
    assert (board(save)["marks"][0], board(save)["notes"][0]) == ([1, 2, 3, 4], [4])
    assert "rewind" not in act(save, "check")
    act(save, "mark", cells=[0], height=1)
    assert act(save, "check")["rewind"]


def test_a_note_goes_with_its_mark_whether_that_is_erased_by_hand_by_trimming_or_by_a_hint():
    save = new_save("classic", "4:3///////////////")
    act(save, "mark", cells=[0, 1, 2, 3], height=4)
    act(save, "fill")
    act(save, "fill")
    act(save, "mark", cells=[1], height=4)
    act(save, "write", changes=[{"cell": 2, "height": 0, "marks": bit(1) | bit(2)}])
    assert board(save)["notes"][:4] == [[], [], [], [4]]


def test_a_note_is_tidied_away_by_a_height_and_returns_when_it_goes():
    save = new_save("classic", UNIQUE)
    act(save, "note", cells=[0, 1, 5], height=2)
    act(save, "place", cells=[0], height=2)
    assert [board(save)["notes"][cell] for cell in (0, 1, 5)] == [[], [], [2]]
    act(save, "erase", cells=[0])
    assert [board(save)["notes"][cell] for cell in (0, 1, 5)] == [[2], [2], [2]]
    act(save, "note", cells=[0, 1], height=2)
    assert [board(save)["notes"][cell] for cell in (0, 1, 5)] == [[], [], [2]]


def test_erase_takes_off_one_layer_at_a_time_and_undo_puts_each_back():
    save, layers = new_save("classic", UNIQUE), []
    for kind in ("colour", "mark", "note", "place"):
        layers.append(board(save))
        act(save, kind, cells=[0], height=1, colour=6)
    built = board(save)
    assert [act(save, "erase", cells=[0])["view"]["board"] for _ in range(3)] == [layers[3], layers[1], layers[0]]
    assert not act(save, "erase", cells=[0])["added"]
    assert [act(save, "undo")["view"]["board"] for _ in range(3)] == [layers[1], layers[3], built]


def test_a_given_takes_a_colour_and_the_same_colour_again_takes_it_off():
    save = new_save("classic", f"{UNIQUE},1o")
    assert [act(save, "colour", cells=[0], colour=c)["view"]["board"]["colours"][0] for c in (2, 3, 3)] == [2, 3, 0]
    assert "is given" in act(save, "erase", cells=[0])["message"]


def test_the_second_press_of_fill_leaves_out_what_the_clues_forbid_and_is_not_help():
    save = new_save("classic", "4:3///////////////")
    views = [act(save, action)["view"] for action in ("look", "fill", "fill")]
    assert [view["fills"] for view in views] == ["marks", "clues", None]
    assert views[2]["board"]["marks"][::4] == [[1, 2], [1, 2, 3], [1, 2, 3, 4], [1, 2, 3, 4]]
    assert act(save, "fill")["refused"]
    assert not save.get("helped")


@pytest.mark.parametrize("rules", ["", "sums", "parks", "parks2-sums"])
def test_a_clue_never_forbids_what_some_line_has(rules):
    layout = layout_for(5, Rules(rules))
    for line in oracle.orders(5, 0, 0, Rules(rules)):
        assert all(allowed_by_clue(layout, layout.seen(line), place) & bit(one) for place, one in enumerate(line))


def can_finish(puzzle, *moves):
    return act(new_save("classic", puzzle, *moves), "look")["view"]["canFinish"]


def test_finishing_is_one_move_and_no_help():
    save = new_save("classic", UNIQUE, *RIGHT[:12])
    outcome = act(save, "finish")
    assert (outcome["view"]["board"]["heights"], len(outcome["added"])) == (SOLUTION, 1)
    assert (outcome["view"]["status"], save["win"]["helped"]) == (["Solved!"], False)


def test_the_offer_to_finish_waits_for_singles_that_win():
    assert can_finish(UNIQUE, *RIGHT[:12])
    assert not can_finish(UNIQUE, *RIGHT[:4])
    assert not can_finish(UNIQUE, *RIGHT[:11], "set 11=3")
    assert not can_finish(f"{UNIQUE},1_2_3_4_2_3_4_1_3_4_1_2d"), "the player has done nothing"
    assert act(new_save("classic", UNIQUE, *RIGHT[:4]), "finish")["refused"]


def test_the_offer_to_finish_cannot_be_used_to_test_a_guess():
    solution = oracle.solutions([4, 2, 2, 1, 1, 2, 2, 4] * 2)[0]
    settled = [f"set {cell}={height}" for cell, height in enumerate(solution) if cell not in (5, 6, 9, 10)]
    guess, single = (f"set {cell}={solution[cell]}" for cell in (5, 6))
    assert not can_finish(SEVERAL, *settled, guess)
    assert not can_finish(SEVERAL, *settled, guess, "set 6=m1j")
    assert not can_finish(SEVERAL, *settled, "point", guess, single)
    assert can_finish(SEVERAL, *settled, guess, single)


def test_back_to_point_names_only_a_guess_that_still_stands():
    def back(*moves):
        return act(new_save("classic", UNIQUE, "point", *moves), "back")["message"]

    assert back("set 0=2", "set 0=0") == "Back at the save point."
    assert back("set 0=2", "set 0=0", "set 5=1", "set 1=3").endswith("Your guess was 1 in row 2, column 2.")


def test_a_review_does_not_take_a_jotting_for_a_mistake():
    save = new_save("classic", UNIQUE, *RIGHT[:3], "set 5=m4j", *RIGHT[3:])
    view = ask("review", save={**save, "times": [0, 1, 2, 3, *range(30_000, 30_013)]})
    assert view["heading"].startswith("What would have helped")
