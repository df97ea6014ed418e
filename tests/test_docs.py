"""The examples in the manual run, its signatures are the real ones, and its links lead somewhere."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import dcode
from dcode import island, lesson, odds, search, teacher
from dcode.core.puzzle.solver import Result
from dcode.search.model.places import Puzzle

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in read(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # some examples save a file
    text = read(page).replace("```", "")  # a closing fence is not part of the output
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted and not result.failed


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    assert all(f"docs/{page.name}" in read(PAGES[0]) for page in PAGES[1:])


FACES = {
    "dcode": dcode,
    "search": search,
    "island": island,
    "odds": odds,
    "lesson": lesson,
    "teacher": teacher,
}
OWN_FACE = {"odds.md": odds, "search.md": search, "treasure.md": island}
WITH_METHODS = [Result, Puzzle, island.Decks, island.View]
CALLS = {"dcode.workshop(stuck=True)", "island.simulate(start=(6, 4))"}  # examples that look like signatures


def real_signature(page, owner, name):
    for face in [FACES[owner]] if owner in FACES else [OWN_FACE.get(page.name, dcode), *FACES.values()]:
        if name in face.__all__:
            return inspect.signature(getattr(face, name))
    for kind in WITH_METHODS:
        if inspect.isfunction(method := getattr(kind, name, None)):
            return inspect.Signature(list(inspect.signature(method).parameters.values())[1:])
    return None


def signatures():
    """Each `name(a, b=1, *, c=2)` that names something of ours. A call with plain values is no signature."""
    for page in PAGES:
        for whole, owner, name, inside in re.findall(r"`((?:(\w+)\.)?(\w+)\(([^`]*)\))`", read(page)):
            parts = [part for part in re.split(r", (?![^(]*\))", inside) if part]
            named = all(re.fullmatch(r"[a-z_]+(=.+)?|\*|\.\.\.|\{.*\}", part) for part in parts)
            if named and whole not in CALLS and (real := real_signature(page, owner, name)) is not None:
                yield pytest.param(parts, real, id=f"{page.name}: {whole}")


@pytest.mark.parametrize(("shown", "real"), list(signatures()))
def test_a_signature_in_the_manual_is_the_real_one(shown, real):
    by_place = [one for one in real.parameters.values() if one.kind is one.POSITIONAL_OR_KEYWORD]
    for place, part in enumerate(part for part in shown if part != "..."):
        name, _, default = part.partition("=")
        if name == "*":
            assert len(by_place) == place
            continue
        before_star = "*" not in shown[:place]
        assert not before_star or place < len(by_place), f"{name} can only be given by name"
        one = by_place[place] if before_star else real.parameters[name]
        # An argument that must be given may be described, as in `read_cards(path)`.
        assert name == one.name or (one.default is one.empty and not default)
        assert not default or eval(default, dict(vars(island))) == one.default


def test_the_signatures_are_found():
    found = {one.id for one in signatures()}
    assert {"odds.md: opens(codes=None, cards=3, keys=False)", "library.md: solutions(limit=20)"} <= found


def test_the_notation_tables_say_what_is_read_and_what_is_refused():
    def reads(text):
        try:
            return bool(dcode.Card.parse(text if "A1" in text else f"A1 ? B1 = 3\n{text}"))
        except dcode.BadInput:
            return False

    section = read(ROOT / "docs/notation.md").split("## Text with two readings")[1].split("## What is")[0]
    rows = [line.split(" | ") for line in section.splitlines() if line.startswith("| `")]
    assert len(rows) == 10
    for first, second, *third in rows:
        assert {reads(text) for text in re.findall("`(.*?)`", first)} == {second.startswith("Read")}, first
        assert all(reads(text) for text in re.findall("`(.*?)`", "".join(third))), third
