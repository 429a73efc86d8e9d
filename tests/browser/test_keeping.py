"""Nothing that a player has done is lost, and the page says what is so."""

import json
import random
import re
from datetime import datetime

from playwright.sync_api import expect

import pysky
from pysky.generator.recipe import Recipe, Shares
from pysky.generator.series import Series
from pysky.rng import Rng
from pysky.work import finish
from tests.browser.player import CYCLIC, CYCLIC_ROWS, IMPOSSIBLE, PHONE, SEVERAL
from tests.browser.test_classic import current_puzzle, solve_by_hand
from tests.browser.test_daily import open_daily
from tests.browser.test_saving import export, import_file
from tests.play.logs import PLAYED, PLAYED_BOARDS, PLAYED_FILE

QUEUE_BOX = "Puzzles to play next, one a line"
SERIES = [pysky.dumps(pysky.generate(4, givens=20, clues=80, seed=seed), "towers") for seed in range(30)]


def queued(player):
    text = json.loads(player.stored("queue").get("queue", '{"text": ""}'))["text"]
    return [pysky.dumps(puzzle, "towers") for puzzle in pysky.parse_all(text)]


def double_tap(player, name, landing=None):
    """Taps once, and gives the second tap: 150 ms later by its stamp, and true if it gets through."""
    place = player.button(name).evaluate("""(button) => {
        const {x, y, width, height} = button.getBoundingClientRect();
        window.tap = (target, clientX, clientY, timeStamp) => {
            const event = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX, clientY});
            return target.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: timeStamp}));
        };
        const place = [x + width / 2, y + height / 2, performance.now() - 1000];
        tap(button, ...place);
        return place;
    }""")
    return lambda: player.button(landing or name).evaluate("(button, [x, y, at]) => tap(button, x, y, at + 150)", place)


def test_a_series_survives_double_taps_links_resume_and_delete(player_with):
    player = player_with(**PHONE).visit(f"#p={SEVERAL}&mode=proof")
    player.type_at(1, 1, "1")
    player.follow(f"#p={SERIES[3]}")  # Untouched, it is no reason to leave that puzzle out of the queue.
    link = f"#q={';'.join(SERIES[:4])}&mode=proof"
    player.follow(link).follow(link)
    assert queued(player) == SERIES[1:4]
    expect(player.button("New Game")).to_contain_text("3 queued")
    second_tap = double_tap(player, "New Game")
    expect(player.button("New Game")).to_contain_text("2 queued")
    assert not second_tap()
    player.follow(link)
    assert queued(player) == SERIES[2:4]

    player.press("Puzzle settings", "Start")
    player.expect_size(5)
    assert queued(player) == SERIES[2:4]
    player.press("Saved games")
    rows = player.dialog.get_by_role("listitem")
    expect(rows).to_contain_text(["Not started", "Not started", "1 of 16 cells filled"])
    expect(rows.locator("img")).to_have_count(3)
    rows.last.get_by_role("button", name="Delete").click()
    expect(rows).to_have_count(2)
    player.press("Close", "Saved games", "Undo delete")
    rows.last.get_by_role("button", name="Resume").click()
    player.expect_cell(1, 1, "1")
    assert {game["puzzle"] for game in player.games() if game["mode"] == "proof"} == {SEVERAL, *SERIES[:2]}

    player.follow(f"#p={CYCLIC}").fill(CYCLIC_ROWS[:-1])
    player.cell(4, 4).tap()
    second_tap = double_tap(player, "Height 3", landing="Next puzzle")
    expect(player.page.locator(".victory")).to_contain_text("Your best time.")
    assert not second_tap()
    expect(player.reload().page.locator(".victory")).to_contain_text(re.compile(r"Finished in .* Your best time\."))
    assert queued(player) == SERIES[2:4]


def test_a_double_tap_skips_no_stage_of_a_hint_and_a_win_ends_the_prompt_for_a_height(player_with):
    player = player_with(**PHONE).visit(f"#p={CYCLIC}")
    player.cell(1, 1).tap()
    player.press("Mark 2", "Hint")
    expect(player.reasoning).to_contain_text("There is a mistake in the marks of row 1.")
    second_tap = double_tap(player, "Why?", landing="Do it")
    expect(player.reasoning).to_contain_text("leave out the height that belongs there")
    assert not second_tap()
    player.expect_cell(1, 1, "empty, marks 2, conclusion")

    player.press("Height first")
    player.expect_status("Pick a height")
    player.press("Solve")
    expect(player.status).to_have_text("Solved, with help.")


def test_the_queue_dialog_keeps_what_was_generated_and_a_seed_has_one_series(player):
    player.visit(f"#p={IMPOSSIBLE}").expect_status("This puzzle has no solution.")
    player.follow(f"#p={CYCLIC}&mode=proof").press("Watch")
    expect(player.button("Pause")).to_be_visible()
    player.press("Puzzle settings")
    expect(player.page.locator(".watch").get_by_text("Play")).to_be_visible()
    player.field("Seed (optional)").fill("club")
    player.press("Start")
    player.expect_size(5)
    first = pysky.dumps(current_puzzle(player), "towers")
    player.press("Puzzle queue")
    for count in "21":
        player.field("How many").fill(count)
        player.keys("Enter")
        expect(player.dialog).to_contain_text(f"Added {count} puzzle")
    player.press("Close")
    expect(player.notices).to_contain_text("3 puzzles in the queue.")
    club = Series(Rng("club"))
    series = [finish(club.next(Recipe(5, Shares(45, 90)))) for _ in range(4)]
    assert [first, *queued(player)] == [pysky.dumps(puzzle, "towers") for puzzle in series]

    player.tab("Classic")
    player.press("New Game")
    expect(player.field("Take it from the queue (3 puzzles)")).to_be_checked()
    player.field("Size").select_option("3")
    player.press("Start")
    player.expect_size(3)
    assert len(queued(player)) == 3


def test_an_answer_once_shown_earns_nothing(player):
    victory = player.page.locator(".victory")
    player.page.clock.set_fixed_time(datetime(2027, 1, 4, 12))
    player.visit(f"#p={CYCLIC}").press("Solve")
    player.expect_status("Solved")
    player.follow(f"#p={CYCLIC}").expect_status("16 cells")
    player.fill(CYCLIC_ROWS)
    expect(victory).to_contain_text("sets no record")

    open_daily(player, "Quick")
    player.press("Solve", "Cancel", "Solve", "Show the answer")
    player.expect_status("Solved")
    player.press("Restart")
    open_daily(player, "Quick")
    solve_by_hand(player)
    expect(victory).to_contain_text("sets no record")

    player.follow(f"#p={SERIES[0]}&mode=proof").press("Solve")
    player.expect_status("Solved")
    player.follow(f"#p={SERIES[0]}").expect_status("to fill.")
    solve_by_hand(player)
    expect(victory).to_contain_text("sets no record")
    player.press("Records")
    expect(player.dialog.get_by_role("row")).to_have_text(
        [re.compile("Record"), *[re.compile("streak0 days0 days")] * 2]
    )


def test_saves_that_the_first_release_wrote_open_and_play_on(player, tmp_path):
    for key, text in PLAYED["items"].items():
        player.page.add_init_script(f"localStorage[{json.dumps(f'pysky:{key}')}] ??= {json.dumps(text)}")
    practice = next(key for key in PLAYED_BOARDS if '"practice":true' in PLAYED["items"][key])
    save = json.loads(PLAYED["items"][practice])
    player.visit(f"#p={SEVERAL}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    # Untouched, the queue still lies where the release stored it.
    assert len(pysky.parse_all(json.loads(export(player)["queue"])["text"])) == 4
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    import_file(player, PLAYED_FILE)
    expect(player.dialog).to_contain_text("Nothing new was imported.")
    player.press("Close")

    player.follow(f"#p={save['puzzle']}").expect_size(int(save["puzzle"].split(":")[0]))
    player.keys(*"u" * len(save["moves"]))
    player.expect_status("Nothing to undo.")
    game = json.loads(player.stored(practice)[practice])
    assert (game["version"], game["preset"], game["moves"].count("undo")) == (2, 1, len(save["moves"]) - 1)

    # The open game, played on elsewhere and brought back.
    player.follow(f"#p={SEVERAL}").expect_cell(1, 1, "1")
    [(key, text)] = [pair for pair in export(player).items() if pair[0].startswith("game:") and SEVERAL in pair[1]]
    further = tmp_path / "further.json"
    items = {key: text.replace('"set 0=1"', '"set 0=1","set 1=2"')}
    further.write_text(json.dumps({"app": "pysky", "version": 2, "items": items}))
    import_file(player, further)
    expect(player.dialog).to_contain_text("Imported 1 item.")
    player.press("Close")
    player.expect_cell(1, 2, "2")
    player.type_at(1, 3, "3")
    player.expect_status("13 cells")
    expect(player.notices).not_to_contain_text("another tab")
    assert not player.stored("aside:")


def test_no_game_and_no_queued_puzzle_vanishes_in_random_play(player):
    rng, logs = random.Random(11), {}
    player.visit(f"#q={';'.join(SERIES)}")

    def new_game():
        before = len(queued(player))
        player.press("New Game")
        if player.page.locator(".panel.classic").count():
            player.press("Start")
        expect(player.button("New Game")).to_contain_text(f"{before - 1} queued")

    def resume():
        player.press("Saved games")
        rng.choice(player.button("Resume").all()).click()

    def play():
        player.type_at(rng.randint(1, 4), rng.randint(1, 4), rng.choice("1234"), *rng.choices("mhur", k=3), "Escape")

    def link():
        player.follow(f"#p={rng.choice(SERIES[:2])}&mode={rng.choice(['classic', 'proof'])}")

    steps = [*[play] * 12, *[resume] * 4, *[link] * 4, player.reload]
    rng.shuffle(steps)
    for number, step in enumerate(steps):
        if number % 4 == 0:
            play()
            new_game()
        step()
        games = player.games()
        assert {game["puzzle"] for game in games} | set(queued(player)) >= set(SERIES)
        for puzzle, earlier in logs.items():
            now = [game["moves"] for game in games if game["puzzle"] == puzzle]
            assert all(any(log[: len(old)] == old for log in now) for old in earlier)
        logs = {puzzle: [g["moves"] for g in games if g["puzzle"] == puzzle] for puzzle in SERIES}
    assert sum(bool(log) for earlier in logs.values() for log in earlier) >= 4
