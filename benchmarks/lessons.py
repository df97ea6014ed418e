"""How long each pupil's lesson takes to run in a new kernel, and how much memory the kernel then holds."""

import os
import tempfile
from time import perf_counter

import nbformat
import psutil
from measure import report
from nbclient import NotebookClient

from dcode.classroom.lessons import course
from tools.harness import read_lesson


def run(lesson, scratch):
    notebook = nbformat.from_dict(read_lesson(lesson.number)[1])
    client = NotebookClient(notebook, extra_arguments=["--IPKernelApp.log_level=ERROR"])
    with client.setup_kernel(cwd=scratch, env={**os.environ, "DCODE_HOME": scratch}):
        start = perf_counter()
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        return perf_counter() - start, psutil.Process(client.km.provisioner.pid).memory_info().rss / 1e6


def main():
    for lesson in course.lessons():
        with tempfile.TemporaryDirectory() as scratch:
            seconds, megabytes = run(lesson, scratch)
        report(
            f"{lesson.number} {lesson.title}: every cell",
            seconds,
            "s",
            under=30 if lesson.topic in ("treasure", "investigation") else 20,
        )
        report("   its kernel", megabytes, "MB", under=150)


if __name__ == "__main__":
    main()
