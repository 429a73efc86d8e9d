"""Typing and pasting a puzzle into the Workshop, its verdict, and Explain."""

import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, IMPOSSIBLE, PHONE, SEVERAL, blank

MARKUP = "<b>Year 5 & 6</b><img src=x>"
HARD = pysky.generate(5, level="hard", seed=1)


def draft(player):
    # A number shows as soon as it is typed, but is in the draft only once Python has answered.
    player.page.wait_for_function("() => edits.size === 0")
    player.pick("Copy")
    expect(player.field("Text")).not_to_have_value("")
    text = player.field("Text").input_value()
    player.press("Close")
    return pysky.parse(text)


def paste(player, text):
    """Paste on the page itself, as Ctrl+V does."""
    player.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )


def drop(player, *files, text=""):
    """Drop files or some text, and say whether the page kept the browser from opening them."""
    return player.page.evaluate(
        """([files, text]) => {
            const dataTransfer = new DataTransfer();
            for (const bytes of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], "puzzles.txt"));
            if (text) dataTransfer.setData("text/plain", text);
            const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
            return !document.querySelector("h1").dispatchEvent(event);
        }""",
        [list(map(list, files)), text],
    )


def test_typing_a_puzzle_in_and_hearing_about_it(player, axe):
    player.visit("#workshop").expect_status("Type the clues")
    player.pick("Size and rules")
    player.choose("4")
    player.press("Apply")
    # Space reaches the board, and so does all that is typed before Python has answered.
    player.page.keyboard.type(" 3")
    player.expect_size(4)
    player.expect_clue("top", 2, "3")
    player.pick("Clear")
    player.page.keyboard.type(" 5")
    player.expect_status("Numbers here run from 1 to 4.")
    player.keys("Backspace", "4")
    player.expect_status("24 solutions.")
    player.page.keyboard.type("321122243211222")
    player.expect_status("One solution. Level:")
    player.expect_clue("top", 1, "4")
    player.keys("2")
    player.expect_status("boxed numbers cannot all hold")
    player.expect_cell(1, 1, "2, given, part of the clash")
    assert not axe(player.page)
    player.press("Undo")
    player.keys("Space", "2")
    player.expect_cell(1, 2, "2, given")
    player.keys("u")

    player.press("Details")
    expect(player.dialog).to_contain_text("hardest idea")
    player.press("Spare numbers")
    player.expect_clue("top", 1, "4, spare")
    player.press("Minimise")
    player.expect_status("keeps the symmetry")
    least = draft(player)
    assert sum(map(bool, least.clues)) < 8
    assert list(pysky.solutions(least)) == [pysky.solve(pysky.parse(CYCLIC))]

    release = player.hold_python()
    player.page.reload()
    player.expect_size(4)
    player.keys("u", "ArrowDown", "1")
    release()
    player.ready().expect_cell(1, 1, "1, given")
    assert draft(player).clues == pysky.parse(CYCLIC).clues

    player.visit(f"#p={blank(16)}&mode=workshop").expect_size(16)
    player.keys("1", "6", "Space", "3", "Backspace", "2")
    player.expect_clue("top", 3, "2")
    player.expect_clue("top", 1, "16")
    player.expect_no_scroll()


def test_several_solutions_by_touch_and_a_report_that_is_stopped(player_with, axe):
    player = player_with(**PHONE, color_scheme="dark").visit(f"#workshop={SEVERAL}")
    player.expect_status("2 solutions.")
    player.expect_cell(2, 2, "empty, marks 1 4, differs between solutions")
    assert not axe(player.page)
    player.cell(4, 4).tap()
    player.press("Details", "Browse")
    player.expect_status("Solution 1 of 2.")
    # The keys still type, so the cursor stays in view.
    expect(player.cell(4, 4)).to_have_attribute("aria-selected", "true")
    expect(player.cell(2, 2)).to_have_accessible_name(re.compile(", [14], "))
    first = player.cell(2, 2).get_attribute("data-digit")
    player.press("Next")
    player.expect_cell(2, 2, f"{5 - int(first)}, differs between solutions")
    assert SEVERAL in player.stored("seen")["seen"]
    player.press("Close", "Make unique", "Make unique")
    player.expect_status(re.compile("One solution.* Added 1 number.$"))
    assert sum(map(bool, draft(player).cells)) == 1
    player.clue("left", 2).tap()
    player.button("Number 4").tap()
    player.expect_status("No solution")
    player.expect_no_scroll()

    player.stall("workshop.report")
    player.visit(f"#workshop={IMPOSSIBLE}").expect_clue("top", 1, "2")
    player.press("Details", "Cancel")
    expect(player.dialog).to_contain_text("Stopped before finding out whether there is a solution.")
    player.stall(None)
    player.press("Go on")
    expect(player.dialog).to_contain_text("cannot all hold")


def test_pasted_text_is_shown_before_it_opens(player, axe):
    player.visit("#records")
    assert drop(player, b"4 3 2 1")
    expect(player.notices).to_contain_text("drop it on the Workshop")

    player.visit(f"#workshop={blank(3)}").expect_size(3)
    assert drop(player, b"")
    expect(player.notices).to_contain_text("There is no puzzle in this text.")
    paste(player, f"{MARKUP}\n4 3 2 1 1 2 2 2 4 3 2 1 1 2 2")
    expect(player.dialog).to_contain_text(re.compile("Line 2.*15"))
    expect(player.button("Open")).to_have_count(0)
    player.field("Puzzle text").fill("For Friday\n4, 3, 2, 1, 1, 2, 2, 2, 4, 3, 2, 1, 1, 2, 2, 2")
    player.reload().choose("Clockwise from the top left · no solution")
    picture = player.dialog.get_by_role("img")
    expect(picture).to_have_accessible_name(re.compile("^Top 4 3 2 1. Bottom 1 2 3 4."))
    player.choose("Top, bottom, left, right · one solution")
    expect(picture).to_have_accessible_name(re.compile("^Top 4 3 2 1. Bottom 1 2 2 2."))
    expect(player.dialog).to_contain_text(re.compile("Passed over.*For Friday"))
    assert not axe(player.page)
    player.press("Open")
    player.expect_status("One solution")

    # The second half of a double click lands on a button that came after the first.
    player.pick("Paste")
    player.dialog.get_by_role("heading").click()
    player.field("Puzzle text").fill(SEVERAL)
    player.button("Open").dispatch_event("click", {"detail": 2})
    player.dialog.get_by_text("Rules", exact=False).first.click()
    player.choose("Diagonals")
    player.press("Open")
    player.expect_status("No solution")
    assert draft(player) == pysky.parse(f"{SEVERAL}:diagonals")
    player.press("Undo")

    for rows, verdict in (("1234 2341 4123 3412", "is 4, but it sees 3 towers."), (CYCLIC_ROWS, "Solved")):
        player.expect_status("One solution")
        paste(player, rows.replace(" ", "\n"))
        player.press("Check the grid")
        player.expect_status(verdict)
        player.press("Close")

    assert drop(player, text="Top: 4 3 2 1\nBottom: 1 2 2 2\nLeft: 4 3 2 1\nRight: 1 2 2")
    expect(player.dialog).to_contain_text("the same number of clues")
    assert player.field("Puzzle text").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    assert drop(player, f"Friday\r\n{SEVERAL}".encode("utf-16"), IMPOSSIBLE.encode())
    expect(player.dialog).to_contain_text("Puzzle 1 of 2")
    player.press("Next", "Open")
    player.expect_status("No solution")


def test_explain_keeps_its_place_and_the_title(player, axe):
    explained = pysky.explain(HARD)
    steps, hard = len(explained.steps), explained.hard_steps[0]
    player.visit(f"#workshop={pysky.dumps(HARD, 'towers')}&title=Dusk").press("Explain")
    expect(player.heading).to_have_text(f"Step 1 of {steps}")
    player.press("All steps")
    player.dialog.get_by_role("button", name="hard step").first.click()
    expect(player.heading).to_have_text(f"Step {hard + 1} of {steps}")
    expect(player.reasoning).to_contain_text(explained.steps[hard].technique)
    player.press("Next")
    expect(player.reasoning).to_contain_text("2 of ")
    said = player.status.text_content()
    assert not axe(player.page)
    player.press("Lesson")
    player.reload().page.get_by_role("banner").get_by_role("button").first.click()
    expect(player.status).to_have_text(said)
    player.press("Previous", "Previous")
    expect(player.heading).to_have_text(f"Step {hard} of {steps}")
    expect(player.reasoning).to_contain_text(re.compile(r"(\d+) of \1"))
    player.field("Step").fill(str(steps))
    player.expect_status("Every cell is filled.")
    player.press("Next hard step", "Play from here")
    player.expect_status("to fill")
    expect(player.page.get_by_role("banner")).to_contain_text("Dusk")
    [game] = player.games()
    assert game["moves"]
    player.press("Back")
    expect(player.heading).to_have_text(f"Step {hard + 1} of {steps}")
