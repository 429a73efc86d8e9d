"""The built site, served under a sub-path, and browser contexts that are strict about what a page does.

Markers:
    service_workers        let the site install its service worker
    allow_errors(*regexes) tolerate the console and page errors that match; with none given, all of them
"""

import os
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pysky.site import build
from pysky.site.system import WEB
from tests.browser.player import DESKTOP, Player
from tests.checks import find_chromium
from tests.site.hosting import hosted

# Python takes seconds to start, and longer on a busy machine.
expect.set_options(timeout=20_000)


def pytest_configure(config):
    config.addinivalue_line("markers", "service_workers: let the site install its service worker")
    config.addinivalue_line("markers", "allow_errors(*regexes): tolerate console and page errors")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """One folder for the run. Under xdist the second worker finds it filled, or fills it with the same bytes."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "hosted" / "games" / "pysky"
    if not (folder / "sw.js").exists():
        build(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosted(site_folder.parents[1]) as server:
        yield f"{server.url}games/pysky/"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_name):
    if browser_name not in (None, "chromium"):
        return browser_type_launch_args
    # A test is over before optimised wasm pays off, and optimising is nearly half the work of a start.
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": ["--js-flags=--liftoff-only"]}


@pytest.fixture
def new_context(new_context, request):
    """pytest-playwright's factory, behind `context` and `page` too, with every context watched."""
    errors, strays = [], []
    workers = "allow" if request.node.get_closest_marker("service_workers") else "block"
    origins = set()

    def on_request(sent):
        address = urlsplit(sent.url)
        if address.scheme not in ("http", "https"):
            return
        if address.hostname == "127.0.0.1" and sent.is_navigation_request():
            origins.add(address.netloc)
        if address.netloc not in origins:
            strays.append(sent.url)

    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location.get('url')})")

    def watched(**options):
        context = new_context(**{"service_workers": workers, **options})
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
        return context

    yield watched
    allowed = request.node.get_closest_marker("allow_errors")
    patterns = (allowed.args or [""]) if allowed else []
    assert not strays, "the page asked another origin"
    assert not [error for error in errors if not any(re.search(pattern, error) for pattern in patterns)]


@pytest.fixture(scope="session")
def axe():
    """axe(page) lists the accessibility violations of the page as it stands, one line for each element."""
    source = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def violations(page):
        # A script tag would break the site's policy; what the test driver evaluates is exempt.
        page.evaluate(f"() => {{ if (!window.axe) {{ {source}\n }} }}")
        found = page.evaluate("async () => (await axe.run({preload: false, resultTypes: ['violations']})).violations")
        return [
            f"{rule['id']} at {node['target']}: {node.get('failureSummary', rule['help'])}"
            for rule in found
            for node in rule["nodes"]
        ]

    return violations


@pytest.fixture
def player_with(new_context, site_url):
    """player_with(**options of the browser context) is someone at the site, before their first visit."""
    return lambda **options: Player(new_context(**options).new_page(), site_url)


@pytest.fixture
def player(player_with):
    return player_with(**DESKTOP)
