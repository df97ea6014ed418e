"""Every reader gives a result or a clear message, whatever has happened to the file."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path
from random import Random

import pytest

from dcode.classroom.building.builder import LessonBuilder
from dcode.classroom.building.built_lessons import read_built
from dcode.classroom.class_list import read_class
from dcode.classroom.desk import exports
from dcode.classroom.desk.report import gather
from dcode.classroom.leading.orders import ClassNotes
from dcode.classroom.leading.presence import Presence
from dcode.classroom.leading.roster import Roster, kept
from dcode.classroom.lessons import copies, own_cells
from dcode.classroom.lessons.lesson_file import read_lesson
from dcode.classroom.printing import guides
from dcode.errors import BadInput
from dcode.files import own
from dcode.files.cards import read_cards
from dcode.files.deck_file import read_decks
from dcode.files.records import read_progress
from dcode.files.text import Upload

SAMPLES = Path(__file__).parents[1] / "samples"
SCRAPS = [*(bytes([b]) for b in b'",;\t\r\n\0#<>/9\xff\x81'), b"\xff\xfe", b"card", b"99999", "−".encode()]


def spoilt(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        scrap = chance.choice([b"", chance.choice(SCRAPS), chance.randbytes(1), data[at : at + 20]])
        data = data[:at] + scrap + data[at + chance.choice([0, len(scrap), len(scrap), 9]) :]
    return data


def spoilt_inside(data, chance):
    """A zip's checksums would catch most damage before the workbook's reader saw it."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        unlucky = chance.choice(old.namelist()[-2:])
        for name in old.namelist():
            new.writestr(name, spoilt(old.read(name), chance) if name == unlucky else old.read(name))
    return out.getvalue()


def retyped(value, chance, often=0.06):
    """JSON that still parses, with a few values of the wrong kind."""
    if chance.random() < often:
        return chance.choice([None, True, -1, 1e400, 10**30, "", "\ud800", [], {}, [[]], {"a": {}}])
    if isinstance(value, dict):
        return {key: retyped(inner, chance, often) for key, inner in value.items()}
    if isinstance(value, list):
        return [retyped(inner, chance, often) for inner in value]
    return value


def spoilt_json(clean, chance, count):
    yield b"[" * 100_000
    for _ in range(count):
        yield spoilt(clean, chance)
        yield json.dumps(retyped(json.loads(clean), chance, chance.choice([0.01, 0.06, 0.2]))).encode()


def outcomes(read, files):
    seen = set()
    for file in files:
        try:
            read(file)
            seen.add("result")
        except BadInput as error:
            assert str(error).strip()
            seen.add("message")
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["utf-8", "utf-16", "xlsx", "ods", "xlsx inside", "ods inside"])
@pytest.mark.parametrize(
    ("read", "sample"), [(read_cards, "cards"), (read_class, "class-list"), (read_decks, "decks")]
)
def test_tables(workbook, read, sample, kind):
    chance, text = Random(kind), (SAMPLES / f"{sample}-1.csv").read_text(encoding="utf-8-sig")
    rows = [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(text.splitlines())]
    clean = text.encode(kind) if kind.startswith("utf") else workbook(kind.split()[0], rows)
    spoil = spoilt_inside if "inside" in kind else spoilt
    files = [clean, *(spoil(clean, chance) for _ in range(120))]
    assert outcomes(read, (Upload("a.csv", data) for data in files)) == {"result", "message"}


def test_old_excel_files():
    chance, clean = Random(1), Path(__file__).with_name("class.xls").read_bytes()
    clean = clean.replace(b"name", b"card")
    assert "message" in outcomes(read_cards, (Upload("a.xls", spoilt(clean, chance)) for _ in range(400)))


def can_be_sent(value):
    """Jupyter refuses a message that holds half of an emoji, and the widget then answers no more."""
    return json.dumps(value, ensure_ascii=False, allow_nan=False).encode()


@pytest.mark.slow
@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.glob("progress-*.json")))
def test_progress_files(tmp_path, sample):
    chance, clean = Random(sample), (SAMPLES / sample).read_bytes()

    def read_add_and_write(data):
        (tmp_path / "a.json").write_bytes(data)
        saved = read_progress(tmp_path / "a.json")
        report = gather(tmp_path)
        assert exports.as_text(report).encode() and exports.as_csv(report)
        assert can_be_sent([work.answer for work in saved.exercises.values()])
        saved.add(read_progress(SAMPLES / sample))
        (tmp_path / "a.json").write_bytes(saved.to_json().encode())
        assert len(read_progress(tmp_path / "a.json").cards) == len(saved.cards)

    assert outcomes(read_add_and_write, spoilt_json(clean, chance, 120)) == {"result", "message"}


def test_a_teachers_own_notebook(tmp_path):
    chance, clean = Random(5), (SAMPLES / "built-lesson-1.ipynb").read_bytes()

    def read(data):
        (tmp_path / "mine.ipynb").write_bytes(data)
        assert can_be_sent(own_cells.read_cells(tmp_path / "mine.ipynb"))

    assert outcomes(read, spoilt_json(clean, chance, 100)) == {"result", "message"}


@pytest.mark.slow
def test_a_lesson_that_the_form_built(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chance, clean, form = Random(6), (SAMPLES / "built-lesson-1.ipynb").read_bytes(), LessonBuilder()

    def open_every_screen(data):
        (tmp_path / "mine.ipynb").write_bytes(data)
        form.reopen("mine.ipynb")
        for screen in read_built(tmp_path, "mine.ipynb").screens:
            form.choose(screen.id)
            assert can_be_sent(form.state)
        form.add("words")

    assert outcomes(open_every_screen, spoilt_json(clean, chance, 60)) == {"result", "message"}


def _orders(home):
    orders = ClassNotes(home, 8866, "123456789012").orders()
    return orders and [orders.together, Roster.from_json(orders.pupils).members]


def _presence(home):
    return Presence(ClassNotes(home, 8866, "123456789012").read("presence")).pupils


def _rosters(home):
    return [roster.members for roster in kept(home).values()]


@pytest.mark.parametrize("purpose", ["orders-8866", "presence-8866", "rosters"])
def test_a_damaged_note_of_a_class_reads_as_none(home, purpose):
    kind = purpose.split("-")[0]
    read = {"orders": _orders, "presence": _presence, "rosters": _rosters}[kind]
    seen = set()
    for data in spoilt_json((SAMPLES / f"{kind}-1.json").read_bytes(), Random(kind), 150):
        own.place(home, purpose).write_bytes(data)
        assert can_be_sent(found := read(home))
        seen.add(bool(found))
    assert seen == {True, False}


def test_no_damage_to_a_manifest_costs_an_edit(tmp_path):
    copies.update(tmp_path, {"a.txt": b"old", "b.ipynb": b'{"cells": []}'}, "pupils")
    chance, clean = Random(3), (tmp_path / copies.MANIFEST).read_bytes()

    def update(manifest):
        (tmp_path / copies.MANIFEST).write_bytes(manifest)
        (tmp_path / "b.ipynb").write_bytes(edit := b"mine" + spoilt(b'{"cells": []}', chance))
        copies.update(tmp_path, {"a.txt": b"new", "b.ipynb": b"{}"}, "pupils")
        assert (tmp_path / "b.ipynb").read_bytes() == edit

    newer = json.dumps(json.loads(clean) | {"version": copies.VERSION + 1}).encode()
    assert outcomes(update, [*spoilt_json(clean, chance, 100), newer]) == {"result", "message"}


@pytest.mark.slow
def test_lessons_files(tmp_path):
    chance, clean = Random(4), (SAMPLES / "lesson-1.toml").read_bytes()
    wrong = [b"= 3", b"= nan", b'= "a"', b"= true", b"= []", b"= [[]]", b"= [3]", b"= {}", b"= 2024-01-01"]

    def read_and_show(data):
        (tmp_path / "12.toml").write_bytes(data)
        assert guides.guide_markdown(read_lesson(tmp_path / "12.toml"))

    files = [b"a = " + b"[" * 100_000, *(spoilt(clean, chance) for _ in range(200))]
    for value in re.finditer(rb"= .*", clean):
        files += [clean[: value.start()] + other + clean[value.end() :] for other in wrong]
    assert outcomes(read_and_show, files) == {"result", "message"}
