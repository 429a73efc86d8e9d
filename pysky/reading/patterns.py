"""Helps to write a long pattern as a list of short ones.

Such patterns stay strings. `re` compiles each when it is first used, which spares most commands the time.
"""

LETTER = r"[^\W\d]"  # of any alphabet, or the underscore
QUOTE = r"""["']"""


def any_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"
