"""Commands to paste, and a program's output as text that is safe for a terminal."""

import os
import re
import sys
from collections.abc import Sequence
from subprocess import list2cmdline

MOST_LINES, MOST_BYTES_A_LINE = 20, 100

_ESCAPES = {ord("\n"): r"\n", ord("\t"): r"\t", ord("\r"): r"\r", 0: r"\0", ord("\\"): r"\\", ord('"'): r"\""}


def c_string(text: bytes) -> str:
    """As C would have it, in which nothing is invisible."""
    characters = (_ESCAPES.get(byte) or (chr(byte) if 32 <= byte < 127 else f"\\x{byte:02x}") for byte in text)
    return f'"{"".join(characters)}"'


def visible_lines(text: bytes) -> list[str]:
    lines = re.findall(rb"[^\n]*\n|[^\n]+", text)
    shown = [
        c_string(line[:MOST_BYTES_A_LINE]) + "..." * (len(line) > MOST_BYTES_A_LINE) for line in lines[:MOST_LINES]
    ]
    return shown + ["(and more)"] * (len(lines) > MOST_LINES) or ["(nothing)"]


def pasteable(command: Sequence[str]) -> str:
    """For cmd.exe on Windows, and elsewhere for bash or zsh."""
    return list2cmdline(command) if sys.platform == "win32" else " ".join(map(_shell_word, command))


def _shell_word(word: str) -> str:
    if re.fullmatch(r"[\w./:@%+,-]+", word):
        return word
    if word.isprintable() and not re.search(r'["$`\\!]', word):
        return f'"{word}"'
    return "$'" + c_string(os.fsencode(word))[1:-1].replace("'", r"\'") + "'"
