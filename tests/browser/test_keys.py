"""The keyboard: other layouts, the selection and the focus."""

import re

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, blank


def strike(player, key, code, **state):
    """A key as another keyboard reports it."""
    player.page.evaluate(
        """(init) => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ...init})
        )""",
        {"key": key, "code": code, **state},
    )


def test_every_tab_takes_a_key_as_it_was_meant(player):
    player.visit(f"#p={blank(4)}").cell(1, 1).click()
    strike(player, "2", "Digit2", shiftKey=True)  # AZERTY
    player.expect_cell(1, 1, "2")
    strike(player, '"', "Digit3")
    player.expect_cell(1, 1, "3")
    strike(player, "я", "KeyZ", ctrlKey=True)
    player.expect_cell(1, 1, "2")
    strike(player, "г", "KeyU")
    player.expect_cell(1, 1, "empty")
    strike(player, "ArrowDown", "Numpad2", modifierNumLock=True)  # Shift and the numpad, on Windows
    strike(player, "4", "Numpad4", shiftKey=True)  # and on a Mac
    player.expect_cell(1, 1, "empty, marks 2 4")
    strike(player, "ArrowDown", "Numpad2")
    expect(player.cell(2, 1)).to_be_focused()
    strike(player, "w", "KeyZ")  # AZERTY again: a Latin letter is itself, wherever it lies
    player.expect_status("Why not?")

    player.follow(f"#p={blank(4)}&mode=proof").cell(1, 1).click()
    strike(player, "End", "Numpad1", modifierNumLock=True)
    player.expect_cell(1, 1, "1")
    strike(player, "г", "KeyU")
    player.expect_cell(1, 1, "empty, marks 1 2 3 4")

    player.follow(f"#p={blank(4)}&mode=workshop").expect_status("Type the clues")
    strike(player, "é", "Digit2")
    player.expect_clue("top", 1, "2")
    strike(player, "я", "KeyZ", ctrlKey=True)
    player.expect_clue("top", 1, "blank")

    player.press("Print")
    player.field("Title").focus()
    player.stall("print.draw")
    strike(player, "Enter", "Enter", isComposing=True)
    strike(player, "Enter", "Enter", keyCode=229)
    assert player.page.evaluate("() => new Promise((done) => setTimeout(() => done(window.stalledId)))") is None
    strike(player, "Enter", "Enter")
    player.page.wait_for_function("() => window.stalledId !== undefined")


def test_the_selection_marks_and_the_focus(player):
    selected, rings = player.page.get_by_role("gridcell", selected=True), player.page.locator(".cell:focus-visible")
    player.visit(f"#p={CYCLIC}").type_at(2, 1, "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowRight", "Shift+Digit3")
    expect(selected).to_have_count(3)
    player.expect_cell(2, 1, "empty, marks 3")
    player.keys("Escape", "4")
    player.expect_status("Tap cells to build 4")
    expect(selected.or_(rings)).to_have_count(0)

    player.keys("ArrowDown", "s", "1")
    player.expect_cell(1, 1, "1, since the save point")
    player.keys("b")
    player.expect_cell(1, 1, "empty, marks 3")
    player.keys("s", "1", "d")
    player.expect_status("15 cells to fill")
    expect(player.reach("Drop point")).to_have_attribute("aria-disabled", "true")
    player.keys("Escape")

    for n in (4, 12):
        player.keys("ArrowRight")
        expect(rings).to_have_count(1)
        player.follow(f"#p={blank(n)}").expect_status(f"{n * n} cells to fill")
        expect(selected.or_(rings)).to_have_count(0)
    player.type_at(1, 1, "Shift+Digit1", "Shift+Digit2", "ArrowRight", "p", "1", "2", "1", "0", "Shift+KeyC", "p")
    player.expect_cell(1, 1, "empty, marks 1 2")
    player.expect_cell(1, 2, "empty, marks 1 2 10 12")

    player.stall('"hint"')
    player.press("Hint")
    player.button("Cancel").press("Enter")
    expect(player.cell(1, 2)).to_be_focused()

    player.follow(f"#p={CYCLIC}&mode=proof").press("Watch", "Pause")
    player.button("Stop").press("Enter")
    expect(player.page.get_by_role("grid")).to_be_focused()


def test_the_workshops_cursor(player):
    def expect_top(*numbers):
        expect(player.page.locator(".side.top .clue")).to_have_text(list(numbers))

    player.visit(f"#p={blank(3)}&mode=workshop").expect_status("Type the clues")
    player.keys("Backspace", "1", "2", "3", "Backspace", "Backspace", "1")
    expect_top("1", "1", "")
    player.keys("u", "3")
    expect_top("1", "3", "")
    player.keys("u", "u", "u", "r", "r", "r", "2")
    expect_top("1", "3", "2")
    player.clue("top", 1).click()
    player.keys("2", "Backspace")
    expect_top("", "3", "2")
    player.clue("top", 3).click()
    player.keys("Backspace")
    expect_top("", "3", "")

    player.type_at(3, 3, "1", "2", "3")
    expect(player.notices).to_contain_text("That was the last cell.")
    expect(player.cell(3, 3)).to_have_text("1")
    expect_top("", "3", "")
    player.keys("Backspace")
    expect(player.cell(3, 3)).to_have_accessible_name(re.compile("^Row 3, column 3, empty"))

    player.press("Clear")
    player.keys("2")
    expect_top("2", "", "")
    player.follow("#p=3://1/////////&mode=workshop")
    expect_top("", "", "1")
    player.keys("3")
    expect_top("3", "", "1")


def test_the_keys_and_the_peers_come_from_the_view(player):
    player.visit(f"#p={blank(4)}:diagonals-sums&mode=workshop").expect_status("Type the clues")
    player.stall("workshop.verdict")
    player.keys("1", "0", "7")
    expect(player.page.locator(".side.top .clue")).to_have_text(["10", "7", "", ""])
    player.type_at(1, 1, "7")
    expect(player.notices).to_contain_text("Numbers here run from 1 to 4.")
    expect(player.page.locator(".cell.in-line")).to_have_count(9)
    expect(player.page.locator(".clue.in-line")).to_have_count(4)
