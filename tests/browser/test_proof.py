import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, IMPOSSIBLE, PHONE, blank

RISING_ROW = "4:////////4///////"
GREEN, UNCHECKED = "unchanged since its last check", "needs checking"


def proof(puzzle):
    return f"#p={puzzle}&mode=proof"


def expect_counts(player, *counts):
    expect(player.page.get_by_role("definition")).to_have_text([str(count) for count in counts])


def test_each_kind_of_dead_end(player):
    player.visit(proof(RISING_ROW)).expect_clue("left", 1, f"4, {GREEN}")
    player.type_at(1, 1, "2")
    player.expect_clue("left", 1, f"4, {UNCHECKED}")
    player.clue("left", 1).click()
    expect(player.status).to_have_text("Dead end. The left clue of row 1 cannot see 4 any more. Undo is the only move.")
    player.expect_clue("left", 1, "4, at fault")
    player.type_at(2, 2, "1")
    player.press("Undo")
    player.expect_cell(1, 1, "empty, marks 1 3 4, struck 2")
    player.expect_clue("left", 1, f"4, {UNCHECKED}")
    player.type_at(1, 1, "2")
    player.expect_status("2 is already proved invalid in row 1, column 1.")
    expect_counts(player, 1, 1, 1, 0)

    player.follow(proof(f"{blank(4)},1_2_3m")).type_at(2, 1, "1")
    player.expect_status("1 is already in column 1.")
    player.type_at(2, 4, "4")
    expect(player.status).to_have_text("Dead end. Row 1, column 4 has no valid number. Undo is the only move.")
    player.expect_cell(1, 4, "empty, at fault")

    player.follow(proof(f"{blank(4)},1_2d3i")).type_at(3, 4, "3")
    expect(player.status).to_have_text("Dead end. 3 has no place in row 1. Undo is the only move.")

    player.follow(proof(f"{blank(4)},2_2n"))
    expect(player.status).to_have_text("Proved impossible. Row 1 has 2 twice.")


def test_both_endings_by_touch(player_with):
    player = player_with(**PHONE).visit(proof("2:2/1/1/2/2/1/1/2,1_2_2a"))
    player.cell(2, 2).tap()
    player.button("1").tap()
    player.expect_clue("top", 2, f"1, {UNCHECKED}")
    expect(player.status).not_to_contain_text("Solved")
    player.button("Check all").tap()
    expect(player.status).to_have_text("Solved.")
    player.press("Solve")
    expect(player.status).to_have_text("Solved.")

    player.follow(proof("2:2////2///,c2"))
    player.cell(1, 1).tap()
    player.button("2").tap()
    player.clue("top", 1).tap()
    player.expect_status("Dead end")
    player.button("Undo").tap()
    player.expect_status("Proved impossible")
    player.expect_no_scroll()


def test_the_picker_and_the_keys(player):
    player.visit(proof(blank(12))).type_at(1, 1, "1", "1")
    player.expect_cell(1, 1, "11")
    picker = player.page.get_by_role("dialog", name="Number for row 2, column 2")
    for closing in ("Escape", "Backspace", "x", "Enter"):
        player.type_at(2, 2, "Shift", "Control", "Tab", "ArrowLeft", "Shift+Tab" if closing != "Enter" else "Alt")
        assert picker.bounding_box()["height"] < 300
        picker.get_by_role("button", name="Cancel").focus()
        player.keys(closing)
        expect(picker).to_be_hidden()
    player.cell(2, 2).click()
    player.keys("1", "x", "Enter", "0")
    player.expect_status("Heights here run from 1 to 12.")
    player.keys("Enter", "1")
    player.press("Cancel")
    player.keys("Enter", "ArrowRight", "ArrowRight", "Enter")
    player.expect_cell(2, 2, "2")
    expect_counts(player, 2, 0, 0, 2)
    player.keys("Escape", "Backspace")
    expect_counts(player, 2, 0, 2, 0)
    player.expect_cell(1, 1, "empty, marks 1 2 3 4 5 6 7 8 9 10 11 12")
    player.expect_no_scroll()


def test_watch_and_solve(player):
    player.visit(proof(CYCLIC)).type_at(2, 2, "1")
    player.press("Watch")
    player.expect_status("Struck 1 in row 2, column 2.")
    player.press("Pause")
    inserts = player.page.get_by_role("definition").first
    player.press("Step")
    player.expect_status("Inserted")
    before = int(inserts.inner_text())
    player.press("Step")
    expect(inserts).to_have_text(str(before + 1))
    player.field("Speed").select_option(label="Fastest")
    player.press("Play")
    expect(player.status).to_have_text("Solved, with the solver’s help.")

    player.follow(proof(IMPOSSIBLE)).press("Solve")
    player.expect_status("Proved impossible, with the solver’s help.")


def test_new_game_by_the_settings_keeps_the_game_left_and_a_reload_restores_the_game(player):
    player.visit().tab("Proof")
    expect(player.page.get_by_role("gridcell", name="given")).to_have_count(11)
    player.press("Puzzle settings")
    player.field("Size").select_option("6")
    for label, value in {"Cells filled, %": "25", "Clues, %": "50", "Seed (optional)": "4"}.items():
        player.field(label).fill(value)
    player.field("Allow infeasible").check()
    player.press("Start")
    player.expect_size(6)
    player.press("Copy link")
    assert pysky.parse(player.copied()) == pysky.generate(6, givens=25, clues=50, allow_infeasible=True, seed=4)

    player.follow(proof(RISING_ROW)).type_at(4, 4, "1")
    player.type_at(1, 1, "2", "c", "Escape")
    expect_counts(player, 2, 1, 1, 1)
    expect(player.page.get_by_role("timer")).not_to_have_text("0:00")
    player.page.evaluate("(key) => localStorage.removeItem(key)", player.key("view:proof"))
    player.reload().expect_cell(1, 1, "empty, marks 1 3 4, struck 2")
    player.expect_clue("left", 1, f"4, {UNCHECKED}")
    expect_counts(player, 2, 1, 1, 1)
    assert player.page.get_by_role("timer").inner_text() != "0:00"
    player.press("New Game")
    player.expect_size(6)
    assert RISING_ROW in [game["puzzle"] for game in player.games()]


def test_the_queue(player):
    box = player.field("Puzzles to play next, one a line")
    three = '"3 2 1 1 2 2 3 2 1 1 2 2" "0 0 0 0 0 0 0 0 0"'
    player.visit(proof(blank(2))).type_at(1, 2, "2")
    player.press("Puzzle queue")
    expect(player.field("Current puzzle")).to_have_value('"0 0 0 0 0 0 0 0" "0 0 0 0"')
    expect(player.field("Current position")).to_have_value('"0 0 0 0 0 0 0 0" "0 2 0 0"')
    box.fill(three)
    player.press("Cancel", "Undo", "Puzzle queue")
    expect(box).to_have_value("")
    box.fill(f'"9 2 1 1 2 2 3 2 1 1 2 2"\n{three}\n{CYCLIC}')
    player.field("How many").fill("3")
    player.press("Generate")
    expect(player.dialog).to_contain_text("Added 3 puzzles.")
    player.press("Confirm")
    expect(player.notices).to_contain_text("5 puzzles in the queue.")

    player.reload().press("New Game")
    player.expect_size(3)
    expect(player.notices).to_contain_text(re.compile("Skipped.*line 1: 9 in the top clues", re.DOTALL))
    player.tab("Classic")
    player.expect_size(5)
    player.press("New Game", "Start")
    player.expect_size(4)
    player.press("Puzzle queue")
    lines = box.input_value().split("\n")[1:]
    box.fill("\n".join(lines))
    player.press("Copy as a link")
    link = player.copied()
    assert pysky.parse_all(link) == pysky.parse_all("\n".join(lines))
    box.fill(three)
    player.press("Confirm")

    player.follow(link[link.index("#") :]).expect_size(5)
    player.press("Puzzle queue")
    expect(player.field("Current puzzle")).to_have_value(pysky.dumps(pysky.parse(lines[0]), "queue"))
    expect(box).to_have_value("\n".join([*lines[1:], three]))


def test_new_game_pressed_before_a_link_opens_discards_nothing(player):
    player.visit(proof(CYCLIC)).type_at(1, 1, "1")
    expect_counts(player, 1, 0, 0, 1)
    player.page.goto(f"{player.url}notices.html")
    release = player.hold_python()
    player.page.goto(f"{player.url}#p={IMPOSSIBLE}")
    player.press("New Game")
    release()
    player.ready().tab("Proof")
    player.expect_size(5)
    assert ["insert 0 1"] in [game["moves"] for game in player.games()]
