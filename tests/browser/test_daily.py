import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

import pysky
from tests.bridge.requests import ask
from tests.browser.player import CYCLIC, PHONE
from tests.browser.test_saving import export, import_file
from tests.play.logs import EXPORT, EXPORT_FILE


def card(player, name):
    return player.page.get_by_role("list", name="Puzzles").get_by_role("button", name=name)


def open_daily(player, name):
    player.page.get_by_role("tab", name="Daily").click()
    card(player, name).click()
    expect(player.page.get_by_role("button", name=re.compile(rf"Daily \d+ {name}"))).to_be_visible()


def expect_day(player, number):
    expect(player.page.get_by_role("heading", level=2)).to_have_text(f"Daily No. {number}")


def test_a_daily_is_begun_before_midnight_won_reviewed_and_shared(player_with, axe):
    player = player_with(**PHONE, timezone_id="America/New_York")
    page, victory = player.page, player.page.locator(".victory")
    page.clock.install(time=datetime(2027, 1, 5, 4, 50, tzinfo=UTC))
    player.visit(f"#p={CYCLIC}")
    open_daily(player, "Quick")
    puzzle = pysky.parse(ask("daily.draw", day="2027-01-04", slot="quick")["puzzle"])
    solution = sum(pysky.solve(puzzle), ())
    entries = [(cell // 5 + 1, cell % 5 + 1, str(solution[cell])) for cell in range(25) if not puzzle.cells[cell]]
    player.type_at(*entries[0])
    player.expect_status(f"{len(entries) - 1} cells")
    page.clock.fast_forward("02:00")
    page.get_by_role("tab", name="Daily").click()
    expect(card(player, "Quick")).to_contain_text("Begun, 2:0")
    page.clock.fast_forward("10:00")
    expect_day(player, 370)
    page.get_by_role("button", name="Monday 4 January 2027, 0 of 3 solved, 1 begun").click()
    expect_day(player, 369)
    card(player, "Quick").click()
    for entry in entries[1:]:
        player.type_at(*entry)
    expect(victory).to_contain_text("Daily streak: 1 day.")

    player.reload().press("Share")
    shared = player.copied()
    assert "Quick: solved in 2:" in shared
    assert shared.endswith(f"\n{player.url}#daily=2027-01-04")
    page.evaluate("""() => { navigator.share = async ({text}) => {
        window.sheet = text;
        throw new DOMException("", "AbortError");
    }; }""")
    player.cell(1, 1).click()  # Two presses of Share in a row would be a double tap.
    player.press("Share")
    assert page.evaluate("() => [window.sheet, copied]") == [shared, []]

    player.press("Review")
    expect(player.dialog).to_contain_text("You were stuck longest from 0:00 to 2:")
    assert not axe(page)
    player.dialog.get_by_role("link", name="Lesson").click()
    expect(page.get_by_role("tab", name="Learn")).to_have_attribute("aria-selected", "true")
    page.go_back()
    player.button("Next: Steady").press("Enter")  # A click so soon, where the link was, would be a double tap.
    expect(player.button("Daily 369 Steady")).to_be_visible()
    player.tab("Classic")
    player.expect_size(4)
    player.tab("Daily")
    player.press("All three")
    expect_day(player, 369)
    player.press("Today")
    expect(page.get_by_role("tabpanel")).to_contain_text("Streak: 1 day")
    assert not axe(page)
    player.press("Records")
    expect(player.dialog).to_contain_text("1 win this week")
    assert not axe(page)

    # The next morning's page is there before Python is.
    page.clock.fast_forward("24:00:00")
    player.hold_python()
    page.reload()
    expect_day(player, 371)
    expect(card(player, "Steady")).to_contain_text("5×5 medium with")


def test_links_the_calendars_keys_and_a_daily_of_format_1(player):
    page = player.page
    page.clock.install(time=datetime(2026, 12, 25, 12))
    import_file(player.visit(f"#p={CYCLIC}"), EXPORT_FILE)
    expect(player.dialog).to_contain_text("Imported")
    player.press("Close")
    for day, told in {"2026-12-26": "open when that day begins", "soon": "not a date", "2026-12-01": None}.items():
        page.evaluate("(day) => { location.hash = `#daily=${day}`; }", day)
        expect(player.notices).to_contain_text(told) if told else expect(player.notices).to_be_empty()
        expect_day(player, 359 if told else 335)
    page.get_by_role("button", pressed=True).focus()
    for key, day in {"ArrowUp": "24 November", "PageDown": "1 December", "ArrowDown": "8 December"}.items():
        player.keys(key)
        expect(page.get_by_role("button", name=f"Tuesday {day}")).to_be_focused()
    player.keys("Enter")
    expect_day(player, 342)
    expect(page.get_by_role("button", pressed=True)).to_be_focused()

    player.press("Today")
    expect(page.get_by_role("tabpanel")).to_contain_text("Streak: 2 days")
    expect(card(player, "Tough")).to_contain_text("Begun, 1:23")
    open_daily(player, "Tough")
    player.expect_cell(2, 2, "3, since the save point")
    [kept] = json.loads(export(player)["dailies"])["opened"]
    assert kept["puzzle"] == json.loads(EXPORT["items"]["game:classic1"])["puzzle"]
