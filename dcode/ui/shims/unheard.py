"""On the class link, no browser hears a kernel until every cell has run. It then asks for all the widgets."""

from typing import Any

import comm
from ipykernel.comm.comm import BaseComm
from ipykernel.kernelbase import Kernel
from IPython.core.interactiveshell import InteractiveShell


def send_no_widgets_from_cells() -> None:
    """Each carries its whole script, so packing and unpacking them would be much of the wait for a lesson."""
    events = InteractiveShell.instance().events
    events.register("pre_run_cell", lambda _: setattr(_Comm, "in_a_cell", True))
    events.register("post_run_cell", lambda _: setattr(_Comm, "in_a_cell", False))
    comm.create_comm = _Comm


class _Comm(BaseComm):
    in_a_cell = False
    _is_output = False  # the server stands in for the browser of an Output widget, so it must hear those

    def publish_msg(self, msg_type: str, data: Any = None, *more: Any, **named: Any) -> None:
        if msg_type == "comm_open":
            self.kernel = Kernel.instance()  # ipywidgets sends nothing through a comm that has none
            self._is_output = (data or {}).get("state", {}).get("_model_name") == "OutputModel"
        if self._is_output or not self.in_a_cell:
            super().publish_msg(msg_type, data, *more, **named)  # type: ignore[no-untyped-call]
