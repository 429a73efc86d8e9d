"""The levels of techniques and puzzles, easiest first."""

from pysky.names import LEVELS as LEVELS

EASY, MEDIUM, HARD, EXPERT, MASTER = LEVELS
