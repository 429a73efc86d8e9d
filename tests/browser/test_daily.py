"""The daily puzzles across midnight, sharing a result, the review and the records."""

import json
import re
import struct
from datetime import UTC, date, datetime
from pathlib import Path

from playwright.sync_api import expect

import pysky
from pysky.play.daily import Daily
from pysky.work import finish
from tests.bridge.requests import act, new_save
from tests.browser.player import CYCLIC, CYCLIC_ROWS, DESKTOP, PHONE
from tests.browser.screens import on_each_screen

_SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({text, files}) => { window.sheet = [text, files.map((file) => file.type)]; };
}"""


def arrive(player_with, time, *, days=(), history=(), screen=PHONE, locale="en-GB"):
    """A player in New York, at that time of January 2027, who has won those days' Quick."""
    player = player_with(**screen, timezone_id="America/New_York", locale=locale, reduced_motion="reduce")
    day, hour, minute = time
    player.page.clock.install(time=datetime.fromisoformat(f"2027-01-{day:02}T{hour:02}:{minute:02}-05:00"))
    won = [f"2027-01-{day:02}" for day in days]
    wins = {"best": {}, "days": won, "dailies": {f"{day} quick": 60_000 for day in won}}
    records = {"alone": wins, "helped": {"best": {}, "days": [], "dailies": {}}, "history": history}
    player.page.goto(player.url + "notices.html")
    player.store("records", json.dumps(records))
    return player


def puzzle(player, name):
    return player.page.get_by_role("region", name="Puzzles", exact=True).get_by_role("button", name=name)


def entries_of_quick(day):
    made = finish(Daily(date(2027, 1, day), "quick").make())
    solution = sum(pysky.solve(made), ())
    return [(cell // 5 + 1, cell % 5 + 1, str(solution[cell])) for cell in range(25) if not made.cells[cell]]


def times(player):
    return player.page.get_by_role("list", name="Times").get_by_role("listitem")


def test_a_daily_begun_before_midnight_keeps_the_streak_and_its_win_leads_on_to_the_new_day(player_with, axe):
    player = arrive(player_with, (4, 23, 57), days=(2, 3)).visit()
    page, card = player.page, player.page.get_by_role("region", name="Daily puzzles")
    expect(card).to_contain_text("2 days in a row")
    puzzle(player, "Quick").click()
    first, *rest = entries_of_quick(4)
    player.type_at(*first)
    player.expect_status(f"{len(rest)} cells")
    player.press("Back")
    expect(puzzle(player, "Quick")).to_contain_text("Begun")
    expect(card).to_be_in_viewport(ratio=1)

    page.clock.fast_forward("05:00")
    expect(puzzle(player, "Quick")).to_contain_text("5×5 easy")
    expect(card).to_contain_text("2 days in a row")
    for name in ("Continue", "Next lesson"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert not axe(page)
    player.press("Finish yesterday’s: Quick")
    expect(player.heading).to_have_text("Quick, 4 Jan")
    for entry in rest:
        player.type_at(*entry)
    expect(page.get_by_text("Daily streak: 3 days. Solve one of today’s to keep it going.")).to_be_visible()
    player.press("Today’s: Quick")
    expect(player.heading).to_have_text("Today’s Quick")
    player.press("Back")
    expect(card).to_contain_text("3 days in a row")
    player.follow("Today")
    expect(player.heading).to_have_text("Tuesday 5 January")

    page.clock.fast_forward("48:00:00")
    expect(player.heading).to_have_text("Thursday 7 January")
    expect(player.status).to_have_text("No streak just now Solve one of today’s to start one. Your longest is 3 days.")
    assert not axe(page)


def test_a_result_is_shared_and_the_next_mornings_card_is_there_before_python(player_with, axe):
    player = arrive(player_with, (4, 12, 0), days=(3,)).visit("#daily=2027-01-04&quick=83&steady=<b>9</b>&tough=400h")
    page = player.page
    expect(puzzle(player, "Tough")).to_have_accessible_name("Tough 5×5 hard Friend: 6:40 With help")
    expect(puzzle(player, "Steady")).to_have_accessible_name("Steady 5×5 medium")
    puzzle(player, "Quick").click()
    for entry in entries_of_quick(4):
        player.type_at(*entry)
    expect(times(player)).to_have_text([re.compile(r"You +0:\d\d"), "Friend 1:23"])
    expect(player.button("Next: Steady")).to_be_enabled()
    for _ in on_each_screen(player):
        expect(player.button("Review")).to_be_in_viewport(ratio=1)

    player.press("Share", "Copy result")
    shared = player.copied()
    heading, quick, steady, _, streak, link = shared.split("\n")
    assert (heading, steady) == ("pysky Skyscrapers · Daily 369 · 4 January 2027", "⬜ Steady: Not begun")
    assert (streak, link) == ("Streak: 2 days", f"{player.url}#daily=2027-01-04&quick={int(quick[-2:])}")
    with page.expect_download() as download:
        player.press("Save picture")
    assert struct.unpack(">4s12x2I", Path(download.value.path()).read_bytes()[:24]) == (b"\x89PNG", 1200, 840)
    assert not axe(page)
    player.press("Close", "Back")
    page.evaluate(_SHARE_SHEET)
    player.press("Share")
    player.press("Share")
    assert page.evaluate("() => [window.sheet, copied]") == [[shared, ["image/png"]], []]

    page.goto(player.url + "notices.html")
    page.clock.set_system_time(datetime(2027, 1, 5, 14, tzinfo=UTC))
    release = player.hold_python()
    page.goto(player.url)
    card = page.get_by_role("region", name="Daily puzzles")
    expect(card).to_contain_text("2 days in a row")
    expect(puzzle(player, "Quick")).to_contain_text("5×5 easy")
    before = card.inner_text(), card.bounding_box()
    release()
    page.wait_for_function(
        "(key) => JSON.parse(localStorage[key]).view[0].number === 370", arg=player.key("cache:days")
    )
    assert (card.inner_text(), card.bounding_box()) == before


def test_the_calendar_its_links_and_the_way_back_from_a_past_day(player_with):
    player = arrive(player_with, (4, 12, 0), days=(2,), screen=DESKTOP).visit("#daily=2027-01-05")
    page = player.page
    expect(player.notices).to_contain_text("open when their day begins")
    expect(player.heading).to_have_text("Monday 4 January")
    expect(player.visit("#daily=soon").notices).to_contain_text("is not a date")
    expect(page.get_by_role("button", name="Saturday 2 January: 1 of 3 solved")).to_be_visible()
    expect(page.get_by_role("button", name="Tuesday 5 January")).to_be_disabled()
    player.visit("#home").follow("Today")
    page.get_by_role("button", pressed=True).focus()
    for key, day in (
        ("ArrowUp", "Monday 28 December"),
        ("PageUp", "Monday 30 November"),
        ("ArrowRight", "Tuesday 1 Dec"),
    ):
        player.keys(key)
        expect(page.get_by_role("button", name=day)).to_be_focused()
    player.keys("Enter")
    player.expect_status("fills in the calendar, but not the streak")
    expect(page.get_by_role("button", pressed=True)).to_be_focused()

    puzzle(player, "Quick").click()
    expect(player.heading).to_have_text("Quick, 1 Dec")
    player.reload().press("Back")
    expect(player.heading).to_have_text("Tuesday 1 December")
    page.go_back()
    expect(player.heading).to_have_text("Skyscrapers")


def test_the_calendars_week_starts_where_the_players_does(player_with):
    for locale, leftmost in {"en-US": "January 3", "it-IT": "January 4"}.items():
        player = arrive(player_with, (4, 12, 0), locale=locale)
        # WebKit on a system with no locale calls its language so.
        player.page.add_init_script("Object.defineProperty(navigator, 'language', {value: 'C'})")
        page = player.visit("#daily").reload().page
        day = page.get_by_role("button", name=re.compile(rf"\b{leftmost}\b"))
        days = page.get_by_role("region", name="Calendar").get_by_role("button", name="January")
        assert day.bounding_box()["x"] == min(one.bounding_box()["x"] for one in days.all())
        page.close()


def test_a_win_is_set_against_other_times_reviewed_and_charted(player_with, axe):
    earlier = {"day": "2027-01-01", "category": f"4 {pysky.explain(pysky.parse(CYCLIC)).level}", "helped": False}
    history = [{**earlier, "updated": minutes, "elapsed": minutes * 60_000} for minutes in (2, 3, 9)]
    player = arrive(player_with, (4, 12, 0), history=history).play(more="&time=200h")
    page = player.page
    player.fill("1234")
    player.expect_status("12 cells")
    page.clock.fast_forward("01:00")
    player.fill(CYCLIC_ROWS.replace("1234", "x", 1))
    expect(times(player)).to_have_text([re.compile(r"You +1:\d\d"), "Friend, with help 3:20", "Your usual 3:00"])
    player.press("Share", "Copy result")
    assert re.search(rf"\n{player.url}#p={CYCLIC}&time=[6-9]\d$", player.copied())

    player.press("Close", "Review")
    expect(page.get_by_role("region", name="Your game")).to_contain_text(re.compile("stuck longest .* 12 towers to go"))
    expect(page.get_by_role("img", name="Towers built over time")).to_be_visible()
    player.press("Next")
    expect(player.reasoning).to_contain_text("2 of")
    for _ in on_each_screen(player):
        expect(player.reasoning).to_be_in_viewport(ratio=1)
    assert not axe(page)
    player.press("Lesson")
    expect(page).to_have_url(re.compile("#learn="))
    player.reload().press("Back to the review")
    expect(player.reasoning).to_contain_text("2 of")
    player.press("Back")
    player.expect_status("Solved")

    proof = new_save("proof", CYCLIC, "insert 0 1", "insert 5 4")
    act(proof, "solve")
    proof |= {"times": [0, 1000, *[90_000] * (len(proof["moves"]) - 2)], "elapsed": 90_000}
    player.store("game:proof", json.dumps(proof))
    player.visit("#review=proof")
    expect(page.get_by_role("heading", name="You were searching under a wrong guess")).to_be_visible()
    player.visit("#review=lost").expect_status("That game is not saved here.")

    player.visit("#records")
    expect(page.get_by_role("row", name="4×4")).to_contain_text("1:")
    expect(page.get_by_text("1 win this week, and 3 last week.")).to_be_visible()
    expect(page.get_by_text("1 Jan 2027: 9:00, without help")).to_be_attached()
    assert not axe(page)


def test_the_wait_shows_on_the_puzzle_that_was_tapped_and_another_can_be_chosen_meanwhile(player_with):
    player = arrive(player_with, (4, 12, 0)).visit()
    player.stall('"slot":"tough"')
    expect(puzzle(player, "Tough")).to_contain_text("×")
    puzzle(player, "Tough").click()
    expect(puzzle(player, "Tough").locator("progress")).to_be_visible()
    puzzle(player, "Quick").click()
    expect(player.heading).to_have_text("Today’s Quick")
