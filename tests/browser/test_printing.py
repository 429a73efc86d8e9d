"""Print, judged on the PDF that Chromium makes of it."""

import io
import json
import re
from collections import Counter
from itertools import combinations
from unicodedata import normalize

import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import pysky
from pysky.rules import RULE_WORDS
from tests.browser.player import CYCLIC, IMPOSSIBLE, PHONE, SEVERAL

PAPERS = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595), "6×9″": (432, 648)}
MARGIN = 33  # points: just under the 12 mm that the pages ask for
MILLIMETRE = 72 / 25.4
MARKUP = "<b>3 & 4</b> 東"
CODES = "QR codes, to play on a tablet"


def sheets_of(player):
    """The sheets, once they are ready to print."""
    expect(player.button("Print")).to_be_enabled(timeout=60_000)
    return player.page.get_by_role("region", name="Preview").locator("section")


def pdf_pages(player, **options):
    if player.page.context.browser.browser_type.name != "chromium":
        pytest.skip("only Chromium makes a PDF")
    sheets_of(player)
    return pdfplumber.open(io.BytesIO(player.page.pdf(**options or {"prefer_css_page_size": True}))).pages


def scanned(picture):
    """The links in a picture's QR codes, by a reader that shares no code with the page."""
    import zxingcpp

    return [code.text for code in zxingcpp.read_barcodes(picture.convert("L"), zxingcpp.BarcodeFormat.QRCode)]


def scanned_on_screen(player):
    expect(player.dialog.get_by_role("img", name="QR code")).to_be_visible()
    return scanned(Image.open(io.BytesIO(player.page.screenshot(animations="disabled"))))


def open_queue(player, ids):
    player.visit()
    player.store("queue", json.dumps([{"puzzle": puzzle} for puzzle in ids]))
    player.reload().visit("#print&source=queue")


def overlap(one, other, slack=0):
    return (
        one["top"] + slack < other["bottom"]
        and other["top"] + slack < one["bottom"]
        and one["x0"] + slack < other["x1"]
        and other["x0"] + slack < one["x1"]
    )


def holds(outer, inner):
    return all(
        outer[low] - 1 <= inner[low] and inner[high] <= outer[high] + 1
        for low, high in (("x0", "x1"), ("top", "bottom"))
    )


def assert_clean(page, grids):
    """It has so many whole, square grids; nothing lies in the margins; and no word meets another, or a grid's edge."""
    # Above the worked example, the squares are the blocks of towers.
    start = max((found["top"] for found in page.search("A worked example")), default=0)
    frames = [rect for rect in page.rects if rect["stroke"] and rect["top"] > start]
    outer = [one for one in frames if not any(other is not one and holds(other, one) for other in frames)]
    assert len(outer) == grids
    least = 30 if start else 45  # No one writes in the examples.
    assert all(grid["width"] == pytest.approx(grid["height"], abs=1) and grid["width"] > least for grid in outer)
    words = page.extract_words(x_tolerance=1, y_tolerance=1, use_text_flow=True)
    inside = {"x0": MARGIN, "x1": page.width - MARGIN, "top": MARGIN - 3, "bottom": page.height - MARGIN}
    assert all(holds(inside, thing) for thing in [*words, *outer])
    assert not [pair for pair in combinations(outer, 2) if overlap(*pair)]
    assert not [(one["text"], other["text"]) for one, other in combinations(words, 2) if overlap(one, other, 1)]
    for grid in outer:
        within = [word for word in words if overlap(word, grid, 1)]
        assert all(re.fullmatch(r"\d+|[A-Z]", word["text"]) and holds(grid, word) for word in within)


def letters(text):
    return Counter("".join(normalize("NFKC", text).split()))


def clean_pages(player, paper, each, grids):
    """`grids` counts those of each page. Every letter of a sheet must be on its own page."""
    player.field("Paper").select_option(paper)
    player.choose(str(each))
    texts, pages = sheets_of(player).all_text_contents(), pdf_pages(player)
    for page, count, text in zip(pages, grids, texts, strict=True):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=1)
        assert_clean(page, count)
        assert letters(text) <= letters("".join(char["text"] for char in page.chars))
    return pages


def test_nothing_overlaps_or_is_cut_in_any_layout(player):
    mixes = [*RULE_WORDS, "parks-diagonals-boxes-sums"]
    puzzles = [pysky.generate(16, givens=95, clues=100, seed=1)]
    puzzles += [pysky.generate(6, givens=90, clues=100, rules=rules, seed=1) for rules in mixes]
    open_queue(player, [pysky.dumps(puzzle, "towers") for puzzle in puzzles])
    player.field("Title").fill("Wide words wrap " * 5)
    player.choose("A page of rules", "Puzzle IDs")
    expect(sheets_of(player).last).to_contain_text("No. 8 · 6×6 easy")
    for paper in ("letter", "6×9″"):
        pages = clean_pages(player, paper, 6, [3 + len(RULE_WORDS), 6, 2, 6, 2])
        assert "Page 2 of 3" in pages[1].extract_text()
        assert "Answers, page 2 of 2" in pages[-1].extract_text()
        assert ("Name:" in pages[1].extract_text()) == (paper == "letter")
    player.choose("A page of rules", "Answer key")
    for paper, each in (("a5", 1), ("a4", 2), ("letter", 4)):
        clean_pages(player, paper, each, [each] * (8 // each))

    # As a browser that ignores @page lays it out, with margins of its own and room for a header and a footer.
    player.page.evaluate("() => { CSS.supports = () => true; }")
    for paper in ("a4", "letter"):
        player.field("Paper").select_option(paper)
    player.page.evaluate("() => document.adoptedStyleSheets[0].deleteRule(1)")
    for side, end in (("6mm", "20mm"), ("25mm", "25mm")):
        margin = {"left": side, "right": side, "top": end, "bottom": end}
        assert len(pdf_pages(player, format="Letter", scale=1.07, margin=margin)) == 2


def test_a_pack_keeps_its_title_to_itself_and_is_played_from_its_link(player):
    player.visit(f"#print={SEVERAL}&title=Mine")
    player.field("Title").fill("Typed")
    player.field("What to print").select_option("pack")
    expect(player.button("Print")).to_be_disabled()
    player.field("Title").fill(MARKUP)
    player.press("New pack")
    player.field("How many").fill("2")
    player.choose("Medium")
    player.press("Add another kind")
    expect(player.button("2 puzzles · 5×5 medium")).to_be_visible()
    player.press("Close", "New pack")
    player.field("How many").fill("3")
    player.choose("Easy")
    player.dialog.get_by_text("Rules").click()
    player.choose("Sums")
    # A reload stops the work, but keeps what was asked for.
    player.stall("print.pack")
    player.press("Make the pack")
    player.reload().press("Make the pack")
    expect(player.dialog).to_be_hidden()
    sheets = sheets_of(player)
    expect(sheets.locator("h2")).to_have_text([MARKUP] * 2 + [f"{MARKUP}: answers"])
    captions = [f"No. {number} · 5×5 {'easy' if number < 4 else 'medium'}" for number in range(1, 6)]
    expect(sheets.locator("figcaption b")).to_have_text(captions * 2)
    expect(sheets.nth(0)).to_contain_text("Sums: A clue adds up")
    expect(sheets.nth(1)).not_to_contain_text("Sums")
    expect(sheets.locator("code")).to_have_count(0)
    player.choose("Puzzle IDs")
    expect(sheets.locator("code")).to_have_count(5)
    pack, pages = sheets.locator("code").all_text_contents(), sheets.all_text_contents()
    assert [pysky.parse(text).rules.text for text in pack] == ["sums"] * 3 + [""] * 2

    player.field("What to print").select_option("puzzle")
    expect(player.field("Title")).to_have_value("Typed")
    with player.page.expect_download() as saving:
        player.pick("Save SVG")
    assert "<title>Typed</title>" in saving.value.path().read_text("utf-8")
    player.visit(f"#print={IMPOSSIBLE}")
    expect(sheets.locator("code")).to_have_text([IMPOSSIBLE])
    expect(sheets.locator("h2")).to_have_text(["Skyscrapers", "Skyscrapers: answers"])
    expect(sheets.filter(has_text="no solution")).to_contain_text(["Answers, page 1"])

    player.visit("#print&source=pack").reload()
    expect(sheets_of(player)).to_have_text(pages)
    player.pick("Link to play")
    player.press("Copy link: Nos. 1 to 5")
    link = player.copied()
    assert link.startswith(f"{player.url}#q={';'.join(pack)}&title=")
    player.press("Close", "New pack", "Make the pack")
    expect(sheets.locator("h2").first).to_have_text("Skyscrapers")
    player.press("Undo")
    assert sheets_of(player).all_text_contents() == pages

    player.visit(link.removeprefix(player.url))
    expect(player.page.get_by_role("banner")).to_contain_text(MARKUP)
    assert [entry["credit"] for entry in json.loads(player.stored("queue")["queue"])] == [{"title": MARKUP}] * 4


def test_only_an_answer_key_waits_for_the_solver_and_counts_as_help(player):
    player.visit().stall("print.key")
    player.visit(f"#print={CYCLIC}")
    expect(player.page.get_by_label("Solving for the answer key…")).to_be_visible()
    expect(player.button("Print")).to_be_disabled()
    player.choose("Answer key")
    player.stall("print.levels")
    player.visit(f"#print={SEVERAL}")
    expect(sheets_of(player)).to_have_count(1)
    expect(player.page.get_by_text("Grading…")).to_be_visible()
    player.press("Print")
    assert player.page.evaluate("() => printed") == 1

    player.choose("Answer key")
    expect(sheets_of(player)).to_have_count(2)
    assert not player.stored("seen")
    pdf_pages(player)
    assert json.loads(player.stored("seen")["seen"])["revealed"] == [SEVERAL]

    player.expect_status("This puzzle has several solutions.")
    assert "several" not in pdf_pages(player)[0].extract_text()

    player.visit("#print=4:1/2&title=Broken")
    expect(player.notices).to_contain_text("That link could not be opened: A 4×4 ID has 16")
    expect(sheets_of(player).first).to_contain_text("SkyscrapersName:How many towers")


def test_a_pack_that_the_last_release_stored_prints_and_splits_into_codes(player):
    pack = [pysky.dumps(pysky.generate(4, givens=50, clues=100, seed=seed), "towers") for seed in range(12)]
    setup = {"title": "Week 1", "perPage": 6, "paper": "letter", "explained": False, "answers": False}
    kept = {"pack": pack, "packLevels": ["hard"] * 12, "packName": "12 puzzles, 4×4 hard", "packSetup": setup}
    player.visit().store("printing", json.dumps({"source": "last", "parts": [], "setup": setup, **kept}))
    player.reload().follow("Print")
    pages = clean_pages(player, "letter", 6, [6, 6])
    assert "Week 1" in pages[1].extract_text()
    assert "No. 12 · 4×4 hard" in pages[1].extract_text()

    player.pick("QR code")
    expect(player.dialog).to_contain_text("split into 2 parts")
    [first] = scanned_on_screen(player)
    player.field("Puzzles").select_option(index=1)
    [second] = scanned_on_screen(player)
    assert [re.search("#q=(.*)&title=Week\\+1&lang=en$", link)[1] for link in (first, second)] == [
        ";".join(pack[: first.count(";") + 1]),
        ";".join(pack[first.count(";") + 1 :]),
    ]


def test_a_lesson_for_children_with_a_board_for_blocks(player):
    player.visit().follow("Print")
    player.field("Paper").select_option("a4")
    player.choose(CODES)
    player.field("Title").fill("3B")
    pages = pdf_pages(player)
    headings = ["How many towers do you see?", "Build the street", "How to play", "No. 1 · 3×3", "No. 5 · 4×4"]
    assert all(heading in page.extract_text() for heading, page in zip(headings, pages, strict=False))
    assert len(pages) == 8
    # A poor copy is still read.
    [link] = scanned(pages[3].to_image(resolution=150).original)
    assert re.fullmatch(re.escape(player.url) + "#q=(3:[^;&]+;?){4}&title=3B&lang=en", link)
    before = sheets_of(player).all_text_contents()
    assert sheets_of(player.reload()).all_text_contents() == before
    player.press("New worksheets")
    after = sheets_of(player).all_text_contents()
    assert after != before
    for button, shown in (("Undo", before), ("Redo", after), ("Undo", before)):
        player.press(button)
        assert sheets_of(player).all_text_contents() == shown
    player.press("New worksheets", "Undo")
    assert sheets_of(player).all_text_contents() == before
    expect(player.button("Undo")).to_be_disabled()

    player.field("What to print").select_option("board")
    [page] = pdf_pages(player)
    [grid] = [rect for rect in page.rects if rect["stroke"]]
    assert (grid["width"], grid["height"]) == pytest.approx((4 * 30 * MILLIMETRE,) * 2, abs=1)
    player.field("Width of a cell, from 10 to 150 mm").fill("55")
    pages = pdf_pages(player)
    assert len(pages) == 4
    # The dashes to cut along go round two cells and their clues.
    dashes = pdfplumber.utils.objects_to_rect(pages[3].curves)
    assert dashes["x1"] - dashes["x0"] == pytest.approx(2.8 * 55 * MILLIMETRE, abs=3)
    assert max(rect["width"] for rect in pages[3].rects if rect["stroke"]) == pytest.approx(220 * MILLIMETRE, abs=1)


def test_a_puzzle_and_a_lesson_are_shown_and_printed_as_codes_on_a_phone(player_with, axe):
    player = player_with(**PHONE, color_scheme="dark")
    player.play(CYCLIC, "&title=%C3%89lan").pick("This puzzle")
    player.press("QR code")
    assert scanned_on_screen(player) == [f"{player.url}#p={CYCLIC}&title=%C3%89lan&lang=en"]
    player.visit("#learn=seeing").pick("QR code")
    link = f"{player.url}#learn=seeing&lang=en"
    assert scanned_on_screen(player) == [link]
    assert not axe(player.page)
    player.press("Print the code", "Options")
    player.dialog.get_by_label("4", exact=True).click()
    player.press("Close")
    [page] = pdf_pages(player)
    assert scanned(page.to_image(resolution=100).original) == [link] * 4
    player.field("What to print").select_option("worksheets")
    sheets_of(player)
    player.expect_no_scroll()
    assert not axe(player.page)
