"""The reasons of the dice puzzle in Spanish. `dcode.language.phrasebook` says how the gaps are filled."""

from dcode.language.es.feedback_es import HINTS, SLIPS
from dcode.language.es.naming_es import FORMS, NAMES, listed
from dcode.language.phrasebook import Phrasebook

# Dice, and what is known of them. These go inside the sentences below.
DICE = {
    "colour": "el {colour}",
    "which": "que",
    "is": "{name} {values:es}",
    "is not": "{name} {values:no es}",
    "is at least": "{name} marca {values} o más",
    "is at most": "{name} marca {values} como mucho",
    "are each": "{names} solo pueden ser {values:un}",
    "cannot be": "{names} no {names:puede/pueden} ser {signs:ni}",
    "as sign": "{values} como {sign:sin artículo}",
    "for colour": "{values:un} en el dado {colour}",
    "on square": "{values:un} {where}",
    "in hand": "{values:un} {colour}",
    "a number": "un {die}",
    "the die": "el {die}",
    "die in brief": "el {die}",
    "goes": "{die} va {where}",
    "must go": "{die} tiene que ir {where}",
    "goes too": "{die} {where}",
    "both go": "{first:el} va {here} y {second:el} {there}",
    "clauses": "{most}, y {last}",
    "row": "la fila",
    "column": "la columna",
    "going across": " en la fila",
    "going down": " en la columna",
    "in line": " en {line}",
    "on diagonal": " en {line}",
    "either way round": ", en cualquier orden",
    "to fit": ", teniendo en cuenta {names}",
    "doing +": "la suma",
    "doing -": "la resta",
    "doing *": "la multiplicación",
    "doing /": "la división",
    "answer die": "el resultado",
    "we cannot make": "no podemos conseguir {goal}",
    "cannot make": "{line} no puede dar {goal}",
    "cannot be true": "{names} no se puede cumplir",
    "cannot both work": "no se pueden cumplir a la vez {names}",
    "cannot all work": "no se pueden cumplir a la vez {names}",
}

# Clues in words, read aloud, and checked on a full board
CLUES = {
    "= number": "el {colour} marca {number}",
    "!= number": "el {colour} no marca {number}",
    "< number": "el {colour} es menor que {number}",
    "> number": "el {colour} es mayor que {number}",
    "<= number": "el {colour} marca {number} como mucho",
    ">= number": "el {colour} marca {number} o más",
    "= die": "el {colour} es igual al {other}",
    "!= die": "el {colour} es distinto del {other}",
    "< die": "el {colour} es menor que el {other}",
    "> die": "el {colour} es mayor que el {other}",
    "<= die": "el {colour} es menor o igual que el {other}",
    ">= die": "el {colour} es mayor o igual que el {other}",
    "spoken use": "Al menos un dado marca {number}",
    "spoken no": "Ningún dado marca {number}",
    "spoken all": "Hay que sumar, restar, multiplicar y dividir",
    "spoken square": "El dado {colour} va en {square}",
    "spoken parity": "El dado {colour} marca un número {parity}",
    "spoken signs": "Los dados blancos solo tienen {signs:el signo/los signos} {signs}",
    "spoken sides": "Los dados de colores van del 1 al {number}",
    "spoken comparison": "{in_words}",
    "labelled": "{label}: {words}",
    "checked": "{clue}, porque {words}",  # a colon would be read as a division
    "on its square": "el dado {colour} está en la casilla {colour:femenino}",
    "die shows": "el dado {colour} marca {number}",
    "we have": "tenemos {values}",
    "within sides": "cada dado marca un número del 1 al {number}",
}

# The first half of a step: why. It is given its capital afterwards.
WHY = {
    "look at square": "Mira la casilla de color.",
    "look at squares": "Mira las casillas de color.",
    "read clue": "Lee la pista.",
    "read clues": "Lee las pistas.",
    "use only": "Usa solo {signs:y}.",
    "use only, in brief": "Solo {signs:y}.",
    "none is": "Ningún dado marca {values:ni}.",
    "none is, in brief": "Sin {values:ni}.",
    "clue says": "la pista dice «{clue}».",
    "and each is": "{clue}, y cada uno {values:es}.",
    "only": "solo {ways} {ways:da/dan} {goal}{where}.",
    "now only": "ahora solo {ways} {ways:da/dan} {goal}{where}.",
    "only, to use": "el {number} tiene que ir en {line}. Solo {ways:queda/quedan} {ways}{turned}.",
    "only, to fit": "teniendo en cuenta {names}, solo {ways} {ways:da/dan} {goal}{where}.",
    "only, to fit, in brief": "con {names}, solo {ways} {ways:da/dan} {goal}{where}.",
    "only, with numbers": "con {numbers:el}, solo {ways} {ways:da/dan} {goal}.",
    "only, with dice": "con {known}, solo {ways} {ways:da/dan} {goal}.",
    "only signs, with numbers": "con {numbers}, solo {doing:y} {doing:da/dan} {goal}.",
    "only signs": "solo {doing:y} {doing:puede/pueden} dar {goal}.",
    "only signs, now": "ahora solo {doing:y} {doing:puede/pueden} dar {goal}.",
    "signs cannot": "{doing:y} no {doing:puede/pueden} dar {goal}.",
    "signs cannot, now": "{doing:y} ya no {doing:puede/pueden} dar {goal}.",
    "only these together": "solo {ways} encajan a la vez.",
    "only these fit": "solo {ways} encajan a la vez con {names}.",
    "clue can only be": "para «{clue}» solo {ways:sirve/sirven} {ways:y}{also}.",
    "clue can now only be": "para «{clue}» ya solo {ways:sirve/sirven} {ways:y}{also}.",
    "clue must be": "«{clue}» pide {ways}{also}.",
    "clue must be, in brief": "la pista pide {ways}{also}.",
    "line must be": "en {line} tiene que ir {ways}{also}.",
    "partners": "hace falta un {number}, y solo da {goal} con {partners:un}.",
    "partners in line": "el {number} tiene que ir en {line}, y solo da {goal} con {partners:un}.",
    "shared": "solo {values:el} sirve a la vez para {names}.",
    "last place for number": "hace falta un {number}, y ningún otro dado puede marcar {number}.",
    "last place for sign": "hacen falta los cuatro signos, y el signo {sign} no puede ir en otro sitio.",
    "taken": "cada signo se usa una sola vez, y ya hemos usado {signs}.",
    "no place": "si ponemos {tried}, {names} no {names:deja/dejan} sitio para {die:el}.",
    "two alike": (
        "si ponemos {tried}, necesitamos dos veces el {number} para conseguir {goals}. "
        "Solo un dado puede marcar {number}."
    ),
    "enough dice": "solo si ponemos {left} nos alcanzan los dados para {names}.",
    "too few dice": "si ponemos {tried}, no nos alcanzan los dados para {names}.",
    "too few dice for both": "si ponemos {tried}, no nos alcanzan los dados para {names} a la vez.",
    "no way uses": "no se puede conseguir {goal}{where} con {values:un}.",
    "no way uses, now": "ya no se puede conseguir {goal}{where} con {values:un}.",
    "nothing makes": "con {tried}, no se puede conseguir {goal}{where}.",
    "nothing makes, now": "con {tried}, ya no se puede conseguir {goal}{where}.",
    "die cannot make": "no podemos conseguir {goal}{where} si ponemos {tried}.",
    "needs crossed out": (
        "para conseguir {goal}{where} con {tried}, hace falta {values:un}, "
        "que ya {values:está tachado/están tachados}."
    ),
    "line needs": "para conseguir {goal} con {tried}, hace falta {needs}. Entonces {fails}.",
    "clue needs": "si ponemos {tried}, {clue} pide {needs}. Entonces {fails}.",
    "only this fits": "para cumplir {names}, hace falta {left}.",
    "only this fits both": "para cumplir a la vez {names}, hace falta {left}.",
    "only this fits all": "para cumplir a la vez {names}, hace falta {left}.",
    "if, fails": "si {what}, {fails}.",
    "fails if": "{fails} si {what}.",
    "with, fails": "con {tried}, {fails}.",
    "now fails": "ahora {fails}.",
    "no dice fit": "no hay dados que sirvan para {names}.",
    "suppose": "imagina que {what}.",
    "with dice named": "hay que colocar {dice}, y {why}",
    "with our dice": "con los dados que tenemos, {why}",
    "with our dice, in brief": "con estos dados, {why}",
}

# The second half of a step, which says what follows; and how an explanation ends
WHAT = {
    "so": "Así que {what}.",
    "impossible, so": "Eso es imposible, así que {what}.",
    "so it cannot be": "Así que eso es imposible.",
    "that leaves": "Entonces hay que poner {dice}.",
    "line has": "en {line} van {numbers:un}",
    "dice are": "los dados marcan {numbers}",
    "each die is": "cada dado marca {values}",
    "each die there is": "ahí cada dado marca {values}",
    "line has no": "ningún dado {line:de} marca {values:ni}",
    "no die is": "ningún dado marca {values:ni}",
    "cross it out": "táchalo",
    "cross it out too": "eso tampoco vale",
    "cross those out": "táchalos",
    "cross out the rest": "Así que tacha lo demás.",
    "blame one": "Así que {names} no se puede cumplir nunca.",
    "blame both": "Así que no se pueden cumplir a la vez {names}.",
    "blame all": "Así que no se pueden cumplir a la vez {names}.",
    "no solution": "Esta tarjeta no tiene solución.",
    "one solution": "Todos los dados están colocados y se cumplen todas las condiciones.",
    "several solutions": (
        "No podemos razonar más, porque la tarjeta tiene {count} soluciones. Aún hay dudas: {still}. "
        "Aquí tienes dos soluciones."
    ),
    "steps cut short": "Faltan pasos, porque razonar esta tarjeta lleva demasiado tiempo.",
    "counted no solution": "Al contar, no sale ninguna solución.",
    "counted one solution": "Al contar, sale 1 solución. Aquí la tienes.",
    "counted several solutions": "Al contar, salen {count} soluciones. Aquí tienes dos.",
    "tally": "[{technique}; colocaciones: {count}]",
}

WORDINGS = NAMES | DICE | CLUES | WHY | WHAT | HINTS | SLIPS


def phrasebook() -> Phrasebook:
    return Phrasebook(WORDINGS, FORMS, listed, longest=(26, 36))
