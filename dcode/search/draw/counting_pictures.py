"""The product rule as rows of dice, and the results that two dice can make as towers of ways."""

from fractions import Fraction
from math import prod

from dcode.core.puzzle.statements import COLOURS, SIGNS
from dcode.dice.draw.pieces import die, sign, white_die
from dcode.language.naming import number
from dcode.phrases import SIGN, counted
from dcode.search.draw.parts import tint
from dcode.search.model import captions, counting_words
from dcode.search.model.counting import factors, results
from dcode.ui.kit.sheet import MARGIN, WIDTH, Sheet
from dcode.ui.kit.svg import DUSK, GOLD, HAZE, INK, LINE, SOFT, STARLIGHT, at, rect, stroke, text
from dcode.words import say

MOST_TOWERS = 26  # in a row
DIGIT = 10.5  # the width of one in a result


def product_sheet(
    dice: int, white: int, sides: int, sentence: str, per_second: int, width: float = WIDTH
) -> Sheet:
    groups = {name: options for name, options in factors(dice, white, sides).items() if options}
    total = prod(map(prod, groups.values()))
    sheet = Sheet(width, dark=True)
    sheet.headline(counting_words.multiplied([*map(prod, groups.values())], total))
    wide = width - 2 * MARGIN if sheet.narrow else (width - 2 * MARGIN + 30) / len(groups) - 30
    pitch, top = min(66, (wide - 10) / 4), sheet.y + 8
    for i, (name, options) in enumerate(groups.items()):
        x, y = (MARGIN, top + 182 * i) if sheet.narrow else (MARGIN + (wide + 30) * i, top)
        sheet.add(rect(x, y, wide, 158, DUSK, 12))
        sheet.add(text(x + wide / 2, y + 20, say(counting_words.CHOOSE[name]), 15, HAZE))
        if i:
            between = (x + wide / 2, y - 12) if sheet.narrow else (x - 15, y + 79)
            sheet.add(at(*between, sign("*", GOLD), scale=0.8))
        for j, many in enumerate(options):
            middle = x + wide / 2 + pitch * (j - (len(options) - 1) / 2)
            face = {"numbers": die(None, None), "signs": white_die(None), "colours": die(COLOURS[j], None)}
            sheet.add(at(middle, y + 62, face[name], scale=pitch / 88))
            sheet.add(text(middle, y + 106, many, 22, STARLIGHT, bold=True))
            sheet.add(text(middle - pitch / 2, y + 106, "×", 18, HAZE) if j else "")
        sheet.add(text(x + wide / 2, y + 138, counting_words.ways(prod(options)), 18, GOLD, bold=True))
        sheet.y = y + 168
    sheet.headline(say(sentence, time=counting_words.duration(Fraction(total, per_second))))
    return sheet


def results_sheet(sides: int, width: float = WIDTH) -> Sheet:
    ways = results(sides)
    sheet = Sheet(width, alt=" ".join(f"{number(r)}: {counted(len(w), 'way')}." for r, w in ways.items()))
    most = max(map(len, ways.values()))
    sheet.headline(captions.commonest(sides, len(ways), [r for r in ways if len(ways[r]) == most]))
    sheet.note("Each block is one way: a first number, a sign and a second number.")
    fitting = int((width - 2 * MARGIN) / DIGIT / 3) if sides > 9 else MOST_TOWERS
    across = min(len(ways), fitting, 9 if sheet.narrow else MOST_TOWERS)
    pitch, block = (width - 2 * MARGIN) / across, 15 if sheet.narrow else 20
    for start in range(0, len(ways), across):
        row = list(ways.items())[start : start + across]
        tall = block * max(len(some) for _, some in row) + 22
        base = sheet.y + tall
        sheet.add(stroke(f"M{MARGIN} {base + 2:.1f}h{pitch * len(row):.1f}", LINE, 2))
        for i, (result, some) in enumerate(row):
            x = MARGIN + pitch * (i + 0.5)
            sheet.boxes[result] = (x - pitch / 2, base - tall + 2, pitch, tall + 26)
            for height, (_, used, _) in enumerate(some, 1):
                y = base - block * height
                sheet.add(rect(x - pitch / 2 + 3, y + 1, pitch - 6, block - 1.5, tint(SIGNS.index(used)), 4))
                sheet.add(text(x, y + block / 2, SIGN[used], block - 3, INK))
            sheet.add(text(x, base - block * len(some) - 9, len(some), 12, SOFT))
            sheet.add(text(x, base + 16, number(result), 15, bold=True))
        sheet.y = base + 30
    sheet.add(text(width / 2, sheet.y + 8, "Result", 13, SOFT))
    sheet.y += 12
    return sheet
