"""The treasure game's log in French. No word agrees with a person's name, whose gender we cannot know.

Nor does "de" or "que" come before a name, since its spelling does not tell whether they would elide.
"""

from collections.abc import Sequence
from typing import Any

from dcode.core.treasure.decks import KEY
from dcode.language.events import fact
from dcode.phrases import capital, listed
from dcode.words import folded, numeral

FINDS = {
    "stone": "une pierre magique",
    "tomatoes": "des tomates pourries",
    "eggs": "des œufs pourris",
    "lobster": "un homard",
    "potatoes": "de la purée",
    "ghost": "un fantôme",
    "pirate": "un pirate",
    "rum": "une bouteille de rhum",
    "pearl": "une perle",
    "shell": "un coquillage fâché",
}
ENDINGS = {
    "target": "",
    "chests": "Il n’y a plus de coffres. ",
    "stalled": "Personne ne peut ouvrir de coffre. ",
}
# A name that starts with one of these nouns takes its article: l’Équipe Dauphin, au Requin Rapide.
ARTICLES = {"equipe": "l’", "tortue": "la ", "crabe": "le ", "requin": "le "}


def _article(name: str) -> str:
    return ARTICLES.get(folded(name).partition(" ")[0], "")


def _the(name: str) -> str:
    return _article(name) + name


def _to(name: str) -> str:
    return f"au {name}" if _article(name) == "le " else f"à {_the(name)}"


def subject(name: str) -> str:
    return capital(_article(name)) + name


def together(names: Sequence[str]) -> str:
    return listed(map(_the, names), "et")


def tell(event: tuple[Any, ...], names: Sequence[str]) -> str:
    kind, seat, *details = event
    who = subject(names[seat])
    match kind, *details:
        case "turned", card:
            return f"{who} retourne une clé et la garde." if card == KEY else f"{who} retourne un {card}."
        case "opened", (a, b), _, thing, _:
            return f"{fact(a, b)}. {who} trouve {FINDS[thing]}\u00a0!"
        case "opened", _, code, thing, _:
            return f"Une clé ouvre le {code}. {who} trouve {FINDS[thing]}\u00a0!"
        case "wrong", (a, b), code:
            return f"{fact(a, b)}, et non {code}. {who} perd les deux cartes."
        case "blocked", paid, taken:
            lost = "une clé" if paid == KEY else f"un {paid}"
            return f"{who} prend le {taken} et n’ouvre rien. Cela lui coûte une carte\u00a0: {lost}."
        case ("empty",):
            return f"{who} n’a plus de cartes et en pioche une."
        case ("warded",):
            return f"{who} donne du rhum au pirate, qui reprend la mer."
        case "gave" | "paid", None:
            return f"Le pirate prend une pierre {_to(names[seat])}."
        case "gave", receiver:
            return f"{who} donne une pierre {_to(names[receiver])}."
        case "paid", receiver:
            return f"{who} devait une pierre\u00a0: celle-ci va {_to(names[receiver])}."
        case "owes", receiver:
            owed = "au pirate" if receiver is None else _to(names[receiver])
            return f"{who} n’a pas de pierre et en doit donc une {owed}."
        case "paired", holder:
            if holder == seat:
                return f"{who} a une perle et un coquillage. Cela fait une pierre\u00a0!"
            return (
                f"{who} a une perle et prend le coquillage {_to(names[holder])}. Cela fait une pierre\u00a0!"
            )
        case ("shuffled",):
            return "On mélange les cartes jouées pour refaire une pioche."
        case ("swapped",):
            return "La pioche est vide et aucun coffre n’a été ouvert. Tout le monde change de cartes."
        case "won", winners, stones, why:
            first = names[winners[0]]
            who = subject(first) + together([names[n] for n in winners]).removeprefix(_the(first))
            wins = "gagne" if len(winners) == 1 else "se partagent la victoire"
            return f"{ENDINGS[why]}{who} {wins} avec {numeral(stones)} pierre{'s' * (stones > 1)}\u00a0!"
    raise ValueError(f"unknown event {event!r}")


def recall(event: tuple[Any, ...] | None, names: Sequence[str]) -> str:
    match event:
        case "gave", int(seat), int(receiver):
            return f"Un pirate a forcé {_the(names[seat])} à donner une pierre {_to(names[receiver])}."
        case "paid", int(seat), int(receiver):
            return f"{subject(names[seat])} devait une pierre et l’a donnée {_to(names[receiver])}."
        case "paired", int(seat), _:
            return f"{subject(names[seat])} a fait une pierre avec une perle et un coquillage."
        case "opened", int(seat), *_:
            return f"{subject(names[seat])} a trouvé une pierre magique."
    return ""


def sequel(winners: Sequence[str], *, at_once: bool) -> str:
    who, alone = together(winners), len(winners) == 1
    if at_once:
        return f"Cela a fait gagner {who}\u00a0!" if alone else f"Cela a mis {who} à égalité\u00a0!"
    return f"Ensuite, {who} {'a toujours été en tête' if alone else 'ont toujours été en tête, à égalité'}."
