"""The class link on a network that fails: through a relay on this computer, which can be cut or made deaf."""

import socket
import threading
from contextlib import suppress
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import dcode
from dcode.files import progress
from dcode.files.folders import read_folder
from tools import class_link

CARD = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


class Relay:
    """`fault` is None, "cut" (connections are closed) or "vanish" (what is sent never arrives)."""

    def __init__(self, port):
        self.fault, self._port, self._open = None, port, []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._door.accept()[0]:
                if self.fault == "cut":
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        deaf = False  # a connection that has lost bytes never recovers
        with suppress(OSError):
            while data := source.recv(65536):
                deaf |= self.fault == "vanish"
                if not deaf:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.fault = "cut"
        while self._open:
            with suppress(OSError), self._open.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        self._door.close()


@pytest.fixture(scope="module")
def served(chromium, harness, tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    (cards := home.parent / "today.txt").write_text(CARD, encoding="utf-8")
    with harness.dcode_server("serve", "--cards", cards, "--progress", home) as server:
        server.home = home
        yield server


@pytest.fixture
def relay(served):
    relay = Relay(int(served.url.rsplit(":", 1)[1]))
    yield relay
    relay.close()


def join(page, relay, served, name):
    page.goto(f"{relay.url}/?token={served.token}")
    page.get_by_label("Who is playing?").fill(name)
    page.get_by_role("button", name="Go").click()
    return page


def saved(served, name):
    return next(work for work in read_folder(served.home)[0].values() if work.name == name)


@pytest.mark.parametrize("fault", ["cut", "vanish"])
def test_a_card_finished_with_no_network_is_marked_when_it_returns(served, relay, new_page, fault):
    page = join(new_page(), relay, served, name := f"Sample {fault}")
    page.get_by_role("button", name="Play card 1").click()
    board = page.locator(".dcode-board")
    board.locator('[data-spot="A1"]').press_sequentially("b6")
    expect(page.locator(".dcode[data-waiting]")).to_have_count(0)

    relay.cut() if fault == "cut" else setattr(relay, "fault", fault)
    expect(page.locator("#link")).to_have_text("No connection. Your work is saved.")
    for spot, keys in (("B1", "g5"), ("B2", "r3"), ("0", "*")):
        board.locator(f'[data-spot="{spot}"]').press_sequentially(keys)
    expect(page.locator("#link")).to_contain_text("kept on this device")
    assert "is saved" not in page.locator("body").inner_text()
    assert not saved(served, name).cards[str(dcode.Card.parse(CARD))].solved

    relay.fault = None
    expect(board).to_have_attribute("data-solved", "")
    expect(page.locator(".dcode[data-unsent]")).to_have_count(0)
    work = saved(served, name).cards[str(dcode.Card.parse(CARD))]
    assert (work.solved, work.tries) == (True, 7)
    expect(page.locator("#link")).to_be_hidden()


def test_unsent_work_waits_for_its_own_pupil_after_the_page_is_closed(served, relay, new_page, harness):
    page = join(new_page(), relay, served, "Sample Pupil 1")
    lesson = f"{relay.url}/lessons/01-first-dice.ipynb"
    page.goto(lesson)
    spot, guess = page.locator('[data-spot="A1"]').first, page.locator(".dcode-guess")
    expect(guess).to_be_visible()
    relay.cut()
    guess.locator(".ask-choices button").first.click()
    guess.get_by_role("button", name="Lock it in").click()
    harness.turn_to(spot).press_sequentially("r4")
    page.goto("about:blank")
    relay.fault = None

    for name, mine in (("Sample Pupil 2", False), ("Sample Pupil 1", True)):
        page.goto(f"{relay.url}/name")
        page.get_by_label("Who is playing?").fill(name)
        page.get_by_role("button", name="Go").click()
        expect(page.locator(".dcode-room")).to_be_visible()
        page.goto(lesson)
        expect(guess).to_contain_text("Locked in" if mine else "Lock it in")
        expect(page.locator(".dcode[data-waiting]")).to_have_count(0)
        assert spot.get_attribute("data-picture") == ("red 4" if mine else None)


@pytest.mark.parametrize("width", [360, 1024])
def test_the_word_that_the_link_is_down_covers_nothing(served, relay, new_page, width):
    page = join(new_page(width=width, touch=True), relay, served, f"Sample {width}")
    page.goto(f"{relay.url}/lessons/01-first-dice.ipynb")
    expect(guess := page.locator(".dcode-guess")).to_be_visible()
    parts = lesson, notice, bar = [page.locator(part) for part in ("#main", "#link", ".dc-screens")]
    expect(bar).to_be_visible()
    bar_was, height_was = bar.bounding_box(), lesson.evaluate("node => getComputedStyle(node).height")
    relay.cut()
    guess.locator(".ask-choices button").first.tap()
    guess.get_by_role("button", name="Lock it in").tap()
    expect(notice).to_contain_text("kept on this device")
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    for upper, lower in pairwise(part.bounding_box() for part in parts):
        assert upper["y"] + upper["height"] == pytest.approx(lower["y"], abs=1)
    assert bar.bounding_box() == bar_was
    bar.get_by_role("button", name="Next").tap()
    expect(bar.locator("[aria-current]")).to_have_text("2")

    relay.fault = None
    expect(notice).to_be_hidden()
    expect(lesson).to_have_css("height", height_was)


def test_a_page_rides_out_a_crash_and_is_told_when_the_class_is_over(new_page, harness):
    page, port = new_page(), harness.free_port()
    with class_link.start("--port", port, "--lesson", 0, port=port) as first:
        join(page, first, first, "Sample Pupil 1")
        page.locator("body[data-alive]").wait_for(state="attached")
        first.process.kill()
        first.process.wait()
    spot = page.locator('[data-spot="A1"]').first
    spot.press_sequentially("r4")
    expect(page.locator("#link")).to_contain_text("kept on this device")

    with class_link.start(port=port):
        harness.wait_until(lambda: page.wait_for_timeout(100) or progress.names(), "the moves to arrive")
        expect(page.locator(".dcode[data-waiting]")).to_have_count(0)
        expect(spot).to_have_attribute("data-picture", "red 4")
        [work] = read_folder(progress.home())[0].values()
        assert work.cards[str(class_link.CARD)].board["squares"] == {"A1": ["red", 4]}
    with class_link.start("--port", port, port=port):
        expect(page.get_by_role("heading", name="This class has ended")).to_be_visible()
