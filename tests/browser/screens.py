"""The smallest screens that are promised."""

from tests.browser.player import PHONE

SCREENS = [(360, 640), (375, 553), (640, 360), (1280, 650), (1280, 720)]


def on_each_screen(player):
    for width, height in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        yield width, height
        player.expect_no_scroll()
    player.page.set_viewport_size(PHONE["viewport"])
