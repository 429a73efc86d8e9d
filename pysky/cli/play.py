"""`pysky play`."""

from argparse import Namespace

from pysky.cli.process import BAD_INPUT, DONE
from pysky.cli.screen import Screen
from pysky.site import SiteError, play


def run(args: Namespace, screen: Screen) -> int:
    try:
        play(args.port, not args.no_browser)
    except SiteError as error:
        screen.warn(str(error))
        return BAD_INPUT
    return DONE
