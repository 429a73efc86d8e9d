from itertools import count

import pytest

from pysky import work
from pysky.errors import OutOfTime, PuzzleError
from pysky.work import Progress, accepted, finish, time_limited


def steps(total, log):
    try:
        for done in range(total):
            log.append(done)
            yield Progress(done, total)
        return "result"
    finally:
        log.append("closed")


@pytest.fixture(autouse=True)
def a_second_at_each_look(monkeypatch):
    monkeypatch.setattr(work, "monotonic", count().__next__)


@pytest.mark.parametrize("timeout", [None, 10, float("inf")])
def test_work_in_time_gives_its_progress_and_result(timeout):
    assert list(time_limited(steps(2, []), timeout)) == [Progress(0, 2), Progress(1, 2)]
    assert finish(steps(2, []), timeout) == "result"


def test_work_out_of_time_is_stopped_and_closed():
    log = []
    with pytest.raises(OutOfTime, match=r"2\.5 s"):
        finish(steps(100, log), 2.5)
    assert log == [0, 1, 2, "closed"]


@pytest.mark.parametrize("timeout", [None, 10])
def test_cancelling_reaches_the_work(timeout):
    log = []
    inner = steps(100, log)
    limited = time_limited(inner, timeout)
    next(limited)
    limited.close()
    assert log == [0, "closed"]


@pytest.mark.parametrize("timeout", [-1, float("nan"), "5", True])
def test_a_bad_timeout(timeout):
    with pytest.raises(PuzzleError, match="timeout"):
        finish(steps(1, []), timeout)


def test_items_are_accepted_in_turn_and_a_good_run_takes_one_question():
    questions = []

    def has_no_repeat(items):
        yield questions.append(items)
        return len(set(items)) == len(items)

    assert finish(accepted([3, 1, 3, 2, 1], has_no_repeat)) == [3, 1, 2]
    questions.clear()
    assert finish(accepted([], has_no_repeat)) == []
    assert finish(accepted([1, 2, 3], has_no_repeat)) == [1, 2, 3]
    assert questions == [[1, 2, 3]]
