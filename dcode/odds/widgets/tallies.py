"""A class's tally as it is typed and as it is saved: "12 14, 9", where "12×3" is three twelves."""

import re
from collections.abc import Collection, Iterable

from dcode.core.treasure.decks import whole
from dcode.errors import BadInput
from dcode.odds.model import chart_words
from dcode.odds.model.trials import BIGGEST

LEAST_REACH = 10


def read_results(text: str) -> list[tuple[int, int]]:
    """Each result, and how many times it came."""
    items = re.sub(r"\s*[x×*]\s*", "*", text.lower().replace("−", "-")).replace(",", " ").replace(";", " ")
    parts = (item.partition("*") for item in items.split())
    return [(_number(value, -BIGGEST), read_count(count) if by else 1) for value, by, count in parts]


def read_count(text: str) -> int:
    return _number(text, 0)


def as_text(pairs: Iterable[tuple[int, int]]) -> str:
    return " ".join(f"{value}*{count}" for value, count in pairs)


def check_likely(results: Iterable[int], seen: Collection[int]) -> None:
    """Where nobody knows what can happen, refuse only what lies far beyond all that the computer has seen."""
    low, high = min(seen), max(seen)
    reach = max(2 * (high - low), LEAST_REACH)
    for value in results:
        if not low - reach <= value <= high + reach or value < 0 <= low:
            raise BadInput(chart_words.far_out(value, low, high))


def _number(text: str, least: int) -> int:
    found = re.fullmatch(r"-?\d{1,9}|\d{1,3}([, ]\d{3})+", text)
    return whole(int(re.sub("[, ]", "", text)) if found else text, "Each part of a tally", least, BIGGEST)
