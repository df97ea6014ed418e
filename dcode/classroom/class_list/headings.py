"""What a heading means, by its words, in English, French, Spanish and German."""

import re
import unicodedata
from collections.abc import Iterable, Set
from functools import lru_cache
from typing import Literal, NamedTuple

Kind = Literal[
    "first", "last", "last 2", "whole", "name", "pupil", "team", "level", "language", "role", "status", "id"
]
NAMES: tuple[Kind, ...] = ("first", "last", "whole", "name", "pupil", "team")


class Meaning(NamedTuple):
    kind: Kind
    rank: int = 1  # of two headings of a kind, the lower is read


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word


def vocabulary(text: str) -> frozenset[str]:
    """Words in the form that `words` gives them."""
    return frozenset(map(_singular, text.split()))


PUPIL = vocabulary(
    """pupil student learner child children kid participant attendee member player eleve etudiant etudiante
    apprenant enfant alumno alumna alumnado estudiante participante schuler schulerin schulerinnen schueler
    teilnehmer teilnehmerin teilnehmende lernende kind kinder kindes scholar"""
)
STAFF = vocabulary(
    """teacher teaching editingteacher staff tutor instructor aide ta administrator admin guardian parent
    carer relative proctor observing principal counselor lecturer faculty enseignant enseignante professeur
    prof tuteur profesor profesora profesores docente maestro maestra lehrer lehrerin lehrkraft trainer
    trainerin dozent eltern klassenleitung klassenlehrer klassenlehrerin"""
)
# These are staff beside `Student`, but in a list of jobs for group work they are pupils.
PERHAPS_STAFF = vocabulary(
    """assistant observer designer manager organizer organiser owner responsable organisateur organizador
    organisator"""
)
# A heading with one of these is about someone, or something, other than the pupil.
NOT_THEIRS = STAFF | vocabulary(
    """responsable mother father contact emergency sibling previous former maiden middle kana phonetic user
    school class mere pere madre padre mutter vater ansprechpartner erziehungsberechtigte sorted"""
)
PREFERRED = vocabulary("preferred chosen known usuel usage preferido")
# These change nothing in a heading.
SPARE = (
    PUPIL | PREFERRED | vocabulary("legal official the of your what is as and de du des del la et y und der")
)
NAME = "(?:name|nom|nombre|namen)"
FIRST = (
    f"(?:first|given|christian|primer|vor) ?{NAME}|fname|fore ?name|prenom|nombre pila|vornamen?|rufname|vor"
)
LAST = (
    f"(?:last|family|second|long|nach) ?(?:{NAME}|initial)|lname|sur ?name|nom famille|apellido ?1?"
    "|(?:nach|familien|zu)namen?"
)
LAST_2 = "segundo apellido|2 o? ?apellido|apellido ?(?:2|materno)"
WHOLE = f"(?:full|whole|display|sortable|vollstandiger) ?{NAME}|{NAME} complet[eo]?|last first|first last"
LEVEL = "level|lvl|niveaux?|nivele?|(?:niveau)?stufe|difficult[ye]|dificultad|schwierigkeit(?:sgrad)?"
OF_MATHS = r"math(?:e|ematic|ematique)?|mate(?:matica)?|card|puzzle|carte|d ?code|current|groupe|to|bis|\d"
OF_MATHS += "|which|would|you|like"
# Not `Home language`, which does not say what a pupil reads best.
LANGUAGE = "(?:lesson |d ?code )?(?:language|idioma|lengua|langue|sprache)(?: preferida| preferee)?"
ID = (
    "(?:sis |sourced |user |login |admission |adm |roll |candidate )*"
    "(?:id|identifier|identifiant|identificador|number|numero|nummer|num|no|nr|n|#|upn|uln)"
    "(?: number| upn)?|e? ?mail(?: ?address?e?)?|(?:adresse )?courriel|(?:direccion )?correo(?: electronico)?"
    "|user ?name|login"
)
# As in Child's, Apellido(s), Alumno/a, Étudiant·e and Schüler*innen.
ENDINGS = r"(?i)(?<=\w)(?:['’]s\b|\((?:s|e|a|in|innen)\)s?|(?:[/·*:_]|/-)(?:[ae]s?|in|innen)\b)"
# Each pattern is matched against all of a heading but its spare words, in this order.
MEANINGS: tuple[tuple[str, Meaning], ...] = (
    (f"{WHOLE}|(?:{FIRST}|{LAST}|{NAME}) (?:{FIRST}|{LAST}|{NAME})", Meaning("whole")),
    (LAST_2, Meaning("last 2")),
    (FIRST, Meaning("first")),
    (LAST, Meaning("last")),
    (f"{NAME}|schulername|schuelername", Meaning("name")),
    ("nickname", Meaning("name", 2)),
    ("other name", Meaning("first", 3)),
    ("first|given", Meaning("first", 4)),
    ("last|family", Meaning("last", 4)),
    ("(?:team|equipe|equipo|mannschaft)(?: ?name)?", Meaning("team")),
    ("(?:card )?level", Meaning("level", 0)),
    (f"(?:(?:{OF_MATHS}) ?)*(?:{LEVEL})(?: ?(?:{OF_MATHS}|{LEVEL}))*", Meaning("level")),
    ("(?:user |enroll?ment )?(?:role ?1?|rolle|rol|rollen|type|position|profil|perfil)", Meaning("role")),
    ("(?:enroll?ment )?(?:status?|statut|estado)", Meaning("status")),
    (LANGUAGE, Meaning("language")),
    (ID, Meaning("id")),
)


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Lower case, with no accents, plural s or punctuation: `Élèves` and `givenName` become plain words."""
    text = re.sub(ENDINGS, "", text[:100]).replace("º", " o ")
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|\b[lLdD]['’]", " ", text)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(map(_singular, re.findall(r"[^\W_]+|#", bare)))


def any_of(known: Set[str], said: Iterable[str]) -> bool:
    return not known.isdisjoint(said)


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning | None:
    """Every word must be accounted for, so that `Class name` and `Grade level` mean nothing."""
    if len(heading) > 100 or not re.search(r"[^\W\d]|#", heading) or re.search("[;\t|]", heading):
        return None
    every = words(heading)
    said = words(re.sub(r"\(.*?\)", " ", heading))
    core = " ".join(word for word in said if word not in SPARE)
    for pattern, found in MEANINGS:
        if re.fullmatch(pattern, core):
            if found.kind in NAMES and any_of(NOT_THEIRS | {"id", "email"}, every):
                return None
            if found.kind == "team" and len(core.split()) < len(said):
                return None  # `The Team` is a team
            if found.kind == "level" and re.fullmatch(r"\D+\d", core):
                return None  # `Level 2` is a level, and no heading
            if any_of(PREFERRED, every):  # a preferred name is most often a first name alone
                return Meaning(found.kind, 0)
            return found
    if said in (("known", "as"), ("preferred",), ("chosen",)):
        return Meaning("name", 0)
    if said and PUPIL.issuperset(said) and not any_of(NOT_THEIRS, every):
        return Meaning("pupil")
    return None if any_of(NOT_THEIRS, every) else _with_other_words(core)


def _with_other_words(core: str) -> Meaning | None:
    """`Surname` is a surname whatever stands beside it. `Name` and `level` say too little for that."""
    if re.search(r"\d\d", core) or len(core.split()) > 5:
        return None
    first, last = (re.search(rf"\b(?:{pattern})\b", core) for pattern in (FIRST.removesuffix("|vor"), LAST))
    if first and last:
        return Meaning("whole", 3)
    return Meaning("first", 3) if first else Meaning("last", 3) if last else None
