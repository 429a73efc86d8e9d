"""`pysky play`."""

from argparse import Namespace

from pysky.cli.process import BAD_INPUT, DONE
from pysky.cli.screen import Console
from pysky.site import SiteError, play


def run(args: Namespace, screen: Console) -> int:
    try:
        play(args.port, not args.no_browser)
    except SiteError as error:
        screen.warn(str(error))
        return BAD_INPUT
    return DONE
