"""What most players do, from start to end, in the engines of Firefox and Safari."""

from selenium.webdriver import Keys

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, blank


def test_a_first_visit_gives_a_puzzle_and_a_hint(visitor):
    visitor.visit()
    visitor.expect_status("to fill")
    before = visitor.find("[role=status]").text
    visitor.press("Hint")
    visitor.expect("main", "Where to look")
    visitor.press("Hint", "Do it")
    visitor.wait("the hint's move", lambda: visitor.find("[role=status]").text != before)
    assert len(visitor.shown("[role=gridcell]")) == 25
    assert visitor.driver.execute_script("return document.documentElement.scrollHeight <= innerHeight")


def test_a_game_is_played_left_taken_up_and_won(visitor):
    visitor.visit(f"#p={CYCLIC}").type_at(1, 1, "1", Keys.RIGHT, "3", "u", "2")
    visitor.expect_status("14 cells")
    visitor.visit().cell(1, 2, "2")
    for row, heights in enumerate(CYCLIC_ROWS.split(), 1):
        first = 2 if row == 1 else 0
        visitor.type_at(row, first + 1, Keys.RIGHT.join(heights[first:]))
    visitor.expect_status("Solved")


def test_a_dead_end_is_met_and_left_in_proof(visitor):
    visitor.visit("#p=4:////////4///////&mode=proof").type_at(1, 1, "2")
    visitor.cell(1, 1, "2")
    visitor.press("Check all")
    visitor.expect_status("Dead end")
    visitor.press("Undo")
    visitor.cell(1, 1, "empty, marks 1 3 4, struck 2")


def test_a_puzzle_is_typed_into_the_workshop(visitor):
    visitor.visit(f"#p={blank(4)}&mode=workshop").expect_status("Type the clues")
    visitor.find('[aria-label^="The top clue of column 1,"]').click()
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
