"""Our solver beside CP-SAT, python-constraint2 and the first release, from a card's text to its count.

The headline is the first sight of new cards that have one solution. Each solver has a process of its own, in
which it meets each card once. They take short turns, in an order that rotates, so that a busy spell on the
computer slows them alike. The peers use today's parser, so their times include it.
"""

import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from measure import report
from versions import RELEASE, versions

import dcode
from dcode.core.puzzle.statements import COLOURS

OLD, NOW = versions()
OURS, BEFORE = "dcode now", f"dcode at {RELEASE}"
PEERS = ("python-constraint2", "CP-SAT")
SOLVERS = {OURS: (NOW, "dcode"), BEFORE: (OLD, "dcode"), **{peer: (NOW, peer) for peer in PEERS}}
EACH_LEVEL = 100  # unseen cards
TURN = 10  # cards
WARM_RUNS = 5
NEW_PROCESSES = 5
# Bytecode is kept, as in any installed copy, or the very first card would wait for Python's compiler.
COMPILED = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(NOW.folder / "build" / "bytecode")}
SQUARE = "A1 ? B1 = {}; A2 ? B2 = {}; A1 ? A2 = {}; B1 ? B2 = {}"
LONG_ROW = "A1 ? B1 ? C1 = {}; A1 ? B2 = {}; B1 ? B2 = {}"  # leaves more solutions than a square does
CLUES = [
    "A1 is {0}",
    "use {n}",
    "no {n}",
    "{0} > {1}",
    "{0} != {1}",
    "{0} < {1} < {2}",
    "{0} - {1} = {2} / {3}",
]


def eight_dice(random: Random) -> str:
    """Results that two dice often make, so that counts run from none to thousands."""
    results = random.choices([0, 1, 2, 3, 4, 5, 6, 7, 8, 12], [1, 16, 4, 3, 3, 2, 3, 1, 1, 1], k=4)
    parts = [(LONG_ROW if random.random() < 0.1 else SQUARE).format(*results)]
    for clue in random.sample(CLUES, random.randrange(4)):
        parts.append(
            clue.format(*random.sample(["red", "blue", "green", "yellow"], 4), n=random.randint(1, 6))
        )
    return "; ".join(parts)


def unseen(level: int, known: list[str]) -> list[str]:
    """Made by the first release, so they stay the same whatever becomes of today's generator."""
    cards = f"dcode.make({level}, count={EACH_LEVEL + 10}, seed='first sight')"
    made = OLD.python("-c", f"import dcode; print(*{cards}, sep='\\n')").splitlines()
    return [text for text in made if text not in known][:EACH_LEVEL]


def practice() -> list[str]:
    """Cards that make each solver build all its tables: every size, with every choice of colours."""
    runs = ["A1 ? B1 = 1", "B1 ? B2 = 1", "A1 ? B2 = 2", "A2 ? B2 = 1", "A1 ? A2 = 2", "A1 ? B1 ? C1 = 1"]
    shapes = [(2, [0]), (3, [0, 1]), (3, [0, 1, 2]), (4, [0, 1, 3]), (4, [0, 1, 3, 4]), (4, [5, 1, 2])]
    return [
        "; ".join([*(runs[run] for run in shape), " <= ".join(colours), f"{colours[0]} * {colours[1]} < 99"])
        for squares, shape in shapes
        for colours in combinations(COLOURS, squares)
    ]


class Run(NamedTuple):
    ms: float
    parsing_ms: float
    solutions: int


Runner = subprocess.Popen[str]
Runs = dict[str, dict[str, Run]]  # under the card's text, and then the solver's name


@contextmanager
def new_processes() -> Iterator[dict[str, Runner]]:
    script, pipe = Path(__file__).resolve().with_name("peer_runner.py"), subprocess.PIPE
    with ExitStack() as stack:
        runners = {
            name: stack.enter_context(
                subprocess.Popen(
                    [sys.executable, script, solver],
                    stdin=pipe,
                    stdout=pipe,
                    env=version.env | COMPILED,
                    text=True,
                )
            )
            for name, (version, solver) in SOLVERS.items()
        }
        for runner in runners.values():
            ask(runner, [])  # none is timed while another is still importing
        yield runners


def ask(runner: Runner, texts: list[str]) -> list[Run]:
    assert runner.stdin and runner.stdout
    print(json.dumps(texts), file=runner.stdin, flush=True)
    return [Run(*run) for run in json.loads(runner.stdout.readline())]


def in_turns(runners: dict[str, Runner], texts: list[str], times: int = 1) -> Runs:
    """Each solver's best of so many runs of each card, one straight after another."""
    runs: Runs = {text: {} for text in texts}
    order = deque(runners)
    for start in range(0, len(texts), TURN):
        turn = [text for text in texts[start : start + TURN] for _ in range(times)]
        for name in order:
            for text, run in zip(turn, ask(runners[name], turn), strict=True):
                runs[text][name] = min(run, runs[text].get(name, run))
        order.rotate()
    for text, each in runs.items():
        assert len({run.solutions for run in each.values()}) == 1, f"The counts differ on {text}: {each}"
    return runs


def compare(
    label: str, runs: Runs, texts: list[str], *, gain: float | None = None, lead: float | None = None
) -> None:
    """Times are medians. So are ratios, which are taken card by card."""
    cards = [runs[text] for text in texts]
    single = sum(card[OURS].solutions == 1 for card in cards)
    print(f"\n{label}: {len(cards)} cards, {single} with one solution")
    times = {name: median(card[name].ms for card in cards) for name in SOLVERS}
    for name, ms in times.items():
        report(name, ms, "ms")
    for name in (BEFORE, OURS):
        report(
            f"parsing's share of {name}", 100 * median(c[name].parsing_ms / c[name].ms for c in cards), "%"
        )
    report(f"our gain on {RELEASE}", median(c[BEFORE].ms / c[OURS].ms for c in cards), "times", over=gain)
    peer = min(PEERS, key=lambda name: times[name])
    leads = [card[peer].ms / card[OURS].ms for card in cards]
    report(f"our lead over {peer}, the faster peer", median(leads), "times", over=lead)
    solving = [[card[name].ms - card[name].parsing_ms for name in (peer, OURS)] for card in cards]
    report("  with the shared parser left out", median(theirs / ours for theirs, ours in solving), "times")
    report("  cards on which we are ahead", 100 * sum(each > 1 for each in leads) / len(leads), "%")


def main() -> None:
    seeded = Random(8)
    the_96 = [str(dcode.challenge(number)) for number in range(1, 97)]
    the_200 = [eight_dice(seeded) for _ in range(200)]
    levels = [unseen(level, the_96) for level in (1, 2, 3, 4)]
    new = [text for level in levels for text in level]
    texts = list(dict.fromkeys(new + the_96 + the_200))
    seeded.shuffle(texts)
    assert not set(texts) & set(practice())
    with new_processes() as runners:
        in_turns(runners, practice())
        first = in_turns(runners, texts)
        warm = in_turns(runners, the_96 + the_200, WARM_RUNS)
    print(f"All four agree on the counts of {len(texts)} cards.")
    compare("THE HEADLINE. Unseen cards of levels 1 to 4, at first sight", first, new, gain=2, lead=3)
    compare("Those with eight dice, at first sight", first, [t for t in new if t.count("?") == 4])
    for label, mix in {"The 96": the_96, "Random eight-dice cards": the_200}.items():
        compare(f"{label}, at first sight", first, mix)
        compare(f"{label}, warm", warm, mix)
    very_first: Runs = {}
    for text in levels[-1][:NEW_PROCESSES]:
        with new_processes() as runners:
            very_first |= in_turns(runners, [text])
    compare("The very first card in a new process, which builds the tables", very_first, list(very_first))


if __name__ == "__main__":
    main()
