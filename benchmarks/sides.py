"""Eight dice of twelve sides: the time to count, explain and make a card, and a kernel's memory."""

import re
from random import Random
from statistics import median

from jupyter_client.manager import start_new_kernel
from measure import report, times_ms

import dcode
from dcode.core.puzzle import solver
from dcode.core.puzzle.statements import COLOURS, apply

CLUES = [
    "A1 is {a}",
    "use {n}",
    "no {n}",
    "{a} is even",
    "{a} > {n}",
    "{a} != {b}",
    "{a} > {b} > {c}",
    "{a} + {b} = {n}",
    "{a} * {b} < {c} * {d}",
    "{a} / {b} = {c} - {d}",
    "all operations",
]


def random_card(random: Random) -> str:
    """Four calculations that some roll makes true, and from two to five clues of any kind."""
    numbers = {square: random.randint(1, 12) for square in ("A1", "B1", "A2", "B2")}
    parts = ["sides 12"]
    for first, second in (("A1", "B1"), ("A2", "B2"), ("A1", "A2"), ("B1", "B2")):
        results = [apply(numbers[first], sign, numbers[second]) for sign in "+-*/"]
        parts.append(f"{first} ? {second} = {random.choice([r for r in results if isinstance(r, int)])}")
    for clue in random.choices(CLUES, k=random.randint(2, 5)):
        a, b, c, d = random.sample(COLOURS, 4)
        parts.append(clue.format(a=a, b=b, c=c, d=d, n=random.randint(1, 12)))
    return "; ".join(parts)


def count_afresh(text: str) -> int:
    solver._long_link.cache_clear()  # type: ignore[attr-defined]
    return dcode.solve(text).count


def kernel_peaks_mb(*cells: str) -> list[float]:
    """The most memory that a real kernel has held, after each cell. Linux only."""
    manager, client = start_new_kernel()
    peaks = []
    try:
        for cell in cells:
            reply = client.execute_interactive(
                cell,
                user_expressions={"status": "open('/proc/self/status').read()"},
                output_hook=lambda _: None,
            )
            status = reply["content"]["user_expressions"]["status"]["data"]["text/plain"]
            peaks.append(int(re.findall(r"VmHWM:\D*(\d+)", status)[0]) / 1024)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    return peaks


def main() -> None:
    random = Random(1)
    cards = [random_card(random) for _ in range(200)]
    [first] = times_ms(dcode.solve, ["A1 ? B1 = 1; A2 ? B2 = 2; A1 ? A2 = 3; B1 ? B2 = 4; sides 12"])
    report("the first count, which builds the tables", first, "ms")
    counting = times_ms(count_afresh, cards)
    report("count an unseen card (200 random cards), median", median(counting), "ms", under=50)
    report("  the slowest", max(counting), "ms", under=50)
    for level in (3, 4):
        making = times_ms(lambda seed, level=level: dcode.make(level, sides=12, seed=seed), range(11))
        report(f"make a level-{level} card (11 seeds), median", median(making), "ms")
    made = [
        str(card)
        for card in dcode.make(3, count=10, seed=1, sides=12) + dcode.make(4, count=5, seed=1, sides=12)
    ]
    report("explain a card that was made (15 cards), median", median(times_ms(dcode.explain, made)), "ms")
    labels = (
        "a kernel's memory, once it has counted the 200",
        "  and explained the 15",
        "  and opened a board",
    )
    peaks = kernel_peaks_mb(
        f"import dcode\nfor card in {cards}: dcode.solve(card)",
        f"for card in {made}: dcode.explain(card)",
        "dcode.play(card)",
    )
    for label, peak in zip(labels, peaks, strict=True):
        report(label, peak, "MB", under=150)


if __name__ == "__main__":
    main()
