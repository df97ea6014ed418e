import base64
from pathlib import Path
from random import Random

import pytest

import dcode
from dcode.dice.workshop.draft import Draft
from dcode.files.text import Upload

EXAMPLE = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"
SHAPES = ["A1 B1", "A1 A2", "A1 B2", "B1 A2 B2", "A1 B1 C1", "A1 B1 A2 B2", "A1 B1 B2 C2"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path_factory.mktemp("lessons"))


def badges(shop):
    return {part["text"]: part["badge"] for part in shop.state["parts"] if part["badge"]}


def test_pointing_and_typing_make_the_same_card():
    pointed, typed = dcode.workshop(), dcode.workshop()
    pointed.shape(["A1", "B1", "B2"])
    for statement in ("blue > green > red", "A1 ? B1 = 30", "use 3", "B1 - B2 = 2"):
        pointed.put([statement])
    typed.write("a1?b1=30\nB1 − B2 = 2; Blue>green>red; use 3.")
    assert pointed.state == typed.state
    assert typed.state["text"] == EXAMPLE
    assert typed.state["verdict"]["headline"] == f"Exactly 1 solution · level {dcode.grade(EXAMPLE).level}"


def test_every_challenge_can_be_copied_by_pointing():
    for number in range(1, 97):
        card = dcode.challenge(number)
        draft = Draft().shaped(list(card.squares))
        for statement in card.statements:
            draft = draft.put(str(statement))
        assert sorted(map(str, draft.card().statements)) == sorted(map(str, card.statements))


def test_half_typed_text_loses_nothing():
    shop = dcode.workshop(EXAMPLE)
    shop.write(EXAMPLE + "; gren")
    assert "did you mean green?" in shop.state["typing"] and str(shop.card) == EXAMPLE
    shop.clear()
    shop.undo()
    assert shop.state["text"] == EXAMPLE and "typing" not in shop.state


def test_spare_and_clashing_clues_are_marked():
    shop = dcode.workshop(EXAMPLE + "; no 1")
    assert badges(shop) == {"no 1": "spare"}
    shop.put(["no 3"], instead_of="no 1")
    assert badges(shop) == {"use 3": "clash", "no 3": "clash"}


def test_the_two_solutions_differ_and_each_can_be_seen():
    shop, seen = dcode.workshop("A1 ? B1 = 20"), set()
    for _ in range(3):
        first, second = (solution["picture"] for solution in shop.state["solutions"])
        seen |= {first, second}
        shop.browse()
    assert len(seen) == 4


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_a_rolled_answer_is_what_every_suggestion_leaves(shape):
    for seed in range(3):
        shop = dcode.workshop()
        shop._chance = Random(seed)
        shop.shape(shape.split())
        shop.roll()
        shop.suggest()
        answer, suggestions = shop._draft.answer, shop.state["suggestions"]
        assert shop.state["solutions"][0]["yours"] and suggestions
        for clues in suggestions:
            assert dcode.solve("; ".join([shop.state["text"], *clues])).solutions() == [answer]


def test_a_clue_that_shuts_out_the_chosen_answer_is_marked():
    shop = dcode.workshop("A1 ? B1 = 20; A1 is red")
    shop.keep(0)
    wrong = f"red != {shop._draft.answer.squares['A1'].number}"
    shop.put([wrong])
    assert badges(shop) == {wrong: "not yours"}


def test_a_square_has_one_colour_and_takes_its_statements_with_it():
    shop = dcode.workshop(EXAMPLE)
    for paint in ("A1 is red", "A1 is blue", "B2 is blue"):
        shop.put([paint])
    assert shop.state["text"] == EXAMPLE + "; B2 is blue"
    shop.shape(["A1", "B1"])
    assert shop.state["text"] == "A1 ? B1 = 30; blue > green > red; use 3"
    assert "3 colours" in shop.state["verdict"]["advice"]


def test_someone_stuck_is_never_sent_the_answer():
    shop = dcode.workshop(stuck=True)
    shop.suggest()
    for text in ("A1 ? B1 = 30", EXAMPLE + "; no 1"):
        shop.write(text)
        assert not (shop.state["solutions"] or shop.state["suggestions"] or badges(shop))
    with pytest.raises(dcode.BadInput):
        shop.switch("walk")
    shop.switch("play")
    board = shop._children["table"]
    for _ in range(6):
        board.hint()
        assert 1 <= len(board.state["hint"]["parts"]) <= 2


def test_one_of_ours_is_marked_until_it_is_changed():
    shop = dcode.workshop(61)
    assert shop.state["title"] == "dcode's own card 61"
    shop.put(["red < 7"])
    assert shop.state["title"] == ""


def test_saving_and_handing_a_card_to_a_friend():
    maker = dcode.workshop(EXAMPLE)
    maker.shelve("../Comet")
    assert sorted(path.name for path in Path().iterdir()) == [".saving", "my-cards.csv"]
    friend = dcode.workshop()
    friend.list_cards()
    friend.fetch(0, "play")
    card = friend._children["table"].card
    assert (card.name, str(card)) == ("../Comet", EXAMPLE)


def test_a_visitor_downloads_and_writes_no_file(monkeypatch):
    monkeypatch.setenv("DCODE_SHARED", "1")
    shop = dcode.workshop(EXAMPLE)
    shop.shelve("Comet")
    shop.write("A1 ? B1 = 20")
    shop.download()
    cards = dcode.read_cards(Upload("a.csv", base64.b64decode(shop.state["file"]["data"])))
    assert list(map(str, cards)) == [EXAMPLE, "A1 ? B1 = 20"]
    assert not list(Path().iterdir())


@pytest.mark.slow
def test_a_child_who_taps_everything_meets_only_plain_messages():
    chance, shop = Random(3), dcode.workshop()
    texts = [
        *EXAMPLE.split("; "),
        "A1 ? A2 = 4",
        "A1 ? B2 = -1",
        "5 ? A1 = B1",
        "A1 ? B1 ? C1 = 2",
        "B2 is yellow",
    ]
    texts += [
        "A1 is red",
        "no 3",
        "all operations",
        "signs + -",
        "red / 0 = 1",
        "red >",
        "( (",
        "7",
        "D4 ? 1 = 2",
    ]
    gestures = [
        *[lambda: ("put", {"statements": [chance.choice(texts)], "instead_of": chance.choice(texts)})] * 6,
        lambda: ("remove", {"statement": chance.choice(texts)}),
        lambda: ("shape", {"squares": chance.choice(SHAPES).split()}),
        lambda: ("write", {"text": "; ".join(chance.sample(texts, 3))}),
        lambda: ("switch", {"view": chance.choice(["build", "play", "walk"])}),
        lambda: ("keep", {"which": chance.randrange(2)}),
        lambda: ("fetch", {"index": 0, "view": "build"}),
        lambda: (chance.choice(["undo", "clear", "browse", "roll", "download", "list_cards"]), {}),
        lambda: (chance.choice(["delete", "start_again"]), {}),
        lambda: ("preview", {"index": 0}),
        lambda: ("rename", {"name": "Rocket"}),
        lambda: ("shelve", {"name": "Comet"}),
    ]
    shop._chance, kinds = chance, set()
    for _ in range(300):
        gesture, arguments = chance.choice(gestures)()
        shop._receive({"gesture": gesture, "arguments": arguments})
        assert "Something went wrong" not in shop.problem, (gesture, arguments, shop.state["text"])
        assert shop.card is None or str(shop.card) == shop.state["text"]
        kinds.add(shop.state["verdict"]["kind"])
    assert kinds >= {"unfinished", "none", "several"}
