"""The workshop, its shelf and the card box in Spanish and French."""

from pathlib import Path
from random import Random

import pytest

import dcode
from dcode import words
from dcode.core.puzzle.notation.own_words import in_own_words
from dcode.files import progress
from tests.support.english import english_in

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
# What a script sends back or works from, and never shows.
DATA = ("view", "kind", "colours", "colour", "ready", "suggestions", "badge", "tool", "shown", "ring", "file")

pytestmark = pytest.mark.usefixtures("in_a_folder")


@pytest.fixture
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    progress.prefer(language="")


def seen(widget):
    parts = [part["aloud"] for part in widget.state.get("parts", ())]
    state = widget.state | {"parts": parts, "saved": widget.state.get("saved", "").replace("my-cards", "")}
    return [state, widget._words | {"speech": ""}, widget._label, widget.still()["image/svg+xml"]]


USES = {
    "empty": lambda shop: shop.clear(),
    "loose": lambda shop: (shop.clear(), shop.put(["use 3"]), shop.shape(["A1", "B1"])),
    "several": lambda shop: (shop.write("A1 ? B1 = 20; signs * /; red is even; no 1"), shop.suggest()),
    "clash": lambda shop: shop.write(in_own_words("A1 + B1 = 3; red > 4; sides 8; all operations")),
    "rolled": lambda shop: (shop.roll(), shop.put(["red > 6"])),
    "half typed": lambda shop: shop.write(in_own_words("A1 ? B1 = 20; red > blue; no 9")),
    "smaller dice": lambda shop: shop.sides(2),
    "saved": lambda shop: (shop.write("A1 ? B1 = 20; A1 is red"), shop.shelve("")),
    "preview": lambda shop: (shop.shelve("Luna"), shop.preview(0)),
    "deleted": lambda shop: (shop.shelve(""), shop.preview(0), shop.delete()),
    "played": lambda shop: (shop.write("A1 ? B1 = 20"), shop.switch("play")),
}


def used(use, stuck):
    Path("my-cards.csv").unlink(missing_ok=True)
    shop = dcode.workshop(EXAMPLE, stuck=stuck)
    shop.switch("build")
    shop.start_again()
    shop._chance = Random(1)
    use(shop)
    return shop


@pytest.mark.parametrize("code", ["es", "fr"])
@pytest.mark.parametrize(
    ("use", "stuck"), [*((use, False) for use in USES), ("clash", True), ("played", True)]
)
def test_a_change_of_language_loses_nothing_and_leaves_no_english(use, stuck, code):
    shop = used(USES[use], stuck)
    english, kept, board = shop.state, shop._kept.read(), shop._children.get("table")
    progress.prefer(language=code)
    assert not english_in(seen(shop), but=DATA)
    assert shop._kept.read() == kept and shop._children.get("table") is board
    again = used(USES[use], stuck)
    assert (again.state | {"can_undo": 0}, again._kept.read()) == (shop.state | {"can_undo": 0}, kept)
    progress.prefer(language="en")
    assert shop.state == english


def test_what_is_typed_in_a_language_is_saved_in_english():
    progress.prefer(language="es")
    shop = dcode.workshop()
    shop.write("A1 ? B1 = 20; la roja > azul; A1 es roja")
    shop.shelve("")
    assert shop.state["text"] == "A1 ? B1 = 20; rojo > azul; A1 es rojo"
    assert "A1 ? B1 = 20; red > blue; A1 is red" in Path("my-cards.csv").read_text(encoding="utf-8")


def test_a_damaged_file_sends_a_pupil_to_their_teacher(language):
    shop, file = dcode.workshop(EXAMPLE), Path("my-cards.csv")
    file.write_text("name,card\nLuna,A1 ? B1 = \nSol,A1 ? B1 = 6\n", encoding="utf-8")
    shop.list_cards()
    assert shop.state["unread"] and not english_in(shop.state["unread"][0].replace(file.name, ""))
    file.write_bytes(b"%PDF")
    for gesture, arguments in (("list_cards", {}), ("shelve", {"name": ""})):
        shop._receive({"gesture": gesture, "arguments": arguments})
        assert file.name in shop.problem and not english_in(shop.problem.replace(file.name, ""))
    assert file.read_bytes() == b"%PDF"


@pytest.mark.parametrize(
    "text", ["A1 ? B1 = 20; rojo > azul", "A1 ? B1 = 99", "A1 es rojo; sin 9", "97", "5"]
)
def test_the_card_box_follows_a_pupil_from_language_to_language(text):
    progress.prefer(language="es")
    box = dcode.card_box()
    box.use(text, False)
    spanish, held = box.state, box._held
    assert spanish["text"] == text and spanish["verdict"] + spanish["mistake"]
    progress.prefer(language="fr")
    assert box.state != spanish and box._held == held and not english_in(seen(box))
    assert "rojo" not in str([box.state, box._kept.read()])
    assert dcode.card_box().state["verdict"] == box.state["verdict"]
    progress.prefer(language="es")
    assert box.state == spanish and words.current() == "es"


@pytest.mark.parametrize(
    ("text", "aloud"),
    [
        ("A1 ? B1 = 6, red > 2", "Put semicolon between statements"),
        ("A1 B1 = 6", "write question mark for a white die, or one of + − × ÷."),
        ("A1 ? B1 = 6; red times 2 = 4", "Cards do not use times: write star."),
        ("A1 ? B1 = 6; red is not 2", "write ≠, as in red ≠ blue."),
    ],
)
def test_a_message_about_typing_names_its_marks_aloud(text, aloud):
    box = dcode.card_box()
    box.use(text, False)
    assert aloud.lower() in box.state["aloud"].lower() and "^" not in box.state["aloud"]
