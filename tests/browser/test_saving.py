"""A game's save through reloads, second tabs, links, its clock, and storage that fails."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import pysky
from tests.bridge.requests import ask
from tests.browser.player import CYCLIC, CYCLIC_ROWS, Player
from tests.browser.store import FILL_STORAGE, exported, put_entries

SERIES = [pysky.dumps(pysky.generate(4, level="easy", seed=seed), "towers") for seed in range(5)]


def win(player, puzzle):
    given = pysky.parse(puzzle)
    for cell, height in enumerate(sum(pysky.solve(given), ())):
        if not given.cells[cell]:
            player.type_at(cell // given.size + 1, cell % given.size + 1, str(height))
    player.expect_status("Solved")


def expect_puzzle(player, puzzle):
    player.page.wait_for_url(lambda url: "game=" in url and f"p={puzzle}" in url)


def expect_clock(player, time):
    expect(player.page.get_by_role("button", name="Pause")).to_contain_text(time)


def test_a_return_visit_shows_the_board_before_python_and_keeps_the_keys(player):
    player.play().type_at(1, 1, "1")
    player.expect_status("15 cells")
    release = player.hold_python()
    player.page.goto(f"{player.url}notices.html")
    player.page.goto(player.url)
    player.expect_cell(1, 1, "1")
    player.type_at(1, 2, "2", "ArrowRight", "3")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")
    release()
    player.expect_status("13 cells")
    assert [len(game["moves"]) for game in player.games()] == [3]


def test_a_second_tab_catches_up_and_both_play_one_game_that_is_won_once(player):
    player.play().type_at(1, 1, "1")
    player.expect_status("15 cells")
    other = Player(player.page.context.new_page(), player.url).visit("")
    other.type_at(2, 2, "3")
    player.expect_cell(2, 2, "3")
    player.type_at(3, 3, "1")
    other.expect_status("13 cells")
    other.fill(CYCLIC_ROWS)
    for tab in (player, other):
        expect(tab.page.get_by_text("Your first of this kind")).to_be_visible()
    assert (len(player.games()), len(exported(player)["records"]["history"])) == (1, 1)


def test_the_clock_outlasts_a_reload_stops_away_from_the_game_and_runs_again_after_a_win(player):
    clock = player.page.clock
    clock.install()
    player.play().type_at(1, 1, "1")
    player.expect_status("15 cells")
    clock.fast_forward("10:00")
    player.reload()
    expect_clock(player, "10:0")
    player.visit("#home")
    expect(player.heading).to_have_text("Skyscrapers")
    clock.fast_forward("30:00")
    player.follow("Continue")
    player.fill(CYCLIC_ROWS)
    expect(player.page.get_by_text("Finished in 10:")).to_be_visible()
    player.pick("Restart")
    player.type_at(1, 1, "1")
    player.expect_status("15 cells")
    clock.fast_forward("02:00")
    expect_clock(player, " 2:0")
    player.pick("Solve")
    player.press("Show the answer")
    expect(player.page.get_by_text("so it sets no record")).to_be_visible()
    assert len(exported(player)["records"]["history"]) == 1


def test_a_series_link_that_is_opened_again_goes_on_where_it_was_and_its_sender_gets_each_once(player):
    link = "#q=" + ";".join(SERIES)
    put_entries(player, {player.key("queue"): json.dumps([{"puzzle": one} for one in SERIES])})
    player.visit(link)
    for puzzle in SERIES[:2]:
        expect_puzzle(player, puzzle)
        win(player, puzzle)
        player.press("Next puzzle")
    expect_puzzle(player, SERIES[2])
    player.keys("m")
    expect(player.button("Trim marks")).to_be_visible()
    third = player.page.url
    player.visit("#home").visit(link)
    expect(player.page).to_have_url(third)
    assert exported(player)["queue"] == [{"puzzle": one} for one in SERIES[3:]]


def test_the_queue_serves_only_the_mode_that_it_is_set_to(player):
    queue = [{"puzzle": one} for one in SERIES]
    put_entries(player, {player.key("queue"): json.dumps(queue)})
    player.visit("#proof").expect_size(5)
    assert exported(player)["queue"] == queue
    player.pick("Puzzle queue")
    player.choose("Proof")
    player.press("Back")
    player.pick("Next puzzle")
    expect_puzzle(player, SERIES[0])
    player.visit("#home").press("New puzzle", "Start")
    player.expect_size(5)
    assert exported(player)["queue"] == queue[1:]


def test_the_strictest_setting_marks_only_a_game_that_is_seen_under_it(player):
    player.play().type_at(1, 1, "2")
    player.expect_cell(1, 1, "2")
    player.visit("#home&dialog=settings").choose("Every slip", "Broken rules")
    player.visit("#home").follow("Continue")
    player.type_at(4, 4, "Shift+Digit1")
    player.expect_cell(4, 4, "empty, marks 1")
    assert not player.games()[0].get("helped")
    player.visit("#home&dialog=settings").choose("Every slip")
    player.visit("#home").follow("Continue")
    player.expect_status("The puzzle could be solved until")
    assert player.games()[0]["helped"]


def test_a_won_daily_that_is_seen_after_midnight_leads_on_to_the_new_days_puzzle(player_with):
    player = player_with(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 4, 23, tzinfo=UTC))
    details = {"daily": "2027-01-04", "slot": "quick", "level": "easy"}
    clock = {"day": "2027-01-04", "offset": 0, "time": 1, "elapsed": 0}
    save = ask("save.new", mode="classic", puzzle=CYCLIC, details=details, clock=clock)["save"]
    put_entries(player, {player.key("game:monday"): json.dumps(save)})
    player.visit("#game=monday").fill(CYCLIC_ROWS)
    expect(player.button("Next: Steady")).to_be_visible()
    player.page.clock.fast_forward("02:00:00")
    player.press("Today’s: Quick")
    expect(player.heading).to_have_text("Today’s Quick")
    assert [one["daily"] for one in exported(player)["dailies"]] == ["2027-01-05", "2027-01-04"]


@pytest.mark.parametrize(("old", "new", "why"), [("set 0=1", "set 99=1", "move 1"), ("]", "", "damaged")])
def test_a_save_that_cannot_be_opened_is_set_aside(player, old, new, why):
    player.play().type_at(1, 1, "1")
    player.expect_status("15 cells")
    player.page.goto(f"{player.url}notices.html")
    [(key, text)] = player.stored("game:").items()
    player.store(key, spoiled := text.replace(old, new))
    player.visit("")
    expect(player.notices).to_contain_text(why)
    assert list(player.stored("aside:").values()) == [spoiled]


def test_damaged_records_are_set_aside_and_a_win_starts_new_ones(player):
    put_entries(player, {player.key("records"): '{"alone": 5}'})
    player.play().fill(CYCLIC_ROWS)
    expect(player.page.get_by_text("Your first of this kind")).to_be_visible()
    assert list(player.stored("aside:").values()) == ['{"alone": 5}']
    expect(player.notices.get_by_text("alone must be")).to_have_count(1)


def test_with_storage_blocked_play_goes_on_and_says_so(player):
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})")
    player.play().type_at(3, 3, "1")
    player.expect_status("15 cells")
    expect(player.notices).to_contain_text("not being saved")
    assert [save["moves"] for save in exported(player).values()] == [["set 10=1"]]


def test_the_browser_is_asked_once_to_keep_the_saves(player, browser_name):
    player.page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0;")
    player.play().type_at(1, 1, "1", "2")
    player.expect_cell(1, 1, "2")
    assert player.page.evaluate("() => asked") == (0 if browser_name == "firefox" else 1)


def test_the_clock_waits_for_the_board(player):
    player.page.clock.install()
    player.play().type_at(1, 1, "1")
    player.expect_status("15 cells")
    address = player.page.url
    player.play(SERIES[0])
    player.page.goto(f"{player.url}notices.html")
    release = player.hold_python()
    player.page.goto(address)
    player.expect_status("Getting the puzzle ready")
    player.page.clock.fast_forward("30:00")
    release()
    player.type_at(1, 2, "2")
    player.expect_status("14 cells")
    assert 0 < max(game["elapsed"] for game in player.games()) < 30 * 60_000


def test_a_puzzle_stays_in_the_stored_queue_until_its_game_is_stored(player):
    queue = [{"puzzle": one} for one in SERIES]
    put_entries(player, {player.key("queue"): json.dumps(queue)})
    player.visit("#queue").page.evaluate(FILL_STORAGE)
    player.press("Play next")
    expect_puzzle(player, SERIES[0])
    assert exported(player)["queue"] == queue[1:]
    assert (player.games(), json.loads(player.stored("queue")["queue"])) == ([], queue)
    player.page.evaluate("() => localStorage.removeItem('filler')")
    player.keys("m")
    expect(player.notices).to_have_count(0)
    assert (len(player.games()), json.loads(player.stored("queue")["queue"])) == (1, queue[1:])
