"""A setter's work: rules, locks, levels, a title, and all that Copy gives."""

import struct
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

import pysky
from tests.browser.player import PHONE, blank
from tests.browser.test_workshop import MARKUP, draft, paste
from tests.workshop.test_repairs import is_symmetric


def saved(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return Path(download.value.path())


def test_rules_say_their_cost_and_sums_are_typed_at_any_pace(player_with):
    player = player_with(**PHONE).visit(f"#workshop={blank(5)},5_1w")
    player.keys("2")
    player.pick("Size and rules")
    player.choose("Boxes")
    expect(player.dialog).to_contain_text("The nearest sizes for these rules are 4×4 and 6×6.")
    expect(player.button("Apply")).to_be_disabled()
    player.choose("Boxes", "Parks", "Sums")
    expect(player.dialog).to_contain_text("remove 2 numbers")
    player.press("Apply")
    player.expect_status("remove 2 numbers")
    assert draft(player) == pysky.parse(f"{blank(5)},a1w:parks-sums")
    player.press("Undo")
    player.expect_cell(1, 1, "5, given, part of the clash")
    player.press("Redo")
    player.keys("x")
    player.expect_status("A park goes in a cell.")

    player.visit(f"#workshop={blank(6)}:parks-sums").expect_size(6)
    player.page.clock.install()
    player.button("Number 1").tap()
    player.page.clock.fast_forward(5000)
    for digit in "2510":
        player.button(f"Number {digit}").tap()
    player.keys("1", "Backspace", "9", "1", "7")
    player.expect_status("Numbers here run from 5 to 15.")
    player.cell(1, 1).tap()
    player.button("Park").tap()
    player.button("Number 1").tap()
    player.expect_cell(1, 2, "1, given")
    player.expect_no_scroll()
    typed = draft(player)
    assert (typed.top, typed.givens[0][:2]) == ((12, 5, 10, 9, 0, 0), (pysky.PARK, 1))


def test_a_puzzle_is_set_around_its_locks_and_published(player, axe):
    player.visit(f"#workshop={blank(5)}").expect_size(5)
    player.keys("3", "ArrowLeft", "l")
    player.clue("bottom", 5).click()
    player.press("Lock")
    player.pick("Title and author")
    player.field("Title").fill(MARKUP)
    player.field("Author").fill("A & B")
    player.keys("Escape")
    player.pick("From a solution")
    player.press("Use my grid")
    player.expect_status("25 blank cells")
    player.press("Details", "Make unique")
    player.choose("Symmetric")
    player.press("Make unique")
    player.expect_status("at odds")
    player.expect_clue("top", 1, "3, locked, wrong")
    player.expect_clue("bottom", 5, "blank, locked, wrong")
    player.press("Lock")
    player.pick("From a solution")
    player.press("Roll a grid")
    player.expect_clue("bottom", 5, r"\d")
    player.expect_clue("top", 1, "3, locked")
    player.expect_status("solution")
    player.press("Details")
    player.button("Set level").or_(player.button("Make unique")).click()
    player.field("Level").select_option("easy")
    player.dialog.get_by_role("button").last.click()
    player.expect_status("One solution. Level: easy.")
    made = draft(player)
    assert is_symmetric(made)
    assert made.top[0] == 3
    rows = pysky.solve(made)

    player.pick("Copy")
    expect(player.button("Copy")).to_be_enabled()
    # Safari allows the clipboard only during the press itself.
    assert player.button("Copy").evaluate("(button) => { button.click(); return copied.length; }") == 1
    link = player.copied()
    for form in ("towers", "puzzlink", "penpa", "json"):
        player.field("Format").select_option(form)
        assert pysky.parse(player.field("Text").input_value()) == made
    player.choose("With its solution")
    for form in ("clues", "classic"):
        player.field("Format").select_option(form)
        expect(player.field("Text")).to_have_value("This format cannot hold the solution.")
    player.choose("Picture")
    texts = list(ElementTree.parse(saved(player, "Save SVG")).getroot().itertext())
    assert {MARKUP, "by A & B"} <= set(texts)
    assert sum(text.isdigit() for text in texts) == 25 + sum(map(bool, made.clues))
    assert struct.unpack(">4s12xI", saved(player, "Save PNG").read_bytes()[:20]) == (b"\x89PNG", 1800)
    player.choose("Solution code")
    player.dialog.get_by_role("group", name="Columns").get_by_label("2").check()
    expect(player.field("Code")).to_have_value("".join(map(str, [*rows[0], *(row[1] for row in rows)])))
    assert not axe(player.page)
    player.press("Close")

    player.pick("Clear")
    expect(player.heading).to_have_text("Workshop")
    paste(player, link)
    player.press("Open")
    expect(player.heading).to_contain_text(MARKUP)
    player.pick("Play or print")
    player.press("Play in Classic")
    player.expect_status("to fill")
    assert player.games()[0]["credit"] == {"title": MARKUP, "author": "A & B"}
