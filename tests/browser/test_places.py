"""The address holds the place."""

import re

from playwright.sync_api import expect

from tests.browser.player import CYCLIC, blank


def test_back_closes_a_dialog_first_and_closing_one_leaves_no_step_behind(player):
    player.visit().play(CYCLIC).type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.pick("How to play")
    player.reload()
    expect(player.dialog).to_contain_text("A taller tower hides")
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    player.expect_cell(1, 1, "1")
    for _ in range(3):
        player.press("Menu")
        player.keys("Escape")
        expect(player.button("Menu")).to_be_focused()
    player.page.wait_for_url(re.compile(r"^(?!.*dialog)"))
    player.page.go_back()
    expect(player.heading).to_have_text("Skyscrapers")
    player.page.go_forward()
    player.expect_cell(1, 1, "1")


def test_a_returning_player_lands_in_the_game_that_they_left_or_else_at_home(player):
    player.play(CYCLIC).type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.page.goto("about:blank")
    release = player.hold_python()
    player.page.goto(player.url)
    # The board is there before Python is, and keeps what is typed meanwhile.
    player.expect_cell(1, 1, "1")
    player.type_at(1, 2, "2")
    player.expect_cell(1, 2, "empty, 2 proposed")
    release()
    player.expect_cell(1, 2, "2")
    player.press("Back")
    expect(player.heading).to_have_text("Skyscrapers")
    player.page.goto("about:blank")
    player.page.goto(player.url)
    player.follow("Continue")
    player.expect_cell(1, 2, "2")


def test_a_games_address_is_a_link_for_someone_else(player, player_with):
    player.play(CYCLIC).type_at(1, 1, "1")
    player.page.wait_for_url(re.compile("game="))
    friend = player_with()
    friend.page.goto(player.page.url)
    friend.expect_status("16 cells to fill")


def test_a_bad_link_says_why_on_a_screen_that_works(player):
    headings = {"p": "Skyscrapers", "q": "Skyscrapers", "explain": "Skyscrapers", "workshop": "Workshop"}
    for screen, heading in (headings | {"watch": "Watch a search", "print": "Print"}).items():
        player.visit(f"#{screen}=5:2/2&title=Broken")
        expect(player.notices).to_contain_text(re.compile("That link could not be opened: .*5×5 ID has 20 clue fields"))
        expect(player.heading).to_have_text(heading)
        assert "5:2/2" not in player.page.url
        player.visit("#records")
        expect(player.page.get_by_text("That link")).to_have_count(0)


def test_a_newcomer_on_a_link_reads_that_puzzles_own_rules(player):
    player.play(f"{blank(4)}:sums").press("How to play")
    expect(player.dialog).to_contain_text("adds up the heights")
    expect(player.dialog).not_to_contain_text("counts the towers")
    player.play(f"{blank(4)}:parks").press("How to play")
    expect(player.dialog).to_contain_text("one park")
    expect(player.dialog).not_to_contain_text("a tower in every cell")


def test_a_first_game_starts_before_python_is_up(player):
    release = player.hold_python()
    player.page.goto(f"{player.url}#home")
    player.press("New puzzle", "Start")
    player.expect_size(5)
    player.page.locator(".cell.lot").first.click()
    player.keys("3")
    release()
    expect(player.page.locator(".cell.tower:not(.given, .proposed)")).to_have_attribute("data-digit", "3")
