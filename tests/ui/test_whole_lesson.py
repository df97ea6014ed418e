import asyncio
import logging
from copy import deepcopy

import pytest
from jupyter_client import AsyncKernelManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from voila.execute import VoilaExecutor

from dcode.ui.shims.voila_server import _Executor

CELLS = [
    new_markdown_cell("# A title"),
    new_code_cell("from IPython.display import clear_output, display\nprint('it\\'s \"é\"', end='')"),
    new_code_cell("print('wiped')\nclear_output()\nshown = display('old', display_id=True)\n6 * 7"),
    new_code_cell(""),
    new_code_cell("import asyncio\nawait asyncio.sleep(0)\nshown.update('new')\nclear_output(wait=True)"),
    new_code_cell("print('never')", metadata={"tags": ["skip-execution"]}),
    new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    new_code_cell("%precision 2\n1 / 3"),
    new_code_cell("'hidden by the semicolon';"),
    new_markdown_cell("The end"),
]


def shown(cells):
    return [
        [(one.output_type, one.get("text"), one.get("data")) for one in cell.get("outputs", [])]
        for cell in cells
    ]


def hear_late(channel):
    """As a server does while a class's kernels are starting: the reply comes long before the outputs."""

    async def late(**options):
        del channel.get_msg
        await asyncio.sleep(VoilaExecutor.iopub_timeout.default_value + 1)
        return await channel.get_msg(**options)

    channel.get_msg = late


async def both_ways(caplog):
    manager = AsyncKernelManager()
    await manager.start_kernel()
    client = manager.client()

    def executor(kind, cells):
        made = kind(new_notebook(cells=deepcopy(cells)), km=manager, log=logging.getLogger(__name__))
        made.kc = client
        return made

    async def at_once(cells):
        return [cell async for cell in executor(_Executor, []).cells(new_notebook(cells=deepcopy(cells)), "")]

    try:
        client.start_channels()
        await client.wait_for_ready(60)
        hear_late(client.iopub_channel)
        whole, plain = await at_once(CELLS), executor(VoilaExecutor, CELLS)
        for place, cell in enumerate(plain.nb.cells):
            await plain.execute_cell(cell, None, place, store_history=True)  # as JupyterLab does
        assert "A cell failed" not in caplog.text
        return (
            whole,
            plain.nb.cells,
            await at_once([CELLS[1], new_code_cell("print(1)\n{}['secret']"), *CELLS[2:]]),
        )
    finally:
        client.stop_channels()
        await manager.shutdown_kernel(now=True)


@pytest.mark.slow
def test_one_request_gives_the_outputs_that_a_request_for_each_cell_would(caplog):
    whole, plain, broken = asyncio.run(both_ways(caplog))
    assert shown(whole) == shown(plain)
    assert [one.data["text/plain"] for one in whole[2].outputs] == ["'new'", "42"]
    assert whole[-2].outputs == []
    assert [[one.output_type for one in cell.outputs] for cell in broken] == [["stream"], ["stream", "error"]]
    assert "secret" not in str(broken[1].outputs) and "KeyError: 'secret'" in caplog.text
