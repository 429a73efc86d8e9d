import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import CYCLIC, SEVERAL, Player
from tests.play.logs import EXPORT, EXPORT_FILE


def import_file(player, path):
    player.press("Saved games")
    player.dialog.locator("input[type=file]").set_input_files(path)


def export(player):
    player.press("Saved games")
    with player.page.expect_download() as download:
        player.press("Export")
    player.press("Close")
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))["items"]


def test_a_return_visit_shows_the_board_before_python_and_keeps_the_keys(player):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    release = player.hold_python()
    player.page.reload()
    player.expect_cell(1, 1, "1")
    player.type_at(1, 2, "2", "ArrowRight", "3")
    expect(player.cell(1, 3)).to_have_text("3")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")
    release()
    player.expect_status("13 cells")
    player.press("Undo", "Undo", "Undo")
    player.expect_status("16 cells")


def test_a_link_keeps_the_game_in_progress_and_a_bad_one_says_why(player):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.follow(f"#p={SEVERAL}").expect_status("16 cells")
    player.follow("#p=4:<img/src=x>")
    expect(player.notices).to_contain_text("That link could not be opened: '<' does not belong")
    player.press("Saved games", "Resume")
    player.expect_cell(1, 1, "1")
    player.press("Copy link")
    assert player.copied() == f"{player.url}#p={CYCLIC}"


def holds(later, earlier):
    """A later format may add fields, at any depth."""
    return all(holds(later[key], earlier[key]) for key in earlier) if isinstance(earlier, dict) else later == earlier


def test_the_export_of_version_1_imports_whole_and_exports_again(player, tmp_path):
    player.visit(f"#p={SEVERAL}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    for told in ("Imported 8 items.", "Nothing new was imported. 8 items were here already."):
        import_file(player, EXPORT_FILE)
        expect(player.dialog).to_contain_text(told)
        player.press("Close")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    items, sample = export(player), EXPORT["items"]
    assert len(items.keys() - sample.keys() - {"seen", "dailies"}) == 1
    for key, text in sample.items():
        assert items[key] == text or holds(json.loads(items[key]), {**json.loads(text), "version": 2})

    player.press("Saved games")
    player.dialog.get_by_role("listitem").filter(has_json="Daily").get_by_role("button", name="Resume").click()
    player.expect_cell(2, 2, "3, since the save point")
    expect(player.page.get_by_role("timer")).to_contain_text("1:")
    player.tab("Workshop")
    player.expect_clue("top", 1, "3")

    newer = tmp_path / "newer.json"
    newer.write_text(json.dumps({"app": "pysky", "version": 3, "items": {}}))
    import_file(player, newer)
    expect(player.dialog).to_contain_text("Nothing was imported from that file: it is from a newer version")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [('"version":2', '"version":3', "newer version"), ("set 0=1", "set 99=1", "move 1"), ("]", "", "damaged")],
)
def test_a_save_that_cannot_be_opened_is_set_aside(player, old, new, why):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    player.page.goto(player.url + "notices.html")
    [(key, text)] = player.stored("game:").items()
    spoiled = text.replace(old, new)
    player.store(key, spoiled)
    player.page.goto(player.url)
    expect(player.notices).to_contain_text(why)
    player.expect_size(5)
    assert list(player.stored("aside:").values()) == [spoiled]
    assert spoiled in export(player).values()


def test_two_tabs_do_not_destroy_each_others_games(player):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    other = Player(player.page.context.new_page(), player.url)
    other.page.goto(player.url)
    other.ready().type_at(2, 2, "3")
    other.expect_status("14 cells")
    player.type_at(3, 3, "1")
    expect(player.notices).to_contain_text("Both are kept")
    other.page.close()
    assert sorted(game["moves"] for game in player.games()) == [["set 0=1", "set 10=1"], ["set 0=1", "set 5=3"]]


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };",
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});""",
    ],
    ids=["full", "denied"],
)
def test_without_storage_play_goes_on_and_says_so(player, fault):
    player.page.add_init_script(fault)
    player.visit(f"#p={CYCLIC}").type_at(3, 3, "1")
    player.expect_cell(3, 3, "1")
    expect(player.notices).to_contain_text("not being saved")
    assert any("set 10=1" in text for text in export(player).values())
