"""The page in each language, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

import pysky
from pysky.languages import catalogue_for, translations
from pysky.messages import say, worded
from tests.browser.player import CYCLIC, PHONE

# The texts that are cut off, or that run out of their box or off the screen.
CLIPPED = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
  "h1, h2, [role=status], .button, .door, .choice span"
)].filter((node) => {
  const box = node.getBoundingClientRect();
  const isCut = node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 4;
  return box.width > 1 && (isCut || box.left < -1 || box.right > innerWidth + 1);
}).map((node) => node.textContent)"""
# All that is shown, and all that a screen reader hears.
ALL_TEXT = """() => [document.body.innerText, ...[...document.querySelectorAll("#app *")].flatMap(
  (node) => ["aria-label", "aria-description", "title", "placeholder"].map((name) => node.getAttribute(name) ?? "")
)].join(" ")"""
# Each screen, and a part of it that comes only once Python has answered.
SCREENS = {
    "welcome": "[role=status]",
    "home": ".door",
    "home&dialog=new": "input:disabled, details .switch",
    "home&dialog=settings": "select",
    "daily": ".days button",
    "learn": "summary",
    "records": "main p",
    "saved": "main .button",
    "queue": "main .button",
    "help": "main .button",
    "proof": ".cell",
    "watch": ".cell",
    f"workshop={CYCLIC}": ".offer .primary",
    f"explain={CYCLIC}": ".caption",
    f"print={CYCLIC}": "main svg text",
}


def words_of(language):
    return lambda text, **slots: worded(say(text, **slots), catalogue_for(language))


@pytest.mark.parametrize("language", translations())
def test_the_first_lesson_a_hinted_puzzle_and_every_screen(player_with, language):
    player, t = player_with(**PHONE, locale=language, reduced_motion="reduce"), words_of(language)
    page, faults = player.page, []

    def inspect():
        player.expect_no_scroll()
        faults.extend(page.evaluate(CLIPPED))
        if language == "ja":  # In this script, English that has gone round the catalogue stands out.
            faults.extend(re.findall(r"[A-Za-z][a-z]+ [a-z]{2,}", page.evaluate(ALL_TEXT)))

    player.visit("#learn=seeing")
    expect(page.locator("html")).to_have_attribute("lang", language)
    number, height, onward = "Number {number}", "Height {height}", t("Next")
    answers = [t(number, number=3), onward, t(number, number=1), onward, onward, t(height, height=4), onward]
    for name in answers:
        expect(player.button(name)).to_be_visible()
        inspect()
        player.press(name)
    # The lesson selects each cell that it asks for, once Python has taken the height before.
    expect(player.button(t(height, height=1))).to_be_visible()
    asked = page.get_by_role("gridcell", selected=True)
    first_asked = asked.get_attribute("data-spot")
    inspect()
    player.press(t(height, height=1))
    expect(asked).not_to_have_attribute("data-spot", first_asked)
    inspect()
    player.press(t(height, height=2))
    player.expect_status(t("Those are all the rules: each height once in every line, and every clue true."))

    player.play(pysky.dumps(pysky.generate(4, level="medium", seed=1), "towers"))
    card, won = page.locator(".beat-buttons .primary"), page.locator(".result")
    expect(player.button(t("Hint"))).to_be_visible()
    inspect()
    for _ in range(150):
        if not card.count():
            player.keys("h")
        expect(card.or_(won)).to_be_visible()
        inspect()
        if won.count():
            break
        player.keys("h")
    player.expect_status(t("Solved, with help."))

    for fragment, part in SCREENS.items():
        player.visit(f"#{fragment}")
        expect(page.locator(part).first).to_be_attached()
        inspect()
    player.visit("#home")
    assert page.locator("main").evaluate("(main) => main.scrollHeight <= main.clientHeight")
    assert not set(faults)


def test_a_link_chooses_the_language_mid_hint_and_only_that_one_is_fetched(player):
    fetched = []
    player.page.on("request", lambda request: fetched.extend(re.findall(r"/(\w\w)\.json$", request.url)))
    player.play(CYCLIC).press("Hint", "Next")
    player.page.wait_for_url(re.compile("beat=1"))
    english = player.status.inner_text()
    player.page.goto(f"{player.page.url}&lang=fr")
    expect(player.button(words_of("fr")("Lesson"))).to_be_visible()
    assert player.status.inner_text() != english
    assert fetched == ["fr"]
    player.reload()
    expect(player.button(words_of("fr")("Lesson"))).to_be_visible()
