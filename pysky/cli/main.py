"""The `pysky` command."""

from collections.abc import Sequence
from importlib import import_module

from pysky.cli.process import BAD_INPUT, guarded
from pysky.errors import PuzzleError


def main(argv: Sequence[str] | None = None) -> int:
    return guarded("pysky", lambda: _run(argv))


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that a Ctrl-C during start-up is as quiet as a later one.
    from pysky.cli.arguments import read_arguments
    from pysky.cli.screen import Console

    args = read_arguments(argv)
    screen = Console(as_json=getattr(args, "json", False))
    try:
        status: int = import_module(f"pysky.cli.{args.command}").run(args, screen)
    except PuzzleError as error:
        screen.invalid(str(error))
        return BAD_INPUT
    finally:
        screen.clear_progress()
    return status
