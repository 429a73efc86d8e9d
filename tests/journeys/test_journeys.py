"""What most players do, from start to end, in the engines of Firefox and Safari."""

from selenium.webdriver import ActionChains, Keys

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, blank


def test_a_first_visit_teaches_the_rule_and_leads_into_a_game_with_a_hint(visitor):
    visitor.visit().press("Height 1")
    visitor.expect_status("is hidden")
    visitor.keys("2234")
    visitor.press("Next", "Height 2", "Height 3", "Height 3", "Height 4", "Next")
    visitor.expect_status("must see all four")
    visitor.keys("413234")
    visitor.press("Next", "Height 2", "Play")
    visitor.expect_status("Tap a cell")
    visitor.press("Hint")
    beats = int(visitor.wait("a hint", lambda: visitor.texts(".caption > span"))[0].split()[-1])
    for _ in range(beats - 1):
        visitor.press("Next")
    visitor.expect_no_scroll()
    visitor.press("Do it")
    visitor.expect_status("to fill")


def test_a_game_is_played_left_taken_up_and_won(visitor):
    visitor.visit(f"#p={CYCLIC}").type_at(1, 1, "1", Keys.RIGHT, "3", "u", "2")
    visitor.cell(1, 2, "2")
    visitor.visit().cell(1, 2, "2")
    for row, heights in enumerate(CYCLIC_ROWS.split(), 1):
        first = 2 if row == 1 else 0
        visitor.type_at(row, first + 1, Keys.RIGHT.join(heights[first:]))
    visitor.expect_status("Solved")
    visitor.expect("main", "Finished in")
    visitor.expect_city()
    visitor.press("Review")
    visitor.expect("h1", "Review")


def test_a_street_and_the_city_are_raised_and_played_in(visitor):
    visitor.visit(f"#p={CYCLIC}").type_at(1, 1, Keys.RIGHT.join("1234"))
    visitor.cell(1, 4, "4")
    ActionChains(visitor.driver).move_to_element(visitor.clue("left", "row 1")).perform()
    visitor.expect_status("sees 4 towers")
    visitor.expect_city()
    visitor.press("City view", "Turn right", "Turn left")
    visitor.expect_city()
    visitor.type_at(4, 2, "1")
    visitor.cell(4, 2, "1")


def test_a_dead_end_is_met_and_left_in_proof_and_a_search_is_watched(visitor):
    visitor.visit(f"#p={CYCLIC}&mode=proof").type_at(1, 1, "2")
    visitor.cell(1, 1, "2")
    visitor.press("Check all")
    visitor.expect_status("Dead end")
    visitor.press("Undo")
    visitor.cell(1, 1, "empty, marks 1 3 4, struck 2")
    visitor.press("Watch")
    visitor.expect("fieldset", "60 tries")
    visitor.press("Next undo")
    visitor.expect_status("already")
    visitor.expect_no_scroll()
    visitor.press("Back", "Menu", "Solve")
    visitor.expect_status("Solved")


def test_a_puzzle_is_typed_into_the_workshop(visitor):
    visitor.visit(f"#p={blank(4)}&mode=workshop").expect_status("Type the clues")
    visitor.clue("top", "column 1").click()
    visitor.keys("".join(map(str, pysky.parse(CYCLIC).clues)))
    visitor.expect_status("One solution")


def test_the_game_goes_on_with_no_network(visitor, host):
    visitor.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    visitor.expect_status("15 cells")
    controlled = "return navigator.serviceWorker.controller?.state === 'activated'"
    visitor.wait("the service worker", lambda: visitor.driver.execute_script(controlled))
    host.down = True
    visitor.visit().type_at(1, 2, "2")
    visitor.expect_status("14 cells")
