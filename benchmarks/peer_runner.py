"""One solver in a process of its own, for `peers.py`. It reads lists of cards, and answers with their times.

This runs on the first release too, so it uses only dcode's public names.
"""

import json
import sys
from collections.abc import Callable
from time import perf_counter

import dcode
from dcode import Card


def solver_named(name: str) -> Callable[[Card], int]:
    if name == "dcode":
        return lambda card: dcode.solve(card).count
    import peer_models

    return {"CP-SAT": peer_models.cp_sat, "python-constraint2": peer_models.python_constraint}[name]


def timed(solver: Callable[[Card], int], text: str) -> tuple[float, float, int]:
    """The milliseconds from text to count, those of them that went on parsing, and the count."""
    start = perf_counter()
    card = Card.parse(text)
    parsed = perf_counter()
    count = solver(card)
    return 1000 * (perf_counter() - start), 1000 * (parsed - start), count


if __name__ == "__main__":
    solver = solver_named(sys.argv[1])
    for line in sys.stdin:
        print(json.dumps([timed(solver, text) for text in json.loads(line)]), flush=True)
