"""`python -m pysky` is the `pysky` command."""

from pysky.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
