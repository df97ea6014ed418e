"""Every reader gives a result or a clear message, whatever has happened to the file."""

import io
import json
import zipfile
from pathlib import Path
from random import Random

import pytest

from dcode.errors import BadInput
from dcode.files.cards import read_cards
from dcode.files.records import read_progress
from dcode.files.text import Upload

SAMPLES = Path(__file__).parents[1] / "samples"
ROWS = [["Our cards"], ["name", "card"], ["Zoë", "A1 ? B1 = 20; red > blue; A1 is red"], [7, 31]]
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


@pytest.mark.parametrize("kind", ["utf-8", "utf-16", "xlsx", "ods", "xlsx inside", "ods inside"])
def test_files_of_cards(workbook, kind):
    chance = Random(kind)
    text = (SAMPLES / "cards-1.csv").read_text()
    clean = text.encode(kind) if kind.startswith("utf") else workbook(kind.split()[0], ROWS)
    spoil = spoilt_inside if "inside" in kind else spoilt
    files = (Upload("cards.csv", spoil(clean, chance)) for _ in range(400))
    assert outcomes(read_cards, files) == {"result", "message"}


def test_old_excel_files():
    chance, clean = Random(1), Path(__file__).with_name("class.xls").read_bytes()
    clean = clean.replace(b"name", b"card")
    assert "message" in outcomes(read_cards, (Upload("a.xls", spoilt(clean, chance)) for _ in range(400)))


def test_progress_files(tmp_path):
    chance, clean = Random(2), (SAMPLES / "progress-1.json").read_bytes()

    def retyped(value):
        if chance.random() < 0.06:
            return chance.choice([None, True, -1, 1e400, 10**30, "", "\ud800", [], {}, [[]], {"a": {}}])
        return {key: retyped(inner) for key, inner in value.items()} if isinstance(value, dict) else value

    def read_add_and_write(data):
        (tmp_path / "a.json").write_bytes(data)
        saved = read_progress(tmp_path / "a.json")
        saved.add(read_progress(SAMPLES / "progress-1.json"))
        (tmp_path / "a.json").write_bytes(saved.to_json().encode())
        assert len(read_progress(tmp_path / "a.json").cards) == len(saved.cards)

    files = [spoilt(clean, chance) for _ in range(300)]
    files += [json.dumps(retyped(json.loads(clean))).encode() for _ in range(300)]
    assert outcomes(read_add_and_write, files) == {"result", "message"}
