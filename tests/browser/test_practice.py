import json

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, PHONE
from tests.browser.store import exported, imported
from tests.browser.test_learn import read_on_to


def run_of(player):
    return json.loads(player.stored("practice")["practice"])


def test_a_hint_in_a_game_leads_to_practice_which_survives_a_reload_and_an_export(player_with, axe):
    player = player_with(**PHONE).play(CYCLIC)
    page = player.page
    player.press("Hint")
    read_on_to(player, "Do it")
    player.expect_status("cells to fill")
    player.visit("#learn")
    techniques = page.get_by_role("region", name="Your techniques")
    expect(techniques).to_contain_text("To work on")
    missed = techniques.get_by_role("link").inner_text()
    expect(player.button(f"Next: {missed}")).to_be_visible()
    assert axe(page) == []

    player.press("Practice")
    player.expect_size(4)
    drills = run_of(player)["drills"]
    own = next(index for index, drill in enumerate(drills) if "position" in drill)
    for index in range(len(drills)):
        expect(
            page.get_by_text(f"{'From your game' if index == own else 'Practice'}: {index + 1} of 5")
        ).to_be_visible()
        expect(player.button("Hint")).to_be_visible()
        if index == own:
            before = run_of(player)
            player.reload().expect_size(4)
            assert run_of(player) == before and axe(page) == []
            player.expect_no_scroll()
            player.type_at(1, 4, "4")
            player.expect_status("Right.")
            player.press("Next")
        elif index == 2:
            player.press("Hint")
            read_on_to(player, "Do it")
            player.expect_status("Right.")
            player.press("Next")
        else:
            player.pick("Skip this step")
    expect(page.get_by_role("heading", name="Found unaided: 1 of 5")).to_be_visible()
    assert [drill["lesson"] for drill in drills].count(drills[own]["lesson"]) == 2
    expect(page.get_by_role("link", name=missed)).to_have_text([f"{missed}1 of 2"])
    page.wait_for_function("(key) => JSON.parse(localStorage[key]).length === 6", arg=player.key("skills"))
    results = sorted(trial["result"] for trial in json.loads(player.stored("skills")["skills"]))
    assert results == ["found", "hinted", "hinted", "stalled", "stalled", "stalled"]

    export = {"app": "pysky", "version": 3, "items": exported(player)}
    other = player_with().visit("#records")
    added = [imported(other, export) for _ in range(2)]
    assert added[0] >= 3 and added[1] == 0
    assert all(exported(other)[key] == export["items"][key] for key in ("skills", "practice"))

    player.follow(missed)
    expect(player.heading).to_have_text(missed)
    page.go_back()
    player.press("Done")
    expect(player.heading).to_have_text("Learn")
    player.press("Practice")
    expect(page.get_by_text(": 1 of 5")).to_be_visible()
