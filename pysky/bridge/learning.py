"""The course, and a lesson's tasks played with the games' own actions."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pysky.bridge import classic, games, proof
from pysky.bridge.boards import LineView
from pysky.bridge.coaching import changes_of, reasoning_of
from pysky.bridge.frames import BeatView, Overlay, Reasoning
from pysky.bridge.games import Outcome, Remarks, cell_of, typed_height
from pysky.learn.course import chapters, is_before_marks, lesson_named
from pysky.learn.lesson import Lesson
from pysky.learn.searching import Prove
from pysky.learn.skills import Meeting, Miss, source_of
from pysky.learn.spotting import Find, Watch
from pysky.learn.tasks import Answer, Caption, Control, Finish, Look, Task, is_possible, spot_named
from pysky.masks import bit
from pysky.messages import Message, say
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
    title: Message
    steps: int


class ChapterView(TypedDict):
    title: Message
    about: Message
    lessons: Sequence[LessonName]


class Attempt(TypedDict):
    """Where a learner stands in one task of a lesson. The page stores it."""

    lesson: str
    task: int
    puzzle: Puzzle
    moves: list[str]
    preset: int
    passed: bool
    missed: NotRequired[Miss]  # the first way in which it was not the learner's own work


class Sighting(LineView):
    """A street that is shown in place of the board."""

    isMirrored: bool  # its clue stands on the right
    clue: int  # 0 until it has been said


class TaskView(TypedDict):
    kind: Literal["worked", "play", "prove"]
    told: Reasoning | None  # the worked example; or else the introduction, and once the task is passed its praise
    reason: Reasoning | None  # why a right answer is right, which is told on request in place of a praise
    says: Sequence[Message]  # for when the last action had nothing to say
    spots: Sequence[int]  # outlined
    controls: Sequence[Control]
    sighting: Sighting | None


class LessonState(TypedDict):
    attempt: Attempt
    task: TaskView
    outcome: Outcome
    # In a task to find a technique: how the learner did, once that is settled; until then, what a skip counts as.
    meeting: NotRequired[Meeting]
    ifGivenUp: NotRequired[Meeting]


class Say(TypedDict):
    type: Literal["say"]
    value: int


_TAUGHT_LATER: set[Control] = {"marks", "fill", "points"}


def course() -> list[ChapterView]:
    """The build puts this in the page too, so that the list of lessons needs no Python."""
    return [
        {"title": title, "about": about, "lessons": list(map(lesson_name, parts))} for title, about, parts in chapters()
    ]


def lesson_name(lesson: Lesson) -> LessonName:
    return {"slug": lesson.slug, "title": lesson.title, "steps": len(lesson.tasks)}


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
    attempt["moves"] = game.moves.copy()
    task_view = yield from _task_view(lesson, task, attempt, game)
    assert isinstance(game, ClassicGame | ProofGame)
    game_view = proof.view(game) if isinstance(game, ProofGame) else classic.view(game)
    # Once a whole puzzle is under way, or a search is at a dead end, the game has more to say than the task.
    is_under_way = isinstance(task, Finish) and len(game.moves) > attempt["preset"]
    is_stuck = isinstance(task, Prove) and game_view["tone"] == "bad" and len(game.moves) > len(task.start)
    if not attempt["passed"] and (is_under_way or is_stuck):
        task_view["says"] = game_view["status"]
    if _is_unmarked(lesson, game):
        for reasoning in filter(None, (task_view["told"], remarks.get("reasoning"))):
            _clear_marks(reasoning)
    state = LessonState(attempt=attempt, task=task_view, outcome=games.outcome_of(game, remarks, game_view))
    if isinstance(task, Find) and not isinstance(task, Watch):
        source = source_of(game.puzzle, game.moves[: game.preset])
        if attempt["passed"] or "missed" in attempt:
            state["meeting"] = Meeting(technique=task.technique, source=source, result=attempt.get("missed", "found"))
        else:
            state["ifGivenUp"] = Meeting(technique=task.technique, source=source, result="stalled")
    return state


def _perform(
    lesson: Lesson, task: Task, attempt: Attempt, game: Game, action: classic.ClassicAction | Say
) -> Work[Remarks]:
    if action["type"] == "say":
        attempt["passed"] = _is_seen(task, game, action["value"])
        return {}
    if action["type"] == "hint" and (advice := (yield from task.hint(game))):
        attempt.setdefault("missed", "hinted")
        return _hint(game, advice)
    if isinstance(game, ClassicGame):
        remarks = yield from _play(task, attempt, game, action, _controls(lesson, task, game))
    else:
        assert isinstance(game, ProofGame) and isinstance(task, Prove)
        remarks = yield from proof.perform(game, _as_proof(task, game, action))
    attempt["passed"] = attempt["passed"] or (yield from task.is_done(game))
    return remarks


def _hint(game: Game, advice: Advice) -> Remarks:
    if not (advice.beats and isinstance(game, ClassicGame)):
        return {"message": advice.says}
    return {"reasoning": reasoning_of(game, advice), "changes": changes_of(advice)}


def _is_unmarked(lesson: Lesson, game: Game) -> bool:
    """Nothing about marks shows until they are taught, unless a hint has written some."""
    return is_before_marks(lesson) and isinstance(game, ClassicGame) and not any(game.position.marks)


def _controls(lesson: Lesson, task: Task, game: Game) -> list[Control]:
    withheld = _TAUGHT_LATER if _is_unmarked(lesson, game) else ()
    return [control for control in task.controls if control not in withheld]


def _clear_marks(reasoning: Reasoning) -> None:
    for beat in reasoning["beats"]:
        if contents := beat["overlay"].get("contents"):
            contents["marks"] = [[] for _ in contents["marks"]]


def _is_seen(task: Task, game: Game, value: int) -> bool:
    if not isinstance(task, Look):
        raise IllegalMove(say("Nothing is being asked."))
    if correction := task.correction(game.puzzle, value):
        raise IllegalMove(correction)
    return True


def _play(
    task: Task, attempt: Attempt, game: ClassicGame, action: classic.ClassicAction, controls: list[Control]
) -> Work[Remarks]:
    """A wrong answer is not written. It is told why it is wrong."""
    if action["type"] == "mark" and "marks" not in controls:
        raise IllegalMove(say("That makes a pencil mark, and this step needs none."))
    if action["type"] == "place" or action["type"] == "mark":
        symbol = typed_height(action["height"], game, 0)
        for cell in (cell_of(game, cell) for cell in action["cells"]):
            is_erasing = action["type"] == "mark" and game.position.marks[cell] & bit(symbol)
            answer = Answer("unmark" if is_erasing else action["type"], cell, symbol)
            if not game.givens[cell] and (advice := (yield from task.objection(game, answer))):
                # A true move of another technique is turned down too, but it is no slip.
                if (yield from is_possible(game, cell, symbol)) != (answer.kind == "place"):
                    attempt.setdefault("missed", "wrong")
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
    passed = attempt["passed"]
    if isinstance(task, Watch):
        assert isinstance(game, ClassicGame)
        example = reasoning_of(game, (yield from task.hint(game)))["beats"]
        caption, beats = Caption([task.text]), [*_beats(task.intro, {}), *example]
    elif passed:
        caption = yield from task.praising(game)
        beats = [] if caption.reason else _beats(caption.says, {"focus": caption.evidence})
    else:
        caption, beats = (yield from task.asking(game)), _beats(task.intro, {})
    return {
        "kind": "prove" if isinstance(task, Prove) else "worked" if isinstance(task, Watch) else "play",
        "told": {"title": lesson.title, "lesson": None, "beats": beats} if beats else None,
        "reason": reasoning_of(game, caption.reason) if caption.reason and isinstance(game, ClassicGame) else None,
        "says": caption.says,
        "spots": caption.outlined,
        "controls": [] if isinstance(task, Watch) else _controls(lesson, task, game),
        "sighting": _sighting(task, game, passed),
    }


def _beats(sentences: Sequence[Message], overlay: Overlay) -> list[BeatView]:
    return [{"says": says, "overlay": overlay} for says in sentences]


def _sighting(task: Task, game: Game, passed: bool) -> Sighting | None:
    name = task.at if isinstance(task, Look) else passed and task.street
    if not name:
        return None
    layout = game.layout
    clue = spot_named(layout, name) - layout.area
    line = [game.cells[cell] for cell in layout.clue_cells[clue]]
    return {
        "heights": line,
        # Until the answer is in, the picture does not tell which towers show.
        "sights": sights(line, layout.parks) if passed else [],
        "isMirrored": name.startswith("right"),
        "clue": game.puzzle.clues[clue] or layout.seen(line) if passed else 0,
    }
