import json
from datetime import date, timedelta

import pytest

from pysky.errors import PuzzleError
from pysky.play.daily import SLOTS
from pysky.play.records import Records, StoredRecords
from pysky.shapes import read_fields
from tests.bridge.requests import ask


def stored(best=None, alone=(), helped=()):
    days = [[f"2027-01-{day:02}" for day in part] for part in (alone, helped)]
    parts = {
        "alone": {"best": best or {}, "days": days[0], "dailies": {}},
        "helped": {"best": {}, "days": days[1], "dailies": {}},
    }
    return read_fields(StoredRecords, parts, "records")


def test_merging_keeps_the_better_time_and_every_day():
    records = Records().merge(stored({"5 easy": 9, "6 hard": 4}, [1])).merge(stored({"5 easy": 7, "6 hard": 5}, [2]))
    assert records == Records().merge(stored({"5 easy": 7, "6 hard": 4}, [1, 2]))


@pytest.mark.parametrize(("today", "alone", "helped"), [(4, 2, 4), (5, 2, 4), (6, 0, 0), (3, 2, 4)])
def test_a_streak_lasts_through_today_and_keeps_helped_days_apart(today, alone, helped):
    records = Records().merge(stored(alone=[1, 3, 4], helped=[2]))
    now = {"day": date(2027, 1, today), "offset": 0}
    assert [records.streak(now, helped=flag) for flag in (False, True)] == [alone, helped]


def test_an_unknown_category_is_refused():
    with pytest.raises(PuzzleError, match="not a size and a level"):
        Records().merge(stored({"5 brutal": 1}))


def test_ten_years_of_every_daily_puzzle_take_a_small_share_of_the_storage():
    days = [str(date(2027, 1, 1) + timedelta(number)) for number in range(3650)]
    won = {"best": {}, "days": days, "dailies": {f"{day} {slot}": 999_999 for day in days for slot in SLOTS}}
    win = {"category": "6 hard", "elapsed": 999_999, "helped": False, "rating": 350}
    history = [{**win, "day": day, "updated": 2 * 10**12 + number} for number, day in enumerate(days)]
    stored = {"alone": won, "helped": {"best": {}, "days": [], "dailies": {}}, "history": history}
    kept = ask("records.merge", parts=[stored])
    assert len(kept["history"]) == 1000 and len(json.dumps(kept)) < 550_000
