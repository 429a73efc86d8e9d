"""The screen of saved games."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import CYCLIC_ROWS, PHONE, SEVERAL, Player


def rows(player, name):
    return player.page.get_by_role("list", name=name).get_by_role("listitem")


def import_text(player, text):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "saves.json", "mimeType": "application/json", "buffer": text.encode()})


def test_games_are_resumed_reviewed_deleted_and_taken_to_another_device(player_with, axe):
    player = player_with(**PHONE, reduced_motion="reduce")
    player.play().fill(CYCLIC_ROWS)
    player.expect_status("Solved")
    player.play(SEVERAL, "&title=<b>Mine</b>").type_at(1, 1, "1")
    player.expect_status("15 cells")
    player.visit().follow("Saved games")
    begun = rows(player, "In progress")
    expect(begun).to_contain_text("<b>Mine</b>")
    expect(begun).to_contain_text("1 of 16 cells filled")
    assert not axe(player.page)

    other = Player(player.page.context.new_page(), player.url)
    other.hold_python()
    other.page.goto(f"{player.url}#saved")
    games = player.stored("game:")
    begun.get_by_role("button", name="Delete").dblclick()
    expect(begun).to_contain_text("Deleted: 4×4")
    expect(rows(other, "In progress")).to_have_count(0)
    expect(player.button("Restore")).to_be_focused()
    player.keys("Enter")
    expect(rows(other, "In progress")).to_have_count(1)
    assert player.stored("game:") == games
    begun.get_by_role("link").click()
    player.expect_cell(1, 1, "1")
    player.press("Back", "Review")
    expect(player.reasoning).to_be_visible()
    player.press("Back")
    with player.page.expect_download() as download:
        player.press("Export")
    exported = json.loads(Path(download.value.path()).read_text(encoding="utf-8"))

    player = player_with(**PHONE).visit("#saved")
    for text, cause in (("{", "Nothing was imported: that file is damaged"), (" " * 11_000_000, "the limit is 10 MB")):
        import_text(player, text)
        player.expect_status(cause)
    count, exported["items"]["game:spoilt"] = len(exported["items"]), "{"
    import_text(player, json.dumps(exported))
    player.expect_status(f"Imported {count} items. 1 item was set aside. It is damaged.")
    import_text(player, json.dumps(exported))
    player.expect_status(f"Nothing new was imported. {count} items were here already.")
    assert player.stored("game:").keys() == games.keys()
    aside = player.page.get_by_role("listitem").filter(has_text="1 item set aside")
    aside.get_by_role("button", name="Delete").click()
    assert not player.stored("aside:")
    player.press("Restore")
    assert list(player.stored("aside:").values()) == ["{"]
