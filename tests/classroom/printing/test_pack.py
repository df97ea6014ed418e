import io
import platform
import re
import subprocess
import sys
from itertools import combinations, islice, product
from math import ceil, floor

import pytest
from pypdf import PdfReader

from dcode.classroom.class_list import LONGEST_NAME, Pupil
from dcode.classroom.printing import pack, paper
from dcode.classroom.printing.answer_key import in_place, keyed
from dcode.classroom.printing.pack import Order, deal, pack_pdf
from dcode.classroom.printing.paper import Paper
from dcode.cli import main
from dcode.core.puzzle.card import Card
from dcode.core.puzzle.generator import stream
from dcode.core.puzzle.grading import grade
from dcode.core.puzzle.reasoning.glyphs import CaseRow, Glyph
from dcode.core.puzzle.solver import solve
from dcode.errors import BadInput
from dcode.language.explanation import explain


def pupils(*levels):
    return [Pupil(f"Sample Pupil {n}", level) for n, level in enumerate(levels, 1)]


def test_everyone_gets_their_own_cards_at_their_level():
    sheets = list(deal(pupils(1, 1, None, 3, 4), Order(cards=2, level=2, seed=1)))
    assert [[grade(card).level for card in sheet.cards] for sheet in sheets] == [
        [n, n] for n in (1, 1, 2, 3, 4)
    ]
    assert len({card for sheet in sheets for card in sheet.cards}) == 10


@pytest.mark.slow
def test_neighbours_differ_even_when_cards_are_scarce():
    sheets = list(deal(pupils(*[1] * 30), Order(skill="division", seed=1)))
    assert all(len(set(sheet.cards)) == 6 for sheet in sheets)
    for start in range(len(sheets) - 3):
        assert len({card for sheet in sheets[start : start + 4] for card in sheet.cards}) == 24


def test_when_a_level_runs_out_the_cards_come_round_again(monkeypatch):
    def five_cards(*order):
        yield from islice(stream(*order), 5)
        raise BadInput("Only 5 such cards were found.")

    monkeypatch.setattr(pack, "stream", five_cards)
    cards = [card for sheet in deal(pupils(1, 1, 1, 1), Order(cards=2, seed=1)) for card in sheet.cards]
    assert len(set(cards[:5])) == 5 and cards[5:] == cards[:3]
    with pytest.raises(BadInput, match="Only 5"):
        list(deal(pupils(1, 1), Order(cards=3, seed=1)))


def test_a_seed_makes_the_same_sheets_and_a_newcomer_changes_none():
    first = list(deal(pupils(1, 2), Order(cards=2, seed=5)))
    assert list(deal(pupils(1, 2, 1), Order(cards=2, seed=5)))[:2] == first
    assert list(deal(pupils(1, 2), Order(cards=2, seed=6))) != first


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_each_skill_is_practised(level):
    def cards(skill):
        return next(deal([], Order(cards=2, level=level, skill=skill, seed=2))).cards

    def signs(card):
        return set(solve(card).solutions()[0].circles) | card.printed_signs

    assert all(
        card.faces == ("+", "-") and not re.search("[*/]", str(card)) for card in cards("add-subtract")
    )
    assert all("/" in signs(card) for card in cards("division"))
    assert all("*" in signs(card) for card in cards("multiplication"))
    assert all(re.search("[<>]", str(card)) for card in cards("inequalities"))


def test_named_sheets_then_the_worked_key(pages):
    names = ['#panic("x") *Team* $Comet$ <b>', "007", "007"]
    order = Order(cards=2, seed=3, steps=True)
    sheets = list(deal([Pupil(name) for name in names], order))
    printed = pages(pack_pdf(sheets, order, Paper()))
    fronts, key = printed[:3], "".join(printed[3:])
    assert [name in page and "seed 3" in page for name, page in zip(names, fronts, strict=True)] == [True] * 3
    for step in (step for sheet in sheets for card in sheet.cards for step in explain(card)):
        assert step.text.replace(" ", "") in key.replace(" ", "")
        assert not any(step.text in page for page in fronts)


def test_the_key_lays_each_answer_out_as_the_card_does():
    for sheet in deal(pupils(1, 2, 3), Order(seed=1)):
        for card, key in zip(sheet.cards, sheet.keys, strict=True):
            [answer], drawn = solve(card).solutions(), in_place(card, key)
            dice = {"AB"[x] + "12"[y]: (colour, number) for x, y, colour, number, _ in drawn["dice"]}
            assert dice == answer.squares and sum(first for *_, first in drawn["dice"]) == 1
            for x, y, sign in drawn["signs"]:
                a, b = (dice["AB"[end(x)] + "12"[end(y)]][1] for end in (floor, ceil))
                made = {"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign]
                ends = tuple("AB"[end(x)] + "12"[end(y)] for end in (floor, ceil))
                assert [line.result for line in card.calculations if line.squares == ends] == [made]


@pytest.mark.parametrize(
    ("level", "card", "pointers"),
    [
        (1, "A1 ? B1 = 30; B1 is red; red < blue", [("Start", ["A1 ◯ B1 = 30"]), ("Then", ["R < B"])]),
        (
            1,
            "A1 ? B1 = 30; A1 is red; red > 5",
            [("Start", ["A1 is red", "R > 5"]), ("Then", ["A1 ◯ B1 = 30"])],
        ),
    ],
)
def test_the_key_points_a_stuck_pupil_somewhere(level, card, pointers):
    assert keyed(Card.parse(card), level, False)[1].pointers == pointers


def test_on_level_4_the_key_names_what_must_be_weighed_together(pages):
    order = Order(cards=2, level=4, seed=1)
    (sheet,) = deal([], order)
    assert sheet.keys[0].pointers == [("Start", ["G + R = 4"]), ("Together", ["top row", "B − Y = G"])]
    thirty = [sheet._replace(name=f"Team {n}", cards=cards, keys=keys) for n, cards, keys in _mixes(sheet)]
    printed = pages(pack_pdf(thirty, Order(level=4), Paper()))
    assert len(printed) == 30 + 4 and "Together: top row" in printed[30]


def _mixes(sheet):
    """Thirty different sheets of six, from only two cards."""
    for n, picks in enumerate(islice(product((0, 1), repeat=6), 30)):
        yield n, tuple(sheet.cards[i] for i in picks), tuple(sheet.keys[i] for i in picks)


def test_the_key_draws_the_cases_that_weigh_two_statements(pages):
    order = Order(cards=1, seed=3, steps=True)
    (sheet,) = deal([], order)
    one, other = (Glyph("number", 701),), (Glyph("number", 802),)
    steps = [
        ("Both.", (CaseRow((one, other), False),)),
        ("One.", (CaseRow(((Glyph("number", 903),),), True),)),
    ]
    key = pages(pack_pdf([sheet._replace(keys=[sheet.keys[0]._replace(steps=steps)])], order, Paper()))[-1]
    assert [number in key for number in ("701", "802", "903")] == [True, True, False]


def test_a_big_pack_keeps_its_order_and_its_page_numbers(pages, monkeypatch):
    monkeypatch.setattr(pack, "CARDS_AT_A_TIME", 2)
    monkeypatch.setattr(pack, "ANSWERS_AT_A_TIME", 2)
    order = Order(cards=1, seed=3, steps=True)
    printed = pages(pack_pdf(list(deal(pupils(1, 1, 1), order)), order, Paper()))
    whose = [re.findall(r"Sample Pupil (\d)", page) for page in printed]
    assert whose == [["1"], ["2"], ["3"], ["1", "2"], ["3"], ["1", "2"], ["3"]]
    assert [page.split()[-1] for page in printed] == list("1234567")


def test_the_same_cards_need_one_key(pages):
    order = Order(cards=7, seed=3, same=True)
    sheets = list(deal(pupils(1, 1), order))
    printed = pages(pack_pdf(sheets, order, Paper("letter", photocopy=True)))
    assert sheets[0].cards == sheets[1].cards
    assert [page.count("Everyone on level 1") for page in printed] == [0, 0, 0, 0, 1]


def test_names_in_other_scripts_print_or_the_font_is_named(pages, monkeypatch):
    import typst

    names = ["Ομάδα", "Команда", "Drużyna", "Đội"]
    order = Order(cards=1, seed=1)
    printed = pages(pack_pdf(list(deal(list(map(Pupil, names)), order)), order, Paper()))
    assert all(name in page for name, page in zip(names, printed, strict=False))

    monkeypatch.setattr(paper, "fonts", lambda: typst.Fonts(include_system_fonts=False))
    with pytest.raises(BadInput) as refusal:
        next(deal(list(map(Pupil, [*names, "ทีม", "小组"])), order))
    assert re.findall(r"print (\S+)\. Install (.*?) \(", str(refusal.value)) == [
        ("ทีม", "Noto Sans Thai"),
        ("小组", "Noto Sans CJK"),
    ]


def words_on_each_page(pdf):
    """The left, top, right and bottom of each word, in points."""
    found = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True)
    box = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
    return [
        [(*map(float, edges), word) for *edges, word in re.findall(box, page)]
        for page in found.stdout.decode().split("<page ")[1:]
    ]


@pytest.mark.parametrize(
    "name",
    [
        "Samplepupil" * 4,
        "Sample Pupil Maximiliana Featherstonehaugh 1",
        ("Sample Pupil Wolfeschlegelsteinhausen " * 3)[:LONGEST_NAME],
        "Sample".ljust(LONGEST_NAME, "W"),
    ],
)
def test_a_long_name_is_printed_whole_and_over_nothing(name, pages):
    order = Order(cards=1, seed=1, steps=True)
    pdf = pack_pdf(list(deal([Pupil(name)], order)), order, Paper())
    printed = [re.sub(r"[\s\u200b]", "", page) for page in pages(pdf)]
    assert [name.replace(" ", "") in page for page in printed] == [True] * 3  # sheet, answers, steps
    for number, words in enumerate(words_on_each_page(pdf), 1):
        heading = [word for word in words if word[1] < 200]
        assert max(word[2] for word in heading) < (563 if number == 2 else 555)  # the right margin of A4
        for a, b in combinations(heading, 2):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            assert across < 1 or down < 4, (a, b)
    assert PdfReader(io.BytesIO(pdf)).outline[0].title == name


def test_windows_on_arm_is_told_how_to_print(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    assert main(["pack", "--cards", "1", "-o", str(tmp_path / "pack.pdf")]) == 2
    assert "x64 Python" in capsys.readouterr().err and not (tmp_path / "pack.pdf").exists()


def test_the_command(tmp_path, pages, capsys):
    names, pdf = tmp_path / "ma liste.txt", tmp_path / "pack é.pdf"
    names.write_text("Team Comet\nTeam Nebula\n")
    assert main(["pack", str(names), "-o", str(pdf), "--cards", "1"]) == 0
    first, seed = pdf.read_bytes(), re.search(r"Seed (\d+)", capsys.readouterr().out)[1]
    assert "Team Nebula" in pages(first)[1]
    assert main(["pack", str(names), "-o", str(pdf), "--cards", "1", "--seed", seed]) == 0
    assert pdf.read_bytes() == first
    assert main(["pack", "-o", str(pdf), "--cards", "1"]) == 0
    assert "Name" in pages(pdf.read_bytes())[0] and len(pages(pdf.read_bytes())) == 2
    assert main(["pack", "-o", str(pdf), "--cards", "1", "--steps"]) == 0
    assert "Worked steps" in pages(pdf.read_bytes())[2]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--cards", "0"], "from 1 to 24"),
        (["--cards", "25"], "from 1 to 24"),
        (["--level", "5"], "1, 2, 3 or 4"),
        (["-o", "class.csv"], "must end in .pdf"),
        (["-o", "nowhere/pack.pdf"], "no folder"),
        (["missing.csv"], "no file"),
    ],
)
def test_bad_orders_write_nothing(flags, message, tmp_path, monkeypatch, capsys):
    (empty := tmp_path / "empty").mkdir()
    monkeypatch.chdir(empty)
    assert main(["pack", *flags]) == 2
    assert message in capsys.readouterr().err and not list(empty.iterdir())
