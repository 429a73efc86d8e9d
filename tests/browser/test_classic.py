"""Playing a classic game."""

import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, PHONE, blank


def current_puzzle(player):
    """The address of a game is also a link to its puzzle."""
    player.page.wait_for_url(re.compile("game="))
    return pysky.parse(re.search(r"[#&]p=([^&]+)", player.page.url)[1])


def solve_by_hand(player):
    rows = pysky.solve(current_puzzle(player))
    player.fill(" ".join("".join(map(str, row)) for row in rows))
    player.expect_status("Solved")


def test_a_new_puzzle_is_chosen_played_and_followed_by_the_next(player):
    player.visit().press("New puzzle")
    player.choose("3")
    expect(player.field("Master")).to_be_disabled()
    player.choose("4", "Medium")
    player.press("Start")
    player.expect_size(4)
    first = current_puzzle(player)
    assert pysky.explain(first).level == "medium"
    player.pick("This puzzle")
    player.press("Copy link")
    assert pysky.parse(player.copied()) == first
    expect(player.dialog).to_contain_text("Medium")
    player.press("Close")

    solve_by_hand(player)
    expect(player.status).to_have_text("Solved!")
    expect(player.button("City view")).to_have_attribute("aria-pressed", "true")
    player.press("Next puzzle")
    player.expect_status("to fill")
    assert current_puzzle(player) != first
    player.press("Back")
    expect(player.page.get_by_role("link", name="Continue")).to_contain_text("4×4 medium")


def test_a_latin_square_that_breaks_a_clue_does_not_win_and_the_clue_is_named(player):
    player.visit().press("Settings")
    player.choose("None")
    player.play("4:/2//////////////").fill(CYCLIC_ROWS)
    player.expect_status("The top clue of column 2 is 2")
    player.expect_clue("top", 2, "2, at fault")
    player.fill("2134 1423 3241 4312")
    player.expect_status("Solved")


def test_entry_by_keyboard_and_mouse(player):
    player.play(f"{CYCLIC},o3")
    player.keys("ArrowDown", "Shift+Digit3", "p", "1", "p")
    player.expect_cell(1, 1, "empty, marks 1 3")
    player.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+Digit2")
    player.expect_cell(1, 3, "empty, marks 2")
    player.press("Fill marks")
    player.expect_cell(1, 4, "empty, marks 1 2 4")
    player.type_at(2, 4, "1")
    player.expect_cell(1, 4, "empty, marks 2 4")
    player.press("Undo")
    player.expect_cell(1, 4, "empty, marks 1 2 4")

    player.cell(3, 1).drag_to(player.cell(3, 2))
    player.cell(4, 1).click(modifiers=["Shift"])
    player.press("Erase")
    for row, column in ((3, 1), (3, 2), (4, 1)):
        player.expect_cell(row, column, "empty")
    player.type_at(4, 4, "1")
    player.expect_status("is given")

    player.clue("top", 1).click()
    player.expect_clue("top", 1, "4, ticked off")
    player.type_at(1, 1, "ArrowUp", "Space")
    player.expect_clue("top", 1, "4")

    player.play(blank(12)).expect_size(12)
    player.type_at(1, 1, "1", "2", "ArrowRight", "1", "ArrowRight", "Shift+Digit1", "Shift+Digit0", "ArrowRight", "1")
    for column, content in enumerate(["12", "1, at fault", "empty, marks 10", "1, at fault"], 1):
        player.expect_cell(1, column, content)


def test_notes_and_colours_are_moves_like_any_other_and_give_nothing_away(player_with):
    player = player_with(**PHONE).play(CYCLIC)
    player.cell(2, 2).tap()
    player.press("Mark 4", "Marks", "Note 1", "Notes", "Colour green")
    player.expect_cell(2, 2, "empty, marks 4, notes 1, green")
    player.reload().expect_cell(2, 2, "empty, marks 4, notes 1, green")
    player.pick("Check")
    player.expect_status("Right so far")
    player.press("Undo", "Undo")
    player.expect_cell(2, 2, "empty, marks 4")


def test_a_height_in_hand_is_lit_everywhere_and_goes_into_each_cell_that_is_tapped(player_with):
    player = player_with(**PHONE).play(CYCLIC)
    player.press("Fill marks", "Height 4")
    expect(player.button("Height 4")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator(".marks .lit")).to_have_count(16)
    player.cell(1, 4).tap()
    player.cell(2, 3).dblclick()
    player.expect_cell(1, 4, "4")
    player.expect_cell(2, 3, "4")
    expect(player.page.locator(".cell.lit")).to_have_count(2)
    player.press("Height 4")
    player.cell(3, 2).tap()
    player.expect_status("14 cells to fill")


def test_the_chores_are_done_on_request_and_are_not_help(player):
    player.play(CYCLIC).press("Fill marks")
    player.expect_cell(1, 1, "empty, marks 1 2 3 4")
    expect(player.button("Finish")).to_have_count(0)
    player.press("Trim marks")
    player.expect_cell(1, 1, "empty, marks 1")
    player.fill("1234 2341 3412")
    player.press("Finish")
    expect(player.status).to_have_text("Solved!")


def test_history_and_save_points(player):
    player.play(CYCLIC).type_at(1, 1, "1", "Control+z")
    player.expect_cell(1, 1, "empty")
    player.press("Redo")
    player.pick("Restart")
    player.expect_status("Restarted")
    player.expect_cell(1, 1, "empty")
    player.press("Undo")
    player.pick("Save point")
    player.type_at(2, 2, "3", "ArrowRight", "4")
    player.expect_cell(2, 3, "4, since the save point")
    player.expect_cell(1, 1, "1")
    player.press("Back to point")
    player.expect_status("Your guess was 3 in row 2, column 2.")
    player.expect_cell(2, 3, "empty")


def test_the_strictest_error_setting_shows_each_slip(player):
    player.visit().press("Settings")
    player.choose("Every slip")
    player.play(CYCLIC).type_at(3, 3, "2")
    player.expect_cell(3, 3, "2, wrong")
    player.type_at(3, 3, "1")
    player.type_at(2, 2, "1")
    player.expect_cell(2, 2, "1, wrong")
    player.expect_cell(3, 3, "1")


def test_solve_asks_first_and_answers_a_9x9(player):
    puzzle = pysky.generate(9, givens=0, clues=100, seed=3)
    player.play(pysky.dumps(puzzle, "towers")).pick("Solve")
    player.press("Show the answer")
    expect(player.status).to_have_text("Solved, with help.")
    expect(player.button("City view")).to_have_attribute("aria-pressed", "false")
    heights = player.page.get_by_role("gridcell").evaluate_all("(cells) => cells.map((cell) => +cell.dataset.digit)")
    assert all(heights)
    assert not pysky.check(puzzle, [heights[start : start + 9] for start in range(0, 81, 9)])


def test_the_clock_runs_only_while_the_game_is_in_view(player):
    player.page.clock.install()
    player.play(CYCLIC)
    clock = player.page.get_by_role("button", name="Pause")
    player.page.clock.fast_forward("05:00")
    expect(clock).to_have_text("0:00 Pause")
    player.type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.page.clock.fast_forward("02:00")
    expect(clock).to_contain_text(" 2:")
    clock.click()
    expect(player.page.locator(".board")).to_be_hidden()
    player.reload().page.clock.fast_forward("30:00")
    player.press("Resume")
    player.page.clock.fast_forward("01:00")
    expect(clock).to_contain_text(" 3:")
