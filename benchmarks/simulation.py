"""How fast the engine plays, beside the first release; its memory; and how quickly the table answers."""

from statistics import median

from measure import added_mb, median_ms, report
from versions import versions

from dcode import island

OLD, NOW = versions()
TIMED = """
from time import process_time
from dcode import island

def mine(view):
    moves = view.moves
    return moves[-1] if moves else None

start = process_time()
results = island.simulate({})
found = results.wins, results.chests.value, results.flips.value, results.halfway.value
print(process_time() - start, found)
"""
OTHERS = {
    "four players, Master": "4, master=True",
    "two players": "2",
    "five players": "5",
    "four who slip": "[island.Player(accuracy=0.9)] * 4",
    "four blockers, Master": "[island.blocker] * 4, master=True",
    "your own strategy and three eager": "[mine] + [island.eager] * 3",
    "your own strategy in all four seats": "[mine] * 4",
}


def compare(label: str, arguments: str, pairs: int, target: float | None = None) -> None:
    """The two versions take turns, each time in a new Python, and must find the same results."""
    old, now, results = [], [], set()
    for _ in range(pairs):
        for version, times in ((OLD, old), (NOW, now)):
            seconds, found = version.python("-c", TIMED.format(arguments)).split(maxsplit=1)
            times.append(float(seconds))
            results.add(found)
    assert len(results) == 1, results
    report(f"{label}: {OLD.name}", median(old), "s")
    report(f"  {NOW.name}", median(now), "s")
    report("  as fast", median(a / b for a, b in zip(old, now, strict=True)), "times", over=target)


compare("10,000 games, four players", "4, games=10_000", pairs=5, target=2)
for label, players in OTHERS.items():
    compare(f"1,000 games, {label}", f"{players}, games=1_000", pairs=3)

warm = "from dcode import island; island.simulate(games=100)"
for games in (1_000, 30_000):
    report(
        f"Memory added by {games:,} games", added_mb(warm, f"island.simulate(games={games})"), "MB", under=1
    )

MOVE = """
table = island.table(0, computers=["sharp"] * 4, seed=0)
def move(_=None):
    if table.state["phase"] == "over":
        table.deal([{"kind": "sharp"}] * 4, master=True, timed=False, target=8)
    table.go_on(table.state["moment"])
"""
names = {"island": island}
exec(MOVE, names)
report("A move at the table, in Python (median)", median_ms(names["move"], range(500)), "ms")
grown = added_mb(f"from dcode import island{MOVE}for _ in range(200): move()", "for _ in range(2000): move()")
report("Memory added by 2,000 moves at the table", grown, "MB", under=1)
