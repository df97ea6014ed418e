"""Hints and slips in Spanish."""

# Hints
HINTS = {
    "look at": "Mira {names}.",
    "look again": "Vuelve a mirar {name}.",
    "that die": "{die}",
    "that square": "{die:su casilla}",
    "easy clues first": "Mira primero las pistas fáciles.",
    "not all at once": "Estas condiciones no se pueden cumplir a la vez.",
    "never true": "Esta condición no se puede cumplir nunca.",
    "copied right?": "Así que esta tarjeta no tiene solución. ¿Está bien copiada?",
    "free choice": "Esta tarjeta tiene más de una solución, así que puedes elegir.",
    "hint cut short": "Esta ayuda está incompleta, porque encontrar la razón lleva demasiado tiempo.",
    "try": "Prueba a poner ahí {value:un}.",
    "not right": "Algo no está bien.",
    "no answer fits": "Con estos dados no hay solución.",
    "keep going": "Si sigues así, te atascas en {names}.",
    "change sign": "Cambia {sign}.",
    "change colour": "El {number} puede quedarse {where}, pero tiene que ser de otro color.",
    "take back": "Quita {die:el} que has puesto {where}.",
    "solved": "Has resuelto esta tarjeta.",
    "all true": "Se cumplen todas las condiciones.",
    "try another": "¡Prueba con otra tarjeta!",
}

# Slips
SLIPS = {
    "only colours": "Los números están bien, pero algunos no tienen el color correcto.",
    "backwards slip": "{yours} no da {goal}. {read}",
    "below-zero slip": "{yours} da menos que cero. {read}",
    "remainder slip": "En {yours} queda resto, así que no da {goal}. La división tiene que ser exacta.",
    "sign slip": "{yours} da {got}, no {goal}. Vuelve a mirar el signo.",
    "arithmetic slip": "{yours} da {got}, no {goal}.",
    "by zero": "En {yours} se divide entre cero, y eso no se puede hacer.",
    "read across": "Las filas se leen de izquierda a derecha.",
    "read down": "Las columnas se leen de arriba abajo.",
    "read diagonal": "Las diagonales se leen de arriba abajo.",
    "read in order": "Lee la operación en el orden en que está escrita.",
    "clue by zero": "Con tus dados sale {yours}, y no se puede dividir entre cero.",
    "sides differ": (
        "La pista «{clue}» se convierte en {yours}. Un lado da {left} y el otro da {right}, "
        "así que no se cumple."
    ),
    "clue says, but": "La pista dice que {in_words}, pero en tu tablero {dice}.",
    "never so": "eso no se cumple, ni se cumplirá",
    "wide end": "El lado abierto del signo {sign} mira al número mayor.",
    "wrong colour": "{die:su casilla} es {colour:femenino}, así que ahí va el dado {colour}.",
    "not used": "La tarjeta pide usar un {number}, pero ningún dado marca {number}.",
    "crossed out": "El {number} está tachado, pero tu dado {colour} marca {number}.",
    "wrong parity": "La pista dice que el {colour} es {parity}, pero tu dado {colour} marca {number}.",
    "even numbers": "{numbers:El único número par es/Los números pares son} {numbers}.",
    "odd numbers": "{numbers:El único número impar es/Los números impares son} {numbers}.",
    "signs missing": "Hay que usar los cuatro signos, y ya no queda sitio para {signs}.",
    "no such face": "En esta tarjeta, los dados blancos solo tienen {signs:y}.",
}
