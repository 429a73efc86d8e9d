import re

import pytest
from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, PHONE, blank


def current_puzzle(player):
    player.press("Copy link")
    return pysky.parse(player.copied())


def solve_by_hand(player):
    rows = pysky.solve(current_puzzle(player))
    player.fill(" ".join("".join(map(str, row)) for row in rows))
    player.expect_status("Solved")


def test_a_newcomer_reads_the_rules_and_finishes_a_generated_puzzle(player):
    player.page.goto(player.url)
    expect(player.page.get_by_role("region", name="The rules")).to_contain_text("A taller tower hides the shorter ones")
    player.ready().expect_size(5)
    solve_by_hand(player)
    expect(player.status).to_have_text("Solved!")
    expect(player.page.locator(".victory")).to_contain_text("Your best time.")
    player.press("Next puzzle")
    player.expect_status("to fill")

    player.press("New Game")
    player.field("Size").select_option("3")
    expect(player.field("Level")).not_to_contain_text("Master")
    player.field("Size").select_option("6")
    player.field("Level").select_option("hard")
    player.press("Start")
    player.expect_size(6)
    assert pysky.explain(current_puzzle(player)).level == "hard"
    player.press("6×6 hard")
    expect(player.dialog).to_contain_text(re.compile(r"Hard: .*Techniques: "))


def test_a_latin_square_that_breaks_a_clue_does_not_win_and_the_clue_is_named(player):
    player.visit("#p=4:/2//////////////").choose("Show errors", "off")
    player.fill(CYCLIC_ROWS)
    expect(player.status).to_have_text("The top clue of column 2 is 2, but it sees 3 towers.")
    player.expect_clue("top", 2, "2, at fault")
    player.fill("2134 1423 3241 4312")
    player.expect_status("Solved")


def test_solve_answers_a_9x9(player):
    puzzle = pysky.generate(9, givens=0, clues=100, seed=3)
    player.visit(f"#p={pysky.dumps(puzzle, 'towers')}").press("Solve")
    expect(player.status).to_have_text("Solved, with help.")
    heights = [int(text) for text in player.page.get_by_role("gridcell").all_inner_texts()]
    assert all(heights)
    assert not pysky.check(puzzle, [heights[start : start + 9] for start in range(0, 81, 9)])


def test_entry_by_keyboard_and_mouse(player):
    player.visit(f"#p={CYCLIC},o3")
    player.keys("ArrowDown", "Shift+Digit3", "p", "1", "p")
    player.expect_cell(1, 1, "empty, marks 1 3")
    slots = player.cell(1, 1).locator(".marks > *").all()
    assert [slot.get_attribute("data-mark") for slot in slots] == ["1", None, "3", None]
    player.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+Digit2")
    player.expect_cell(1, 3, "empty, marks 2")
    player.press("Fill marks")
    player.expect_cell(1, 1, "empty, marks 1 2 3")
    player.expect_cell(1, 4, "empty, marks 1 2 4")

    player.type_at(2, 4, "1")
    player.expect_cell(1, 4, "empty, marks 2 4")
    player.press("Undo")
    player.expect_cell(1, 4, "empty, marks 1 2 4")
    player.choose("Tidy the marks", False)
    player.type_at(2, 4, "1")
    player.expect_cell(2, 4, "1")
    player.expect_cell(1, 4, "empty, marks 1 2 4")

    player.cell(3, 1).drag_to(player.cell(3, 2))
    player.cell(4, 1).click(modifiers=["Shift"])
    player.press("Erase")
    for row, column in ((3, 1), (3, 2), (4, 1)):
        player.expect_cell(row, column, "empty")
    player.type_at(4, 4, "1")
    player.expect_status("Row 4, column 4 is given.")

    player.clue("top", 1).click()
    player.expect_clue("top", 1, "4, ticked off")
    player.type_at(1, 1, "ArrowUp", "Space")
    player.expect_clue("top", 1, "4")

    player.follow(f"#p={blank(12)}").expect_size(12)
    player.type_at(1, 1, "1", "2", "ArrowRight", "1", "ArrowRight", "Shift+Digit1", "Shift+Digit0", "ArrowRight", "1")
    for column, content in enumerate(["12", "1, at fault", "empty, marks 10", "1, at fault"], 1):
        player.expect_cell(1, column, content)
    player.expect_no_scroll()


def test_history_and_save_points(player):
    player.visit(f"#p={CYCLIC}")
    player.type_at(1, 1, "1", "Control+z")
    player.expect_cell(1, 1, "empty")
    player.press("Redo", "Restart")
    player.expect_status("Restarted")
    player.expect_cell(1, 1, "empty")
    player.press("Undo", "Save point")
    player.type_at(2, 2, "3", "ArrowRight", "4")
    player.expect_cell(2, 3, "4, since the save point")
    player.expect_cell(1, 1, "1")
    player.press("Back to point")
    player.expect_status("Your guess was 3 in row 2, column 2.")
    player.expect_cell(2, 3, "empty")


def test_error_settings_and_check(player):
    player.visit(f"#p={CYCLIC}")
    player.type_at(1, 2, "3")
    player.expect_status("The top clue of column 2 is 3, but its line can no longer show 3.")
    player.type_at(3, 2, "3")
    player.expect_cell(3, 2, "3, at fault")
    player.choose("Show errors", "off")
    player.expect_cell(3, 2, "3")
    player.press("Restart")

    player.type_at(1, 1, "1", "c")
    player.expect_status("Right so far.")
    player.type_at(3, 3, "2", "ArrowRight", "3")
    player.press("Check")
    expect(player.reasoning).to_contain_text("No solution is left since your 2 in row 3, column 3.")
    player.press("Take me back")
    player.expect_status("Took back 2 moves")
    player.expect_cell(1, 1, "1")

    player.choose("Show errors", "solution")
    player.type_at(3, 3, "2")
    player.expect_cell(3, 3, "2, wrong")
    player.keys("Escape")
    player.expect_cell(3, 3, "2, wrong")
    player.type_at(3, 3, "1")
    player.type_at(2, 2, "1")
    player.expect_cell(2, 2, "1, wrong")
    player.expect_cell(3, 3, "1")


def test_street_view_on_pointing_and_on_the_keyboard(player):
    player.visit(f"#p={CYCLIC}")
    player.fill("1234 2341")
    street = player.page.locator(".street")
    player.clue("right", 2).hover()
    expect(street).to_contain_text("Sees 2 towers")
    expect(street.locator(".seen")).to_have_text(["1", "4"])
    expect(street.locator(".hidden")).to_have_text(["3", "2"])
    player.cell(1, 1).hover()
    expect(street).to_be_hidden()
    player.type_at(1, 1, "ArrowUp")
    expect(street).to_contain_text("Sure to see 2 towers so far")


def test_a_phone_plays_by_touch_and_nothing_moves(player_with):
    player = player_with(**PHONE).visit(f"#p={pysky.dumps(pysky.generate(9, givens=0, clues=100, seed=3), 'towers')}")
    player.press("Fill marks")
    player.cell(5, 5).tap()
    player.button("Mark 9").tap()
    player.expect_cell(5, 5, "empty, marks 1 2 3 4 5 6 7 8")
    key = player.button("Height 9").bounding_box()
    assert key["height"] >= 44
    assert key["width"] >= 36
    assert key["x"] + key["width"] <= 360
    board = player.page.get_by_role("grid").bounding_box()
    assert board["width"] == pytest.approx(board["height"], abs=1)
    assert board["width"] >= 300
    player.button("Hint").tap()
    player.button("Why?").tap()
    expect(player.reasoning).to_be_visible()
    expect(player.button("Height 9")).to_be_hidden()
    assert player.page.get_by_role("grid").bounding_box() == board
    player.expect_no_scroll()

    player.follow(f"#p={CYCLIC}").expect_size(4)
    touch = {"pointerType": "touch", "bubbles": True}
    player.clue("left", 1).dispatch_event("pointerdown", touch)
    expect(player.page.locator(".street")).to_be_visible()
    player.clue("left", 1).dispatch_event("pointerup", touch)
    expect(player.page.locator(".street")).to_be_hidden()
    for index, height in enumerate(CYCLIC_ROWS.replace(" ", "")):
        player.cell(index // 4 + 1, index % 4 + 1).tap()
        player.button(f"Height {height}").tap()
    player.expect_status("Solved")


def test_the_timer(player):
    player.page.clock.install()
    player.visit(f"#p={CYCLIC}")
    timer = player.page.get_by_role("timer")
    player.page.clock.fast_forward("05:00")
    expect(timer).to_have_text("0:00")
    player.type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.page.clock.fast_forward("02:00")
    expect(timer).to_have_text(re.compile("^2:"))
    for hidden, minutes in ((True, "30:00"), (False, "01:00")):
        player.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        player.page.clock.fast_forward(minutes)
    expect(timer).to_have_text(re.compile("^3:"))
    player.choose("Show the timer", False)
    expect(timer).to_have_count(0)


def test_the_records_keep_helped_wins_apart(player):
    player.visit(f"#p={CYCLIC}")
    player.press("Check")
    player.expect_status("Right so far")
    player.fill(CYCLIC_ROWS)
    expect(player.page.locator(".victory")).to_contain_text("Your best time with help.")
    player.press("Next puzzle")
    player.expect_status("to fill")
    solve_by_hand(player)
    player.press("Records")
    rows = ["Record.*", "Daily streak.*", "Longest streak.*", r"4×4 medium–\d:\d\d", r"5×5 easy\d:\d\d–"]
    expect(player.dialog.get_by_role("row")).to_have_text([re.compile(row) for row in rows])
