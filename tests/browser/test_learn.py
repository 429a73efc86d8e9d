import json
import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import CYCLIC, CYCLIC_ROWS, PHONE


def expect_step(player, title, step):
    expect(player.heading).to_have_text(title)
    expect(player.page.get_by_text(f"Step {step} of")).to_be_visible()


def read_on_to(player, button):
    """Press Next through the beats on the card, until one offers this button."""
    for _ in range(12):
        expect(player.button(button).or_(player.button("Next")).first).to_be_visible()
        if player.button(button).count():
            return player.press(button)
        player.press("Next")
    raise AssertionError(f"No beat offers {button}.")


def test_the_first_visit_is_played_before_python_is_up_and_leads_into_a_game(player_with, axe):
    player = player_with(**PHONE)
    page, release = player.page, player.hold_python()
    page.goto(player.url)
    player.press("Height 1")
    player.expect_status("the 1 is hidden")
    assert axe(page) == []
    player.expect_no_scroll()
    player.keys("2", "2", "3", "4")
    player.expect_status("this street’s clue is 3")
    expect(player.button("Next")).to_be_focused()
    player.press("Next", "Height 2", "Height 3")
    player.expect_status("Now it sees 2 towers.")
    player.press("Height 3", "Height 4", "Next")
    page.go_back()
    player.expect_status("must see just one tower")
    page.go_forward()
    player.press("Height 4", "Height 1", "Height 3", "Height 2", "Height 3", "Height 4", "Next", "Height 3")
    player.expect_status("That row has a 3 already.")
    player.press("Height 2")
    player.expect_status("start at a 1 or a 4.")
    player.press("Play")
    player.expect_status("Tap a cell, and then its height.")
    assert json.loads(player.stored("learning")["learning"])["done"] == ["seeing"]
    player.type_at(1, 2, "4")
    release()
    player.expect_status("15 cells to fill")
    assert json.loads(player.stored("settings")["settings"])["welcomed"]
    page.go_back()
    expect(player.button("New puzzle")).to_be_visible()
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_whoever_skips_the_first_visit_or_wins_a_game_is_not_welcomed_again(player_with):
    player = player_with(**PHONE)
    player.page.goto(player.url)
    player.press("I know the rules")
    player.page.goto(player.url)
    player.follow("Next lesson")
    expect_step(player, "What does a clue see?", 1)

    player.page.evaluate("() => localStorage.clear()")
    player.play().fill(CYCLIC_ROWS)
    expect(player.button("Next puzzle")).to_be_enabled()
    assert json.loads(player.stored("settings")["settings"])["welcomed"]


def test_a_lesson_keeps_its_place_through_reloads_and_links(player_with, axe):
    player = player_with(**PHONE).visit("#learn")
    page = player.page
    assert axe(page) == []
    player.press("Start: What does a clue see?", "Number 2")
    player.expect_status("Not 2: from there you see 1, 3 and 4.")
    assert axe(page) == []
    player.expect_no_scroll()
    player.press("Number 3", "Next", "Number 1", "Next")
    expect_step(player, "What does a clue see?", 3)
    player.press("Next", "Height 2")
    player.expect_status("would show behind it")
    player.press("Try again")
    for name in ("Mark 4", "Undo", "Erase"):
        expect(player.button(name)).to_have_count(0)
    player.press("Height 4", "Next")
    expect_step(player, "What does a clue see?", 4)
    player.press("Height 1")
    expect(player.cell(3, 2)).to_have_attribute("aria-selected", "true")

    player.visit("#home").visit("#learn=seeing")
    player.expect_cell(3, 1, "1")
    player.press("Height 2")
    expect(player.button("Next: Your first puzzle")).to_be_focused()
    player.reload()
    player.expect_status("Those are all the rules")
    player.press("Next: Your first puzzle")
    player.fill("123 312 231")
    player.expect_status("Solved!")
    assert json.loads(player.stored("learning")["learning"])["done"] == ["seeing", "first-puzzle"]
    assert player.games() == []
    player.pick("Restart the lesson")
    player.expect_cell(1, 1, "empty")
    player.visit("#learn=no-such-lesson")
    expect(page.get_by_text("Lessons done: 2 of")).to_be_visible()


def test_a_hint_leads_to_its_lesson_and_back_however_far_the_learner_goes(player):
    player.play(CYCLIC).press("Hint", "Next")
    hint = player.status.inner_text()
    player.press("Lesson")
    expect_step(player, "Clue 1", 1)
    for step in (2, 3):
        player.pick("Skip this step")
        expect_step(player, "Clue 1", step)
    player.press("Hint", "Next")
    own_hint = player.status.inner_text()
    player.reload()
    expect(player.status).to_have_text(own_hint, use_inner_text=True)
    read_on_to(player, "Do it")
    player.press("Why?", "Close", "Next")
    expect_step(player, "Clue 1", 4)
    expect(player.page.get_by_role("grid")).to_be_visible()
    attempt = json.loads(player.stored("learning")["learning"])["attempts"]["clue-1 3"]
    player.fill(" ".join("".join(map(str, row)) for row in pysky.solve(pysky.parse(attempt["puzzle"]))))
    player.press("Next: Clue N")
    expect_step(player, "Clue N", 1)
    player.press("Back to the hint")
    expect(player.status).to_have_text(hint, use_inner_text=True)


def test_the_way_back_to_an_explanation_outlasts_a_reload(player):
    player.visit(f"#explain={CYCLIC}")
    player.press("Next")
    beat = player.status.inner_text()
    player.press("Lesson")
    player.reload().press("Back to the explanation")
    expect(player.status).to_have_text(beat, use_inner_text=True)


def test_progress_from_an_earlier_release_goes_on_and_a_second_tab_follows_it(player):
    attempt = {"lesson": "seeing", "task": 3, "puzzle": "4://////////3/////,j4_3d", "preset": 0, "passed": False}
    outdated = {**attempt, "lesson": "sums", "task": 1, "moves": ["no such move"]}
    attempts = {"seeing 3": {**attempt, "moves": ["set 8=1"]}, "sums 1": outdated}
    player.visit().store("learning", json.dumps({"done": ["first-puzzle"], "attempts": attempts}))
    player.reload().visit("#learn=sums")
    player.expect_status("The tallest is always seen")
    player.page.evaluate("() => { location.hash = '#learn=seeing'; }")
    player.expect_cell(3, 1, "1")

    other = type(player)(player.page.context.new_page(), player.url).visit("#learn=seeing")
    expect(other.cell(3, 2)).to_have_accessible_name(re.compile("empty"))
    other.press("Height 2")
    player.expect_status("Those are all the rules")
