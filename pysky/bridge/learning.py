"""The Learn tab: the course, and a lesson's tasks played with the games' own actions."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pysky.bridge import classic, games, proof
from pysky.bridge.boards import LineView
from pysky.bridge.coaching import reasoning_of
from pysky.bridge.games import Outcome, Remarks, cell_of, typed_height
from pysky.learn.course import chapters, lesson_named, lessons
from pysky.learn.finding import Find
from pysky.learn.lesson import Lesson
from pysky.learn.tasks import Answer, Look, Prove, Task
from pysky.masks import bit
from pysky.play.classic import ClassicGame
from pysky.play.game import Game, IllegalMove
from pysky.play.proof import ProofGame
from pysky.play.saves import VERSION, Save
from pysky.play.street import sights
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.shapes import within
from pysky.work import Work


class LessonName(TypedDict):
    slug: str
    title: str


class ChapterView(TypedDict):
    title: str
    about: str
    lessons: Sequence[LessonName]


class Attempt(TypedDict):
    """Where a learner stands in a lesson. The page stores it."""

    lesson: str
    task: int
    puzzle: Puzzle
    moves: list[str]
    preset: int
    passed: bool


class Sighting(TypedDict):
    """A line side-on, to say what its clue sees."""

    line: LineView
    mirrored: bool
    answers: Sequence[int]
    value: int  # 0 until it has been said


class TaskView(TypedDict):
    title: str
    count: int  # of the lesson's tasks
    text: str
    kind: Literal["worked", "play", "prove"]
    spots: Sequence[int]
    offersHints: bool
    next: LessonName | None  # the lesson after this one
    sighting: NotRequired[Sighting]


class LessonState(TypedDict):
    attempt: Attempt
    task: TaskView
    outcome: Outcome


class Say(TypedDict):
    type: Literal["say"]
    value: int


def course() -> list[ChapterView]:
    return [{"title": title, "about": about, "lessons": list(map(_name, parts))} for title, about, parts in chapters()]


def begin(lesson: str, task: int = 0) -> Work[LessonState]:
    tasks = lesson_named(lesson).tasks
    game = yield from tasks[within(range(len(tasks)), task, "the task")].setting(Rng())
    preset = len(game.moves) if isinstance(game, ClassicGame) else 0
    attempt = Attempt(lesson=lesson, task=task, puzzle=game.puzzle, moves=game.moves, preset=preset, passed=False)
    return (yield from act(attempt, {"type": "look"}))


def act(attempt: Attempt, action: classic.ClassicAction | Say) -> Work[LessonState]:
    lesson = lesson_named(attempt["lesson"])
    task = lesson.tasks[within(range(len(lesson.tasks)), attempt["task"], "the task")]
    attempt = attempt.copy()
    if attempt["passed"]:
        action = {"type": "look"}

    def perform(game: Game) -> Work[Remarks]:
        if action["type"] == "say":
            attempt["passed"] = _is_seen(task, game, action["value"])
            return {}
        if isinstance(game, ClassicGame):
            remarks = yield from _play(task, game, action)
        else:
            assert isinstance(game, ProofGame) and isinstance(task, Prove)
            remarks = yield from proof.perform(game, _as_proof(task, game, action))
        attempt["passed"] |= yield from task.is_done(game)
        return remarks

    if isinstance(task, Prove):
        outcome = yield from games.act(ProofGame, _save(attempt, "proof"), perform, proof.view)
    else:
        outcome = yield from games.act(ClassicGame, _save(attempt, "classic"), perform, classic.view)
    attempt["moves"] = [*attempt["moves"], *outcome["added"]]
    return {"attempt": attempt, "task": _task_view(lesson, task, attempt), "outcome": outcome}


def _is_seen(task: Task, game: Game, value: int) -> bool:
    if not isinstance(task, Look):
        raise IllegalMove("Nothing is being asked.")
    if correction := task.correction(game.puzzle, value):
        raise IllegalMove(correction)
    return True


def _play(task: Task, game: ClassicGame, action: classic.ClassicAction) -> Work[Remarks]:
    """A wrong answer is not written. It is told why it is wrong."""
    if action["type"] == "place" or action["type"] == "mark":
        symbol = typed_height(action["height"], game, 0)
        for cell in (cell_of(game, cell) for cell in action["cells"]):
            is_erasing = action["type"] == "mark" and game.position.marks[cell] & bit(symbol)
            answer = Answer("unmark" if is_erasing else action["type"], cell, symbol)
            if not game.givens[cell] and (advice := (yield from task.objection(game, answer))):
                return {"refused": True, "reasoning": {**reasoning_of(game, advice), "where": None}}
    return (yield from classic.perform(game, action, tidy=True))


def _as_proof(task: Prove, game: Game, action: classic.ClassicAction) -> proof.ProofAction:
    """A lesson has one set of controls, which here make Proof's moves."""
    if action["type"] == "place" and action["cells"]:
        task.vet_insert(game, action["cells"][0], action["height"])
        return {"type": "insert", "cell": action["cells"][0], "height": action["height"]}
    if action["type"] == "tick":
        return {"type": "check", "clue": action["clue"]}
    return {"type": "undo" if action["type"] == "undo" else "check-all" if action["type"] == "check" else "look"}


def _save(attempt: Attempt, mode: Literal["classic", "proof"]) -> Save:
    puzzle, moves, preset = attempt["puzzle"], attempt["moves"], attempt["preset"]
    return Save(
        version=VERSION,
        mode=mode,
        puzzle=puzzle,
        moves=moves,
        preset=preset,
        elapsed=0,
        updated=0,
        level=None,
        daily=None,
    )


def _task_view(lesson: Lesson, task: Task, attempt: Attempt) -> TaskView:
    puzzle, passed, following = attempt["puzzle"], attempt["passed"], lessons()[lessons().index(lesson) + 1 :]
    view: TaskView = {
        "title": lesson.title,
        "count": len(lesson.tasks),
        "text": (task.praise or "Well done.") if passed else task.text,
        "kind": "prove" if isinstance(task, Prove) else "worked" if isinstance(task, Find) and task.seed else "play",
        "spots": task.spots(puzzle.layout),
        "offersHints": task.offers_hints,
        "next": _name(following[0]) if following else None,
    }
    if isinstance(task, Look):
        line, layout = task.line(puzzle), puzzle.layout
        # Until the answer is in, the picture does not tell which towers show.
        shown = [sight if passed or sight == "park" else "plain" for sight in sights(line, layout.parks)]
        view["sighting"] = {
            "line": {"heights": line, "sights": shown},
            "mirrored": task.at.startswith("right"),
            "answers": list(range(1, layout.largest_clue + 1)),
            "value": layout.seen(line) if passed else 0,
        }
    return view


def _name(lesson: Lesson) -> LessonName:
    return {"slug": lesson.slug, "title": lesson.title}
