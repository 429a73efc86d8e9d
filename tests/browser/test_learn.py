import json

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, PHONE


def test_the_first_lesson_by_touch_is_kept_and_a_hint_leads_to_its_lesson_and_back(player_with, axe):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}")
    page = player.page
    task = page.get_by_role("group", name="Task")
    page.evaluate("() => { location.hash = '#learn'; }")
    expect(page.get_by_role("heading", name="Learn")).to_be_visible()
    expect(player.button("Start: What does a clue see?")).to_be_visible()
    assert axe(page) == []
    player.press("Start: What does a clue see?", "Number 2")
    player.expect_status("Not 2: from there you see the 1, the 3 and the 4.")
    assert axe(page) == []
    player.expect_no_scroll()
    player.press("Number 3", "Next")
    expect(task).to_contain_text("from the right")
    player.reload()
    expect(task).to_contain_text("from the right")
    player.press("Number 1", "Next", "Height 2")
    expect(player.reasoning).to_contain_text("Why not 2 in row 1, column 3?")
    player.press("Close", "Height 4", "Next", "Height 1")
    player.type_at(3, 2, "2")
    expect(player.button("Next: Your first puzzle")).to_be_focused()
    assert json.loads(player.stored("learning")["learning"])["done"] == ["seeing"]
    assert len(player.games()) == 1

    player.tab("Classic")
    player.press("Hint", "Why?")
    player.reasoning.get_by_role("link", name="Lesson").click()
    expect(task).to_contain_text("A clue of 1 sees one tower")
    player.press("Back to the hint", "Do it")
    player.expect_status("15 cells to fill")
