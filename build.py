"""Build, serve or test the pysky site."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("pysky needs Python 3.11 or later.")

from pysky.site import SiteError, build, serve
from tests.checks import run_checks

ROOT = Path(__file__).resolve().parent


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        return run_checks(ROOT, arguments[1:])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        nargs="?",
        choices=["serve", "test"],
        help="with none, build the site; serve also opens it; test runs every check and passes the rest on to pytest",
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where to build (default: dist)")
    parser.add_argument("--address", default="", metavar="URL", help="where it will be hosted, for links' previews")
    parser.add_argument("--port", type=int, help="the port to serve on")
    parser.add_argument("--no-browser", action="store_true", help="serve without opening the browser")
    options = parser.parse_args(arguments)
    if options.command == "test":
        parser.error("test must come first")
    if options.command == "serve":
        serve(options.out, options.port, not options.no_browser)
    else:
        build(options.out, address=options.address)
        print(f"Built {options.out}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SiteError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
