"""Solutions and steps give their numbers, and every picture can be saved."""

import io
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import dcode
from dcode import BadInput, Card, island, odds, search
from dcode.core.puzzle import solver

CARD = "A1 ? B1 = 30; red > blue"
PICTURES = {
    "card": lambda: dcode.challenge(31),
    **{name: lambda name=name: getattr(dcode, name)(31) for name in ("play", "prove", "walk", "workshop")},
    "card box": lambda: dcode.card_box(CARD),
    "empty card box": dcode.card_box,
    "empty workshop": dcode.workshop,
    "room": dcode.room,
    **{name: lambda name=name: getattr(search, name)(31) for name in ("funnel", "space", "tree", "race")},
    "census": lambda: search.census(calculations=["A1 ? B1 = 30"], most=1),
    "gallery": island.gallery,
    "table": lambda: island.table(seed=1),
    "simulation": lambda: island.simulate(2, games=5),
    "one player": lambda: island.simulate(1, games=5),
    "comparison": lambda: island.compare({str(n): island.simulate(n, games=5) for n in (2, 3)}),
    "trials": lambda: odds.chart("Heads?", lambda rng: rng.random() < 0.5, seed=1, start=10),
    "blank tree": lambda: odds.tree(fill=True),
    "code map": odds.code_map,
}


def words_in(path):
    return " ".join(ElementTree.parse(path).getroot().itertext())


def test_a_row_for_each_solution(random_cards):
    for card in random_cards(30, seed=21, most_squares=3, sides=8):
        result = dcode.solve(card)
        columns = result.columns()
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        assert len(rows) == result.count and {*card.squares, *card.colours} <= {*columns}
        for row, board in zip(rows, result.solutions(None), strict=True):
            colours = {f"{square} colour": die.colour for square, die in board.squares.items()}
            signs = {f"sign {number}": sign for number, sign in enumerate(board.circles, 1)}
            assert row == board.numbers | colours | signs


def test_the_cap_on_solutions_is_never_silent(monkeypatch):
    assert solver.MOST_ROWS == 100_000
    monkeypatch.setattr(solver, "MOST_ROWS", 3)
    result = dcode.solve("A1 ? B1 = 30")
    with pytest.warns(UserWarning, match="first 3 of 4 solutions"):
        assert result.columns()["A1"] == [5, 5, 6]
    assert [len(result.columns(limit)["A1"]) for limit in (0, np.int8(2), 99)] == [0, 2, 4]
    with pytest.raises(BadInput, match="whole number"):
        result.columns(-1)


def test_a_row_for_each_step():
    steps = dcode.explain("A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3")
    columns = steps.columns()
    assert columns["step"] == [1, 2, 3, 4, 5] and columns["uses"][:2] == ["A1 ? B1 = 30", "use 3"]
    assert (columns["before"], columns["remaining"]) == ([5184, 144, 24, 12, 6], [144, 24, 12, 6, 1])
    assert (columns["text"][1], columns["technique"][1]) == (steps[1].text, steps[1].technique)
    assert dcode.walk(steps.card).columns() == columns


def test_one_figure_and_a_tree_have_columns_too():
    assert odds.key_chance(1).columns() == {"value": [3 / 33]}
    tree = odds.tree().columns()
    assert (tree["first"][1], tree["second"][1], tree["chance"][1]) == (
        "stone",
        "no stone",
        30 * 20 / (50 * 49),
    )
    assert sum(tree["chance"]) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("name", PICTURES)
def test_every_picture_is_saved_in_each_kind_of_file(name, tmp_path):
    picture = PICTURES[name]()
    svg, png, pdf = (picture.save(tmp_path / f"é {name}.{kind}") for kind in ("svg", "PNG", "pdf"))
    width = float(ElementTree.parse(svg).getroot().get("width"))
    assert "Press Start" not in words_in(svg) and "Run the notebook" not in words_in(svg)
    with Image.open(png) as image:
        assert image.width == pytest.approx(3 * width, abs=2) and len(image.convert("L").getcolors()) > 20
    [page] = PdfReader(io.BytesIO(pdf.read_bytes())).pages
    assert float(page.mediabox.width) == pytest.approx(width * 72 / 96, abs=1)


def test_a_widget_is_saved_as_it_stands(tmp_path):
    file, funnel = tmp_path / "now.svg", search.funnel(31)
    before = funnel.save(file).read_text("utf-8")
    [best] = [b for row in funnel.state["rows"] for b in row["buttons"] if "Best" in b["label"]]
    funnel.tap(best["key"])
    assert funnel.save(file).read_text("utf-8") != before
    empty, filled = (dcode.play(CARD, start=start) for start in (None, {"A1": ("red", 6)}))
    assert empty.save(file).read_bytes() == Card.parse(CARD).save(file).read_bytes()
    assert empty.save(file).read_bytes() != filled.save(file).read_bytes()
    room = dcode.room()
    room.play(0)
    assert room.save(file).read_bytes() == dcode.challenge(1).save(file).read_bytes()


def test_any_step_of_a_walkthrough(tmp_path):
    walk, file = dcode.walk(31), tmp_path / "step.svg"
    assert "Step 1 of" in words_in(walk.save(file)) and "Step 3 of" in words_in(walk.save(file, step=3))
    assert "The start" in words_in(walk.save(file, step=0))
    with pytest.raises(BadInput, match="no step 99"):
        walk.save(file, step=99)


def test_a_name_in_a_picture_stays_text(tmp_path):
    name = '#panic() <b>&"'
    card = Card(Card.parse(CARD).statements, name)
    assert name in words_in(card.save(tmp_path / "card.svg"))
    assert "#panic()" in PdfReader(card.save(tmp_path / "card.pdf")).pages[0].extract_text()


@pytest.mark.parametrize("name", ["card", "card.jpg", ".svg", "", None, 3, b"card.svg", "a\0.svg"])
def test_a_bad_name_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match=r"\.svg, \.png or \.pdf"):
        dcode.challenge(1).save(name)
    assert not [*tmp_path.iterdir()]


def test_a_file_that_cannot_be_written(tmp_path):
    with pytest.raises(BadInput, match="no folder"):
        dcode.challenge(1).save(tmp_path / "slides" / "card.svg")
    (tmp_path / "card.svg").mkdir()
    with pytest.raises(BadInput, match="could not be saved"):
        dcode.challenge(1).save(tmp_path / "card.svg")


def test_without_typst_only_svg_is_saved_and_an_old_file_is_kept(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    (old := tmp_path / "card.png").write_bytes(b"old")
    with pytest.raises(BadInput, match=r"A PNG file needs the typst.*\.svg works"):
        dcode.challenge(1).save(old)
    assert old.read_bytes() == b"old" and dcode.challenge(1).save(tmp_path / "card.svg").stat().st_size
