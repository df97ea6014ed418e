"""WebKit and Firefox, driven over WebDriver's plain HTTP. Neither can reach anything but 127.0.0.1."""

import base64
import json
import shutil
import socket
import tempfile
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager, suppress

from tools.harness import DIRECT, PATIENCE, Server, free_port, wait_until

PROGRAMS = {"WebKit": ("WebKitWebDriver", "xvfb-run"), "Firefox": ("geckodriver", "firefox-esr")}
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the standard's key for an element's id


def missing(name):
    return [program for program in PROGRAMS[name] if not shutil.which(program)]


class Browser:
    def __init__(self, url):
        self.url = url

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self.url + path, data, {"Content-Type": "application/json"}, method=method
        )
        try:
            with DIRECT.open(request, timeout=PATIENCE) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()}") from None

    def go(self, url):
        self.call("/url", {"url": url})

    def find(self, selector):
        """Wait for an element, and return its id."""
        search = {"using": "css selector", "value": selector}
        return wait_until(lambda: self.call("/elements", search), selector)[0][ELEMENT]

    def click(self, selector):
        self.call(f"/element/{self.find(selector)}/click", {})

    def type(self, selector, text):
        self.call(f"/element/{self.find(selector)}/value", {"text": text})

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("/screenshot")))


@contextmanager
def browser(name):
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        # Every other host is sent to a proxy: a port of our own, which refuses it.
        dead_end = stack.enter_context(socket.socket())
        dead_end.bind(("127.0.0.1", 0))
        proxy = "{}:{}".format(*dead_end.getsockname())
        wanted = {
            "proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        }
        port = free_port()
        env = {f"XDG_{kind}_HOME": scratch for kind in ("CACHE", "CONFIG", "DATA")} | {"HOME": scratch}
        if name == "WebKit":
            screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
            command = [*screen, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
            env |= {"TMPDIR": scratch, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        else:
            command = ["geckodriver", "--host", "127.0.0.1", "--port", port, "--websocket-port", free_port()]
            offline = {
                "network.dns.disabled": True,
                "network.proxy.failover_direct": False,
                "network.proxy.allow_bypass": False,
            }
            wanted["moz:firefoxOptions"] = {
                "binary": shutil.which("firefox-esr"),
                "args": ["-headless"],
                "prefs": offline,
            }
        driver = stack.enter_context(Server(command, port, env=env))
        session = Browser(driver.url).call("/session", {"capabilities": {"alwaysMatch": wanted}})
        window = Browser(f"{driver.url}/session/{session['sessionId']}")
        try:
            window.call("/window/rect", {"width": 1024, "height": 900})
            yield window
        finally:
            with suppress(RuntimeError, OSError):
                window.call("", method="DELETE")
