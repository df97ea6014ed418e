"""In a browser, keep None and null the same thing on their way between a widget and its script.

Pyodide sends None as `undefined`, which JSON then drops, and hands over null as a value of its own.
"""

from typing import Any

import comm
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm


def swap(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [swap(item, old, new) for item in value]
    return new if value is old else value


class NullKeepingComm(Comm):  # type: ignore[misc]
    def publish_msg(self, msg_type: str, data: Any = None, **more: Any) -> None:
        super().publish_msg(msg_type, swap(data or {}, None, jsnull), **more)

    def handle_msg(self, msg: Any) -> None:
        super().handle_msg(swap(msg, jsnull, None))


comm.create_comm = NullKeepingComm
