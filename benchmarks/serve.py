"""A class joins `dcode serve` together, on the loopback address; each pupil solves a card, and then moves on.

Each pupil is a script that sends what a browser would: the name, the page, and a message for each move.
The same scripts visit the first release and today's code. It takes about six minutes.
python benchmarks/serve.py [PUPILS]
"""

import compileall
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles
from time import perf_counter, sleep

from measure import report
from versions import versions

from dcode.files.progress import read_folder
from tools.class_link import CARD, arrive, join, moves, send, sign_in, widgets
from tools.harness import dcode_server

ON_THE_PROJECTOR, ON_THE_LESSON = 60, 60  # seconds
NEXT_LESSON = "01-first-dice.ipynb"


@contextmanager
def link(version, pupils):
    """A server whose code has just been put on the projector."""
    with tempfile.TemporaryDirectory() as home:
        options = ("--progress", home, "--pupils", pupils)
        with dcode_server("serve", *options, env=version.env, cwd=version.folder) as server:
            arrive(server).get(f"{server.url}/screen").raise_for_status()
            server.home, server.shown, server.empty = home, perf_counter(), server.process.memory_info().rss
            yield server


def together(action, pupils):
    """What each pupil's action gives, and the seconds until the last has finished."""
    with ThreadPoolExecutor(len(pupils)) as pool:
        start = perf_counter()
        return list(pool.map(action, pupils)), perf_counter() - start


def all_join(server, pupils):
    def one(number):
        web = sign_in(server, f"Sample Pupil {number + 1}")
        return web, *join(server, "", web)

    return together(one, range(pupils))


def solve(pupil, boards):
    _, socket, board = pupil
    waits = []
    for dice in boards:
        start = perf_counter()
        send(socket, board, dice)
        waits.append(1000 * (perf_counter() - start))
    return waits


def a_class(server, count, name, *, today):
    """The first release does nothing while it waits, so only today's code is given the time on the lesson."""
    sleep(max(0, server.shown + ON_THE_PROJECTOR - perf_counter()))
    pupils, seconds = all_join(server, count)
    joined = perf_counter()
    report(f"{name}: after a minute, the last has the lesson in", seconds, "s", under=5 if today else None)
    report(f"{name}: then all fetch their widgets in", together(lambda p: widgets(p[1]), pupils)[1], "s")

    boards = list(moves())
    sleep(3)  # so that the moves fall while kernels are being warmed for the next lesson
    waits = [wait for times in together(lambda pupil: solve(pupil, boards), pupils)[0] for wait in times]
    works = [saved.cards[str(CARD)] for saved in read_folder(server.home)[0].values()]
    report(f"{name}: all move at once; an answer takes (median)", median(waits), "ms")
    report(f"{name}: all move at once; an answer takes (95th percentile)", quantiles(waits, n=20)[-1], "ms")
    report(f"{name}: cards saved as solved", sum(work.solved for work in works), "", over=count)
    report(f"{name}: moves lost, of {len(waits)}", len(waits) - sum(w.tries for w in works), "", under=1)

    sleep(max(0, joined + ON_THE_LESSON - perf_counter()) if today else 0)
    used = sum(one.memory_info().rss for one in (server.process, *server.process.children())) - server.empty
    report(f"{name}: memory for a pupil, warm kernels included", used / count / 1e6, "MB", under=150)
    report(f"{name}: memory of the server with no pupils", server.empty / 1e6, "MB")
    _, seconds = together(lambda pupil: join(server, "", pupil[0], NEXT_LESSON), pupils)
    report(f"{name}: all move on to lesson 01; the last has it in", seconds, "s")


def main(pupils=30):
    release, now = versions()
    for version in (release, now):
        compileall.compile_dir(version.folder / "dcode", quiet=1)  # as any run would, where Python may write
    with ExitStack() as stack:
        waiting = stack.enter_context(link(release, pupils))  # its minute passes meanwhile, at no cost
        for version in (release, now):
            with link(version, pupils) as server:
                seconds = all_join(server, pupils)[1]
            report(f"{version.name}: {pupils} join at once; the last has the lesson in", seconds, "s")
        a_class(waiting, pupils, release.name, today=False)
    with link(now, pupils) as server:
        a_class(server, pupils, now.name, today=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
