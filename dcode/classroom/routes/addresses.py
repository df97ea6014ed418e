"""Which of this computer's addresses pupils are likeliest to reach. Nothing is sent to find out."""

import ipaddress
import re
import socket
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import psutil

from dcode.errors import BadInput

VPN_NAME = re.compile(
    r"^(u?tun|tap|ppp|ipsec|wg|zt|gpd|cscotun)|vpn|tailscale|wireguard|wintun|zerotier|nordlynx|warp",
    re.IGNORECASE,
)
# Windows calls a VPN's adapter "Ethernet 2", so its hardware address has to give it away:
# Cisco, GlobalProtect, Fortinet and OpenVPN's TAP.
VPN_HARDWARE = ("00:05:9a", "02:50:41", "00:09:0f", "00:ff:")
VIRTUAL_NAME = re.compile(r"^(docker|br-|bridge|v|lx[cd]|podman|cni)|bluetooth", re.IGNORECASE)
VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0")  # the host's end of VirtualBox and of VMware
WIFI_NAME = re.compile(r"^(wl|wi-?fi)", re.IGNORECASE)


class Adapter(NamedTuple):
    name: str
    ip: str
    vpn: bool = False
    virtual: bool = False


def ranked(chosen: str | None = None) -> list[Adapter]:
    """The teacher's choice first; then the default route's, unless that is a VPN's, which comes last."""
    routes = default_routes()

    def rank(adapter: Adapter) -> tuple[object, ...]:
        route = next((n for n, way in enumerate(routes) if way in (adapter.name, adapter.ip)), len(routes))
        wired = not WIFI_NAME.search(adapter.name)
        return chosen not in (adapter.name, adapter.ip), adapter.vpn, route, adapter.virtual, wired, adapter

    found = sorted(adapters(), key=rank)
    if chosen is not None and not any(chosen in (adapter.name, adapter.ip) for adapter in found):
        choices = ", ".join(f"{adapter.ip} ({adapter.name})" for adapter in found)
        raise BadInput(f"{chosen} is not an address of this computer. It has {choices or 'none just now'}.")
    return found


def adapters() -> list[Adapter]:
    """Every IPv4 address that another computer might reach."""
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        if name not in states or not states[name].isup:
            continue
        hardware = next((one.address for one in addresses if one.family == psutil.AF_LINK), "")
        hardware = hardware.lower().replace("-", ":")
        tunnel = not hardware or hardware.startswith(VPN_HARDWARE) or bool(VPN_NAME.search(name))
        virtual = hardware.startswith(VIRTUAL_HARDWARE) or bool(VIRTUAL_NAME.search(name))
        for address in addresses:
            if address.family == socket.AF_INET:
                ip = ipaddress.ip_address(address.address)
                alone = address.netmask == "255.255.255.255"  # no tablet can share that network
                if not (ip.is_loopback or ip.is_link_local):
                    found.append(Adapter(name, str(ip), tunnel or alone, virtual))
    return found


def default_routes() -> list[str]:
    """The name or address of each adapter that has a default route, the system's favourite first."""
    routes = []
    for row in map(str.split, routing_table().splitlines()):
        match row:
            case [name, "00000000", _, _, _, _, metric, "00000000", *_] if metric.isdecimal():  # Linux
                routes.append((int(metric), name))
            case ["0.0.0.0", "0.0.0.0", *_, ip, metric] if metric.isdecimal():  # Windows, in any language
                routes.append((int(metric), ip))
            case ["default", gateway, _, *rest] if not gateway.startswith("link#"):  # macOS, best first
                routes += [(len(routes), word) for word in rest if word[0].isalpha()]
    return [way for _, way in sorted(routes)]


def routing_table() -> str:
    commands = {"win32": ["route", "print", "-4"], "darwin": ["/usr/sbin/netstat", "-rn", "-f", "inet"]}
    try:
        if command := commands.get(sys.platform):
            table = subprocess.run(command, capture_output=True, timeout=10, check=False).stdout
        else:
            table = Path("/proc/net/route").read_bytes()
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return table.decode(errors="replace")
