"""Putting deductions into steps, each on the board as the steps before it left it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from pysky.logic.board import Fact, Focus, PencilBoard, is_single
from pysky.logic.deduction_log import Deduction
from pysky.logic.ladder import SUPPOSE, WHAT_IF
from pysky.logic.levels import EASY
from pysky.logic.links import bars_relied_on, causes_of, narrowing
from pysky.logic.reasons.sight import RoomForBoth
from pysky.logic.reasons.trials import Fill, Forced, Suppose
from pysky.logic.reasons.units import LastCandidate, LastInUnit, LastPlaces
from pysky.logic.scans import scan_thoughts
from pysky.logic.scene import Scene, Thought
from pysky.logic.step import Beat, Step
from pysky.logic.step_grouping import StepGroup, grouped_steps
from pysky.logic.tactic import Scope, Technique
from pysky.logic.techniques.latin import LastHeight, LastPlace, holders_across
from pysky.logic.wording import conclusions
from pysky.logic.wording.beats import beat_of, beat_saying
from pysky.logic.wording.slots import Slots, sentence, symbol
from pysky.logic.wording.titles import technique_title
from pysky.masks import bit
from pysky.messages import Message, say
from pysky.work import Work

# The reasons whose own sentence draws the conclusion.
_CONCLUDING = (LastInUnit, LastCandidate, LastPlaces, RoomForBoth)
# A what-if of more links than this tells its forced cells a few at a time.
_MOST_LINKS_APART = 10
_LONGEST_RUN = 3
_SINGLES = ("last-height", "last-place")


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
        beats += _conclusion(board, group, beats)
    step = step_of(group.technique, _question(board, group, beats), beats, facts)
    board.learn_all(facts)
    yield None
    return step


def step_of(technique: Technique, question: Beat, beats: Sequence[Beat], facts: Sequence[Fact] = ()) -> Step:
    if technique.level != EASY:
        question, *beats = [replace(beat, needs_marks=True) for beat in (question, *beats)]
    return Step(technique.id, technique.level, technique_title(technique.id), question, tuple(beats), tuple(facts))


def _conclusion(board: PencilBoard, group: StepGroup, argument: Sequence[Beat]) -> list[Beat]:
    """The beat that says what a step has proved, and one more if the placement that this leaves needs its own."""
    first, goal, facts = group.deductions[0], group.goal, group.facts
    assert first.tactic is not None
    if goal and group.places and (group.is_scan or group.only_serves_goal):
        return [_goal_beat(board, goal, facts, names_removals=not group.is_scan)]
    last, cells = argument[-1], [fact.cell for fact in facts]
    # A whole list stays in view for its conclusion, and shows a placement without any removal.
    orders = last.orders if len(argument) == 1 else ()
    if placements := [fact for fact in facts if fact.placed]:
        removals = [] if orders else [fact for fact in facts if not fact.placed]
        says, holders = _placing(Slots(Scene(board, first.focus)), placements, removals)
        cells += holders
    else:
        says = conclusions.removed(Slots(Scene(board)), facts, by_what_is_left=first.tactic.says_what_is_left)
    own = replace(beat_saying(says, board, [*last.lit, *cells], last.clues, facts), orders=orders)
    if not (goal and group.places):
        return [own]
    after = board.copy()
    after.learn_all(facts)
    return [own, _goal_beat(after, goal, (), names_removals=False)]


def _placing(slots: Slots, placements: Sequence[Fact], removals: Sequence[Fact]) -> tuple[Message, list[int]]:
    """Conclude some placements. Where one follows from an argued removal, say how, and give the towers it needs."""
    if len(placements) == 1 and removals:
        [(cell, height, _)], after = placements, slots.scene.board.copy()
        after.learn_all(removals)
        if not is_single(after.masks[cell]):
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
    """Ask for what the step finds: a cell's height, or a height's place. It lights where to look."""
    first = group.deductions[0]
    aim = group.goal if group.goal and group.places else first
    placements = [fact for fact in aim.facts if fact.placed]
    facts = placements or aim.facts
    cells, symbols = {fact.cell for fact in facts}, {fact.symbol for fact in facts}
    slots, clues = Slots(Scene(board, aim.focus)), sorted({clue for beat in beats for clue in beat.clues})
    lit = {cell for beat in beats for cell in beat.lit} if aim.focus.unit < 0 or aim is not first else set()
    if aim.focus.unit >= 0:
        lit = set(aim.focus.cells) if group.is_scan else lit | set(aim.focus.cells)
    asks_for_place = isinstance(aim.tactic, LastPlace) or (len(cells) > 1 and len(symbols) == 1)
    if not facts:
        says = say("Can this still be filled in?")
    elif asks_for_place and aim.focus.unit >= 0:
        says = conclusions.where_can_it_go(slots, facts[0].symbol)
    elif len(cells) > 1 and aim.tactic and aim.tactic.scope is Scope.CLUE:
        says = say("What does the clue {clue} tell you about these cells?", clue=slots.clue)
    else:
        says = conclusions.what_can_it_be(slots, facts[0].cell)
        if isinstance(aim.tactic, LastHeight) and aim is first:
            lit |= set(board.layout.peers[facts[0].cell])
    return beat_saying(says, board, lit, clues)


def _what_if(board: PencilBoard, deduction: Deduction) -> Work[Step]:
    [(cell, tried, _)] = deduction.facts
    scene, supposition, inner = Scene(board, Focus((cell,))), Fact(cell, tried, placed=True), board.copy()
    slots = {"cell": Slots(scene).cell(0), "height": symbol(tried)}
    question = beat_saying(say("What would follow if {cell} were {height}?", **slots), board)

    opening = replace(beat_of(Thought(Suppose([tried], [0]), scene, ())), facts=(supposition,))
    chain = [_as_link(step_of(SUPPOSE, question, [opening], [supposition]), board)]
    inner.learn(supposition)
    for group in grouped_steps(deduction.chain):
        chain += yield from _links(board, inner, group)

    says = say("That is a dead end, so {cell} cannot be {height}.", **slots)
    beats = (
        _in_runs(board, chain) if len(chain) > _MOST_LINKS_APART else [beat for link in chain for beat in link.beats]
    )
    beats.append(replace(beat_saying(says, board), facts=deduction.facts))
    board.learn_all(deduction.facts)
    return replace(step_of(WHAT_IF, question, beats, deduction.facts), chain=tuple(chain))


def _links(outside: PencilBoard, inside: PencilBoard, group: StepGroup) -> Work[list[Step]]:
    """The link of a what-if for one group, which `inside` then learns. A nested what-if brings its own links first."""
    bars = [beat_of(thought) for thought in bars_relied_on(outside, inside, group)]
    arrows, narrowed = causes_of(outside, inside, group), narrowing(outside, inside, group)
    recalled = [replace(beat_of(narrowed), facts=group.facts, needs_marks=True)] if narrowed else []
    link = yield from tell_step(inside, group)
    *earlier, last = recalled or (link.beats[-1:] if link.chain else link.beats)
    if arrows:
        last = replace(last, arrows=arrows, lit=tuple(sorted({*last.lit, *(source for source, _ in arrows)})))
    own = replace(link, beats=(*bars, *earlier, last), chain=())
    return [_as_link(step, outside) for step in (*link.chain, own)]


def _in_runs(board: PencilBoard, chain: Sequence[Step]) -> list[Beat]:
    """The beats of a long chain. Forced cells that follow one another share a beat, and keep their arrows."""
    beats = []
    for is_forced, links in groupby(chain, lambda link: link.id in _SINGLES and len(link.facts) == 1):
        steps = list(links)
        if not is_forced or len(steps) == 1:
            beats += [beat for link in steps for beat in link.beats]
            continue
        for start in range(0, len(steps), _LONGEST_RUN):
            run = steps[start : start + _LONGEST_RUN]
            facts, own = [link.facts[0] for link in run], [link.beats[-1] for link in run]
            scene = Scene(board, Focus(tuple(fact.cell for fact in facts)))
            fills = [Fill(at, fact.symbol, is_last_place=False) for at, fact in enumerate(facts)]
            says = sentence(Forced(fills), Slots(scene)) if len(run) > 1 else own[0].says
            lit = tuple(sorted({cell for beat in own for cell in beat.lit}))
            beats.append(replace(own[-1], says=says, lit=lit, arrows=tuple(one for beat in own for one in beat.arrows)))
    return beats


def _as_link(step: Step, outside: PencilBoard) -> Step:
    """The step as a link of a what-if. The towers that it places stand on its board, and are only supposed."""
    beats = []
    for beat in step.beats:
        board = PencilBoard(outside.layout, outside.clues, list(beat.board.cells), list(beat.board.candidates))
        board.learn_all(fact for fact in beat.facts if fact.placed)
        removals = [fact for fact in beat.facts if not fact.placed and board.masks[fact.cell] & bit(fact.symbol)]
        supposed = [cell for cell, own in enumerate(board.cells) if own != outside.cells[cell]]
        beats.append(replace(beat, board=board.snapshot(), facts=tuple(removals), supposed=tuple(supposed)))
    return replace(step, beats=tuple(beats))
