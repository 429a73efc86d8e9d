"""Help with my puzzle: typed, pasted, or read from a picture that is drawn here."""

import random
import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

import pysky
from pysky.formats import towers
from tests.browser.player import CYCLIC, PHONE
from tests.browser.test_workshop import draft
from tests.pictures.samples import make_puzzle
from tests.pictures.styles import draw_puzzle

_HAND_OVER = """([kind, base64, text]) => {
  const data = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  if (text) data.setData("text/plain", text);
  else data.items.add(new File([bytes], "a.png", {type: "image/png"}));
  const event = kind === "drop" ? new DragEvent(kind, {dataTransfer: data, bubbles: true})
    : new ClipboardEvent(kind, {clipboardData: data, bubbles: true});
  document.body.dispatchEvent(event);
}"""


def file_of(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def drawn(size):
    rng = random.Random(size)
    puzzle, _ = make_puzzle(size, "", rng)
    return towers.write(puzzle), draw_puzzle(puzzle, "print", rng, entries=(0,) * size**2).convert("RGB")


def choose_picture(player, content, button="Choose a picture"):
    with player.page.expect_file_chooser() as chooser:
        player.press(button)
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content})


def hand_over(player, kind, content=b"", text=""):
    player.page.evaluate(_HAND_OVER, [kind, b64encode(content).decode(), text])


def expect_copy(player, puzzle):
    player.page.wait_for_function(
        "([key, id]) => JSON.parse(localStorage.getItem(key))?.puzzle.split('&')[0] === id",
        arg=[player.key("brought"), puzzle],
    )
    expect(player.heading).to_have_text("My puzzle")


def test_a_typed_puzzle_is_mended_and_its_entries_become_moves(player_with, axe):
    player = player_with(**PHONE).visit()
    player.expect_no_scroll()
    player.follow("Help with my puzzle")
    assert not axe(player.page)
    player.press("Type it")
    player.choose("4")
    player.press("Apply")
    player.page.keyboard.type("4321122243211223" + "13 4")
    player.expect_status("No solution. Is the ringed number right?")
    player.expect_clue("right", 4, "3, part of the clash, may be wrong")
    player.expect_cell(1, 2, "3")
    player.expect_no_scroll()
    assert not axe(player.page)
    player.press("Change 3 to 2")
    player.expect_status("One solution.")

    player.cell(1, 2).tap()
    player.press("Given")
    player.press("The 3 is mine")
    player.expect_status("One solution.")
    player.reload().expect_cell(1, 4, "4")
    player.press("Hint")
    player.expect_status("There is a mistake in this row.")
    player.press("Next")
    player.expect_status(re.compile("Your 3 in .* is wrong"))
    player.press("Back", "Hint", "Close", "Undo")
    player.expect_cell(1, 2, "empty")
    player.expect_cell(1, 4, "4")
    (game,) = player.games()
    assert (game["puzzle"], game["helped"]) == (CYCLIC, True)
    assert not player.stored("draft")

    player.visit("#help").press("Type it", "Close")
    player.follow("Back to my 4×4 puzzle")
    player.expect_cell(1, 4, "4")
    player.press("Back", "Type it", "Apply")
    player.expect_status("Type the clues around the board.")
    player.expect_cell(1, 4, "empty")
    player.page.keyboard.type("3")
    player.expect_clue("top", 1, "3")
    player.press("Back", "Type it")
    player.choose("6")
    player.press("Apply")
    player.expect_size(6)
    player.press("Undo")
    player.expect_clue("top", 1, "3")


def test_the_workshop_mends_and_explains_the_clash_that_it_boxes(player, axe):
    player.visit(f"#workshop={CYCLIC.replace('4:4/3/2/1/1', '4:4/3/2/1/3')}")
    player.expect_status("The 2 boxed numbers cannot all hold.")
    boxed = player.page.get_by_role("button", name="part of the clash")
    names = [
        label.removesuffix(", part of the clash") for label in boxed.evaluate_all("all => all.map(e => e.ariaLabel)")
    ]
    player.press("Mend it", "Show why")
    expect(player.page.get_by_role("button", name=re.compile(r"clue of .*, \d"))).to_have_count(2)
    for name in names:
        expect(player.page.get_by_role("button", name=name)).to_be_visible()
    player.press("Back", "Mend it")
    likeliest = player.dialog.get_by_role("button", name="one solution").first
    expect(likeliest).to_contain_text("Change 3 to 1 The bottom clue of column 1")
    assert not axe(player.page)
    likeliest.click()
    player.expect_status("One solution.")
    with player.page.expect_navigation(url=re.compile("#workshop$")):
        player.page.evaluate("() => { location.hash = 'workshop&dialog=mend'; }")
    expect(player.dialog).to_be_hidden()


def test_a_turned_photo_leads_to_a_hint_and_a_bad_one_loses_nothing(player_with, axe):
    player = player_with(**PHONE).visit()
    puzzle, image = drawn(5)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 2  # The reader itself undoes a turn, but not a mirror image.
    photo = file_of(image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), "JPEG", exif=exif)
    player.follow("Help with my puzzle")
    choose_picture(player, photo, "Take a photo")
    expect_copy(player, puzzle)
    player.expect_status("One solution.")
    player.expect_no_scroll()
    assert not axe(player.page)
    player.press("Hint")
    expect(player.reasoning).to_be_visible()
    assert max(map(len, player.stored("").values())) < 20_000

    player.press("Back", "Back")
    for content, words in (
        (b"not a picture", "This picture is damaged"),
        (file_of(Image.new("1", (12_000, 11_000))), "the limit is 120 megapixels"),
        (file_of(Image.new("1", (8, 8))), "too small"),
    ):
        choose_picture(player, content)
        expect(player.notices).to_contain_text(words)
    player.stall("picture.read")
    choose_picture(player, file_of(drawn(4)[1]))
    player.press("Cancel")
    player.stall(None)
    choose_picture(player, file_of(Image.new("RGB", (400, 300), "white")))
    player.expect_status("No puzzle was found in this picture.")
    assert not axe(player.page)
    player.reload().press("Back to my 5×5 puzzle")
    expect_copy(player, puzzle)


def test_pastes_and_drops_lead_here_and_a_board_is_picked_or_marked(player):
    (small, left), (large, right) = drawn(4), drawn(5)
    page = Image.new("RGB", (1400, 700), "white")
    for x, image in ((0, left), (700, right)):
        page.paste(image.resize((700, 700)), (x, 0))
    player.visit("#workshop")
    hand_over(player, "drop", file_of(page))
    player.press("Puzzle 2, 5×5")
    expect_copy(player, large)
    player.pick("Workshop")
    player.expect_status("One solution. Level")
    assert draft(player) == pysky.parse(large)
    player.press("Back")
    expect(player.heading).to_have_text("My puzzle")

    player.page.go_back()
    outline = player.page.locator("polygon").first.bounding_box()
    player.press("Mark the corners")
    for number, (across, down) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1)), 1):
        player.page.get_by_role("button", name=f"Corner {number}.").hover()
        player.page.mouse.down()
        player.page.mouse.move(
            outline["x"] + across * outline["width"], outline["y"] + down * outline["height"], steps=20
        )
        player.page.mouse.up()
    player.press("Read it")
    expect_copy(player, small)

    player.visit("#home")
    hand_over(player, "paste", text=CYCLIC)
    player.press("Open")
    expect_copy(player, CYCLIC)
    hand_over(player, "paste", text="1 2 . .\n. . . .\n. . . .\n. . . 3")
    player.press("The grid is my entries")
    player.expect_cell(4, 4, "3")


def test_a_screenshot_of_our_board_with_a_blot_has_that_spot_in_doubt(player):
    player.play().type_at(2, 1, "2")
    player.expect_cell(2, 1, "2")
    box = player.clue("top", 2).bounding_box()
    image = Image.open(BytesIO(player.page.screenshot(animations="disabled"))).convert("RGB")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    ImageDraw.Draw(image).line([(x - 14, y - 16), (x + 14, y + 16), (x - 14, y + 16), (x + 14, y - 16)], "black", 6)
    player.visit("#home")
    hand_over(player, "paste", file_of(image))
    player.expect_status("What is in the marked spot?")
    player.reload().expect_clue("top", 2, "blank, needs checking")
    player.press("3")
    player.expect_status("One solution.")
    expect_copy(player, CYCLIC)
    player.expect_cell(2, 1, "2")

    # A doubt that is left behind does not draw the cursor of the next puzzle.
    player.press("Undo")
    player.expect_clue("top", 2, "blank, needs checking")
    player.visit("#help").press("Type it", "Apply")
    player.expect_status("Type the clues")
    player.keys("4")
    player.expect_clue("top", 1, "4")


@pytest.mark.service_workers
def test_the_model_is_fetched_for_the_first_picture_and_then_works_offline(player):
    asked = []
    player.page.on("request", lambda request: "digits.bin" in request.url and asked.append(request))
    player.visit("#help").page.wait_for_function("() => navigator.serviceWorker.controller")
    assert not asked
    for size in (4, 5):
        puzzle, image = drawn(size)
        choose_picture(player, file_of(image))
        expect_copy(player, puzzle)
        player.page.context.set_offline(True)
        player.press("Back")
    assert asked
