"""Numbers as a pupil types them in French, with the tens of Belgium and Switzerland too."""

from functools import cache

from dcode.language.number_words import POINT_WORD, RECURRING, NumberWords, phrases

_SMALL = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_TENS = {"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60, "septante": 70}
_TENS |= {"quatre vingt": 80, "quatre vingts": 80, "huitante": 80, "octante": 80, "nonante": 90}

_TALK = """le la les l c ce ca cela il elle on en y a ai j je ma mon pense crois dis trouve que qu reste
    restent manque montre doit peut pourrait faut donc alors oui seul seule seulement juste exactement environ
    a-peu-pres peut-etre en-tout au-total total merci s-il-te-plait bonne final finale different differents
    differente differentes possible possibles nouveaux nouvelles blanc gauche droite choix jeu jeux"""
_THINGS = """reponse nombre chiffre resultat valeur probabilite facon maniere solution placement ordre option
    combinaison possibilite cas table plateau de face signe couleur rond case carte main code multiplication
    calcul indice etape tour essai lancer partie joueur eleve coffre pierre pirate fantome perle coquillage
    piece boite chose objet jeton ligne colonne unite pomme orange bonbon biscuit oeuf œuf bille balle livre
    crayon image chat chien voiture minute heure jour semaine an annee metre gramme litre euro"""
_UNITS = "fois fois-plus fois-plus-grand points cubes secondes degres tableaux cm mm km kg"
_SIGNS = {
    "and": "et puis",
    "or": "ou",
    "+": "plus",
    "-": "moins",
    "x": "fois multiplie-par",
    "/": "sur chance-sur chances-sur divise-par",
    "=": "est sont fait font vaut etre egal egale egalent est-egal-a",
    "%": "pour-cent pour-cents pourcent pourcents",
    POINT_WORD: "virgule",
    RECURRING: "periodique",
}


@cache
def number_words() -> NumberWords:
    things = phrases(_THINGS)
    return NumberWords(
        counts=_counts(),
        scales={"mille": 1000, "milles": 1000, "million": 10**6, "millions": 10**6},
        parts=_parts(),
        halves=phrases("demi demie moitie"),
        articles=phrases("un une"),
        signs={phrase: sign for sign, said in _SIGNS.items() for phrase in phrases(said)},
        harmless=phrases(_TALK) | things | {one + "s" for one in things},
        units=phrases(_UNITS),
        counted=r"\bcombien d(?:e |['’])(\w+)",
    )


def _below_100() -> dict[str, int]:
    small = {word: n for n, word in enumerate(_SMALL.split())} | {"une": 1}
    small |= {f"dix {word}": 10 + n for word, n in small.items() if 6 < n < 10}
    counts = small | _TENS
    for tens, many in _TENS.items():
        most = 19 if tens.startswith(("soixante", "quatre")) else 9
        counts |= {f"{tens} {word}": many + n for word, n in small.items() if 0 < n <= most}
        counts |= {f"{tens} et {word}": many + n for word, n in small.items() if n <= most and n % 10 == 1}
    return counts


def _counts() -> dict[str, int]:
    small = _below_100()
    hundreds = {f"{word} cent{s}": 100 * n for word, n in small.items() if 1 < n < 10 for s in ("", "s")}
    hundreds["cent"] = 100
    both = {f"{first} {word}": many + n for first, many in hundreds.items() for word, n in small.items() if n}
    return small | hundreds | both


def _parts() -> dict[str, int]:
    counts = {word: n for word, n in _below_100().items() if n > 4} | {"cent": 100, "mille": 1000}
    parts = {_ordinal(word): n for word, n in counts.items()} | {"demi": 2, "demie": 2, "quart": 4}
    return parts | {word + "s": n for word, n in parts.items()} | {"moitie": 2, "tiers": 3}


def _ordinal(count: str) -> str:
    stem = count.removesuffix("e")
    return (stem + "u" if stem.endswith("q") else stem[:-1] + "v" if stem.endswith("f") else stem) + "ieme"
