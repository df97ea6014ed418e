"""Hints and slips in French."""

# Hints
HINTS = {
    "look at": "Regarde {names}.",
    "look again": "Regarde encore {name}.",
    "that die": "{die}",
    "that square": "{die:sa case}",
    "easy clues first": "Regarde d’abord les indices faciles.",
    "not all at once": "Ces conditions ne peuvent pas être vraies en même temps.",
    "never true": "Cette condition ne peut jamais être vraie.",
    "copied right?": "Donc cette carte n’a pas de solution. Est-elle bien recopiée ?",
    "free choice": "Cette carte a plusieurs solutions, donc tu peux choisir.",
    "hint cut short": "Ce coup de pouce est incomplet, car la raison est trop longue à trouver.",
    "try": "Essaie d’y mettre {value:un}.",
    "not right": "Quelque chose ne va pas.",
    "no answer fits": "Il n’y a pas de solution avec ces dés.",
    "keep going": "Si tu continues, ça bloque avec {names}.",
    "change sign": "Change {sign}.",
    "change colour": "Le {number} peut rester {where}, mais il lui faut une autre couleur.",
    "take back": "Reprends {die:le} que tu as mis {where}.",
    "solved": "Tu as résolu cette carte.",
    "all true": "Toutes les conditions sont vraies.",
    "try another": "Essaie une autre carte !",
}

# Slips
SLIPS = {
    "only colours": "Les nombres sont justes, mais certains ne sont pas de la bonne couleur.",
    "backwards slip": "{yours} ne fait pas {goal}. {read}",
    "below-zero slip": "{yours} fait moins que zéro. {read}",
    "remainder slip": (
        "Dans {yours}, il y a un reste, donc ça ne fait pas {goal}. La division doit tomber juste."
    ),
    "sign slip": "{yours} fait {got}, pas {goal}. Regarde encore le signe.",
    "arithmetic slip": "{yours} fait {got}, pas {goal}.",
    "by zero": "Dans {yours}, on divise par zéro, et c’est impossible.",
    "read across": "Une ligne se lit de gauche à droite.",
    "read down": "Une colonne se lit de haut en bas.",
    "read diagonal": "Une diagonale se lit de haut en bas.",
    "read in order": "Lis le calcul dans l’ordre où il est écrit.",
    "clue by zero": "Tes dés donnent {yours}, et on ne peut pas diviser par zéro.",
    "sides differ": (
        "L’indice « {clue} » devient {yours}. Un côté fait {left} et l’autre fait {right}, donc c’est faux."
    ),
    "clue says, but": "L’indice dit que {in_words}, mais sur ton plateau, {dice}.",
    "never so": "ce ne sera jamais vrai",
    "wide end": "Le côté ouvert du signe {sign} est tourné vers le plus grand nombre.",
    "wrong colour": "{die:sa case} est {colour:féminin}, donc c’est la place du dé {colour}.",
    "not used": "La carte demande un {number}, mais aucun dé ne montre {number}.",
    "crossed out": "Le {number} est barré, mais ton dé {colour} montre {number}.",
    "wrong parity": "L’indice dit que le {colour} est {parity}, mais ton dé {colour} montre {number}.",
    "even numbers": "{numbers:Le seul nombre pair est/Les nombres pairs sont} {numbers}.",
    "odd numbers": "{numbers:Le seul nombre impair est/Les nombres impairs sont} {numbers}.",
    "signs missing": "Il faut utiliser les quatre signes, et il n’y a plus de place pour {signs}.",
    "no such face": "Sur cette carte, un dé blanc ne peut montrer que {signs}.",
}
