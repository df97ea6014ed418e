"""The dice puzzle against its targets: explaining, hinting, making, importing and memory."""

from random import Random
from statistics import median

from measure import added_mb, median_ms, report, times_ms
from versions import versions

import dcode

EIGHT_DICE = "A1 ? B1 = 1; A2 ? B2 = 6; A1 ? A2 = 1; B1 ? B2 = 7; B1 is green"


def part_filled(card: dcode.Card, random: Random) -> dcode.Board:
    """Some of the answer; half the time with one die turned wrong."""
    [answer] = dcode.solve(card).solutions()
    dice = {square: die for square, die in answer.squares.items() if random.random() < 0.4}
    if dice and random.random() < 0.5:
        square, die = dice.popitem()
        dice[square] = die._replace(number=die.number % 6 + 1)
    return dcode.Board(dice, tuple(sign if random.random() < 0.4 else None for sign in answer.circles))


def importing() -> None:
    """Each version's import takes turns with numpy's, in new Pythons."""
    script = "import time; start = time.perf_counter(); import {}; print(time.perf_counter() - start)"
    old, now = versions()
    turns = (now, "numpy"), (old, "dcode"), (now, "dcode")
    rounds = [
        [float(version.python("-c", script.format(name))) for version, name in turns] for _ in range(11)
    ]
    numpy, before, after = map(median, zip(*rounds, strict=True))
    report("import dcode, against import numpy", after / numpy, "times", under=2)
    report(f"  at {old.name}", before / numpy, "times")


def main() -> None:
    cards = [dcode.challenge(number) for number in range(54, 97)]
    random = Random(1)
    boards = [(card, part_filled(card, random)) for card in cards for _ in range(4)]
    explaining = times_ms(dcode.explain, cards)
    report("explain an eight-dice card (cards 54-96), median", median(explaining), "ms", under=100)
    report("  the slowest", max(explaining), "ms")
    report("a hint on an empty board, median", median_ms(dcode.hint, cards), "ms", under=50)
    report(
        "a hint on a part-filled board, median",
        median_ms(lambda pair: dcode.hint(*pair), boards),
        "ms",
        under=50,
    )
    making = median_ms(lambda seed: dcode.make(4, seed=seed), range(101))
    report("make a level-4 card (101 seeds), median", making, "ms", under=100)
    for level in (1, 4):
        # Three batches of 100, since one may be lucky.
        hundred = (
            sum(times_ms(lambda seed, level=level: dcode.make(level, count=100, seed=seed), range(3))) / 3
        )
        [thousand] = times_ms(lambda level: dcode.make(level, count=1000, seed=0), [level])
        report(f"make 1,000 level-{level} cards, against 100", thousand / hundred, "times", under=12)
    importing()
    solving = f"dcode.solve({EIGHT_DICE!r}).solutions()"
    report("memory added by the first eight-dice solve", added_mb("import dcode", solving), "MB", under=50)


if __name__ == "__main__":
    main()
