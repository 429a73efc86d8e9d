import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, IMPOSSIBLE, PHONE, SEVERAL, blank

MARKUP = "<b>Year 5 & 6</b><img src=x>"


def workshop(puzzle):
    return f"#p={puzzle}&mode=workshop"


def draft(player):
    player.press("Copy")
    expect(player.field("Text")).not_to_have_value("")
    text = player.field("Text").input_value()
    player.press("Close")
    return pysky.parse(text)


def paste(player, text):
    player.press("Paste")
    player.field("Puzzle text").fill(text)
    player.press("Open")


def test_typing_a_puzzle_in_and_hearing_about_it(player):
    details = player.page.get_by_role("note")
    player.visit().tab("Workshop")
    player.keys("Space", "3")
    player.expect_clue("top", 2, "3")
    player.field("Size").focus()
    player.field("Size").select_option("4")
    player.expect_size(4)
    player.expect_status("Type the clues")
    player.keys("4")
    player.expect_status("Several solutions: 24.")
    player.page.keyboard.type("321122243211222")
    player.expect_status("One solution. Medium")
    expect(details).to_contain_text(re.compile("Any one of 16 clues.*Techniques"))
    player.expect_clue("top", 1, "4, spare")
    player.keys("2")
    player.expect_status("No solution.")
    player.expect_cell(1, 1, "2, given, part of the clash")
    expect(details).to_contain_text("and 1 given")
    player.press("Undo", "Minimise")
    expect(player.notices).to_contain_text("keeps the symmetry")
    expect(details).to_contain_text("Any one of 2 clues")
    player.press("Minimise")
    expect(details).to_contain_text("Nothing is spare.")
    least = draft(player)
    assert sum(map(bool, least.clues)) < 8
    assert list(pysky.solutions(least)) == [pysky.solve(pysky.parse(CYCLIC))]

    release = player.hold_python()
    player.page.reload()
    player.expect_size(4)
    release()
    assert draft(player.ready()) == least
    player.press("Undo", "Undo")
    assert draft(player) == pysky.parse(CYCLIC)
    player.field("Size").select_option("16")
    player.expect_size(16)
    player.clue("top", 1).click()
    player.keys("1", "6", "Space", "3", "Backspace", "2")
    player.expect_clue("top", 3, "2")
    player.expect_clue("top", 1, "16")
    player.expect_no_scroll()


def test_several_solutions_by_touch(player_with):
    player = player_with(**PHONE).visit(workshop(SEVERAL))
    player.expect_status("Several solutions: 2.")
    expect(player.page.get_by_role("gridcell", name="differs")).to_have_count(4)
    player.press("Browse")
    expect(player.reasoning).to_contain_text("Solution 1 of 2")
    first = player.cell(2, 2).inner_text()
    player.press("Forward")
    expect(player.cell(2, 2)).to_have_text({"1": "4", "4": "1"}[first])
    player.press("Close", "Make unique", "Make unique")
    player.expect_status("One solution")
    assert sum(map(bool, draft(player).cells)) == 1
    player.clue("left", 2).tap()
    player.button("Number 4").tap()
    player.expect_status("No solution")
    player.expect_no_scroll()


def test_solving_explaining_copying_and_playing(player):
    player.visit(workshop(CYCLIC)).press("Solve")
    expect(player.page.get_by_role("gridcell")).to_have_text(list(CYCLIC_ROWS.replace(" ", "")))
    assert CYCLIC in player.stored("seen")["seen"]
    player.press("Explain")
    steps = pysky.explain(pysky.parse(CYCLIC)).steps
    for name, index in (("Forward", 0), ("Forward", 1), ("Back", 2), ("Close", 1)):
        expect(player.reasoning).to_contain_text(steps[index].conclusion)
        player.press(name)
    player.press("Copy")
    for format in ("clues", "queue", "puzzlink", "codewars", "grid", "json"):
        player.field("Format").select_option(format)
        expect(player.field("Text")).to_have_value(pysky.dumps(pysky.parse(CYCLIC), format))
    player.field("Format").select_option("proof")
    expect(player.field("Text")).to_have_value(f"{player.url}#p={CYCLIC}&mode=proof")
    player.press("Copy")
    assert player.copied().endswith("mode=proof")
    player.press("Close")
    for mode in ("Classic", "Proof"):
        player.press(f"Play in {mode}")
        expect(player.page.get_by_role("tab", name=mode)).to_have_attribute("aria-selected", "true")
        player.expect_status("16 cells to fill")
        player.press("Edit a copy")


def test_pasting_and_dropping(player):
    player.visit(workshop(blank(3)))
    paste(player, f"{MARKUP}\n4 3 2 1 1 2 2 2 4 3 2 1 1 2 2")
    expect(player.dialog).to_contain_text(re.compile("line 2: .*15"))
    player.field("Puzzle text").fill("4, 3, 2, 1, 1, 2, 2, 2, 4, 3, 2, 1, 1, 2, 2, 2")
    player.press("Open", "Read clockwise from the top left")
    expect(player.dialog).to_contain_text("As read, these clues have no solution.")
    expect(player.button("Open as it is")).to_contain_text("1→2↓3←4↑")
    player.press("Read top, bottom, left, right")
    player.expect_status("One solution")

    paste(player, "1 2 3 4\n2 3 4 1\n4 1 2 3\n3 4 1 2")
    expect(player.reasoning).to_contain_text("The top clue of column 1 is 4, but it sees 3 towers.")
    player.expect_clue("top", 1, "4, at fault")
    paste(player, CYCLIC_ROWS.replace(" ", "\n"))
    expect(player.reasoning).to_contain_text("Solved")
    paste(player, "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 3 2")
    expect(player.dialog).to_contain_text("could be a filled grid")
    player.press("Check as a grid")
    expect(player.reasoning).to_contain_text("Column 3 has 3 twice.")

    transfer = player.page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "puzzles.txt"));
            return transfer;
        }""",
        list(f"Friday\r\n{IMPOSSIBLE}\r\n{SEVERAL}\r\n".encode("utf-16")),
    )
    player.page.get_by_role("banner").dispatch_event("drop", {"dataTransfer": transfer})
    expect(player.dialog).to_contain_text("Found 2 puzzles.")
    player.press("Open the first")
    player.expect_status("No solution")


def test_what_is_said_is_true_and_lasts_no_longer_than_its_cause(player):
    details = player.page.get_by_role("note")
    player.visit(workshop(f"{blank(4)},1o")).expect_status("Several solutions: more than 100.")
    player.press("Solve")
    expect(player.reasoning).to_contain_text("Solution 1 of more than 100")
    player.keys("Escape", "5")
    expect(player.notices).to_contain_text("Numbers here run from 1 to 4.")
    player.expect_status("Several solutions: more than 100.")

    player.press("Copy")
    player.field("Format").select_option("clues")
    expect(player.dialog).to_contain_text("cannot hold the puzzle’s givens. Choose Queue line (SkyscraperGame), Towers")
    player.press("Close", "Print")
    player.field("What to print").select_option("queue")
    player.press("Print")
    expect(player.dialog).to_contain_text("There is no puzzle to print.")
    player.field("What to print").select_option("current")
    expect(player.dialog).not_to_contain_text("There is no puzzle to print.")
    player.press("Close")

    player.stall("workshop.rivals")
    player.follow(workshop(f"{blank(4)},2o")).expect_cell(1, 1, "2, given")
    player.press("Solve")
    expect(player.reasoning).to_contain_text(re.compile("Solution 1 of at least 2.*It meets every clue"))

    player.stall("workshop.clash")
    player.follow(workshop(IMPOSSIBLE)).expect_status("No solution.")
    player.press("Cancel")
    expect(details).to_have_text("Stopped before finding out which numbers clash.")
    player.expect_status("No solution.")
    player.stall(None)
    player.press("Go on")
    expect(details).to_contain_text("cannot all hold")
