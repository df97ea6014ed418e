"""How much strategy is worth in each version of the treasure game: the table in docs/treasure.md."""

from dcode import island
from dcode.island import blocker, eager, expert, late_blocker

GAMES = 10_000
SEED = 101  # the expert was not tuned on these games, and no lesson plays them


def never_blocks(view):
    return expert(view) if view.moves else None


def only_blocks(view):
    return eager(view) or expert(view)


def keeps_last_card(view):
    return expert(view) if view.moves or len(view.hand) > 1 else None


TABLES = {
    "Beginner, 2": (False, 2),
    "Master, 2": (True, 2),
    "Beginner, 4": (False, 4),
    "Master, 4": (True, 4),
}
MATCHES = {
    "`expert` against `eager`": (expert, eager),
    "`expert` against `late_blocker`": (expert, late_blocker),
    "`expert` against `blocker`": (expert, blocker),
    "`blocker` against `eager`": (blocker, eager),
    "The expert's choice of chest alone, against `eager`": (never_blocks, eager),
    "The expert's blocks alone, against `eager`": (only_blocks, eager),
    "An expert that never blocks with its last card, against `eager`": (keeps_last_card, eager),
}


def play(match, table, games=GAMES):
    (player, rival), (master, seats) = MATCHES[match], TABLES[table]
    return island.tournament([player, *[rival] * (seats - 1)], games=games, seed=SEED, master=master)


def written(results):
    won = results.shares[0]
    return f"{won.value:.1%} ({100 * won.low:.1f} to {100 * won.high:.1f})"


if __name__ == "__main__":
    print("| Games won by |", " | ".join(TABLES), "|")
    print("|---|" + "--:|" * len(TABLES))
    for match in MATCHES:
        print("|", " | ".join([match, *(written(play(match, table)) for table in TABLES)]), "|", flush=True)
    longer = island.tournament([expert, eager], games=100_000, seed=2024, master=True)
    print("\n`expert` against `eager` in Master, over 100,000 other games:", written(longer))
