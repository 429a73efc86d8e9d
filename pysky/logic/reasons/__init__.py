"""The kinds of reason. Each is one link of an argument, and becomes one beat.

A reason holds only numbers. It belongs to a scene: "the clue" is that scene's near clue, and its places count along
that scene's focus.
"""

from typing import TypeAlias

from pysky.logic.reasons.sight import SightReason
from pysky.logic.reasons.sums import SumReason
from pysky.logic.reasons.trials import TrialReason
from pysky.logic.reasons.units import UnitReason

Reason: TypeAlias = SightReason | SumReason | TrialReason | UnitReason
