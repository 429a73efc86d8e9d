"""Games as the page plays them: each request carries the save, and each answer adds to it."""

import random

import pytest

from pysky.bridge import games, making
from tests.bridge.requests import IMPOSSIBLE, SEVERAL, UNIQUE, act, ask, new_save

SIX = "6:///4/3//3//4/1////1/3//3//4////2/3,v5m"


def board(save):
    return act(save, "look")["view"]["board"]


def place(save, cell, height):
    return act(save, "place", cells=[cell], height=height)


def do_hint(save):
    return act(save, "write", changes=act(save, "hint").get("changes", []))


def test_marks_return_when_the_height_that_hid_them_goes():
    save = new_save("classic", SIX)
    act(save, "fill")
    act(save, "mark", cells=[12], height=1)
    before = board(save)
    place(save, 14, 1)
    assert 1 not in board(save)["marks"][13]
    assert (1 in place(save, 14, 3)["view"]["board"]["marks"][13], 3 in board(save)["marks"][13]) == (True, False)
    place(save, 14, 0)
    assert board(save) == before
    assert 1 not in before["marks"][12]


def test_a_mark_stays_hidden_while_any_height_hides_it_and_erasing_the_cell_takes_it():
    save = new_save("classic", UNIQUE)
    act(save, "fill")
    for cell, height in ((1, 2), (4, 2), (2, 0), (1, 0)):
        place(save, cell, height)
    assert board(save)["marks"][:4] == [[1, 3, 4], [1, 2, 3, 4], [], [1, 2, 3, 4]]
    assert place(save, 4, 0)["view"]["board"]["marks"][0] == [1, 2, 3, 4]


@pytest.mark.parametrize("fill_first", [True, False])
def test_a_hint_that_erases_a_wrong_height_leaves_the_marks_right(fill_first):
    save = new_save("classic", UNIQUE)
    if fill_first:
        act(save, "fill")
    place(save, 0, 2)
    act(save, "fill")
    assert "marks" not in act(save, "check")["message"]
    do_hint(save)
    assert act(save, "check")["message"] == "Right so far."


def test_check_shows_a_wrongly_erased_mark_and_takes_the_player_back_to_it():
    save = new_save("classic", UNIQUE)
    act(save, "fill")
    right = place(save, 0, 1)["view"]["board"]
    act(save, "mark", cells=[5], height=3)
    place(save, 15, 3)
    assert act(save, "check")["reasoning"]["beats"][-1]["overlay"]["target"] == [5]
    place(save, 10, 2)
    assert act(save, "check")["reasoning"]["beats"][-1]["overlay"]["target"] == [10, 5]
    assert act(save, "rewind")["view"]["board"] == right


def test_a_tick_keeps_redo_and_the_save_points_in_it():
    save = new_save("classic", UNIQUE, "set 0=1", "point", "set 1=2", "undo", "undo")
    act(save, "tick", clue=3)
    act(save, "redo")
    redone = act(save, "redo")["view"]["board"]
    assert (redone["heights"][:2], redone["flags"]["ticked"], redone["flags"]["guess"]) == ([1, 2], [19], [1])
    back = act(save, "back")["view"]["board"]
    assert (back["heights"][:2], back["flags"]["ticked"]) == ([1, 0], [19])


def test_a_finished_game_shows_no_guesses():
    assert act(new_save("classic", UNIQUE, "point"), "solve")["view"]["board"]["flags"]["guess"] == []


@pytest.mark.parametrize("mode", ["classic", "proof"])
def test_a_remark_is_the_status_until_the_next_action(mode):
    save = new_save(mode, UNIQUE)
    before, refused = act(save, "look")["view"], place(save, 0, 9)["view"]
    assert (refused["status"], refused["tone"]) == (["Heights here run from 1 to 4."], "bad")
    assert act(save, "look")["view"] == before


def test_a_practice_position_outlasts_undo_restart_and_take_me_back():
    save = {**new_save("classic", UNIQUE, "set 0=1 1=m2.3"), "preset": 1}
    start = act(save, "look")["view"]
    assert not start["canUndo"]
    for way_back in ("undo", "rewind", "restart"):
        assert act(save, "undo")["refused"]
        assert act(save, "restart")["refused"]
        place(save, 5, 1)
        assert act(save, way_back)["view"]["board"] == start["board"]


@pytest.mark.parametrize("remembers", [True, False])
def test_a_seed_gives_one_series_however_it_is_drawn(remembers):
    recipe = {"size": 4, "givens": 30, "clues": 70, "infeasible": True, "seed": "club"}
    whole, drawn = ask("make", **recipe, count=5), []
    for count in (1, 3, 1):
        if not remembers:
            making._paused.clear()
        drawn += ask("make", **recipe, skip=len(drawn), count=count)
    assert drawn == whole


@pytest.mark.parametrize(("puzzle", "count"), [(IMPOSSIBLE, 0), (UNIQUE, 1), (SEVERAL, 2), ("4:" + "/" * 15, 2)])
def test_a_game_learns_whether_its_puzzle_has_one_solution(puzzle, count):
    assert ask("save.grade", save=new_save("classic", puzzle))["fields"]["solutions"] == count


def test_a_preview_tells_the_progress():
    saves = [new_save("classic", SIX), new_save("classic", SIX, "set 0=1 1=m2"), new_save("proof", UNIQUE, "refuted")]
    previews = [ask("save.preview", save=save) for save in saves]
    assert [preview["progress"] for preview in previews] == ["Not started", "1 of 35 cells filled", "Finished"]
    assert previews[0]["heights"] != previews[1]["heights"]


def random_move(save, rng):
    cells, height = rng.sample(range(16), rng.choice([1, 1, 1, 3])), rng.randint(-1, 4)
    if save["mode"] == "proof":
        return act(save, rng.choice(["place", "place", "check"]), cells=cells[:1], height=height)
    others = [
        "mark",
        "mark",
        "note",
        "colour",
        "erase",
        "built",
        "fill",
        "tick",
        "point",
        "back",
        "keep",
        "restart",
        "hint",
        "check",
    ]
    kind = rng.choice(["place"] * 4 + others)
    return (
        do_hint(save)
        if kind == "hint"
        else act(save, kind, cells=cells, height=height, clue=rng.randrange(16), colour=rng.randrange(7))
    )


def undo_and_redo(save, rng, boards):
    """`boards` has what stood before each move that can be undone, and then the present."""
    steps = rng.randrange(len(boards))
    for expected in boards[::-1][1 : steps + 1]:
        assert act(save, "undo")["view"]["board"] == expected
    for expected in boards[len(boards) - steps :] if steps else ():
        assert act(save, "redo")["view"]["board"] == expected


@pytest.mark.parametrize("rules", ["", "parks", "diagonals-sums", "parks2-boxes"])
def test_long_random_play_loses_nothing(rules):
    rng = random.Random(rules)
    puzzles = ask("make", size=4, givens=10, clues=60, rules=rules, seed="long", count=12)
    played, undone = [], 0
    for _ in range(500):
        roll = rng.random()
        if not played or roll < 0.02:
            if puzzles:
                save = new_save(rng.choice(["classic", "classic", "proof"]), puzzles.pop())
                played.append((save, [board(save)]))
                save, boards = played[-1]
        elif roll < 0.04:
            save, boards = rng.choice(played)
        elif roll < 0.07:
            games._resting.clear()  # as after a reload
        elif roll < 0.15 and save["mode"] == "classic":
            undo_and_redo(save, rng, boards)
            undone += 1
        elif roll < 0.3 and len(boards) > 1 and not act(save, "look")["view"]["finished"]:
            boards.pop()
            outcome = act(save, "undo")
            if save["mode"] == "proof":  # It keeps the checks made since, and may strike.
                assert outcome["view"]["board"]["heights"] == boards[-1]["heights"]
                boards[-1] = outcome["view"]["board"]
        elif (outcome := random_move(save, rng))["added"]:
            if outcome["added"][0].startswith("check"):
                boards.pop()
            boards.append(outcome["view"]["board"])
        assert board(save) == boards[-1]

    games._resting.clear()
    assert [board(save) for save, _ in played] == [boards[-1] for _, boards in played]
    assert undone > 5
