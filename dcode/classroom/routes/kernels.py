"""Starting a kernel for the class link, and the two things that the server says to one."""

from collections.abc import Mapping
from contextlib import suppress
from queue import Empty
from typing import Any
from urllib.parse import urlencode

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from nbclient.exceptions import DeadKernelError

PATIENCE = 300  # seconds. A whole class may start at once, on a computer that is slow
INSIDE = "__import__('importlib').import_module('dcode.classroom.routes.pupils_kernel')"
# No page of the link has a debugger, and loading it is a good part of a kernel's start.
WITHOUT_DEBUGGER = (
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module(sys.argv.pop(1), run_name='__main__', alter_sys=True)"
)


class LessonKernel(ServerKernelManager):
    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command = super().format_kernel_cmd(extra_arguments)
        if command[1:3] == ["-m", "ipykernel_launcher"]:
            command[1:2] = ["-c", WITHOUT_DEBUGGER]
            command.append("--HistoryManager.enabled=False")
        return command

    async def warm_up(self) -> None:
        self.stop_restarter()  # one that dies must be replaced, not come back cold
        (await self._after(f"{INSIDE}.warm_up()")).stop_channels()

    async def give_to(self, pupil: Mapping[str, str]) -> AsyncKernelClient:
        """Returns the connection on which to run their lesson."""
        self.start_restarter()
        return await self._after(f"{INSIDE}.belong_to({urlencode(pupil)!r})")

    async def _after(self, code: str) -> AsyncKernelClient:
        client: Any = self.client()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            await client.wait_for_ready(timeout=PATIENCE)
            reply = await self._reply_to(client, client.execute(code, silent=True))
            if reply["status"] != "ok":
                raise RuntimeError(f"A kernel could not be made ready: {reply.get('evalue')}")
        except BaseException:
            client.stop_channels()
            raise
        return client  # type: ignore[no-any-return]

    async def _reply_to(self, client: Any, request: str) -> dict[str, Any]:
        while await self.is_alive():
            with suppress(Empty):
                reply = await client.get_shell_msg(timeout=1)
                if reply["parent_header"].get("msg_id") == request:
                    return dict(reply["content"])
        raise DeadKernelError("The kernel has gone.")
