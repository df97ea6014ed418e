"""Well-known slips in a card's text: a pattern for each, and what to say. `\\1` is its first group.

Patterns are tried in order on the statement, in English, in small letters and with each sign in its plain
spelling. `x` and `:` stay as typed, since they are often not signs at all.
"""

from dcode.core.puzzle.statements import COLOURS
from dcode.words import to_say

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
SLIPS = [
    # Lists copied from a worksheet.
    (
        r"^ *(?:\(?(?:[0-9]+|[a-z])[.)](?![0-9])|[-*•](?= +\S)"
        r"|(?:card|clue|puzzle|level)s? *[0-9]* *[:.]?) *",
        to_say("A statement has no number, bullet or heading in front of it: take this out."),
    ),
    # `all operations`, `use` and `no`.
    (r"^ *use +all\b.*|^ *all +(?:the|four|4|signs|ops)\b.*", to_say("Did you mean `all operations`?")),
    (
        r"^ *use\W*FACE *or *FACE.*",
        to_say("A card cannot offer a choice. Each `use` names one number that must be used."),
    ),
    (
        r"^ *(use|no)[ :]*(FACE)(?:[ ,&/]|and|n?or)+(?:an? +)?(FACE)(?:[ ,&/.0-9]|and|n?or)*$",
        to_say(r"Each `\1` takes one number: write `\1 \2; \1 \3`."),
    ),
    (r"^ *(?:do *not|don.?t|never|cannot|can.?t) +use +(?:an? +)?(FACE)\b", to_say(r"Write `no \1`.")),
    (
        r"^ *use +(?:two|three|four) +(FACE).*",
        to_say(r"`use \1` means at least one \1. It cannot say how many."),
    ),
    (
        r"^ *(use|no) +an? +(?:one|two|three|four|five|six)\b",
        to_say(r"Write the number in digits, as in `\1 5`."),
    ),
    (r"^ *(use|no) *(FACE)['’]?s\b", to_say(r"Write `\1 \2`.")),
    (
        r"^ *use *(FACE) *(?:twice|once|[x*] *[0-9]|[0-9] *times).*",
        to_say(r"`use \1` means at least one \1. It cannot say how many."),
    ),
    (
        r"^ *(?:use|no) *[+*/x:-](?![ :]*[0-9]).*",
        to_say("`use` and `no` are for numbers. To limit the white dice, list their faces: `signs + -`."),
    ),
    # Other dice.
    (
        r"^ *(?:use +)?([0-9]+)[ -]*(?:sides?|sided|faces)(?: +dic?e)?[ .]*$",
        to_say(r"Write `sides \1`."),
    ),
    (
        r"^ *(?:side|faces|dice|d(?=[5-9]|1[0-9])|sides +(?:is|are))[ :=]*([0-9]+)[ .]*$",
        to_say(r"Write `sides \1`."),
    ),
    (r"^ *(?:sides|dice|numbers)[ :=]*1 *(?:-|to) *([0-9]+)[ .]*$", to_say(r"Write `sides \1`.")),
    (
        r"^ *(?:COLOUR.*\bside[sd]\b|sides.*COLOUR).*",
        to_say("All the coloured dice are alike: write `sides 10`, say."),
    ),
    # Even and odd.
    (
        r".*\bprimes?\b.*",
        to_say("A clue cannot say prime. It can say `red is even`, `red is odd` or `red > 3`."),
    ),
    (r"^ *ONEDIE(?:ISNOT) *(?:an +)?even(?: +number)?[ .]*$", to_say(r"Write `\1 is odd`.")),
    (r"^ *ONEDIE(?:ISNOT) *(?:an +)?odd(?: +number)?[ .]*$", to_say(r"Write `\1 is even`.")),
    (r"^ *ONEDIE(?:an +)?(even|odd)(?: +number)?[ .]*$", to_say(r"Write `\1 is \2`.")),
    (
        r"^ *(SQUARE) *(?:is|=|:)? *even[ .]*$",
        to_say(
            r"Only a colour can be even, not a square. Write two clues, such as `\1 is red; red is even`."
        ),
    ),
    (
        r"^ *(SQUARE) *(?:is|=|:)? *odd[ .]*$",
        to_say(r"Only a colour can be odd, not a square. Write two clues, such as `\1 is red; red is odd`."),
    ),
    (
        r"^(?!.*COMPARES).*(?:COLOUR *SIGN|SIGN *COLOUR).*\beven\b(?!.*\bodd\b).*",
        to_say("Only one die can be even, not a calculation: write a clue such as `red is even`."),
    ),
    (
        r"^(?!.*COMPARES).*(?:COLOUR *SIGN|SIGN *COLOUR).*\bodd\b.*",
        to_say("Only one die can be odd, not a calculation: write a clue such as `red is odd`."),
    ),
    (
        r"^ *(COLOUR) *(?:,|&|and) *(COLOUR) *(?:are|is) *(?:both +)?(even|odd)[ .]*$",
        to_say(r"Give each colour a clue of its own: `\1 is \3; \2 is \3`."),
    ),
    (
        r"^(?! *[a-z]+ is (?:even|odd)\b|.*COMPARES.* is ).*\b(even|odd)s?\b.*",
        to_say(r"`\1` is said of one die, by its colour, in a clue of its own: `red is \1`."),
    ),
    # Lists of signs.
    (r"^ *signs.*±.*", to_say("Write `signs + -`.")),
    (
        r"^ *(?:only +|the +)?signs? *(?:only|are|allowed|is|[(\[{\"']).*"
        r"|^ *signs[^a-z0-9]*(?:\b(?:or|only)\b|[|\\]).*",
        to_say("After `signs`, list only the faces, such as `signs + -`."),
    ),
    (r"^ *signs.*\?.*", to_say("After `signs`, list only the faces, such as `signs + -`.")),
    (r"[,&] *$", to_say("Take this mark off the end.")),
    (r"^ *signs[-+*/:=x ]*(?:[,&]|and)? *(?=STARTS|COLOUR|SQUARE)", to_say("Put `;` between statements.")),
    (
        r"^(?!.*SQUARE).*(?:±|\+ */ *-|\+-(?! *[0-9])) *",
        to_say("A clue cannot say “plus or minus”: choose one sign."),
    ),
    (
        r"(?:±|\+ */ *-|\+ *-(?! *[0-9])) *(?=SQUARE|[0-9])",
        to_say(
            "Choose one sign. For a white die that is + or −, put `?` in a calculation, and add `signs + -`."
        ),
    ),
    # Numbers.
    (
        r"SQUARE.*SIGN.*= *-?[0-9]+ */ *[0-9]+[ .]*$|SIGN *SQUARE *= *-?[0-9]+ */ *[0-9]+[ .]*$",
        to_say("A calculation's result is a whole number or a square."),
    ),
    (r"[0-9][, ][0-9]{3}(?![0-9])", to_say("Write a number with no comma or space inside it.")),
    (
        r"(?<![a-d0-9])[0-9]+[.,][0-9]+(?! *(?:SIGN|COMPARES) *(?:SQUARE|COLOUR))|(?<![\w)])\.[0-9]|[¼½¾⅓⅔]",
        to_say("Cards use whole numbers only."),
    ),
    (r"(?:\^|\* *\*|[²³]|\bsquared\b)", to_say("Cards have no powers. In a clue, multiply: `red * red`.")),
    # Clues said in words.
    (
        r"(?:! *<|≮|\bnot +(?:<|(?:LESS)\b)|\bat +least\b)",
        to_say("For “at least”, or “not less than”, write `>=`."),
    ),
    (
        r"(?:! *>|≯|\bnot +(?:>|(?:MORE)\b)|\bat +most\b)",
        to_say("For “at most”, or “not more than”, write `<=`."),
    ),
    (
        r"^ *(SQUARE) *(?:is *not|isn.?t|not|is *no|!=|≠|<>) *COLOUR",
        to_say("A card can only say which colour a square is, as in `A1 is red`."),
    ),
    (r"^ *SQUARE *is *COLOUR *(?:or|/) *COLOUR", to_say("A square has one colour, as in `A1 is red`.")),
    (
        r"^ *SQUARE *is *(COLOUR) *(FACE) *$",
        to_say(r"Give the number in a clue of its own: add `; \1 = \2` after the colour."),
    ),
    (r"^ *(SQUARE)(?: *(?:[-:=]|=>|->|→|is +(?:a|the)))? *(COLOUR)[ .]*$", to_say(r"Write `\1 is \2`.")),
    (
        r"^ *(COLOUR) *(?:is +|goes +)?(?:is|on|in|at|[-:=]|=>|->|→)? *(SQUARE)[ .]*$",
        to_say(r"To say where a die goes, write `\2 is \1`."),
    ),
    (
        r"^ *(COLOUR) *(?:is +an?|is|shows|:)? *([0-9]+)[ .]*$",
        to_say(r"To say what a die shows, write `\1 = \2`."),
    ),
    (
        r"^ *SQUARE *(?:is|:) *[0-9]+[ .]*$",
        to_say("A clue gives a number to a colour, not to a square: `A1 is red; red = 5`."),
    ),
    (
        r"^ *SQUARE *is *(?:MORE|LESS|equal|(?:the +)?same|COMPARES).*",
        to_say("To compare dice, name their colours: `red > blue`."),
    ),
    (
        r"^ *SQUARE *(?:,|&|and) *SQUARE +(?:are|is).*",
        to_say("Give each square its own colour: `A1 is red; B1 is blue`."),
    ),
    (
        r"COMPARES.*(?:,|&|and|but) *(?=COMPARES|!)",
        to_say("Name the die again in a new clue, as in `red > 2; red < 5`."),
    ),
    (r"COMPARES *[0-9]+ *(?:,|&|and) *[0-9]+[ .,0-9]*$", to_say("One number goes here, not a list.")),
    (r"\b(?:divided|multiplied) +by\b", to_say("Write `/` for “divided by”, or `*` for “multiplied by”.")),
    (
        r"\b(?:double|twice|half)\b",
        to_say("Write it as arithmetic, as in `red = 2 * blue` or `red = blue / 2`."),
    ),
    (
        r"(?:\bis +)?\b(?:MORE|LESS)(?: +than)? +or +equal.*|[<>] *or *=",
        to_say("Write `>=` for “more than or equal to”, or `<=` for “less than or equal to”."),
    ),
    (r"(?:\bis +)?\b(?:MORE)(?: +than)?\b", to_say("For “is more than”, write `>`, as in `red > blue`.")),
    (r"(?:\bis +)?\b(?:LESS)(?: +than)?\b", to_say("For “is less than”, write `<`, as in `red < blue`.")),
    (
        r"(?<=\S) *(?:\b(?:is +not|does +not|not|isn.?t|doesn.?t|different)\b|= *!|[/~] *=|> *<)"
        r"|^ *COLOUR +is +not\b",
        to_say("For “is not equal to”, write `!=`, as in `red != blue`."),
    ),
    (
        r"^ *COLOUR *is *(?:COLOUR|(?:the +)?same|equal).*",
        to_say("For two dice that show the same number, write `=`, as in `red = blue`."),
    ),
    (r"^ *COLOUR *is *(?=COMPARES|!)", to_say("Take out `is`: a clue reads like `red > 3`.")),
    (
        r"^ *COLOUR *(?:,|&|and|or) *COLOUR.*",
        to_say(
            "Give each colour a clue of its own, as in `red > 2; blue > 2`, "
            "or add them, as in `red + blue > 2`."
        ),
    ),
    (
        r"SQUARE *(?:,|&|and) *SQUARE(?! *(?:SIGN|is))",
        to_say("A sign goes between two squares: write `?` for a white die, or one of + - * /."),
    ),
    (
        r"\b(?:or|if|unless|either)\b|\|",
        to_say("A card cannot offer a choice: every statement on it must be true."),
    ),
    # Marks that are missing, doubled or out of place.
    (
        r"(?:- *>|→|⇒|= *= *>)",
        to_say("An arrow does not belong on a card. Write one of = != < > <= >= here."),
    ),
    (
        r"(?:COMPARES|!) *COMPARES *COMPARES|[<>≠≤≥] *[<>≠≤≥]|[≠≤≥] *=|= *[≠≤≥]|: *=|[≈~≡]",
        to_say("Write one of = != < > <= >= here."),
    ),
    (
        r"COMPARES.*(?<=[\w)]) *: *(?=STARTS|.*COMPARES)|^ *STARTS.*\w *: *(?=[a-z])",
        to_say("Put `;` between statements, not `:`."),
    ),
    (
        r"= *\? *$",
        to_say("The result is a number or a square. A `?` stands for a sign, as in `A1 ? B1 = 6`."),
    ),
    (r"COMPARES.*\w *[?!] *$", to_say("Take this mark off the end.")),
    (
        r"(?:^|SIGN|COMPARES|\() *x(?![a-z0-9]) *|(?<=[0-9])x *(?:SIGN|COMPARES|$)",
        to_say(
            "On a card, `x` means times. An unknown number is a square such as A1, or in a clue a colour."
        ),
    ),
    (r"(?:^|SIGN|COMPARES|\() *x[0-9]", to_say("Squares run from A1 to D4, and `x` means times.")),
    (r"(?:^|SIGN|COMPARES|\() *- *SQUARE", to_say("Only a number can be negative, not a square.")),
    (
        r"(?:^|SIGN|COMPARES|\() *- *(?:COLOUR|\()",
        to_say(
            "Only a number can have a minus in front of it. "
            "In a clue, take from 0 instead, as in `(0 - red)`."
        ),
    ),
    (r"(?:^|COMPARES|\() *\+ *[0-9]", to_say("Write the number without a `+`.")),
    (
        r"(?:^|COMPARES|SIGN) *[?_□#]+ *(?=SIGN *[\w?_□]|COMPARES)",
        to_say("A square such as A1, or a whole number, goes here. A `?` stands for a sign."),
    ),
    (r"SIGN *[+*/?:]", to_say("Two signs are side by side: keep one, or put a number between them.")),
    (r"(?<=\w) *\( *SIGN? *\)", to_say("Write `?` for a white die, or a sign without brackets.")),
    (
        r"SQUARE.*= *-?\w+ *\(",
        to_say("The calculation ends at its result. Take out what follows, or put `;` before a clue."),
    ),
    (r"SQUARE *\. *SQUARE *=", to_say("To multiply, write `*`.")),
    (r"\b([1-4])([a-d])\b", to_say(r"A square has its letter first, as in A1.")),
    (
        r"(?<![a-z0-9])[0-9]+(?:COLOUR|SQUARE)"
        r"|[\w)] *\((?![^()]*COMPARES)(?=[^a-z]*(?:COLOUR|SQUARE|[0-9]+ *[-+*/)]))",
        to_say("A sign is missing here. To multiply, write `*`."),
    ),
    (
        r"\([^()]*COMPARES[^()]*\)",
        to_say("Brackets go round arithmetic, not round `=` or a comparison: take them out."),
    ),
    (r"(?<=[0-9])o\b|(?<=COMPARES) *o\b", to_say("This is the letter O. For zero, write `0`.")),
    (r"\b[a-d][li]\b(?<!all)", to_say("A square has a letter and then a digit, like A1.")),
    (r"(?<=\w) *(?:[_□#o]+|\[ *\]|\.\.\.|…) *(?=(?:SQUARE|[0-9]).*=)", to_say("Write `?` for a white die.")),
    (r"(?:#|//).*", to_say("A card's text has no comments: take this out.")),
]
