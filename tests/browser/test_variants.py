"""Parks, diagonals, boxes and sums, on a phone. Each test plays all four in one visit."""

import re

from playwright.sync_api import expect

import pysky
from tests.browser.player import PHONE

RULES = ("parks", "diagonals", "boxes", "sums")


def follow(player, rules, size=4, mode="classic", **options):
    puzzle = pysky.generate(size, rules=rules, seed="browser", **options)
    player.follow(f"#p={pysky.dumps(puzzle, 'towers')}&mode={mode}")
    names = ", ".join(word.capitalize() for word in puzzle.rules)
    expect(player.page.get_by_role("grid")).to_have_accessible_name(f"Board, {size} by {size}, {names}")
    return puzzle


def blanks(puzzle):
    """Each as (row, column, what belongs there)."""
    solution = sum(pysky.solve(puzzle), ())
    places = (divmod(cell, puzzle.size) for cell, given in enumerate(puzzle.cells) if not given)
    return [(row + 1, column + 1, solution[row * puzzle.size + column]) for row, column in places]


def test_each_rule_is_chosen_in_new_game_and_won_by_touch(player_with, axe):
    player = player_with(**PHONE).visit()
    for rule in RULES:
        player.button("New Game").tap()
        player.field("Size").select_option("4")
        player.dialog.get_by_text("Rules:").tap()
        for other in RULES:
            player.field(other.capitalize()).set_checked(other == rule)
        assert rule != "parks" or not axe(player.page)
        player.press("Start")
        expect(player.page.get_by_role("button", name=f"Rules: {rule.capitalize()}")).to_be_visible()
        player.expect_status(re.compile("to fill|to build"))
        [puzzle] = [pysky.parse(game["puzzle"]) for game in player.games() if game["puzzle"].endswith(rule)]
        for row, column, symbol in blanks(puzzle):
            if symbol != pysky.PARK:
                player.cell(row, column).tap()
                player.button(f"Height {symbol}").tap()
        player.expect_status("Solved!")
        expect(player.page.get_by_text("Your best time.")).to_be_visible()
    player.press("Records")
    expect(player.dialog.get_by_role("rowheader", name="4×4 easy with")).to_have_count(4)


def test_each_rule_is_won_on_hints_alone(player_with):
    player = player_with(**PHONE).visit()
    for rule in RULES:
        follow(player, rule, givens=45, clues=100)
        while "Solved" not in player.status.inner_text():
            player.button("Hint").tap()
            player.button("Why?").tap()
            before = player.games()
            player.button("Do it").press("Enter")  # A tap this quick could count as a double one.
            while player.games() == before:
                player.page.wait_for_timeout(10)


def test_parks_by_touch_and_by_key_on_the_fullest_board(player_with, axe):
    player = player_with(**PHONE).visit()
    puzzle = follow(player, RULES, 9, givens=0, clues=100)
    player.cell(1, 2).tap()
    for key, content in (("Mark park", "empty, marks park"), ("Built on", "empty, built on"), ("Park", "park")):
        player.button(key).tap()
        expect(player.cell(1, 2)).to_have_accessible_name(re.compile(f"column 2, {content}"))
    for column, key, content in ((3, "x", "park"), (2, "o", "empty, built on"), (1, "Shift+X", "empty, marks park")):
        player.type_at(5, column, key)
        expect(player.cell(5, column)).to_have_accessible_name(re.compile(f"column {column}, {content}"))
    player.expect_no_scroll()
    for key in player.page.locator(".keypad button, .tools button").filter(visible=True).all():
        assert key.bounding_box()["width"] >= 36
        assert key.bounding_box()["height"] >= 44
    assert player.page.locator(".marks").evaluate("(node) => parseFloat(getComputedStyle(node).fontSize)") >= 10
    assert not axe(player.page)
    player.page.get_by_role("button", name="Rules: Parks, Diagonals, Boxes, Sums").tap()
    expect(player.dialog).to_contain_text("adds up the heights")
    player.press("Close")

    player.follow(f"#p={pysky.dumps(puzzle, 'towers')}&mode=proof")
    player.cell(5, 5).tap()
    player.press("Park")
    player.expect_cell(5, 5, "park")
    player.type_at(1, 1, "x")
    player.expect_status("no room for another park in the diagonal from the top left")
