"""A pupil's proof in words, and what the alien says about each move."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dcode.core.puzzle.card import Board, Card
from dcode.core.puzzle.proof.claims import Claim
from dcode.core.puzzle.proof.proofs import Proof, ProofStep, givens, leaves
from dcode.core.puzzle.reasoning.notes import Notebook
from dcode.core.puzzle.statements import AllOperations, Calculation, No, Statement, Unknown, Use, place
from dcode.language import naming
from dcode.language.english.dice_words import a, either, joined, subject
from dcode.phrases import capital, listed, school

MOST_QUOTED = 3  # ways to make a number, in one sentence

LABELS = {
    "ask": "Does it follow?",
    "undo": "Undo",
    "again": "Start again",
    "print": "Print",
    "is": "is",
    "not": "is not",
    "proof": "My proof",
    "no_steps": "Your steps will go here.",
    "star": "Gold star",
    "speech": "What the alien says",
    "every": "Every die",
    "closed": "Tap a square, a circle or a die.",
    "then_what": "What does that clue tell you? Tap a square, a circle or a die.",
    "keys": "Keys: Tab or arrows move; 1 to {sides}, R, B, G, Y and + − x / pick; "
    "N swaps “is” and “is not”; A asks; U undoes.",
}
START = "Prove it to me! What can you be sure of?"
INVITATION = "This is only a picture. Press Start, and you can build a proof."
PICK = "Tap what it must be. Or tap “is not”, and cross some out."
PICK_OUT = "Tap what it cannot be, to cross it out."
MEANT_OUT = "To cross those out, tap “is not”."
FREE_CLUE = "I have used that clue for you. Tap another one."
CITE = {
    1: "Now tap the clue that tells you. A calculation counts too.",
    2: "Now tap the clue that tells you. Here you may use two.",
    3: "Now tap the clue that tells you. Here you may use up to three.",
}
READY = "Ask me if it follows, or add more first."
TOO_MANY = {1: "One clue at a time, here.", 2: "Two clues at most, here.", 3: "Three clues at most."}
REFUSALS = {
    "no-claim": "First tap a square, a circle or a die, and say what you know.",
    "no-clue": "How do you know? Tap the clue that tells you.",
    "nothing-new": "You know that already. What else can you be sure of?",
}
FOLLOWS = {
    1: "Yes, that follows! What next?",
    2: "Yes, that follows! You may use two clues together now.",
    3: "Yes, that follows! You may use up to three clues together now.",
}
SPARE_CLUE = "Yes, that follows! I left out a clue that you did not need."
GO_ON = "What else can you be sure of?"
PROVED = "You proved it! No other answer is possible."
NO_ANSWER = "No dice fit this card, so there is no answer to prove. Can you find the clues that clash?"
TOO_TANGLED = "This card needs more than three clues at once, so we cannot prove it here. Try another card."


class ProofLine(NamedTuple):
    """One step: the clues, what the pupil claimed, and what sharing out the dice then settled."""

    why: str
    so: str
    then: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def several(count: int) -> str:
    return (
        f"This card has {count:,} answers, so we cannot prove just one. Can you add a clue that leaves one?"
    )


def heading(name: str) -> str:
    """For the printed page. A guest gets a line to write on."""
    return f"A proof by {name or '_' * 24}"


def place_name(card: Card, unknown: Unknown) -> str:
    return capital(subject(card, unknown))


def uses_labels(card: Card) -> bool:
    """Whether a proof must say `A1`, because some square or calculation has no name in words."""
    named = [isinstance(one.result, int) and _has_a_name(card, one) for one in card.calculations]
    return not all(named) or any(naming.square_name(card, square) == square for square in card.squares)


def spoken_value(value: object) -> str:
    return naming.SPOKEN.get(school(value), str(value))


def given(card: Card) -> str:
    claims = givens(card)
    return f"The card shows that {_facts(card, claims)}." if claims else ""


def answer(card: Card, board: Board) -> str:
    dice = [f"{subject(card, Unknown('die', sq))} is {c} {n}" for sq, (c, n) in board.squares.items()]
    signs = [Claim(Unknown("sign", circle), (sign,)) for circle, sign in enumerate(board.circles)]
    return f"So there is only one answer: {listed(dice + _clauses(card, signs))}."


def lines(proof: Proof) -> list[ProofLine]:
    return [line(proof.book, step) for step in proof.steps]


def line(book: Notebook, step: ProofStep) -> ProofLine:
    card, settled = book.card, _settled(book, step)
    why = _only_ways(book, step) or " ".join(_says(card, card.statements[index]) for index in step.using)
    then = f"That means {_facts(card, settled)}." if settled else ""
    return ProofLine(why, f"So {_facts(card, step.claims)}.", then)


def not_yet(card: Card, unknown: Unknown, shown: str, clues: int) -> str:
    """Beside the dice that break a claim. `shown` is what they have in its place."""
    who = subject(card, unknown)
    if clues == 1:
        return f"But {who} could be {school(shown)}! Look, this fits your clue."
    return f"But {who} could be {school(shown)}! Look, this fits your clues."


def _says(card: Card, statement: Statement) -> str:
    match statement:
        case Calculation(result=int(result)) if _has_a_name(card, statement):
            if len(card.calculations) == 1:
                return f"The dice must make {naming.number(result)}."
            return f"{capital(naming.statement_name(card, statement))} must make {naming.number(result)}."
        case Use(number):
            return f"{capital(a(number))} must be used."
        case No(number):
            return f"The card crosses out the {number}."
        case AllOperations():
            return "All four signs must be used."
    return f"The card says {naming.pretty(statement)}."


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
    choice, result = listed(ways, "or"), naming.number(calculation.result)
    if len(card.calculations) == 1:
        return f"Only {choice} makes {result} here."
    return f"For {naming.statement_name(card, calculation)}, only {choice} makes {result}."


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
    return listed(clauses) if plain else joined(clauses)


def _clauses(card: Card, claims: Sequence[Claim]) -> list[str]:
    """A clause for each thing said. A die's colour and number go together, and so do squares that agree."""
    exact = {c.unknown: c.values[0] for c in claims if not c.negated and len(c.values) == 1}
    whole = [sq for sq in card.squares if {Unknown("number", sq), Unknown("colour", sq)} <= exact.keys()]
    alike: dict[tuple[bool, tuple[object, ...], bool], list[Unknown]] = {}
    for unknown, values, negated in claims:
        if unknown.name not in whole:
            alike.setdefault((unknown.kind == "number", values, negated), []).append(unknown)
    clauses = []
    for square in whole:
        colour, number = exact[Unknown("colour", square)], exact[Unknown("number", square)]
        clauses.append(f"{subject(card, Unknown('die', square))} is {colour} {number}")
    for (on_squares, values, negated), unknowns in alike.items():
        who, what = listed(subject(card, unknown) for unknown in unknowns), either(values)
        if len(unknowns) == 1:
            clauses.append(f"{who} is not {what}" if negated else f"{who} is {what}")
        elif on_squares and len(unknowns) == len(card.squares):
            clauses.append(f"no die is {what}" if negated else f"each die is {what}")
        else:
            clauses.append(f"{who} are not {what}" if negated else f"{who} are each {what}")
    return clauses
