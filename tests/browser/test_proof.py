import json

from playwright.sync_api import expect

import pysky
from tests.bridge.requests import ask
from tests.browser.player import CYCLIC, IMPOSSIBLE, PHONE, blank

RISING_ROW = "4:////////4///////"
GREEN, UNCHECKED = "unchanged since its last check", "needs checking"
PROOF = "&mode=proof"


def expect_counts(player, *counts):
    expect(player.page.get_by_role("definition")).to_have_text([str(count) for count in counts])


def expect_puzzle(player, puzzle):
    player.page.wait_for_url(lambda url: f"p={puzzle}&" in url)


def test_a_search_by_keyboard_is_kept_and_restarts_within_its_save(player, axe):
    player.play(RISING_ROW, PROOF).expect_clue("left", 1, f"4, {GREEN}")
    player.type_at(4, 4, "1")
    player.type_at(1, 1, "2")
    player.expect_clue("left", 1, f"4, {UNCHECKED}")
    player.clue("left", 1).click()
    expect(player.status).to_have_text("Dead end. The left clue of row 1 cannot see 4 any more. Undo is the only move.")
    assert axe(player.page) == []
    player.type_at(2, 2, "1", "Backspace")
    player.expect_cell(1, 1, "empty, marks 1 3 4, struck 2")
    player.type_at(1, 1, "2")
    player.expect_status("Already proved invalid")
    expect(player.button("Height 2")).to_be_disabled()
    expect_counts(player, 2, 1, 1, 1)

    player.reload().expect_cell(1, 1, "empty, marks 1 3 4, struck 2")
    player.press("Back")
    player.follow("Proof")
    expect_counts(player, 2, 1, 1, 1)
    for _ in range(2):
        player.pick("Restart")
        expect_counts(player, 0, 0, 0, 0)
        player.type_at(1, 1, "2")
        expect_counts(player, 1, 0, 0, 1)
    assert len(player.games()) == 1

    player.play(blank(12), PROOF).expect_size(12)
    player.type_at(1, 1, "1", "1")
    player.expect_cell(1, 1, "11")
    player.keys("Escape")
    expect_counts(player, 1, 0, 1, 0)
    player.keys("1", "Backspace")
    expect_counts(player, 2, 0, 2, 0)


def test_both_endings_by_touch(player_with, axe):
    player = player_with(**PHONE, reduced_motion="reduce").play("2:2/1/1/2/2/1/1/2,1_2_2a", PROOF)
    player.cell(2, 2).tap()
    player.button("Height 1").tap()
    player.expect_status("4 clues to check")
    player.button("Check all").tap()
    expect(player.status).to_have_text("Solved.")
    expect(player.button("City view")).to_have_attribute("aria-pressed", "true")

    player.visit(f"#p=2:2////2///,c2{PROOF}").expect_status("Solve it")
    player.cell(1, 1).tap()
    player.button("Height 2").tap()
    player.clue("top", 1).tap()
    player.expect_status("Dead end")
    player.button("Undo").tap()
    expect(player.status).to_have_text("Proved impossible.")
    expect(player.page.get_by_text("No solution")).to_be_visible()
    expect(player.button("City view")).to_have_attribute("aria-pressed", "false")
    player.expect_no_scroll()
    assert axe(player.page) == []
    player.press("Review")
    expect(player.heading).to_have_text("Review")

    player.visit(f"#p={IMPOSSIBLE}{PROOF}").expect_status("Solve it")
    player.pick("Solve")
    player.expect_status("Proved impossible, with the solver’s help.")


def test_the_queue_comes_first_and_a_seed_gives_its_series(player):
    player.visit(f"#q={CYCLIC};{blank(3)}{PROOF}").expect_size(4)
    player.pick("Puzzle settings")
    player.choose("6", "Allow infeasible")
    for label, value in {"Cells filled, %": "25", "Clues, %": "50", "Seed (optional)": "4"}.items():
        player.field(label).fill(value)
    player.keys("Enter")
    first, second = ask("make", size=6, givens=25, clues=50, infeasible=True, seed="4", count=2)
    assert pysky.parse(first) == pysky.generate(6, givens=25, clues=50, allow_infeasible=True, seed=4)
    expect_puzzle(player, first)
    player.pick("Next puzzle")
    player.expect_size(3)
    player.stall('"make"')
    player.pick("Next puzzle")
    expect(player.page.get_by_role("progressbar", name="Making a puzzle")).to_be_visible()
    player.expect_size(3)
    player.press("Cancel")
    player.stall(None)
    player.pick("Next puzzle")
    expect_puzzle(player, second)

    player.pick("Puzzle settings")
    player.choose("4")
    player.press("Keep for next game")
    expect(player.dialog).to_be_hidden()
    expect_puzzle(player, second)
    assert json.loads(player.stored("settings")["settings"])["proofSize"] == 4


def test_a_student_follows_the_plain_search_through_the_exercise(player_with, axe):
    player = player_with(**PHONE).play(CYCLIC, PROOF)
    player.press("Watch")
    for name, tries in {"In order": 60, "Check early": 44, "Fewest first": 18, "Look ahead": 16}.items():
        expect(player.page.get_by_role("radio", name=f"{name} {tries} tries")).to_be_attached()
    player.press("Forward")
    player.expect_status("is the next empty cell")
    player.press("Next undo")
    player.expect_status("Row 1 has 1 already.")
    assert axe(player.page) == []
    player.expect_no_scroll()
    player.reload().expect_status("Row 1 has 1 already.")
    expect(player.page.get_by_role("img", name="The search tree")).to_have_text("11")
    player.keys("ArrowLeft", "ArrowLeft")
    player.expect_cell(1, 2, "empty")
    player.keys("s", "s", "s")
    player.press("Run")
    player.expect_status("Solved in 60 tries.")
    expect(player.page.get_by_text("60 tries · 44 undos")).to_be_visible()

    player.page.get_by_role("radio", name="Look ahead").click()
    player.expect_cell(1, 1, "empty, marks 1")
    player.press("Next undo")
    player.expect_status("Solved in 16 tries.")
    player.pick("Another puzzle")
    player.field("Puzzle text").fill(" ".join("2" * 16))
    player.press("Watch")
    player.expect_status("Before each try")
    player.pick("Skip to the end")
    player.expect_status("Proved impossible.")

    player.press("Back")
    expect_counts(player, 0, 0, 0, 0)
    assert [game["moves"] for game in player.games()] == [[]]
    assert CYCLIC in json.loads(player.stored("seen")["seen"])["revealed"]
