"""A setter's work: rules, possible heights, locks, levels, and a title."""

from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, PHONE, SEVERAL, blank
from tests.browser.test_workshop import MARKUP, draft, paste, workshop
from tests.workshop.test_repairs import is_symmetric


def choose_rules(player, *names):
    player.press("Rules")
    for name in names:
        player.field(name).click()
    player.press("Apply")


def test_rules_are_chosen_kept_and_undone(player):
    player.visit(workshop(f"{blank(5)},5_1w"))
    choose_rules(player, "Boxes")
    expect(player.dialog).to_contain_text("5 is prime")
    player.press("Close")
    choose_rules(player, "Parks")
    expect(player.notices).to_contain_text("Removed 1 given")
    assert draft(player) == pysky.parse(f"{blank(5)},a1w:parks")
    player.press("Undo")
    player.expect_cell(1, 1, "5, given")
    player.press("Redo")
    player.type_at(2, 2, "x")
    player.expect_cell(2, 2, "park, given")
    player.clue("top", 1).click()
    player.keys("x")
    expect(player.notices).to_contain_text("A park goes in a cell.")
    player.press("Clear")
    choose_rules(player, "Boxes")
    player.expect_size(6)
    player.field("Size").select_option("7")
    expect(player.notices).to_contain_text("The nearest sizes for these rules are 6×6 and 8×8.")
    expect(player.field("Size")).to_have_value("6")
    player.field("Size").select_option("4")
    player.expect_size(4)
    assert draft(player) == pysky.parse(f"{blank(4)}:parks-boxes")
    paste(player, "1 2 3 P\n3 P 1 2\n2 1 P 3\nP 3 2 1")
    expect(player.reasoning).to_contain_text("Solved")


def test_sums_are_typed_at_any_pace_by_touch_and_by_key(player_with):
    player = player_with(**PHONE).visit(workshop(f"{blank(6)}:parks-sums&title=Sums"))
    player.page.clock.install()
    player.button("Number 1").tap()
    player.page.clock.fast_forward(5000)
    for digit in "2510":
        player.button(f"Number {digit}").tap()
    player.keys("1", "Backspace", "9", "1", "7")
    expect(player.notices).to_contain_text("Numbers here run from 5 to 15.")
    player.cell(1, 1).tap()
    player.button("Park").tap()
    player.button("Number 1").tap()
    player.expect_no_scroll()
    player.page.set_viewport_size({"width": 640, "height": 360})
    key, tool = player.button("Park").bounding_box(), player.button("Undo").bounding_box()
    assert key["y"] + key["height"] <= tool["y"]
    typed = draft(player)
    assert (typed.top, typed.givens[0][:2]) == ((12, 5, 10, 9, 0, 0), (pysky.PARK, 1))


def test_possible_heights_and_locks(player):
    details = player.page.get_by_role("note")
    player.visit(workshop(SEVERAL))
    player.expect_cell(2, 2, "empty, marks 1 4, differs between solutions")
    player.expect_cell(1, 1, "1")
    player.expect_status("Reasoning fills 12 of 16 cells")
    player.follow(workshop(CYCLIC)).expect_status("One solution")
    for column in (2, 3):
        player.clue("bottom", column).click()
        player.keys("l")
    player.expect_clue("bottom", 3, "2, locked")
    player.reload().press("Minimise")
    expect(player.notices).to_contain_text("keeps the symmetry")
    expect(details).to_contain_text("Any one of 4 clues")
    player.press("Minimise")
    expect(details).to_contain_text("Nothing is spare")
    assert draft(player).bottom[1:3] == (2, 2)


def test_a_symmetric_hard_puzzle_is_set_and_keeps_its_name(player):
    player.visit(workshop(blank(6))).press("Title and author")
    player.field("Title").fill(MARKUP)
    player.field("Author").fill("A & B")
    player.press("Done", "From a solution", "Use my grid")
    expect(player.dialog).to_contain_text("36 cells blank")
    player.press("Close", "Make unique")
    player.field("Level").select_option("hard")
    player.field("Use").select_option("clues")
    player.page.get_by_label("Symmetric").check()
    player.press("Make unique")
    player.expect_status("One solution. Hard")
    made = draft(player)
    assert is_symmetric(made)
    assert not any(made.cells)

    player.press("Copy")
    link = player.field("Text").input_value()
    player.press("Close", "From a solution", "Roll a grid")
    expect(
        player.page.get_by_role("button", name="blank", exact=False).and_(player.page.locator(".clue"))
    ).to_have_count(0)
    credit = player.page.locator(".credit")
    player.follow(link.removeprefix(player.url)).expect_status("36 cells to fill")
    player.reload().press("Copy link")
    expect(credit).to_have_text(f"{MARKUP} by A & B")
    assert player.copied() == link
    player.press("Print")
    with player.page.expect_download() as download:
        player.press("Save as SVG")
    assert {MARKUP, "by A & B"} <= set(ElementTree.parse(Path(download.value.path())).getroot().itertext())
    player.press("Print")
    expect(player.page.locator(".sheet-head").first).to_contain_text(f"{MARKUP}by A & B")
    player.press("Close", "Edit a copy")
    expect(credit).to_have_text(f"{MARKUP} by A & B")
    player.press("Clear")
    expect(credit).to_be_empty()
    paste(player, link)
    expect(credit).to_have_text(f"{MARKUP} by A & B")


def test_a_double_tap_that_closes_a_dialog_presses_nothing_under_it(player_with):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}&mode=workshop")
    expect(player.button("Minimise")).to_be_visible()
    player.press("Paste")
    pressed = player.page.evaluate("""() => {
        const named = (text) => [...document.querySelectorAll("button")].findLast((one) => one.textContent === text);
        const tap = (node) => node.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}));
        return [tap(named("Close")), tap(named("Minimise"))];
    }""")
    assert pressed == [True, False]
