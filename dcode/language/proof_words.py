"""A pupil's proof in words, and what the alien says about each move."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.proof.claims import Claim
from dcode.core.puzzle.proof.proofs import Proof, ProofStep, givens, leaves
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.statements import SIGNS, AllOperations, Calculation, No, Statement, Unknown, Use, place
from dcode.language import naming
from dcode.language.grammar import in_each_language
from dcode.language.phrasebook import Listing, shown
from dcode.language.reasons.dice_words import either, joined, subject
from dcode.phrases import capital, listed
from dcode.words import say, to_say

MOST_QUOTED = 3  # ways to make a number, in one sentence

LABELS = {
    "ask": to_say("Does it follow?"),
    "undo": to_say("Undo"),
    "again": to_say("Start again"),
    "print": to_say("Print"),
    "is": to_say("is"),
    "not": to_say("is not"),
    "proof": to_say("My proof"),
    "no_steps": to_say("Your steps will go here."),
    "star": to_say("Gold star"),
    "alien": to_say("What the alien says"),
    "every": to_say("Every die"),
    "closed": to_say("Tap a square, a circle or a die."),
    "then_what": to_say("What does that clue tell you? Tap a square, a circle or a die."),
    "titled": to_say("{label}: {value}"),
}
# Translators: the letters stay, so say which colour each picks.
KEYS = to_say(
    "Keys: Tab or arrows move; 1 to {sides}, R, B, G, Y and + − x / pick; "
    "N swaps “is” and “is not”; A asks; U undoes."
)
START = to_say("Prove it to me! What can you be sure of?")
INVITATION = to_say("This is only a picture. Press Start, and you can build a proof.")
PICK = to_say("Tap what it must be. Or tap “is not”, and cross some out.")
PICK_OUT = to_say("Tap what it cannot be, to cross it out.")
MEANT_OUT = to_say("To cross those out, tap “is not”.")
FREE_CLUE = to_say("I have used that clue for you. Tap another one.")
CITE = {
    1: to_say("Now tap the clue that tells you. A calculation counts too."),
    2: to_say("Now tap the clue that tells you. Here you may use two."),
    3: to_say("Now tap the clue that tells you. Here you may use up to three."),
}
READY = to_say("Ask me if it follows, or add more first.")
TOO_MANY = {
    1: to_say("One clue at a time, here."),
    2: to_say("Two clues at most, here."),
    3: to_say("Three clues at most."),
}
REFUSALS = {
    "no-claim": to_say("First tap a square, a circle or a die, and say what you know."),
    "no-clue": to_say("How do you know? Tap the clue that tells you."),
    "nothing-new": to_say("You know that already. What else can you be sure of?"),
}
FOLLOWS = {
    1: to_say("Yes, that follows! What next?"),
    2: to_say("Yes, that follows! You may use two clues together now."),
    3: to_say("Yes, that follows! You may use up to three clues together now."),
}
SPARE_CLUE = to_say("Yes, that follows! I left out a clue that you did not need.")
GO_ON = to_say("What else can you be sure of?")
PROVED = to_say("You proved it! No other answer is possible.")
NO_ANSWER = to_say(
    "No dice fit this card, so there is no answer to prove. Can you find the clues that clash?"
)
SEVERAL = to_say(
    "This card has {count:,} answers, so we cannot prove just one. Can you add a clue that leaves one?"
)
TOO_TANGLED = to_say(
    "This card needs more than three clues at once, so we cannot prove it here. Try another card."
)


class ProofLine(NamedTuple):
    """One step: the clues, what the pupil claimed, and what sharing out the dice then settled."""

    why: str
    so: str
    then: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def obstacle(solutions: int) -> str:
    """Why a card cannot be proved."""
    return say({0: NO_ANSWER, 1: TOO_TANGLED}.get(solutions, SEVERAL), count=solutions)


def heading(name: str) -> str:
    """For the printed page. A guest gets a line to write on."""
    return say("A proof by {name}", name=name or "_" * 24)


def place_name(card: Card, unknown: Unknown) -> str:
    return capital(subject(card, unknown))


def uses_labels(card: Card) -> bool:
    """Whether a proof must say `A1`, because some square or calculation has no name in words."""
    named = [isinstance(one.result, int) and _has_a_name(card, one) for one in card.calculations]
    return not all(named) or any(naming.square_name(card, square) == square for square in card.squares)


def spoken_value(value: object) -> str:
    return naming.sign_name(str(value)) if value in SIGNS else shown(value)


def given(card: Card) -> str:
    claims = givens(card)
    return say("The card shows that {facts}.", facts=_facts(card, claims)) if claims else ""


def answer(card: Card, board: Board) -> str:
    dice = [_whole_die(card, square, die) for square, die in board.squares.items()]
    signs = [Claim(Unknown("sign", circle), (sign,)) for circle, sign in enumerate(board.circles)]
    return say("So there is only one answer: {facts}.", facts=Listing(dice + _clauses(card, signs)))


def lines(proof: Proof) -> list[ProofLine]:
    return [line(proof.book, step) for step in proof.steps]


def line(book: Notebook, step: ProofStep) -> ProofLine:
    card, settled = book.card, _settled(book, step)
    why = _only_ways(book, step) or " ".join(_says(card, card.statements[index]) for index in step.using)
    then = say("That means {facts}.", facts=_facts(card, settled)) if settled else ""
    return ProofLine(why, say("So {facts}.", facts=_facts(card, step.claims)), then)


def not_yet(card: Card, unknown: Unknown, culprit: Any, clues: int) -> str:
    """Beside the dice that break a claim. `culprit` is what they have in its place."""
    who, what = subject(card, unknown), shown(culprit)
    if isinstance(culprit, int):
        but = say("But {die} could be {number}!", die=who, number=what)
    elif isinstance(culprit, tuple):
        but = say("But {die} could be {whole_die}!", die=who, whole_die=what)
    else:
        but = say("But {die} could be {colour_or_sign}!", die=who, colour_or_sign=what)
    look = say("Look, this fits your clue.") if clues == 1 else say("Look, this fits your clues.")
    return f"{but} {look}"


def _says(card: Card, statement: Statement) -> str:
    match statement:
        case Calculation(result=int(result)) if _has_a_name(card, statement):
            if len(card.calculations) == 1:
                return say("The dice must make {result}.", result=naming.number(result))
            name = naming.statement_name(card, statement)
            return capital(say("{line} must make {result}.", line=name, result=naming.number(result)))
        case Use(8 | 11 as number):
            return say("An {number} must be used.", number=number)
        case Use(number):
            return say("A {number} must be used.", number=number)
        case No(number):
            return say("The card crosses out the {number}.", number=number)
        case AllOperations():
            return say("All four signs must be used.")
    return say("The card says {clue}.", clue=naming.pretty(statement))


def _has_a_name(card: Card, calculation: Calculation) -> bool:
    """Whether it has its row, its column or the diagonals to itself."""

    def lane(one: Calculation) -> tuple[str | None, int | None]:
        column, row = place(one.squares[0])
        return one.direction, {"across": row, "down": column}.get(one.direction or "")

    lanes = [*map(lane, card.calculations)]
    return len(lanes) == 1 or (calculation.direction is not None and lanes.count(lane(calculation)) == 1)


def _only_ways(book: Notebook, step: ProofStep) -> str:
    """`Only 5 × 6 or 6 × 5 makes 30`, unless that would tell the pupil more than they have claimed."""
    card, [index, *others] = book.card, step.using
    calculation = card.statements[index]
    if others or not isinstance(calculation, Calculation) or not isinstance(calculation.result, int):
        return ""
    if leaves(book, step.after, step.using) != step.after.values or not _has_a_name(card, calculation):
        return ""
    cases = list(
        islice(book.cases(book.fitting(step.before, step.using), book.views[index]), MOST_QUOTED + 1)
    )
    if len(cases) > MOST_QUOTED:
        return ""
    ways = [
        naming.working(
            [case.get(Unknown("number", term), term) for term in calculation.operands],
            [case.get(Unknown("sign", sign), sign) for sign in calculation.signs],
        )
        for case in cases
    ]
    choice, result = Listing(ways, "or"), naming.number(calculation.result)
    if len(card.calculations) == 1:
        return say("Only {choice} makes {result} here.", choice=choice, result=result)
    name = naming.statement_name(card, calculation)
    return say("For {line}, only {choice} makes {result}.", line=name, choice=choice, result=result)


def _settled(book: Notebook, step: ProofStep) -> list[Claim]:
    """What the step has settled beyond its own claims."""
    before, after = step.before, step.after
    claimed = {c.unknown for c in step.claims if not c.negated and len(c.values) == 1}
    # To say that red is 2 is to say it of red's square, if that was known.
    claimed |= {
        Unknown("number", square)
        for square in book.card.squares
        if Unknown("shows", before.settled("colour", square)) in claimed
    }
    placed = {after.settled("colour", square) for square in book.card.squares}
    return [
        Claim(unknown, values)
        for unknown, values in after.values.items()
        if len(values) == 1 < len(before.values[unknown]) and unknown not in claimed
        if unknown.kind != "shows" or unknown.name not in placed  # its square will say so
    ]


def _facts(card: Card, claims: Sequence[Claim]) -> str:
    clauses = _clauses(card, claims)
    plain = len(clauses) == len(claims) and all(len(claim.values) == 1 for claim in claims)
    return Listing(clauses) if plain else joined(clauses)


def _clauses(card: Card, claims: Sequence[Claim]) -> list[str]:
    """A clause for each thing said. A die's colour and number go together, and so do squares that agree."""
    exact = {c.unknown: c.values[0] for c in claims if not c.negated and len(c.values) == 1}
    whole = [sq for sq in card.squares if {Unknown("number", sq), Unknown("colour", sq)} <= exact.keys()]
    alike: dict[tuple[bool, tuple[object, ...], bool], list[Unknown]] = {}
    for unknown, values, negated in claims:
        if unknown.name not in whole:
            alike.setdefault((unknown.kind == "number", values, negated), []).append(unknown)
    clauses = [
        _whole_die(card, sq, (exact[Unknown("colour", sq)], exact[Unknown("number", sq)])) for sq in whole
    ]
    for (on_squares, values, negated), unknowns in alike.items():
        everyone = on_squares and len(unknowns) == len(card.squares) > 1
        clauses.append(
            clause([subject(card, u) for u in unknowns], values, negated=negated, everyone=everyone)
        )
    return clauses


def _whole_die(card: Card, square: str, die: tuple[str, int]) -> str:
    return clause([naming.square_name(card, square)], [die], negated=False, everyone=False)


@in_each_language("proof")
def clause(who: Sequence[str], values: Sequence[Any], *, negated: bool, everyone: bool) -> str:
    """Some dice or signs have one of these values, or none. `everyone` is for all the squares at once."""
    what = either(values)
    if everyone:
        return f"no die is {what}" if negated else f"each die is {what}"
    if len(who) == 1:
        return f"{who[0]} is not {what}" if negated else f"{who[0]} is {what}"
    return f"{listed(who)} are not {what}" if negated else f"{listed(who)} are each {what}"
