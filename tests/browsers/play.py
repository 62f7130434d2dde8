"""Plays on the page through WebDriver, with real clicks, in the browser that is named."""

import os
import re
import subprocess
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

RUN = Path(__file__).parents[2] / "examples/web/run"
CHOICES = ":is(.hand, .candidates, #turn .moves) button:enabled:not([aria-pressed])"


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options=options, service=Service(log_path=os.devnull))


def webkit():
    return webdriver.WebKitGTK()


class Page:
    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        wait = WebDriverWait(self.browser, 60, poll_frequency=0.02)
        return wait.until(lambda _: self.all(selector), f"no {selector}")[0]

    def click(self, *selectors):
        for selector in selectors:
            self.one(selector).click()

    def expect(self, selector, pattern):
        text = self.one(selector).text
        assert re.search(pattern, text), f"{selector} says {text!r}"
        assert not self.all("[data-topic=page]"), "the page reported an error"


def play_game(page):
    """From the help that a newcomer is shown to the end of the replay."""
    page.click("#help-dialog[open] .primary")
    Select(page.one("#pace")).select_by_value("0")
    over = "main[data-status=over]"
    while page.one(f"{CHOICES}, {over}") and not page.all(over):
        page.click(CHOICES)
    page.expect("#prompt", r"^(You win|You lose|A draw), \d+ to \d+")
    page.click("#choices .primary", "#last")
    page.expect("#progress", r"^Step (\d+) of \1\.")
    page.click("#leave")


def solve_puzzle(page):
    """Follows the hints, at the turns that the page does not pass for the player."""
    page.click("[data-game=puzzle]")
    page.one("[data-shown=puzzle]")
    over = "main[data-status=chance]"
    while page.one(f".hand button:enabled, {over}") and not page.all(over):
        page.click("#hint", "[data-hinted]")
        if page.all("[aria-pressed].piece"):
            page.click("[data-hinted]")
    page.expect("#prompt", "^Solved")


def main(name):
    with subprocess.Popen([RUN, "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with {"firefox": firefox, "webkit": webkit}[name]() as browser:
                browser.set_window_size(1280, 900)
                browser.get(url)
                page = Page(browser)
                play_game(page)
                page.click("[data-game=yose]")
                play_game(page)
                solve_puzzle(page)
        finally:
            server.terminate()
    print("passed")


if __name__ == "__main__":
    os.environ["LANGUAGE"] = os.environ["LC_ALL"] = "C.UTF-8"
    main(sys.argv[1])
