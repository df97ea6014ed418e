"""What simulation finds about the treasure game, with more games than a lesson has time for."""

from dcode import island
from dcode.island import Player

RIVALS = [island.eager] * 3
SEED = 100  # not a seed that the lessons use, so these are fresh games


def show(label: str, figure: object) -> None:
    print(f"{label:<52} {figure}", flush=True)


usual = island.simulate(games=40_000, seed=SEED)
print(usual.note)
show("Chests opened in a four-player game", usual.chests)
show("Cards turned", usual.flips)
show("The first to 4 stones wins", usual.halfway)
show("The first dealer wins (fair: 25%)", usual.shares[0])
in_order = island.simulate(games=20_000, seed=SEED, take_turns=True)
show("  if the first from the dealer's left goes first", in_order.shares[0])
for players in (2, 3, 5):
    show(f"Chests opened with {players} players", island.simulate(players, games=2000, seed=SEED).chests)

print("Wins against three eager players, seats rotated (fair: 25%)")
for player, master in [
    (Player("3 seconds to call, against 4", seconds=3), False),
    (Player("Slips one time in ten", accuracy=0.9), False),
    (Player("Slips one time in five", accuracy=0.8), False),
    (Player("3 seconds, and slips one time in ten", seconds=3, accuracy=0.9), False),
    (Player("Blocks whenever it can, in Master", strategy=island.blocker), True),
    (Player("Blocks only a rival about to win", strategy=island.late_blocker), True),
    (Player("Gives the pirate's stone to the leader", give=island.to_leader), False),
    (Player("Gives the pirate's stone to the left", give=island.to_left), False),
]:
    results = island.tournament([player, *RIVALS], games=8000, seed=SEED, master=master)
    show(f"  {player.name}", results.shares[0])
