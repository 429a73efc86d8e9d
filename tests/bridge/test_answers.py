"""What each operation answers to its sample request."""

import pytest

import pysky
from pysky.bridge import workshop
from tests import oracle
from tests.bridge.requests import IMPOSSIBLE, SAMPLES, SEVERAL, SOLUTION, UNIQUE, ask

BOTH = sorted(map(list, oracle.solutions(pysky.parse(SEVERAL).clues)))
GRADE = pysky.explain(pysky.parse(UNIQUE))
FIRST_STEP = GRADE.steps[0]


def is_unique(size):
    return lambda made: (
        (puzzle := pysky.parse(made)).size == size and len(oracle.solutions(puzzle.clues, puzzle.cells)) == 1
    )


def holding(text):
    return lambda answer: text in answer


def saying(text):
    return lambda messages: text in " ".join(messages)


def moves(*added, fields=None, **more):
    return {"patch": {"moves": list(added), "fields": fields or {}}, **more}


# A dict names some of the answer's fields, and a function judges a part of it.
ANSWERS = {
    "classic.act look": moves(view={"tone": "bad", "canUndo": True, "hasPoint": True}),
    "classic.act place": moves("set 1=m1h3 2=3"),
    "classic.act mark": moves("set 2=m3j"),
    "classic.act note": moves("set 2=0n3"),
    "classic.act colour": moves("set 2=0c4"),
    "classic.act erase": moves(),
    "classic.act finish": moves(refused=True),
    "classic.act built": moves(refused=True, message=saying("no parks")),
    "classic.act fill": {"view": {"board": {"marks": lambda marks: marks[1:3] == [[1, 3], [1, 3, 4]]}}},
    "classic.act write": moves("set 3=m1.3"),
    "classic.act tick": moves("ticked 1", view={"board": {"flags": {"ticked": [17, 18]}}}),
    "classic.act undo": moves("undo", view={"canRedo": True}),
    "classic.act redo": moves(refused=True, message=["Nothing to redo."]),
    "classic.act keep": moves("keep", view={"hasPoint": False}),
    "classic.act restart": moves("reset", view={"status": saying("Restarted."), "board": {"heights": [0] * 16}}),
    "classic.act point": moves("point"),
    "classic.act back": moves("back", message=["Back at the save point."]),
    "classic.act rewind": moves("undo", "undo", "undo"),
    "classic.act check": moves(fields={"helped": True}, rewind=True, message=saying("you placed the 2 in r1c1")),
    "classic.act monitor": moves(fields={"helped": True}, wrong=0),
    "classic.act hint": {"reasoning": {"title": "A mistake"}, "changes": [{"cell": 0, "height": 0, "marks": 0}]},
    "classic.act why-not": {"reasoning": {"beats": lambda beats: "still possible" in beats[-1]["says"]}},
    "classic.act solve": {
        "patch": {"fields": {"revealed": True}},
        "view": {"finished": True, "board": {"heights": SOLUTION}},
    },
    "proof.act look": moves(view={"status": ["15 cells to fill.", "3 clues to check."], "live": True}),
    "proof.act place": moves("insert 2 3"),
    "proof.act tick": moves("check 1 passed", message=["The top clue of column 2 can still be met."]),
    "proof.act check": moves("check 4 passed", "check 8 passed", "check 12 passed"),
    "proof.act undo": moves("undo", message=["Took back 1 in row 1, column 1."]),
    "proof.act restart": moves(
        "reset", view={"counts": [[name, 0] for name in ("Inserts", "Checks", "Undos", "Depth")]}
    ),
    "proof.act solve": {"view": {"finished": True, "disproof": None, "board": {"heights": SOLUTION}}},
    "watch.counts": {"look-ahead": {"tries": 16, "is_whole": True}, "in-order": {"tries": 60}},
    "watch.show": {"step": 3, "says": ["Row 1 has 1 already.", "Undo the 1 in r1c2."]},
    "grade": {"level": GRADE.level, "summary": str(GRADE.summary)},
    "link.read": {"mode": "proof", "first": UNIQUE, "rest": [SEVERAL]},
    "link.write": f"#p={UNIQUE}&mode=proof",
    "make": lambda made: {pysky.parse(one).size for one in made} == {4} and len(set(made)) == len(made),
    "daily.ahead": lambda days: [day["streak"] for day in days[:2]] == [1, 0],
    "daily.draw": {"puzzle": is_unique(5), "level": "easy"},
    "daily.page": {"number": 366, "streak": 1, "month": {"previous": "2026-12-31"}},
    "review": {"time": "0:09", "story": holding("15 towers to go")},
    "offer": {"recipe": {"size": 6, "level": "hard"}, "note": lambda note: "5 is prime" in note[0]},
    "learn.act say": {"attempt": {"passed": True}, "task": {"sighting": {"clue": 3}}},
    "picture.read": [],
    "practice.plan": lambda drills: [drill["lesson"] for drill in drills].count("clue-1") == 2,
    "learn.open": {"attempt": {"puzzle": UNIQUE, "moves": ["set 0=1"]}},
    "share": {"lines": ["🏙️ 4×4 easy: Solved in 1:23", "A repeat"], "fragment": f"#p={UNIQUE}&time=83h"},
    "skills.merge": lambda trials: len(trials) == 1,
    "skills.outlook": {"missed": ["clue-1"], "lesson": None, "practise": "clue-1"},
    "skills.study": lambda trials: [(one["technique"], one["result"]) for one in trials] == [("clue-1", "found")],
    "print.handout": {"sheets": lambda sheets: [sheet["kind"] for sheet in sheets] == ["primer", "task", "task"]},
    "print.key": lambda key: (
        [figure["note"] for figure in key[0]["blocks"][0]["figures"]] == ["", "one of several solutions", "no solution"]
    ),
    "print.levels": ["medium", None, None],
    "print.links": lambda links: links[1:] == [{"first": 51, "last": 51, "fragment": f"#q={UNIQUE}&title=3+B"}],
    "print.pack": {"levels": ["easy", "easy"], "puzzles": lambda made: all(map(is_unique(4), made))},
    "print.warnings": ["No. 3 has no solution.", "2 puzzles have several solutions. The first is No. 2."],
    "queue.link": {"fragment": f"#q={UNIQUE}&mode=proof", "count": 1},
    "queue.read": [{"text": "Friday"}, {"puzzle": UNIQUE}],
    "records.merge": {"alone": {"best": {"4 easy": 5}, "days": ["2027-01-01"]}},
    "records.view": {
        "streaks": lambda both: [one["alone"] for one in both] == [1, 1],
        "times": [{"name": "4×4 easy", "alone": "0:00", "helped": "0:00"}],
    },
    "win.enter": {"stored": {"alone": {"days": ["2027-01-01", "2027-01-02"]}}},
    "win.tell": {"says": saying("Finished in 0:00."), "next": {"slot": "quick"}},
    "save.new": {"save": {"preset": 1, "updated": 1}, "view": {"canUndo": False}},
    "save.describe": {"fields": {"number": 366, "opened": {"day": "2027-01-02"}}},
    "save.grade": {"fields": {"solutions": 1, "level": GRADE.level}},
    "save.preview": {"progress": "Finished", "heights": SOLUTION},
    "store.import": {"changes": {"queue": f'[{{"puzzle":"{UNIQUE}"}}]'}, "says": ["Imported 1 item."]},
    "store.migrate": {"changes": {"queue": f'[{{"puzzle":"{UNIQUE}"}}]'}, "says": []},
    "text.decode": "1 1 1 1",
    "text.write": lambda text: list(pysky.parse(text).cells) == SOLUTION,
    "walkthrough.moves": [f"set {4 * row + column}={height}" for row, column, height in FIRST_STEP.place],
    "walkthrough.outline": {"titles": [*(step.technique for step in GRADE.steps), "The end"]},
    "walkthrough.near": lambda near: (
        [step["reasoning"]["title"] for step in near] == [GRADE.steps[index].technique for index in (1, 2, 0)]
    ),
    "workshop.captions": ["Skyscrapers 4×4", "by A", ""],
    "workshop.check": {"says": ["Solved: it keeps every rule."]},
    "stuck.moves": lambda moves: moves == ["set 1=2", "set 0=2"],
    "stuck.verdict": {"verdict": "none"},
    "workshop.mends": lambda mends: mends[0]["change"] == {"type": "enter", "spot": 0, "value": 2},
    "workshop.copy": lambda forms: {form["name"]: form["text"] for form in forms}["towers"] == UNIQUE,
    "workshop.code": {"code": "23414123", "instruction": saying("row 2 and column 4")},
    "workshop.edit": {"puzzle": f"{UNIQUE},c2l", "board": {"flags": {"locked": [3]}}},
    "workshop.minimise": {
        "draft": lambda made: is_unique(4)(made) and pysky.parse(made).clues.count(0) > 8,
        "notice": saying("keeps the symmetry"),
    },
    "text.read": {"puzzles": [], "grid": {"puzzle": "2:///////", "heights": [1, 2, 2, 1], "isForBoard": True}},
    "workshop.report": {
        "verdict": "several",
        "status": ["2 solutions."],
        "solutions": lambda found: sorted(found) == BOTH,
        "details": saying("Reasoning fills 12 cells of 16"),
        "flags": {"differs": [5, 6, 9, 10]},
        "contents": {"marks": lambda marks: marks[5] == [1, 4]},
    },
    "workshop.picture": lambda svg: svg.count("</text>") == 1 + 16 + 16,
    "workshop.spare": {"board": {"flags": {"spare": list(range(17, 32))}}},
    "workshop.take": {"draft": lambda made: is_unique(4)(made.partition("&")[0]) and "&grid=" in made},
    "workshop.unique": {"draft": is_unique(4), "notice": saying("Added")},
}


def assert_fits(answer, expected):
    if callable(expected):
        assert expected(answer), answer
    elif isinstance(expected, dict):
        for field, part in expected.items():
            assert_fits(answer[field], part)
    else:
        assert answer == expected


@pytest.mark.parametrize(("name", "request_"), SAMPLES, ids=[name for name, _ in SAMPLES])
def test_an_operation_answers_its_sample(name, request_):
    key = f"{name} {request_['action']['type']}" if "action" in request_ else name
    assert_fits(ask(name, **request_), ANSWERS[key])


def test_the_report_says_where_it_stands_before_each_slower_stage():
    def stages(game_id, intended=None):
        work, reports = workshop.report(pysky.parse(game_id), intended), []
        with pytest.raises(StopIteration) as stop:
            while len(reports) < 10:
                reports += [progress.so_far for progress in [next(work)] if progress and progress.so_far]
        return [str(report["unfinished"]) for report in reports], stop.value.value

    unfinished, whole = stages(IMPOSSIBLE)
    assert (unfinished, len(whole["flags"]["clash"])) == (["Stopped before finding out which numbers clash."], 4)
    unfinished, whole = stages(UNIQUE)
    assert list(map(str, whole["status"])) == ["One solution.", f"Level: {GRADE.level}."]
    for intended in BOTH:
        unfinished, whole = stages(SEVERAL, intended)
        assert (len(unfinished), list(whole["solutions"][0]), len(whole["solutions"])) == (3, intended, 2)
        assert "unfinished" not in whole
