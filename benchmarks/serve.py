"""A class joins `dcode serve` together, on the loopback address, and each pupil solves a card.

Each pupil is a script that sends what a browser would: the name, the page, and a message for each move.
python benchmarks/serve.py [PUPILS]
"""

import json
import re
import sys
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Barrier
from time import perf_counter

import requests
import websocket
from measure import report

import dcode
from dcode.files.progress import read_folder
from tools.harness import dcode_server, first_card

LESSON = "00-start-here.ipynb"
CARD = first_card("00")
PATIENCE = 600


def moves():
    """The boards on the way to the answer: each die is put down at 1 and turned up to its number."""
    answer, squares = dcode.solve(CARD).solutions()[0], {}
    for square, die in answer.squares.items():
        for number in range(1, die.number + 1):
            squares[square] = die._replace(number=number)
            yield dcode.Board(dict(squares), (None,) * CARD.circles).to_json()
    yield answer.to_json()


def join(server, name):
    """Open the lesson, and return the kernel's socket and the first board's id."""
    web = requests.Session()
    web.trust_env = False
    web.get(f"{server.url}/?token={server.token}", timeout=PATIENCE)
    form = {"name": name, "_xsrf": web.cookies["_xsrf"]}
    web.post(f"{server.url}/name", data=form, timeout=PATIENCE).raise_for_status()
    page = web.get(f"{server.url}/lessons/{LESSON}", timeout=PATIENCE).text
    kernel, board = (re.search(rf'"{key}": "([\w-]+)"', page)[1] for key in ("kernelId", "model_id"))
    address = f"{server.url.replace('http', 'ws')}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in web.cookies)
    return websocket.create_connection(address, PATIENCE, cookie=cookies, http_no_proxy=["127.0.0.1"]), board


def send(socket, board, dice):
    """Make a move, and wait for the board to say that it has answered."""
    ticket = uuid.uuid4().hex
    header = {"msg_id": ticket, "msg_type": "comm_msg", "session": "", "username": "", "version": "5.3"}
    gesture = {"gesture": "move", "arguments": {"board": dice}, "ticket": ticket}
    content = {"comm_id": board, "data": {"method": "custom", "content": gesture}}
    socket.send(
        json.dumps(
            {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}, "content": content}
        )
    )
    while ticket not in json.dumps(json.loads(socket.recv())["content"]):
        pass


def pupil(server, name, together):
    start = perf_counter()
    try:
        socket, board = join(server, name)
    except BaseException:
        together.abort()
        raise
    joined, waits = perf_counter() - start, []
    together.wait()
    for dice in moves():
        start = perf_counter()
        send(socket, board, dice)
        waits.append(1000 * (perf_counter() - start))
    socket.close()
    return joined, waits


def main(pupils=30):
    with (
        tempfile.TemporaryDirectory() as home,
        dcode_server("serve", "--progress", home, "--pupils", pupils) as server,
        ThreadPoolExecutor(pupils) as pool,
    ):
        empty, together = server.process.memory_info().rss, Barrier(pupils)
        results = list(pool.map(lambda n: pupil(server, f"Sample Pupil {n + 1}", together), range(pupils)))
        kernels = [kernel.memory_info().rss for kernel in server.process.children()]
        share = (server.process.memory_info().rss - empty) / pupils
        works = [saved.cards[str(CARD)] for saved in read_folder(home)[0].values()]

    waits = [wait for _, times in results for wait in times]
    report(
        f"{pupils} join together: the last has the lesson after", max(joined for joined, _ in results), "s"
    )
    report("All move at once: a move is answered in (median)", median(waits), "ms")
    report("All move at once: a move is answered in (95th percentile)", quantiles(waits, n=20)[-1], "ms")
    report("Pupils whose card is saved as solved", sum(work.solved for work in works), "", over=pupils)
    report(f"Moves lost, of {len(waits)}", len(waits) - sum(work.tries for work in works), "", under=1)
    report(
        "Memory for a pupil: largest kernel and a share of the server",
        (max(kernels) + share) / 1e6,
        "MB",
        under=150,
    )
    report("Memory of the server with no pupils", empty / 1e6, "MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
