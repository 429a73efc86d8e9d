"""Several copies of the site on one origin, what release 1.0 stored for all of them, and a copy that moves."""

import json
import shutil
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from pysky.site.server import Handler
from tests.browser.player import CYCLIC, SEVERAL, Player
from tests.browser.test_offline import reload, wait_for_caches
from tests.play.logs import EXPORT_FILE
from tests.site.hosting import hosted

FIRST_RELEASE = json.loads(EXPORT_FILE.read_bytes())["items"]
OLD_GAME = {**json.loads(FIRST_RELEASE["game:classic1"]), "puzzle": CYCLIC, "moves": ["set 0=1"], "daily": None}


class Renaming(Handler):
    """Once `server.renamed` is set, the copy at /a/ has moved to /b/."""

    def send_head(self):
        if not (getattr(self.server, "renamed", False) and self.path.startswith("/a/")):
            return super().send_head()
        self.send_response(HTTPStatus.MOVED_PERMANENTLY)
        self.send_header("Location", self.path.replace("/a/", "/b/", 1))
        self.send_header("Content-Length", "0")
        self.end_headers()
        return None


@pytest.fixture
def origin(site_folder, tmp_path):
    for name in "ab":
        shutil.copytree(site_folder, tmp_path / name)
    with hosted(tmp_path, Renaming) as server:
        yield server


def store_as_first_release(page, items):
    page.evaluate(
        "(items) => { for (const key in items) localStorage.setItem('pysky:' + key, items[key]); }",
        {"settings": FIRST_RELEASE["settings"], **items},
    )


def return_to(player):
    player.page.goto(player.url)
    return player.ready()


def exported(player):
    player.press("Saved games")
    with player.page.expect_download() as download:
        player.press("Export")
    player.press("Close")
    return json.loads(download.value.path().read_bytes())["items"]


def moves_of(items):
    return sorted(json.loads(text)["moves"] for key, text in items.items() if key.startswith("game:"))


def test_each_copy_has_all_that_was_shared_and_nothing_of_the_other(page, origin):
    first, second = Player(page, f"{origin.url}a/"), Player(page.context.new_page(), f"{origin.url}b/")
    shared = {**FIRST_RELEASE, "game:classic1": json.dumps(OLD_GAME), "place:classic": "classic1"}
    page.goto(f"{first.url}notices.html")
    store_as_first_release(page, shared)

    return_to(first).type_at(1, 2, "2")
    first.expect_status("14 cells")
    first.fill("1234 2341 3412 4123")
    first.expect_status("Solved")
    first.follow(f"#p={SEVERAL}").type_at(1, 1, "1")
    first.expect_status("15 cells")
    first.choose("Theme", "light")
    # The finished game has been deleted, and does not come back from what was shared.
    assert "game:classic1" not in exported(first.reload())

    return_to(second).expect_status("15 cells")
    second.expect_cell(1, 2, "empty")
    found = exported(second)
    assert json.loads(found.pop("seen"))["finished"] == []
    assert found.keys() == FIRST_RELEASE.keys()
    assert moves_of(found) == moves_of(shared)
    assert [found[key] for key in ("queue", "records", "draft")] == [shared[k] for k in ("queue", "records", "draft")]
    assert json.loads(found["settings"])["theme"] == "dark"


def test_moves_made_in_an_open_page_of_the_first_release_are_not_lost(player):
    player.page.goto(f"{player.url}notices.html")
    store_as_first_release(player.page, {"game:old": json.dumps(OLD_GAME), "place:classic": "old"})
    return_to(player).type_at(1, 2, "2")
    player.expect_status("14 cells")
    store_as_first_release(player.page, {"game:old": json.dumps({**OLD_GAME, "moves": ["set 0=1", "set 15=3"]})})
    player.reload().page.wait_for_function(
        "(start) => Object.keys(localStorage).filter((key) => key.startsWith(start)).length > 1",
        arg=player.key("game:"),
    )
    theirs, ours = sorted(moves_of(exported(player)), key=lambda moves: moves[-1] != "set 15=3")
    assert theirs == ["set 0=1", "set 15=3"]
    assert ours[-1].endswith(" 1=2")


@pytest.mark.service_workers
@pytest.mark.allow_errors("redirect")
def test_a_renamed_site_takes_its_player_and_saves_along(page, origin):
    player = Player(page, f"{origin.url}a/")
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    wait_for_caches(page, 1)
    origin.renamed = True
    reload(page)
    player.ready().expect_cell(1, 1, "1")
    expect(player.notices).to_contain_text("new address")
    player.press("Go there")
    expect(page).to_have_url(f"{origin.url}b/")
    expect(player.notices).to_contain_text("saves have come along")
    assert player.stored("") == {}
    player.url = page.url
    assert [game["puzzle"] for game in player.games() if game["moves"]] == [CYCLIC]


def test_the_browser_is_asked_once_to_keep_the_saves(player, browser_name):
    player.page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0;")
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1", "2")
    player.expect_cell(1, 1, "2")
    assert player.page.evaluate("() => asked") == (0 if browser_name == "firefox" else 1)
