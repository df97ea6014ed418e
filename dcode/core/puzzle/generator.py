"""Make cards: roll an answer, add true clues until it is the only one, then take out the spare ones."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, permutations
from random import Random

from dcode.arguments import plain_arguments
from dcode.core.puzzle.card import Board, Card, Die, colours_in
from dcode.core.puzzle.checker import holds
from dcode.core.puzzle.clues import EXTRA_KINDS, KINDS, USUAL_KINDS, kind_of, true_clues
from dcode.core.puzzle.grading import Ungraded, grade, level_for
from dcode.core.puzzle.reasoning.deductions import Deduction, cases_in
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.reasoning.plans import one_at_a_time, whole_plan
from dcode.core.puzzle.reasoning.techniques import technique
from dcode.core.puzzle.recipes import LAYOUTS, LEVELS, Recipe, read_kinds, read_signs
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.statements import (
    COLOURS,
    SIGNS,
    USUAL_SIDES,
    Calculation,
    Comparison,
    Operation,
    Sides,
    Signs,
    Statement,
    apply,
)
from dcode.errors import BadInput

MOST_TRIES = 3000  # in a row, without a new card
REPEATED = "repeated a card"
MOST_CLUES = {1: 3, 2: 4, 3: 5, 4: 5}
MOST_STEPS = 16
MOST_CASES = 12  # in any one step
AWKWARD = ("colour and number together", "dice to go round")  # sound, but hard to say simply
# How often each kind of clue is tried, by level.
TASTE = {
    1: dict(zip(USUAL_KINDS, (5, 2, 2, 3, 4, 1, 1, 0, 0), strict=True)),
    2: dict(zip(USUAL_KINDS, (2, 2, 2, 2, 4, 1, 3, 1, 0), strict=True)),
    3: dict(zip(USUAL_KINDS, (2, 2, 2, 2, 3, 1, 3, 2, 2), strict=True)),
    4: dict(zip(USUAL_KINDS, (1, 2, 1, 1, 3, 1, 3, 4, 2), strict=True)),
}


Attempt = Card | str  # a card, or why a try was fruitless
Vetting = Callable[[Iterator[Attempt]], Iterator[Attempt]]


class Fruitless(Exception):
    """One try came to nothing. The message finishes the sentence "Most of them ..."."""


@plain_arguments
def make(
    level: int,
    *,
    count: int = 1,
    seed: int | str | None = None,
    layout: str | None = None,
    signs: Iterable[str] | None = None,
    must_use: Iterable[str] | None = None,
    clues: str | Iterable[str] | None = None,
    without: str | Iterable[str] | None = None,
    table: int | None = None,
    sides: int = USUAL_SIDES,
) -> list[Card]:
    """New cards of a level from 1 to 4, all different, each with one solution and no spare clue."""
    faces = SIGNS if signs is None else read_signs(signs)
    wanted = read_signs(must_use or ""), read_kinds(clues or ""), read_kinds(without or "")
    return list(batch(Recipe(level, layout, faces, *wanted, table, sides=sides), count, seed))


def batch(recipe: Recipe, count: int, seed: int | str | None) -> Iterator[Card]:
    if type(count) is not int or not 1 <= count <= 10**6:
        raise BadInput(f"The number of cards is a whole number from 1 to a million, not {count!r}.")
    return islice(stream(recipe, seed), count)


def stream(recipe: Recipe, seed: int | str | None, vetting: Vetting | None = None) -> Iterator[Card]:
    """Different cards, until the tries run out.

    Only drafting uses chance. So a `vetting` that works on several drafts at once gives the same cards.
    """
    seen: set[str] = set()
    failures: Counter[str] = Counter()
    drafts = _drafts(recipe, seed, seen)
    for made in vetting(drafts) if vetting else (vetted(draft, recipe.level) for draft in drafts):
        if isinstance(made, Card) and (key := likeness(made)) not in seen:
            seen.add(key)
            failures.clear()
            yield made
        else:
            failures[made if isinstance(made, str) else REPEATED] += 1
            if failures.total() == MOST_TRIES:
                break
    found = f"Only {len(seen):,} such cards were found" if seen else "No such card was found"
    why = REPEATED if REPEATED in failures else failures.most_common(1)[0][0]
    raise BadInput(
        f"{found}: {MOST_TRIES:,} tries in a row gave nothing new, and {failures[why]:,} of them {why}. "
        "Ask for less, or loosen the request."
    )


def another_like(card: Card, seed: int | str | None = None) -> Card:
    """A new card of the same level and, if that can be done, the same layout, signs and kinds of clue."""
    try:
        graded = grade(card)
    except Ungraded:
        graded = None
    level = graded.level if graded else max(1, len(card.squares) - 1)
    shape = sorted("".join(calculation.squares) for calculation in card.calculations)
    layouts = [name for name in LEVELS[level] if any(sorted(way.split()) == shape for way in LAYOUTS[name])]
    plain = Recipe(
        level, next(iter(layouts), None), card.faces if card.faces[1:] else SIGNS, sides=card.sides
    )
    kinds = {kind_of(statement) for statement in card.statements}
    extra = tuple(kind for kind in EXTRA_KINDS if kind in kinds)
    unmet = tuple(kind for kind in KINDS if kind not in kinds)
    choices = 1 if card.is_big else 4  # a hard card on big dice takes seconds to make
    for recipe in (replace(plain, clues=extra, without=unmet), plain):
        try:
            near = [made for made in batch(recipe, choices, seed) if likeness(made) != likeness(card)]
        except BadInput:
            continue
        if near:
            return min(near, key=lambda made: abs(_score(made) - (graded.score if graded else level)))
    return make(level, seed=seed, sides=card.sides)[0]


def _score(card: Card) -> float:
    graded = grade(card)
    return graded.score if graded else 0


@lru_cache(maxsize=1)  # a draft is asked about before it is vetted, and again after
def likeness(card: Card) -> str:
    """A text shared by cards that differ only in their colours' names or the order of their statements."""
    clues = [s for s in card.statements if not isinstance(s, Calculation)]
    spellings = [
        [str(clue), str(clue.mirrored)] if isinstance(clue, Comparison) else [str(clue)] for clue in clues
    ]
    templates = [[re.sub("|".join(COLOURS), r"{\g<0>}", text) for text in both] for both in spellings]
    renamed = (
        sorted(min(text.format_map(names) for text in both) for both in templates)
        for names in (dict(zip(card.colours, order, strict=True)) for order in permutations(card.colours))
    )
    return "; ".join(sorted(map(str, card.calculations)) + min(renamed))


def _drafts(recipe: Recipe, seed: int | str | None, seen: set[str]) -> Iterator[Attempt]:
    random = Random(None if seed is None else str(seed).encode(errors="replace"))
    while True:
        try:
            card = _draft(recipe, random)
        except Fruitless as failure:
            yield str(failure)
        else:
            # Small cards often repeat, and then need no vetting. With four dice it is not worth looking.
            yield REPEATED if len(card.squares) < len(COLOURS) and likeness(card) in seen else card


def _draft(recipe: Recipe, random: Random) -> Card:
    """A card with one solution and no spare clue."""
    layouts = LEVELS[recipe.level]
    layout = recipe.layout or random.choices(list(layouts), list(layouts.values()))[0]
    bare, answer = _roll(recipe, random.choice(LAYOUTS[layout]).split(), random)
    sieve = Sieve(bare)
    count, start = sieve.space.count, sieve.survivors(bare.statements)
    wanted = _wanted_clues(recipe, bare, answer, random)
    allowed = {clue: sieve.allowed(clue) for clue in wanted}
    left = sieve.space.trim(start & sieve.survivors(wanted))
    taste = {kind: weight for kind, weight in TASTE[recipe.level].items() if kind not in recipe.without}
    taste |= {kind: 3 for kind in recipe.clues if kind in EXTRA_KINDS}
    pools: dict[str, list[Statement]] = {}
    solutions = count(left)
    for _ in range(30):
        if solutions == 1 or not any(taste.values()):
            break
        [kind] = random.choices(list(taste), list(taste.values()))
        if kind not in pools:
            pools[kind] = true_clues(bare, answer, kind)
        if pools[kind] and not _repeats(clue := random.choice(pools[kind]), allowed):
            fewer = left & (fits := sieve.allowed(clue))
            if fewer != left and (now := count(fewer)) < solutions:  # comparing is quicker than counting
                allowed[clue], left, solutions = fits, sieve.space.trim(fewer), now
    if solutions > 1:
        raise Fruitless("had more than one solution, whichever of the allowed clues were added")
    for clue in [*list(allowed)[len(wanted) :], *wanted]:
        others = start
        for other, fits in allowed.items():
            others = others if other == clue else others & fits
        if count(others) == 1:
            if clue in wanted:
                raise Fruitless("did not need a clue that was asked for")
            del allowed[clue]
    if len(allowed) > max(MOST_CLUES[recipe.level], len(wanted) + 1):
        raise Fruitless("needed too many clues")
    return Card(
        (*bare.statements, *sorted(allowed, key=lambda clue: (KINDS.index(str(kind_of(clue))), str(clue))))
    )


def _repeats(clue: Statement, chosen: Iterable[Statement]) -> bool:
    """Whether two dice would be compared twice, which reads as padding."""
    named = {*colours_in(clue)}
    return len(named) > 1 and any(len(named.intersection(colours_in(other))) > 1 for other in chosen)


def _roll(recipe: Recipe, pairs: list[str], random: Random) -> tuple[Card, Board]:
    """An answer, and the calculations that it makes true. Every result is whole and not negative."""
    squares = sorted(
        {square for pair in pairs for square in (pair[:2], pair[2:])}, key=lambda name: name[::-1]
    )
    must_use = SIGNS if "all-operations" in recipe.clues else recipe.must_use
    faces = range(1, recipe.sides + 1)
    for _ in range(20):
        numbers = {square: random.choice(faces) for square in squares}
        sums = [_roll_sign(recipe, numbers[pair[:2]], numbers[pair[2:]], random) for pair in pairs]
        signs = tuple(sign for sign, _ in sums)
        facts = [(numbers[p[:2]], sign, numbers[p[2:]]) for p, sign in zip(pairs, signs, strict=True)]
        practised = any(
            (s == "*" and a == recipe.table) or (s in "*/" and b == recipe.table) for a, s, b in facts
        )
        if all(signs) and {*must_use} <= {*signs} and (practised or recipe.table not in faces):
            break
    else:
        raise Fruitless("could not fit the signs or the table that were asked for")
    calculations = [Calculation((p[:2], p[2:]), (i,), sums[i][1]) for i, p in enumerate(pairs)]
    colours = random.sample(COLOURS[: len(squares)], len(squares))
    answer = Board({sq: Die(c, numbers[sq]) for sq, c in zip(squares, colours, strict=True)}, signs)
    sides = [Sides(recipe.sides)] if recipe.sides != USUAL_SIDES else []
    return Card((*calculations, *sides, *([Signs(recipe.signs)] if recipe.signs != SIGNS else []))), answer


def _roll_sign(recipe: Recipe, first: int, second: int, random: Random) -> tuple[str, int]:
    """A sign and its result, or no sign. Clues could never tell 2 + 2 from 2 × 2, so those are left out."""
    results = {sign: apply(first, sign, second) for sign in recipe.signs}
    alone = [
        (sign, r) for sign, r in results.items() if isinstance(r, int) and [*results.values()].count(r) == 1
    ]
    # Few pairs divide exactly, so take the chance when it comes.
    fit = [(sign, result) for sign, result in alone if result >= 0 for _ in range(3 if sign == "/" else 1)]
    return random.choice(fit) if fit else ("", 0)


def _wanted_clues(recipe: Recipe, card: Card, answer: Board, random: Random) -> list[Statement]:
    wanted = []
    if recipe.quoting:
        if not holds(card, recipe.quoting, answer):
            raise Fruitless("broke the clue that was to be quoted")
        wanted.append(recipe.quoting)
    if recipe.table and recipe.table > recipe.sides:
        colour = random.choice(card.colours)
        product = recipe.table * answer.numbers[colour]
        times = Comparison((Operation((recipe.table, colour), ("*",)), product), ("=",))
        shares = Comparison((Operation((product, colour), ("/",)), recipe.table), ("=",))
        wanted.append(times if "*" in recipe.signs else shares)
    for kind in recipe.clues:
        if not (clues := true_clues(card, answer, kind)):
            raise Fruitless(f"had no true clue of the kind {kind!r}")
        wanted.append(random.choice(clues))
    return wanted


def vetted(card: Attempt, level: int) -> Attempt:
    """The card, if it is of this level and can be explained simply; or else why not."""
    if isinstance(card, str):
        return card
    # The quick test that tells levels 3 and 4 apart saves planning a card that will not do.
    if level >= 3 and one_at_a_time(Notebook(card)) != (level == 3):
        return "were of another level"
    book, (steps, _, tidied) = whole_plan(card)
    if any(step.method == "suppose" for step in steps):
        return "needed a guess"
    if not tidied or len(steps) > MOST_STEPS or not all(_readable(book, step) for step in steps):
        return "took too long to explain"
    if level_for(len(card.squares), max(step.depth for step in steps)) != level:
        return "were of another level"
    return card


def _readable(book: Notebook, step: Deduction) -> bool:
    return technique(book, step) not in AWKWARD and cases_in(book, step) <= MOST_CASES
