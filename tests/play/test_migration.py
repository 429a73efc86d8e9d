"""The files in samples/ were stored by a release. They must open whole in every later one: never edit them."""

import json

import pytest

import pysky
from pysky.errors import PuzzleError
from tests.bridge.requests import SEVERAL, UNIQUE, act, ask, new_save
from tests.play.logs import migrated, sample

FIRST, SECOND = sample("export-1-rich"), sample("export-2-rich")
# Beside each of these exports are the boards that a release drew of its games: the last, and then each Undo's.
DRAWN = [
    pytest.param(sample(name), key, boards, id=f"{name} {key}")
    for name in ("export-1-played", "export-1-rich", "export-2-rich")
    for key, boards in sample(f"{name}.boards").items()
]


def as_noted(board):
    def cell(height, marks, struck):
        return str(height or "".join(map(str, ["m", *marks, *(["s", *struck] if struck else [])])))

    flags = {name: " ".join(map(str, spots)) for name, spots in board["flags"].items() if spots and name != "met"}
    return {"cells": " ".join(map(cell, board["heights"], board["marks"], board["struck"])), **flags}


def retinted(noted):
    """The first release also tinted cells in which only marks had changed since the save point."""
    cells = noted["cells"].split()
    filled = " ".join(cell for cell in noted.get("guess", "").split() if cells[int(cell)].isdigit())
    return {name: spots for name, spots in {**noted, "guess": filled}.items() if spots}


def old_item(key, **item):
    return migrated({"items": {key: json.dumps(item)}}, key)


def old_game(version, *moves, **fields):
    return old_item("game:a", **new_save("classic", UNIQUE, *moves), version=version, **fields)


@pytest.mark.parametrize(("export", "key", "boards"), DRAWN)
def test_a_game_opens_with_its_facts_to_the_boards_that_its_release_drew(export, key, boards):
    old, save = json.loads(export["items"][key]), migrated(export, key)
    changed = {"version", "praise", "moves", "preset"}
    assert all(save[name] == value for name, value in old.items() if name not in changed and value is not None)
    assert (len(save["moves"]), {"version", "praise"} & set(save)) == (len(old["moves"]), set())
    actions = ["look", *["undo"] * (len(boards) - 1)]
    assert [as_noted(act(save, action)["view"]["board"]) for action in actions] == list(map(retinted, boards))


def test_a_queue_keeps_its_puzzles_remarks_and_unread_lines_in_order():
    entries = migrated(SECOND, "queue")
    assert entries[2:8] == [
        {"text": "Friday club"},
        {"puzzle": UNIQUE},
        {"text": "4:9///////////////", "unread": True},
        {"puzzle": SEVERAL},
        {"text": "Two more"},
        {"puzzle": "4:///////////////:diagonals"},
    ]
    assert [pysky.parse(entry["puzzle"]).size for entry in (*entries[:2], *entries[8:])] == [4, 4, 6]
    assert migrated(FIRST, "queue") == entries[2:6]


def test_a_queue_that_cannot_be_read_at_all_is_kept_as_text():
    text = "1:///\n" * 10_001
    assert old_item("queue", version=2, text=text) == [{"text": text, "unread": True}]


@pytest.mark.parametrize("key", ["records", "seen", "draft", "printing", "settings"])
def test_the_other_items_of_format_2_lose_nothing(key):
    old = json.loads(SECOND["items"][key])
    assert migrated(SECOND, key) == {name: value for name, value in old.items() if name not in ("version", "plain")}


def test_a_lesson_keeps_its_attempt_under_the_step():
    old = json.loads(SECOND["items"]["learning"])
    assert migrated(SECOND, "learning") == {"done": old["done"], "attempts": {"scan 0": old["attempts"]["scan"]}}


def test_a_win_is_in_the_records_already_unless_its_page_closed_too_soon():
    assert old_game(1, "set 0=1", finished=True)["win"]["recorded"]
    assert old_game(2, "set 0=1", "reset", praise="Finished in 0:01.")["win"]["recorded"]
    assert not old_game(2, "set 0=1", finished=True)["win"]["recorded"]
    assert "win" not in old_game(2, "set 0=1")


def test_marks_that_were_pencilled_by_hand_become_jottings():
    save = old_game(2, "set 0=m4", "set 0=m3.4", "set 1=m1.2.3.4", "set 1=m1.3.4")
    assert save["moves"] == ["set 0=m4j", "set 0=m3.4j", "set 1=m1.2.3.4", "set 1=m1.3.4"]


def test_a_practice_position_that_was_undone_is_a_move_like_any_other():
    save = old_game(1, "set 0=1 1=2", "undo", "set 5=3", practice=True)
    assert act(save, "undo")["view"]["board"]["heights"] == [0] * 16


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("queue", '{"version": 9}', "newer version"),
        ("queue", '{"version": 2, "text": 5}', "damaged"),
        ("queue", "[]", "damaged"),
        ("records", '{"version": 1, "alone": {"days": ["soon"]}}', "damaged"),
        ("game:a", '{"version":1,"mo', "damaged"),
        ("game:a", json.dumps({**new_save("classic", UNIQUE, "set 99=1"), "version": 2}), "'99' is not a number"),
    ],
)
def test_damage_is_refused_with_its_cause(key, text, cause):
    with pytest.raises(PuzzleError, match=cause):
        migrated({"items": {key: text}}, key)


def test_the_records_of_both_formats_merge():
    merged = ask("records.merge", parts=[migrated(export, "records") for export in (FIRST, SECOND)])
    assert merged == migrated(SECOND, "records")
