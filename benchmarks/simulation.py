"""How fast the engine plays, whether its memory stays flat, and how quickly the table answers."""

from time import perf_counter

from measure import added_mb, median_ms, report

from dcode import island

start = perf_counter()
island.simulate(4, games=10_000)
report("10,000 four-player games (aim: 10 s)", perf_counter() - start, "s", under=20)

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
