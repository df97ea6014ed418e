"""What the older lessons' toys say, in English: a headline, then a sentence or two."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase as LETTERS

from dcode.island.model.codes import Pair
from dcode.language.events import CARDS
from dcode.odds.model.chart_words import about
from dcode.phrases import counted, listed

Said = tuple[str, str]

KINDS = {
    "Two pairs": "Each of these opens with two different pairs.",
    "Squares": "A square is a number times itself. Its coins can make a square.",
    "Primes": "A prime has just two factors: 1 and itself.",
    "Odd codes": "An odd code needs two odd cards.",
}


def kind_of_code(kind: str, codes: Sequence[int]) -> Said:
    if not kind:
        return (
            "The code map",
            "Here is every code, with the pairs that open it. Tap a button to find a family.",
        )
    return f"{kind}: {len(codes)} codes", f"{KINDS[kind]} They are {listed(codes)}."


def heap(seen: Sequence[str], shut: int, chance: Fraction | None) -> Said:
    if not shut:
        return "Every chest is open", f"{seen.count('stone')} of the {len(seen)} chests hold a stone."
    title = f"You found {CARDS[seen[-1]][1]}" if seen else "Tap a chest to open it"
    so_far = (
        f"So far: {counted(seen.count('stone'), 'stone')} in {counted(len(seen), 'chest')}. " if seen else ""
    )
    if chance is None:
        return title, so_far.strip() or "How many will you open before you find a magic stone?"
    return title, f"{so_far}The chance of a stone next is {chance * shut}/{shut}, which is {about(chance)}."


def leaf(stones: Sequence[bool], chances: Sequence[tuple[int, int]]) -> str:
    """The end of a path, for someone who cannot see the tree."""
    found = ", then ".join("stone" if stone else "no stone" for stone in stones)
    return f"{found}: " + ", then ".join(f"{ways} in {out_of}" for ways, out_of in chances)


def tree(paths: Sequence[tuple[tuple[int, int], tuple[int, int]]]) -> Said:
    if not paths:
        return "Tap the end of a path", "Multiply along a path. Tap more paths to add them together."
    ways = [first[0] * second[0] for first, second in paths]
    (a, b), (c, d) = paths[0]
    total = f"{sum(ways)}/{b * d}"
    working = f"{a}/{b} × {c}/{d}" if len(paths) == 1 else " + ".join(f"{way}/{b * d}" for way in ways)
    title = "Multiply along the path" if len(paths) == 1 else f"Add the {len(paths)} paths"
    return title, f"{working} = {total}, which is {about(Fraction(sum(ways), b * d))}."


def pair_list(count: int, held: int | None, repeat: Pair | None, finished: bool) -> Said:
    if finished:
        return (
            f"That is all {counted(count, 'pair')}!",
            "A thick line joins two stones. How many of those are there?",
        )
    title = f"{counted(count, 'pair')} so far" if count else "List every pair"
    if repeat:
        a, b = (LETTERS[card] for card in repeat)
        return title, f"You have {a}{b} already. {b}{a} is the same two cards."
    if held is not None:
        return title, f"Now tap a card to go with {LETTERS[held]}."
    return title, "There are more to find. Tap two cards." if count else "Tap two cards to join them."


def gaps(goal: int, place: int, shuffles: int, mean: float) -> Said:
    said = f"Over {shuffles:,} shuffles, it takes {mean:.2f} chests on average. Is any gap favoured?"
    first = "Each dot is a chest with no stone. Shuffle, and watch the gaps."
    return f"Stone {goal} is in chest {place}", said if shuffles > 1 else first
