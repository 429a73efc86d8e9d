"""The line of an argument, side-on, as the page draws it."""

from pysky.bridge.frames import LotView, Sketch
from pysky.layout import Layout
from pysky.logic.step import Lot, Skyline
from pysky.names import capitalised, line_name, listed
from pysky.puzzle import SIDES

_SPOKEN = {"shows": "sure to show", "hidden": "hidden", "open": "may show", "park": "not seen"}


def sketch(layout: Layout, skyline: Skyline) -> Sketch:
    side = SIDES[skyline.clue // layout.size]
    line = f"{capitalised(line_name(layout.size, layout.clue_line[skyline.clue]))} from the {side}"
    unplaced = f" Somewhere, the {listed(skyline.shows)} must show." if skyline.shows else ""
    spoken = (f"{'supposed ' * lot.supposed}{_label(lot)} {_SPOKEN[lot.sight]}" for lot in skyline.lots)
    return {
        "clue": skyline.value,
        "mirrored": side == "right",
        "tallest": layout.tallest,
        "lots": [
            LotView(label=_label(lot), low=lot.low, high=lot.high, sight=lot.sight, supposed=lot.supposed)
            for lot in skyline.lots
        ],
        "caption": f"{line}. {skyline.caption}.{unplaced}",
        "description": f"{line}: {', '.join(spoken)}",
    }


def _label(lot: Lot) -> str:
    if lot.sight == "park":
        return "park"
    return str(lot.high) if lot.low == lot.high else f"{lot.low}–{lot.high}" if lot.low else f"≤{lot.high}"
