"""Whatever is typed stays text: in the code, in the Markdown and in the file's name."""

import ast
import re
from random import Random

import nbformat
import pytest
from bs4 import BeautifulSoup
from IPython.core.inputtransformer2 import TransformerManager
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from dcode.classroom.building.form_screens import FormScreen
from dcode.classroom.building.quoting import as_markdown, cleaned

PIECES = (
    *"\"'\\`*_#|~$&<>[]()!{}%?=+-:@.\n\r\t \0\x85\u2028\ud83d×é😀",
    *(
        '"""',
        '");import os;("',
        "\n%%bash\n",
        "\n!ls\n",
        "\n%pip install x\n",
        "\n>>> ",
        "{{ 7*7 }}",
        "{% x %}",
    ),
    *("<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<!--", "&lt;", "&#42;", "</span>"),
    *("$x$", "$$x$$", r"\(x\)", r"\\[x\\]", r"\begin{a}x\end{a}", "@@0@@", "```", "**b**", "~~s~~", "==m=="),
    *("[a](b)", "![a](b)", "[a]: b", "http://a.example", "www.a.example", "a@b.example", "<a@b.example>"),
    *(
        "\n# ",
        "\n- ",
        "\n1. ",
        "\n2) ",
        "\n> ",
        "\n---\n",
        "\n===\n",
        "\n    ",
        "\n\n",
        "a|b\n-|-",
        "\n: d",
        "x",
    ),
)


def nasty(count):
    random = Random(1)
    return [*PIECES, *("".join(random.choices(PIECES, k=random.randint(2, 9))) for _ in range(count))]


def test_words_are_shown_as_typed():
    for typed in map(cleaned, nasty(600)):
        page = BeautifulSoup(markdown2html_mistune(as_markdown(typed)), "html.parser")
        assert {tag.name for tag in page.find_all()} <= {"p", "br", "span"}, typed
        assert page.get_text().split() == typed.split()
        # MathJax looks for a formula in each run of text, and a run goes on past a line break.
        for run in re.split("</?(?:p|span)>", str(page)):
            assert not re.search(r"\$.*\$|\\.", run, re.DOTALL), typed


def test_ordinary_words_stay_readable_in_the_cell():
    plain = "Is red > blue, or 3 < 4? Tom & Ann's 2 - 1 = 1. It costs $0.50 (about 50%)!"
    assert as_markdown(plain) == plain


def test_a_question_is_one_call_whose_arguments_are_the_words():
    for typed in (f"a{text}z" for text in nasty(150)):
        boxes = dict.fromkeys(("question", "worked", "feedback1"), typed)
        code = FormScreen.new("question", answer="1", slip1="2", **boxes).cells[1]["source"]
        assert TransformerManager().transform_cell(code) == code + "\n"
        (statement,) = ast.parse(code).body
        call, words = statement.value, cleaned(typed)
        given = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
        assert ast.unparse(call.func) == "lesson.ask" and ast.literal_eval(call.args[0]) == words
        assert given == {"answer": "1", "slips": {"2": words}, "worked": words, "id": given["id"]}


@pytest.mark.parametrize("kind", ["question", "card", "game"])
def test_no_box_can_add_code(kind):
    ready = {"question": "?", "answer": "1", "card": "1", "computers": "1"}
    for box in FormScreen.new(kind).fields.keys() - {"heading", "text", "note"}:
        for typed in ('");import os;("', "1\n!ls", "os.sep", "\\"):
            for cell in FormScreen.new(kind, **ready | {box: typed}).cells:
                if cell["cell_type"] == "code":
                    (statement,) = ast.parse(cell["source"]).body
                    for argument in (*statement.value.args, *(one.value for one in statement.value.keywords)):
                        ast.literal_eval(argument)


@pytest.mark.parametrize(
    "title",
    ["../x", "CON", "nul.txt", "01-first-dice", "C:\\x", "", ".", "\ud83d\0", "𐐀" * 500, "Été\n# 2"],
    ids=lambda title: ascii(title[:12]),
)
def test_any_title_makes_a_plain_file_in_the_folder(at_desk, title):
    at_desk.do("start", title=title)
    assert re.fullmatch(r"my-[\w-]{1,40}\.ipynb", at_desk.path.name)
    assert list(at_desk.folder.parent.rglob("*.ipynb")) == [at_desk.path]
    nbformat.validate(at_desk.notebook)
    assert at_desk.headings == [" ".join(cleaned(title).split()) or "My lesson"]
