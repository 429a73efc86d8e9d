"""How what comes in from an export, or from an earlier release, joins what is stored."""

import json

import pytest

from pysky.errors import PuzzleError
from tests.bridge.requests import IMPOSSIBLE, SEVERAL, UNIQUE, ask, new_save

NOW = {"day": "2027-01-02", "offset": 0}
A, B, C = ({"puzzle": puzzle} for puzzle in (UNIQUE, SEVERAL, IMPOSSIBLE))
MONDAY, TUESDAY, RULE = ({"text": text} for text in ("Monday", "Tuesday", "---"))


def texts(items):
    return {key: item if isinstance(item, str) else json.dumps(item) for key, item in items.items()}


def imported(here, more):
    """The items after the import, and what was said. It checks that a second import changes nothing."""
    text = json.dumps({"app": "pysky", "version": 3, "items": texts(more)})
    addition = ask("store.import", text=text, items=texts(here), now=NOW)
    after = texts(here) | addition["changes"]
    assert not ask("store.import", text=text, items=after, now=NOW)["changes"]
    items = {key: text if key.startswith("aside:") else json.loads(text) for key, text in after.items()}
    return items, " ".join(addition["says"])


def game(*moves):
    return new_save("classic", UNIQUE, *moves)


def draft(puzzle, *past):
    return {"puzzle": puzzle, "past": list(past), "future": []}


def daily(day, puzzle):
    return {"daily": day, "slot": "quick", "puzzle": puzzle, "level": None}


@pytest.mark.parametrize(
    ("key", "here", "more", "both"),
    [
        ("queue", [A, B], [MONDAY, A, TUESDAY, B], [MONDAY, A, TUESDAY, B]),
        ("queue", [MONDAY, A, TUESDAY, B], [MONDAY, A, C, TUESDAY, B], [MONDAY, A, C, TUESDAY, B]),
        ("queue", [RULE, A], [RULE, A, RULE, B], [RULE, A, RULE, B]),
        ("queue", [MONDAY, A], [TUESDAY, B], [MONDAY, A, TUESDAY, B]),
        ("settings", {"size": 4, "tidy": False}, {"size": 6}, {"size": 6, "tidy": False}),
        ("printing", {"pack": [UNIQUE]}, {"pack": [SEVERAL]}, {"pack": [UNIQUE]}),
        ("practice", {"at": 1}, {"at": 2}, {"at": 1}),
        ("draft", draft(UNIQUE), draft(SEVERAL, IMPOSSIBLE), draft(SEVERAL, UNIQUE)),
        ("dailies", [daily("1", "a")], [daily("2", "b"), daily("1", "c")], [daily("2", "b"), daily("1", "a")]),
        (
            "learning",
            {"done": ["seeing"], "attempts": {"scan 0": 1}},
            {"done": ["sums", "seeing"], "attempts": {"scan 1": 2, "sums 0": 3}},
            {"done": ["seeing", "sums"], "attempts": {"scan 0": 1, "sums 0": 3}},
        ),
    ],
)
def test_an_item_joins_the_one_that_is_here(key, here, more, both):
    assert imported({key: here}, {key: more})[0] == {key: both}
    assert imported({}, {key: more}) == ({key: more}, "Imported 1 item.")


def test_the_queue_does_not_gain_a_puzzle_that_is_being_played():
    assert imported({"game:a": game()}, {"queue": [A, B]})[0]["queue"] == [B]


def test_a_game_replaces_its_own_beginning_and_stands_beside_one_that_went_another_way():
    short, long, other = game("point"), game("point", "back"), game("set 0=1")
    assert imported({"game:a": short}, {"game:a": long})[0] == {"game:a": long}
    assert imported({"game:a": long}, {"game:a": short})[1] == "Nothing new was imported. 1 item was here already."
    assert list(imported({"game:a": long}, {"game:a": other})[0].values()) == [long, other]


@pytest.mark.parametrize(
    ("key", "item", "cause"),
    [
        ("game:a", "{", "damaged"),
        ("game:a", game("set 99=1"), "damaged"),
        ("queue", [{}], "damaged"),
        ("queue", [A] * 10_001, "limit"),
        ("records", {"alone": 5}, "damaged"),
        ("draft", draft("no puzzle"), ""),
        ("medals", [], "does not know it"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_cannot_be_read_is_set_aside_untouched_and_the_rest_comes_in(key, item, cause):
    items, said = imported({}, {key: item, "settings": {"size": 6}})
    assert items.pop("settings") == {"size": 6}
    assert {name.split(":", 2)[2]: text for name, text in items.items()} == texts({key: item})
    assert said.startswith("Imported 1 item. 1 item was set aside.")
    assert cause in said
    assert imported({}, items)[0] == items


@pytest.mark.parametrize(("text", "cause"), [("[]", "damaged"), ('{"app":"pysky","version":4,"items":{}}', "newer")])
def test_a_file_that_is_no_export_of_ours_is_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        ask("store.import", text=text, items={}, now=NOW)


def test_a_migration_keeps_newer_settings_and_passes_over_what_the_second_release_replaced():
    queue = json.dumps({"version": 1, "text": "🏙"}, ensure_ascii=False)
    own = {"left:queue": f"{len(queue) + 1} 123", "settings": '{"version": 2, "size": 4, "tidy": false}'}
    addition = ask("store.migrate", own=own, shared={"queue": queue}, items={"settings": '{"size":6}'}, now=NOW)
    assert addition == {"changes": {"settings": '{"size":6,"tidy":false}'}, "says": []}
