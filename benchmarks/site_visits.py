"""The site, from a tap on a lesson to a live board: bytes and time, on a slow line and a slowed browser.

Both versions' sites are built first. Give two folders to measure sites that are built already.
python benchmarks/site_visits.py [RELEASE_SITE TODAYS_SITE]
"""

import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
from measure import report
from playwright.sync_api import sync_playwright
from static_host import Host
from versions import versions

from tools.harness import NOTEBOOK, ONLY_HERE, find_chromium

SLICE = 0.01  # the browser runs for this long, and is then held for as long
PATIENCE_MS = 200_000
FIGURES = (("to a live board", "s"), ("until every cell has run", "s"), ("fetched", "MB"))
READING = 10  # seconds on the front page, in the one visit that stays there

# The release waits for its Start button, which is pressed the moment that there is a lesson.
PRESS_START = f"""
const pressing = setInterval(() => {{
    if (!{NOTEBOOK}?.context?.isReady) return;
    clearInterval(pressing);
    jupyterapp.commands.execute("dcode:start");
}}, 50);
"""
LOOP = "let t = Date.now(), x = 0; for (let i = 0; i < 2e8; i++) x ^= i; postMessage(Date.now() - t)"
IN_A_WORKER = """code => new Promise(done => {
    new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({data}) => done(data);
})"""


@contextmanager
def slowed(profile):
    """Hold all of this browser's processes for half of the time. Chromium's throttle misses its workers."""
    over = threading.Event()
    flag = f"--user-data-dir={profile}"
    browser = next(one for one in psutil.Process().children(recursive=True) if flag in words_of(one))

    def hold():
        while not over.is_set():
            family = [browser, *browser.children(recursive=True)]
            for change in [psutil.Process.suspend, psutil.Process.resume] * 10:
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        change(process)
                time.sleep(SLICE)

    holder = threading.Thread(target=hold)
    holder.start()
    try:
        yield
    finally:
        over.set()
        holder.join()


def words_of(process):
    with suppress(psutil.Error):
        return " ".join(process.cmdline())
    return ""


def browser(playwright, profile):
    """With a profile on disk, as a pupil has. A private window keeps no large files."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=ONLY_HERE, viewport={"width": 1024, "height": 768}
    )
    context.set_default_timeout(PATIENCE_MS)
    return closing(context)


def visit(playwright, host, profile, day, *, press_start=False, reading=0):
    """The FIGURES of one visit. The bytes are all from the front page until the last cell has run."""
    with browser(playwright, profile) as context:
        context.add_cookies([{"name": "day", "value": str(day), "url": host.url}])
        page = context.pages[0]
        if press_start:
            page.add_init_script(PRESS_START)
        host.sent.clear()
        page.goto(host.url)
        with slowed(profile):
            time.sleep(reading)
            start = time.monotonic()
            page.evaluate("document.querySelector('a.go').click()")
            page.locator(".dcode-board [data-spot]").first.wait_for(state="attached")
            live = time.monotonic() - start
            page.wait_for_function("!document.body.hasAttribute('data-starting')")
            return live, time.monotonic() - start, sum(size for _, _, size in host.sent) / 1e6


def check_slowing(playwright, profile):
    with browser(playwright, profile) as context:
        page = context.pages[0]
        usual = min(page.evaluate(IN_A_WORKER, LOOP) for _ in range(3))
        with slowed(profile):
            held = min(page.evaluate(IN_A_WORKER, LOOP) for _ in range(3))
    report("A loop in a web worker is slowed by", held / usual, "times")


def build(version, scratch):
    version.python("-m", "dcode", "site", scratch / version.name, "--pyodide", scratch)  # so, through npm
    return scratch / version.name


def main(*folders):
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch, (release, today) = Path(name), versions()
        with ThreadPoolExecutor() as pool:
            sites = folders or list(pool.map(build, (release, today), [scratch] * 2))
            old, new = pool.map(Host, sites)
        check_slowing(playwright, scratch / "check")
        with old, new:
            for day, which in enumerate(("First", "Second")):
                before = visit(playwright, old, scratch / "old", day, press_start=True)
                after = visit(playwright, new, scratch / "new", day)
                for was, now, (what, unit) in zip(before, after, FIGURES, strict=True):
                    report(f"{which} visit, {what}: {release.name}", was, unit)
                    report(f"{which} visit, {what}: now", now, unit, under=None if day else round(was / 2, 2))
            seconds, *_ = visit(playwright, new, scratch / "reader", 0, reading=READING)
            report(f"First visit, to a live board, after {READING} s on the front page: now", seconds, "s")
        for version, site in zip((release, today), sites, strict=True):
            size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
            report(f"The site on disk, {version.name}", size / 1e6, "MB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
