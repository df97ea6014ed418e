"""A teacher leads a class from the real desk, in Chromium, while scripted pupils all move dice at once.

Rounds with the wall in sight take turns with rounds in which the desk is closed. Every pupil asks for the
teacher's orders each second, as a page does.
python benchmarks/leading.py [PUPILS]
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random
from statistics import median, quantiles
from threading import Event, Thread

from measure import report

import dcode
from dcode.dice.draw.card_picture import card_alt
from dcode.files.progress import read_folder
from tools import class_link, harness
from tools.class_link import CARD

ROUNDS, MOVES = 3, 12
SPEEDS = {"a tap a second": 1.0, "flat out": 0.0}  # seconds from one move to the next
BOARDS = [
    dcode.Board.from_json(CARD, {"squares": {"A1": ["red", red], "B1": ["blue", blue]}, "circles": [sign]})
    for red, blue, sign in product(range(1, 7), range(1, 7), "+-")
]
NOTE_THE_WALL = """() => {
  window.sightings = [];
  const note = () => {
    for (const tile of document.querySelectorAll(".wall-tile:not([data-noted], .wall-mended *)")) {
      tile.dataset.noted = "";
      sightings.push([Date.now() / 1000, tile.firstChild.textContent, tile.querySelector("svg").ariaLabel]);
    }
  };
  const wall = document.querySelector(".lead-wall");
  new MutationObserver(note).observe(wall, { childList: true, subtree: true });
}"""


class Pupil:
    def __init__(self, link, number, over):
        self.name, self.rng = f"Sample Pupil {number}", Random(number)
        self.web = class_link.sign_in(link, self.name)
        self.socket, self.board = class_link.join(link, self.name, self.web)
        self.heard, self.moves = [], 0
        Thread(target=self.follow, args=(link, over), daemon=True).start()

    def follow(self, link, over):
        due = time.time()
        while not over.wait(max(0, (due := due + 1) - time.time())):
            orders = class_link.orders(link, self.web)
            self.heard.append((time.time(), (orders["paused"], orders["pace"])))

    def play(self, gap):
        """When each move was made, how long its verdict took, and the words for its dice."""
        made, due = [], time.time() + gap * self.rng.random()
        for _ in range(MOVES):
            time.sleep(max(0, due - time.time()))
            board, start = BOARDS[(self.moves + 5 * int(self.name.split()[-1])) % len(BOARDS)], time.time()
            class_link.send(self.socket, self.board, board.to_json())
            made.append((start, time.time() - start, card_alt(CARD, board)))
            self.moves, due = self.moves + 1, due + gap
        return made


def lags(pupil, made, sightings):
    """For each move, how long until the wall showed those dice or later ones."""
    for n, (start, _, _) in enumerate(made):
        dice = {alt for _, _, alt in made[n:]}
        times = (when for when, name, alt in sightings if name == pupil.name and alt in dice and when > start)
        yield min(times, default=float("inf")) - start


def open_desk(lab, page):
    lab.open(page, harness.cells("from dcode import teacher\nteacher.desk()"), name="desk.ipynb")
    return page


def order_reaches(desk, pupils, button, wanted):
    start = time.time()
    desk.get_by_role("button", name=button, exact=True).click()

    def arrival(pupil):
        return next((when for when, orders in pupil.heard if when > start and orders == wanted), None)

    harness.wait_until(lambda: all(map(arrival, pupils)), button)
    return max(map(arrival, pupils)) - start


def main(count=30):
    over = Event()
    with (
        tempfile.TemporaryDirectory() as scratch,
        harness.Chromium() as chromium,
        harness.Lab(scratch) as lab,
        ThreadPoolExecutor(count) as pool,
    ):
        desk = open_desk(lab, chromium.page(width=1366, height=900))
        link = class_link.start_at_the_desk(desk, "00")
        pupils = list(pool.map(lambda n: Pupil(link, n + 1, over), range(count)))
        list(pool.map(lambda pupil: pupil.play(0), pupils))  # every kernel warms up
        waits = {(speed, wall): [] for speed in SPEEDS for wall in (False, True)}
        behind = {speed: [] for speed in SPEEDS}
        for wall in [True, False] * ROUNDS:
            if wall:
                open_desk(lab, desk).locator(".wall-tile").first.scroll_into_view_if_needed()
                desk.evaluate(NOTE_THE_WALL)
            else:
                desk.goto("about:blank")
            time.sleep(3)
            for speed, gap in SPEEDS.items():
                played = list(pool.map(Pupil.play, pupils, [gap] * count))
                time.sleep(3)
                waits[speed, wall] += [1000 * wait for made in played for _, wait, _ in made]
                seen = desk.evaluate("sightings.splice(0)") if wall else []
                for pupil, made in zip(pupils, played, strict=True) if wall else ():
                    behind[speed] += lags(pupil, made, seen)

        open_desk(lab, desk).locator(".wall-tile").first.wait_for()
        busy = [pool.submit(pupil.play, 1.0) for pupil in pupils]
        orders = {"Pause": (True, []), "Pace": (False, [1, 1]), "Free": (False, [])}
        reached = {button: order_reaches(desk, pupils, button, wanted) for button, wanted in orders.items()}
        for playing in busy:
            playing.result()
        over.set()
        saved = sum(one.cards[str(CARD)].tries for one in read_folder(lab.home)[0].values())

    for speed in SPEEDS:
        off, on = (median(waits[speed, wall]) for wall in (False, True))
        report(f"{count} pupils, {speed}: the wall is behind by (median)", median(behind[speed]), "s")
        report(f"{count} pupils, {speed}: the wall is behind by (worst)", max(behind[speed]), "s", under=2)
        report(f"{count} pupils, {speed}: a verdict with no wall (median)", off, "ms")
        report(f"{count} pupils, {speed}: a verdict with the wall (median)", on, "ms")
        report(f"{count} pupils, {speed}: slower with the wall by", 100 * (on / off - 1), "%", under=20)
        for wall in (False, True):
            slow = quantiles(waits[speed, wall], n=20)[-1]
            report(
                f"{count} pupils, {speed}: 95th percentile, {'with the' if wall else 'no'} wall", slow, "ms"
            )
    for button, seconds in reached.items():
        report(f"{button} reaches the last of {count} busy pupils after", seconds, "s", under=2)
    moves = sum(pupil.moves for pupil in pupils)
    report(f"Moves lost, of {moves:,}", moves - saved, "", under=1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
