"""An argument as the page draws it. Only the types are here, so that a plain move need not load the human solver."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pysky.bridge.boards import Contents, LineView


class LotView(TypedDict):
    label: str
    low: int
    high: int
    sight: str
    supposed: bool


class Sketch(TypedDict):
    clue: int  # its value
    mirrored: bool  # a clue on the right is drawn there too
    tallest: int
    lots: Sequence[LotView]  # nearest first
    caption: str
    description: str


class Overlay(TypedDict, total=False):
    """What an argument marks on the board."""

    evidence: Sequence[int]
    target: Sequence[int]
    place: Sequence[tuple[int, int]]
    remove: Sequence[tuple[int, int]]
    supposed: Sequence[int]  # cells that are filled only for the sake of argument
    contents: Contents  # shown in place of the player's own


class OrdersView(TypedDict):
    caption: str
    lines: Sequence[LineView]


class Frame(TypedDict):
    """One screen of an argument."""

    text: str
    overlay: Overlay
    conclusion: NotRequired[str]
    sketches: NotRequired[Sequence[Sketch]]
    orders: NotRequired[OrdersView | None]


class ChainLink(Frame):
    """One step of a what-if. The key links are those that its summary tells, unless it tells them all."""

    title: str
    key: bool


class Reasoning(TypedDict):
    title: str
    where: Frame | None
    why: Frame
    chain: Sequence[ChainLink]
    lesson: NotRequired[str | None]  # the one that teaches its technique
