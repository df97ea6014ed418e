"""Windows reads and prints in its own encoding unless told otherwise. An ASCII locale is stricter still."""

import os
import subprocess
import sys

import pytest

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
MONDAY = """
from dcode import read_cards
from dcode.cli import main
from dcode.files import progress
from dcode.files.cards import save_card
from pathlib import Path

card = read_cards("cards.txt")[0]
progress.choose(card.name)
progress.save_card(card, solved=True)
save_card(card, Path("mine.csv"))
commands = "lessons copy --teacher|pack cards.txt --cards 1|report --csv a.csv|solve mine.csv|odds".split("|")
assert [main(command.split()) for command in commands] == [0] * len(commands)
"""


@pytest.mark.slow
@pytest.mark.skipif(not (__file__ + sys.prefix).isascii(), reason="an ASCII locale cannot name this folder")
def test_a_teachers_day_is_all_in_utf_8(tmp_path, pages):
    (tmp_path / "cards.txt").write_text("name,card\nÉlève,A1 × B1 = 30\n", encoding="utf-8")
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    done = subprocess.run(
        [sys.executable, *strict, "-c", MONDAY], cwd=tmp_path, env=os.environ | ASCII, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert "✓   Élève" in done.stdout.decode() and "×" in done.stdout.decode()
    assert "Élève" in (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert "Élève" in pages((tmp_path / "pack.pdf").read_bytes())[0]
    assert "−" in (tmp_path / "copy" / "guides" / "01.md").read_text(encoding="utf-8")
