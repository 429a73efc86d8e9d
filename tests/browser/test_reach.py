"""What must be in view and in reach, on the smallest screens that are promised."""

import re

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, IMPOSSIBLE, PHONE, SEVERAL
from tests.browser.screens import on_each_screen

HARD = "6://2/4/4//3/4/3////3//3///4//4/4/2//3,u2n"

_IS_CLEAR = """(node) => {
    const {left, top, right, bottom} = node.getBoundingClientRect();
    const points = [[(left + right) / 2, top + 2], [(left + right) / 2, bottom - 2]];
    return points.every(([x, y]) => node.contains(document.elementFromPoint(x, y)));
}"""
_IS_WHOLE = "(node) => node.scrollHeight <= node.clientHeight + 1"
_PLACES = """() => [...document.querySelectorAll(".stage .board, .keys, .tools")].map(
    (node) => JSON.stringify(node.getBoundingClientRect())
)"""


def covered(locator):
    """Those that are cut off, or lie under something else."""
    nodes = locator.filter(visible=True).all()
    assert nodes
    return [node.text_content() for node in nodes if not node.evaluate(_IS_CLEAR)]


def test_nothing_needed_is_covered_or_cut_off(player_with):
    player = player_with(**PHONE).visit(f"#p={HARD}")
    page = player.page
    places = [page.evaluate(_PLACES) for _ in on_each_screen(player)]
    player.press("Hint", "Why?")
    conclusion = player.reasoning.get_by_text(re.compile("^So "))
    # Lengthened, so that the reason overflows the card whatever the screen and the font.
    page.locator(".reasoning-body p").first.evaluate("(reason) => reason.append(' And more.'.repeat(100))")
    for screen, before in zip(on_each_screen(player), places, strict=True):
        assert not covered(conclusion.or_(page.locator(".tools button, .reasoning button"))), screen
        assert page.evaluate(_PLACES) == before, screen

    page.locator(".clue.evidence").first.tap()
    expect(page.locator(".street")).to_be_visible()
    page.locator(".clue:enabled:not(.evidence)").first.tap()
    expect(page.locator(".clue.ticked")).to_have_count(1)
    expect(conclusion).to_be_visible()

    player.press("Why not?")
    player.expect_status("Why not?")
    for screen in on_each_screen(player):
        assert not covered(player.status.or_(player.button("Cancel")).or_(player.button("Height 1"))), screen
    player.press("Cancel")
    player.expect_status("cells to fill")
    player.cell(1, 1).tap()
    player.press("Mark 1")
    expect(player.cell(1, 1)).to_have_accessible_name(re.compile("marks 1"))

    player.follow("#p=" + "no puzzle " * 3)
    expect(player.notices).to_contain_text("could not be opened")
    for screen in on_each_screen(player):
        assert not covered(page.locator("header button")), screen
    player.press("Dismiss")

    player.follow(f"#p={IMPOSSIBLE}&mode=proof").press("Solve")
    player.expect_status("Proved impossible")
    for screen in on_each_screen(player):
        assert not covered(player.status), screen


def test_the_browsers_own_print_is_dark_on_light(player_with):
    player = player_with(color_scheme="dark", reduced_motion="reduce").visit(f"#p={CYCLIC}")
    player.fill("1234 2341 3412 4123")
    player.expect_status("Solved")
    player.page.emulate_media(media="print")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(250, 247, 240)")
    expect(player.clue("top", 1)).to_have_css("color", "rgb(32, 36, 43)")
    expect(player.cell(1, 1)).to_have_css("color", "rgb(31, 95, 168)")


def test_on_an_upright_phone_words_are_whole_and_the_board_stays_clear(player_with):
    player = player_with(**PHONE)
    page = player.page
    page.clock.install()
    player.visit(f"#p={HARD}")
    reason = player.reasoning.get_by_role("group")
    player.press("Hint", "Why?")
    reason.locator("p").first.evaluate("(reason) => reason.append(' And more.'.repeat(20))")
    page.set_viewport_size({"width": 359, "height": 640})
    places = page.evaluate(_PLACES)
    player.button("Enlarge").press("Enter")  # It stands where Why? was, so a quick click would count as a double tap.
    assert reason.evaluate(_IS_WHOLE)
    assert not covered(page.locator(".tools button, .reasoning button, .reasoning-conclusion"))
    assert page.evaluate(_PLACES) == places
    reason.tap()
    expect(player.button("Enlarge")).to_be_visible()
    player.press("Enlarge", "Hint")
    expect(player.button("Undo")).to_be_enabled()

    page.clock.fast_forward("02:00")
    player.press("Saved games")
    expect(player.dialog).to_contain_text(re.compile(r", 2:\d\d"))
    player.press("Close")

    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 5"))
    player.follow(f"#p={SEVERAL}")
    notice = player.notices.locator(".notice").bounding_box()
    clue = player.clue("bottom", 1).bounding_box()
    assert (
        clue["y"] + clue["height"] - 2
        <= notice["y"]
        <= player.button("Height 1").bounding_box()["y"] - notice["height"]
    )
    assert not covered(page.locator("header button"))
    page.clock.resume()
    player.expect_status("several solutions")

    player.type_at(1, 1, "1")
    player.press("New Game")
    player.dialog.get_by_text("Rules:").click()
    player.field("Number of parks").select_option(label="3")
    player.dialog.get_by_text("Style:").click()
    player.field("No givens").check()
    expect(player.button("Start")).to_be_disabled()
    player.field("No givens").uncheck()
    player.field("Size").select_option("5")
    expect(player.notices).to_be_empty()
    player.press("Start")
    player.expect_status("towers to build")
    assert not player.notices.text_content(), "the dialog has said that the game is kept"

    player.follow(f"#p={CYCLIC}&mode=workshop").expect_status("hardest idea")
    longest = (
        "One solution. Expert: the hardest idea is “Broken staircase”, which comes three times, first at step 11 of 26."
    )
    player.status.evaluate("(status, text) => { status.textContent = text; }", longest)
    assert page.locator(".status").evaluate(_IS_WHOLE)
