import errno
import json
import shutil
from pathlib import Path

import nbformat
import pytest

import dcode
from dcode import island, lesson
from dcode.classroom import notebooks
from dcode.files import progress, saving
from dcode.files.cards import save_card

SAMPLE = Path(__file__).parents[2] / "samples" / "built-lesson-1.ipynb"


def shown(teacher):
    """The widget that the notebook's last cell makes."""
    return eval(teacher.sources[-1], {"dcode": dcode, "island": island, "lesson": lesson})


def for_pupils(teacher):
    return json.dumps(notebooks.for_pupils(teacher.notebook), ensure_ascii=False)


def test_the_result_is_a_notebook_like_ours(teacher):
    teacher.do("pick", card="7", how="check", wanted=True)
    teacher.add("game", players="1", computers="2", skill="sharp", target="5")
    notebook, ours = teacher.notebook, notebooks.bundled_notebook("01-first-dice.ipynb")
    nbformat.validate(notebook)
    assert teacher.path.name == "my-times-tables.ipynb"
    assert notebook["metadata"]["kernelspec"] == ours["metadata"]["kernelspec"]
    assert teacher.sources[0] == f"# Times tables\n\n{notebooks.START_LINE}"
    assert [text.splitlines()[-1] for text in teacher.sources[1:]] == [
        "lesson.who()",
        "## Card 7",
        'dcode.play(7, marking="check")',
        "## The treasure game",
        'island.table(1, computers=["sharp", "sharp"], target=5)',
    ]
    assert all(cell["metadata"]["slideshow"] == {"slide_type": "slide"} for cell in notebook["cells"][::2])
    assert all(cell["metadata"]["jupyter"] == {"source_hidden": True} for cell in notebook["cells"][1::2])


@pytest.mark.parametrize(
    ("fields", "verdicts"),
    [
        (
            {"answer": "3/4", "slip1": "4/3", "feedback1": "Upside down."},
            {"0.75": "right", "4/3": "slip", "1": "wrong"},
        ),
        ({"answer": "2/3", "places": "2"}, {"0.67": "right", "0.7": "wrong"}),
        ({"sort": "several", "answer": "2, 3, 6"}, {"6 2 3": "right", "2 3": "wrong"}),
        (
            {
                "sort": "choice",
                "choice1": "Odd",
                "choice2": "No",
                "choice4": "Even",
                "right": "4",
                "reply1": "Ah",
            },
            {"Even": "right", "Odd": "slip", "No": "wrong"},
        ),
        ({"answer": "5", "sort": "open"}, {"5": "unread"}),
    ],
)
def test_each_sort_of_question_is_marked(teacher, fields, verdicts):
    teacher.add("question", question="Well?", hints="Look.\n\nLook again.", card="8", **fields)
    box = shown(teacher)
    assert {typed: box.mark(typed).verdict for typed in verdicts} == verdicts
    assert box.item()["asked"]["card"] == 8 and '["Look.", "Look again."]' in teacher.sources[-1]


def test_a_reworded_question_keeps_its_key_and_another_gets_its_own(teacher):
    teacher.add("question", question="6 × 7?", answer="42")
    key = shown(teacher).item()["key"]
    teacher.reload()
    teacher.type(question="Six sevens?")
    assert shown(teacher).item()["key"] == key
    teacher.add("question", question="Six sevens?", answer="42")
    assert shown(teacher).item()["key"] != key


@pytest.mark.parametrize(
    ("kind", "fields", "advice"),
    [
        ("question", {"question": "SECRET"}, "Type the answer"),
        ("question", {"question": "SECRET", "answer": "blue"}, "must be a number"),
        ("question", {"question": "SECRET", "answer": "2, 3"}, "Several numbers"),
        ("question", {"question": "SECRET", "answer": "2", "slip1": "3"}, "slip 1 needs both"),
        ("question", {"question": "SECRET", "sort": "choice", "choice1": "a", "choice2": "a"}, "twice"),
        ("card", {"heading": "SECRET", "card": "97"}, "no challenge 97"),
        ("card", {"heading": "SECRET", "card": "A1 + B1 = 7", "how": "prove"}, "one solution can be proved"),
        ("game", {"heading": "SECRET", "players": "4", "computers": "2"}, "5 seats"),
    ],
)
def test_an_unfinished_screen_is_kept_but_not_given_to_pupils(teacher, kind, fields, advice):
    teacher.add(kind, **fields)
    teacher.reload()
    assert advice in teacher.here["to_do"] and fields.items() <= teacher.form.state["fields"].items()
    nbformat.validate(teacher.notebook)
    assert "SECRET" not in for_pupils(teacher)


def test_a_note_goes_only_in_a_teachers_cell(teacher):
    teacher.add("words", text="Hello", note="SECRET")
    assert teacher.sources[-1] == "**For the teacher.** SECRET"
    assert "Hello" in for_pupils(teacher) and "SECRET" not in for_pupils(teacher)
    teacher.type(note="")
    assert teacher.sources[-1].endswith("Hello")


def test_a_card_that_is_not_unique_gets_a_warning(teacher):
    teacher.add("card", card="A1 + B1 = 7; A1 is red")
    assert "6 solutions" in teacher.here["warning"]
    teacher.type(card="A1 + B1 = 13")
    assert "no solution" in teacher.here["warning"]
    teacher.type(card="A1 + B1 = 12; A1 is red", how="prove")
    assert teacher.here["warning"] == "" and shown(teacher).item()["kind"] == "proof"


def test_cards_come_from_the_96_the_workshop_and_the_generator(teacher):
    def offered(source, **wishes):
        teacher.do("browse", source=source, **wishes)
        return teacher.form.offered["offers"]

    ours = [int(offer["card"]) for offer in offered("ours", level=2)]
    assert len(ours) == 24 and dcode.grade(ours[0]).level == dcode.grade(ours[-1]).level == 2
    assert offered("shelf") == []
    save_card(dcode.Card.parse("A1 + B1 = 7; A1 is red"), teacher.folder / "my-cards.csv")
    assert "6 solutions" in offered("shelf")[0]["warning"]
    for offer in offered("new", level=1, skill="division"):
        assert dcode.grade(offer["card"]).level == 1
        assert "/" in [*dcode.solve(offer["card"]).solutions()[0].circles, *offer["card"]]


def test_whatever_is_sent_twice_happens_once(at_desk):
    def twice(gesture, **arguments):
        at_desk.do(gesture, **arguments)
        at_desk.do(gesture, **arguments)
        return at_desk.headings[1:]

    twice("start", title="Once")
    assert len(list(at_desk.folder.glob("*.ipynb"))) == 1
    twice("pick", card="1", how="play", wanted=True)
    twice("borrow", lesson="01", screen="2", wanted=True)
    assert twice("add", kind="question") == ["Card 1", "Make 7", "Your turn"]
    assert twice("move", screen=at_desk.here["id"], to=2) == ["Card 1", "Your turn", "Make 7"]
    assert twice("remove", screen=at_desk.here["id"]) == ["Card 1", "Make 7"]
    assert twice("pick", card="1", how="play", wanted=False) == ["Make 7"]
    assert twice("undo", depth=2) == ["Card 1", "Make 7"]
    assert twice("undo", depth=1) == ["Card 1", "Your turn", "Make 7"]


def test_the_title_stays_first_and_a_new_screen_follows_the_chosen_one(teacher):
    title = teacher.here["id"]
    teacher.do("move", screen=teacher.add("words", heading="B"), to=0)
    teacher.do("move", screen=title, to=1)
    teacher.do("remove", screen=title)
    teacher.do("choose", screen=title)
    teacher.add("words", heading="A")
    assert teacher.headings == ["Times tables", "A", "B"]


def test_cells_that_were_written_by_hand_survive(teacher):
    question = teacher.add("question", question="6 × 7?", answer="42")
    teacher.do("pick", card="1", how="play", wanted=True)
    extra = nbformat.v4.new_code_cell("print(1)")
    screen = nbformat.v4.new_markdown_cell("## *Mine*", metadata={"slideshow": {"slide_type": "slide"}})

    def change(notebook):
        notebook["cells"][3]["source"] = 'lesson.ask("Mine?", answer=1)'
        notebook["cells"][4:4] = [extra, screen]
        notebook["metadata"]["authors"] = [{"name": "Me"}]

    teacher.by_hand(change)
    teacher.do("choose", screen=question)
    assert teacher.form.state["edited"] == ["question"] and "answer" not in teacher.form.state["boxes"]
    teacher.type(heading="Sevens", answer="43")
    teacher.do("move", screen=question, to=3)
    assert teacher.sources[2] == "## *Mine*" and teacher.notebook["metadata"]["authors"]
    mine = ["## Sevens", 'lesson.ask("Mine?", answer=1)', "print(1)"]
    assert teacher.sources[-3:] == mine

    teacher.do("take_back", screen=question)
    assert "6 × 7?" in teacher.sources[-2] and teacher.sources[-1] == "print(1)"
    teacher.do("undo", depth=1)
    assert teacher.sources[-3:] == mine


def test_no_file_but_its_own_is_written(teacher):
    folder, made = teacher.folder, teacher.path.read_bytes()
    others = {
        folder / "my-sums.ipynb": nbformat.writes(nbformat.v4.new_notebook()).encode(),
        folder / "My-Sums-2.ipynb": b"[",
        folder / "01-first-dice.ipynb": made,
        folder / "newer.ipynb": made.replace(b'"version": 1', b'"version": 2'),
        folder.parent / "above.ipynb": made,
    }
    for path, data in others.items():
        path.write_bytes(data)
    title = teacher.here["id"]
    for name in (*(path.name for path in others), "../above.ipynb"):
        assert name in teacher.tries("reopen", file=name)
        assert name in teacher.tries("edit", file=name, screen=title, field="heading", text="Changed")
    teacher.do("reopen", file="")
    assert teacher.form.state["saved"] == [("my-times-tables.ipynb", "Times tables")]
    teacher.do("start", title="Sums")
    assert teacher.path.name == "my-sums-3.ipynb"
    assert all(path.read_bytes() == data for path, data in others.items())


def test_words_that_a_full_disk_refused_are_saved_with_the_next_change(teacher, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = teacher.add("words", heading="One")
    with monkeypatch.context() as disk:
        disk.setattr(saving, "write", full)
        assert "No space" in teacher.tries(
            "edit", file=teacher.path.name, screen=screen, field="text", text="Kept"
        )
        assert "No space" in teacher.tries("remove", screen=screen)
    assert teacher.form.state["unsaved"]
    teacher.type(heading="Two")
    assert teacher.sources[-1] == "## Two\n\nKept"
    assert not teacher.form.state["unsaved"] and not teacher.form.state["undo"]


def test_a_reload_keeps_a_title_and_a_deleted_lesson_is_forgotten(at_desk):
    at_desk.do("name", text="Half a ti")
    at_desk.reload()
    assert at_desk.form.state["title"] == "Half a ti"
    at_desk.do("start", title="Gone")
    at_desk.path.unlink()
    at_desk.reload()
    at_desk.do("edit", late=True, file="my-gone.ipynb", screen="x", field="text", text="Late")
    assert at_desk.form.state == {"file": "", "title": "", "saved": []}


def test_a_preview_is_live_and_saves_nothing(teacher):
    screen = teacher.add("question", question="6 × 7?", answer="42")
    teacher.do("choose", screen=screen, preview=True)
    (box,) = teacher.form._children.values()
    box._handle_custom_msg({"gesture": "answer", "arguments": {"typed": "42"}}, [])
    assert box.state["verdict"] == "right"
    teacher.do("choose", screen=screen)
    assert box.comm is None and not progress.pupil() and not progress.current().exercises
    assert not list(progress.home().rglob("*.json"))


def test_a_preview_runs_no_code_from_the_file(teacher):
    teacher.do("borrow", lesson="01", screen="2", wanted=True)
    teacher.by_hand(lambda notebook: notebook["cells"][-1].update(source="open('ran', 'w')"))
    teacher.do("choose", screen=teacher.here["id"], preview=True)
    assert "by hand" in teacher.form.state["preview"][-1]["aside"] and not (teacher.folder / "ran").exists()


def test_the_sample_reopens_and_can_be_changed(at_desk):
    shutil.copy(SAMPLE, at_desk.folder)
    at_desk.do("reopen", file=SAMPLE.name)
    screens = at_desk.form.state["screens"]
    assert [one["kind"] for one in screens] == ["title", "words", "card", "game", "borrowed", "question"]
    assert not any(one["to_do"] for one in screens)
    assert at_desk.form.state["fields"]["note"] == "Listen for doubling."
    at_desk.type(answer="48")
    assert 'answer="48"' in at_desk.sources[-2] and '{"13": "That is 6 + 7."}' in at_desk.sources[-2]


@pytest.mark.slow
def test_check_it_and_its_key(teacher, monkeypatch, pages):
    teacher.add("card", card="A1 + B1 = 7; A1 is red")
    teacher.add("question", question="Is *this* $5 or $6?", answer="42")
    teacher.add("question")
    teacher.do("check")
    assert teacher.form.state["checked"] == {
        "words": "It runs. Pupils get 3 screens.",
        "notes": [
            "Screen 4 is not finished, so pupils do not get it.",
            "Screen 2: This card has 6 solutions, not just one.",
        ],
    }
    sent = {}
    monkeypatch.setattr(teacher.form, "_offer", sent.__setitem__)
    teacher.do("download", what="key")
    key = " ".join(pages(sent["my-times-tables-key.pdf"]))
    assert "Is *this* $5 or $6?" in key and "42" in key


def test_a_tap_that_arrives_after_the_lesson_was_closed_changes_nothing(teacher):
    path = teacher.path
    before = path.read_bytes()
    teacher.do("reopen", file="")
    assert teacher.tries("add", kind="game").startswith("No lesson is open.")
    assert path.read_bytes() == before
