"""Print, judged on the PDF that Chromium makes of it."""

import io
from collections import Counter
from itertools import combinations
from unicodedata import normalize

import pdfplumber
import pytest
from playwright.sync_api import expect

import pysky
from pysky.rules import RULE_WORDS
from tests.browser.player import CYCLIC, IMPOSSIBLE, SEVERAL
from tests.browser.test_workshop import MARKUP

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
MARGIN = 33  # points: just under the 12 mm that the pages ask for

_DROP_PAGE_RULES = """() => {
    const [sheet] = document.styleSheets;
    for (const [index, rule] of [...[...sheet.cssRules].entries()].reverse()) {
        if (rule instanceof CSSPageRule) sheet.deleteRule(index);
    }
}"""


def printed(player):
    before = player.page.evaluate("() => printed")
    player.press("Print")
    player.page.wait_for_function("(before) => printed > before", arg=before, timeout=120_000)
    return player.page.locator(".sheet")


def pdf_pages(player, **options):
    if player.page.context.browser.browser_type.name != "chromium":
        pytest.skip("only Chromium makes a PDF")
    return pdfplumber.open(io.BytesIO(player.page.pdf(**options or {"prefer_css_page_size": True}))).pages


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
    frames = [rect for rect in page.rects if rect["stroke"]]
    outer = [one for one in frames if not any(other is not one and holds(other, one) for other in frames)]
    assert len(outer) == grids
    assert all(grid["width"] == pytest.approx(grid["height"], abs=1) and grid["width"] > 45 for grid in outer)
    words = page.extract_words(x_tolerance=1, y_tolerance=1, use_text_flow=True)
    inside = {"x0": MARGIN, "x1": page.width - MARGIN, "top": MARGIN - 3, "bottom": page.height - MARGIN}
    assert all(holds(inside, thing) for thing in [*words, *outer])
    assert not [pair for pair in combinations(outer, 2) if overlap(*pair)]
    assert not [(one["text"], other["text"]) for one, other in combinations(words, 2) if overlap(one, other, 1)]
    for grid in outer:
        assert all(word["text"].isdigit() and holds(grid, word) for word in words if overlap(word, grid, 1))


def letters(text):
    return Counter("".join(normalize("NFKC", text).split()))


def clean_pages(player, paper, each, grids):
    """`grids` counts those of each page. Every letter of a sheet must be on its own page."""
    player.field("Paper").select_option(paper)
    player.field("To a page").select_option(str(each))
    texts, pages = printed(player).all_text_contents(), pdf_pages(player)
    for page, count, text in zip(pages, grids, texts, strict=True):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=1)
        assert_clean(page, count)
        assert letters(text) <= letters("".join(char["text"] for char in page.chars))
    return pages


def test_nothing_overlaps_or_is_cut_in_any_layout(player):
    mixes = [*RULE_WORDS, "parks-diagonals-boxes-sums"]
    puzzles = [pysky.generate(16, givens=95, clues=100, seed=1)]
    puzzles += [pysky.generate(6, givens=90, clues=100, rules=rules, seed=1) for rules in mixes]
    ids = [pysky.dumps(puzzle, "towers") for puzzle in puzzles]
    player.visit(f"#q={CYCLIC};{';'.join(ids)}").press("Print")
    player.field("What to print").select_option("queue")
    player.field("Title").fill("Wide words wrap " * 5)
    player.field("A page of rules, with a worked example").check()
    for paper in PAPERS:
        pages = clean_pages(player, paper, 6, [3 + len(RULE_WORDS), 6, 2, 6, 2])
        assert "Page 2 of 3" in pages[1].extract_text()
        assert "Answers, page 2 of 2" in pages[-1].extract_text()
    player.field("A page of rules, with a worked example").uncheck()
    player.field("Answer key, on its own pages").uncheck()
    for paper, each in (("letter", 1), ("a4", 2), ("a4", 4)):
        clean_pages(player, paper, each, [each] * (8 // each))

    # As a browser that ignores @page lays it out, with margins of its own and room for a header and a footer.
    player.field("Paper").select_option("letter")
    player.page.evaluate(_DROP_PAGE_RULES)
    printed(player)
    for side, end in (("6mm", "20mm"), ("25mm", "25mm")):
        margin = {"left": side, "right": side, "top": end, "bottom": end}
        assert len(pdf_pages(player, format="Letter", scale=1.07, margin=margin)) == 2


def test_a_mixed_pack_is_printed_again_unchanged_and_played_from_its_link(player):
    player.visit(f"#q={CYCLIC};{SEVERAL};{IMPOSSIBLE}").press("Print")
    player.field("What to print").select_option("pack")
    player.field("Puzzles").fill("2")
    player.field("Level").select_option("medium")
    player.press("Add another kind")
    expect(player.button("2 puzzles: 5×5 medium")).to_be_visible()
    player.field("Puzzles").fill("3")
    player.field("Level").select_option("easy")
    player.dialog.get_by_text("Rules:").click()
    player.field("Sums").check()
    player.field("Title").fill(MARKUP)
    player.field("To a page").select_option("4")
    sheets = printed(player)
    expect(sheets.locator("h2")).to_have_text([MARKUP] * 2 + [f"{MARKUP}: answers"])
    captions = [f"No. {number} · 5×5, {'easy' if number < 4 else 'medium'}" for number in range(1, 6)]
    expect(sheets.locator("figcaption b")).to_have_text(captions * 2)
    expect(sheets.nth(0)).to_contain_text("Sums: A clue adds up")
    expect(sheets.nth(1)).not_to_contain_text("Sums")
    pack, pages = sheets.locator("code").all_text_contents(), player.page.locator("#paper").inner_html()
    assert [pysky.parse(text).rules.text for text in pack] == ["sums"] * 3 + [""] * 2

    player.field("What to print").select_option("queue")
    player.field("Title").fill("Another")
    player.field("Answer key, on its own pages").uncheck()
    expect(printed(player).locator("code")).to_have_text([SEVERAL, IMPOSSIBLE])
    expect(sheets).to_have_count(1)
    player.press("Close")
    expect(sheets).to_have_count(0)

    player.reload().press("Print")
    player.field("What to print").select_option("last")
    printed(player)
    assert player.page.locator("#paper").inner_html() == pages
    player.press("Link to play", "Copy link to Nos. 1 to 5")
    link = player.copied()
    assert link == f"{player.url}#q={';'.join(pack)}"
    player.press("Close", "Close")
    player.follow(link.removeprefix(player.url))
    expect(player.button("Rules: Sums")).to_be_visible()
