"""A reader, as far as WebDriver allows."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# WebDriver has no console, and no way to run a script before the page's own.
_NOTE_PROBLEMS = """window.problems = [];
console.error = (text) => problems.push(String(text));
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));"""
_BUTTON = """return [...document.querySelectorAll("button, summary")].find((each) =>
  each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim().startsWith(arguments[0]))"""
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


class Reader:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.run = browser.execute_script

    def call(self, function, argument=None):
        return self.run(f"return ({function})(arguments[0])", argument)

    def until(self, test):
        waiting = WebDriverWait(self.browser, 60, 0.05, ignored_exceptions=_NOT_YET)
        return waiting.until(lambda _: test())

    def open(self, address):
        self.browser.get("about:blank")  # or a link to the same page would not load it
        self.browser.get(self.url + address)
        self.run(_NOTE_PROBLEMS)
        return self.live()

    def live(self):
        self.until(lambda: self.run("return document.body.dataset.live") != "starting")
        assert self.run("return document.body.dataset.live") in ("ready", None)
        return self

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def button(self, label, *, within=None):
        """It need not be in sight."""
        group = f"//*[@aria-label='{within}']" if within else ""
        path = f"{group}//button[normalize-space()='{label}']"
        return self.until(lambda: self.browser.find_element(By.XPATH, path))

    def _answered(self, selector):
        self.until(lambda: self.run("return !document.querySelector('[aria-busy]')"))
        return self.find(selector)

    def text(self, selector):
        return self.until(lambda: [self._answered(selector).text])[0]  # it may be drawn again

    def written(self, selector):
        """With whatever an animation has yet to show."""
        return self._answered(selector).get_attribute("textContent")

    def click(self, found):
        def clicked():
            if element := found():
                self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
                element.click()
            return element

        self.until(lambda: self.run("return !document.querySelector('[aria-busy], .rules-shield')"))
        self.until(clicked)
        return self

    def press(self, *labels):
        for label in labels:
            self.click(lambda label=label: self.run(_BUTTON, label))
        return self
