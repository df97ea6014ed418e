"""Files at the limits, and far past them, are answered within a cap on processor time and memory."""

import subprocess
import sys

import pytest

from dcode.files.text import MAX_BYTES, MAX_ROWS, MAX_UNPACKED

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory.")

# The caps are loose: they catch a hang or a runaway. Speed is for the benchmarks.
READ = """
import os, resource, sys
import python_calamine
from dcode import BadInput, read_cards
loaded = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, (loaded + 500 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    print(len(read_cards(sys.argv[1])), "good")
except BadInput as error:
    print(str(error)[:500])
"""
CARD = b"A1 ? B1 = 30"
ROWS = [["card"], [31]]
FAR = '<row r="{0}"><c r="{1}{0}"><v>1</v></c></row>'
LONG = "x" * 100_000
DOWN = '<row><c t="s"><v>0</v></c></row>'
ACROSS = (
    '<table:table-row><table:table-cell office:value-type="string" table:number-columns-repeated="16000">'
    f"<text:p>{LONG}</text:p></table:table-cell></table:table-row>"
)

FILES = {
    "most bytes": (lambda _: CARD.ljust(MAX_BYTES), "1 good"),
    "a byte more": (lambda _: CARD.ljust(MAX_BYTES + 1), "10 MB"),
    "most rows": (lambda _: b"31\n" * MAX_ROWS, "20000 good"),
    "a row more": (lambda _: b"31\n" * (MAX_ROWS + 1), "20,000 rows"),
    "most bad rows": (lambda _: b"A1 ? B1 = 30; gren > red\n" * MAX_ROWS, "None of the cards"),
    "all rows": (lambda _: b"1\n" * (MAX_BYTES // 2), "20,000 rows"),
    "one long card": (lambda _: b"(" * MAX_BYTES, "2,000"),
    "all commas": (lambda _: b"card,name\n".ljust(MAX_BYTES, b","), "no cards"),
    "all quotes": (lambda _: b'card,name\n31,"'.ljust(MAX_BYTES, b'"'), "1 good"),
    "stray quotes": (lambda _: b"card,name\n" + b'31,"a\n' * MAX_ROWS, "good"),
    "most unpacked": (lambda book: book("xlsx", ROWS, padding=MAX_UNPACKED - 5000), "1 good"),
    "more unpacked": (lambda book: book("xlsx", ROWS, padding=MAX_UNPACKED), "50 MB"),
    "most cells": (lambda book: book("xlsx", ROWS, more=FAR.format(20_000, "CV")), "1 good"),
    "more cells": (lambda book: book("xlsx", ROWS, more=FAR.format(20_000, "CW")), "2,000,000 cells"),
    "the last cell": (lambda book: book("xlsx", ROWS, more=FAR.format(1_048_576, "XFD")), "20,000 rows"),
    "a long cell, filled across": (lambda book: book("ods", ROWS, more=ACROSS), "50 MB"),
    "a long cell, filled down": (lambda book: book("xlsx", ROWS, shared=LONG, more=DOWN * 16_000), "50 MB"),
    "a short cell, filled down": (lambda book: book("xlsx", ROWS, shared="31", more=DOWN * 99), "100 good"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_file_is_answered_within_the_caps(name, workbook, tmp_path):
    make, answer = FILES[name]
    (tmp_path / "cards").write_bytes(make(workbook))
    done = subprocess.run([sys.executable, "-c", READ, tmp_path / "cards"], capture_output=True, text=True)
    assert answer in done.stdout, done.stderr[-500:]
