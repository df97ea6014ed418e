"""Exact answers that remember which cards they were counted from, and say so when shown."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Self, TypeVar

from dcode.arguments import NotThere, plain
from dcode.phrases import counted

K = TypeVar("K")

SHORT = 10**6  # a fraction with a longer denominator tells a reader nothing


class Exact(Fraction):
    """A Fraction with a `note` on the cards behind it. Arithmetic on it gives plain Fractions."""

    note = ""

    @classmethod
    def of(cls, value: Fraction, note: str) -> Self:
        figure = cls(value)
        figure.note = note
        return figure

    def columns(self) -> dict[str, list[float]]:
        """One row: the figure, as a float."""
        return {"value": [float(self)]}

    def __repr__(self) -> str:
        return f"{in_words(self)}\n{self.note}".strip()

    def __format__(self, spec: str) -> str:
        # Fraction learnt ".1%" only in Python 3.12.
        return format(float(self), spec) if spec else str(self)


class Figures(Mapping[K, Fraction]):
    """An exact figure for each of several things. It reads like a dict and prints as a table."""

    def __init__(
        self,
        figures: Mapping[K, Fraction],
        title: str,
        note: str,
        headings: tuple[str, str] = ("value", "chance"),
    ) -> None:
        self._figures, self.title, self.note = dict(figures), title, note
        self._headings = headings

    def __getitem__(self, key: K) -> Fraction:
        try:
            return Exact.of(self._figures[plain(key)], self.note)
        except (KeyError, TypeError):
            keys = ", ".join(map(repr, self))
            raise NotThere(f"There is no figure for {plain(key)!r}. There is one for: {keys}.") from None

    def __iter__(self) -> Iterator[K]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def columns(self) -> dict[str, list[Any]]:
        """A row for each thing, with its figure as a float: ready for a data frame or a plot."""
        things, figures = self._headings
        return {things: list(self), figures: [float(figure) for figure in self._figures.values()]}

    def lines(self) -> list[str]:
        width = max((len(str(key)) for key in self), default=0)
        short = all(value.denominator < SHORT for value in self._figures.values())
        rows = [
            f"  {key!s:>{width}}  {float(value):7.4f}" + (f"  {value}" if short else "")
            for key, value in self._figures.items()
        ]
        return [self.title, *rows]

    def __repr__(self) -> str:
        return "\n".join([*self.lines(), self.note])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


class Distribution(Figures[int]):
    """The chance of each whole number. The chances add up to 1."""

    @property
    def mean(self) -> Exact:
        """The average in the long run."""
        return Exact.of(sum((n * chance for n, chance in self._figures.items()), Fraction()), self.note)

    def lines(self) -> list[str]:
        return [*super().lines(), f"Mean: {in_words(self.mean)}"]


class WinChances(tuple[Fraction, ...]):
    """A tuple of each seat's chance of winning, with a `note` on the model and the cards behind it."""

    note = ""
    _stones: tuple[int, ...] = ()

    @classmethod
    def of(cls, chances: Iterable[Fraction], stones: tuple[int, ...], note: str) -> Self:
        made = cls(Exact.of(chance, note) for chance in chances)
        made._stones, made.note = stones, note
        return made

    def columns(self) -> dict[str, list[Any]]:
        """A row for each seat, counted from 1: the stones that it holds, and its chance as a float."""
        seats = range(1, len(self) + 1)
        return {"seat": list(seats), "stones": list(self._stones), "chance": list(map(float, self))}

    def __repr__(self) -> str:
        rows = (
            f"  Seat {seat}, with {counted(stones, 'stone')}: {in_words(chance)}"
            for seat, (stones, chance) in enumerate(zip(self._stones, self, strict=True), 1)
        )
        return "\n".join(["The chance of winning", *rows, self.note])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


def in_words(value: Fraction) -> str:
    """A fraction beside its decimal: "261/2728 (about 0.0957)"."""
    if value.denominator == 1:
        return str(value)
    decimal = f"{float(value):.4f}".rstrip("0").rstrip(".") if abs(value) >= 0.001 else f"{float(value):.2g}"
    about = decimal if Fraction(decimal) == value else f"about {decimal}"
    return f"{value} ({about})" if value.denominator < SHORT else about
