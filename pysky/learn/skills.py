"""What a player has missed and found, and so what they should practise.

All that is kept is each technique's last few trials. How the player stands is worked out from those.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple, NotRequired, TypedDict
from zlib import crc32

from pysky.formats import towers
from pysky.logic.ladder import LADDER, TECHNIQUES
from pysky.logic.levels import LEVELS
from pysky.play.saves import Milliseconds
from pysky.puzzle import Puzzle

RUN_LENGTH = 5
TRIALS_KEPT = 8
# A day is a little short, so that someone who plays each morning finds yesterday's work due.
_DAY = 20 * 60 * 60 * 1000
# A technique is known after this many finds in a row, and a level is reached with this many known techniques.
_KNOWN = 2
_REACHED = 3

Miss = Literal["hinted", "stalled", "wrong"]


class Position(TypedDict):
    """A board from one of the player's own games."""

    puzzle: Puzzle
    move: str  # the one that sets it


class Meeting(TypedDict):
    """How the player did with a technique, in one game or exercise."""

    technique: str
    source: str
    result: Literal["found", "hinted", "stalled", "wrong"]
    position: NotRequired[Position]


class Trial(Meeting):
    time: Milliseconds


class Skill(NamedTuple):
    """One technique's trials, oldest first."""

    technique: str
    trials: Sequence[Trial]

    @property
    def streak(self) -> int:
        """How often it has been found since it was last missed."""
        return len(list(takewhile(lambda trial: trial["result"] == "found", reversed(self.trials))))

    @property
    def misses(self) -> int:
        return sum(trial["result"] != "found" for trial in self.trials)

    @property
    def is_missed(self) -> bool:
        return bool(self.trials) and not self.streak

    @property
    def last_time(self) -> int:
        return self.trials[-1]["time"] if self.trials else 0

    def is_due(self, time: int) -> bool:
        """Each find doubles the days for which a technique rests."""
        return self.streak > 0 and time >= self.last_time + (_DAY << self.streak)


def source_of(puzzle: Puzzle, start: Sequence[str]) -> str:
    """A short name for a puzzle and the moves that set it, which is the same on every device."""
    return f"{crc32(' '.join([towers.write(puzzle), *start]).encode(errors='replace')):x}"


def merged(trials: Iterable[Trial]) -> list[Trial]:
    """The trials worth keeping, oldest first. A source counts once, and only a technique's newest keeps its board."""
    newest: dict[tuple[str, str], Trial] = {}
    for trial in sorted(trials, key=_order):
        newest[trial["technique"], trial["source"]] = trial
    kept = []
    for skill in skills_from(sorted(newest.values(), key=_order)):
        kept += [*map(_without_position, skill.trials[-TRIALS_KEPT:-1]), *skill.trials[-1:]]
    return sorted(kept, key=_order)


def _order(trial: Trial) -> tuple[int, str, str, str, bool]:
    return trial["time"], trial["technique"], trial["source"], trial["result"], "position" in trial


def _without_position(trial: Trial) -> Trial:
    bare = trial.copy()
    bare.pop("position", None)
    return bare


def skills_from(trials: Sequence[Trial]) -> list[Skill]:
    """One for each technique, easiest first."""
    return [Skill(rung.id, [trial for trial in trials if trial["technique"] == rung.id]) for rung in LADDER]


def weakest_first(skills: Sequence[Skill]) -> list[Skill]:
    """The techniques that were missed at their last trial."""
    return sorted((skill for skill in skills if skill.is_missed), key=lambda skill: -skill.misses)


def next_run(skills: Sequence[Skill], lessons_done: Collection[str], time: int) -> list[Skill]:
    """A run asks for what is missed, twice; then for what is due again; and last for what is next to learn."""
    missed = weakest_first(skills)[: RUN_LENGTH - 2]
    due = sorted((skill for skill in reversed(skills) if skill.is_due(time)), key=lambda skill: -skill.misses)
    revision = [*missed, *missed, *due][: RUN_LENGTH - 1]
    ahead = [skill for skill in _ahead(skills, lessons_done) if skill not in revision]
    run = [*revision, *ahead][:RUN_LENGTH]
    # A technique's second position comes at the end, so that it is not merely the first over again.
    seconds = [skill for skill in missed if run.count(skill) > 1]
    return [skill for index, skill in enumerate(run) if skill not in run[:index]] + seconds


def _ahead(skills: Sequence[Skill], lessons_done: Collection[str]) -> list[Skill]:
    """The classic techniques: first those not known yet, from the player's level up, and then those near that level."""
    classic = [skill for skill in skills if not TECHNIQUES[skill.technique].rules]
    known = sorted(_level(skill) for skill in classic if skill.streak >= _KNOWN or skill.technique in lessons_done)
    reached = known[-_REACHED] if len(known) >= _REACHED else 0
    # Whoever has found several harder techniques need not be led through one that has merely not come up.
    found = [rung for rung, skill in enumerate(classic) if skill.streak]
    passed = found[-_REACHED] if len(found) >= _REACHED else 0
    open_to = [skill for rung, skill in enumerate(classic) if skill.trials or rung >= passed]
    to_learn = [skill for skill in open_to if skill.streak < _KNOWN and _level(skill) >= reached]
    others = [skill for skill in reversed(classic) if skill not in to_learn]
    return to_learn + sorted(others, key=lambda skill: (max(reached - 1 - _level(skill), 0), skill.last_time))


def _level(skill: Skill) -> int:
    return LEVELS.index(TECHNIQUES[skill.technique].level)
