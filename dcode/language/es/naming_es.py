"""The names of a card's parts in Spanish, and the forms that they take in a sentence."""

import re
from collections.abc import Callable, Sequence

from dcode import phrases
from dcode.language.phrasebook import Listing, is_die, shown

NAMES = {
    "+": "más",
    "−": "menos",
    "×": "por",
    "÷": "entre",
    "◯": "dado blanco",
    "=": "es igual a",
    "≠": "es distinto de",
    "<": "es menor que",
    ">": "es mayor que",
    "≤": "es como mucho",
    "≥": "es como mínimo",
    "(": "abre paréntesis",
    ")": "cierra paréntesis",
    "title": "Tarjeta {number} de dcode (no es la tarjeta {number} de la caja)",
    "die": "{number} {colour}",
    "run": "un número del {first} al {last}",
    "even": "par",
    "odd": "impar",
    # Clues, as they are written on a card
    "written ColouredSquare": "{square} es {colour}",
    "written Use": "usa el {number}",
    "written No": "sin {number}",
    "written Parity": "el {colour} es {word}",
    "written AllOperations": "las cuatro operaciones",
    "written Signs": "signos {faces}",
    "written Sides": "dados de {number} caras",
    # Dice, and where they lie
    "only die": "el dado",
    "top die": "el dado de arriba",
    "bottom die": "el dado de abajo",
    "left die": "el dado de la izquierda",
    "right die": "el dado de la derecha",
    "middle die": "el dado del centro",
    "corner die": "el dado de la esquina",
    "top left die": "el dado de arriba a la izquierda",
    "top right die": "el dado de arriba a la derecha",
    "bottom left die": "el dado de abajo a la izquierda",
    "bottom right die": "el dado de abajo a la derecha",
    "at only": "en la casilla",
    "at top": "arriba",
    "at bottom": "abajo",
    "at left": "a la izquierda",
    "at right": "a la derecha",
    "at middle": "en el centro",
    "at corner": "en la esquina",
    "at top left": "arriba a la izquierda",
    "at top right": "arriba a la derecha",
    "at bottom left": "abajo a la izquierda",
    "at bottom right": "abajo a la derecha",
    "at square": "en {square}",
    "to left": "a la izquierda",
    "to right": "a la derecha",
    "to top left": "arriba a la izquierda",
    "to top right": "arriba a la derecha",
    "to bottom left": "abajo a la izquierda",
    "to bottom right": "abajo a la derecha",
    # Statements and signs
    "top side": "de arriba",
    "bottom side": "de abajo",
    "left side": "de la izquierda",
    "right side": "de la derecha",
    "middle side": "del centro",
    "diagonal side": "de la diagonal",
    "across line": "la fila {side}",
    "down line": "la columna {side}",
    "diagonal line": "la diagonal",
    "only line": "la operación",
    "written line": "la operación {line}",
    "coloured square": "la casilla {colour:femenino}",
    "clue": "la pista «{clue}»",
    "quoted": "la pista «{clue}»",
    "sign": "el signo",
    "sign 1": "el primer signo",
    "sign 2": "el segundo signo",
    "sign 3": "el tercer signo",
    "sign 4": "el cuarto signo",
    "side sign": "el signo {side}",
    "sign in line": "{sign} {line:de}",
    "sign in written line": "{sign} de la operación {line}",
    "listed die": "{square}: {die}",
    "listed sign": "{name:sin artículo}: {sign}",
    "dice and signs": "{dice}; {signs}",
}


def listed(words: Sequence[str], last: str) -> str:
    """`3 y 4`, `3 o 4`, `3 ni 4`; but `7 u 8`, since ocho and once begin with an o."""
    if last == "or" and words and re.match(r"8|11(?!\d)", words[-1]):
        return phrases.listed(words, "u")
    return phrases.listed(words, {"and": "y", "or": "o", "nor": "ni"}[last])


def _with_articles(values: Listing, article: str, last: str = "") -> str:
    """`un 3 o un 4`, `el 2 rojo`. A long list of numbers needs only one article, and a sign needs none."""
    words = []
    for index, value in enumerate(values.items):
        counted = isinstance(value, int) and (index == 0 or len(values.items) == 2)
        words.append(f"{'el ' if is_die(value) else f'{article} ' if counted else ''}{shown(value)}")
    return listed(words, last or values.last)


def _is(values: Listing, last: str = "") -> str:
    """A die shows a number, but is a colour: `marca 3 o 4`, `es el rojo`."""
    if isinstance(values.items[0], int | range):
        return f"marca {Listing(values.items, last or values.last)}"
    return f"es {_with_articles(values, 'el', last)}"


FORMS: dict[str, Callable[[Listing], str]] = {
    "un": lambda values: _with_articles(values, "un"),
    "el": lambda values: _with_articles(values, "el"),
    "y": lambda values: Listing(values.items, "and"),
    "ni": lambda values: Listing(values.items, "nor"),
    "es": _is,
    "no es": lambda values: f"no {_is(values, 'nor')}",
    "de": lambda names: Listing(re.sub("^de el ", "del ", f"de {name}") for name in names.items),
    "su casilla": lambda die: re.sub("^(el dado ?)?", "la casilla ", die).strip(),
    "femenino": lambda colour: re.sub("o$", "a", colour),
    "sin artículo": lambda name: re.sub("^(el|la) ", "", name),
}
