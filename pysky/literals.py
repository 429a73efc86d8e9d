"""The words that the public functions take, as types, so that a type checker catches a misspelt one.

At run time the functions take more: rules in any order or case, for example.
"""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from pysky.rules import Rules

LevelName: TypeAlias = Literal["easy", "medium", "hard", "expert", "master"]
LanguageCode: TypeAlias = Literal["en", "fr", "es", "de", "ja"]
RuleName: TypeAlias = Literal["parks", "parks2", "parks3", "diagonals", "boxes", "sums"]

# fmt: off
_JoinedRules: TypeAlias = Literal[
    "", "classic", "diagonals-boxes", "diagonals-sums", "boxes-sums", "diagonals-boxes-sums",
    "parks-diagonals", "parks-boxes", "parks-sums",
    "parks-diagonals-boxes", "parks-diagonals-sums", "parks-boxes-sums", "parks-diagonals-boxes-sums",
    "parks2-diagonals", "parks2-boxes", "parks2-sums",
    "parks2-diagonals-boxes", "parks2-diagonals-sums", "parks2-boxes-sums", "parks2-diagonals-boxes-sums",
    "parks3-diagonals", "parks3-boxes", "parks3-sums",
    "parks3-diagonals-boxes", "parks3-diagonals-sums", "parks3-boxes-sums", "parks3-diagonals-boxes-sums",
]
_SideOrder: TypeAlias = Literal[
    "top-right-bottom-left", "top-left-right-bottom", "top-left-bottom-right", "left-right-top-bottom",
]
# fmt: on
RuleNames: TypeAlias = RuleName | _JoinedRules | Iterable[RuleName] | Rules

_TwoWayFormat: TypeAlias = Literal["clues", "queue", "towers", "puzzlink", "codewars", "grid", "json", "penpa"]
FormatName: TypeAlias = _TwoWayFormat | Literal["link", "svg"]
SourceFormatName: TypeAlias = _TwoWayFormat | _SideOrder
