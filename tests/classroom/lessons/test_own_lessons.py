import ast
import json
import re
from dataclasses import replace

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from dcode.classroom.lessons import copies, own_cells, own_lessons, prose, trial_run
from dcode.classroom.lessons.own_cells import named_files
from dcode.classroom.lessons.own_lessons import in_folder, read_own
from dcode.classroom.printing import printables
from dcode.classroom.printing.own_sheets import parts_of
from dcode.classroom.printing.paper import Paper
from dcode.classroom.routes import served, site, site_pages
from dcode.cli import main
from dcode.errors import BadInput
from dcode.ui import LIVE_VIEW
from tests.support.own_notebooks import SECRETS, code, sample, save, slide, words

ASK = "from dcode.lesson import ask\n"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return read_own(sample(tmp_path_factory.mktemp("my lessons")))


def shown(notebook):
    """All but the code, which a kernel needs."""
    cells = [cell | {"source": ""} if cell["cell_type"] == "code" else cell for cell in notebook["cells"]]
    return json.dumps(notebook | {"cells": cells})


@pytest.mark.slow
def test_pupils_get_a_valid_notebook_with_nothing_of_the_teachers(own):
    nbformat.validate(nbformat.from_dict(own.notebook))
    assert (own.title, own.name, list(own.files)) == (
        "Fives & sixes",
        "own-fives-sixes.ipynb",
        ["data/my cards.txt"],
    )
    assert not [secret for secret in SECRETS if secret in shown(own.notebook)]
    assert "What is the #secret?" in shown(own.notebook) and LIVE_VIEW not in shown(own.notebook)
    folded = [cell for cell in own.notebook["cells"] if cell["cell_type"] == "code"]
    assert all(cell["metadata"]["jupyter"]["source_hidden"] and cell["source"][0] == "#" for cell in folded)
    assert "Who is playing?" in folded[0]["outputs"][0]["data"]["text/plain"]


@pytest.mark.slow
def test_the_teacher_gets_its_screens_with_the_answers(own):
    assert [(screen.heading, [item.kind for item in screen.items]) for screen in own.screens[1:]] == [
        ("Cards", ["card", "room"]),
        ("Your view", ["exercise", "guess"]),
    ]
    assert own.screens[0].items[0].asked.mark("11").feedback == "That is 5 + 6."


@pytest.mark.slow
def test_it_prints_as_a_worksheet_and_a_key(own, pages):
    sheet = " ".join(pages(printables.worksheets_pdf(Paper(), [own])))
    for text in (
        "Fives & sixes",
        "Some words.",
        "What is the #secret?",
        "2. Write.",
        "</script><b>red</b>",
        "Blue",
    ):
        assert text in sheet
    assert "Solve the card." in sheet and not [secret for secret in SECRETS if secret in sheet]
    key = " ".join(pages(printables.keys_pdf(Paper(), [own])))
    assert "It is 987654." in key and "If they say 11: That is 5 + 6." in key


@pytest.mark.slow
def test_the_site_leads_to_it_and_its_plain_page_shows_no_code(own, tmp_path, monkeypatch):
    monkeypatch.setattr(site_pages, "FOR_PUPILS", {})
    monkeypatch.setattr(site_pages.stills, "draw", lambda *_: None)
    edition = site.write_lessons(tmp_path / "files", own)
    site.write_pages(tmp_path, edition, own)
    assert (tmp_path / "files" / edition / "data" / "my cards.txt").is_file()
    front = BeautifulSoup((tmp_path / "index.html").read_bytes(), "html.parser")
    assert front.find(id="today").text == own.title and front.select_one("a.go")["href"].endswith(
        f"{edition}/{own.name}"
    )
    plain = (tmp_path / front.find("a", string=own.title)["href"]).read_text(encoding="utf-8")
    assert "What is the #secret?" in plain and not [one for one in (*SECRETS, "<script") if one in plain]
    site.check_imports(own, set())
    with pytest.raises(BadInput, match="imports pandas"):
        site.check_imports(
            replace(own, notebook={"cells": [code("import math\nimport pandas as pd")]}), set()
        )


@pytest.mark.slow
def test_the_link_serves_it_and_keeps_the_answers_outside(own, tmp_path, monkeypatch):
    monkeypatch.setattr(own_lessons, "read_own", lambda path: own)
    folder = tmp_path / "lessons"
    assert served.prepare(folder, "mine.ipynb", None) == own.name
    assert (folder / "data" / "my cards.txt").is_file()
    assert not [one for one in SECRETS if one in shown(json.loads((folder / own.name).read_bytes()))]
    assert "987654" in shown(json.loads((tmp_path / served.REHEARSED).read_bytes()))


@pytest.mark.slow
def test_only_tagged_code_shows_and_pupils_own_cells_may_fail(tmp_path):
    defining = [code for code in own_lessons._code_that_we_show() if code.startswith("def ")]
    working = min(code for code in defining if len(ast.parse(code).body) == 1)  # so it needs no earlier cell
    path = save(
        tmp_path / "own.ipynb",
        code("from dcode import lesson, search\nq = lesson.ask\nlesson.who()"),
        code("import ipywidgets\nipywidgets.interact(lambda n: 6 * n, n=7)", tags=["show-code"]),
        code("mend_me(", tags=["type-here"]),
        code(working),
        code("lesson.ask('How many?', answer=5)", tags=["type-here"]),
        code("q('How many more?', answer=6)", tags=["show-code"]),
    )
    cells = read_own(path).notebook["cells"]
    assert ["jupyter" in cell["metadata"] for cell in cells] == [True, False, False, False, True, True]
    assert cells[2]["outputs"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("failing", "message"),
    [
        ("total + 1", "does not run.\nNameError: name 'total' is not defined\nPupils' cells run in order"),
        ("ask('Where?', answer='Paris')", "does not run.\nThe answer, 'Paris', is not a number."),
        ("type('T', (), {'_repr_html_': lambda _: 1 / 0})()", "does not run.\nZeroDivisionError"),
        ("ask('Another?', id='a')", "has the same id as another question.\nCell 3 of"),
        ("while True: pass", "was still running after 3 seconds"),
    ],
    ids=["needs a teacher's cell", "bad input", "cannot be drawn", "same id", "endless"],
)
def test_a_failing_cell_is_named_as_its_teacher_counts(tmp_path, monkeypatch, failing, message):
    first = [code(f"{ASK}ask('One?', id='a')"), code(f"{failing}\n")]
    if "while" in failing:
        monkeypatch.setattr(trial_run, "SECONDS", 3)
        first[0] = code("pass")
    path = save(tmp_path / "own.ipynb", words(""), code("total = 5", tags=["teacher"]), *first)
    with pytest.raises(BadInput) as raised:
        read_own(path)
    assert str(raised.value).startswith(f"Cell 4 of own.ipynb ({failing}) {message}")


@pytest.mark.slow
def test_a_failing_notebook_stops_the_link_before_it_listens(tmp_path, capfd):
    path = save(tmp_path / "own.ipynb", code("open('lost.csv')"))
    assert main(["serve", "--lesson", str(path), "--no-browser"]) == 2
    said = capfd.readouterr()
    assert not said.out and said.err.startswith("Cell 1 of own.ipynb") and "beside the notebook" in said.err


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"\0\1",
        b'{"cells": 3}',
        b'{"cells": [3]}',
        b'{"cells": [{"cell_type": "Code"}]}',
        b'{"worksheets": 1}',
    ],
)
def test_what_is_no_notebook_is_refused(tmp_path, content):
    (tmp_path / "own.ipynb").write_bytes(content)
    with pytest.raises(BadInput, match="own.ipynb is not a Jupyter notebook"):
        read_own(tmp_path / "own.ipynb")


def test_the_desk_and_an_empty_lesson_are_refused(tmp_path):
    with pytest.raises(BadInput, match="Cell 2 .* would show pupils your desk"):
        read_own(save(tmp_path / "own.ipynb", words("Hello"), code("from dcode import lesson, teacher")))
    with pytest.raises(BadInput, match="no cells for pupils"):
        read_own(save(tmp_path / "own.ipynb", words("Hello", tags="teacher")))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_old_notebook_is_read_in_any_encoding(tmp_path, encoding):
    cells = [
        {"cell_type": "heading", "level": 1, "source": ["5 × 6"], "metadata": {}},
        {
            "cell_type": "code",
            "input": ["a = 1\r\n", "a"],
            "outputs": [],
            "language": "python",
            "metadata": {},
        },
    ]
    old = {
        "nbformat": 3,
        "nbformat_minor": 0,
        "metadata": {},
        "worksheets": [{"cells": cells, "metadata": {}}],
    }
    (tmp_path / "old.ipynb").write_text(json.dumps(old, ensure_ascii=False), encoding=encoding)
    assert [cell["source"] for _, cell in own_cells.read_cells(tmp_path / "old.ipynb")] == [
        "# 5 × 6",
        "a = 1\na",
    ]


def test_only_named_files_in_the_folder_travel(tmp_path):
    folder = tmp_path / "mine"
    for name in ("mine/a.txt", "mine/b.txt", "mine/own.ipynb", "outside.txt"):
        save(tmp_path / name)
    named = ["./a.txt", "own.ipynb", "../outside.txt", str(tmp_path / "outside.txt"), "x" * 999, "\0"]
    assert list(own_cells.named_files([code(f"%time 1\n{named!r} # 'b.txt'"), words("b.txt")], folder)) == [
        "a.txt"
    ]


def test_pictures_go_inside_their_cell(tmp_path):
    (tmp_path / "a die.png").write_bytes(b"die")
    cell = words('![a](attachment:b.png) ![c](a%20die.png "Die") <img src="a die.png"> ![d](lost.png)')
    own_cells.embed_pictures(cell := cell | {"attachments": {"b.png": {"image/png": "Ym\n9v"}}}, tmp_path)
    pictures = [picture.get("src") for picture in prose.parsed(cell["source"])("img")]
    assert pictures == [*(f"data:image/png;base64,{data}" for data in ("Ym9v", "ZGll", "ZGll")), None]


@pytest.mark.slow
def test_a_folder_lists_what_the_teacher_wrote_or_changed(tmp_path):
    copies.write_copy(tmp_path, teacher=True)
    assert in_folder(tmp_path) == []
    edited = tmp_path / "01-first-dice.ipynb"
    edited.write_bytes(edited.read_bytes().replace(b"## Make 7", b"## Make seven"))
    (tmp_path / "desk copy.ipynb").write_bytes((tmp_path / copies.DESK).read_bytes())
    (tmp_path / "broken.ipynb").write_text("{")
    save(tmp_path / "Untitled.ipynb", code(""))
    mine = save(
        tmp_path / "Week 3.ipynb", words("# Mine", tags=["teacher"], slideshow=slide()), code("1 / 0")
    )
    assert in_folder(tmp_path) == [(edited, "First dice"), (mine, "Week 3")]


@pytest.mark.parametrize(
    "markdown",
    [
        "</div></div></main><style>body { display: none }</style>Kept",
        "Kept <img src=x onerror=alert(1)> [a](javascript:alert(1)) <a href=' JavaScript:alert(1)'>b</a>",
        "<div data-cell=1 class=dcode><textarea>Kept",
        "<h1></h1>Kept\n\n```\n<script>\n\n<iframe>\n```\n<!-- unclosed",
    ],
)
def test_words_cannot_reach_outside_their_cell(markdown):
    safe = prose.safe_html(markdown)
    assert markdown2html_mistune(safe).strip() == safe and "Kept" in safe
    assert not any(
        bad in safe.lower()
        for bad in ("div", "main", "<script", "<style", "alert", "<textarea", "<h1", "<iframe")
    )


@pytest.mark.parametrize(
    "whole",
    [
        "<ul><li>a</li><li>b<ol><li>c</li><li>d</li></ol></li><li>e</li></ul>",
        "<table><tr><th>a</th><th><b>b</b></th></tr><tr><td>1</td><td>2</td><td></td></tr></table>",
        "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>1</td></tr><tr><td>2</td></tr></tbody></table>",
    ],
)
def test_end_tags_that_html_does_without_may_be_left_out(whole):
    short = re.sub("</(li|td|th|tr|thead|tbody)>", "", whole)
    assert str(prose.parsed(short)).strip() == str(prose.parsed(whole)).strip() == whole


def test_paper_never_shows_the_name_of_one_of_ipythons_classes(tmp_path):
    cell = code("from IPython.display import *\ndisplay(Math('x^2'), Javascript('1'), 42)")
    parts = parts_of(read_own(save(tmp_path / "maths.ipynb", words("# Squares"), cell)))
    assert parts == [{"code": "$\\displaystyle x^2$"}, {"code": "42"}]


def test_words_in_a_question_send_no_file(tmp_path):
    for name in ("class.csv", "cards.txt"):
        (tmp_path / name).touch()
    code = 'lesson.ask("class.csv", choices=["class.csv", "b"], card=dcode.read_cards("cards.txt")[0])'
    assert list(named_files([{"cell_type": "code", "source": code}], tmp_path)) == ["cards.txt"]
