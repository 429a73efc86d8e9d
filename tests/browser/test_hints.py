import re

from playwright.sync_api import expect

import pysky
from pysky.learn.techniques import slug_of
from pysky.logic import LADDER
from tests.browser.player import CYCLIC, SEVERAL, blank


def worked(player, technique):
    player.follow(f"#learn={slug_of(technique)}").press("Show me")
    expect(player.reasoning.get_by_role("heading")).to_have_text(technique)


def test_a_hint_says_where_then_why_then_does_it_as_one_move(player):
    player.visit(f"#p={CYCLIC}").press("Hint")
    expect(player.reasoning).to_contain_text("Where to look")
    expect(player.page.locator(".evidence").first).to_be_visible()
    expect(player.page.locator(".target")).to_have_count(0)
    player.press("Hint")
    expect(player.reasoning).to_contain_text("sees only one tower")
    expect(player.page.locator(".target")).to_have_count(1)
    player.press("Do it")
    player.expect_status("15 cells to fill")
    player.press("Undo")
    player.expect_status("16 cells to fill")

    player.type_at(2, 2, "1", "h")
    expect(player.reasoning).to_contain_text("There is a mistake in row 2.")
    player.keys("h")
    expect(player.reasoning).to_contain_text("Your 1 in row 2, column 2 is wrong.")
    player.keys("h")
    player.expect_cell(2, 2, "empty")

    player.follow(f"#p={SEVERAL}").keys("h")
    expect(player.reasoning).to_contain_text("more than one solution")
    won = player.page.get_by_role("status").filter(has_json="Solved")
    for _ in range(60):
        player.keys("h", "h", "h")
        expect(player.reasoning.or_(won)).to_be_visible()
        if won.count():
            break
    expect(player.status).to_have_text("Solved, with help.")


def test_why_not(player):
    player.visit(f"#p={CYCLIC}").cell(1, 1).click()
    player.press("Why not?", "Height 4")
    expect(player.reasoning).to_contain_text(re.compile(r"Why not 4 in row 1, column 1\?.*clue"))
    player.keys("w", "1")
    expect(player.reasoning).to_contain_text("still possible")
    player.keys("Escape")
    player.expect_cell(1, 1, "empty")


def test_a_hint_draws_orders_and_steps_through_a_what_if(player):
    player.visit(f"#p={CYCLIC}")
    worked(player, "Short line list")
    expect(player.reasoning.get_by_role("img").first).to_have_accessible_name(re.compile(r"\d seen"))
    player.press("Close")
    worked(player, LADDER[-1].name)
    player.press("Follow")
    expect(player.reasoning).to_contain_text(re.compile(r"What if: 1 of \d+.*Suppose"))
    expect(player.page.locator(".stage :is(.ghost, .proposed)")).to_have_count(1)
    player.press("Forward")
    expect(player.reasoning).to_contain_text("What if: 2 of")
    player.press("Back", "Back")
    expect(player.button("Do it")).to_be_visible()


def test_one_seed_gives_one_puzzle_in_cpython_and_in_the_browser(player):
    player.visit(f"#p={blank(4)}")
    for recipe in [*({"level": level} for level in ("easy", "medium", "hard", "expert", "master")), {"givens": 30}]:
        made = player.page.evaluate(
            """async (recipe) => {
                const main = document.querySelector("script[src$='main.js']").src;
                const {call} = await import(main);
                return call("make", {size: 6, seed: "9", infeasible: "givens" in recipe, ...recipe});
            }""",
            recipe,
        )
        options = {**recipe, "allow_infeasible": "givens" in recipe}
        assert made == [pysky.dumps(pysky.generate(6, seed=9, **options), "towers")]


def puzzle_with_a_long_what_if():
    """Its first hard step has lesser links, and a key one to skip to."""
    for seed in range(50):
        explanation = pysky.explain(puzzle := pysky.generate(5, level="master", seed=seed))
        step = explanation.steps[explanation.hard_steps[0]]
        if step.technique == "What if" and {link.key for link in step.chain[1:]} == {True, False}:
            return puzzle, explanation
    raise AssertionError("no seed gives one")


def test_explain_jumps_draws_the_argument_and_hands_over_to_play(player):
    puzzle, explanation = puzzle_with_a_long_what_if()
    steps, hard = explanation.steps, explanation.hard_steps[0]
    player.visit(f"#p={pysky.dumps(puzzle, 'towers')}&mode=workshop").press("Explain")
    drawn = next(index for index, step in enumerate(steps) if step.skylines)
    player.field("Go to").select_option(str(drawn))
    expect(player.reasoning).to_contain_text(steps[drawn].why)
    expect(player.reasoning.get_by_role("img").first).to_have_accessible_name(re.compile("sure to show"))

    player.field("Go to").select_option("0")
    player.press("Next hard step")
    expect(player.reasoning.get_by_role("heading")).to_have_text(f"{hard + 1} of {len(steps)}: What if")
    player.press("Follow", "Next key link")
    link = next(link for link in steps[hard].chain[1:] if link.key)
    expect(player.reasoning).to_contain_text(link.why)
    expect(player.page.get_by_role("gridcell", name=", supposed")).to_have_count(len(link.supposed))

    player.press("Back to the summary")
    # It comes up in the same place, where a quick click would be dropped as a double tap.
    player.button("Play from here").press("Enter")
    placed = sum(len(step.place) for step in steps[:hard])
    player.expect_status(f"{puzzle.cells.count(0) - placed} cells to fill")
    player.press("Hint", "Why?")
    expect(player.reasoning).to_contain_text(steps[hard].conclusion)
