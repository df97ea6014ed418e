"""Our solver beside OR-Tools CP-SAT and python-constraint2, from a card's text to its count.

All three use our parser, in one process, on the same cards. Each time is the best of three.
"""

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
    results = random.choices([0, 1, 2, 3, 4, 5, 6, 7, 8, 12], [1, 12, 4, 3, 3, 2, 3, 1, 1, 1], k=4)
    parts = ["A1 ? B1 = {}; A2 ? B2 = {}; A1 ? A2 = {}; B1 ? B2 = {}".format(*results)]
    for clue in random.sample(CLUES, random.randrange(4)):
        parts.append(
            clue.format(*random.sample(["red", "blue", "green", "yellow"], 4), n=random.randint(1, 6))
        )
    return "; ".join(parts)


def compare(label: str, texts: list[str]) -> None:
    counts = [{solver(Card.parse(text)) for solver in SOLVERS.values()} for text in texts]
    assert all(len(found) == 1 for found in counts), "the counts differ"
    print(f"\n{label}: all three agree, on counts from {min(map(min, counts))} to {max(map(max, counts)):,}")
    times = {
        name: [
            min(times_ms(lambda text, solver=solver: solver(Card.parse(text)), [text] * 3)) for text in texts
        ]
        for name, solver in {"parsing alone": lambda card: None, **SOLVERS}.items()
    }
    for name, each in times.items():
        report(f"{name}, median", median(each), "ms")
    ours, peers = times["dcode"], (times["CP-SAT"], times["python-constraint2"])
    ratios = [min(theirs) / mine for mine, *theirs in zip(ours, *peers, strict=True)]
    report("parsing's share of ours", 100 * median(times["parsing alone"]) / median(ours), "%")
    report("the faster peer's median, against ours", min(map(median, peers)) / median(ours), "times", over=3)
    report("  on our worst card", min(ratios), "times", over=1)
    print(f"  ahead of both on {sum(ratio > 1 for ratio in ratios)} of {len(texts)} cards")


if __name__ == "__main__":
    seeded = Random(8)
    compare("The 96", [str(dcode.challenge(number)) for number in range(1, 97)])
    compare("200 seeded eight-dice cards", [eight_dice(seeded) for _ in range(200)])
