"""The sentences that go with the older lessons' pictures of search, which are in English."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

from dcode.core.puzzle.card import Card, Die
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.language.naming import pretty
from dcode.phrases import SIGN, counted, listed, school
from dcode.search.model.census import Entry
from dcode.search.model.counting import Way
from dcode.search.model.funnel import Cut
from dcode.search.model.race import Run, winners
from dcode.search.model.recording import Recording

UNIT = "A try is one board, full or part-filled, held against the card."
TREE = "The whole tree of the search, with a level for each place and a tip for each cut."
CLOSE_UP = "The branch being tried, with the other choices beside it at each level."
SEASON = "The tries that each search takes on each card."
OUR_CARDS = "Our own cards, not the cards in the box"
NO_TRIES = "This search never called puzzle.fits. If it calls itself, does that line start with yield from?"


def tries(number: int) -> str:
    return counted(number, "try", "tries")


def solutions(number: int) -> str:
    return counted(number, "solution") if number else "no solution"


def statement(card: Card, index: int) -> str:
    return f"statement {index + 1}, “{pretty(card.statements[index])}”"


def bits(amount: float) -> str:
    return "∞ bits" if amount == inf else "1 bit" if amount == 1 else f"{round(amount, 2):g} bits"


def short(value: float) -> str:
    """A tick on an axis: 2m, 50k, 0.5."""
    size, letter = (10**6, "m") if abs(value) >= 10**6 else (1000, "k") if abs(value) >= 1000 else (1, "")
    return f"{value / size:g}{letter}".replace("-", "−")


def strongest(indices: Sequence[int]) -> str:
    if len(indices) > 1:
        return f"Alone, statements {listed(index + 1 for index in indices)} remove the most."
    return f"Alone, statement {indices[0] + 1} removes the most."


def worth(card: Card, index: int, alone: Cut, last: Cut, in_bits: bool = False) -> str:
    def removes(cut: Cut) -> str:
        halvings = f" ({bits(cut.bits)})" if in_bits and cut.bits is not None else ""
        return f"removes {cut.met - cut.left:,} of {cut.met:,}{halvings}"

    after = f"it {removes(last)}" if last.met else "nothing is left to remove"
    return f"Alone, {statement(card, index)}, {removes(alone)}. After all the others, {after}."


def thought(run: Run) -> str:
    return f" ({run.reasoning:,} on reasoning)" if run.reasoning else ""


def outcome(run: Run, count: int) -> str:
    """How a search did, on a card that has `count` solutions."""
    if run.stopped:
        return f"stopped after {tries(run.tried)}"
    faults = [f"missed {solutions(count - run.found)}"] if run.found < count else []
    faults += [f"gave {counted(run.wrong, 'wrong or repeated answer')}"] if run.wrong else []
    spent = tries(run.tried) + thought(run)
    return f"{spent}, but it {listed(faults)}" if faults else spent


def winner(runs: Sequence[Run]) -> str:
    first = winners(runs)
    names = listed(f"“{run.name}”" for run in first)
    return f"{names} {'wins' if len(first) == 1 else 'tie'}, with {tries(first[0].tried)}."


def champion(races: Sequence[Sequence[Run]]) -> str:
    wins = Counter(first[0].name for runs in races if len(first := winners(runs)) == 1)
    shares = [f"“{name}” wins on {counted(cards, 'card')}" for name, cards in wins.most_common()]
    ties = len(races) - wins.total()
    return listed(shares + [f"{counted(ties, 'card is', 'cards are')} tied"] * bool(ties)) + "."


def recorded(recording: Recording) -> str:
    found = solutions(len(recording.solutions))
    if not recording.stopped:
        thought = f", after {recording.reasoning:,} on reasoning" * bool(recording.reasoning)
        return f"{recording.name}: {found} in {tries(recording.length)}{thought}."
    whole = f" of {recording.whole:,}" if recording.whole else ""
    return (
        f"{recording.name}: the recording was cut at {recording.length:,}{whole} tries, with {found} so far."
    )


def one_try(recording: Recording, number: int) -> str:
    node = recording.tries[number]
    if not node.parent:
        if recording.length or recording.reasoning:
            return "The board is empty." + " There is nothing to try." * (not recording.length)
        return NO_TRIES
    choice = (
        f"{node.choice.colour} {node.choice.number}" if isinstance(node.choice, Die) else SIGN[node.choice]
    )
    verdict = "A solution!" if node.solution else "Nothing breaks yet."
    if node.cause is not None:
        verdict = f"That breaks {statement(recording.card, node.cause)}, so this branch is cut."
    return f"Try {number:,}: {choice} on {node.place}. {verdict}"


def bounds(entries: Sequence[Entry], clues: int, most: int) -> str:
    sets = f"every set of up to {most} from {counted(clues, 'clue')}"
    return (
        f"Counted exactly: {counted(len(entries), 'calculation')}, each with {sets}. {shared_sides(entries)}"
    )


def shared_sides(entries: Sequence[Entry]) -> str:
    """Nothing, unless every calculation has the same unusual dice."""
    sides, *others = {entry.card.sides for entry in entries}
    return "" if others or sides == USUAL_SIDES else f"The coloured dice have {sides} sides."


def needs(fewest: int | None, most: int) -> str:
    return f"not in {most}" if fewest is None else counted(fewest, "clue")


def fewest(entries: Mapping[int | None, int], most: int) -> str:
    """How many calculations need each number of clues."""
    parts = [f"{counted(k, 'clue')} for {entries[k]}" for k in range(most + 1) if entries.get(k)]
    parts[:1] = [f"{first} of these" for first in parts[:1]]
    some = [f"One solution takes {listed(parts)}."] * bool(parts)
    beyond = entries.get(None)
    rest = f"The other {beyond}" if parts else beyond  # or "for 7. 5 cannot" would read as 7.5
    return " ".join(some + [f"{rest} cannot do it with {counted(most, 'clue')}."] * bool(beyond))


def together(across: str, up: str, correlation: float | None) -> str:
    if correlation is None:
        return f"“{up}” against “{across}”: one of them never changes."
    how = "hardly follows" if abs(correlation) < 0.3 else "rises with" if correlation > 0 else "falls with"
    return f"“{up}” {how} “{across}” (rank correlation {correlation:.2f}).".replace(" -", " −")


def commonest(sides: int, results: int, best: Sequence[int]) -> str:
    dice = "Two dice" + f" with {sides} sides" * (sides != USUAL_SIDES)
    verb = "are" if best[1:] else "is"
    return f"{dice} can make {results} whole numbers. The commonest {verb} {listed(best)}."


def ways_to_make(result: int, ways: Sequence[Way]) -> str:
    sums = (
        school(f"{first}\N{NO-BREAK SPACE}{sign}\N{NO-BREAK SPACE}{second}") for first, sign, second in ways
    )
    return f"{school(result)} has {counted(len(ways), 'way')}: {listed(sums)}."


def shortest(entry: Entry) -> str:
    start = f"With no clues, {school(entry.card)} has {solutions(entry.solutions)}."
    if entry.fewest is None:
        return f"{start} No set of clues in this census leaves just one."
    if not entry.fewest:
        return start
    ways = counted(entry.tallies[entry.fewest].one, "way")
    return f"{start} Leaving just one takes {counted(entry.fewest, 'clue')}, and can be done in {ways}."
