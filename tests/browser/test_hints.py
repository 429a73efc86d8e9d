"""Hints, Check and "Why not?", told on the board a beat at a time."""

import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, PHONE


def follow_hint(player):
    """Read a hint to its end, and do it."""
    player.press("Hint")
    expect(player.reasoning).to_contain_text("1 of ")
    beats = int(re.search(r"1 of (\d+)", player.reasoning.inner_text())[1])
    player.press(*["Next"] * (beats - 1), "Do it")
    expect(player.reasoning).to_have_count(0)


def test_hints_alone_solve_a_puzzle_on_a_phone_and_nothing_moves(player_with):
    puzzle = pysky.generate(4, level="medium", seed=1)
    player = player_with(**PHONE).play(pysky.dumps(puzzle, "towers"))
    board, key = player.page.get_by_role("grid"), player.button("Height 1")
    places = board.bounding_box(), key.bounding_box()
    player.press("Hint")
    expect(player.reasoning).to_be_visible()
    expect(player.page.locator(".cell.proposed, .marks .struck")).to_have_count(0)
    assert (board.bounding_box(), key.bounding_box()) == places
    player.press("Close")
    for _ in range(40):
        expect(player.status).to_have_text(re.compile("to fill|Solved"))
        if "Solved" in player.status.inner_text():
            break
        before = len(player.games()[0]["moves"])
        follow_hint(player)
        player.page.wait_for_function(
            "(count) => Object.entries(localStorage).some("
            "([key, text]) => key.includes('game:') && JSON.parse(text).moves.length > count)",
            arg=before,
        )
    expect(player.status).to_have_text("Solved, with help.")
    expect(player.page.get_by_text("best time")).to_have_count(0)


def test_an_open_hint_outlasts_a_reload_and_goes_with_the_players_own_move(player):
    player.play(CYCLIC).press("Hint", "Next")
    expect(player.reasoning).to_contain_text("2 of ")
    said = player.status.inner_text()
    player.reload()
    expect(player.reasoning).to_contain_text("2 of ")
    assert player.status.inner_text() == said
    player.cell(1, 1).click()
    player.press("Height 1")
    player.expect_status("15 cells to fill")
    player.reload().expect_status("15 cells to fill")


def test_a_double_tap_does_not_skip_to_what_the_first_tap_brings(player):
    player.play(CYCLIC).fill("1234 2341 3412")
    player.press("Hint")
    expect(player.reasoning).to_contain_text("1 of 3")
    player.press("Next")
    player.button("Next").dblclick()
    expect(player.button("Do it")).to_be_visible()
    assert len(player.games()[0]["moves"]) == 12
    player.press("Close")
    player.button("Undo").dblclick()
    player.expect_status("6 cells to fill")


def test_check_finds_the_first_slip_and_takes_the_player_back(player):
    player.play(CYCLIC).type_at(1, 1, "1", "c")
    player.expect_status("Right so far")
    player.type_at(3, 3, "2", "ArrowRight", "3")
    player.pick("Check")
    expect(player.cell(3, 3)).to_have_accessible_name(re.compile("conclusion"))
    for _ in range(8):
        if not player.button("Next").count():
            break
        player.press("Next")
    player.press("Take me back")
    player.expect_cell(3, 3, "empty")
    player.expect_cell(1, 1, "1")


def test_why_not_takes_the_next_height_as_a_question(player):
    player.play(CYCLIC).pick("Why not?")
    player.expect_status("the height that you doubt")
    player.type_at(1, 1, "3")
    expect(player.reasoning).to_be_visible()
    expect(player.page.locator(".clue.focus")).not_to_have_count(0)
    player.keys("Escape")
    player.expect_cell(1, 1, "empty")


def test_the_hint_for_a_mistake_lights_its_tower_too_and_says_that_it_erases(player):
    player.play(CYCLIC).type_at(1, 1, "2")
    player.press("Hint")
    expect(player.reasoning).to_contain_text("1 of 4")
    player.cell(4, 4).click()
    shadows = "(cells) => cells.slice(0, 2).map((cell) => getComputedStyle(cell, '::before').boxShadow)"
    tower, lot = player.page.get_by_role("gridcell").evaluate_all(shadows)
    assert re.search(r"rgb\(.*?\)", lot)[0] in tower
    player.press("Next", "Next", "Next", "Erase")
    player.expect_cell(1, 1, "empty")
