"""The kinds of reason. Each is a named tuple that holds one part of an argument, and becomes one beat.

A reason holds only numbers. It belongs to a scene: "the clue" is that scene's near clue, and its places count along
that scene's focus.
"""

from typing import NamedTuple, TypeAlias

Reason: TypeAlias = NamedTuple
