"""How long the treasure game's exact odds take. Nothing is remembered from one call to the next."""

from contextlib import suppress

from measure import median_ms, report

from dcode import island, odds
from dcode.cli.odds import work_out
from dcode.errors import BadInput

REPEATS = range(15)


def main() -> None:
    box = island.decks()
    codes = sorted(set(box.codes))

    def every_code(_: object) -> object:
        return [odds.opens(code, cards=cards, decks=box) for code in codes for cards in (3, 4)]

    label = f"Odds of all {len(codes)} codes, with and without a turned card"
    report(label, median_ms(every_code, REPEATS), "ms", under=50)
    for label, action in {
        "Any of the ten on show, with a turned card": lambda _: odds.opens(cards=4, decks=box),
        "The lone player's distribution, with surprises": lambda _: odds.chests_to_win(decks=box),
        "What each surprise is worth": lambda _: odds.surprise_worth(decks=box),
        "Everything that `dcode odds` prints": lambda _: work_out(box),
    }.items():
        report(label, median_ms(action, REPEATS), "ms")
    winning(box)


def winning(box: island.Decks) -> None:
    two = median_ms(lambda _: odds.win_chances((0, 0), decks=box), REPEATS)
    report("Who wins from 0-0, with surprises", two, "ms", under=1000)
    for players in (2, 5):
        scores = [(0,) * players] * len(REPEATS)
        alone = median_ms(lambda score: odds.win_chances(score, surprises=False, decks=box), scores)
        report(f"Who wins among {players} from no stones, by stones alone", alone, "ms")

    def refuse(_: object) -> None:
        with suppress(BadInput):
            odds.win_chances((0,) * 5, decks=box)
            raise AssertionError("Five players with surprises were counted")

    report("Refusing five players with surprises", median_ms(refuse, REPEATS), "ms")


if __name__ == "__main__":
    main()
