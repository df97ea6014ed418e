"""Brings each language's .po files up to date with the English, compiles them, and lists what is wrong.

python tools/catalogues.py          after changing any English, or a translation
python tools/catalogues.py --new de     to start another language
"""

import argparse
import io
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.files.bundled import PACKAGE, bundled

KEYWORDS = {"say": None, "to_say": None, "say_as": ((1, "c"), 2), "say_count": (1, 2)}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".j2": "jinja2.ext:babel_extract"}
NOTE = "Translators:"  # a comment that starts so goes into the catalogue
HEADER = "# dcode, for pupils of 7 to 11.\n# Translated by a model, and not yet checked by a native speaker."
BEGUN = datetime(2026, 12, 30, tzinfo=UTC)  # so that an unchanged catalogue gives the same bytes
STORY = "data/story/messages.toml"
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
KEPT = re.compile(
    r"`[^`]*`|\b[A-D][1-4]\b|(?<=\]\()[^ )]+|\*\*|^#+ |[+×÷=≠≤≥☐−]|(?<= )[<>](?= )", re.MULTILINE
)


def template(name: str) -> Catalog:
    """Every English text of one catalogue, and where it is from."""
    found = Catalog(creation_date=BEGUN)
    for place, message, notes, context in _interface() if name == words.INTERFACE else _lessons():
        found.add(message, locations=[(place, None)], auto_comments=notes, context=context or None)
    for one in found:
        one.flags.clear()  # Babel takes the "% of" in "25% of them" for a placeholder
    return found


def _interface() -> Iterator[tuple[str, str | tuple[str, ...], list[str], str | None]]:
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in EXTRACTORS:
            options = {"silent": "false"}
            texts = extract.extract_from_file(EXTRACTORS[path.suffix], path, KEYWORDS, [NOTE], options, True)
            place = path.relative_to(PACKAGE.parent).as_posix()
            yield from ((place, message, notes, context) for _, message, notes, context in texts)
    for message in tomllib.loads((bundled("data").parent / STORY).read_text(encoding="utf-8"))["message"]:
        count = len(message["words"].split())
        yield STORY, message["words"], [f"Use {count} words, since each card uncovers one."], None
        yield STORY, message["shows"], [], None


def _lessons() -> Iterator[tuple[str, str, list[str], str | None]]:
    asked: list[tuple[str, str]] = []

    def note(text: str, context: str) -> str:
        asked.append((text, context))
        return text

    def taken(place: str) -> list[tuple[str, str, list[str], str | None]]:
        texts, asked[:] = [*asked], []
        return [(place, text, [], context) for text, context in texts]

    for lesson in course.our_lessons():
        if overlay.is_translated(lesson):
            overlay.told_notebook(notebooks.bundled_notebook(lesson.notebook), note)
            yield from taken(f"notebooks/{lesson.notebook}")
        overlay.told_lesson(lesson, note)
        yield from taken(f"data/lessons/{lesson.number}.toml")


def path_of(code: str, name: str) -> Path:
    return words.FOLDER / code / f"{name}.po"


def read(code: str, name: str) -> Catalog:
    if not path_of(code, name).exists():
        about = {"project": "dcode", "version": "1", "msgid_bugs_address": "none", "language_team": code}
        dates = {"creation_date": BEGUN, "revision_date": BEGUN}
        return Catalog(code, name, HEADER, **about, **dates, last_translator="a model", fuzzy=False)
    with path_of(code, name).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """An outdated translation is marked fuzzy, and left out."""
    mofile.write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def write(code: str, name: str, catalogue: Catalog) -> None:
    pofile.write_po(text := io.BytesIO(), catalogue, 110, ignore_obsolete=True, include_previous=True)
    path_of(code, name).write_bytes(text.getvalue())
    path_of(code, name).with_suffix(".mo").write_bytes(compiled(read(code, name)))


def problems(catalogue: Catalog, english: Catalog) -> Iterator[str]:
    """What a catalogue lacks, has to spare, or has wrong."""
    for wanted in filter(lambda one: one.id, english):
        have = catalogue.get(wanted.id, wanted.context)
        if not have or have.id != wanted.id or not all(_forms(have.string)):
            yield f"Missing: {wanted.id!r}"
        elif have.fuzzy:
            yield f"Outdated: {wanted.id!r}"
        elif fault := fault_in(have):
            yield f"{fault}: {wanted.id!r} is given as {have.string!r}"
    for have in catalogue:
        if have.id and not english.get(have.id, have.context):
            yield f"No longer used: {have.id!r}"


def fault_in(message: Message) -> str:
    """A translation must keep the placeholders, numbers, signs and links of its English."""
    english = _forms(message.id)
    for index, said in enumerate(_forms(message.string)):
        like = english[min(index, len(english) - 1)]
        # "One way" may become "{count} façon", since French says that of 0 too.
        if not _holes(like) <= _holes(said) <= _holes(like) | _holes(english[-1]) or _stray_brace(said):
            return "A placeholder has changed"
        if _numbers(like, r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?") != _numbers(said, r"\d+(?:[\xa0.,]\d+)*"):
            return "A number has changed"
        if Counter(KEPT.findall(like)) != Counter(KEPT.findall(said)):
            return "A sign, a square, a link or some markup has changed"
    return ""


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _holes(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text))


def _stray_brace(text: str) -> bool:
    return bool({*"{}"} & {*PLACEHOLDER.sub("", text)})


def _numbers(text: str, pattern: str) -> Counter[tuple[str, ...]]:
    """Each number as its groups of digits, whatever marks stand between them."""
    return Counter(tuple(re.findall(r"\d+", one)) for one in re.findall(pattern, PLACEHOLDER.sub("", text)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--new", metavar="CODE", help="the code of a language to start, such as de")
    new = parser.parse_args().new
    if new:
        (words.FOLDER / new).mkdir(exist_ok=True)
        (words.FOLDER / new / "__init__.py").touch()
    found = []
    for name in words.CATALOGUES:
        english = template(name)
        for code in sorted({*words.codes(), *filter(None, [new])} - {words.ENGLISH}):
            catalogue = read(code, name)
            catalogue.update(english, update_creation_date=False)
            write(code, name, catalogue)
            found += [f"{code}/{name}.po: {problem}" for problem in problems(catalogue, english)]
    print(*found, f"{len(found)} to mend.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
