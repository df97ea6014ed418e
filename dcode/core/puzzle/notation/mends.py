"""Advice for text that is not a card. The reader knows where it stopped; this guesses what was meant."""

import re
import unicodedata
from difflib import get_close_matches

from dcode.core.puzzle.notation.faces import SIGN_SPELLINGS
from dcode.core.puzzle.statements import COLOURS, KEYWORDS

COLOUR_LIST = "The colours are red, blue, green and yellow."
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
# A word or mark that cards do not use, under the one that they do.
INSTEAD = {
    "+": "plus add added",
    "-": "minus subtract take takeaway",
    "*": "times multiply multiplied ✖ ∗",
    "/": "divide divided ∕ ⁄",
    "=": "equal equals makes",
    **{str(number): f"{word} {word}s" for number, word in enumerate(NUMBER_WORDS.split())},
}
IDLE_WORDS = "the an die dice must number square only"
OTHER_COLOURS = "black white orange purple pink brown grey gray gold silver violet"

# Patterns are tried in order on the statement, in small letters and with each sign in its plain spelling.
# `x` and `:` stay as typed, since they are often not signs at all.
PLAIN = str.maketrans(
    {mark: sign for mark, sign in SIGN_SPELLINGS.items() if mark not in "xX:"} | dict.fromkeys("◯○", "?")
)
PARTS = {
    "SQUARE": r"[a-d][1-4](?![0-9])",
    "COLOUR": f"(?:{'|'.join(COLOURS)})",
    "ONEDIE": rf"(?:the +)?({'|'.join(COLOURS)}) *(?:die|dice)? *(?:is|are|shows|must +be|[=:]+)? *",
    "ISNOT": r"not|n.?t|non-?|never|can(?:not|.?t) +be|!=|≠",
    "SIGN": r"[-+*/?]",
    "FACE": "(?:1[0-2]|[1-9])",
    "COMPARES": r"[=<>≠≤≥]",
    "STARTS": r"(?:use|no|signs|sides|all|[a-d][1-4] *is)",
    "MORE": "more|bigger|greater|larger|higher|above",
    "LESS": "less|smaller|fewer|lower|below",
}
LONGEST = 200  # characters in a statement; the patterns would be slow on one that nobody types
ONE_COMPARISON = "Write one of = != < > <= >= here."
SLIPS = [
    # Lists copied from a worksheet.
    (
        r"^ *(?:\(?(?:[0-9]+|[a-z])[.)](?![0-9])|[-*•](?= +\S)"
        r"|(?:card|clue|puzzle|level)s? *[0-9]* *[:.]?) *",
        "A statement has no number, bullet or heading in front of it: take this out.",
    ),
    # `all operations`, `use` and `no`.
    (r"^ *use +all\b.*|^ *all +(?:the|four|4|signs|ops)\b.*", "Did you mean `all operations`?"),
    (
        r"^ *use\W*FACE *or *FACE.*",
        "A card cannot offer a choice. Each `use` names one number that must be used.",
    ),
    (
        r"^ *(use|no)[ :]*(FACE)(?:[ ,&/]|and|n?or)+(?:an? +)?(FACE)(?:[ ,&/.0-9]|and|n?or)*$",
        r"Each `\1` takes one number: write `\1 \2; \1 \3`.",
    ),
    (r"^ *(?:do *not|don.?t|never|cannot|can.?t) +use +(?:an? +)?(FACE)\b", r"Write `no \1`."),
    (r"^ *use +(?:two|three|four) +(FACE).*", r"`use \1` means at least one \1. It cannot say how many."),
    (r"^ *(use|no) +an? +(?:one|two|three|four|five|six)\b", r"Write the number in digits, as in `\1 5`."),
    (r"^ *(use|no) *(FACE)['’]?s\b", r"Write `\1 \2`."),
    (
        r"^ *use *(FACE) *(?:twice|once|[x*] *[0-9]|[0-9] *times).*",
        r"`use \1` means at least one \1. It cannot say how many.",
    ),
    (
        r"^ *(?:use|no) *[+*/x:-](?![ :]*[0-9]).*",
        "`use` and `no` are for numbers. To limit the white dice, list their faces: `signs + -`.",
    ),
    # Other dice.
    (
        r"^ *(?:use +)?([0-9]+)[ -]*(?:sides?|sided|faces)(?: +dic?e)?[ .]*$",
        r"Write `sides \1`.",
    ),
    (r"^ *(?:side|faces|dice|d(?=[5-9]|1[0-9])|sides +(?:is|are))[ :=]*([0-9]+)[ .]*$", r"Write `sides \1`."),
    (r"^ *(?:sides|dice|numbers)[ :=]*1 *(?:-|to) *([0-9]+)[ .]*$", r"Write `sides \1`."),
    (
        r"^ *(?:COLOUR.*\bside[sd]\b|sides.*COLOUR).*",
        "All the coloured dice are alike: write `sides 10`, say.",
    ),
    # Even and odd.
    (r".*\bprimes?\b.*", "A clue cannot say prime. It can say `red is even`, `red is odd` or `red > 3`."),
    (r"^ *ONEDIE(?:ISNOT) *(?:an +)?even(?: +number)?[ .]*$", r"Write `\1 is odd`."),
    (r"^ *ONEDIE(?:ISNOT) *(?:an +)?odd(?: +number)?[ .]*$", r"Write `\1 is even`."),
    (r"^ *ONEDIE(?:an +)?(even|odd)(?: +number)?[ .]*$", r"Write `\1 is \2`."),
    (
        r"^ *(SQUARE) *(?:is|=|:)? *(even|odd)[ .]*$",
        r"Only a colour can be \2, not a square. Write two clues, such as `\1 is red; red is \2`.",
    ),
    (
        r"^(?!.*COMPARES).*(?:COLOUR *SIGN|SIGN *COLOUR).*\b(even|odd)\b.*",
        r"Only one die can be \1, not a calculation: write a clue such as `red is \1`.",
    ),
    (
        r"^ *(COLOUR) *(?:,|&|and) *(COLOUR) *(?:are|is) *(?:both +)?(even|odd)[ .]*$",
        r"Give each colour a clue of its own: `\1 is \3; \2 is \3`.",
    ),
    (
        r"^(?! *[a-z]+ is (?:even|odd)\b|.*COMPARES.* is ).*\b(even|odd)s?\b.*",
        r"`\1` is said of one die, by its colour, in a clue of its own: `red is \1`.",
    ),
    # Lists of signs.
    (r"^ *signs.*±.*", "Write `signs + -`."),
    (
        r"^ *(?:only +|the +)?signs? *(?:only|are|allowed|is|[(\[{\"']).*"
        r"|^ *signs[^a-z0-9]*(?:\b(?:or|only)\b|[|\\]).*",
        "After `signs`, list only the faces, such as `signs + -`.",
    ),
    (r"^ *signs.*\?.*", "After `signs`, list only the faces, such as `signs + -`."),
    (r"[,&] *$", "Take this mark off the end."),
    (r"^ *signs[-+*/:=x ]*(?:[,&]|and)? *(?=STARTS|COLOUR|SQUARE)", "Put `;` between statements."),
    (
        r"^(?!.*SQUARE).*(?:±|\+ */ *-|\+-(?! *[0-9])) *",
        "A clue cannot say “plus or minus”: choose one sign.",
    ),
    (
        r"(?:±|\+ */ *-|\+ *-(?! *[0-9])) *(?=SQUARE|[0-9])",
        "Choose one sign. For a white die that is + or −, put `?` in a calculation, and add `signs + -`.",
    ),
    # Numbers.
    (
        r"SQUARE.*SIGN.*= *-?[0-9]+ */ *[0-9]+[ .]*$|SIGN *SQUARE *= *-?[0-9]+ */ *[0-9]+[ .]*$",
        "A calculation's result is a whole number or a square.",
    ),
    (r"[0-9][, ][0-9]{3}(?![0-9])", "Write a number with no comma or space inside it."),
    (
        r"(?<![a-d0-9])[0-9]+[.,][0-9]+(?! *(?:SIGN|COMPARES) *(?:SQUARE|COLOUR))|(?<![\w)])\.[0-9]|[¼½¾⅓⅔]",
        "Cards use whole numbers only.",
    ),
    (r"(?:\^|\* *\*|[²³]|\bsquared\b)", "Cards have no powers. In a clue, multiply: `red * red`."),
    # Clues said in words.
    (r"(?:! *<|≮|\bnot +(?:<|(?:LESS)\b)|\bat +least\b)", "For “at least”, or “not less than”, write `>=`."),
    (r"(?:! *>|≯|\bnot +(?:>|(?:MORE)\b)|\bat +most\b)", "For “at most”, or “not more than”, write `<=`."),
    (
        r"^ *(SQUARE) *(?:is *not|isn.?t|not|is *no|!=|≠|<>) *COLOUR",
        "A card can only say which colour a square is, as in `A1 is red`.",
    ),
    (r"^ *SQUARE *is *COLOUR *(?:or|/) *COLOUR", "A square has one colour, as in `A1 is red`."),
    (
        r"^ *SQUARE *is *(COLOUR) *(FACE) *$",
        r"Give the number in a clue of its own: add `; \1 = \2` after the colour.",
    ),
    (r"^ *(SQUARE)(?: *(?:[-:=]|=>|->|→|is +(?:a|the)))? *(COLOUR)[ .]*$", r"Write `\1 is \2`."),
    (
        r"^ *(COLOUR) *(?:is +|goes +)?(?:is|on|in|at|[-:=]|=>|->|→)? *(SQUARE)[ .]*$",
        r"To say where a die goes, write `\2 is \1`.",
    ),
    (r"^ *(COLOUR) *(?:is +an?|is|shows|:)? *([0-9]+)[ .]*$", r"To say what a die shows, write `\1 = \2`."),
    (
        r"^ *SQUARE *(?:is|:) *[0-9]+[ .]*$",
        "A clue gives a number to a colour, not to a square: `A1 is red; red = 5`.",
    ),
    (
        r"^ *SQUARE *is *(?:MORE|LESS|equal|(?:the +)?same|COMPARES).*",
        "To compare dice, name their colours: `red > blue`.",
    ),
    (
        r"^ *SQUARE *(?:,|&|and) *SQUARE +(?:are|is).*",
        "Give each square its own colour: `A1 is red; B1 is blue`.",
    ),
    (
        r"COMPARES.*(?:,|&|and|but) *(?=COMPARES|!)",
        "Name the die again in a new clue, as in `red > 2; red < 5`.",
    ),
    (r"COMPARES *[0-9]+ *(?:,|&|and) *[0-9]+[ .,0-9]*$", "One number goes here, not a list."),
    (r"\b(?:divided|multiplied) +by\b", "Write `/` for “divided by”, or `*` for “multiplied by”."),
    (r"\b(?:double|twice|half)\b", "Write it as arithmetic, as in `red = 2 * blue` or `red = blue / 2`."),
    (
        r"(?:\bis +)?\b(?:MORE|LESS)(?: +than)? +or +equal.*|[<>] *or *=",
        "Write `>=` for “more than or equal to”, or `<=` for “less than or equal to”.",
    ),
    (r"(?:\bis +)?\b(?:MORE)(?: +than)?\b", "For “is more than”, write `>`, as in `red > blue`."),
    (r"(?:\bis +)?\b(?:LESS)(?: +than)?\b", "For “is less than”, write `<`, as in `red < blue`."),
    (
        r"(?<=\S) *(?:\b(?:is +not|does +not|not|isn.?t|doesn.?t|different)\b|= *!|[/~] *=|> *<)",
        "For “is not equal to”, write `!=`, as in `red != blue`.",
    ),
    (
        r"^ *COLOUR *is *(?:COLOUR|(?:the +)?same|equal).*",
        "For two dice that show the same number, write `=`, as in `red = blue`.",
    ),
    (r"^ *COLOUR *is *(?=COMPARES|!)", "Take out `is`: a clue reads like `red > 3`."),
    (
        r"^ *COLOUR *(?:,|&|and|or) *COLOUR.*",
        "Give each colour a clue of its own, as in `red > 2; blue > 2`, or add them, as in `red + blue > 2`.",
    ),
    (
        r"SQUARE *(?:,|&|and) *SQUARE(?! *(?:SIGN|is))",
        "A sign goes between two squares: write `?` for a white die, or one of + - * /.",
    ),
    (r"\b(?:or|if|unless|either)\b|\|", "A card cannot offer a choice: every statement on it must be true."),
    # Marks that are missing, doubled or out of place.
    (r"(?:- *>|→|⇒|= *= *>)", "An arrow does not belong on a card. " + ONE_COMPARISON),
    (r"(?:COMPARES|!) *COMPARES *COMPARES|[<>≠≤≥] *[<>≠≤≥]|[≠≤≥] *=|= *[≠≤≥]|: *=|[≈~≡]", ONE_COMPARISON),
    (
        r"COMPARES.*(?<=[\w)]) *: *(?=STARTS|.*COMPARES)|^ *STARTS.*\w *: *(?=[a-z])",
        "Put `;` between statements, not `:`.",
    ),
    (r"= *\? *$", "The result is a number or a square. A `?` stands for a sign, as in `A1 ? B1 = 6`."),
    (r"COMPARES.*\w *[?!] *$", "Take this mark off the end."),
    (
        r"(?:^|SIGN|COMPARES|\() *x(?![a-z0-9]) *|(?<=[0-9])x *(?:SIGN|COMPARES|$)",
        "On a card, `x` means times. An unknown number is a square such as A1, or in a clue a colour.",
    ),
    (r"(?:^|SIGN|COMPARES|\() *x[0-9]", "Squares run from A1 to D4, and `x` means times."),
    (r"(?:^|SIGN|COMPARES|\() *- *SQUARE", "Only a number can be negative, not a square."),
    (
        r"(?:^|SIGN|COMPARES|\() *- *(?:COLOUR|\()",
        "Only a number can have a minus in front of it. In a clue, take from 0 instead, as in `(0 - red)`.",
    ),
    (r"(?:^|COMPARES|\() *\+ *[0-9]", "Write the number without a `+`."),
    (
        r"(?:^|COMPARES|SIGN) *[?_□#]+ *(?=SIGN *[\w?_□]|COMPARES)",
        "A square such as A1, or a whole number, goes here. A `?` stands for a sign.",
    ),
    (r"SIGN *[+*/?:]", "Two signs are side by side: keep one, or put a number between them."),
    (r"(?<=\w) *\( *SIGN? *\)", "Write `?` for a white die, or a sign without brackets."),
    (
        r"SQUARE.*= *-?\w+ *\(",
        "The calculation ends at its result. Take out what follows, or put `;` before a clue.",
    ),
    (r"SQUARE *\. *SQUARE *=", "To multiply, write `*`."),
    (r"\b([1-4])([a-d])\b", r"A square has its letter first, as in A1."),
    (
        r"(?<![a-z0-9])[0-9]+(?:COLOUR|SQUARE)"
        r"|[\w)] *\((?![^()]*COMPARES)(?=[^a-z]*(?:COLOUR|SQUARE|[0-9]+ *[-+*/)]))",
        "A sign is missing here. To multiply, write `*`.",
    ),
    (
        r"\([^()]*COMPARES[^()]*\)",
        "Brackets go round arithmetic, not round `=` or a comparison: take them out.",
    ),
    (r"(?<=[0-9])o\b|(?<=COMPARES) *o\b", "This is the letter O. For zero, write `0`."),
    (r"\b[a-d][li]\b(?<!all)", "A square has a letter and then a digit, like A1."),
    (r"(?<=\w) *(?:[_□#o]+|\[ *\]|\.\.\.|…) *(?=(?:SQUARE|[0-9]).*=)", "Write `?` for a white die."),
    (r"(?:#|//).*", "A card's text has no comments: take this out."),
]


def advice_at(statement: str, at: int) -> str:
    """What to say of a well-known slip that touches this place in a statement, if there is one."""
    text, at = _tidy(statement), len(_tidy(statement[:at]))
    if len(text) > LONGEST:
        return ""
    for pattern, words in SLIPS:
        full = re.sub("[A-Z]{4,}", lambda part: PARTS[part[0]], pattern)
        for match in re.finditer(full, text):
            if match.start() <= at <= match.end():
                return re.sub(r"\b[a-d][1-4]\b", lambda square: square[0].upper(), match.expand(words))
    return ""


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", text).lower().translate(PLAIN)


def advice_on(word: str) -> str:
    """What to say of a word or a mark that cards do not use."""
    shown, small = word if word.isprintable() else ascii(word)[1:-1], word.lower()
    if not word.isprintable() or unicodedata.combining(word[0]) or word == "\ufe0f":
        return f"There is a hidden character here, {ascii(word)[1:-1]}: delete it, or type this part again."
    for plain, others in INSTEAD.items():
        if small in others.split():
            return f"Cards do not use `{shown}`: write `{plain}`."
    if (plain := unicodedata.normalize("NFKC", word)) != word and plain.isascii() and len(plain) == len(word):
        return f"`{shown}` only looks like `{plain}`: type it again on a plain keyboard."
    if word[0].isalpha() and word[-1].isdigit():
        alphabet = "" if word.isascii() else ", in English letters"
        return f"`{shown}` is not a square: squares run from A1 to D4{alphabet}."
    if small in ("and", ",", "&"):
        return f"`{shown}` does not belong here: put `;` between statements."
    if word in "[]{}":
        return f"`{shown}` does not belong on a card: use round brackets."
    if word in "\"'`“”‘’":
        return "Quotation marks do not belong on a card: take them out."
    if not word.isalpha():
        return f"`{shown}` does not belong on a card. The signs are ? + - * / and = != < > <= >=."
    return _on_word(shown, small)


def _on_word(shown: str, small: str) -> str:
    if small in OTHER_COLOURS.split():
        return f"No die is {small}. {COLOUR_LIST}"
    if small in IDLE_WORDS.split():
        return (
            f"Cards do not use the word `{shown}`. Statements read like `red = 5`, `A1 is red` and `use 5`."
        )
    if len(small) == 1:
        return (
            f"`{shown}` is not a square or a colour. Write a square like A1, or a colour in full, like blue."
        )
    # Short words are all alike, so a guess must at least start the same way.
    alike = [word for word in COLOURS + KEYWORDS if word[0] == small[0] or word[1:] == small]
    for guess in get_close_matches(small, alike, n=1, cutoff=0.6 if len(small) > 3 else 0.65):
        kind = "a colour" if guess in COLOURS else "a word that cards use"
        return f"`{shown}` is not {kind}: did you mean {guess}?"
    return f"`{shown}` is not a colour or a word that cards use. {COLOUR_LIST}"
