"""Opens served lessons in a Chromium whose processor is slowed, and counts those that come alive.

Each load is of the next lesson, with an empty cache. A lesson is alive when every widget is drawn.
python benchmarks/tablet.py [TIMES_SLOWER [LOADS]]
"""

import sys
import tempfile
from contextlib import closing
from itertools import cycle, islice
from statistics import median
from time import perf_counter

from measure import report
from playwright.sync_api import TimeoutError as GaveUp

from dcode.classroom.lessons import course
from tools.harness import Chromium, dcode_server

PATIENCE_MS = 300_000


def load(chromium, server, notebook, slower):
    """Seconds until the lesson is alive, or None; and how often the page was fetched."""
    page, fetches = chromium.page(width=1024, height=768, touch=True), []
    with closing(page.context):
        page.goto(f"{server.url}/?token={server.token}")
        page.get_by_label("Who is playing?").fill("Sample Pupil 1")
        page.get_by_role("button", name="Go").click()
        page.get_by_text("Playing as").wait_for()
        page.on("request", lambda request: request.is_navigation_request() and fetches.append(request.url))
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
        start = perf_counter()
        page.goto(f"{server.url}/lessons/{notebook}", wait_until="commit")
        try:
            page.locator("body[data-alive], #failed:not([hidden])").wait_for(
                state="attached", timeout=PATIENCE_MS
            )
        except GaveUp:
            return None, len(fetches)
        seconds = perf_counter() - start
        alive = page.locator("#failed").is_hidden() and not page.get_by_text("Error displaying").count()
        return seconds if alive else None, len(fetches)


def main(slower=10, loads=20):
    with (
        tempfile.TemporaryDirectory() as home,
        dcode_server("serve", "--progress", home) as server,
        Chromium() as chromium,
    ):
        lessons = islice(cycle(course.lessons()), loads)
        results = []
        for lesson in lessons:
            seconds, fetches = load(chromium, server, lesson.notebook, slower)
            results.append((seconds, fetches))
            outcome = f"alive after {seconds:.0f} s" if seconds else "FAILED"
            print(f"{lesson.notebook}: {outcome}, at try {fetches}", file=sys.stderr, flush=True)
    times = [seconds for seconds, _ in results if seconds]
    report(f"Loads that come alive at {slower} times slower, of {loads}", len(times), "", over=loads)
    report("Loads that needed a retry", sum(fetches > 1 for _, fetches in results), "")
    if times:
        report("From the tap to a live lesson (median)", median(times), "s")
        report("From the tap to a live lesson (slowest)", max(times), "s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
