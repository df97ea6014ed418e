"""Hints and slips in English."""

# Hints
HINTS = {
    "look at": "Look at {names}.",
    "look again": "Look again at {name}.",
    "that die": "the die {where}",
    "that square": "the square {where}",
    "easy clues first": "Look at the easy clues first.",
    "not all at once": "They cannot all be true at once.",
    "never true": "It can never be true.",
    "copied right?": "So this card has no solution. Was it copied right?",
    "free choice": "More than one answer fits this card, so you may choose.",
    "hint cut short": "This hint is cut short, because the reason takes too long to work out.",
    "try": "Try {value} there.",
    "not right": "Something is not right.",
    "no answer fits": "No answer fits these dice.",
    "keep going": "Keep going, and you get stuck at {names}.",
    "change sign": "Change {sign}.",
    "change colour": "{number:a} can stay {where}, but it needs another colour.",
    "take back": "Take back the {die} {where}.",
    "solved": "You have solved this card.",
    "all true": "Every statement is true.",
    "try another": "Try another card!",
}

# Slips
SLIPS = {
    "only colours": "The numbers are right, but some are on the wrong colours.",
    "backwards slip": "{yours} is not {goal}. {read}",
    "below-zero slip": "{yours} goes below zero. {read}",
    "remainder slip": "{yours} leaves a remainder, so it is not {goal}. The answer must be exact.",
    "sign slip": "{yours} is {got}, not {goal}. Look again at the sign.",
    "arithmetic slip": "{yours} is {got}, not {goal}.",
    "by zero": "{yours} divides by zero, and that cannot be done.",
    "read across": "Read a row from left to right.",
    "read down": "Read a column from the top down.",
    "read diagonal": "Read a diagonal from the top down.",
    "read in order": "Read it in the order shown.",
    "clue by zero": "Your dice make {yours}, which divides by zero.",
    "sides differ": (
        "The clue {clue} becomes {yours}. The two sides come to {left} and {right}, so it is not true."
    ),
    "clue says, but": "The clue says {as_read}, but {dice}.",
    "never so": "that is never so",
    "wide end": "The wide end of {sign} faces the bigger number.",
    "wrong colour": "The square {where} is {colour}, so the {colour} die goes there.",
    "not used": "The card says to use {number:a}, but no die shows {number}.",
    "crossed out": "The {number} is crossed out, but your {colour} die shows {number}.",
    "wrong parity": "The clue says {colour} is {parity}, but your {colour} die shows {number}.",
    "even numbers": "The even {numbers:number is/numbers are} {numbers}.",
    "odd numbers": "The odd {numbers:number is/numbers are} {numbers}.",
    "signs missing": "All four signs must be used, and there is no room left for {signs}.",
    "no such face": "On this card a white die shows only {signs}.",
}
