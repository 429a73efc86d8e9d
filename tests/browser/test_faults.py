"""Bursts of input, a worker that dies, and work that is cancelled."""

import re

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, PHONE, blank


def test_a_burst_of_keys_and_a_worker_that_dies_mid_move_lose_nothing(player):
    player.play(blank(9)).cell(1, 1).click()
    burst = """(keys) => {
        for (const key of keys) document.dispatchEvent(new KeyboardEvent("keydown", {key}));
    }"""
    player.page.evaluate(burst, list("12" * 99 + "34"))
    player.expect_cell(1, 1, "4")
    assert len(player.games()[0]["moves"]) == 200

    player.stall('"height":7')
    player.type_at(2, 2, "7", "ArrowRight", "8")
    player.page.wait_for_function("() => window.stalledId")
    player.stall(None)
    player.page.evaluate("() => workers[0].dispatchEvent(new ErrorEvent('error', {message: 'out of memory'}))")
    player.expect_cell(2, 3, "8")
    assert player.games()[0]["moves"][199:] == ["set 0=4", "set 10=7", "set 11=8"]
    assert player.page.evaluate("() => workers.length") == 2


def test_an_action_that_is_under_way_does_not_start_twice(player):
    player.visit().press("New puzzle")
    player.button("Start").evaluate("(button) => { for (let i = 0; i < 30; i++) button.click(); }")
    player.expect_size(5)
    assert len(player.games()) == 1


def cancel(player, operation, *presses):
    player.stall(operation)
    before = sorted((game["puzzle"], game["moves"]) for game in player.games())
    player.press(*presses)
    player.page.wait_for_function("() => stalledId")
    busy = player.page.locator(".progress:visible")
    busy.get_by_role("button", name="Cancel").click()
    expect(busy).to_have_count(0)
    player.page.wait_for_function("() => cancelled.includes(stalledId)")
    assert sorted((game["puzzle"], game["moves"]) for game in player.games()) == before
    player.stall(None)
    if player.dialog.count():
        player.press("Close")


def test_every_long_job_of_a_game_can_be_cancelled(player):
    player.play(CYCLIC).type_at(1, 1, "1")
    player.expect_status("15 cells")
    cancel(player, '"type":"hint"', "Hint")
    cancel(player, '"type":"check"', "Menu", "Check")
    cancel(player, '"type":"solve"', "Menu", "Solve", "Show the answer")
    cancel(player, '"why-not"', "Menu", "Why not?", "Height 2")
    cancel(player, '"grade"', "Menu", "This puzzle")
    player.stall('"make"')
    player.press("Back", "New puzzle")
    player.choose("7")
    cancel(player, '"make"', "Start")
    player.follow("Continue")
    player.expect_cell(1, 1, "1")


def test_a_job_outlasts_a_look_at_the_menu_and_ends_with_its_screen(player):
    player.visit("#proof").expect_size(5)
    player.stall('"make"')
    player.pick("Next puzzle")
    player.page.wait_for_function("() => stalledId")
    player.press("Menu", "Close")
    expect(player.page.get_by_text("Making a puzzle…")).to_be_visible()
    player.press("Back")
    player.page.wait_for_function("() => cancelled.includes(stalledId)")
    expect(player.button("New puzzle")).to_be_visible()
    assert len(player.games()) == 1


def test_a_double_tap_reaches_nothing_that_comes_or_moves_under_the_finger(player_with):
    player = player_with(**PHONE).play(blank(5))
    player.cell(1, 1).tap()
    player.press("Menu")
    player.button("Save point").dblclick()
    player.expect_status("Save point set")
    expect(player.page.get_by_role("gridcell", selected=True)).to_have_accessible_name(re.compile("^Row 1, column 1,"))

    player.visit("#print&source=pack").press("New pack")
    kinds = player.dialog.get_by_role("button", name="8 puzzles")
    player.button("Add another kind").dblclick()
    expect(kinds).to_have_count(1)
    player.stall("print.pack")
    player.press("Make the pack")
    player.button("Cancel").dblclick()
    expect(player.button("Make the pack")).to_be_enabled()
    player.button("Remove").dblclick()
    expect(kinds).to_have_count(0)
    expect(player.dialog).to_be_visible()
