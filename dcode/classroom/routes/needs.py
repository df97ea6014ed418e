"""What a route needs before it starts, and a plain message when that is missing."""

import socket
from collections.abc import Collection
from contextlib import suppress
from importlib.util import find_spec

from dcode.errors import BadInput
from dcode.files.bundled import bundled


def require(extra: str, *modules: str) -> None:
    """Say how to install an optional extra, unless its modules are here."""
    if all(find_spec(module) for module in modules):
        return
    checkout = bundled("notebooks").parent
    if (checkout / "pyproject.toml").is_file():
        how = f'python -m pip install -e "{checkout}[{extra}]"'
    else:  # never by name: ours is not published, so a name could fetch a stranger's package
        how = f'python -m pip install "SOURCE[{extra}]", with the wheel or folder of dcode as SOURCE'
    raise BadInput(f"This needs dcode's `{extra}` extra. Install it with:\n{how}")


def hold_port(address: str, chosen: int | None, usual: int, taken: Collection[int] = ()) -> socket.socket:
    """Listen on the chosen port. With none chosen, on the first free one from the usual one up."""
    if chosen is not None and not 0 < chosen < 65536:
        raise BadInput(f"A port is a number from 1 to 65535, not {chosen}.")
    for port in range(usual, usual + 50) if chosen is None else [chosen]:
        if port not in taken:
            with suppress(OSError):
                return socket.create_server((address, port), backlog=socket.SOMAXCONN)
    raise BadInput(f"Port {chosen or usual} is in use, or not allowed. Choose another with --port.")
