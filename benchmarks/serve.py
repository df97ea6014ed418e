"""A class joins `dcode serve` together, on the loopback address, and each pupil solves a card.

Each pupil is a script that sends what a browser would: the name, the page, and a message for each move.
python benchmarks/serve.py [PUPILS]
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Barrier
from time import perf_counter

from measure import report

from dcode.files.progress import read_folder
from tools.class_link import CARD, join, moves, send
from tools.harness import dcode_server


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
