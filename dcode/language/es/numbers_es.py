"""Numbers as a pupil types them in Spanish."""

from functools import cache

from dcode.language.number_words import POINT_WORD, RECURRING, NumberWords, phrases

_SMALL = """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis
    diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis
    veintisiete veintiocho veintinueve"""
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient"
_PARTS = "medi terci cuart quint sext septim octav noven decim"

_TALK = """el la los las lo le me mi yo se hay creo pienso digo que tengo tiene tienen hace hacen sale salen
    queda quedan sobra sobran falta faltan marca muestra debe deben puede pueden podria seria serian entonces
    pues asi-que si solo solamente justo exactamente aproximadamente aprox mas-o-menos alrededor-de cerca-de
    unos unas quizas quiza tal-vez seguro en-total total total-de por-favor gracias final correcta correcto
    distintas distintos diferentes posibles posible nuevas nuevos blanco izquierdo derecho"""
_THINGS = """respuesta numero resultado valor probabilidad manera forma modo solucion colocacion orden opcion
    combinacion posibilidad caso tabla tablero dado cara signo color circulo casilla tarjeta carta mano codigo
    multiplicacion operacion pista paso turno intento tirada partida jugador alumno alumna cofre piedra pirata
    fantasma perla ostra moneda caja cosa pieza ficha fila columna unidad manzana naranja caramelo galleta
    huevo canica pelota libro cromo gato perro coche minuto hora dia semana ano metro gramo litro euro peso"""
_UNITS = "vez veces veces-mas veces-mayor puntos cuadrados cubos segundos grados lapices cm mm km kg"
_SIGNS = {
    "and": "y e",
    "or": "o u",
    "+": "mas",
    "-": "menos",
    "x": "por multiplicado-por",
    "/": "entre de de-cada de-las de-los sobre partido-por dividido-por dividido-entre",
    "=": "es son da dan vale ser igual igual-a es-igual-a tiene-que-ser",
    "%": "por-ciento porciento por-cien",
    POINT_WORD: "coma punto",
    RECURRING: "periodico periodo",
}


@cache
def number_words() -> NumberWords:
    things = phrases(_THINGS)
    return NumberWords(
        counts=_counts(),
        scales={"mil": 1000, "millon": 10**6, "millones": 10**6},
        parts=_parts(),
        halves=phrases("medio media mitad"),
        articles=phrases("un una"),
        signs={phrase: sign for sign, said in _SIGNS.items() for phrase in phrases(said)},
        harmless=phrases(_TALK) | things | {one + ("s" if one[-1] in "aeo" else "es") for one in things},
        units=phrases(_UNITS),
        counted=r"\bcuant[oa]s (\w+)",
    )


def _below_100() -> dict[str, int]:
    counts = {word: n for n, word in enumerate(_SMALL.split())}
    ones = {word: n for word, n in counts.items() if 0 < n < 10}
    for tens, word in enumerate(_TENS.split(), 3):
        counts[word] = 10 * tens
        # Children often run these together, as they do below 30.
        counts |= {f"{word}{y}{one}": 10 * tens + n for one, n in ones.items() for y in (" y ", "i", "y")}
    for word, n in list(counts.items()):
        if word.endswith("uno"):
            counts |= {word[:-1]: n, word[:-1] + "a": n}
    return counts


def _counts() -> dict[str, int]:
    small = _below_100()
    hundreds = {stem + end: 100 * n for n, stem in enumerate(_HUNDREDS.split(), 2) for end in ("os", "as")}
    both = {
        f"{hundred} {word}": many + n
        for hundred, many in (hundreds | {"ciento": 100}).items()
        for word, n in small.items()
        if n
    }
    return small | hundreds | both | {"cien": 100}


def _parts() -> dict[str, int]:
    stems = {stem: n for n, stem in enumerate(_PARTS.split(), 2)} | {"centesim": 100, "milesim": 1000}
    stems |= {word.removesuffix("a") + "av": n for word, n in _below_100().items() if n > 10}
    parts = {stem + end: n for stem, n in stems.items() for end in ("o", "os")}
    parts |= {stem + end: n for stem, n in stems.items() if n in (10, 100, 1000) for end in ("a", "as")}
    feminine = {stem: n for stem, n in stems.items() if 3 < n <= 10} | {"tercer": 3}
    parts |= {stem + end: n for stem, n in feminine.items() for end in ("a parte", "as partes")}
    return parts | {"media": 2, "mitad": 2}
