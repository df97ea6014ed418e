"""The class as data: guesses, trials and ways, pooled. No name and no words of a pupil's get in."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from dcode.classroom.lessons import pupils_words
from dcode.classroom.lessons.answers import readings
from dcode.classroom.lessons.exercises import Exercise, Guess, as_worded_today
from dcode.classroom.lessons.outline import Item
from dcode.core.puzzle.card import Card
from dcode.dice.board.board_scene import way_svg
from dcode.dice.board.ways import FoundWays, Way
from dcode.errors import BadInput
from dcode.files.records import Progress, Work
from dcode.odds.draw.class_picture import class_svg
from dcode.odds.widgets.class_trials import pool_trials
from dcode.phrases import counted
from dcode.words import figures, marks, say, say_count, to_say

MOST_BARS, MOST_WAYS = 10, 48
OTHER_NUMBERS, OTHER_WORDS = to_say("Other numbers"), to_say("Something else")

Pool = dict[str, Any]


def can_pool(item: Item) -> bool:
    if item.kind == "card":
        return not item.about.get("given") and has_several_ways(item.key)
    return item.kind in ("guess", "chart")


@lru_cache(maxsize=256)
def has_several_ways(text: str) -> bool:
    return FoundWays(Card.parse(text)).total > 1


def pool(item: Item, pupils: Sequence[Progress]) -> Pool:
    """A `title` and a `summary`, with `bars`, `ways` or a `picture`. pool.js draws it."""
    made = {"guess": _guesses, "chart": _trials, "card": _ways}[item.kind](item, pupils)
    fixed = {"found": say("found by {number}"), "thousands": marks()[0]}
    return {"key": item.key, "kind": item.kind, "words": fixed, **made}


def plainly(asked: Exercise | Guess, typed: str) -> tuple[str, Fraction | None]:
    """The choice or the number that an answer comes to, in our words and not the pupil's."""
    if (choice := as_worded_today(asked, typed)) in asked.choices:
        return choice, None
    found = [] if asked.choices else readings(typed, asked.question)
    if not found or abs(value := found[0].value) >= 10**15:
        return OTHER_WORDS, None
    if value.denominator == 1:
        return f"{value.numerator:,}".replace("-", "−"), value
    endless = 10**6 % value.denominator and value.denominator < 10_000
    return (str(value) if endless else f"{float(value):,.7g}").replace("-", "−"), value


def ways_of(text: str, work: Work) -> list[Way]:
    """In the order of finding."""
    return [way for dice in work.found if (way := _way(text, json.dumps(dice)))]


@lru_cache(maxsize=4096)
def _way(text: str, dice: str) -> Way | None:
    with suppress(BadInput):
        return next(iter(FoundWays(Card.parse(text), [json.loads(dice)]).found), None)
    return None


def _guesses(item: Item, pupils: Sequence[Progress]) -> Pool:
    asked = item.asked
    typed = (pupil.exercises.get(item.key, Work()).answer for pupil in pupils)
    answers = [plainly(asked, answer) for answer in typed if answer]
    counts, values = Counter(words for words, _ in answers), {w: v for w, v in answers if v is not None}
    commonest = sorted(values, key=lambda words: (-counts[words], values[words]))
    shown = [*asked.choices, *sorted(commonest[:MOST_BARS], key=values.__getitem__)]
    counts[OTHER_NUMBERS] += sum(counts[words] for words in commonest[MOST_BARS:])
    shown += [words for words in (OTHER_NUMBERS, OTHER_WORDS) if counts[words] and words not in shown]
    told = pupils_words.told(asked)
    labels = {words: say(words) for words in (OTHER_NUMBERS, OTHER_WORDS)}
    labels |= zip(asked.choices, told.choices, strict=True)
    return {
        "title": told.question,
        "summary": say_count("{count} guess from our class", "{count} guesses from our class", len(answers)),
        "bars": [[labels.get(words) or figures(words), counts[words]] for words in shown],
    }


def _ways(item: Item, pupils: Sequence[Progress]) -> Pool:
    card = Card.parse(item.key)
    finders = Counter(way for one in pupils for way in {*ways_of(item.key, one.cards.get(item.key, Work()))})
    first = card.squares.index(FoundWays(card).first_square)
    ways = sorted(finders, key=lambda way: (way[0][first], way))
    # Of how many, the class must argue.
    summary = [say_count("{count:,} way so far.", "{count:,} ways so far.", len(ways))]
    summary += [say("Here are the first {count}.", count=MOST_WAYS)] * (len(ways) > MOST_WAYS)
    return {
        "title": say("The ways that our class has found"),
        "summary": " ".join(summary),
        "ways": [[way_svg(card, way), finders[way]] for way in ways[:MOST_WAYS]],
    }


def _trials(item: Item, pupils: Sequence[Progress]) -> Pool:
    names, unit = tuple(item.about["names"]), item.about["unit"]
    pooled = pool_trials(item.key, names, pupils)
    whole = pooled.whole
    return {
        "title": item.about["question"],
        "summary": f"{counted(whole.trials, unit)} from {counted(pooled.pupils, 'pupil')}",
        "picture": class_svg(pooled, names, item.about["axis"]),
        "bars": [[name, round(whole.counts.get(name, 0))] for name in names if len(names) > 2],
        "tally": whole.to_json(),
    }
