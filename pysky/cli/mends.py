"""What `explain` and `hint` print of a puzzle with no solution: its clash, and the numbers that would mend it."""

from pysky.cli.steps import board_as_text, wrapped
from pysky.formats import towers
from pysky.masks import PARK
from pysky.messages import Catalogue, say, worded
from pysky.names import cell_name, clue_name
from pysky.puzzle import Puzzle
from pysky.workshop.diagnosis import Diagnosis, NumberChange


def diagnosis_as_json(diagnosis: Diagnosis) -> dict[str, object]:
    if not diagnosis.clash:
        return {}
    mends = [mend._asdict() | {"puzzle": towers.write(mend.puzzle)} for mend in diagnosis.mends]
    return {"clash": towers.write(diagnosis.clash), "mends": mends}


def clash_as_text(clash: Puzzle, catalogue: Catalogue) -> str:
    return (
        worded(say("The smallest clash that was found:"), catalogue)
        + "\n"
        + board_as_text(clash, clash.cells, catalogue)
    )


def mends_as_text(mends: tuple[NumberChange, ...], catalogue: Catalogue) -> str:
    if not mends:
        return wrapped(worded(say("No change to a single number was found that mends it."), catalogue))
    heading = wrapped(worded(say("Any one of these gives it a solution. The likeliest is first."), catalogue))
    return "\n".join([heading, *(_mend_as_text(mend, catalogue) for mend in mends)])


def _mend_as_text(mend: NumberChange, catalogue: Catalogue) -> str:
    size = mend.puzzle.size
    place = cell_name(size, mend.cell[0] * size + mend.cell[1]) if mend.cell else clue_name(size, mend.clue or 0)
    old, new = ("P" if value == PARK else value for value in (mend.old, mend.new))
    change = say("Change {old} to {value}", old=old, value=new) if new else say("Remove the {old}", old=old)
    outcome = say("one solution") if mend.unique else say("several solutions")
    columns = (worded(message, catalogue) for message in (say("{Place}:", place=place), change, outcome))
    return "  {} {} ({})".format(*columns)
