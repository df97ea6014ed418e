"""The names of a card's parts in French, and the forms that they take in a sentence."""

import re
from collections.abc import Callable, Sequence

from dcode import phrases
from dcode.language.phrasebook import Listing, is_die, shown

NAMES = {
    "+": "plus",
    "−": "moins",
    "×": "fois",
    "÷": "divisé par",
    "◯": "dé blanc",
    "=": "égale",
    "≠": "est différent de",
    "<": "est plus petit que",
    ">": "est plus grand que",
    "≤": "vaut au plus",
    "≥": "vaut au moins",
    "(": "ouvre la parenthèse",
    ")": "ferme la parenthèse",
    "title": "Carte {number} de dcode (ce n’est pas la carte {number} de la boîte)",
    "die": "{number} {colour}",
    "run": "un nombre de {first} à {last}",
    "even": "pair",
    "odd": "impair",
    # Clues, as they are written on a card
    "written ColouredSquare": "{square} est {colour}",
    "written Use": "avec un {number}",
    "written No": "sans {number}",
    "written Parity": "le {colour} est {word}",
    "written AllOperations": "les quatre opérations",
    "written Signs": "signes {faces}",
    "written Sides": "dés à {number} faces",
    # Dice, and where they lie
    "only die": "le dé",
    "top die": "le dé du haut",
    "bottom die": "le dé du bas",
    "left die": "le dé de gauche",
    "right die": "le dé de droite",
    "middle die": "le dé du milieu",
    "corner die": "le dé du coin",
    "top left die": "le dé en haut à gauche",
    "top right die": "le dé en haut à droite",
    "bottom left die": "le dé en bas à gauche",
    "bottom right die": "le dé en bas à droite",
    "at only": "sur la case",
    "at top": "en haut",
    "at bottom": "en bas",
    "at left": "à gauche",
    "at right": "à droite",
    "at middle": "au milieu",
    "at corner": "dans le coin",
    "at top left": "en haut à gauche",
    "at top right": "en haut à droite",
    "at bottom left": "en bas à gauche",
    "at bottom right": "en bas à droite",
    "at square": "en {square}",
    "to left": "à gauche",
    "to right": "à droite",
    "to top left": "en haut à gauche",
    "to top right": "en haut à droite",
    "to bottom left": "en bas à gauche",
    "to bottom right": "en bas à droite",
    # Statements and signs
    "top side": "du haut",
    "bottom side": "du bas",
    "left side": "de gauche",
    "right side": "de droite",
    "middle side": "du milieu",
    "diagonal side": "de la diagonale",
    "across line": "la ligne {side}",
    "down line": "la colonne {side}",
    "diagonal line": "la diagonale",
    "only line": "le calcul",
    "written line": "le calcul {line}",
    "coloured square": "la case {colour:féminin}",
    "clue": "l’indice « {clue} »",
    "quoted": "l’indice « {clue} »",
    "sign": "le signe",
    "sign 1": "le premier signe",
    "sign 2": "le deuxième signe",
    "sign 3": "le troisième signe",
    "sign 4": "le quatrième signe",
    "side sign": "le signe {side}",
    "sign in line": "{sign} {line:de}",
    "sign in written line": "{sign} du calcul {line}",
    "listed die": "{square} : {die}",
    "listed sign": "{name:sans article} : {sign}",
    "dice and signs": "{dice} ; {signs}",
}


def listed(words: Sequence[str], last: str) -> str:
    """`3 et 4`, `3 ou 4`; and after ne, `pas 3` or `ni 3 ni 4`."""
    if last != "nor":
        return phrases.listed(words, {"and": "et", "or": "ou"}[last])
    return (", " if words[2:] else " ").join(f"ni {w}" for w in words) if words[1:] else f"pas {words[0]}"


def _with_articles(values: Listing, article: str, last: str = "") -> str:
    """`un 3 ou un 4`, `le 2 rouge`. A long list of numbers needs only one article, and a sign needs none."""
    words = []
    for index, value in enumerate(values.items):
        counted = isinstance(value, int) and (index == 0 or len(values.items) == 2)
        words.append(f"{'le ' if is_die(value) else f'{article} ' if counted else ''}{shown(value)}")
    return listed(words, last or values.last)


def _is(values: Listing, last: str = "") -> str:
    """A die shows a number, but is a colour: `montre 3 ou 4`, `est le rouge`."""
    if isinstance(values.items[0], int | range):
        return f"montre {Listing(values.items, last or values.last)}"
    return f"est {_with_articles(values, 'le', last)}"


def _elided(word: str, rest: str) -> str:
    """`ne montre`, but `n’est`."""
    return f"{word[:-1]}’{rest}" if rest[0] in "aeéiou" else f"{word} {rest}"


FORMS: dict[str, Callable[[Listing], str]] = {
    "un": lambda values: _with_articles(values, "un"),
    "le": lambda values: _with_articles(values, "le"),
    "et": lambda values: Listing(values.items, "and"),
    "est": _is,
    "n’est pas": lambda values: _elided("ne", _is(values, "nor")),
    "de": lambda names: Listing(re.sub("^de le ", "du ", f"de {name}") for name in names.items),
    "dans": lambda line: f"{'sur' if line.startswith(('la ligne', 'la diagonale')) else 'dans'} {line}",
    "sa case": lambda die: re.sub("^(le dé ?)?", "la case ", die).strip(),
    "féminin": lambda colour: f"{colour.removesuffix('e')}e",
    "sans article": lambda name: re.sub("^(le |la |l’)", "", name),
}
