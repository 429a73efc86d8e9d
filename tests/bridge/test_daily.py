"""The daily puzzles and the records, through a player's days."""

from datetime import date

import pytest

from pysky.errors import PuzzleError
from pysky.play import records
from tests.bridge.requests import SEVERAL, UNIQUE, WON, apply, ask
from tests.play.logs import EXPORT, PLAYED, migrated

LOS_ANGELES, NEW_YORK, LONDON, SYDNEY = -480, -300, 0, 660
FLAGS = ("helped", "revealed", "repeat", "recorded")


def at(day, offset=LONDON):
    """A moment in January 2027, whose 4th is a Monday."""
    return {"day": f"2027-01-{day:02}", "offset": offset}


class Diary:
    def __init__(self, stored=None):
        self.stored, self.wins = stored, 0

    def win(self, now, opened=None, day=None, slot="quick", level="easy", **facts):
        """The records after it, with what is `said` of it."""
        opened, self.wins = opened or now, self.wins + 1
        win = {**now, "time": self.wins, "elapsed": 83_000, **dict.fromkeys(FLAGS, False), **facts}
        daily = {"daily": (day or opened)["day"], "slot": slot, "opened": opened} if slot else {}
        self.save = {**WON, **daily, "level": level, "win": win}
        entered = ask("win.enter", save=self.save, stored=self.stored)
        self.stored = entered["stored"]
        apply(self.save, entered["patch"])
        return {**ask("records.view", now=now, stored=self.stored, opened=[]), "said": self.told(now)["says"]}

    def told(self, now, *opened):
        return ask("win.tell", save=self.save, now=now, stored=self.stored, opened=opened)

    def page(self, now, *opened, **wanted):
        return ask("daily.page", now=now, stored=self.stored, opened=opened, **wanted)

    def streak(self, now):
        return self.page(now)["streak"]


def diary_of(*moments):
    diary = Diary()
    for now in moments:
        diary.win(now)
    return diary


def statuses(page):
    return [card["caption"] for card in page["cards"]]


def calendar(page):
    return {int(day["day"][-2:]): day for day in page["month"]["days"]}


def test_a_streak_lasts_through_the_next_day():
    diary = diary_of(at(1), at(2), at(3), at(5), at(6))
    assert [diary.streak(at(day)) for day in (6, 7, 8)] == [2, 2, 0]
    assert diary.page(at(7))["streakNote"] == ["Solve one of today’s to keep it going.", "Your longest is 3 days."]


def test_three_wins_on_a_day_are_one_day_and_helped_days_are_also_counted_apart():
    diary = diary_of(at(1))
    diary.win(at(2), helped=True)
    views = [diary.win(at(3), slot=slot) for slot in ("quick", "steady", "tough")]
    assert [view["streaks"][0] for view in views] == [{"name": "Daily streak", "days": 3, "alone": 1}] * 3
    assert statuses(diary.page(at(3), day="2027-01-02"))[0] == "Solved in 1:23, with help"


@pytest.mark.parametrize(("home", "away"), [(LOS_ANGELES, SYDNEY), (NEW_YORK, LONDON)])
def test_a_date_lost_to_a_clock_that_jumps_ahead_does_not_end_the_streak(home, away):
    diary = diary_of(at(3, home), at(4, home))
    assert (diary.streak(at(6, away)), diary.streak(at(6, home)), diary.streak(at(7, away))) == (2, 0, 0)
    assert diary.win(at(6, away))["streaks"][1]["alone"] == 3
    assert diary.win(at(7, home))["streaks"][0]["alone"] == 4


def test_a_date_that_comes_twice_or_lies_ahead_counts_once():
    diary = diary_of(at(3, SYDNEY), at(4, SYDNEY), at(5, SYDNEY))
    page = diary.page(at(4, LOS_ANGELES))
    assert (page["streak"], page["day"], calendar(page)[5]["summary"]) == (3, "2027-01-04", "1 of 3 solved")
    assert not calendar(page)[6]["summary"]
    assert diary.win(at(4, LOS_ANGELES), slot="tough")["streaks"][0]["alone"] == 3
    assert diary.win(at(6, LOS_ANGELES))["streaks"][0]["alone"] == 4


@pytest.mark.parametrize(("before", "after"), [(0, 60), (60, 0), (0, 120)])
def test_summer_time_neither_ends_a_streak_nor_excuses_a_day(before, after):
    assert diary_of(at(1, before), at(2, after), at(3, after)).streak(at(3, after)) == 3
    assert diary_of(at(1, before), at(3, after)).streak(at(3, after)) == 1


def test_a_win_under_a_clock_set_far_ahead_is_no_part_of_todays_streak():
    assert diary_of(at(3), at(4), at(20)).streak(at(4)) == 2


@pytest.mark.parametrize(("won", "counts"), [(at(5), True), (at(6), False), (at(6, SYDNEY), True)])
def test_a_puzzle_begun_before_midnight_counts_for_its_own_date_until_the_next_day_ends(won, counts):
    diary = diary_of(at(3))
    diary.win(won, opened=at(4))
    assert diary.streak(won) == (2 if counts else 0)
    assert statuses(diary.page(won, day="2027-01-04"))[0] == "Solved in 1:23"
    assert statuses(diary.page(won))[0] == "5×5 easy"


def test_a_win_that_is_seen_again_on_the_next_day_leads_on_to_that_days_puzzles():
    diary = diary_of(at(3), at(4))
    assert diary.told(at(4))["next"] == {"day": "2027-01-04", "slot": "steady", "label": "Next: Steady"}
    assert diary.told(at(5))["next"] == {"day": "2027-01-05", "slot": "quick", "label": "Today’s: Quick"}
    assert diary.told(at(5))["says"][-2:] == ["Daily streak: 2 days.", "Solve one of today’s to keep it going."]
    assert diary.told(at(6))["says"] == ["Finished in 1:23."]


def test_a_game_begun_before_midnight_holds_the_streak_while_it_can_still_count():
    diary = diary_of(at(2), at(3))
    game = {"daily": "2027-01-04", "slot": "tough", "puzzle": UNIQUE, "opened": at(4), "begun": True, "id": "g"}
    page = diary.page(at(5), game)
    assert (page["streakName"], page["streakNote"]) == (
        "2 days in a row",
        ["Finish yesterday’s puzzle today, and it still counts."],
    )
    assert page["unfinished"] == {"id": "g", "label": "Finish yesterday’s: Tough"}
    assert diary.told(at(5), game)["next"] == {
        "day": "2027-01-04",
        "slot": "tough",
        "label": "Finish yesterday’s: Tough",
    }
    assert ask("records.view", now=at(5), stored=diary.stored, opened=[game])["streaks"][0]["days"] == 2
    for now, lost in ((at(6), game), (at(5), {**game, "revealed": True}), (at(5), {**game, "opened": at(5)})):
        assert diary.page(now, lost)["streakName"] == "No streak just now"
    assert Diary().page(at(5))["streakName"] == "No streak yet"


def test_the_days_ahead_are_what_each_day_will_show():
    diary = diary_of(at(2), at(3))
    game = {"daily": "2027-01-04", "slot": "tough", "puzzle": UNIQUE, "opened": at(4), "begun": True}
    ahead = ask("daily.ahead", now=at(4), stored=diary.stored, opened=[game])
    assert [view["streak"] for view in ahead[:3]] == [2, 2, 0]
    for day, view in enumerate(ahead, 4):
        assert view.items() <= diary.page(at(day), game).items()


def test_a_win_is_set_against_earlier_ones_without_help_on_puzzles_of_like_rating():
    diary = Diary()
    for seconds, helped in ((100, False), (300, False), (5, True), (200, False)):
        diary.win(at(4), slot=None, elapsed=seconds * 1000, helped=helped)
        assert "usual" not in diary.save["win"]
    like = diary.stored["history"][0]
    harder = [{**like, "updated": -count, "elapsed": 900_000, "rating": like["rating"] + 11} for count in range(5)]
    diary.stored["history"] += harder
    diary.win(at(4), slot=None, elapsed=250_000)
    assert diary.save["win"]["usual"] == 200_000
    for facts in ({"helped": True}, {"repeat": True}, {"level": "hard"}):
        diary.win(at(4), slot=None, **facts)
        assert "usual" not in diary.save["win"]


def test_old_days_fill_in_the_calendar_and_forge_no_streak():
    diary = diary_of(at(3), at(5))
    assert diary.win(at(5), day=at(4), slot="steady")["said"][-1] == "It fills in the calendar, but not the streak."
    page = diary.page(at(5))
    assert page["streak"] == 1
    assert calendar(page)[4]["states"] == ["new", "solved", "new"]
    assert calendar(page)[4]["summary"] == "1 of 3 solved"


def test_a_replay_leaves_the_first_time():
    diary = diary_of(at(4))
    diary.win(at(4), elapsed=5000, repeat=True)
    assert statuses(diary.page(at(4)))[0] == "Solved in 1:23"


def test_a_card_is_of_the_puzzle_that_was_opened_and_leads_on_to_an_unsolved_one():
    diary = Diary()
    diary.win(at(6), slot="steady")
    kept = {"daily": "2027-01-06", "slot": "tough", "puzzle": SEVERAL, "level": "medium"}
    game = {**kept, "puzzle": UNIQUE, "id": "g", "begun": True}
    page = diary.page(at(6), {**game, "puzzle": "damaged"}, game, kept)
    assert statuses(page) == ["5×5 easy", "Solved in 1:23", "Begun"]
    assert diary.told(at(6), game)["next"] == {"day": "2027-01-06", "slot": "quick", "label": "Next: Quick"}
    assert page["cards"][2].items() >= {"size": 4, "game": "g"}.items()
    assert diary.page(at(6), kept)["cards"][2].items() >= {"caption": "4×4 medium", "game": None}.items()
    diary.win(at(6))
    assert diary.told(at(6), {**game, "revealed": True})["next"] is None


def test_a_win_that_is_not_in_the_records_yet_shows_as_solved():
    game = {**WON, "daily": "2027-01-04", "slot": "steady", "finished": True, "helped": True, "elapsed": 9000}
    assert statuses(Diary().page(at(4), game))[1] == "Solved in 0:09, with help"
    assert statuses(Diary().page(at(4), {**game, "revealed": True}))[1] == "Answer shown"


def test_the_result_to_share():
    diary = diary_of(at(3))
    assert diary.page(at(4))["share"] is None
    diary.win(at(4), slot="steady", helped=True)
    shared = diary.page(at(4))["share"]
    assert (shared["fragment"], shared["streak"]) == ("#daily=2027-01-04&steady=83h", "2 days in a row")
    assert [(one["result"], one["detail"]) for one in shared["puzzles"][:2]] == [("–", ""), ("1:23", "With help")]
    assert shared["lines"] == [
        "⬜ Quick: Not begun",
        "🏙️ Steady: Solved in 1:23, with help",
        "⬜ Tough: Not begun",
        "Streak: 2 days",
    ]


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2027-01-05", "open when their day begins"),
        ("2025-12-31", "before the first daily puzzles"),
        ("2027-02-30", "not a date like 2027-01-31"),
    ],
)
def test_a_day_that_has_no_puzzles_says_why(day, cause):
    with pytest.raises(PuzzleError, match=cause):
        Diary().page(at(4), day=day)


def test_the_calendar_runs_from_the_first_day_to_today():
    first, leap, last = (
        Diary().page({"day": "2028-03-01", "offset": 0}, month=day)
        for day in ("2020-01-01", "2028-02-10", "9999-12-31")
    )
    assert [(page["month"]["previous"], page["month"]["next"]) for page in (first, leap, last)] == [
        (None, "2026-02-01"),
        ("2028-01-31", "2028-03-01"),
        ("2028-02-29", None),
    ]
    assert (len(calendar(leap)), leap["day"]) == (29, "2028-03-01")


def test_the_days_of_format_1_carry_over_as_solved_days_and_as_the_streak():
    diary, christmas = Diary(migrated(EXPORT, "records")), {"day": "2026-12-25", "offset": 0}
    assert diary.streak(christmas) == 2
    diary.win(christmas, day={"day": "2026-12-23"})
    days = calendar(diary.page(christmas))
    assert [days[day]["states"] for day in (23, 24)] == [["solved", "solved", "new"], ["new", "new", "solved"]]
    assert statuses(diary.page(christmas, day="2026-12-24"))[2] == "Solved, with help"
    assert diary.win(christmas)["said"][-1] == "Daily streak: 3 days."


def test_a_daily_game_of_format_1_takes_one_of_its_days_places():
    begun, won = migrated(EXPORT, "game:classic1"), migrated(PLAYED, "game:my7xfdzq7zz8iw")
    diary = Diary(migrated(PLAYED, "records"))
    cards = diary.page(at(1), {**begun, "begun": True}, day=begun["daily"])["cards"]
    assert [card["state"] for card in cards] == ["new", "new", "begun"]
    card = diary.page(at(1), won, day=won["daily"])["cards"][0]
    assert card["caption"] == "Solved in 0:01"


def test_an_import_merges_everything_and_twice_adds_nothing():
    here, there = diary_of(at(3, LOS_ANGELES), at(5, SYDNEY)), diary_of(at(6, SYDNEY))
    there.win(at(6, SYDNEY), day=at(3), elapsed=1000)
    one, other = (ask("records.merge", parts=[a.stored, b.stored]) for a, b in ((here, there), (there, here)))
    assert one == other == ask("records.merge", parts=[one, there.stored])
    assert (Diary(one).streak(at(8, 840)), len(one["history"])) == (3, 4)
    assert one["alone"]["dailies"]["2027-01-03 quick"] == 1000


def test_progress_is_charted_by_week_and_by_kind():
    diary = Diary()
    for day, seconds in ((1, 300), (2, 200), (11, 100), (12, 90)):
        diary.win(at(day), elapsed=seconds * 1000, helped=day == 2)
    view = diary.win(at(12), level="hard", slot=None)
    assert [bar["value"] for bar in view["charts"][0]["bars"]] == [0] * 9 + [2, 0, 3]
    assert [(chart["name"], chart["summary"]) for chart in view["charts"][1:]] == [
        ("4×4 hard", ["One win, in 1:23."]),
        ("4×4 easy", ["4 wins.", "Lately 1:30, down from 3:20."]),
    ]
    assert view["charts"][2]["bars"][1] == {
        "day": "2027-01-02",
        "label": "3:20, with help",
        "value": 200_000,
        "hollow": True,
    }


def test_a_week_starts_on_the_players_own_day():
    stored = diary_of(at(2), at(3), at(4)).stored
    views = [ask("records.view", now=at(4), stored=stored, opened=[], first_day=day) for day in (1, 7, 6)]
    assert [view["charts"][0]["bars"][-1]["value"] for view in views] == [1, 2, 3]


def test_the_history_keeps_the_latest_wins(monkeypatch):
    monkeypatch.setattr(records, "MAX_HISTORY", 2)
    history = diary_of(at(1), at(2), at(3)).stored["history"]
    assert [date.fromisoformat(win["day"]).day for win in history] == [2, 3]
