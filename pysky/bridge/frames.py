"""An argument as the page draws it. Only the types are here, so that a plain move need not load the human solver."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pysky.bridge.boards import Contents
from pysky.messages import Message


class Overlay(TypedDict, total=False):
    """What a beat marks on the board."""

    focus: Sequence[int]  # the spots (cells, then clues) that the beat speaks of; the rest of the board fades
    target: Sequence[int]  # the cells that it concludes about, or that are wrong
    place: Sequence[tuple[int, int]]  # (cell, height), only on the beat that concludes it
    remove: Sequence[tuple[int, int]]
    supposed: Sequence[int]  # cells that are filled only for the sake of argument
    arrows: Sequence[tuple[int, int]]  # from spot to spot, for chains and what-ifs
    contents: Contents  # shown in place of the player's own


class BeatView(TypedDict):
    """One thought of an argument."""

    says: Message
    overlay: Overlay
    # A few ways to fill a line, drawn as rows of small tiles. A 0 is left open.
    orders: NotRequired[Sequence[Sequence[int]]]


class Reasoning(TypedDict):
    title: Message
    lesson: str | None  # the technique's id, where it has a lesson
    beats: Sequence[BeatView]
