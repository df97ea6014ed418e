"""Our solver beside OR-Tools CP-SAT and python-constraint2, from a card's text to its count.

All three use our parser, in one process, on the same cards. Each time is the best of five. They take
turns on each card, so that a busy spell on the computer slows them alike.
"""

from itertools import product
from random import Random
from statistics import median

from measure import report, times_ms
from peer_models import cp_sat, python_constraint

import dcode
from dcode import Card

SOLVERS = {
    "dcode": lambda card: dcode.solve(card).count,
    "CP-SAT": cp_sat,
    "python-constraint2": python_constraint,
}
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


def timed(texts: list[str]) -> dict[str, list[float]]:
    counts = [{solver(Card.parse(text)) for solver in SOLVERS.values()} for text in texts]
    assert all(len(found) == 1 for found in counts), "the counts differ"
    fewest, most = min(map(min, counts)), max(map(max, counts))
    print(f"All three agree on {len(texts)} cards, with counts from {fewest} to {most:,}.")
    runs = {"parsing alone": lambda card: None, **SOLVERS}
    times: dict[str, list[float]] = {name: [] for name in runs}
    for text, (name, run) in product(texts, runs.items()):
        times[name].append(min(times_ms(lambda text, run=run: run(Card.parse(text)), [text] * 5)))
    return times


def compare(label: str, times: dict[str, list[float]]) -> None:
    print(f"\n{label}")
    for name, each in times.items():
        report(f"{name}, median", median(each), "ms")
    ours, peers = times["dcode"], (times["CP-SAT"], times["python-constraint2"])
    ratios = [min(theirs) / mine for mine, *theirs in zip(ours, *peers, strict=True)]
    report("parsing's share of ours", 100 * median(times["parsing alone"]) / median(ours), "%")
    lead = min(map(median, peers)) / median(ours)
    report("the faster peer's median, against ours", lead, "times", over=3)
    report("  on our worst card", min(ratios), "times", over=1)
    print(f"  ahead of both on {sum(ratio > 1 for ratio in ratios)} of {len(ours)} cards")


if __name__ == "__main__":
    seeded = Random(8)
    texts = [str(dcode.challenge(number)) for number in range(1, 97)] + [
        eight_dice(seeded) for _ in range(200)
    ]
    times = timed(texts)
    for label, part in {
        "The 96": slice(96),
        "The 200 eight-dice cards": slice(96, None),
        "All": slice(None),
    }.items():
        compare(label, {name: each[part] for name, each in times.items()})
