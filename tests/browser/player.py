"""Drives the page as a person would: by roles and names."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

CYCLIC = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2"
CYCLIC_ROWS = "1234 2341 3412 4123"
SEVERAL = "4:4/2/2/1/1/2/2/4/4/2/2/1/1/2/2/4"
IMPOSSIBLE = "4:2/2/2/2/2/2/2/2/2/2/2/2/2/2/2/2"


def blank(n):
    return f"{n}:" + "/" * (4 * n - 1)


# Keeps hold of the workers, and of the edits that they owe.
# It can leave the calls to one operation unsent, as if they took for ever.
_SPY = """window.workers = [];
window.copied = [];
window.cancelled = [];
window.edits = new Set();
window.printed = 0;
window.print = () => { printed += 1; };
Object.defineProperty(navigator, "clipboard", {value: {writeText: async (text) => { copied.push(text); }}});
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    workers.push(this);
    this.addEventListener("message", ({data}) => edits.size && edits.delete(JSON.parse(data).id));
  }
  postMessage(text) {
    const message = JSON.parse(text);
    if (message.name === "workshop.edit") edits.add(message.id);
    if (message.type === "cancel") edits.delete(message.id);
    if (message.type === "cancel") cancelled.push(message.id);
    const isStalled = window.stalled && text.includes(window.stalled);
    if (isStalled && !message.background) window.stalledId = message.id;
    else if (!isStalled) super.postMessage(text);
  }
};"""


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog").last
        self.reasoning = page.get_by_role("region", name="Reasoning")
        self.notices = page.locator(".notices:visible").last
        self.heading = page.get_by_role("heading", level=1)
        page.add_init_script(_SPY)

    def visit(self, fragment="#home"):
        """Open the site. If the page is open already, this only follows a link within it."""
        self.page.goto(self.url + fragment)
        return self.ready()

    def play(self, puzzle=CYCLIC, more=""):
        """Open a puzzle by its link, and wait for its board."""
        self.visit(f"#p={puzzle}{more}")
        expect(self.page.get_by_role("grid")).to_be_visible()
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "ready", timeout=60_000)
        return self

    def button(self, name):
        """A button or a link, in the dialog if one is open."""
        within = self.dialog if self.page.locator("dialog[open]").count() else self.page
        return within.get_by_role("button", name=name, exact=True).or_(
            within.get_by_role("link", name=name, exact=True)
        )

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def pick(self, item):
        """Choose an item of the screen's menu."""
        self.press("Menu", item)

    def follow(self, name):
        """Follow the link whose name starts so."""
        self.page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).click()

    def cell(self, row, column):
        return self.page.get_by_role("gridcell", name=re.compile(f"^Row {row}, column {column},"))

    def clue(self, side, number):
        line = "row" if side in ("left", "right") else "column"
        return self.page.get_by_role("button", name=f"The {side} clue of {line} {number},")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_at(self, row, column, *keys):
        self.cell(row, column).click()
        self.keys(*keys)

    def fill(self, rows):
        for row, heights in enumerate(rows.split(), 1):
            self.type_at(row, 1, *" ArrowRight ".join(heights).split())

    def choose(self, *labels):
        """Pick radio buttons, or switch checkboxes, by their labels."""
        for label in labels:
            self.field(label).click()

    def expect_cell(self, row, column, content):
        expect(self.cell(row, column)).to_have_accessible_name(f"Row {row}, column {column}, {content}")

    def expect_clue(self, side, number, ending):
        expect(self.clue(side, number)).to_have_accessible_name(re.compile(f"{number}, {ending}$"))

    def expect_status(self, text):
        expect(self.status).to_contain_text(text)

    def expect_size(self, n):
        expect(self.page.get_by_role("gridcell")).to_have_count(n * n)

    def expect_no_scroll(self):
        excess = self.page.evaluate("""() => {
            const root = document.documentElement;
            return [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
        }""")
        assert max(excess) <= 0, (excess, self.page.viewport_size)

    def copied(self):
        return self.page.wait_for_function("() => copied.pop()").json_value()

    def key(self, name):
        """The key in localStorage of one of this copy's items."""
        return f"pysky@3 {urlsplit(self.url).path} {name}"

    def stored(self, start):
        pairs = self.page.evaluate("() => Object.entries(localStorage)")
        return {key.removeprefix(self.key("")): text for key, text in pairs if key.startswith(self.key(start))}

    def store(self, name, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [self.key(name), text])

    def games(self):
        return [json.loads(text) for text in self.stored("game:").values()]

    def hold_python(self):
        """From the next load, Python does not start until the function returned is called."""
        held = []
        self.page.context.route("**/worker.js", lambda route: held.append(route), times=1)

        def release():
            self.page.wait_for_function("() => workers.length > 0")
            for _ in range(500):
                if not held:
                    self.page.wait_for_timeout(20)
            held[0].continue_()

        return release

    def stall(self, text):
        self.page.evaluate("(text) => { window.stalled = text; window.stalledId = null; }", text)
