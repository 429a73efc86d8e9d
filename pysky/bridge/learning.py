"""The course, and a lesson's tasks played with the games' own actions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from pysky.bridge import classic, games, proof
from pysky.bridge.boards import LineView
from pysky.bridge.coaching import changes_of, reasoning_of
from pysky.bridge.frames import BeatView, Overlay, Reasoning
from pysky.bridge.games import GameView, Outcome, Remarks, cell_of, typed_height
from pysky.errors import PuzzleError
from pysky.learn.course import chapters, is_before_marks, lesson_named
from pysky.learn.ideas import IDEAS
from pysky.learn.lesson import Lesson
from pysky.learn.searching import Prove
from pysky.learn.skills import Meeting, Miss, Position, source_of
from pysky.learn.spotting import Example, Find
from pysky.learn.tasks import Answer, Caption, Control, Finish, Look, Task, is_possible, spot_named
from pysky.logic.technique_search import steps_by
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
from pysky.shapes import read_fields, within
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


# An example is only read. A task is won if it is the whole puzzle that ends its lesson.
Stage = Literal["example", "open", "passed", "won"]


class TaskView(TypedDict):
    stage: Stage
    told: Reasoning | None  # the worked example; or else the introduction, and once the task is passed its praise
    reason: Reasoning | None  # why a right answer is right, which is told on request in place of a praise
    says: Sequence[Message]  # for when the last action had nothing to say
    selection: Sequence[int]  # the cell that is asked about, so that one key answers
    controls: Sequence[Control]
    sighting: Sighting | None


class LessonState(TypedDict):
    attempt: Attempt
    task: TaskView
    outcome: Outcome
    meeting: NotRequired[Meeting]  # how the learner did with a technique, if this action has settled that


class Say(TypedDict):
    type: Literal["say"]
    value: int


class Skip(TypedDict):
    type: Literal["skip"]


Action = classic.ClassicAction | Say | Skip

_TAUGHT_LATER: set[Control] = {"marks", "fill", "points"}
_TITLES = {"example": say("Example"), "open": say("Lesson"), "passed": say("Well done")}


def course() -> list[ChapterView]:
    """The build puts this in the page too, so that the list of lessons needs no Python."""
    return [
        {"title": title, "about": about, "lessons": list(map(_lesson_name, parts))}
        for title, about, parts in chapters()
    ]


def _lesson_name(lesson: Lesson) -> LessonName:
    return {"slug": lesson.slug, "title": lesson.title, "steps": len(lesson.tasks)}


def open_task(lesson: str, task: int = 0, position: Position | None = None, kept: object = None) -> Work[LessonState]:
    """Go on with the attempt that was kept, or else begin one: on the board of `position`, if that will serve."""
    # An attempt is refused where the lesson has changed since. That task then starts again.
    with suppress(PuzzleError):
        if kept:
            return (yield from act(read_fields(Attempt, kept, "the attempt"), {"type": "look"}))
    game = yield from _setting(_task_of(lesson_named(lesson), task), position)
    preset = len(game.moves) if isinstance(game, ClassicGame) else 0
    attempt = Attempt(lesson=lesson, task=task, puzzle=game.puzzle, moves=game.moves, preset=preset, passed=False)
    return (yield from act(attempt, {"type": "look"}))


def _task_of(lesson: Lesson, number: int) -> Task:
    return lesson.tasks[within(range(len(lesson.tasks)), number, "the task")]


def _setting(task: Task, position: Position | None) -> Work[Game]:
    if position and isinstance(task, Find):
        game = ClassicGame(position["puzzle"])
        game.record(position["move"])
        steps = yield from steps_by(task.technique, game.puzzle, game.cells, game.position.marks)
        if any(IDEAS[task.technique].describes(game.layout, step) for step in steps):
            return game
    return (yield from task.setting(Rng()))


def act(attempt: Attempt, action: Action) -> Work[LessonState]:
    lesson = lesson_named(attempt["lesson"])
    task, was_settled, attempt = _task_of(lesson, attempt["task"]), _is_settled(attempt), attempt.copy()
    if attempt["passed"] or isinstance(task, Example):
        action = {"type": "look"}
    mode: Literal["classic", "proof"] = "proof" if isinstance(task, Prove) else "classic"
    log = Log(mode=mode, puzzle=attempt["puzzle"], moves=attempt["moves"], preset=attempt["preset"])
    game = yield from games.take_game(GAMES[mode], log)
    remarks = yield from games.or_refusal(_perform(lesson, task, attempt, game, action))
    attempt["moves"] = game.moves.copy()
    task_view, game_view = yield from _views(lesson, task, attempt, game)
    if _is_unmarked(lesson, game):
        for reasoning in filter(None, (task_view["told"], remarks.get("reasoning"))):
            _clear_marks(reasoning)
    state = LessonState(attempt=attempt, task=task_view, outcome=games.outcome_of(game, remarks, game_view))
    if isinstance(task, Find) and not isinstance(task, Example) and _is_settled(attempt) and not was_settled:
        source = source_of(game.puzzle, game.moves[: game.preset])
        state["meeting"] = Meeting(technique=task.technique, source=source, result=attempt.get("missed", "found"))
    return state


def _is_settled(attempt: Attempt) -> bool:
    return attempt["passed"] or "missed" in attempt


def _perform(lesson: Lesson, task: Task, attempt: Attempt, game: Game, action: Action) -> Work[Remarks]:
    if action["type"] == "skip":
        attempt.setdefault("missed", "stalled")
        return {}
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
        remarks = yield from _search(task, game, action)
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


def _search(task: Prove, game: ProofGame, action: classic.ClassicAction) -> Work[Remarks]:
    if action["type"] == "place" and action["cells"]:
        task.vet_insert(game, action["cells"][0], action["height"])
    elif action["type"] == "undo":
        task.vet_undo(game)
    return proof.perform(game, action)


def _views(lesson: Lesson, task: Task, attempt: Attempt, game: Game) -> Work[tuple[TaskView, GameView]]:
    assert isinstance(game, ClassicGame | ProofGame)
    view = proof.view(game) if isinstance(game, ProofGame) else classic.view(game)
    stage: Stage
    if isinstance(task, Example):
        assert isinstance(game, ClassicGame)
        example = reasoning_of(game, (yield from task.hint(game)))["beats"]
        stage, caption, beats = "example", Caption([task.text]), [*_beats(task.intro, {}), *example]
    elif attempt["passed"]:
        stage = "won" if isinstance(task, Finish) and task is lesson.tasks[-1] else "passed"
        caption = yield from task.praising(game)
        beats = [] if caption.reason or stage == "won" else _beats(caption.says, {"focus": caption.evidence})
    else:
        stage, caption, beats = "open", (yield from task.asking(game)), _beats(task.intro, {})
    # Once a whole puzzle is under way, or a search is at a dead end, the game has more to say than the task.
    is_under_way = isinstance(task, Finish) and len(game.moves) > attempt["preset"]
    is_stuck = isinstance(task, Prove) and view["tone"] == "bad" and len(game.moves) > len(task.start)
    view["board"]["flags"] = {**view["board"]["flags"], "asked": caption.outlined}
    task_view: TaskView = {
        "stage": stage,
        "told": {"title": _TITLES[stage], "lesson": None, "beats": beats} if beats else None,
        "reason": reasoning_of(game, caption.reason) if caption.reason and isinstance(game, ClassicGame) else None,
        "says": view["status"] if stage == "open" and (is_under_way or is_stuck) else caption.says,
        "selection": [spot for spot in caption.outlined if spot < game.layout.area and stage == "open"][:1],
        "controls": [] if stage == "example" else _controls(lesson, task, game),
        "sighting": _sighting(task, game, attempt["passed"]),
    }
    return task_view, view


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
        "sights": sights(line, layout.parks) if passed else ["plain"] * len(line),
        "isMirrored": name.startswith("right"),
        "clue": game.puzzle.clues[clue] or layout.seen(line) if passed else 0,
    }
