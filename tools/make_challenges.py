"""Rebuild data/challenges.txt: `python tools/make_challenges.py`.

The 96 are a course. Each line below asks the generator for a card within a range of scores, and with the
clues that it is its turn to teach. Neighbours with the same range are then sorted, so difficulty climbs.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from dcode.core.puzzle.card import Card
from dcode.core.puzzle.clues import KINDS
from dcode.core.puzzle.generator import likeness, stream
from dcode.core.puzzle.recipes import Recipe, read_signs
from dcode.core.puzzle.solver import solve
from dcode.core.puzzle.statements import Statement

SEED = 96
FILE = Path(__file__).parent.parent / "data" / "challenges.txt"
HEADING = """\
# dcode's own 96 challenges, format 1. They are NOT the cards in the published D Code box.
# One card a line, in order. A number keeps its card: to change these, copy them to a file of your own.
"""
# The clues that the rulebook quotes from five of its cards.
QUOTED = {
    18: "blue > 4",
    21: "red < blue < 6",
    30: "blue > red = green",
    31: "blue > red > green",
    73: "green / blue = red - yellow",
}
# A kind of clue appears only once a line has asked for it. After level 1, coloured squares must be asked for.
COURSE = """
    number  scores       layout     faces  answer has  clues
    1       1.103-1.103  row        +-     +           colour equal
    2       1.103-1.103  row        +-     -           colour equal
    3       1.103-1.103  column     +-     +           equal
    4       1.103-1.103  column     +-     -           colour
    5       1.103-1.103  row        +-     +           inequality
    6       1.202-1.202  column     +-     +           colour
    7       1.203-1.203  row        +-     +           no
    8       1.204-1.205  column     +-     -           no
    9       1.204-1.205  row        +-     -           no
    10      1.303-1.303  row        +-     +           inequality
    11      1.303-1.303  column     +-     -           use
    12      1.303-1.303  row        all    *           inequality
    13      1.303-1.303  column     all    *           any
    14      1.303-1.303  column     all    -           use
    15      1.303-1.303  row        all    /           any
    16      1.304-1.304  column     all    +           different
    17      1.304-1.304  row        all    +           chain
    18      1.303-1.304  row        all    -           any
    19      1.304-1.304  row        all    *           different
    20      1.304-1.304  column     all    /           any
    21      1.303-1.304  column     all    *           any
    22      1.304-1.304  row        all    -           arithmetic
    23      1.305-1.305  column     all    any         no
    24      1.602-1.604  row        all    *           use
    25      2.104-2.105  corner     +-     +-          colour equal
    26      2.204-2.206  corner     all    *           colour
    27      2.204-2.206  corner     all    +           colour no
    28      2.303-2.305  corner     all    *+          chain
    29      2.303-2.305  corner     all    *-          inequality
    30      2.303-2.306  corner     all    +           colour
    31      2.303-2.306  corner     all    *           any
    32      2.305-2.307  corner     all    +-          use
    33      2.305-2.307  corner     all    /           colour
    34      2.305-2.307  corner     all    *           arithmetic
    35      2.305-2.307  corner     all    +           different
    36      2.305-2.307  corner     all    *-          no
    37      2.305-2.307  corner     all    /+          chain
    38      2.305-2.307  corner     all    -           colour inequality
    39      2.305-2.307  corner     all    *           use
    40      2.404-2.409  corner     all    +           any
    41      2.404-2.409  corner     all    *           colour
    42      2.404-2.409  corner     all    -           arithmetic
    43      2.404-2.409  corner     all    /           any
    44      2.505-2.509  triangle   all    *           colour
    45      2.505-2.509  triangle   all    +           chain
    46      2.505-2.509  triangle   all    -           colour
    47      2.605-2.609  triangle   all    /           any
    48      2.605-2.609  triangle   all    +           any
    49      3.205-3.209  horseshoe  all    *           colour
    50      3.304-3.307  horseshoe  all    +           chain
    51      3.304-3.307  horseshoe  all    *           colour arithmetic
    52      3.304-3.307  horseshoe  all    -           use
    53      3.304-3.307  horseshoe  all    /           inequality
    54      3.307-3.307  square     all    any         colour all-operations
    55      3.307-3.310  square     all    *           chain
    56      3.307-3.310  square     all    +           colour no
    57      3.307-3.310  square     all    /           arithmetic
    58      3.307-3.310  square     all    -           different
    59      3.307-3.310  square     all    any         all-operations
    60      3.307-3.310  square     all    *           colour use
    61      3.307-3.310  square     all    +           equal
    62      3.307-3.310  square     all    /           colour chain
    63      3.407-3.412  square     all    *           any
    64      3.407-3.412  square     all    -           arithmetic
    65      3.407-3.412  square     all    +           colour
    66      3.407-3.412  square     all    /           chain
    67      3.407-3.412  square     all    *           inequality
    68      3.508-3.513  square     all    +           colour
    69      3.508-3.513  square     all    any         all-operations
    70      3.508-3.513  square     all    /           arithmetic
    71      3.508-3.513  square     all    -           use
    72      3.508-3.513  square     all    *           any
    73      4.606-4.610  square     all    any         any
    74      4.607-4.610  square     all    *           colour
    75      4.607-4.610  square     all    +           chain
    76      4.607-4.610  square     all    /           colour arithmetic
    77      4.607-4.610  square     all    -           use
    78      4.607-4.610  square     all    *           colour inequality
    79      4.607-4.610  square     all    +           no
    80      4.607-4.610  square     all    any         all-operations
    81      4.607-4.610  square     all    /           chain
    82      4.607-4.610  square     all    -           colour different
    83      4.610-4.614  square     all    *           arithmetic
    84      4.610-4.614  square     all    +           equal
    85      4.610-4.614  square     all    /           colour use
    86      4.610-4.614  square     all    -           chain
    87      4.610-4.614  square     all    *           no
    88      4.610-4.614  square     all    +           colour arithmetic
    89      4.610-4.614  square     all    any         all-operations
    90      4.610-4.614  square     all    /           inequality
    91      4.610-4.614  square     all    -           arithmetic
    92      4.610-4.614  square     all    *           chain
    93      4.610-4.614  square     all    +           any
    94      4.807-4.815  square     all    any         colour
    95      4.807-4.815  square     all    any         colour
    96      4.807-4.815  square     all    any         colour
"""


def course() -> Iterator[Card]:
    met: set[str] = set()
    seen: Counter[object] = Counter()
    lines = [line.split() for line in COURSE.strip().splitlines()[1:]]
    for (scores, _), run in groupby(lines, key=lambda line: (line[1], int(line[0]) in QUOTED)):
        lowest, highest = map(float, scores.split("-"))
        made = []
        for label, _, layout, faces, has, *kinds in run:
            number, clues = int(label), tuple(kind for kind in kinds if kind != "any")
            met = (met - {"colour"} if number > 24 else met) | {*clues}
            signs = read_signs(faces.replace("all", "+-*/")), read_signs(has.replace("any", ""))
            without = tuple(kind for kind in KINDS if kind not in met)
            recipe = Recipe((number + 23) // 24, layout, *signs, clues, without, quoting=_quoted(number))
            fitting = (m for m in stream(recipe, f"{SEED} {number}") if lowest <= m[1].score <= highest)
            made.append(next((card, graded.score) for card, graded in fitting if _is_fresh(card, seen)))
        yield from (card for card, score in (made if number in QUOTED else sorted(made, key=lambda m: m[1])))


def _quoted(number: int) -> Statement | None:
    return Card.parse(f"A1 + B1 + C1 + D1 = 4; {QUOTED[number]}").statements[1] if number in QUOTED else None


def _is_fresh(card: Card, seen: Counter[object]) -> bool:
    """Whether a card is unlike those before it, and varied in itself. If so, it is noted as seen."""
    [answer] = solve(card).solutions()
    numbers = tuple(die.number for die in answer.squares.values())
    results = tuple(calculation.result for calculation in card.calculations)
    marks = [likeness(card), (numbers, answer.circles), *([results] if results[1:] else [])]
    dull = len({*numbers}) < len(numbers) - 1 or len({*results}) < len(results) - 1
    if dull or any(seen[mark] for mark in marks) or seen[results] >= 3:
        return False
    seen.update({*marks, results})
    return True


def text() -> str:
    return HEADING + "".join(f"{card}  # {number}\n" for number, card in enumerate(course(), 1))


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8", newline="\n")
