"""The queue's page."""

import json

from playwright.sync_api import expect

import pysky
from pysky.bridge import making
from pysky.work import finish
from tests.browser.player import CYCLIC, IMPOSSIBLE, PHONE, SEVERAL
from tests.browser.test_workshop import drop, paste


def queued(player):
    return [entry.get("puzzle") or entry["text"] for entry in json.loads(player.stored("queue")["queue"])]


def test_puzzles_are_added_mended_removed_copied_and_played(player_with, axe):
    player = player_with(**PHONE).visit("#queue")
    rows = player.page.get_by_role("listitem")
    paste(player, f"Week 3\n{player.url}#p={CYCLIC}&title=First\n\n{SEVERAL[:-4]}\n")
    expect(player.dialog).to_contain_text("Line 4")
    player.press("Add 1 puzzle")
    expect(rows).to_contain_text(["Week 3", "First", "Not read"])
    assert not axe(player.page)
    rows.last.get_by_role("button", name="Mend").click()
    player.field("Puzzle text").fill(SEVERAL)
    player.press("Replace")
    expect(player.dialog).to_be_hidden()
    assert drop(player, IMPOSSIBLE.encode())
    player.press("Add 1 puzzle")
    expect(rows).to_have_count(4)
    assert queued(player) == ["Week 3", CYCLIC, SEVERAL, IMPOSSIBLE]

    rows.nth(1).get_by_role("button", name="Remove").dblclick()
    assert queued(player) == ["Week 3", SEVERAL, IMPOSSIBLE]
    player.press("Restore")
    player.pick("Copy link")
    assert player.copied() == f"{player.url}#q={CYCLIC};{SEVERAL};{IMPOSSIBLE}"
    player.press("Copy as text")
    text = player.copied()
    player.press("Empty the queue")
    paste(player, text)
    player.press("Add 3 puzzles")
    expect(rows).to_contain_text(["Week 3", "First", SEVERAL, IMPOSSIBLE])

    player.press("Play next")
    player.expect_status("16 cells to fill")
    assert player.games()[0]["credit"] == {"title": "First"}
    player.type_at(1, 1, "1")
    player.expect_cell(1, 1, "1")
    player.pick("This puzzle")
    player.press("Copy the position")
    assert pysky.parse(player.copied()) == pysky.parse(f"{CYCLIC},1o")
    player.press("Close", "Back")
    expect(rows).to_have_count(3)


def test_generating_adds_as_many_as_it_says(player):
    player.visit("#queue").press("Generate")
    player.field("How many").fill("5")
    player.choose("4")
    player.button("Generate").dblclick(delay=60)
    player.expect_status("Added 5 puzzles.")
    assert [pysky.parse(puzzle).size for puzzle in queued(player)] == [4] * 5

    player.store("settings", json.dumps({"proofSeed": "class", "proofSize": 4, "proofDrawn": 1}))
    player.reload().choose("Proof")
    player.press("Generate")
    player.field("How many").fill("2")
    player.press("Generate")
    player.expect_status("Added 2 puzzles.")
    series = finish(making.make(4, givens=45, clues=90, seed="class", count=3))
    assert [pysky.parse(puzzle) for puzzle in queued(player)[5:]] == series[1:]
    assert json.loads(player.stored("settings")["settings"])["proofDrawn"] == 3
