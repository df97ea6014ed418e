"""The reasons of the dice puzzle in French. `dcode.language.phrasebook` says how the gaps are filled."""

import re

from dcode.language.fr.feedback_fr import HINTS, SLIPS
from dcode.language.fr.naming_fr import FORMS, NAMES, listed
from dcode.language.phrasebook import Phrasebook

# Dice, and what is known of them. These go inside the sentences below.
DICE = {
    "colour": "le {colour}",
    "which": "qui",
    "is": "{name} {values:est}",
    "is not": "{name} {values:n’est pas}",
    "is at least": "{name} montre au moins {values}",
    "is at most": "{name} montre {values} ou moins",
    "are each": "{names} sont chacun {values:un}",
    "cannot be": "{names} ne {names:peut/peuvent} pas être {signs}",
    "as sign": "{values} comme {sign:sans article}",
    "for colour": "{values:un} sur le dé {colour}",
    "on square": "{values:un} {where}",
    "in hand": "{values:un} {colour}",
    "a number": "un {die}",
    "the die": "le {die}",
    "die in brief": "le {die}",
    "goes": "{die} va {where}",
    "must go": "{die} doit aller {where}",
    "goes too": "{die} {where}",
    "both go": "{first:le} va {here} et {second:le} {there}",
    "clauses": "{most}, et {last}",
    "row": "la ligne",
    "column": "la colonne",
    "going across": " sur la ligne",
    "going down": " dans la colonne",
    "in line": " {line:dans}",
    "on diagonal": " {line:dans}",
    "either way round": ", dans un sens ou dans l’autre",
    "to fit": ", en tenant compte {names:de}",
    "doing +": "l’addition",
    "doing -": "la soustraction",
    "doing *": "la multiplication",
    "doing /": "la division",
    "answer die": "le résultat",
    "we cannot make": "on ne peut pas faire {goal}",
    "cannot make": "{line} ne peut pas faire {goal}",
    "cannot be true": "{names} ne peut pas marcher",
    "cannot both work": "{names} ne peuvent pas marcher ensemble",
    "cannot all work": "on ne peut pas respecter à la fois {names}",
}

# Clues in words, read aloud, and checked on a full board
CLUES = {
    "= number": "le {colour} montre {number}",
    "!= number": "le {colour} ne montre pas {number}",
    "< number": "le {colour} est plus petit que {number}",
    "> number": "le {colour} est plus grand que {number}",
    "<= number": "le {colour} montre {number} ou moins",
    ">= number": "le {colour} montre au moins {number}",
    "= die": "le {colour} est égal au {other}",
    "!= die": "le {colour} est différent du {other}",
    "< die": "le {colour} est plus petit que le {other}",
    "> die": "le {colour} est plus grand que le {other}",
    "<= die": "le {colour} ne dépasse pas le {other}",
    ">= die": "le {colour} vaut au moins autant que le {other}",
    "spoken use": "Au moins un dé montre {number}",
    "spoken no": "Aucun dé ne montre {number}",
    "spoken all": "Il faut additionner, soustraire, multiplier et diviser",
    "spoken square": "Le dé {colour} va en {square}",
    "spoken parity": "Le dé {colour} montre un nombre {parity}",
    "spoken signs": "Les dés blancs n’ont que {signs:le signe/les signes} {signs}",
    "spoken sides": "Les dés de couleur vont de 1 à {number}",
    "spoken comparison": "{in_words}",
    "labelled": "{label} : {words}",
    "checked": "{clue}, car {words}",  # a colon would be read as a division
    "on its square": "le dé {colour} est sur la case {colour:féminin}",
    "die shows": "le dé {colour} montre {number}",
    "we have": "on a {values}",
    "within sides": "chaque dé montre un nombre de 1 à {number}",
}

# The first half of a step: why. It is given its capital afterwards.
WHY = {
    "look at square": "Regarde la case de couleur.",
    "look at squares": "Regarde les cases de couleur.",
    "read clue": "Lis l’indice.",
    "read clues": "Lis les indices.",
    "use only": "Utilise seulement {signs}.",
    "use only, in brief": "Utilise {signs}.",
    "none is": "Aucun dé ne montre {values}.",
    "none is, in brief": "Sans {values}.",
    "clue says": "l’indice dit « {clue} ».",
    "and each is": "{clue}, et chacun {values:est}.",
    "only": "{ways:seul/seuls} {ways} {ways:fait/font} {goal}{where}.",
    "now only": "il ne reste que {ways} pour faire {goal}{where}.",
    "only, to use": "le {number} doit être {line:dans}. Il ne reste que {ways}{turned}.",
    "only, to fit": "en tenant compte {names:de}, {ways:seul/seuls} {ways} {ways:fait/font} {goal}{where}.",
    "only, to fit, in brief": "avec {names}, {ways:seul/seuls} {ways} {ways:fait/font} {goal}{where}.",
    "only, with numbers": "avec {numbers:le}, {ways:seul/seuls} {ways} {ways:fait/font} {goal}.",
    "only, with dice": "avec {known}, {ways:seul/seuls} {ways} {ways:fait/font} {goal}.",
    "only signs, with numbers": (
        "avec {numbers}, {doing:seule/seules} {doing:et} {doing:donne/donnent} {goal}."
    ),
    "only signs": "{doing:seule/seules} {doing:et} {doing:peut/peuvent} donner {goal}.",
    "only signs, now": "{doing:seule/seules} {doing:et} {doing:peut/peuvent} encore donner {goal}.",
    "signs cannot": "{doing:et} ne {doing:peut/peuvent} pas donner {goal}.",
    "signs cannot, now": "{doing:et} ne {doing:peut/peuvent} plus donner {goal}.",
    "only these together": "seuls {ways} vont ensemble.",
    "only these fit": "seuls {ways} vont ensemble et respectent {names}.",
    "clue can only be": "pour « {clue} », il n’y a que {ways:et}{also}.",
    "clue can now only be": "pour « {clue} », il ne reste que {ways:et}{also}.",
    "clue must be": "pour « {clue} », il faut {ways}{also}.",
    "clue must be, in brief": "pour l’indice, il faut {ways}{also}.",
    "line must be": "{line:dans}, il faut {ways}{also}.",
    "partners": "il faut un {number}. Il ne fait {goal} qu’avec {partners:un}.",
    "partners in line": "le {number} doit être {line:dans}, et il ne fait {goal} qu’avec {partners:un}.",
    "shared": "seul {values:un} marche à la fois pour {names}.",
    "last place for number": "il faut un {number}, et aucun autre dé ne peut montrer {number}.",
    "last place for sign": "il faut les quatre signes, et le signe {sign} ne peut pas aller ailleurs.",
    "taken": "chaque signe sert une seule fois, et {signs} {signs:est déjà pris/sont déjà pris}.",
    "no place": "si on met {tried}, {names} ne {names:laisse/laissent} pas de place pour {die:le}.",
    "two alike": (
        "si on met {tried}, il faut deux fois le {number} pour faire {goals}. "
        "Un seul dé peut montrer {number}."
    ),
    "enough dice": "seul {left} laisse assez de dés pour {names}.",
    "too few dice": "si on met {tried}, il nous manque des dés pour {names}.",
    "too few dice for both": "si on met {tried}, il nous manque des dés pour {names} à la fois.",
    "no way uses": "on ne peut pas faire {goal}{where} avec {values:un}.",
    "no way uses, now": "on ne peut plus faire {goal}{where} avec {values:un}.",
    "nothing makes": "avec {tried}, on ne peut pas faire {goal}{where}.",
    "nothing makes, now": "avec {tried}, on ne peut plus faire {goal}{where}.",
    "die cannot make": "on ne peut pas faire {goal}{where} si on met {tried}.",
    "needs crossed out": (
        "pour faire {goal}{where}, {tried} demande {values:un}, {values:déjà barré/déjà barrés}."
    ),
    "line needs": "pour faire {goal} avec {tried}, il faut {needs}. Mais alors, {fails}.",
    "clue needs": "si on met {tried}, {clue} demande {needs}. Mais alors, {fails}.",
    "only this fits": "pour que {names} marche, il faut {left}.",
    "only this fits both": "pour que {names} marchent ensemble, il faut {left}.",
    "only this fits all": "pour que {names} marchent ensemble, il faut {left}.",
    "if, fails": "si {what}, {fails}.",
    "fails if": "{fails} si {what}.",
    "with, fails": "avec {tried}, {fails}.",
    "now fails": "maintenant, {fails}.",
    "no dice fit": "aucun choix de dés ne marche pour {names}.",
    "suppose": "imagine que {what}.",
    "with dice named": "on doit placer {dice}, et {why}",
    "with our dice": "avec les dés qu’on a, {why}",
    "with our dice, in brief": "avec nos dés, {why}",
}

# The second half of a step, which says what follows; and how an explanation ends
WHAT = {
    "so": "Donc {what}.",
    "impossible, so": "C’est impossible, donc {what}.",
    "so it cannot be": "Donc c’est impossible.",
    "that leaves": "Il faut alors mettre {dice}.",
    "line has": "il y a {numbers:un} {line:dans}",
    "dice are": "les dés montrent {numbers}",
    "each die is": "chaque dé montre {values}",
    "each die there is": "chacun de ses dés montre {values}",
    "line has no": "aucun dé {line:de} ne montre {values}",
    "no die is": "aucun dé ne montre {values}",
    "cross it out": "barre-le",
    "cross it out too": "barre-le aussi",
    "cross those out": "barre-les",
    "cross out the rest": "Donc barre le reste.",
    "blame one": "Donc {names} ne peut jamais marcher.",
    "blame both": "Donc {names} ne peuvent pas marcher ensemble.",
    "blame all": "Donc on ne peut pas respecter à la fois {names}.",
    "no solution": "Cette carte n’a pas de solution.",
    "one solution": "Tous les dés sont placés, et toutes les conditions sont vraies.",
    "several solutions": (
        "Le raisonnement s’arrête ici, car la carte a {count} solutions. On hésite encore : {still}. "
        "Voici deux solutions."
    ),
    "steps cut short": "Il manque des étapes, car le raisonnement est trop long pour cette carte.",
    "counted no solution": "En comptant, on ne trouve aucune solution.",
    "counted one solution": "En comptant, on trouve 1 solution. La voici.",
    "counted several solutions": "En comptant, on trouve {count} solutions. En voici deux.",
    "tally": "[{technique} ; placements : {count}]",
}

WORDINGS = {
    key: re.sub(" (?=[!?:;»])|(?<=«) ", "\u00a0", text)  # these spaces must not break
    for key, text in (NAMES | DICE | CLUES | WHY | WHAT | HINTS | SLIPS).items()
}


def phrasebook() -> Phrasebook:
    return Phrasebook(WORDINGS, FORMS, listed, longest=(26, 36))
