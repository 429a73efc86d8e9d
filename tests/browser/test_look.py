"""The board's look, and the ways to play on it, at the sizes that are promised."""

import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, PHONE, blank
from tests.browser.screens import on_each_screen

NINE = pysky.dumps(pysky.generate(9, givens=40, clues=100, seed=1), "towers")

_BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"


def boxes(player, selector):
    found = player.page.locator(selector).filter(visible=True).evaluate_all(_BOXES)
    assert found, selector
    return found


def gap(one, other):
    """Negative where they overlap."""
    sides = [("left", "right"), ("top", "bottom")]
    return max(a[near] - b[far] for near, far in sides for a, b in [(one, other), (other, one)])


def has_coordinates(player):
    ruler = "(clue) => getComputedStyle(clue, '::after').content.includes('counter')"
    return player.page.locator(".stage .top .clue").first.evaluate(ruler)


def test_a_first_visit_plays_before_python_is_up_and_leads_to_the_first_lesson(player_with, axe):
    player = player_with(**PHONE)
    page, start_python = player.page, player.hold_python()
    page.goto(player.url)
    player.expect_size(5)
    expect(page.get_by_role("link", name="Learn the rules")).to_be_visible()
    assert axe(page) == []
    empty = page.get_by_role("gridcell", name="empty")
    first, second = (page.locator(f".stage [data-spot='{empty.nth(at).get_attribute('data-spot')}']") for at in (0, 1))
    first.tap()
    player.press("Height 2")
    expect(first).to_have_accessible_name(re.compile("2 proposed"))
    second.tap()
    player.press("Mark 1", "Mark 3")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")

    start_python()
    player.ready()
    expect(second).to_have_accessible_name(re.compile("empty, marks 1 3"))
    expect(first).to_have_accessible_name(re.compile(r"column \d, 2(, at fault)?$"))
    [game] = player.games()
    assert pysky.explain(pysky.parse(game["puzzle"])).level == game["level"] == "easy"

    newcomer = player_with(**PHONE).visit()
    newcomer.page.get_by_role("link", name="Learn the rules").tap()
    expect(newcomer.page.get_by_role("heading", name="What does a clue see?")).to_be_visible()
    newcomer.page.go_back()
    newcomer.expect_size(5)
    expect(newcomer.page.get_by_role("link", name="Learn the rules")).to_have_count(0)


def test_marks_and_keys_are_large_enough_and_nothing_crosses_a_digit_or_a_streets_own_line(player_with):
    player = player_with(**PHONE).visit(f"#p={NINE}")
    page = player.page
    player.press("Fill marks")
    for screen in on_each_screen(player):
        assert page.locator(".marks").first.evaluate("(marks) => parseFloat(getComputedStyle(marks).fontSize)") >= 10
        keys = boxes(player, ".keypad button, .tools button")
        assert min(key["width"] for key in keys) >= 36 and min(key["height"] for key in keys) >= 44, screen
        pairs = zip(boxes(player, ".stage .tower"), boxes(player, ".stage .digit"), strict=True)
        assert min(gap(tower, digit) for tower, digit in pairs) >= -1, screen
        for side, number in [("top", 1), ("top", 5), ("bottom", 9), ("left", 1), ("left", 5), ("right", 9)]:
            player.clue(side, number).hover()
            line = (
                f"[aria-label^='Row {number},']" if side in ("left", "right") else f"[aria-label*='column {number},']"
            )
            [street], [clue] = boxes(player, ".street"), player.clue(side, number).evaluate_all(_BOXES)
            assert 0 <= gap(street, clue) <= 6, (screen, side, number)
            assert min(gap(street, cell) for cell in boxes(player, f".cell{line}")) >= 0, (screen, side, number)
            assert street["left"] + 0.5 >= 0 and street["right"] - 0.5 <= screen[0], (screen, side, number)

    assert not has_coordinates(player)
    player.press("Hint", "Why?")
    expect(player.reasoning).to_contain_text(re.compile(r"row \d"))
    assert has_coordinates(player)
    player.press("Close")
    assert not has_coordinates(player)
    player.choose("Plain board", True)
    expect(page.locator(".tower").filter(visible=True)).to_have_count(0)


def test_a_height_in_hand_goes_into_each_cell_tapped_and_is_dimmed_once_done(player_with):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}")
    four = player.button("Height 4")
    player.press("Height 4")
    expect(four).to_have_attribute("aria-pressed", "true")
    for row, column in [(1, 4), (2, 3), (3, 2), (4, 2)]:
        player.cell(row, column).tap()
    player.expect_status("olumn 2")
    assert has_coordinates(player)
    expect(four).to_have_accessible_description("")
    player.cell(4, 2).click()
    player.expect_cell(4, 2, "empty")
    player.expect_status("Tap cells to build 4")
    player.cell(4, 1).dblclick()
    expect(four).to_have_accessible_description("all placed")
    expect(four).not_to_have_attribute("aria-pressed", "true")

    player.press("Mark 2")
    player.cell(1, 1).tap()
    player.expect_cell(1, 1, "empty, marks 2")
    expect(player.cell(1, 1).locator(".sought")).to_have_count(1)
    player.press("Mark 2")
    player.cell(1, 2).tap()
    player.button("Height 2").click(delay=700)
    player.expect_cell(1, 2, "2")

    player.button("Height 3").click(delay=700)
    player.expect_status("Tap cells to build 3")
    player.cell(1, 3).tap()
    player.expect_cell(1, 3, "3")
    player.expect_cell(1, 2, "2")


def test_a_pause_hides_the_board_and_stops_the_clock(player_with, axe):
    player = player_with(**PHONE)
    page = player.page
    page.clock.install()
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.press("Pause game")
    expect(page.locator(".stage .board")).to_be_hidden()
    assert axe(page) == []
    page.clock.fast_forward("10:00")
    player.keys("2")
    page.reload()
    expect(player.dialog).to_contain_text("Paused")
    expect(page.locator(".stage .board")).to_be_hidden()
    player.press("Resume")
    expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=60_000)
    player.type_at(1, 2, "2")
    player.expect_status("14 cells")
    player.expect_cell(1, 1, "1")
    page.clock.fast_forward("02:00")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^2:\d\d"))


def test_a_large_board_zooms_with_its_clues_in_view(player_with):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}")
    expect(player.button("Zoom")).to_have_count(0)
    player.follow("#p=" + blank(12).replace(":" + "/" * 12, ":" + "2/" * 12)).expect_size(12)
    player.cell(12, 12).tap()
    player.press("Zoom")
    assert player.cell(12, 12).bounding_box()["width"] >= 44
    for node in (player.cell(12, 12), player.clue("top", 12), player.button("Height 12")):
        expect(node).to_be_in_viewport(ratio=0.99)
    expect(player.cell(1, 1)).not_to_be_in_viewport()
    player.expect_no_scroll()
    player.cell(11, 11).tap()
    player.press("Height 12")
    player.expect_cell(11, 11, "12")
    player.press("Zoom")
    expect(player.cell(1, 1)).to_be_in_viewport()


def test_a_hint_on_a_phone_leaves_the_keys_while_it_is_short_and_gives_a_long_reason_the_card(player_with):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}")
    player.press("Hint")
    expect(player.button("Why?")).to_be_visible()
    expect(player.button("Height 4")).to_be_visible()
    why = player.button("Why?").bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(why["x"] + 5, why["y"] + why["height"] / 2)
    expect(player.button("Do it")).to_be_visible()
    player.reasoning.get_by_role("group").locator("p").first.evaluate("(p) => p.append(' And more.'.repeat(9))")
    player.page.set_viewport_size({"width": 359, "height": 640})
    expect(player.button("Enlarge")).to_be_visible()
    [conclusion], [board] = boxes(player, ".reasoning-conclusion"), boxes(player, ".stage [role=grid]")
    assert 0 <= conclusion["top"] < conclusion["bottom"] <= board["top"]
