"""Firefox and WebKitGTK, as a system installs them. Playwright can drive only its own builds, so this is Selenium."""

import os
import shutil

import pytest
from selenium import webdriver

from pysky.site import build
from tests.journeys.visitor import PATIENCE, Visitor
from tests.site.hosting import Unhelpful, hosted


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    pytest.fail(f"{names[0]} is not on PATH: see docs/hosting.md", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    if "DISPLAY" not in os.environ:
        pytest.fail("WebKitGTK needs a screen: run the tests under xvfb-run", pytrace=False)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    build(folder / "pysky")
    return folder


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_page_load_timeout(PATIENCE)
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(1280, 800)
        yield driver


@pytest.fixture
def host(site):
    """Each has a port of its own, so each test starts with nothing stored."""
    with hosted(site, Unhelpful) as server:
        yield server


@pytest.fixture
def visitor(driver, host):
    visitor = Visitor(driver, f"{host.url}pysky/")
    yield visitor
    errors = visitor.errors()
    driver.get("about:blank")
    assert not errors
