import json

import pytest
from playwright.sync_api import expect

from pysky.learn.course import lessons
from pysky.learn.tasks import Finish, Look, Mark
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
    player.press("Try again")
    expect(player.status).to_be_empty()
    for name in ("Mark 4", "Pencil", "Undo", "Erase"):
        expect(player.button(name)).to_have_count(0)
    player.press("Height 4", "Next", "Height 1")
    expect(player.cell(3, 2)).to_have_attribute("aria-selected", "true")
    player.press("Height 2")
    expect(player.button("Next: Your first puzzle")).to_be_focused()
    assert json.loads(player.stored("learning")["learning"])["done"] == ["seeing"]
    assert len(player.games()) == 1

    player.tab("Classic")
    player.press("Hint", "Why?")
    player.reasoning.get_by_role("link", name="Lesson").click()
    expect(task).to_contain_text("A clue of 1 sees one tower")
    player.press("Back to the hint", "Do it")
    player.expect_status("15 cells to fill")


def test_pencil_is_off_when_a_task_opens(player):
    player.visit(f"#p={CYCLIC}").follow("#learn=marks-5").press("Pencil")
    expect(player.button("Pencil")).to_have_attribute("aria-pressed", "true")
    player.follow("#learn=medium-6")
    expect(player.button("Pencil")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("screen", [(360, 640), (640, 360)])
def test_on_a_phone_the_wordiest_tasks_are_whole_with_their_feedback_and_keys(player_with, screen):
    def wordiest(kind):
        opening = (lesson for lesson in lessons() if isinstance(lesson.tasks[0], kind))
        return max(opening, key=lambda lesson: len(lesson.tasks[0].text)).slug

    player = player_with(viewport={"width": screen[0], "height": screen[1]}).visit(f"#p={CYCLIC}")
    page = player.page
    for slug, key in [(wordiest(Look), "4"), ("sums", "3"), (wordiest(Mark), "2"), (wordiest(Finish), "9")]:
        title = next(lesson.title for lesson in lessons() if lesson.slug == slug)
        expect(player.follow(f"#learn={slug}").page.get_by_role("heading", name=title)).to_be_visible()
        player.type_at(2, 3, key)
        expect(player.status).to_have_attribute("data-tone", "bad")
        parts = page.locator(".learn :is(.name > *, .task, .status, .pads, .tools button):visible").all()
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate("(node) => node.scrollHeight - node.clientHeight") <= 2, slug
        task, status, keys = (page.locator(f".learn .{name}").bounding_box() for name in ("task", "status", "pads"))
        assert task["y"] + task["height"] <= status["y"] <= keys["y"] - status["height"], slug
