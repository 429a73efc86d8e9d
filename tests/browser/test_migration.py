"""What earlier releases stored, in the browser's storage and in exports; and several copies of the site."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.store import FILL_STORAGE, entries, exported, imported, put_entries
from tests.browser.test_offline import reload, wait_for_caches
from tests.play.logs import migrated, sample
from tests.site.hosting import hosted

# The second release went on from the first one's storage, at /games/pysky/. Each export was made with its storage.
STORAGE = {release: sample(f"storage-{release}-rich") for release in (1, 2)}
EXPORTS = {release: sample(f"export-{release}-rich") for release in (1, 2)}
SHARED = {name: text for name, text in STORAGE[1].items() if name.startswith("pysky:")}


@pytest.fixture
def player(player_with):
    return player_with(timezone_id="UTC")


@pytest.fixture
def origin(site_folder, tmp_path):
    for name in "ab":
        shutil.copytree(site_folder, tmp_path / name)
    with hosted(tmp_path) as server:
        yield server


def come_back(player):
    player.page.goto(f"{player.url}notices.html")
    player.visit("")
    player.page.wait_for_function("() => location.hash")
    return player


def assert_whole(player, export):
    """Nothing is missing, and no game is added. A game may have been looked at since, and so timed and graded."""
    found, expected = exported(player), {key: migrated(export, key) for key in export["items"]}
    assert found.keys() - {"seen", "dailies"} == expected.keys() - {"seen", "dailies"}
    for key, item in expected.items():
        if key.startswith("game:"):
            assert found[key]["elapsed"] >= item.pop("elapsed")
            assert all(found[key][name] == value for name, value in item.items() if value), key
        elif key == "dailies":
            assert all(one in found[key] for one in item)
        elif key == "seen":
            assert all(set(found[key][fact]) >= set(puzzles) for fact, puzzles in item.items())
        elif isinstance(item, dict):
            assert found[key].items() >= item.items(), key
        else:
            assert found[key] == item


@pytest.mark.parametrize("release", STORAGE)
def test_a_releases_storage_opens_whole_in_the_game_that_was_left_and_only_once(player, release):
    put_entries(player, STORAGE[release])
    come_back(player).expect_size({1: 5, 2: 3}[release])
    assert_whole(player, EXPORTS[release])
    assert {name: text for name, text in entries(player.page).items() if "@3" not in name} == SHARED
    release_python = player.hold_python()
    player.page.reload()
    expect(player.page.get_by_role("grid")).to_be_visible()
    release_python()


@pytest.mark.parametrize("release", EXPORTS)
def test_a_releases_export_imports_whole_and_again_adds_nothing(player, player_with, release):
    export = EXPORTS[release]
    assert imported(player.visit(), export) == len(export["items"])
    assert imported(player, export) == 0
    assert_whole(player, export)
    items = {key: json.dumps(item) for key, item in exported(player).items()}
    other = player_with().visit()
    imported(other, {"app": "pysky", "version": 3, "items": items})
    assert_whole(other, export)


def test_a_page_that_is_closed_halfway_loses_nothing(player):
    put_entries(player, STORAGE[2])
    player.page.add_init_script("if (!sessionStorage.closed) window.stalled = 'game:mycxzbru5a2kdh';")
    player.visit("").page.wait_for_function("() => window.stalledId && (sessionStorage.closed = 1)")
    assert_whole(come_back(player), EXPORTS[2])


def test_full_storage_loses_nothing_and_the_rest_is_stored_once_there_is_room(player):
    put_entries(player, {name: text for name, text in STORAGE[2].items() if "view:" not in name})
    player.page.evaluate(FILL_STORAGE)
    for _ in range(2):
        assert_whole(come_back(player), EXPORTS[2])
        expect(player.notices).to_contain_text("not being saved")
    player.page.goto(f"{player.url}notices.html")
    player.page.evaluate("() => localStorage.removeItem('filler')")
    assert_whole(come_back(player), EXPORTS[2])
    assert player.stored("game:").keys() == {key for key in EXPORTS[2]["items"] if key.startswith("game:")}


def test_each_copy_has_all_that_was_shared_and_nothing_of_the_other(new_context, origin):
    context = new_context(timezone_id="UTC")
    first, second = (Player(context.new_page(), f"{origin.url}{name}/") for name in "ab")
    own = {name.replace("/games/pysky/", "/a/"): text for name, text in STORAGE[2].items()}
    put_entries(second, own)
    assert_whole(come_back(second), EXPORTS[1])
    assert entries(second.page).items() >= own.items()
    assert_whole(come_back(first), EXPORTS[2])


def test_what_an_open_page_of_an_earlier_release_stores_later_comes_in_and_damage_is_set_aside(player):
    key = "game:mybiiw9wkt2lxt"
    game = json.loads(SHARED[f"pysky:{key}"])
    put_entries(player, {f"pysky:{key}": json.dumps(game)})
    come_back(player)
    game["moves"].append("undo")
    put_entries(player, {f"pysky:{key}": json.dumps(game), "pysky /games/pysky/ queue": "{"})
    items = exported(come_back(player))
    expect(player.notices).to_contain_text("set aside")
    assert items.pop(key)["moves"] == game["moves"]
    assert list(items.values()) == ["{"]


@pytest.mark.service_workers
@pytest.mark.allow_errors("404", "redirect")
@pytest.mark.parametrize("status", [404, 301])
def test_a_site_that_has_left_its_address_says_so_and_offers_the_export(page, origin, monkeypatch, status):
    def gone(handler):
        handler.send_response(status)
        handler.send_header("Location", "/b/")
        handler.send_header("Content-Length", "0")
        handler.end_headers()

    player = Player(page, f"{origin.url}a/").play()
    wait_for_caches(page, 1)
    monkeypatch.setattr(origin.RequestHandlerClass, "send_head", gone)
    reload(page)
    expect(player.notices).to_contain_text("no longer at this address")
    with page.expect_download() as download:
        player.press("Export")
    assert player.stored("game:").keys() == json.loads(download.value.path().read_bytes())["items"].keys()
