import re

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, SEVERAL, blank


def test_a_burst_of_keys_and_a_worker_that_dies_mid_move_lose_nothing(player):
    player.visit(f"#p={blank(9)}").cell(1, 1).click()
    burst = """(keys) => {
        for (const key of keys) document.dispatchEvent(new KeyboardEvent("keydown", {key}));
    }"""
    player.page.evaluate(burst, list("12" * 99 + "34"))
    player.expect_cell(1, 1, "4")
    assert len(player.games()[0]["moves"]) == 200

    player.stall('"height":7')
    player.type_at(2, 2, "7", "ArrowRight", "8")
    player.page.wait_for_function("() => window.stalledId")
    player.stall(None)
    player.page.evaluate("() => workers[0].dispatchEvent(new ErrorEvent('error', {message: 'out of memory'}))")
    player.expect_cell(2, 3, "8")
    assert player.games()[0]["moves"][199:] == ["set 0=4", "set 10=7", "set 11=8"]
    assert player.page.evaluate("() => workers.length") == 2


def test_new_game_again_and_again(player):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    for _ in range(6):
        player.press("New Game", "Start")
    player.expect_size(5)
    player.tab("Proof")
    player.button("New Game").evaluate("(button) => { for (let i = 0; i < 30; i++) button.click(); }")
    player.expect_status("14 cells to fill")
    player.tab("Classic")
    player.press("Saved games", "Resume")
    player.expect_cell(1, 1, "1")
    assert sorted(game["mode"] for game in player.games()) == ["classic", "proof"]


def cancel(player, operation, *presses):
    player.stall(operation)
    before = sorted((game["puzzle"], game["moves"]) for game in player.games())
    player.press(*presses)
    busy = player.page.locator(".busy:visible")
    expect(busy.get_by_role("progressbar")).to_be_visible()
    busy.get_by_role("button", name="Cancel").click()
    expect(busy).to_have_count(0)
    player.page.wait_for_function("() => cancelled === stalledId")
    assert sorted((game["puzzle"], game["moves"]) for game in player.games()) == before
    player.page.evaluate("() => { cancelled = null; }")
    player.stall(None)
    if player.dialog.count():
        player.press("Close")


def test_every_long_job_can_be_cancelled(player):
    player.visit(f"#p={CYCLIC}").type_at(1, 1, "1")
    player.expect_status("15 cells")
    for action, name in {"hint": "Hint", "check": "Check", "solve": "Solve"}.items():
        cancel(player, f'"type":"{action}"', name)
    cancel(player, '"why-not"', "Why not?", "Height 2")
    cancel(player, '"grade"', "4×4 medium")
    cancel(player, '"print.draw"', "Print", "Print")
    cancel(player, '"make"', "Puzzle queue", "Generate")
    player.stall('"make"')
    player.press("New Game")
    player.field("Size").select_option("7")
    cancel(player, '"make"', "Start")
    player.expect_cell(1, 1, "1")
    player.stall('"daily.draw"')
    player.page.get_by_role("tab", name="Daily").click()
    cancel(player, '"daily.draw"', re.compile("^Tough"))

    player.follow(f"#p={CYCLIC}&mode=proof")
    for operation, name in {'"plan"': "Watch", '"solve"': "Solve", '"make"': "New Game"}.items():
        cancel(player, operation, name)

    player.follow(f"#p={CYCLIC}&mode=workshop")
    cancel(player, '"workshop.minimise"', "Minimise")
    cancel(player, '"walkthrough.outline"', "Explain")
    player.follow(f"#p={SEVERAL}&mode=workshop").expect_status("Several solutions: 2")
    cancel(player, '"workshop.unique"', "Make unique", "Make unique")
    cancel(player, '"workshop.verdict"', "Undo")
    player.expect_status("No verdict.")


def test_a_real_search_gives_way_to_a_move_and_to_cancel(player):
    player.visit(f"#p={blank(16)}&mode=workshop").press("Make unique", "Make unique")
    busy = player.page.locator(".panel > .busy")
    busy.get_by_role("button", name="Cancel").click()
    player.press("Make unique", "Make unique")
    expect(busy).to_be_visible()
    player.keys("5")
    player.expect_clue("top", 1, "5")
    expect(busy).to_be_hidden()
