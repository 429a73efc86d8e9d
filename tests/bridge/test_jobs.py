import json
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysky.bridge.jobs import Scheduler
from pysky.errors import PuzzleError
from pysky.work import Progress


class Rig:
    """A scheduler on a clock that only its jobs move, by a millisecond a step."""

    def __init__(self):
        self.milliseconds = 0
        self.closed = []
        self.scheduler = Scheduler(self.run, lambda: self.milliseconds / 1000)

    def run(self, name, args):
        if name == "refuse":
            raise PuzzleError("no such cell")
        return self.work(name, args)

    def work(self, name, args):
        if name == "bug":
            raise KeyError("oops")
        if name == "steps":
            try:
                for done in range(args):
                    self.milliseconds += 1
                    yield Progress(done, args) if done % 2 == 0 else None
            finally:
                self.closed.append(args)
        return {"set": {1}, "nan": float("nan")}.get(name, args)

    def send(self, **message):
        reply = self.scheduler.receive(json.dumps(message))
        return reply and json.loads(reply)

    def call(self, job_id, name, args=None, **options):
        assert self.send(type="call", id=job_id, name=name, args=args, **options) is None

    def drain(self):
        replies = []
        while self.scheduler.upcoming() is not None:
            replies.append(self.scheduler.step())
        return [json.loads(reply) for reply in replies if reply]

    def finish_order(self):
        return [reply["id"] for reply in self.drain() if reply["type"] == "result"]


@pytest.fixture
def rig():
    return Rig()


def test_a_result_comes_back_as_json(rig):
    value = {"text": "<b>×\ud800", "rows": [[1, None]]}
    rig.call(7, "echo", value)
    assert rig.drain() == [{"type": "result", "id": 7, "value": value}]
    assert rig.scheduler.step() is None


def test_quick_calls_are_answered_in_order(rig):
    for job_id in (3, 1, 2):
        rig.call(job_id, "steps", 2)
    assert rig.finish_order() == [3, 1, 2]


@pytest.mark.parametrize(("background", "milliseconds"), [(False, 8), (True, 3)])
def test_a_slice_is_measured_in_time(rig, background, milliseconds):
    rig.call(1, "steps", 1000, background=background)
    rig.scheduler.step()
    assert rig.milliseconds == milliseconds


def test_the_newest_job_overtakes_long_work_and_background_work_comes_last(rig):
    rig.call(1, "steps", 20, background=True)
    rig.scheduler.step()
    rig.call(2, "steps", 30)
    rig.scheduler.step()
    rig.call(3, "steps", 50)
    rig.call(4, "echo", background=True)
    rig.call(5, "echo")
    assert rig.finish_order() == [5, 3, 2, 1, 4]


def test_progress_is_throttled(rig):
    rig.call(1, "steps", 1000)
    *progress, result = rig.drain()
    assert result["type"] == "result"
    assert progress[0] == {"type": "progress", "id": 1, "done": 6, "total": 1000, "soFar": None}
    assert len(progress) == 10


def test_a_cancelled_job_is_closed_and_says_no_more(rig):
    rig.call(1, "steps", 1000)
    rig.scheduler.step()
    rig.call(2, "bug")
    for job_id in (1, 2, 99):
        assert rig.send(type="cancel", id=job_id) is None
    assert rig.closed == [1000]
    assert rig.drain() == []


@pytest.mark.parametrize(
    ("name", "kind", "message"),
    [
        ("refuse", "input", "no such cell"),
        ("bug", "failed", "KeyError: 'oops'"),
        ("set", "failed", "TypeError"),
        ("nan", "failed", "ValueError"),
    ],
)
def test_a_failure_ends_only_its_own_job(rig, name, kind, message):
    rig.call(1, name)
    rig.call(2, "echo", "fine")
    error, result = rig.drain()
    assert (error["type"], error["id"], error["kind"]) == ("error", 1, kind)
    assert error["message"].startswith(message)
    assert result["value"] == "fine"


def test_an_id_in_use_is_refused_without_harm_to_its_job(rig):
    rig.call(1, "echo", "first")
    assert rig.send(type="call", id=1, name="echo", args="second")["id"] is None
    assert [reply["value"] for reply in rig.drain()] == ["first"]


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", None, "[" * 100_000, "9" * 5000, '{"id": true}', '{"id": 1}', '{"type": "call", "id": 1}'],
    ids=count(),
)
def test_a_malformed_message_gets_a_short_error(rig, text):
    reply = json.loads(rig.scheduler.receive(text))
    assert (reply["type"], reply["kind"]) == ("error", "failed")
    assert len(reply["message"]) < 100
    assert rig.scheduler.upcoming() is None


anything = st.none() | st.booleans() | st.integers(0, 3) | st.floats() | st.lists(st.integers(), max_size=2)
words = st.sampled_from(["call", "cancel", "echo", "steps", "bug", "refuse"])
messages = st.fixed_dictionaries(
    {}, optional=dict.fromkeys(("type", "id", "name", "args", "background"), words | anything)
) | st.fixed_dictionaries({"type": st.just("call"), "id": st.integers(0, 3), "name": words, "args": anything})


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(messages, max_size=6))
def test_any_messages_give_only_well_formed_replies(batch):
    rig = Rig()
    replies = [rig.send(**message) for message in batch] + rig.drain()
    assert {reply["type"] for reply in replies if reply} <= {"result", "progress", "error"}
