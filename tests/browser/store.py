"""Reaching the page's store, for the tests that are about it."""

import json

_BUNDLE = """await import(document.querySelector("script[src$='main.js']").src)"""
FILL_STORAGE = """() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler; } catch {}
    }
}"""


def exported(player):
    """The export's items, each as its value unless it is set aside."""
    items = json.loads(player.page.evaluate(f"async () => ({_BUNDLE}).exportAll()"))["items"]
    return {key: text if key.startswith("aside:") else json.loads(text) for key, text in items.items()}


def imported(player, export):
    """How many items brought something new."""
    says = player.page.evaluate(f"async (text) => ({_BUNDLE}).importAll(text)", json.dumps(export))
    return says[0]["slots"].get("count", 0)


def entries(page):
    """All of the origin's localStorage."""
    return dict(page.evaluate("() => Object.entries(localStorage)"))


def put_entries(player, texts):
    """With the game closed."""
    player.page.goto(f"{player.url}notices.html")
    player.page.evaluate("(texts) => { Object.assign(localStorage, texts); }", texts)
