"""Running the pupils' copy of a notebook once, so that its teacher meets any mistake before the class."""

import asyncio
import math
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons.own_questions import REHEARSING
from dcode.classroom.notebooks import Cell, Notebook
from dcode.errors import BadInput
from dcode.island.draw.told_picture import ONLY_A_PICTURE
from dcode.ui import LIVE_VIEW
from dcode.ui.runs.waiting import AT_ONCE

SECONDS = 60  # for all of the cells
WAS_LIVE = "dcode-widget"  # in the metadata of an output that is a widget's still picture
WHOSE = ("DCODE_PUPIL", "DCODE_SHARED", "DCODE_CARDS", "QUERY_STRING", "JPY_SESSION_NAME")
ADVICE = {
    "NameError": "Pupils' cells run in order from the top, without any cell that is tagged `teacher`.",
    "FileNotFoundError": "Keep the file beside the notebook, and write its whole name in the cell.",
    "StdinNotImplementedError": "A lesson cannot wait for input(). Use lesson.ask instead.",
}


def rehearse(notebook: Notebook, files: Mapping[str, bytes], called: Mapping[str, str]) -> Notebook:
    """The notebook with its outputs, from a folder that holds only `files`. `called` names cells by id."""
    with tempfile.TemporaryDirectory(prefix="dcode-trial-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "lessons")
        folder.mkdir()
        notebooks.write_files(folder, files)
        env = {name: value for name, value in os.environ.items() if name not in WHOSE}
        env |= {"DCODE_HOME": str(Path(scratch, "progress")), "IPYTHONDIR": str(Path(scratch, "ipython"))}
        env[AT_ONCE] = "1"
        run = _run(
            notebook, called, cwd=str(folder), env=env | {REHEARSING: "1", "DCODE_LANGUAGE": words.current()}
        )
    for cell in run["cells"]:
        for output in cell.get("outputs", ()):
            view = output.get("data", {}).pop(LIVE_VIEW, None)
            if view and ONLY_A_PICTURE not in view:
                output["metadata"][WAS_LIVE] = True
        if "outputs" in cell:  # warnings and tracebacks name the folders of the teacher's computer
            cell["outputs"] = [
                one for one in cell["outputs"] if not _error(one) and one.get("name") != "stderr"
            ]
    return run | {"metadata": notebook["metadata"]}


def _run(notebook: Notebook, called: Mapping[str, str], **where: Any) -> Notebook:
    begun: list[tuple[str, float]] = []

    def begin(cell: Cell) -> int:
        begun.append((called[cell["id"]], time.monotonic()))
        return max(1, math.ceil(SECONDS - (begun[-1][1] - begun[0][1])))

    def check(cell: Cell, **_: object) -> None:
        # By the outputs, since a picture that cannot be drawn does not fail its cell.
        errors = [output for output in cell["outputs"] if _error(output)]
        if errors and "raises-exception" not in notebooks.tags(cell):
            raise BadInput(f"{called[cell['id']]} does not run.\n{_in_plain_words(errors[0])}")

    # With no folders of kernels to look in, "python3" can only be this Python.
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        nbformat.from_dict(notebook),
        kernel,
        allow_errors=True,
        on_cell_executed=check,
        timeout_func=begin,
        startup_timeout=300,
        shutdown_kernel="immediate",
        record_timing=False,
        coalesce_streams=True,
    )
    client.log.disabled = True
    try:
        return _execute(client, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **where)
    except CellTimeoutError:
        raise BadInput(
            f"{begun[-1][0]} was still running after {SECONDS} seconds. Pupils cannot wait so long."
        ) from None
    except DeadKernelError:
        raise BadInput(f"Python stopped at or just before this cell.\n{begun[-1][0]}") from None


def _execute(client: NotebookClient, **options: Any) -> Notebook:
    """On a thread: the caller may have its own event loop, and nbclient would take Ctrl+C for itself."""
    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(asyncio.run, client.async_execute(cleanup_kc=True, **options))
        try:
            return dict(run.result())
        except KeyboardInterrupt:
            if process := getattr(client.km and client.km.provisioner, "process", None):
                process.kill()
            raise


def _error(output: Mapping[str, Any]) -> bool:
    return bool(output["output_type"] == "error")


def _in_plain_words(error: Mapping[str, Any]) -> str:
    name, words = error["ename"], re.sub(r"\(\d+\.py, line", "(line", error["evalue"][:1000])
    ours = "\n".join(error["traceback"]).strip() == error["evalue"].strip()  # BadInput has no traceback
    return words if ours else f"{name}: {words}\n{ADVICE.get(name, '')}".strip()
