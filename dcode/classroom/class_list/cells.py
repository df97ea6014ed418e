"""What one cell of a class list says: a level, a name with something round it, or no name at all."""

import re
import unicodedata

from dcode.classroom.class_list.headings import PERHAPS_STAFF, PUPIL, STAFF, any_of, vocabulary, words

LEVEL_WORD = r"(?:level|lvl|niveau|nivel|stufe|l)\.?\s*"
LEVEL_IN_WORDS = rf"{LEVEL_WORD}:?\s*(\d+)"
AFTER_A_NAME = r"(?:\s*[,;:\t|(\[]\s*|\s+[-–—=]\s*|\s+)"
NUMBERING = r"(?:\(?\d{1,3}(?:\.-|[.)]|\s+[-–]\s)|\(?[a-z]\)|[•·▪◦‣○●☐□✓\uf0b7\uf0a7]|[-–*]\s|o\t)\s*(?=\D)"
GROUP = r"(?i)(?:table|group|set|groupe|grupo|mesa|gruppe|tisch) (?:\d+|[a-z])"
# Titles that say so in their own way: Mrs Sample's class, Sample Primary School, 4º Primaria, Page 1 of 2.
TITLE = re.compile(
    r""".*:$ | sep= | (?:page|printed|generated|exported|updated|stand)\b.*\d | .*['’]s\ (?:class|form)\b
    | .*\b(?:primary|elementary|middle|junior|high)\ school\b | liste\ des?\b | lista(?:do)?\ de\b
    | \d\.?[º°] | (?:école|colegio|grundschule)\b | (?:girls|boys|key|legend)$""",
    re.IGNORECASE | re.VERBOSE,
)
ADDRESS = r"[\s,;]+[<(]?[^\s<(@]+@[^\s@]+\.\w+[>)]?[,;]?$"

# A gradebook's rows that are no pupils. Max, Mark and Dev are names, so they count only beside another word.
FIGURES = vocabulary(
    """point average avg mean median total subtotal maximum minimum date count weight weighting deviation
    posting muted moyenne mediane bareme coefficient effectif promedio media mediana punto puntuacion fecha
    durchschnitt mittelwert summe gesamt anzahl punkte punktzahl datum possible score std stdev correct"""
)
BESIDE_FIGURES = PUPIL | vocabulary(
    """class overall group due max min of manual standard grand highest lowest available de la du classe
    generale clase general posible maxima mogliche maximale der klasse mark note plus dev out number haute
    basse"""
)
COUNTED = PUPIL | {"male", "female", "boy", "girl", "fille", "garcon", "madchen", "jungen", "total"}
TERMS = vocabulary(
    """term semester quarter week autumn fall winter spring summer michaelmas lent trimestre semestre periode
    evaluacion halbjahr woche herbst"""
)
CLASS = vocabulary(
    """class year grade form period section room register roster list term semester autumn spring summer fall
    classe liste trimestre clase curso lista listado klasse klassenliste jahrgang schuljahr"""
)
SURELY_CLASS = CLASS - {"summer", "autumn", "spring", "fall"}  # those are names too
IN_A_TITLE = CLASS | PUPIL | {"of", "de", "name", "math", "my", "the"}
SMALL_WORDS = vocabulary(
    "de del la las los le du da das do dos di van von der den ter bin binti al el y e and und zu"
)


def level_in(cell: str) -> int | None:
    """From `2`, `L2`, `Niveau 2` or a spreadsheet's `2,0`."""
    text = unicodedata.normalize("NFKC", cell[:40]).lower()
    found = re.fullmatch(rf"(?:{LEVEL_WORD})?\s*0?([1-4])(?:[.,]0+)?", text)
    return int(found[1]) if found else None


def name_and_level(cell: str) -> tuple[str, str]:
    """The parts of `Ann, level 2` or `Ann (level 2)`. An address after the name is dropped."""
    if len(cell) > 200:
        return cell, ""
    cell = re.sub(ADDRESS, "", cell) if "@" in cell else cell
    if not re.search(r"\d", cell[-2:]):
        return cell, ""
    found = re.fullmatch(rf"(.*?\S){AFTER_A_NAME}{LEVEL_IN_WORDS}[)\].]?", cell, re.IGNORECASE)
    return (found[1], found[2]) if found else (cell, "")


def unnumbered(cells: list[str]) -> list[str]:
    """Less the numbers or bullets of a word processor's list, if most lines have them."""
    counted = [found for cell in cells if (found := re.match(r"(\d{1,3})\s+(?=\D)", cell))]
    counts_up = len(counted) > 1 and [int(found[1]) for found in counted] == [*range(1, len(counted) + 1)]
    for mark in (NUMBERING, r"\d{1,3}\s+(?=\D)")[: 1 + counts_up]:
        if 2 * sum(bool(re.match(mark, cell)) for cell in cells) > sum(map(bool, cells)):
            return [re.sub(f"^{mark}", "", cell) for cell in cells]
    return cells


def ends_in_a_number(name: str) -> bool:
    """`Ann, 2` may be two columns. `Sample Pupil 2` and `Sam (2)` are names."""
    return bool(re.search(r"(?:[,;:\t|]|\s[-–—=]\s)\s*\d+$", name[-40:]))


def is_item(line: str) -> bool:
    """Whether a line is one pupil as it stands, as `Sample, Ann` is, and not a row of columns."""
    name, _ = name_and_level(re.sub(f"^{NUMBERING}", "", line.strip(",;\t ")))
    name = re.sub(r", ?(?:Jr|Sr|I+)\b", "", name)
    halves = name.split(",")
    is_row = len(halves) > 2 or len(halves) == 2 and any(re.search(r"^\s*\d|\d$|@", half) for half in halves)
    return is_title(line) or not (is_row or re.search(r"[;\t|]", name))


def is_figure(text: str) -> bool:
    """Such as `Points Possible`, `Class average` or `Boys: 14`."""
    said = words(text)
    plain = [word for word in said if not word.isdecimal()]
    if re.match(r"\d+ |.*[:=] ?\d", text[:100]) and plain and COUNTED.issuperset(plain):
        return True
    known = all(word in FIGURES or word in BESIDE_FIGURES for word in plain)
    is_phrase = len(plain) > 1 and any_of({"of", "haute", "basse"}, plain)
    return known and (is_phrase or any_of(FIGURES, plain)) or text.lower().endswith("durchschnitt")


def is_title(text: str) -> bool:
    """Such as `Class 4B, autumn`, `Table 1:`, `Printed 12/09/2026`, or a sentence."""
    said = words(text)
    plain = [word for word in said if not re.search(r"\d", word)]
    if TITLE.match(text[:200]):
        return True
    of_a_class = IN_A_TITLE.issuperset(plain)
    if any_of(SURELY_CLASS, plain) and len(said) > 1:
        return of_a_class or any_of(CLASS, said[:1]) and bool(re.search(r"\d", said[1]))
    small = [word for word in text[:200].split() if word.islower() and word not in SMALL_WORDS]
    return text[:1].isupper() and len(small) >= 3 and len(text) <= 300


def is_staff(role: str, *, beside_pupils: bool = False) -> bool:
    said = words(role)
    return (any_of(STAFF, said) or beside_pupils and any_of(PERHAPS_STAFF, said)) and not any_of(PUPIL, said)


def subtitles(cells: list[str]) -> set[int]:
    """The places of lines that are titles only beside the rest: `4B` or `Table 1` over some names."""
    if re.match(GROUP + "$", cells[0] if cells else ""):
        found = {n for n, cell in enumerate(cells) if re.fullmatch(GROUP, cell)}
    else:
        found = {n for n, cell in enumerate(cells) if re.fullmatch(r"\d{1,2} ?[A-Za-z]", cell)}
    numbered = [n for n, cell in enumerate(cells) if re.match(NUMBERING, cell)]
    if 2 * len(numbered) > len(cells):
        found |= set(range(numbered[0]))
    return found if 2 * len(found) <= len(cells) else set()
