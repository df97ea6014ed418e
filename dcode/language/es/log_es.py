"""The treasure game's log in Spanish. No word agrees with a person's name, whose gender we cannot know."""

import re
from collections.abc import Sequence
from typing import Any

from dcode.core.treasure.decks import KEY
from dcode.language.events import fact
from dcode.phrases import capital, listed
from dcode.words import folded, numeral

FINDS = {
    "stone": "una piedra mágica",
    "tomatoes": "unos tomates podridos",
    "eggs": "unos huevos podridos",
    "lobster": "una langosta",
    "potatoes": "puré de patatas",
    "ghost": "un fantasma",
    "pirate": "un pirata",
    "rum": "una botella de ron",
    "pearl": "una perla",
    "shell": "una ostra enfadada",
}
ENDINGS = {"target": "", "chests": "Ya no quedan cofres. ", "stalled": "Nadie puede abrir un cofre. "}
# A name that starts with one of these nouns takes its article: el Equipo Loro, al Tiburón Veloz.
ARTICLES = {"equipo": "el ", "tortuga": "la ", "cangrejo": "el ", "tiburon": "el "}


def _article(name: str) -> str:
    return ARTICLES.get(folded(name).partition(" ")[0], "")


def _the(name: str) -> str:
    return _article(name) + name


def _to(name: str) -> str:
    return f"al {name}" if _article(name) == "el " else f"a {_the(name)}"


def subject(name: str) -> str:
    return capital(_article(name)) + name


def together(names: Sequence[str]) -> str:
    """Before the sound of an i, "y" becomes "e": Ana e Inés."""
    said = [*map(_the, names)]
    return listed(said, "e" if re.match("h?i(?![aeou])", folded(said[-1])) else "y")


def tell(event: tuple[Any, ...], names: Sequence[str]) -> str:
    kind, seat, *details = event
    who = subject(names[seat])
    match kind, *details:
        case "turned", card:
            return f"{who} destapa una llave y se la queda." if card == KEY else f"{who} destapa un {card}."
        case "opened", (a, b), _, thing, _:
            return f"{fact(a, b)}. ¡{who} encuentra {FINDS[thing]}!"
        case "opened", _, code, thing, _:
            return f"Una llave abre el {code}. ¡{who} encuentra {FINDS[thing]}!"
        case "wrong", (a, b), code:
            return f"{fact(a, b)}, y no {code}. {who} pierde las dos cartas."
        case "blocked", paid, taken:
            lost = "una llave" if paid == KEY else f"un {paid}"
            return f"{who} se lleva el {taken} y no abre nada. Eso le cuesta una carta: {lost}."
        case ("empty",):
            return f"{who} se queda sin cartas, así que roba una."
        case ("warded",):
            return f"{who} le da ron al pirata, que se va en su barco."
        case "gave" | "paid", None:
            return f"El pirata le quita una piedra {_to(names[seat])}."
        case "gave", receiver:
            return f"{who} le da una piedra {_to(names[receiver])}."
        case "paid", receiver:
            return f"{who} debía una piedra, así que esta es para {_the(names[receiver])}."
        case "owes", receiver:
            owed = "al pirata" if receiver is None else _to(names[receiver])
            return f"{who} no tiene piedras, así que le debe una {owed}."
        case "paired", holder:
            if holder == seat:
                return f"{who} tiene una perla y una ostra. ¡Juntas forman una piedra!"
            return f"{who} tiene una perla y le quita la ostra {_to(names[holder])}. ¡Forman una piedra!"
        case ("shuffled",):
            return "Se barajan las cartas usadas y se hace un montón nuevo."
        case ("swapped",):
            return "Se ha acabado el montón sin abrir ningún cofre. Todo el mundo cambia de cartas."
        case "won", winners, stones, why:
            first = names[winners[0]]
            who = subject(first) + together([names[n] for n in winners]).removeprefix(_the(first))
            wins = "gana" if len(winners) == 1 else "comparten la victoria"
            return f"{ENDINGS[why]}¡{who} {wins} con {numeral(stones)} piedra{'s' * (stones != 1)}!"
    raise ValueError(f"unknown event {event!r}")


def recall(event: tuple[Any, ...] | None, names: Sequence[str]) -> str:
    match event:
        case "gave", int(seat), int(receiver):
            return f"Un pirata obligó {_to(names[seat])} a darle una piedra {_to(names[receiver])}."
        case "paid", int(seat), int(receiver):
            return f"{subject(names[seat])} debía una piedra y se la dio {_to(names[receiver])}."
        case "paired", int(seat), _:
            return f"{subject(names[seat])} formó una piedra con una perla y una ostra."
        case "opened", int(seat), *_:
            return f"{subject(names[seat])} encontró una piedra mágica."
    return ""


def sequel(winners: Sequence[str], *, at_once: bool) -> str:
    who, alone = together(winners), len(winners) == 1
    if at_once:
        return f"¡Así ganó {who}!" if alone else f"¡Así empataron {who}!"
    return f"Desde entonces, {who} {'fue siempre en cabeza' if alone else 'fueron en cabeza a la par'}."
