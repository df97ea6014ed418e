"""The 96 explanations as a child meets them: short, whole without a picture, and true to their words."""

import re
from fractions import Fraction
from itertools import permutations
from operator import add, mul, sub
from random import Random
from statistics import mean, median

import pytest

import dcode
from dcode import Board
from dcode.cli import main
from dcode.core.puzzle.card import Die
from dcode.language.hints import hints
from dcode.language.naming import circle_name, on_square, position, square_name, statement_name

pytestmark = pytest.mark.slow

SIGNS = dict(zip("+−×÷", "+-*/", strict=True))
DO = {"+": add, "-": sub, "*": mul, "/": Fraction}
COLOUR = "red|blue|green|yellow"
VALUES = r"[1-6+−×÷](?:(?:, | or )[1-6+−×÷])*"


@pytest.fixture(scope="module")
def told():
    return {number: dcode.explain(number) for number in range(1, 97)}


def words(text):
    return len(text.split())


def test_the_steps_are_short(told):
    lengths = {number: [words(step.text) for step in steps] for number, steps in told.items()}
    every = [length for card in lengths.values() for length in card]
    assert median(every) <= 16 and max(every) <= 28
    assert max(max(lengths[number]) for number in range(1, 25)) <= 20
    assert mean(map(sum, lengths.values())) <= 120


@pytest.mark.parametrize(("level", "most"), [(1, 4), (2, 8), (3, 11), (4, 14)])
def test_the_steps_are_few(told, level, most):
    counts = [len(told[number]) for number in range(24 * level - 23, 24 * level + 1)]
    assert median(counts) <= most and max(counts) <= 20


def test_no_step_speaks_like_a_solver(told):
    for steps in told.values():
        assert not re.search(r"\b[AB][12]\b|no other sign to try|With what is left|table", str(steps))


def test_level_1_counts_placements_only_when_asked(told, capsys):
    assert not any(re.search(r"\d left\]", str(told[number])) for number in range(1, 25))
    assert "; 1 left]" in str(told[25])
    assert main(["explain", "8"]) == main(["explain", "--counts", "8"]) == 0
    assert capsys.readouterr().out.count("; 1 left]") == 1


def test_the_clues_that_need_no_thought_are_one_opening_step(told):
    plain = rf"signs .*|no \d|\w+ is \w+|({COLOUR}) \S+ \d"
    for steps in told.values():
        easy = tuple(i for i, clue in enumerate(steps.card.statements) if re.fullmatch(plain, str(clue)))
        assert not easy or steps[0].uses == easy
        assert not any({*easy} & {*step.uses} for step in steps[1:])


def test_every_die_is_named_as_it_is_placed(told):
    for steps in told.values():
        for step in steps:
            before, after, text = step.before.board(), step.after.board(), step.text.lower()
            for square in after.squares.keys() - before.squares.keys():
                assert "{} {}".format(*after.squares[square]) in text.replace(" is ", " "), step
            for sign in {new for old, new in zip(before.circles, after.circles, strict=True) if new != old}:
                assert sign in {SIGNS.get(mark) for mark in text}, step


def test_the_models(told):
    assert told[8][1].text == (
        "With 2 on top, nothing left makes 3. So red 2 must go underneath and blue on top."
    )
    assert (
        told[20][1].text == "With 6 underneath, nothing makes 3. So red 6 must go on top and blue underneath."
    )
    assert told[68][-1].why == "Red matches yellow, which is 2."
    model = "To make 6, a 2 at bottom right needs a crossed-out 3 or 4. So cross it out too."
    assert model in [step.text for step in told[90]]


def with_places(card, text):
    """The text with `@A1` for a square, however it is named, `@0` for a circle and `$0` for a line."""
    names = {circle_name(card, circle): f"@{circle}" for circle in range(card.circles)}
    names |= {statement_name(card, line): f"${index}" for index, line in enumerate(card.calculations)}
    for square in card.squares:
        names |= dict.fromkeys([square_name(card, square), on_square(card, square)], f"@{square}")
        names[f"goes {position(card, square)}"] = f"goes @{square}"
    text = text.lower()
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"\b{name}\b", names[name], text)
    return text


def claims_in(card, step):
    """What a reader is told: each square, circle or colour, with what it may be."""

    def values(text, *, gone=False):
        said = {int(mark) if mark.isdigit() else SIGNS[mark] for mark in re.findall("[1-6+−×÷]", text)}
        return {*range(1, 7), *DO} - said if gone else said

    why, what = with_places(card, step.why), with_places(card, step.what)
    if step.technique in ("read the clues", "read the clue", "crossed out", "coloured square"):
        what = f"{why} {what}"
    lines = [card.statements[index] for index in step.uses if index < len(card.calculations)]
    for who, verb, said in re.findall(
        rf"(?=(@\w+|{COLOUR})(?: and \S+)? ((?:is|are|cannot)[a-z ]*) ({VALUES}))", what
    ):
        n = min(values(said), key=str)
        bounds = {
            "is at least": (0, 7),
            "is more than": (1, 7),
            "is at most": (-6, 1),
            "is less than": (-6, 0),
        }
        if verb in bounds:
            yield who, set(range(n + bounds[verb][0], n + bounds[verb][1]))
        elif verb in ("is", "is not", "are each", "cannot be"):
            yield who, values(said, gone="not" in verb)
    yield from re.findall(rf"(@\w+) is ({COLOUR})", what)
    for colour, number, square in re.findall(
        rf"(?:({COLOUR}) )?(?:(\d) )?(?:goes |must go )?(@[AB]\d)", what
    ):
        yield from [(square, colour)] * bool(colour) + [(square, values(number))] * bool(number)
    yield from ((square, values(n)) for square, n in re.findall(rf"(@\w+) is (?:{COLOUR}) (\d)", what))
    for said in re.findall(rf"use (?:only )?({VALUES})", what):
        yield from ((f"@{circle}", values(said)) for circle in range(card.circles))
    for said in re.findall(rf"(?:^|\. )no (?:die is )?({VALUES})", what):
        yield from ((colour, values(said, gone=True)) for colour in card.colours)
    for said in re.findall(rf"uses a ({VALUES})", why):
        yield from ((f"@{square}", values(said, gone=True)) for square in lines[0].squares)
    for number, said in re.findall(rf"(\d).* only with a ({VALUES})", why):
        yield from ((f"@{square}", values(number + said)) for square in lines[0].squares)
    if tried := re.search(rf"(?:with|, a) ({VALUES}) (@\w+)(?!, only)(?:,| needs| cannot)", why):
        yield tried[2], values(tried[1], gone=True)
    if tried := re.search(rf"if ({COLOUR}) is ({VALUES})", why):
        yield tried[1], values(tried[2], gone=True)
    sums = [
        (int(a), SIGNS[sign], int(b))
        for a, sign, b in re.findall(r"(\d) ([+−×÷]) (\d)", why.partition("only ")[2])
    ]
    sums += [way[::-1] for way in sums if "either way round" in why]
    for line in lines:
        if ways := [way for way in sums if DO[way[1]](way[0], way[2]) == line.result]:
            places = line.squares[0], line.circles[0], line.squares[1]
            yield from (
                (f"@{place}", set(seen)) for place, seen in zip(places, zip(*ways, strict=True), strict=True)
            )


def crossed_out(card, before, claims):
    """The candidates that a reader has left, by trying every way to share out the colours."""
    squares = {square: set(dice) for square, dice in before.squares.items()}
    circles = [set(signs) for signs in before.circles]
    for who, allowed in claims:
        if who[1:].isdigit():
            circles[int(who[1:])] &= allowed
        for square, dice in squares.items():
            aspect = 0 if isinstance(allowed, str) else 1
            dice -= {d for d in dice if who in (f"@{square}", d.colour) and d[aspect] not in allowed}
    orders = [dict(zip(squares, order, strict=True)) for order in permutations(card.colours)]
    orders = [o for o in orders if all(any(d.colour == o[sq] for d in squares[sq]) for sq in squares)]
    return {sq: {d for d in squares[sq] if any(o[sq] == d.colour for o in orders)} for sq in squares}, circles


def test_a_step_removes_just_what_its_words_say(told):
    """Only the words are read, so this knows nothing of the planner. Their truth is tested elsewhere."""
    differ = [
        (number, step)
        for number, steps in told.items()
        for step in steps
        if crossed_out(steps.card, step.before, claims_in(steps.card, step))
        != crossed_out(steps.card, step.after, [])
    ]
    assert differ == []


def test_nothing_means_nothing(told):
    """Without the word `left`, a failing case must fail whatever is crossed out."""
    checked = 0
    for steps in told.values():
        for step in steps:
            if said := re.match(
                rf"with ({VALUES}) @(\w+), nothing makes (\d+)", with_places(steps.card, step.why)
            ):
                line, checked = steps.card.statements[step.uses[0]], checked + 1
                pairs = [(int(n), other) for n in re.findall(r"\d", said[1]) for other in range(1, 7)]
                pairs = pairs if said[2] == line.squares[0] else [pair[::-1] for pair in pairs]
                assert (
                    int(said[3])
                    == line.result
                    not in {DO[s](*pair) for pair in pairs for s in steps.card.faces}
                )
    assert checked > 30


def test_the_rows_that_fit_are_true_and_a_crossing_out_shows_a_row_that_fails(told):
    def true(part):
        text = " ".join(f"Fraction({g.value})" if g.kind in ("die", "number") else g.value for g in part)
        return eval(text.replace(" = ", " == "))

    rows = 0
    for steps in told.values():
        for step in steps:
            assert len(step.cases) <= 8 and all(row.parts and all(row.parts) for row in step.cases)
            fitting = [part for row in step.cases if row.fits for part in row.parts]
            whole = [part for part in fitting if None not in [glyph.value for glyph in part]]
            assert all(map(true, whole)), step
            assert step.cases or step.uses[0] >= len(steps.card.calculations), step
            assert "nothing" not in step.why or not all(row.fits for row in step.cases), step
            rows += len(whole)
    assert rows > 700


def test_the_first_hint_is_the_opening_step(told):
    for number in (1, 9, 27, 69, 90):
        hint, step = dcode.hint(number), told[number][0]
        if not told[number].card.faces[2:]:
            assert "+" not in hint.why + hint.what  # the board shows which signs there are
        else:
            assert (hint.why, hint.what, hint.uses) == (step.why, step.what, step.uses)


def test_the_why_of_a_mistake_leaves_out_a_plain_clue_before_a_real_step():
    [hint] = hints(dcode.challenge(85), Board({"B2": Die("red", 2)}, (None,) * 4))
    assert "Keep going" not in hint.why and hint.why.endswith("“blue − red = green” cannot be true.")


def test_the_why_of_a_mistake_is_a_few_short_steps():
    random, lengths = Random(3), []
    for card in map(dcode.challenge, range(1, 97)):
        [answer], square = dcode.solve(card).solutions(), random.choice(card.squares)
        colour, shown = answer.squares[square]
        [hint] = hints(card, Board({square: Die(colour, shown % 6 + 1)}, (None,) * card.circles))
        assert hint.mistake and hint.why == " ".join(step.text for step in hint.steps)
        assert all(words(step.text) <= 28 for step in hint.steps) and words(hint.why) <= 70
        assert not re.search(r"\b[AB][12]\b", hint.where + hint.why + hint.what)
        lengths.append(len(hint.steps))
    assert (min(lengths), max(lengths)) == (1, 4)
