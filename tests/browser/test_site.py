"""`dcode site`, built for real and served below the root of a plain web server, as GitHub Pages does."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

import dcode
from dcode.classroom.desk import report
from dcode.classroom.lessons import copies, course
from dcode.classroom.routes import pyodide, site, site_starter
from dcode.files.records import Progress, Work
from tests.support.own_notebooks import sample
from tools import misuse
from tools.harness import wait_until_started

START = '[data-jp-item-name="start"]:visible'
SLOW = 600_000  # Python loads slowly in a browser on a busy computer


@pytest.fixture(scope="module")
def built(chromium, harness, tmp_path_factory):
    top, no_release = tmp_path_factory.mktemp("web"), tmp_path_factory.mktemp("no-pyodide")
    command = [sys.executable, "-m", "dcode", "site", top / "maths", "--pyodide", no_release]
    command += ["--lesson", sample(tmp_path_factory.mktemp("my lessons"))]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    port = harness.free_port()
    with harness.Server(
        [sys.executable, "-m", "http.server", port, "-b", "127.0.0.1"], port, cwd=top
    ) as server:
        server.folder, server.said, server.front = top / "maths", done.stdout, f"{server.url}/maths/"
        yield server


def started(page):
    wait_until_started(page, SLOW / 1000)


def test_a_build_without_matplotlib_says_so_and_offers_every_lesson(built):
    assert "matplotlib could not be fetched" in built.said and "Node.js" not in built.said
    assert not list(built.folder.rglob("matplotlib-*"))
    front = (built.folder / "index.html").read_text(encoding="utf-8")
    assert set(re.findall(r"path=lessons-\w+/(\d\d)", front)) == {one.number for one in course.lessons()}


def test_homework_starts_by_itself_in_screens_and_is_handed_in(built, new_page, tmp_path):
    page = new_page(width=768)
    page.goto(built.front)
    page.get_by_role("link", name="Today's lesson").click()
    started(page)
    expect(page.locator(".dcode-board").first).not_to_be_in_viewport()
    page.get_by_label("Your name or team name").first.fill("Team Comet")
    page.get_by_role("button", name="That’s me").first.click()
    expect(page.locator(".nm-chip").first).to_contain_text("Team Comet")
    question = page.locator(".dcode-exercise")
    assert "987654" not in page.locator(".jp-Notebook").inner_text()
    question.get_by_label("Your answer").fill("987654")
    question.get_by_role("button", name="Check").click()
    expect(question).to_have_attribute("data-verdict", "right")
    expect(page.locator(".dc-screens .dc-dots button")).to_have_count(3)
    expect(page.locator(".dcode-room")).to_be_attached()  # so its file of cards came too
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").first.click()
    download.value.save_as(tmp_path / "handed-in" / download.value.suggested_filename)
    seen = report.gather(tmp_path / "handed-in")
    assert seen.columns[0].title.endswith("What is the #secret?") and seen.solved(seen.rows[0], cards=False)


@pytest.fixture
def matplotlib_wheel(built):
    """For one test, the site lists a stand-in for matplotlib, whose browser build our machines cannot get."""
    lock = built.folder / "lite" / "static" / "pyodide" / pyodide.LOCK
    wheel, before = lock.with_name("matplotlib-1.0-py3-none-any.whl"), lock.read_bytes()
    with zipfile.ZipFile(wheel, "w") as packed:
        packed.writestr("matplotlib/__init__.py", "")
        packed.writestr("matplotlib/pyplot.py", "plot = sum")
        packed.writestr("matplotlib-1.0.dist-info/METADATA", "Name: matplotlib\nVersion: 1.0\n")
    listed = json.loads(before)
    listed["packages"].update([pyodide.describe(wheel, {"matplotlib": {"imports": ["matplotlib"]}})])
    lock.write_text(json.dumps(listed))
    yield wheel
    lock.write_bytes(before)
    wheel.unlink()


def test_every_lesson_reads_as_a_plain_page_and_no_answers_are_offered(built, new_page, axe):
    page = new_page(width=360, dark=True)
    page.goto(built.front)
    axe(page)
    links = page.eval_on_selector_all("a", "links => links.map(link => link.href)")
    assert all(page.request.get(link).ok for link in links)
    printed = {path.name.split("-")[0] for path in (built.folder / "print").iterdir()}
    assert printed == {"cards", "dice", "treasure", "worksheets"}
    assert not list(built.folder.rglob(copies.DESK))
    for lesson, link in zip(
        course.lessons(), sorted({link for link in links if re.search(r"/read/\d", link)}), strict=True
    ):
        page.emulate_media(color_scheme="dark" if int(lesson.number) % 2 else "light")
        page.goto(link)
        expect(page.get_by_role("heading", level=1)).to_contain_text(lesson.title)
        assert page.evaluate("document.images.length > 0 && [...document.images].every(i => i.naturalWidth)")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), lesson.number
        assert not re.search(r"Run All Cells|\.ipynb\"", page.locator("main").inner_html())
        axe(page)


def test_a_card_is_solved_and_handed_in_and_outlasts_a_new_edition(
    built, new_page, harness, tmp_path, monkeypatch
):
    page, card = new_page(), harness.first_card("00")
    page.add_init_script("delete AbortSignal.any")  # as in Safari before 17.4
    for path in built.folder.rglob("*"):  # the older a file is, the longer a browser keeps its copy
        os.utime(path, (0, path.stat().st_mtime - 30 * 24 * 3600))
    page.goto(built.front)
    page.get_by_role("link", name="Start here", exact=True).click()
    started(page)
    board = page.locator(".dcode-board").first
    expect(board).to_be_in_viewport()
    expect(page.locator("#filebrowser")).to_be_hidden()
    page.get_by_role("button", name="Pick my name").click()
    page.get_by_label("Your name or team name").fill("Team Comet")
    page.get_by_role("button", name="That’s me").click()
    expect(page.locator(".nm-chip")).to_contain_text("Team Comet")
    expect(page.locator(".dcode[data-waiting]")).to_have_count(0)
    harness.solve_by_keyboard(board, card)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").click()
    download.value.save_as(tmp_path / "handed-in" / download.value.suggested_filename)
    seen = report.gather(tmp_path / "handed-in")
    assert [(row.name, seen.solved(row, cards=True)) for row in seen.rows] == [("Team Comet", 1)]
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    expect(page.locator(".jp-OutputArea-output img[alt], .dcode-board").first).to_be_visible(timeout=SLOW)
    expect(page.get_by_text("model not found")).to_have_count(0)
    bookmark = page.url

    newer = copies.pupils_files()
    newer["00-start-here.ipynb"] = newer["00-start-here.ipynb"].replace(b"# Start here", b"# A new edition")
    monkeypatch.setattr(copies, "pupils_files", lambda: dict(newer))
    # Only the pupils' notebook has changed, and making the same starter again would be most of the work.
    python = built.folder / "lite" / site.PYTHON
    monkeypatch.setattr(
        site_starter, "add_starter", lambda to: shutil.copytree(python, to, dirs_exist_ok=True)
    )
    site.build_site(built.folder, pyodide_source=str(tmp_path))
    page.goto(built.front)
    page.goto(bookmark)
    page.get_by_role("heading", name="A new edition").wait_for(timeout=SLOW)
    page.goto(built.front)
    page.get_by_role("link", name="Start here", exact=True).click()
    page.get_by_role("heading", name="A new edition").wait_for(timeout=SLOW)
    started(page)
    expect(board).to_have_attribute("data-solved", "")
    listed = page.evaluate("jupyterapp.serviceManager.contents.get('', { content: true })")["content"]
    assert re.search(r"lessons-\w+", bookmark)[0] in [one["name"] for one in listed]  # with the saved copy


def test_a_browser_that_has_forgotten_everything_takes_the_file_back(built, new_page, harness, tmp_path):
    card = harness.first_card("00")
    answer = dcode.solve(card).solutions()[0].to_json()
    mine, other = tmp_path / "mine.json", tmp_path / "homework.json"
    mine.write_text(Progress("Team Comet", {str(card): Work(True, board=answer)}).to_json())
    other.write_text("{}")
    page = new_page(width=768)
    page.add_init_script("navigator.storage.persist = async () => !(window.askedToLast = true)")
    page.goto(built.front)
    page.get_by_role("link", name="Start here", exact=True).click()
    started(page)
    page.get_by_role("button", name="Pick my name").click()
    dialog = page.locator(".nm-dialog")
    dialog.get_by_role("button", name="Download my work").click()
    expect(dialog).to_contain_text("Pick your name first")
    for file in (other, mine):
        with page.expect_file_chooser() as chooser:
            dialog.get_by_role("button", name="Load my file").click()
        chooser.value.set_files(file)
        if file == other:
            expect(dialog).to_contain_text("homework.json is not saved work")
    expect(page.locator(".dcode-board").first).to_have_attribute("data-solved", "")
    expect(page.locator(".nm-chip")).to_contain_text("Playing as Team Comet")
    expect(page.locator(".nm-chip .dc-primary")).to_have_text("Download my work")
    assert page.evaluate("askedToLast")
    with page.expect_download():
        page.get_by_role("button", name="Download my work").click()
    expect(page.locator(".nm-chip .dc-primary")).to_have_count(0)


def test_reload_back_and_the_toolbar_lead_where_they_should(built, new_page, harness):
    page, alarms = new_page(width=768), []
    page.on("dialog", lambda dialog: (alarms.append(dialog.type), dialog.accept()))

    def expect_title(title):
        expect(page.locator("h1", has_text=title)).to_be_attached(timeout=SLOW)

    def write(words):
        # While a lesson is opening, Jupyter takes the focus for its first cell.
        page.wait_for_function(f"{harness.NOTEBOOK}?.sessionContext?.session", timeout=SLOW)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        harness.turn_to(typed).click(position={"x": 1, "y": 8})
        page.keyboard.type(words)
        expect(typed).to_contain_text(words)

    page.goto(built.front)
    page.locator(".tile", has_text="How a computer searches").click()
    typed = page.locator(".jp-CodeCell .cm-content:not([aria-readonly])").first
    write("# my idea ")
    harness.turn_to(page.locator("a", has_text="Next:")).click()
    expect_title("An atlas of puzzles")
    expect(page.locator(".jp-NotebookPanel")).to_have_count(1, timeout=SLOW)
    page.wait_for_function("[...jupyterapp.serviceManager.sessions.running()].length === 1")
    page.reload()
    expect_title("An atlas of puzzles")
    page.go_back()
    expect_title("How a computer searches")
    expect(typed).to_contain_text("# my idea")
    page.go_back()
    expect_title("Crack the code")
    page.go_forward()
    write("# and another ")
    misuse.tool(page, "lessons").click()
    expect_title("Crack the code")
    page.locator(".tile", has_text="How a computer searches").click()
    expect(typed).to_contain_text("# and another", timeout=SLOW)
    assert not alarms


def test_a_lesson_ignores_stray_keys_and_can_be_restored_and_outlives_a_mistake(built, new_page, harness):
    page = new_page()
    page.goto(built.front)
    page.get_by_role("link", name="Start here", exact=True).click()
    title = page.locator(".jp-Notebook").get_by_role("heading", level=1)  # a new edition may have reworded it
    misuse.expect_stray_keys_to_do_nothing(page, title)
    whole = misuse.cells_now(page)
    for _ in range(2):
        misuse.turn_to_text(page, 1)
        misuse.restore(page)
        assert misuse.cells_now(page) == whole
    kept = page.evaluate(
        """async folder => Promise.all([1, 2].map(async n => {
            const path = `${folder}/00-start-here-damaged-${n}.ipynb`;
            const file = await jupyterapp.serviceManager.contents.get(path, {content: true});
            return file.content.cells[1].cell_type;
        }))""",
        re.search(r"lessons-\w+", page.url)[0],
    )
    assert kept == ["raw", "raw"]

    started(page)
    typed = ("mine = 1 / 0", "mine", "import matplotlib.pyplot as plt", "import maths")
    mistakes = [{"cell_type": "code", "source": code} for code in typed]
    page.evaluate(f"cells => void {harness.NOTEBOOK}.model.sharedModel.insertCells(1, cells)", mistakes)
    page.locator(START).click()
    page.locator("body[data-starting]").wait_for(state="attached")
    started(page)
    expect(page.get_by_text("This needs mine")).to_be_attached()
    expect(page.get_by_text("This site has no matplotlib")).to_have_count(1)
    expect(page.get_by_text("No module named 'maths'")).to_be_attached()
    expect(page.locator(".dcode-board").first).to_be_attached()

    # A mistake that is run by hand, just ahead of Start's first cell, makes this kernel drop that cell.
    page.evaluate(
        f"""() => {{
            {harness.NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code: "1 / 0"}});
            {harness.NOTEBOOK}.model.cells.get(1).sharedModel.setSource("mine = 6 * 7");
            {harness.NOTEBOOK}.model.sharedModel.deleteCellRange(3, {harness.NOTEBOOK}.model.cells.length);
            jupyterapp.commands.execute("dcode:start");
        }}"""
    )
    expect(page.locator(".jp-OutputArea-output")).to_have_text("42", timeout=SLOW)


def test_every_lesson_runs_without_matplotlib_and_a_pupils_own_plot_fetches_it(
    built, matplotlib_wheel, new_page, harness
):
    """In one kernel, since each takes a while to load."""
    page, fetched = new_page(), []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto(built.front)
    page.get_by_role("link", name="Start here", exact=True).click()
    started(page)
    archives = {name.partition("-")[0] for name in fetched if name.endswith((".whl", ".zip"))}
    assert archives == {"starter"}
    page.context.set_offline(True)
    with pytest.raises(Exception, match="numpy could not be fetched"):
        harness.evaluate(page, "import numpy")
    page.context.set_offline(False)
    sent = page.evaluate(
        f"""async code => {{
            const future = {harness.NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}});
            let data;
            future.onIOPub = ({{content}}) => {{ data ??= content.data; }};
            await future.done;
            return JSON.stringify(data);
        }}""",
        "import comm; _ = comm.create_comm(target_name='test', data={'nothing': None})",
    )
    assert sent == '{"nothing":null}'
    for lesson in (one for one in course.lessons() if not one.is_investigation):  # they have the next test
        code = [
            cell["source"] for cell in harness.read_lesson(lesson.number)[1]["cells"] if "outputs" in cell
        ]
        run = f"""
import ast
shell = get_ipython()
for cell in {json.dumps(code, ensure_ascii=False)}:
    *body, last = ast.parse(cell).body
    exec(ast.unparse(body), shell.user_ns)
    shown = (eval if type(last).__name__ == "Expr" else exec)(ast.unparse(last), shell.user_ns)
    getattr(shown, "_repr_mimebundle_", dict)()
print("ran", {lesson.number!r})
"""
        assert harness.evaluate(page, run).endswith(f"ran {lesson.number}")
    assert any(name.startswith("numpy") for name in fetched) and matplotlib_wheel.name not in fetched

    # What the starter leaves out is still there for a pupil's own code: sources, modules and completion.
    explore = """
import inspect, wave
print(inspect.getsource(dcode.solve).split()[2], inspect.getsource(inspect.isclass).split()[1], end=" ")
print("é".encode("cp1250"), get_ipython().kernel.complete("'a'.upper().splitl", 18)["matches"])
"""
    assert harness.evaluate(page, explore) == r"solve(card: isclass(object): b'\xe9' ['splitlines']"

    # A line of magic hides a cell's imports from the kernel.
    own = "%xmode Minimal\nimport matplotlib.pyplot as plt\nprint(plt.plot([3, 4]))"
    assert harness.evaluate(page, own).endswith("7") and matplotlib_wheel.name in fetched


def test_without_matplotlib_an_investigation_shows_its_saved_charts_and_the_rest_runs(
    built, new_page, harness
):
    page = new_page()
    page.goto(built.front)
    page.locator(".tile", has_text="Eight million at once").click()
    started(page)
    expect(page.locator(".dc-screens:visible")).to_have_count(0)
    expect(page.get_by_text("This site has no matplotlib")).to_have_count(1)
    expect(page.get_by_text("the chart as it was saved")).to_have_count(2)
    expect(page.get_by_alt_text("More bits need not finish more cards")).to_be_visible()
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    expect(page.get_by_text("finishes 17,416")).to_be_visible()
    page.locator(".dcode-run").scroll_into_view_if_needed()
    expect(page.locator(".dcode-run pre").first).to_contain_text("We agree at every step")
    page.locator('[data-jp-item-name="insert"]:visible').click()
    page.evaluate(f"{harness.NOTEBOOK}.content.activeCell.model.sharedModel.setSource('mine = 1')")
    # In one kernel, to save time. A browser's numpy has narrower integers, so compare all that is printed.
    harness.evaluate(page, "import os; os.environ['DCODE_AT_ONCE'] = '1'")
    for number in ("20", "21"):
        for cell in harness.read_lesson(number)[1]["cells"]:
            if "outputs" in cell:
                saved = "".join(output.get("text", "") for output in cell["outputs"])
                assert harness.evaluate(page, cell["source"]) == saved.strip(), cell["source"]
    expect(page.get_by_text("This lesson has been changed")).to_have_count(0)
    page.evaluate(f"{harness.NOTEBOOK}.sessionContext.restartKernel()")
    assert harness.evaluate(page, "import os; print(os.environ['DCODE_LESSON_LANGUAGE'])") == "en"
