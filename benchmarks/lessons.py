"""How soon each lesson's first screen answers in a new kernel, and how much memory the kernel then holds.

python benchmarks/lessons.py            every lesson, beside the first release
python benchmarks/lessons.py 13 21      only these
"""

import sys
import tempfile
from statistics import median
from time import perf_counter

import nbformat
import psutil
from jupyter_client.manager import start_new_kernel
from measure import report
from versions import versions

from dcode.classroom.lessons import course
from dcode.classroom.notebooks import for_pupils
from dcode.ui import LIVE_VIEW

PATIENCE = 300
CLOSE = 1.5  # a lesson that takes over this many seconds is run three times, and the median counts


class Page:
    """Says to a kernel what a browser would."""

    def __init__(self, client):
        self.client, self.widgets, self.states = client, [], {}

    def hear(self, until):
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            content = message["content"]
            assert message["msg_type"] != "error", content
            data = content.get("data", {})
            if LIVE_VIEW in data:
                self.widgets.append(data[LIVE_VIEW]["model_id"])
            if "state" in data:
                self.states.setdefault(content["comm_id"], {}).update(data["state"])
            if until():
                return

    def run(self, cells):
        for cell in cells:
            if cell.cell_type == "code":
                self.client.execute(cell.source)

    def gesture(self, widget, name, **arguments):
        """Returns once it is answered, and so after every cell that was sent before it."""
        message = self.client.session.msg("comm_msg")
        ticket = message["msg_id"]
        content = {"gesture": name, "arguments": arguments, "ticket": ticket}
        message["content"] = {"comm_id": widget, "data": {"method": "custom", "content": content}}
        self.client.shell_channel.send(message)
        self.hear(until=lambda: self.states[widget]["_answered"] == ticket)

    def is_due(self, widget):
        return self.states[widget]["state"].get("due") is True


def measure(version, path):
    """Seconds to the first answer, seconds for the long runs, their longest tick, and megabytes."""
    cells = for_pupils(nbformat.read(path, 4)).cells
    with tempfile.TemporaryDirectory() as scratch:
        env, quiet = version.env | {"DCODE_HOME": scratch}, ["--IPKernelApp.log_level=ERROR"]
        kernel, client = start_new_kernel(cwd=scratch, env=env, extra_arguments=quiet)
        try:
            page, start = Page(client), perf_counter()
            page.run(cells)
            page.hear(until=lambda: page.widgets)
            page.gesture(page.widgets[0], "hello")  # no widget has this gesture, and every one answers it
            first, ticks = perf_counter() - start, []
            for widget in page.widgets:
                while page.is_due(widget):
                    start = perf_counter()
                    page.gesture(widget, "tick")
                    ticks.append(perf_counter() - start)
                    assert not page.states[widget]["state"]["error"]
            megabytes = psutil.Process(kernel.provisioner.pid).memory_info().rss / 1e6
        finally:
            client.stop_channels()
            kernel.shutdown_kernel(now=True)
    return first, sum(ticks), max(ticks, default=0), megabytes


def main():
    old, new = versions()
    for lesson in course.our_lessons():
        if sys.argv[1:] and lesson.number not in sys.argv[1:]:
            continue
        paths = {v: path for v in (old, new) for path in v.folder.glob(f"notebooks/{lesson.number}-*.ipynb")}
        runs = {version: [measure(version, path)] for version, path in paths.items()}
        for _ in range(2 * (runs[new][0][0] > CLOSE)):
            runs[new].append(measure(new, paths[new]))
        print(lesson.number, lesson.title)
        if old in runs:
            report(f"   first screen, {old.name}", runs[old][0][0], "s")
        first, later, longest, megabytes = map(median, zip(*runs[new], strict=True))
        report("   first screen, now", first, "s", under=2)
        if later:
            report("   with every long run played too", first + later, "s", under=30)
            report("   the longest that a run keeps another widget waiting", longest, "s")
        report("   its kernel", megabytes, "MB", under=150)


if __name__ == "__main__":
    main()
