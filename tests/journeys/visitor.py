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
        self.find("html[data-engine=ready] [role=grid]")
        self.wait("the link to be read", lambda: "#" not in self.driver.current_url)
        return self

    def errors(self):
        return self.driver.execute_script("return window.errors ?? []")

    def shown(self, selector):
        return [node for node in self.driver.find_elements(By.CSS_SELECTOR, selector) if node.is_displayed()]

    def find(self, selector):
        return self.wait(selector, lambda: self.shown(selector))[0]

    def _buttons(self, name):
        within = "//dialog[@open]" if self.shown("dialog[open]") else ""
        found = self.driver.find_elements(By.XPATH, f'{within}//button[normalize-space() = "{name}"]')
        return [node for node in found if node.is_displayed()]

    def press(self, *names):
        for name in names:
            self.wait(f"the button {name}", lambda name=name: [node.click() for node in self._buttons(name)[:1]])

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def cell(self, row, column, content=""):
        return self.find(f'[role=gridcell][aria-label^="Row {row}, column {column}, {content}"]')

    def type_at(self, row, column, *keys):
        self.wait("the cell", lambda: self.cell(row, column).click() or True)
        self.keys(*keys)

    def expect(self, selector, text):
        self.wait(f"{text!r} in {selector}", lambda: any(text in node.text for node in self.shown(selector)))

    def expect_status(self, text):
        self.expect("[role=status]", text)
