"""`pysky play`."""

from argparse import Namespace

from pysky.cli.console import Console
from pysky.cli.process import BAD_INPUT, DONE
from pysky.site import SiteError, play


def run(args: Namespace, console: Console) -> int:
    try:
        play(args.port, not args.no_browser)
    except SiteError as error:
        console.warn(str(error))
        return BAD_INPUT
    return DONE
