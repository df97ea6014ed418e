"""Real JupyterLab in real Chromium, for the browser tests, the benchmarks and `look.py`."""

import contextlib
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit

import nbformat
import psutil
from axe_playwright_python.sync_playwright import Axe
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect, sync_playwright

import dcode
from dcode.classroom.notebooks import for_pupils
from dcode.classroom.routes import lab, needs

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 120  # seconds; generous, because the machine may be busy
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
ONLY_HERE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Each new page would also start a renderer for the address bar, which nobody sees.
UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI"
# A test's page is gone before it pays to optimise its scripts, or to collect their garbage often.
SHORT_LIVED = "--no-turbofan --no-maglev --min-semi-space-size=64 --initial-old-space-size=512"
BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "chrome", "msedge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium():
    """The browser named by DCODE_CHROMIUM, or else the first one installed, or None."""
    chosen = os.environ.get("DCODE_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)), None)


def free_port():
    # Below the ports that the system hands to clients and kernels, so that none takes it first.
    with needs.hold_port("127.0.0.1", None, 20000 + secrets.randbelow(10000)) as held:
        return held.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


class Server:
    """A command that listens on a loopback port. Leaving the `with` ends it and all that it started."""

    def __init__(self, command, port, *, env=None, cwd=None):
        self.url = f"http://127.0.0.1:{port}"
        self._log = Path(tempfile.mkdtemp(prefix="dcode-log-")) / "log"
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [str(part) for part in command],
                env={**os.environ, "PYTHONUNBUFFERED": "1", **(env or {})},
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_until(lambda: self._listening(port), f"port {port}")
        except BaseException:
            self.stop()
            raise

    def _listening(self, port):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log}")
        # Jupyter opens its port for a moment just to try it, so wait for a real answer.
        with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as probe:
            try:
                probe.request("GET", "/")
                return bool(probe.getresponse().status)
            except OSError:
                return False

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def stop(self):
        if self.process.poll() is None:
            family = [self.process, *self.process.children(recursive=True)]
            self.process.terminate()
            with contextlib.suppress(psutil.TimeoutExpired):
                self.process.wait(15)
            for process in family:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
        shutil.rmtree(self._log.parent, ignore_errors=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Chromium:
    """One browser. It can reach only this computer, and notes any request for somewhere else.

    A `thrifty` one shows the same pages for less processor time. It suits tests, but not measurements.
    """

    def __init__(self, *, thrifty=False):
        self._playwright = sync_playwright().start()
        self._browser = self._launch(*self._thrifty_flags()) if thrifty else self._launch()
        expect.set_options(timeout=PATIENCE * 1000 / 2)
        self.outside = []

    def _launch(self, *flags):
        return self._playwright.chromium.launch(executable_path=find_chromium(), args=[*ONLY_HERE, *flags])

    def _thrifty_flags(self):
        # Chromium heeds only the last list of features, so ours must repeat Playwright's own.
        with self._launch() as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = re.findall(r"--disable-features=(\S+)", command)
        return [f"--js-flags={SHORT_LIVED}", f"--disable-features={','.join([*disabled, UNSEEN])}"]

    def page(self, *, width=1280, height=800, touch=False, dark=False, reduced_motion=False, zoom=1):
        """A page with its own cookies and storage. `zoom=2` is the browser's 200%."""
        context = self._browser.new_context(
            viewport={"width": round(width / zoom), "height": round(height / zoom)},
            device_scale_factor=zoom,
            has_touch=touch,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        context.set_default_timeout(PATIENCE * 1000)
        context.on("request", self._note)
        return context.new_page()

    def _note(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self.outside.append(request.url)

    def close_pages(self):
        """Close every page, and fail if any of them asked for something beyond this computer."""
        for context in self._browser.contexts:
            context.close()
        outside, self.outside = self.outside, []
        assert not outside, f"Requests tried to leave this computer: {outside}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._browser.close()
        self._playwright.stop()


class Lab(Server):
    """JupyterLab as `dcode lab` sets it up, or with `plain=True` as it comes. Progress goes to `.home`."""

    def __init__(self, scratch, *, plain=False, options=()):
        self.folder, self.home = Path(scratch) / "lessons", Path(scratch) / "home"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.home.mkdir(exist_ok=True)
        self.token = secrets.token_hex(16)
        self._data = Path(scratch) / "jupyter"
        env = {"JUPYTER_CONFIG_DIR": str(self._data)} if plain else lab.configure(self.folder)
        env |= {
            "DCODE_HOME": str(self.home),
            "JUPYTER_TOKEN": self.token,
            "JUPYTER_DATA_DIR": str(self._data),
        }
        port = free_port()
        options = [
            *options,
            f"--port={port}",
            "--ServerApp.port_retries=0",
            "--no-browser",
            "--expose-app-in-browser",
        ]
        super().__init__(
            [sys.executable, "-m", "jupyterlab", *lab.options(self.folder), *options], port, env=env
        )

    def api(self, path, method="GET"):
        request = urllib.request.Request(f"{self.url}/api/{path}", method=method)
        request.add_header("Authorization", f"token {self.token}")
        with DIRECT.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def open(self, page, notebook, *, name=None, run=True, trusted=True):
        """Save `notebook` in the folder, show it on `page` and run it."""
        path = self.folder / (name or f"{secrets.token_hex(4)}.ipynb")
        nbformat.write(nbformat.from_dict(notebook), path)
        self._data.mkdir(exist_ok=True)
        notary = NotebookNotary(data_dir=str(self._data))
        (notary.sign if trusted else notary.unsign)(nbformat.read(path, 4))
        notary.store.close()
        page.goto(f"{self.url}/doc/tree/{quote(path.name)}?token={self.token}")
        wait_for_kernel(page)
        if run:
            run_all(page)
        return page

    def reset(self):
        """Shut every kernel down, and forget all progress and open documents."""
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")
        shutil.rmtree(self.folder / ".jupyter" / "lab" / "workspaces", ignore_errors=True)
        shutil.rmtree(self.home)
        self.home.mkdir()


def cells(*code):
    """A notebook of these code cells."""
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(text) for text in code], metadata={"kernelspec": KERNEL}
    )


def read_lesson(name, *, teacher=False):
    """The file name and notebook of a lesson, given the start of its name ("01") or a path."""
    path = Path(name) if Path(name).is_file() else next((ROOT / "notebooks").glob(f"{name}*.ipynb"), None)
    if path is None:
        raise FileNotFoundError(f"No lesson's name starts with {name}")
    notebook = nbformat.read(path, 4)
    return path.name, notebook if teacher else for_pupils(notebook)


def wait_for_kernel(page):
    page.wait_for_function(f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def run_all(page):
    """Run every cell, fail on a traceback, wait for the widgets to be drawn and go back to the top."""
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null)")
    page.evaluate(f"{NOTEBOOK}.node.toggleAttribute('data-started', true)")
    errors = page.evaluate(
        f"""{NOTEBOOK}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
            .filter(output => output.output_type === 'error' && output.ename !== 'BadInput')
            .map(output => output.traceback.join('\\n'))"""
    )
    assert not errors, "\n".join(errors)
    wait_for_widgets(page)
    page.evaluate(
        f"(cells => {{ cells.activeCellIndex = 0; cells.outerNode.scrollTo(0, 0); }})({NOTEBOOK}.content)"
    )


def wait_for_widgets(page):
    page.wait_for_function(
        """[...document.querySelectorAll('.jp-OutputArea-output.lm-Panel')]
            .every(view => view.querySelector(':scope > * > *'))"""
    )


def wait_until_started(page, seconds=PATIENCE):
    """Wait for the lesson on show to start by itself, or to finish starting."""
    started = f"{NOTEBOOK}?.node.matches('[data-started]:not([data-starting])')"
    page.wait_for_function(started, timeout=seconds * 1000)
    wait_for_widgets(page)


def show_only(page, path):
    """Open a notebook and close the one before it, whose hidden cells would slow down all that follows."""
    page.evaluate(
        f"""async path => {{
            const before = {NOTEBOOK};
            if (await jupyterapp.commands.execute("docmanager:open", {{path}}) !== before) before.dispose();
        }}""",
        path,
    )


def each_screen(page):
    """Go through the screens of a lesson that is shown in them. Yields the name of each."""
    dots = page.locator(".dc-dots button:visible")
    for index in range(dots.count()):
        dots.nth(index).click()
        yield dots.nth(index).get_attribute("aria-label")


def turn_to(target):
    """Show the screen that holds `target`, and return it."""
    target.wait_for(state="attached")
    screens = each_screen(target.page)
    while target.evaluate("node => Boolean(node.closest('[data-off-screen]'))"):
        next(screens)
    return target


def overflow(page):
    """How many pixels of a lesson are beyond the foot of the window."""
    scroller = f"(document.getElementById('rendered_cells') ?? {NOTEBOOK}.content.outerNode)"
    return page.evaluate(f"{scroller}.scrollHeight - {scroller}.clientHeight")


def evaluate(page, code):
    """Run Python in the page's kernel and return what it prints."""
    return page.evaluate(
        f"""async code => {{
            const future = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}});
            let printed = "";
            future.onIOPub = ({{content}}) => {{ printed += content.text ?? ""; }};
            const {{content}} = await future.done;
            if (content.status !== "ok") throw new Error(content.ename + ": " + content.evalue);
            return printed.trim();
        }}""",
        code,
    )


def check_accessible(page, selector=None):
    """Fail if axe-core finds a serious or critical fault in `selector`, or in the whole page."""
    if selector:
        page.locator(selector).first.wait_for()
    found = Axe().run(page, context={"include": [selector]} if selector else None).response["violations"]
    faults = [
        f"{fault['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n".join(faults)


def dcode_server(*arguments, env=None, cwd=None):
    """Run `dcode lab` or `dcode serve` on a free port. `.token` is the one that it prints."""
    port = free_port()
    command = [sys.executable, "-m", "dcode", *arguments, "--port", port, "--no-browser"]
    server = Server(command, port, env=env, cwd=cwd)
    server.token = re.search(r"token=(\w+)", server.log)[1]
    return server


def solve_by_keyboard(board, card, check=None):
    """Type the answer to `card` onto a dice board, and wait for Python to agree and save it.

    `check` names the button to press, on a board that waits to be asked.
    """
    answer = dcode.solve(card).solutions()[0]
    keys = {square: f"{die.colour[0]}{die.number}" for square, die in answer.squares.items()}
    for spot, typed in (keys | dict(enumerate(answer.circles))).items():
        board.locator(f'[data-spot="{spot}"]').press_sequentially(typed)
    if check and (button := board.get_by_role("button", name=check, exact=True)).count():
        button.click()
    expect(board).to_have_attribute("data-solved", "")
    expect(board).not_to_have_attribute("data-waiting", "")


def first_card(lesson):
    """The card on a lesson's first board."""
    code = "\n".join(cell.source for cell in read_lesson(lesson)[1].cells)
    return dcode.Card.parse(re.search(r'dcode\.play\(\s*"([^"]+)"', code)[1])
