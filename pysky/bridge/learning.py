"""The Learn tab: the course, and a lesson's tasks played with the games' own actions."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pysky.bridge import classic, games, proof
from pysky.bridge.boards import LineView
from pysky.bridge.coaching import changes_of, reasoning_of
from pysky.bridge.frames import Overlay
from pysky.bridge.games import Outcome, Remarks, cell_of, typed_height
from pysky.learn.course import chapters, is_before_marks, lesson_named, lessons
from pysky.learn.lesson import Lesson
from pysky.learn.searching import Prove
from pysky.learn.spotting import Watch
from pysky.learn.tasks import Answer, Control, Finish, Look, Task
from pysky.masks import bit
from pysky.messages import Message
from pysky.play.advice import Advice
from pysky.play.classic import ClassicGame
from pysky.play.game import Game, IllegalMove
from pysky.play.proof import ProofGame
from pysky.play.saves import GAMES, Log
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

    clue: int
    line: LineView
    mirrored: bool
    answers: Sequence[int]
    value: int  # 0 until it has been said


class TaskView(TypedDict):
    title: str
    count: int  # of the lesson's tasks
    text: str
    kind: Literal["worked", "play", "prove"]
    spots: Sequence[int]  # outlined
    evidence: Sequence[int]
    status: str  # for when the last action had nothing to say
    controls: Sequence[Control]
    next: LessonName | None  # the lesson after this one
    sighting: NotRequired[Sighting]


class LessonState(TypedDict):
    attempt: Attempt
    task: TaskView
    outcome: Outcome


class Say(TypedDict):
    type: Literal["say"]
    value: int


_TAUGHT_LATER: set[Control] = {"marks", "pencil", "fill", "points"}


def course() -> list[ChapterView]:
    return [
        {"title": title, "about": about, "lessons": list(map(lesson_name, parts))} for title, about, parts in chapters()
    ]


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
    mode: Literal["classic", "proof"] = "proof" if isinstance(task, Prove) else "classic"
    log = Log(mode=mode, puzzle=attempt["puzzle"], moves=attempt["moves"], preset=attempt["preset"])
    game = yield from games.take_game(GAMES[mode], log)
    remarks = yield from games.or_refusal(_perform(lesson, task, attempt, game, action))
    if "reasoning" in remarks and _is_unmarked(lesson, game):
        for beat in remarks["reasoning"]["beats"]:
            _clear_marks(beat["overlay"])
    attempt["moves"] = game.moves.copy()
    task_view = yield from _task_view(lesson, task, attempt, game)
    assert isinstance(game, ClassicGame | ProofGame)
    game_view = proof.view(game) if isinstance(game, ProofGame) else classic.view(game)
    if isinstance(task, Finish | Prove) and (game.finished or not attempt["passed"]):
        task_view["status"] = " ".join(map(str, game_view["status"]))
    return {"attempt": attempt, "task": task_view, "outcome": games.outcome_of(game, remarks, game_view)}


def _perform(
    lesson: Lesson, task: Task, attempt: Attempt, game: Game, action: classic.ClassicAction | Say
) -> Work[Remarks]:
    if action["type"] == "say":
        attempt["passed"] = _is_seen(task, game, action["value"])
        return {}
    if action["type"] == "hint" and (advice := (yield from task.hint(game))):
        return _hint(game, advice)
    if isinstance(game, ClassicGame):
        remarks = yield from _play(task, game, action, _controls(lesson, task, game))
    else:
        assert isinstance(game, ProofGame) and isinstance(task, Prove)
        remarks = yield from proof.perform(game, _as_proof(task, game, action))
    attempt["passed"] = attempt["passed"] or (yield from task.is_done(game))
    return remarks


def _hint(game: Game, advice: Advice) -> Remarks:
    if not (advice.step and isinstance(game, ClassicGame)):
        return {"message": [Message(advice.text, {})]}
    return {"reasoning": reasoning_of(game, advice), "changes": changes_of(advice)}


def _is_unmarked(lesson: Lesson, game: Game) -> bool:
    """Nothing about marks shows until they are taught, unless a hint has written some."""
    return is_before_marks(lesson) and isinstance(game, ClassicGame) and not any(game.position.marks)


def _controls(lesson: Lesson, task: Task, game: Game) -> list[Control]:
    withheld = _TAUGHT_LATER if _is_unmarked(lesson, game) else ()
    return [control for control in task.controls if control not in withheld]


def _clear_marks(overlay: Overlay) -> None:
    if contents := overlay.get("contents"):
        contents["marks"] = [[] for _ in contents["marks"]]


def _is_seen(task: Task, game: Game, value: int) -> bool:
    if not isinstance(task, Look):
        raise IllegalMove("Nothing is being asked.")
    if correction := task.correction(game.puzzle, value):
        raise IllegalMove(correction)
    return True


def _play(task: Task, game: ClassicGame, action: classic.ClassicAction, controls: list[Control]) -> Work[Remarks]:
    """A wrong answer is not written. It is told why it is wrong."""
    if action["type"] == "mark" and "marks" not in controls:
        raise IllegalMove("That makes a pencil mark, and this step needs none.")
    if action["type"] == "place" or action["type"] == "mark":
        symbol = typed_height(action["height"], game, 0)
        for cell in (cell_of(game, cell) for cell in action["cells"]):
            is_erasing = action["type"] == "mark" and game.position.marks[cell] & bit(symbol)
            answer = Answer("unmark" if is_erasing else action["type"], cell, symbol)
            if not game.givens[cell] and (advice := (yield from task.objection(game, answer))):
                return {"refused": True, "reasoning": reasoning_of(game, advice)}
    return (yield from classic.perform(game, action, tidy=True))


def _as_proof(task: Prove, game: ProofGame, action: classic.ClassicAction) -> proof.ProofAction:
    """A lesson has one set of controls, which here make Proof's moves."""
    if action["type"] == "place" and action["cells"]:
        task.vet_insert(game, action["cells"][0], action["height"])
        return {"type": "insert", "cell": action["cells"][0], "height": action["height"]}
    if action["type"] == "tick":
        return {"type": "check", "clue": action["clue"]}
    if action["type"] == "undo":
        task.vet_undo(game)
        return {"type": "undo"}
    return {"type": "check-all" if action["type"] == "check" else "look"}


def _task_view(lesson: Lesson, task: Task, attempt: Attempt, game: Game) -> Work[TaskView]:
    puzzle, passed, following = attempt["puzzle"], attempt["passed"], lessons()[lessons().index(lesson) + 1 :]
    caption = yield from (task.praising if passed else task.asking)(game)
    view: TaskView = {
        "title": lesson.title,
        "count": len(lesson.tasks),
        "text": caption.text,
        "kind": "prove" if isinstance(task, Prove) else "worked" if isinstance(task, Watch) else "play",
        "spots": caption.outlined,
        "evidence": caption.evidence,
        "status": caption.status,
        "controls": [] if passed else _controls(lesson, task, game),
        "next": lesson_name(following[0]) if following else None,
    }
    if isinstance(task, Look):
        line, layout = task.line(puzzle), puzzle.layout
        # Until the answer is in, the picture does not tell which towers show.
        shown = [sight if passed or sight == "park" else "plain" for sight in sights(line, layout.parks)]
        view["sighting"] = {
            "clue": task.targets(layout)[0] - layout.area,
            "line": {"heights": line, "sights": shown},
            "mirrored": task.at.startswith("right"),
            "answers": list(range(1, layout.largest_clue + 1)),
            "value": layout.seen(line) if passed else 0,
        }
    return view


def lesson_name(lesson: Lesson) -> LessonName:
    return {"slug": lesson.slug, "title": lesson.title}
