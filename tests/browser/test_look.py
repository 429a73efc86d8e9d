"""The play screen and the home fit each promised screen, and everyone can use them."""

import pytest
from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, PHONE, blank
from tests.browser.screens import on_each_screen

NINE = pysky.dumps(pysky.generate(9, givens=0, clues=100, seed=3), "towers")


def test_the_board_and_its_keys_fit_every_screen(player_with):
    player = player_with(**PHONE).play(NINE)
    player.press("Fill marks")
    mark = player.page.locator(".marked").first
    for width, height in on_each_screen(player):
        for name in ("Height 9", "Mark 9"):
            key = player.button(name).bounding_box()
            assert key["height"] >= 44
            assert key["width"] >= 36
            assert key["x"] + key["width"] <= width
            assert key["y"] + key["height"] <= height
        board = player.page.get_by_role("grid").bounding_box()
        assert board["width"] == pytest.approx(board["height"], abs=1)
        stage = player.page.locator(".stage").bounding_box()
        assert board["width"] >= max(240, 0.85 * min(stage["width"], stage["height"]))
        assert mark.evaluate("(mark) => parseFloat(getComputedStyle(mark).fontSize)") >= 10

    player.play(blank(16)).cell(14, 14).tap()
    player.press("Zoom")
    expect(player.cell(14, 14)).to_be_in_viewport()
    assert player.cell(1, 1).bounding_box()["width"] >= 44
    player.cell(16, 16).tap()
    player.press("Height 16")
    player.expect_cell(16, 16, "16")
    expect(player.clue("top", 16)).to_be_in_viewport()
    expect(player.clue("left", 16)).to_be_in_viewport()
    for side, axis in (("top", "x"), ("left", "y")):
        assert abs(player.clue(side, 13).bounding_box()[axis] - player.cell(13, 13).bounding_box()[axis]) < 3
    player.expect_no_scroll()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_is_clean_under_axe(player_with, axe, scheme):
    player = player_with(**PHONE, color_scheme=scheme, reduced_motion="reduce").visit()
    assert axe(player.page) == []
    for dialog in ("Settings", "New puzzle"):
        player.press(dialog)
        assert axe(player.page) == []
        player.press("Close")
    player.play(f"{blank(6)}:parks-diagonals-boxes-sums").press("Fill marks", "City view")
    assert axe(player.page) == []
    player.play(CYCLIC).press("Hint", "Next")
    assert axe(player.page) == []
    player.press("Menu")
    assert player.dialog.get_by_role("button").count() <= 8 + 1
    assert axe(player.page) == []
    player.press("How to play")
    assert axe(player.page) == []
    player.press("Close")
    player.pick("Solve")
    player.press("Show the answer")
    player.expect_status("Solved")
    assert axe(player.page) == []
    player.play("3:3/2/1/1/2/2/3/2/1/1/2/2").fill("123 231 312")
    player.expect_status("Solved!")
    assert axe(player.page) == []


def test_the_theme_follows_the_system_until_it_is_chosen(player_with):
    player = player_with(color_scheme="dark").visit()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(18, 21, 31)")
    player.press("Settings")
    player.choose("Light")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(246, 244, 239)")


def test_under_forced_colours_no_night_falls_behind_the_icons_of_a_win(player_with):
    player = player_with(**PHONE, forced_colors="active").play()
    player.fill(CYCLIC_ROWS)
    assert player.page.locator(".dusk").evaluate("(sky) => getComputedStyle(sky, '::before').display") == "none"


def test_parks_are_marked_and_planted(player):
    player.play(f"{blank(4)}:parks").cell(1, 1).click()
    player.press("Mark park", "Mark 2")
    player.expect_cell(1, 1, "empty, marks 2 park")
    player.press("Built on")
    player.expect_cell(1, 1, "empty, marks 2, built on")
    player.keys("x")
    player.expect_cell(1, 1, "park")


def test_a_fault_can_be_read_beside_the_buttons_of_a_save_point(player_with):
    player = player_with(**PHONE).play()
    player.pick("Save point")
    player.type_at(1, 1, "4")
    player.type_at(3, 3, "1")
    player.press("Undo")
    expect(player.button("Redo")).to_be_visible()
    player.expect_status("3 other faults")
    assert player.status.evaluate("(status) => status.scrollHeight <= status.clientHeight + 1")


def test_a_zoomed_board_scrolls_to_the_cell_that_a_hint_asks_about(player_with):
    player = player_with(**PHONE).play(pysky.dumps(pysky.generate(12, level="easy", seed=1), "towers"))
    player.press("Zoom", "Hint")
    expect(player.page.locator('[data-letter="A"]')).to_be_in_viewport(ratio=0.9)


def test_a_quick_drag_is_no_fling_that_the_next_tap_must_stop(player_with):
    player = player_with(**PHONE).play(blank(6))
    touches, box = player.page.context.new_cdp_session(player.page), player.cell(1, 1).bounding_box()
    player.page.evaluate("() => addEventListener('touchmove', (event) => { window.isOurs = event.defaultPrevented; })")
    for step, kind in enumerate(["touchStart", *["touchMove"] * 5]):
        point = {"x": box["x"] + box["width"] * (step + 0.5), "y": box["y"] + 20}
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_function("() => window.isOurs")
    player.button("Mark 3").tap()
    player.expect_cell(1, 1, "empty, marks 3")
