"""Legal cards that are made to be slow, of many kinds. A seed gives the same cards, and none is left out."""

from collections.abc import Callable, Iterator
from random import Random

import dcode
from dcode import Board, Card
from dcode.core.puzzle.card import MOST_CHARACTERS, Die
from dcode.core.puzzle.checker import filled, holds, value
from dcode.core.puzzle.notation.reader import MOST_STATEMENTS
from dcode.core.puzzle.solver import Sieve
from dcode.core.puzzle.statements import COLOURS

LINE = ["A1?B1?C1?D1?7"]
SQUARE = ["A1?B1", "A2?B2", "A1?A2", "B1?B2"]
SHAPES = [LINE, SQUARE, SQUARE, ["A1?B1?C1", "A1?A2?2"], ["2?A1?B1", "3?A2?B2"]]
# Calculations that rule out little: the last has millions of solutions.
LOOSE = ["A1?B1?C1?D1?2=6", "A1?B1?C1?D1?1=1", "A1?B1?C1?2?0*D1=0", "A1*0?0=0;B1*0?1=0;A2*0?1=0;B2*0?0=0"]
WEAK = [
    "{a}/{b}+{c}/{d}!={a}+{n}",
    "{a}*{b}!={c}+{d}+{n}",
    "{a}+{b}!={c}+{n}",
    "{a}-{b}!={c}-{d}",
    "{a}!={b}",
]
STRONG = ["{a}+{b}>{c}+{d}", "{a}*{b}<{c}*{n}+{d}", "{a}+{n}>{b}*{c}", "{a}<={b}", "A1 is {a}", "B1 is {a}"]
SHARP = ["{a}+{b}={c}+{n}", "{a}*{b}>={c}*{d}+{n}", "{a}={b}", "{a}+{b}+{c}={n}+7"]
PLAIN = ["use {n}", "no {n}", "{a}!={n}", "{a}!={b}", "B1 is {a}", "all operations", "signs +-*/", "A1*0=0"]


def _filled(random: Random, forms: list[str]) -> str:
    a, b, c, d = random.sample(COLOURS, 4)
    return random.choice(forms).format(a=a, b=b, c=c, d=d, n=random.randint(1, 6))


def _repeated(random: Random, forms: list[str], room: int) -> str:
    text = ""
    while len(more := text + _filled(random, forms)) <= room:
        text = more
    return text


def _packed(statements: list[str]) -> str:
    """As many of the statements as a card can hold."""
    text = ";".join(";".join(statements).split(";")[:MOST_STATEMENTS])
    return text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS + 1].rpartition(";")[0]


def _digits(random: Random, count: int) -> str:
    return str(random.randrange(10 ** (count - 1), 10**count))


def _rolled(random: Random, runs: list[str]) -> tuple[list[str], Board]:
    """Calculations with whole results, and an answer whose numbers leave no doubt about its signs."""
    card = Card.parse(";".join(f"{run}=0" for run in runs))
    while True:
        colours = random.sample(card.colours, len(card.colours))
        dice = {
            sq: Die(colour, random.randint(1, 6)) for sq, colour in zip(card.squares, colours, strict=True)
        }
        answer = Board(dice, tuple(random.choices("+-*/", k=card.circles)))
        results = [sides and value(sides[0], {}) for sides in (filled(c, answer) for c in card.calculations)]
        if all(result is not None and result == int(result) and abs(result) < 13 for result in results):
            made = [f"{run}={result}" for run, result in zip(runs, results, strict=True)]
            pinned = (f"{square} is {colour};{colour}={n}" for square, (colour, n) in dice.items())
            if dcode.solve(";".join([*made, *pinned])).count == 1:
                return made, answer


def _narrowed(random: Random, forms: list[str]) -> list[str]:
    """Calculations, then true clues that each rule something out, until one solution or no room is left."""
    statements, answer = _rolled(random, random.choice(SHAPES))
    card = Card.parse(";".join(statements))
    sieve, most = Sieve(card), random.randint(10, MOST_STATEMENTS)
    left = sieve.survivors(card.statements)
    for _ in range(400):
        before, text = sieve.space.count(left), _filled(random, forms)
        if before == 1 or len(statements) == most:
            break
        if holds(card, clue := Card.parse(f"{LOOSE[0]};{text}").statements[1], answer):
            fewer = left & sieve.allowed(clue)
            # The less room there is, the more a clue must rule out.
            if sieve.space.count(fewer) <= before ** (1 - 0.5 / (most - len(statements))):
                statements, left = [*statements, text], fewer
    return statements


def many_white_dice(random: Random) -> str:
    line = random.choice(["A1?B1?C1?D1?7", "7?A1?B1?C1?D1", "A1*7?B1/11?C1*13?D1?17"])
    return _packed(
        [f"{line}={random.choice([0, 1, 6, 24, 997])}", *[_filled(random, PLAIN)] * random.randrange(2)]
    )


def longest_line(random: Random) -> str:
    forms = random.choice([["/7+1"], ["/7", "+{n}", "*{n}", "-1"], ["*9"], ["/{n}"], ["+1-1"]])
    terms = (term + _repeated(random, forms, 390) for term in ("A1", "B1", "C1", "D1", "3"))
    return "?".join(terms) + random.choice(["=6", "*0=0"])


def most_calculations(random: Random) -> str:
    count, forms = random.choice([4, 8, 40]), random.choice([["+1"], ["/7", "+{n}"]])
    lines = [
        f"{'ABCD'[i % 4]}1{'?2' * (i < 4)}{_repeated(random, forms, 2000 // count - 12)}*0=0"
        for i in range(count)
    ]
    return _packed(lines)


def huge_numbers(random: Random) -> str:
    a, b, c, d, e, f, g, h = (_digits(random, 240) for _ in range(8))
    return random.choice(
        [
            f"A1/{a}+{b}?B1/{c}?C1*{d}/{e}?D1/{f}?{g}={h}",
            f"{a}{b}?A1/{c}{d}?B1/{e}{f}?C1?D1/{g}{h}*0=0",
            f"{LOOSE[0]};(red/{a}+blue/{b})/(green/{c}-yellow/{d})<({e}/red+{f})/(blue*{g}+{h}/green)",
        ]
    )


def longest_clue(random: Random) -> str:
    forms = random.choice([["/7"], ["+1/7"], ["/{a}", "*{n}"], ["+{a}/({b}*7+{c}/{d})"], ["*9", "-{a}"]])
    return f"{random.choice(LOOSE)};(red*343+blue*49+green*7+yellow){_repeated(random, forms, 1900)}>red"


def longest_chain(random: Random) -> str:
    forms = random.choice([["<7>{a}"], ["<7>1"], ["!={a}/{b}+9!={c}/{d}"], ["<9{n}{n}>{a}*{b}/{c}-{d}"]])
    return f"{random.choice(LOOSE)};red{_repeated(random, forms, 1950)}"


def most_statements(random: Random) -> str:
    forms = random.choice([WEAK[:1], WEAK, WEAK + STRONG, PLAIN])
    return _packed([random.choice(LOOSE), *(_filled(random, forms) for _ in range(MOST_STATEMENTS))])


def a_dozen_statements(random: Random) -> str:
    """The most whose best order is found exactly, and whose triples are all tried."""
    return _packed([random.choice(LOOSE[:3]), *(_filled(random, WEAK) for _ in range(11))])


def weak_clues(random: Random) -> str:
    """Few solutions or one, from clues that say so little that they need supposing."""
    return _packed(_narrowed(random, random.choice([WEAK, WEAK + STRONG])))


def one_solution(random: Random) -> str:
    while True:
        text = _packed(_narrowed(random, random.choice([WEAK + STRONG, WEAK + STRONG + SHARP])))
        if dcode.solve(text).count == 1:
            return text


def no_solution(random: Random) -> str:
    """A card with one solution, and a last clue that rules out little else."""
    statements = one_solution(random).split(";")[: MOST_STATEMENTS - 1]
    answer = dcode.solve(";".join(statements)).solutions(1)[0]
    code = "+".join(f"{die.colour}*{7**i}" for i, die in enumerate(answer.squares.values()))
    return _packed(
        [*statements, f"{code}!={sum(d.number * 7**i for i, d in enumerate(answer.squares.values()))}"]
    )


def padded(random: Random) -> str:
    """A card with one solution, in which the statements are made long without changing their meaning."""
    statements = one_solution(random).split(";")
    room = MOST_CHARACTERS - len(";".join(statements))
    long = [i for i, statement in enumerate(statements) if "=" in statement][: random.choice([1, 4, 40])]
    for i in long:
        at = min(statements[i].index(mark) for mark in "<>!=" if mark in statements[i])
        statements[i] = statements[i][:at] + "/7*7" * (room // len(long) // 4) + statements[i][at:]
    return ";".join(statements)


def crowded(random: Random) -> str:
    """A card with one solution, filled up with true clues that are not needed."""
    text = one_solution(random)
    answer = dcode.solve(text).solutions(1)[0]
    for _ in range(60):
        more = _packed([text, _filled(random, WEAK)])
        text = more if dcode.check(more, answer).solved else text
    return text


KINDS: list[Callable[[Random], str]] = [
    many_white_dice,
    longest_line,
    most_calculations,
    huge_numbers,
    longest_clue,
    longest_chain,
    most_statements,
    a_dozen_statements,
    weak_clues,
    one_solution,
    no_solution,
    padded,
    crowded,
]


def hard_cards(each: int, seed: int) -> Iterator[tuple[str, str]]:
    """So many cards of each kind, with the kind's name."""
    for kind in KINDS:
        for number in range(each):
            yield kind.__name__.replace("_", " "), kind(Random(f"{seed} {kind.__name__} {number}"))
