"""Readers for the values of options. Each refuses a bad value with the cause."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable

from pysky.errors import PuzzleError, shown
from pysky.rules import Rules


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 100 and least <= int(text) and (most is None or int(text) <= most):
            return int(text)
        span = f"from {least} up" if most is None else f"from {least} to {most:,}"
        raise ArgumentTypeError(f"must be a whole number {span}, not {shown(text)}")

    return read


def rule_names(text: str) -> Rules:
    try:
        return Rules(text)
    except PuzzleError as error:
        raise ArgumentTypeError(str(error)) from None


def site_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/#]\S*", text):
        raise ArgumentTypeError(f"must be an address that starts with http:// or https://, not {shown(text)}")
    return text.partition("#")[0]


def seconds(text: str) -> float:
    if not (number := _decimal(text.removesuffix("s"))) >= 0:
        raise ArgumentTypeError(f"must be a number of seconds, not {shown(text)}")
    return number


def percent(text: str) -> float:
    if not 0 <= (number := _decimal(text.removesuffix("%"))) <= 100:
        raise ArgumentTypeError(f"must be from 0 to 100, not {shown(text)}")
    return number


def _decimal(text: str) -> float:
    """NaN, which fails every comparison, where the text is no number."""
    try:
        return float(text)
    except ValueError:
        return float("nan")
