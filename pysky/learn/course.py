"""The course, from what a clue sees to a master 7×7, and on to the further rules and Proof."""

from functools import cache

from pysky.errors import PuzzleError, shown
from pysky.learn import basics, pencil, proving, variants
from pysky.learn.lesson import Chapter, Lesson
from pysky.learn.puzzles import WHOLE
from pysky.learn.tasks import Finish
from pysky.learn.techniques import technique_lesson
from pysky.logic.ladder import LADDER
from pysky.messages import Message, say

# The first technique whose steps erase marks. It and all after it wait until marks are taught.
FIRST_WITH_MARKS = "too-tall-too-near"


def _classic(level: str) -> tuple[Lesson, ...]:
    return tuple(technique_lesson(rung) for rung in LADDER if rung.level == level and not rung.rules)


def _under(rule: str) -> tuple[Lesson, ...]:
    return tuple(technique_lesson(rung) for rung in LADDER if rule in rung.rules)


def _whole(slug: str, title: Message, advice: Message, *intro: Message) -> Lesson:
    return Lesson(slug, title, Finish(advice, WHOLE[slug], intro=intro))


@cache
def chapters() -> tuple[Chapter, ...]:
    first_steps = _classic("easy")
    unmarked = [lesson.slug for lesson in first_steps].index(FIRST_WITH_MARKS)
    easy = _whole("easy-5", say("An easy 5×5"), say("Place the tallest towers first, then work down."))
    marked = _whole(
        "marks-5", say("A 5×5 with marks"), say("Begin with Fill marks. Then erase what each clue rules out.")
    )
    medium = _whole(
        "medium-6", say("A medium 6×6"), say("When nothing is plain, go round the clues and count what each sees.")
    )
    hard = _whole(
        "hard-6", say("A hard 6×6"), say("Keep your marks up to date. When stuck, picture a height and count.")
    )
    expert = _whole(
        "expert-6", say("An expert 6×6"), say("Use up the easier ideas first. One or two steps will need more.")
    )
    master = _whole(
        "master-7",
        say("A master 7×7"),
        say("Use everything that you know, and then a what-if."),
        say("To try a what-if on the board, choose Save point in the menu. Back to point takes it back."),
    )
    parks = _whole("parks-5", say("A 5×5 with parks"), say("Ask of each cell near a clue: could this be the park?"))
    diagonals = _whole(
        "diagonals-5", say("A 5×5 with diagonals"), say("After each tower, look along its diagonal too.")
    )
    boxes = _whole("boxes-6", say("A 6×6 with boxes"), say("After each tower, look round its box too."))
    sums = _whole("sums-5", say("A 5×5 with sums"), say("Start with the smallest and the largest sums."))
    return (
        Chapter(say("The rules"), say("Two minutes, and your first puzzle."), (basics.SEEING, basics.FIRST_PUZZLE)),
        Chapter(say("First steps"), say("Towers that you can build at once."), (*first_steps[:unmarked], easy)),
        Chapter(
            say("Pencil marks"),
            say("Write down what is still possible."),
            (pencil.NOTING, pencil.READING, *first_steps[unmarked:], marked),
        ),
        Chapter(say("What shows"), say("Medium puzzles turn on what a clue must see."), (*_classic("medium"), medium)),
        Chapter(say("Picture it, and count"), say("The arguments of hard puzzles."), (*_classic("hard"), hard)),
        Chapter(
            say("The long way round"), say("Patterns and lists, for expert puzzles."), (*_classic("expert"), expert)
        ),
        Chapter(say("What if"), say("When nothing else is left."), (*_classic("master"), master)),
        Chapter(say("Parks"), say("Cells with no tower."), (variants.PARKS, *_under("parks"), parks)),
        Chapter(say("Boxes"), say("Skyscrapers meets Sudoku."), (variants.BOXES, *_under("boxes"), boxes)),
        Chapter(
            say("Diagonals"),
            say("Two more lines of all heights."),
            (variants.DIAGONALS, *_under("diagonals"), diagonals),
        ),
        Chapter(say("Sums"), say("Clues that add up what they see."), (variants.SUMS, *_under("sums"), sums)),
        Chapter(
            say("Proof"),
            say("Show for certain that a puzzle has no solution."),
            (proving.SEARCHING, proving.IMPOSSIBLE, proving.WHICH),
        ),
    )


def lessons() -> list[Lesson]:
    return [lesson for chapter in chapters() for lesson in chapter.lessons]


def is_before_marks(lesson: Lesson) -> bool:
    return lessons().index(lesson) < lessons().index(pencil.NOTING)


def lesson_named(slug: str) -> Lesson:
    for lesson in lessons():
        if lesson.slug == slug:
            return lesson
    raise PuzzleError(f"there is no lesson {shown(slug)}")
