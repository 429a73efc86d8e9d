"""Putting deductions into steps, each on the board as the steps before it left it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from pysky.logic.board import Fact, PencilBoard, is_single
from pysky.logic.deduction_log import Deduction
from pysky.logic.ladder import SUPPOSE, WHAT_IF
from pysky.logic.levels import EASY
from pysky.logic.links import bars_relied_on, causes_of, links_of, narrowing
from pysky.logic.reasons import Reason
from pysky.logic.reasons.sight import RoomForBoth
from pysky.logic.reasons.sums import WayFixes
from pysky.logic.reasons.trials import LeftIn, Suppose
from pysky.logic.reasons.units import LastCandidate, LastInUnit, LastPlaces
from pysky.logic.scans import scan_thoughts
from pysky.logic.scene import Arrow, Scene, Thought
from pysky.logic.step import Beat, Step
from pysky.logic.step_grouping import StepGroup, grouped_steps
from pysky.logic.tactic import Scope, Technique
from pysky.logic.techniques.latin import LastHeight, LastPlace, holders_across
from pysky.logic.techniques.sums import WaysToTheSum
from pysky.logic.wording import conclusions
from pysky.logic.wording.beats import beat_of, beat_saying
from pysky.logic.wording.runs import beats_of
from pysky.logic.wording.slots import Slots, symbol
from pysky.logic.wording.titles import technique_title
from pysky.messages import Message, say
from pysky.work import Work

# The reasons whose own sentence draws the conclusion.
_CONCLUDING = (LastInUnit, LastCandidate, LastPlaces, RoomForBoth)


def tell(board: PencilBoard, deductions: Sequence[Deduction]) -> Work[list[Step]]:
    """The steps for these deductions, which the board learns as they are told."""
    steps = []
    for group in grouped_steps(deductions):
        steps.append((yield from tell_step(board, group)))
    return steps


def tell_step(board: PencilBoard, group: StepGroup, *, textbook: bool = False) -> Work[Step]:
    """The step for a group of deductions, which the board then learns."""
    first, goal = group.deductions[0], group.goal
    if first.tactic is None:
        return (yield from _what_if(board, first))
    if goal and group.is_scan:
        thoughts = scan_thoughts(board, group.deductions, goal)
    else:
        thoughts = first.tactic.reasons(first.scene(board, textbook=textbook), first.case)
    beats = [beat_of(thought) for thought in thoughts]
    facts = (*group.facts, *(goal.facts if goal and group.places else ()))
    if isinstance(thoughts[-1].reason, _CONCLUDING):
        beats[-1] = replace(beats[-1], facts=facts)
    elif facts:
        beats += _conclusion(board, group, beats, thoughts[-1].reason)
    step = step_of(group.technique, _question(board, group, beats), beats, facts)
    board.learn_all(facts)
    yield None
    return step


def step_of(technique: Technique, question: Beat, beats: Sequence[Beat], facts: Sequence[Fact] = ()) -> Step:
    if technique.level != EASY:
        question, *beats = [replace(beat, needs_marks=True) for beat in (question, *beats)]
    return Step(technique.id, technique.level, technique_title(technique.id), question, tuple(beats), tuple(facts))


def _conclusion(board: PencilBoard, group: StepGroup, argument: Sequence[Beat], last_reason: Reason) -> list[Beat]:
    """The beat that says what a step has proved, and one more if the placement that this leaves needs its own."""
    first, goal, facts = group.deductions[0], group.goal, group.facts
    assert first.tactic is not None
    if goal and group.places and (group.is_scan or group.only_serves_goal):
        return [_goal_beat(board, goal, facts, names_removals=not group.is_scan)]
    last, cells, slots = argument[-1], [fact.cell for fact in facts], Slots(Scene(board, first.focus))
    by_what_is_left = first.tactic.says_what_is_left
    # A whole list stays in view for its conclusion, and shows a placement without any removal.
    orders = last.orders if len(argument) == 1 else ()
    following = []
    if placements := [fact for fact in facts if fact.placed]:
        removals = [] if orders else [fact for fact in facts if not fact.placed]
        says, holders = _placing(slots, placements, removals)
        cells += holders
    elif not (goal and group.places):
        # Ways to a sum that rule out one candidate, or that fix a height, have not argued for a choice of heights.
        if isinstance(first.tactic, WaysToTheSum):
            by_what_is_left = len(facts) > 1 and not isinstance(last_reason, LeftIn | WayFixes)
        says = conclusions.removed(slots, facts, by_what_is_left=by_what_is_left)
    elif both := conclusions.removed_and_placed(slots, facts, goal.facts[0], by_what_is_left=by_what_is_left):
        says, facts = both, facts + goal.facts
    else:
        says = conclusions.removed(slots, facts, by_what_is_left=False)
        following.append(_goal_beat(board.after(facts), goal, (), names_removals=False))
    return [replace(beat_saying(says, board, [*last.lit, *cells], last.clues, facts), orders=orders), *following]


def _placing(slots: Slots, placements: Sequence[Fact], removals: Sequence[Fact]) -> tuple[Message, list[int]]:
    """Conclude some placements. Where one follows from an argued removal, say how, and give the towers it needs."""
    if len(placements) == 1 and removals:
        [(cell, height, _)] = placements
        if not is_single(slots.scene.board.after(removals).masks[cell]):
            is_elsewhere = len(removals) == 1 and removals[0].symbol == height
            named = removals if is_elsewhere else ()
            return conclusions.last_place_left(slots, placements, named), holders_across(slots.scene, height).cells
        if len(removals) == 1:
            return conclusions.last_height_left(slots, placements[0], removals), []
    return conclusions.placed(slots, placements), []


def _goal_beat(board: PencilBoard, goal: Deduction, removals: Sequence[Fact], *, names_removals: bool) -> Beat:
    scene, named = Scene(board, goal.focus), removals if names_removals else ()
    if isinstance(goal.tactic, LastHeight):
        says, lit = conclusions.last_height_left(Slots(scene), goal.facts[0], named), []
    else:
        says = conclusions.last_place_left(Slots(scene), goal.facts, named)
        lit = [*goal.focus.cells, *holders_across(scene, goal.facts[0].symbol).cells]
    return beat_saying(says, board, lit, facts=(*removals, *goal.facts))


def _question(board: PencilBoard, group: StepGroup, beats: Sequence[Beat]) -> Beat:
    """Ask for no more than the last beat will tell, and light where to look."""
    first = group.deductions[0]
    aim = group.goal if group.goal and group.places else first
    assert aim.tactic is not None
    placements = [fact for fact in aim.facts if fact.placed]
    facts = placements or aim.facts
    cells, symbols = {fact.cell for fact in facts}, {fact.symbol for fact in facts}
    slots, clues = Slots(Scene(board, aim.focus)), sorted({clue for beat in beats for clue in beat.clues})
    lit = set(aim.focus.cells) if aim.focus.unit >= 0 else set()
    is_one_symbol_in_many = len(cells) > 1 and len(symbols) == 1
    if isinstance(aim.tactic, LastPlace) or (placements and is_one_symbol_in_many):
        # The question says "this row", so nothing else is lit.
        return beat_saying(conclusions.where_can_it_go(slots, facts[0].symbol), board, lit, clues)
    if aim.focus.unit < 0 or aim is not first:
        lit.update(cell for beat in beats for cell in beat.lit)
    elif isinstance(aim.tactic, LastHeight):
        lit.update(board.layout.peers[facts[0].cell])
    if not facts:
        says = say("Can this still be filled in?")
    elif is_one_symbol_in_many and not aim.tactic.says_what_is_left:
        says = say("Which cells cannot be {height}?", height=symbol(facts[0].symbol))
    elif len(cells) > 1 and aim.tactic.scope is Scope.CLUE:
        says = say("What does the clue {clue} tell you about these cells?", clue=slots.clue)
    elif placements:
        says = conclusions.what_can_it_be(slots, facts[0].cell)
    else:
        says = say("What can you tell about {cell}?", cell=slots.board_cell(facts[0].cell))
    return beat_saying(says, board, lit, clues)


def _what_if(board: PencilBoard, deduction: Deduction) -> Work[Step]:
    [(cell, tried, _)] = deduction.facts
    scene, supposition = Scene(board), (Fact(cell, tried, placed=True),)
    slots = {"cell": Slots(scene).cell(cell), "height": symbol(tried)}
    question = beat_saying(say("What would follow if {cell} were {height}?", **slots), board)
    opening = replace(beat_of(Thought(Suppose([tried], [cell]), scene)), facts=supposition)
    ending = beat_saying(
        say("That is a dead end, so {cell} cannot be {height}.", **slots), board, facts=deduction.facts
    )

    chain, inside = [_as_link(step_of(SUPPOSE, question, [opening], supposition), board)], board.after(supposition)
    for group in links_of(inside, deduction.chain):
        arrows = {arrow for link in chain for beat in link.beats for arrow in beat.arrows}
        chain += yield from _links(board, inside, group, arrows)
    board.learn_all(deduction.facts)
    return replace(step_of(WHAT_IF, question, [*beats_of(board, chain), ending], deduction.facts), chain=tuple(chain))


def _links(outside: PencilBoard, inside: PencilBoard, group: StepGroup, told: Collection[Arrow]) -> Work[list[Step]]:
    """The link of a what-if for one group, which `inside` then learns. A nested what-if brings its own links first."""
    bars = [beat_of(thought) for thought in bars_relied_on(outside, inside, group, told)]
    arrows, narrowed = causes_of(outside, inside, group), narrowing(outside, inside, group)
    recalled = [replace(beat_of(narrowed), facts=group.facts, needs_marks=True)] if narrowed else []
    link = yield from tell_step(inside, group)
    *earlier, last = recalled or (link.beats[-1:] if link.chain else link.beats)
    if arrows:
        last = replace(last, arrows=arrows, lit=tuple(sorted({*last.lit, *(source for source, _ in arrows)})))
    own = replace(link, beats=(*bars, *earlier, last), chain=())
    return [_as_link(step, outside) for step in (*link.chain, own)]


def _as_link(step: Step, outside: PencilBoard) -> Step:
    """The step as a link of a what-if. The towers that it places stand on its board, and are only supposed."""
    beats = []
    for beat in step.beats:
        board = PencilBoard(outside.layout, outside.clues, list(beat.board.cells), list(beat.board.candidates))
        board.learn_all(fact for fact in beat.facts if fact.placed)
        removals = tuple(filter(board.lacks, beat.facts))
        supposed = tuple(cell for cell, own in enumerate(board.cells) if own != outside.cells[cell])
        beats.append(replace(beat, board=board.snapshot(), facts=removals, supposed=supposed))
    return replace(step, beats=tuple(beats))
