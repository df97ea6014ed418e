"""Other Pythons that share a long job, for a command or the desk. A lesson must never use them.

They are started afresh, not by `multiprocessing`, which on Windows and macOS runs the user's script again.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from queue import SimpleQueue
from typing import IO, Any, Self, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 4  # one process cannot draft cards fast enough for more
AHEAD = 32  # items for each worker, so that one slow item leaves nobody idle
READY = b"dcode worker\n"
START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Use it in a `with`. Whatever a worker cannot do is done in this process, with the same result."""

    def __init__(self, wanted: bool) -> None:
        self._count = min(cores(), MOST_WORKERS) if wanted and cores() > 1 and sys.executable else 0
        self._all: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(self._count or 1)  # each waits for a worker's reply

    def __enter__(self) -> Self:
        with suppress(OSError):
            for _ in range(self._count):
                self._all.append(worker := _Worker())
                self._idle.put(worker)
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._all:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._all:
            worker.close()

    def map(self, job: Callable[[T], R], items: Iterator[T], at_a_time: int) -> Iterator[R]:
        """Like `map`, but it reads a little ahead. The job, items and results must all pickle."""
        sent: deque[tuple[list[T], Future[list[R] | None]]] = deque()
        while self._all:
            while len(sent) * at_a_time < AHEAD * len(self._all) and (some := [*islice(items, at_a_time)]):
                sent.append((some, self._send(job, some)))
            if not sent:
                break
            some, reply = sent.popleft()
            yield from reply.result() or map(job, some)
        yield from map(job, items)

    def _send(self, job: Callable[[T], R], items: list[T]) -> Future[list[R] | None]:
        try:
            return self._threads.submit(self._ask, pickle.dumps((job, items)))
        except RuntimeError:  # no thread can start
            nothing: Future[list[R] | None] = Future()
            nothing.set_result(None)
            return nothing

    def _ask(self, request: bytes) -> Any:
        worker = self._idle.get()
        try:
            return worker.ask(request)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Out of the terminal's reach, so that Ctrl+C comes only to us.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies = cast(IO[bytes], self.process.stdout)
        self._ready = False

    def ask(self, request: bytes) -> Any:
        """None if the worker has failed. The job's own error then comes up when we do it ourselves."""
        try:
            self._ready = self._ready or READY in self._replies  # some Pythons print as they start
            self._requests.write(request)
            self._requests.flush()
            return pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.process.kill()
            return None

    def close(self) -> None:
        with suppress(OSError):
            self._requests.close()
        self._replies.close()
        self.process.wait()


def serve() -> None:
    """A worker's life. It ends when its pipe does, so it cannot outlive whoever started it."""
    gc.set_threshold(100_000)  # reasoning leaves no loops of objects, so looking for them is time lost
    print(flush=True)
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    replies.write(READY)
    while True:
        replies.flush()
        job, items = pickle.load(requests)
        pickle.dump([*map(job, items)], replies)
