"""From the command to a live board, beside JupyterLab as it comes with one bare widget.

Both start a new server and open a new page in a running browser. Ours starts by itself; the plain one is
run as soon as it can be.
"""

import tempfile
from statistics import median
from time import perf_counter

from measure import report

from tools.harness import Chromium, Lab, cells, dcode_server

ROUNDS = 11
BARE = """
import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<p class=bare>Live</p>' } }"
Bare()
"""


def ours(page, scratch):
    start = perf_counter()
    with dcode_server("lab", f"{scratch}/lessons", env={"DCODE_HOME": f"{scratch}/progress"}) as server:
        page.goto(f"{server.url}/?token={server.token}")
        page.locator(".dcode-board").first.wait_for()
        return perf_counter() - start


def bare(page, scratch):
    start = perf_counter()
    with Lab(scratch, plain=True) as lab:
        lab.open(page, cells(BARE)).locator(".bare").wait_for()
        return perf_counter() - start


def main():
    times = {ours: [], bare: []}
    with Chromium() as chromium:
        for launch in [ours, bare] * ROUNDS:
            with tempfile.TemporaryDirectory() as scratch:
                times[launch].append(launch(chromium.page(), scratch))
            chromium.close_pages()
    report("`dcode lab` to a live board (median)", median(times[ours]), "s")
    report("Plain JupyterLab to one bare widget (median)", median(times[bare]), "s")
    ratios = [mine / theirs for mine, theirs in zip(times[ours], times[bare], strict=True)]
    report("Ours against the plain launch that follows it (median)", median(ratios), "times", under=1.2)


if __name__ == "__main__":
    main()
