"""The pictures of search: the time and bytes of a switch, and the memory of each."""

import json
from statistics import median

from measure import added_mb, report, times_ms

import dcode
from dcode import search

EIGHT = "A1 ? B1 = 2; A2 ? B2 = 3; A1 ? A2 = 11; B1 ? B2 = 1; A2 is yellow; blue > 2; red - green = blue"
MILLIONS = "A1 * 0 ? 0 = 0; B1 * 0 ? 1 = 0; A2 * 0 ? 1 = 0; B2 * 0 ? 0 = 0"
TWELVE = (f"{EIGHT}; sides 12", f"{MILLIONS}; sides 12", "A1 ? B1 ? C1 ? D1 ? 2 = 6; sides 12; red > blue")
BIG_PICTURES = {
    "space": {},
    "funnel": {"extremes": True},
    "worth": {},
    "tree": {"method": "propagate"},
    "race": {},
}


def switching():
    """Each statement of each eight-dice card: on alone, off again, and then on with those before it."""
    times, sizes = [], []
    for card in (card for card in map(dcode.challenge, range(1, 97)) if card.placements == 7_962_624):
        space = search.space(card, on=[])
        indices = range(len(card.statements))
        for index in [*sorted([*indices, *indices]), *indices]:
            times += times_ms(space.tap, [space.state["rows"][0]["buttons"][index]["key"]])
            sizes.append(len(json.dumps([space.main, space.side, space.detail, space.state])) / 1000)
        space.close()
    report("Switching a statement on eight dice, median", median(times), "ms", under=50)
    report(f"Switching a statement on eight dice, slowest of {len(times):,}", max(times), "ms", under=50)
    report("Sent to the browser by a switch, most", max(sizes), "kB", under=200)


def memory():
    setup = "import dcode.ui.base\nfrom dcode import search"
    for picture in ("space", "funnel", "worth", "tree", "race"):
        code = f"for card in {EIGHT, MILLIONS}: search.{picture}(card).still()"
        report(f"search.{picture} adds (one solution, then millions)", added_mb(setup, code), "MB", under=100)
    for call in ("search.race()", "search.atlas(search.census())"):
        report(f"{call} adds", added_mb(setup, f"{call}.still()"), "MB", under=100)


def big_picture(name):
    return lambda card: getattr(search, name)(card, **BIG_PICTURES[name]).close()


def twelve_sides():
    """Every picture of three cards with 127 million placements, one after another in one kernel."""
    for name in BIG_PICTURES:
        slowest = max(times_ms(big_picture(name), TWELVE))
        report(f"search.{name} on twelve sides, slowest", slowest, "ms", under=2000)
    calls = "".join(f"    search.{name}(card, **{how}).close()\n" for name, how in BIG_PICTURES.items())
    code = f"from dcode import search\nfor card in {TWELVE}:\n{calls}"
    report("All of those add to a bare Python", added_mb("", code), "MB", under=140)


if __name__ == "__main__":
    switching()
    memory()
    twelve_sides()
