"""What a widget needs of ipywidgets and of IPython, and neither offers."""

import sys
from collections.abc import Sequence
from typing import Any


def send_now(widget: Any, name: str) -> None:
    """Sends a trait from inside `hold_sync`, and not again when that ends."""
    widget.send_state(name)
    widget._states_to_send.discard(name)


def running_cell() -> tuple[str, str] | None:
    """The id of the notebook cell that is running, and of this run of it."""
    get_parent = getattr(getattr(_shell(), "kernel", None), "get_parent", None)
    request = (get_parent() if get_parent else None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return None if cell is None else (cell, request["header"]["msg_id"])


def forget_outputs(results: Sequence[object]) -> None:
    """IPython keeps each cell's result in three places, and can only empty them of everything at once."""
    shell = _shell()
    outputs = shell.user_ns.get("_oh", {})
    for number in [n for n, output in outputs.items() if any(output is old for old in results)]:
        del outputs[number]
        shell.user_ns.pop(f"_{number}", None)
        shell.user_ns_hidden.pop(f"_{number}", None)


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
