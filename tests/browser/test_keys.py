"""The keyboard: other layouts, the selection and the focus."""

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


def test_a_key_is_taken_as_it_was_meant(player):
    player.play(blank(4)).cell(1, 1).click()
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
    player.expect_status("the height that you doubt")


def test_the_selection_and_the_focus(player):
    selected = player.page.get_by_role("gridcell", selected=True)
    player.play(CYCLIC).type_at(2, 1, "Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowRight", "Shift+Digit3")
    expect(selected).to_have_count(3)
    player.expect_cell(2, 1, "empty, marks 3")
    player.keys("Escape", "4")
    player.expect_status("Tap cells to put 4 there")
    expect(selected).to_have_count(0)
    player.keys("ArrowDown", "Enter")
    player.expect_cell(2, 2, "4")
    # A hint hides the selection only while it is told.
    player.keys("Escape", "ArrowRight", "h")
    expect(player.reasoning).to_be_visible()
    expect(selected).to_have_count(0)
    player.keys("Escape")
    expect(selected).to_have_accessible_name("Row 2, column 3, empty")

    player.play(blank(12)).expect_status("144 cells to fill")
    player.type_at(1, 1, "Shift+Digit1", "Shift+Digit2", "ArrowRight", "p", "1", "2", "1", "0", "Shift+KeyC", "p")
    player.expect_cell(1, 1, "empty, marks 1 2")
    player.expect_cell(1, 2, "empty, marks 1 2 10 12")


def test_each_screen_lists_the_keys_that_it_hears(player):
    def listed():
        player.keys("?")
        player.dialog.get_by_text("Keys", exact=True).click()
        rows = {tuple(row.split("\t")) for row in player.dialog.get_by_role("row").all_inner_texts()}
        player.press("Close")
        return rows

    player.play(f"{blank(4)}:parks").expect_status("towers to build")
    assert {("U", "Undo"), ("B", "Back to point"), ("X", "Park"), ("O", "Built on")} <= listed()
    player.keys("w")
    player.expect_status("the height that you doubt")
    player.keys("Escape", "s")
    player.expect_status("Save point set")

    player.play(CYCLIC, "&mode=proof").expect_status("prove")
    keys = listed()
    assert ("C", "Check all") in keys
    assert not {"H", "X"} & {key for key, _ in keys}
    expect(player.visit("#watch").button("Run")).to_be_enabled()
    player.page.get_by_role("radio").last.focus()
    assert {("P", "Run"), ("End", "Skip to the end")} <= listed()
