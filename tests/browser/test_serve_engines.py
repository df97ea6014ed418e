"""The class link in the engines that are not Chromium's. Every browser on an iPad is WebKit."""

import os
import sys
import warnings

import pytest

import dcode
from dcode.files import progress
from tools import webdriver
from tools.class_link import CARD


@pytest.fixture(params=list(webdriver.PROGRAMS))
def browser(request):
    if missing := webdriver.missing(request.param):
        problem = f"{request.param} NOT TESTED: it needs {' and '.join(missing)}."
        if request.param == "WebKit":
            if os.environ.get("CI") and sys.platform == "linux":
                pytest.fail(problem, pytrace=False)
            warnings.warn(problem, stacklevel=1)
        pytest.skip(problem)
    with webdriver.browser(request.param) as browser:
        yield browser


def test_a_pupil_solves_a_card_and_hands_the_tablet_on(browser, harness, home, tmp_path):
    def give_name(name):
        browser.type("#name", name)
        browser.click("button.go")
        browser.find(f'body[data-alive][data-pupil="{name}"]')

    with harness.dcode_server("serve", "--lesson", 0) as server:
        browser.go(server.url)
        browser.type("#code", server.token)
        browser.click("button.go")
        give_name("Sample Pupil 1")

        answer = dcode.solve(CARD).solutions()[0]
        keys = {square: f"{die.colour[0]}{die.number}" for square, die in answer.squares.items()}
        for spot, typed in (keys | dict(enumerate(answer.circles))).items():
            browser.click(f'.dcode-board [data-spot="{spot}"]')
            browser.type(f'.dcode-board [data-spot="{spot}"]', typed)
        browser.find(".dcode-board[data-solved]:not([data-waiting])")
        browser.screenshot(tmp_path / "solved.png")
        [work] = progress.read_folder(home)[0].values()
        assert work.name == "Sample Pupil 1" and work.cards[str(CARD)].solved

        browser.click('a[href^="/name"]')
        browser.find("#name")
        browser.call("/back", {})
        browser.find("form.still")
        browser.go(f"{server.url}/name")
        give_name("Sample Pupil 2")
        browser.find(".dcode-board:not([data-solved])")
