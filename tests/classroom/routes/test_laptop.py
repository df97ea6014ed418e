"""`dcode serve` on a teacher's laptop: few open files, a sleeping loop, and more than one network."""

import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import psutil
import pytest

from dcode.classroom.routes import addresses, open_files
from dcode.cli import main
from dcode.files import progress
from tools import class_link
from tools.harness import free_port

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")


def with_open_files(soft, hard):
    port = free_port()
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return class_link.start("--port", port, port=port, before=limit)


@pytest.mark.slow
@linux
def test_the_limit_of_macos_is_raised():
    with with_open_files(256, 1024) as server:
        assert server.process.rlimit(psutil.RLIMIT_NOFILE)[0] == 1024
        assert "There is room for 32." in server.log


@linux
def test_a_ceiling_that_is_not_reported_is_felt_for(monkeypatch):
    import resource

    limits = [256, resource.RLIM_INFINITY]

    def set_limit(_, wanted):
        if wanted[0] > 1500:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert open_files.make_room(32) == 32 and limits[0] == 1024


@pytest.mark.slow
@linux
def test_under_a_limit_that_cannot_be_raised_those_who_fit_play_and_the_next_is_told(home):
    with with_open_files(256, 256) as server, ExitStack() as held, ThreadPoolExecutor(8) as pool:
        assert "leaves room for 8, not 32" in server.log
        for _ in range(6 * 8):  # as browsers keep theirs
            link = held.enter_context(closing(HTTPConnection(server.url.removeprefix("http://"))))
            link.request("GET", "/login")
            link.getresponse().read()
        pupils = list(pool.map(lambda n: class_link.join(server, f"Sample Pupil {n}"), range(1, 9)))
        late = class_link.open_lesson(server, class_link.sign_in(server, "Sample Pupil 9"))
        assert late.status_code == 503 and "There is room for 8 at a time" in late.text
        for link, board in pupils:
            class_link.send(held.enter_context(closing(link)), board, list(class_link.moves())[-1])
        assert "Too many open files" not in server.log
    works = progress.read_folder(home)[0].values()
    assert [work.cards[str(class_link.CARD)].solved for work in works] == [True] * 8


@pytest.mark.slow
def test_ctrl_c_is_noticed_though_it_does_not_wake_the_loop(tmp_path):
    """As on Windows, `interrupt_main` only leaves a note for Python to find when it next runs."""
    pressed, port = tmp_path / "pressed", free_port()
    before = f"""
import _thread, os, threading, time
from dcode.classroom.routes import class_server
class_server.SAVE_EVERY_MS = 10**9
def press():
    while not os.path.exists({str(pressed)!r}):
        time.sleep(0.1)
    time.sleep(1)
    _thread.interrupt_main()
threading.Thread(target=press, daemon=True).start()"""
    with class_link.start("--port", port, port=port, before=before) as server:
        pressed.touch()
        assert server.process.wait(60) == 0 and "Stopped." in server.log


WINDOWS = """Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      2
      192.168.1.0    255.255.255.0   Auf Verbindung     192.168.1.20    291
Ständige Routen:
          0.0.0.0          0.0.0.0      192.168.1.1  Standard
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en5
default            link#20            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""
LINUX = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
enp3s0	00000000	0101A8C0	0003	0	0	100	00000000	0	0	0
tun0	00000000	0100080A	0003	0	0	50	00000000	0	0	0
docker0	000011AC	00000000	0001	0	0	0	0000FFFF	0	0	0
"""
CARD = "A4-83-E7-00-00-01"
RIGHT, VPN, OTHER = "192.168.1.20", "10.8.0.2", "10.0.0.7"


@pytest.fixture
def computer(monkeypatch):
    def computer(table, adapters):
        def address(family, text):
            return SimpleNamespace(family=family, address=text, netmask="255.255.255.0")

        found = {
            name: [address(socket.AF_INET, ip), *([address(psutil.AF_LINK, card)] if card else [])]
            for name, ip, card in [*adapters, ("lo", "127.0.0.1", None), ("en9", "169.254.3.3", CARD)]
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True)))
        monkeypatch.setattr(addresses, "routing_table", lambda: table)

    return computer


@pytest.mark.parametrize(
    "table, adapters",
    [
        (
            WINDOWS,
            [("Ethernet", OTHER, CARD), ("Ethernet 2", VPN, "00-05-9A-3C-7A-00"), ("WLAN", RIGHT, CARD)],
        ),
        (WINDOWS, [("Ethernet", OTHER, CARD), ("A School", VPN, None), ("vEthernet (LAN)", RIGHT, CARD)]),
        (MACOS, [("bridge100", OTHER, CARD), ("utun4", VPN, None), ("en5", RIGHT, CARD)]),
        (MACOS, [("en0", OTHER, CARD), ("utun4", VPN, None), ("en5", RIGHT, CARD)]),
        (LINUX, [("wlan0", OTHER, CARD), ("tun0", VPN, None), ("enp3s0", RIGHT, CARD)]),
        ("", [("Ethernet 2", OTHER, CARD), ("A VPN", VPN, CARD), ("Wi-Fi", RIGHT, CARD)]),
        ("", [("bridge100", OTHER, CARD), ("utun4", VPN, None), ("en0", RIGHT, CARD)]),
    ],
    ids=["Cisco", "Hyper-V", "a Mac's bridge", "a Mac's cable", "Linux", "no route", "no route on a Mac"],
)
def test_the_default_route_comes_first_and_a_vpn_last(computer, table, adapters):
    computer(table, adapters)
    assert [adapter.ip for adapter in addresses.ranked()] == [RIGHT, OTHER, VPN]


def test_the_teacher_can_choose_another_address_but_only_one_of_this_computers(computer, capsys):
    computer(LINUX, [("tun0", VPN, None), ("enp3s0", RIGHT, CARD)])
    assert addresses.ranked(VPN)[0].ip == addresses.ranked("tun0")[0].ip == VPN
    assert main(["serve", "--class", "--no-browser", "--address", OTHER]) == 2
    assert f"It has {RIGHT} (enp3s0), {VPN} (tun0)." in capsys.readouterr().err
    assert main(["serve", "--no-browser", "--address", RIGHT]) == 2
    assert "needs --class" in capsys.readouterr().err


def test_this_systems_routing_table_can_be_read():
    assert re.search(r"Iface|Destination|127\.0\.0\.1", addresses.routing_table())
