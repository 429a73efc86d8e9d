"""Drives the page by roles and names, through WebDriver."""

from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60

_WATCH = """window.errors ??= [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""

_PAINTED_SHARE = """const canvas = document.querySelector(".board canvas");
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return data.filter((value, index) => index % 4 === 3 && value).length / (data.length / 4);"""


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def wait(self, what, condition):
        redrawn = [StaleElementReferenceException, ElementClickInterceptedException]
        return WebDriverWait(self.driver, PATIENCE, 0.1, redrawn).until(lambda _: condition(), f"waited for {what}")

    def visit(self, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.url + fragment)
        self.driver.execute_script(_WATCH)
        self.find("html[data-engine=ready] h1")
        return self

    def errors(self):
        return self.driver.execute_script("return window.errors ?? []")

    def shown(self, selector):
        return [node for node in self.driver.find_elements(By.CSS_SELECTOR, selector) if node.is_displayed()]

    def texts(self, selector):
        """WebKit's driver gives an empty `text` for an element that would cut a long one short."""
        return [node.get_property("textContent") for node in self.shown(selector)]

    def find(self, selector):
        return self.wait(selector, lambda: self.shown(selector))[0]

    def _buttons(self, name):
        within = "//dialog[@open]" if self.shown("dialog[open]") else ""
        is_named = f'@aria-label = "{name}" or normalize-space() = "{name}" or .//b = "{name}"'
        found = self.driver.find_elements(By.XPATH, f"{within}//*[self::button or self::a][{is_named}]")
        return [node for node in found if node.is_displayed()]

    def press(self, *names):
        for name in names:
            self.wait(f"the button {name}", lambda name=name: [node.click() for node in self._buttons(name)[:1]])

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def cell(self, row, column, content=""):
        return self.find(f'[role=gridcell][aria-label^="Row {row}, column {column}, {content}"]')

    def clue(self, side, line):
        return self.find(f'button[aria-label^="The {side} clue of {line},"]')

    def type_at(self, row, column, *keys):
        self.wait("the cell", lambda: self.cell(row, column).click() or True)
        self.keys(*keys)

    def expect(self, selector, text):
        self.wait(f"{text!r} in {selector}", lambda: any(text in found for found in self.texts(selector)))

    def expect_no_scroll(self):
        excess = """const root = document.documentElement;
            return Math.max(root.scrollWidth - innerWidth, root.scrollHeight - innerHeight)"""
        assert self.driver.execute_script(excess) <= 0

    def expect_city(self):
        """Wait for towers to cover a good part of the board's canvas."""
        self.find(".board.raised")
        self.wait("the city to be painted", lambda: self.driver.execute_script(_PAINTED_SHARE) > 0.03)

    def expect_status(self, text):
        self.expect("[role=status]", text)
