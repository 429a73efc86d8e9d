"""The board in three dimensions."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import CYCLIC, DESKTOP, PHONE

# How many golden pixels the board's canvas has.
GOLD = """() => {
  const canvas = document.querySelector(".board canvas");
  if (!canvas.width) return 0;
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += data[at + 3] > 200 && data[at] - data[at + 2] > 80;
  return count;
}"""


@pytest.fixture
def still(player_with):
    """A player for whom the city is at once where it is going."""
    return lambda device: player_with(**device, reduced_motion="reduce")


def expect_raised(player, raised=True):
    expect(player.page.locator(".board.raised")).to_have_count(int(raised))


def test_a_clue_raises_its_street_under_the_mouse_and_the_keyboard(still):
    player = still(DESKTOP)
    player.page.clock.install()
    player.play(CYCLIC).fill("1234 2341")
    player.expect_clue("right", 2, "2, met")
    player.clue("right", 2).hover()
    player.page.clock.run_for(1000)
    player.expect_status("sees 2 towers: 1 and 4.")
    expect_raised(player)
    assert player.page.evaluate(GOLD) > 2000
    player.page.mouse.move(400, 400)
    expect_raised(player, False)
    assert player.page.evaluate(GOLD) == 0

    player.type_at(1, 1, "ArrowUp")
    player.expect_status("is sure to see 1 and 2.")
    player.keys("ArrowDown")
    player.expect_status("8 cells to fill")


def test_a_held_clue_keeps_its_street_until_the_next_tap_and_is_not_ticked(still):
    player = still(PHONE)
    player.page.clock.install()
    player.play(CYCLIC).expect_status("16 cells to fill")
    # Python answers the moves only once the street is up, as it may on a slow phone.
    python_starts = player.hold_python()
    player.page.reload()
    player.fill("1234")
    box = player.clue("left", 1).bounding_box()
    touch = player.page.context.new_cdp_session(player.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    player.page.clock.run_for(1000)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_raised(player)
    python_starts()
    player.expect_status("sees 4 towers")
    expect_raised(player)
    player.page.touchscreen.tap(180, 60)
    expect_raised(player, False)
    player.expect_clue("left", 1, "4, met")


def test_the_raised_city_is_turned_and_played_in(still):
    player = still(DESKTOP).play(CYCLIC)
    player.type_at(4, 1, "4")
    player.press("City view")
    expect_raised(player)
    player.type_at(4, 4, "3")
    player.expect_cell(4, 4, "3")

    # A press on a tower's wall selects that tower, and not the lot that it hides.
    lot = player.cell(4, 1).bounding_box()
    player.page.mouse.click(lot["x"] + lot["width"] / 2, lot["y"] - 10)
    expect(player.cell(4, 1)).to_have_attribute("aria-selected", "true")

    player.page.mouse.move(300, 300)
    player.page.mouse.down()
    player.page.mouse.move(668, 300, steps=4)
    player.page.mouse.up()
    # After a half turn the first row is nearest, and the arrows still point the way that they look.
    player.page.wait_for_function(
        "() => { const top = (spot) => document.querySelector(`[data-spot='${spot}']`).getBoundingClientRect().top;"
        "return top(0) > top(12); }"
    )
    player.keys("ArrowDown")
    expect(player.cell(3, 1)).to_have_attribute("aria-selected", "true")

    player.press("Look from the side", "Turn left")
    expect(player.button("Look from the side")).to_have_attribute("aria-pressed", "true")
    player.keys("v")
    expect_raised(player, False)
