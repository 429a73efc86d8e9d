import pytest
from playwright.sync_api import expect

from tests.browser.player import CYCLIC, CYCLIC_ROWS, DESKTOP, PHONE, SEVERAL


def tour(player):
    """Yields on every tab and dialog, and in each state that has colours of its own."""

    def dialog(name, sign):
        player.press(name)
        expect(player.dialog).to_contain_text(sign)
        yield name
        player.keys("Escape")

    player.visit()
    yield "the welcome"
    player.follow(f"#p={CYCLIC},o3").press("Fill marks", "Save point")
    player.type_at(1, 1, "3", "ArrowRight", "3", "ArrowUp", "ArrowRight", "Space")
    player.expect_clue("top", 3, "2, ticked off")
    yield "Classic"
    player.keys("h")
    player.press("Why?")
    yield "a hint"
    player.keys("Escape")
    classic = {"Help": "Keys", "Settings": "Theme", "Saved games": "Resume", "New Game": "Level", "Records": "Alone"}
    classic |= {"Puzzle queue": "How many", "Print": "Paper", "4×4 easy": "Techniques"}
    for name, sign in classic.items():
        yield from dialog(name, sign)
    yield from dialog("Menu", "Restart")
    player.press("Solve")
    player.expect_status("Solved")
    yield "the win"

    player.follow(f"#p={CYCLIC}&mode=proof").type_at(1, 1, "2", "c", "Escape")
    player.cell(1, 1).click()
    expect(player.dialog).to_be_visible()
    yield "Proof, with the picker"
    player.keys("Escape")
    for name, sign in {"Help": "Insert", "Puzzle settings": "Seed"}.items():
        yield from dialog(name, sign)
    player.press("Watch", "Pause")
    yield "Watch"

    player.follow(f"#p={SEVERAL}&mode=workshop")
    expect(player.page.get_by_role("note")).to_contain_text("differ")
    yield "Workshop"
    for name, sign in {
        "Help": "Keys",
        "Paste": "Puzzle text",
        "Copy": "Format",
        "Rules": "Parks",
        "Make unique": "Level",
    }.items():
        yield from dialog(name, sign)


@pytest.mark.parametrize(
    ("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop-light", "phone-dark"]
)
def test_axe_finds_nothing_and_the_page_never_scrolls(player_with, axe, screen, scheme):
    player = player_with(**screen, color_scheme=scheme, reduced_motion="reduce")
    found = {}
    for stop in tour(player):
        player.expect_no_scroll()
        if violations := axe(player.page):
            found[stop] = violations
    assert not found, "\n".join(f"{stop}: {line}" for stop, lines in found.items() for line in lines[:3])


def luminance(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_the_palette_meets_wcag_aa_in_both_themes_and_the_keyboard_alone_plays(player):
    """axe cannot judge a digit that stands on a drawn tower, so the colours are compared here."""
    grounds = ["paper", "card", "key", "tint", "tint-strong", "note-tint", "bad-tint"]
    pairs = [(ink, ground) for ink in ("ink", "soft", "accent", "bad") for ground in grounds]
    pairs += [("ink", "built"), ("bad", "built"), ("good", "good-tint"), ("note", "note-tint"), ("on-accent", "accent")]
    player.visit(f"#p={CYCLIC}")
    papers = set()
    for theme in ("light", "dark"):
        player.choose("Theme", theme)
        colour = player.page.evaluate(
            """(names) => Object.fromEntries(
                names.map((name) => [name, getComputedStyle(document.body).getPropertyValue(`--${name}`)])
            )""",
            [name for pair in pairs for name in pair],
        )
        papers.add(colour["paper"])
        for pair in pairs:
            low, high = sorted(luminance(colour[name].strip()) + 0.05 for name in pair)
            assert high / low >= 4.5, (theme, pair)
    assert len(papers) == 2

    player.page.get_by_role("tab", name="Classic").focus()
    player.keys("ArrowRight")
    expect(player.page.get_by_role("tab", name="Proof")).to_be_focused()
    player.keys("ArrowLeft", *["Tab"] * 5)
    expect(player.cell(1, 1)).to_be_focused()
    for row in CYCLIC_ROWS.split():
        player.keys(*" ArrowRight ".join(row).split(), *["ArrowLeft"] * 3, "ArrowDown")
    player.expect_status("Solved")
