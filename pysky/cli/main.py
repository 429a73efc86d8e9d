"""The `pysky` command."""

from collections.abc import Sequence
from importlib import import_module

from pysky.cli.process import BAD_INPUT, guarded


def main(argv: Sequence[str] | None = None) -> int:
    return guarded("pysky", lambda: _run(argv))


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that a Ctrl-C during start-up is as quiet as a later one.
    from pysky.cli.arguments import check_together, read_arguments
    from pysky.cli.console import Console
    from pysky.errors import PuzzleError

    args = read_arguments(argv)
    console = Console(as_json=getattr(args, "json", False))
    try:
        check_together(args)
        status: int = import_module(f"pysky.cli.{args.command}").run(args, console)
    except PuzzleError as error:
        console.invalid(str(error))
        return BAD_INPUT
    finally:
        console.clear_progress()
    return status
