"""The class link's kernels run a whole lesson for one request, and send its outputs and little else.

Jupyter's messages about each cell and each widget would be half of the wait when a class joins. No browser
hears a kernel until every cell has run, and it then asks for all the widgets.
"""

import sys
from typing import Any

import comm
from ipykernel.comm.comm import BaseComm
from ipykernel.kernelbase import Kernel


async def run(cells: list[tuple[int, str, bool]], end: int) -> None:
    """Each cell is its place, its code, and whether it may fail. The server is told each place in turn."""
    kernel: Any = Kernel.instance()

    def announce(place: int) -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        content = {"code": "", "execution_count": place + 1, "place": place}
        kernel.send_response(kernel.iopub_socket, "execute_input", content)

    comm.create_comm, _Comm.unheard = _Comm, True
    try:
        for place, code, may_fail in cells:
            announce(place)
            # IPython looks in its history for the `;` that hides a cell's result.
            reply = await kernel.do_execute(code, silent=False, store_history=True)
            if reply["status"] != "ok" and not may_fail:
                return
        announce(end)
    finally:
        _Comm.unheard = False


class _Comm(BaseComm):
    unheard = False
    _is_output = False  # the server stands in for the browser of an Output widget, so it must hear those

    def publish_msg(self, msg_type: str, data: Any = None, *more: Any, **named: Any) -> None:
        if msg_type == "comm_open":
            self.kernel = Kernel.instance()  # ipywidgets sends nothing through a comm that has none
            self._is_output = (data or {}).get("state", {}).get("_model_name") == "OutputModel"
        if self._is_output or msg_type == "comm_close" or not self.unheard:
            super().publish_msg(msg_type, data, *more, **named)  # type: ignore[no-untyped-call]
