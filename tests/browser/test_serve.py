"""`dcode serve`, reached on the loopback address."""

import json
import re
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dcode.classroom.lessons import course
from dcode.files import progress

CARD = "A1 ? B1 = 30; B1 - B2 = 2; blue > green > red; use 3"


@pytest.fixture(scope="module")
def served(chromium, harness, tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    with harness.dcode_server("serve", "--class", "--progress", home) as server:
        server.home = home
        yield server


def join(page, server, name):
    page.goto(f"{server.url}/?token={server.token}")
    page.get_by_label("Who is playing?").fill(name)
    page.get_by_role("button", name="Go").click()
    return page


def kernel_of(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def get(server, path):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request("GET", path)
    reply = connection.getresponse()
    return reply.status, reply.getheader("Location", ""), reply.read().decode()


def test_a_pupil_joins_with_the_code_and_solves_a_card_on_a_tablet(served, new_page, harness, axe):
    projector = new_page()
    projector.goto(f"{served.url}/screen?token={served.token}")
    code = projector.locator("#code").inner_text()
    expect(projector.get_by_alt_text("QR code")).to_be_visible()
    axe(projector)

    page, name = new_page(width=768, height=1024, touch=True), "../<b>Team Comète</b>"
    page.goto(served.url)
    for typed in ("1234 5678", code):
        page.get_by_label("Type the join code").fill(typed)
        page.get_by_role("button", name="Join").tap()
        if typed != code:
            expect(page.get_by_role("alert")).to_contain_text("not today's code")
            axe(page)
    expect(page.get_by_text("we trust you")).to_be_visible()
    axe(page)
    page.get_by_label("Who is playing?").fill(name)
    page.get_by_role("button", name="Go").tap()
    expect(page.get_by_text(f"Playing as {name}")).to_be_visible()
    axe(page)

    page.get_by_role("link", name="Start here", exact=True).tap()
    card = harness.first_card("00")
    harness.solve_by_keyboard(page.locator(".dcode-board").first, card)
    assert not re.search(r"import dcode|dcode\.play|Run All Cells", page.content())
    axe(page)
    saved, problems = progress.read_folder(served.home)
    [(path, work)] = [(path, work) for path, work in saved.items() if work.name == name]
    assert path.parent == served.home and work.cards[str(card)].solved and not problems

    first = kernel_of(page)
    harness.turn_to(page.locator("a", has_text="Next: First dice")).tap()
    expect(page.get_by_role("heading", name="First dice", level=1)).to_be_visible()
    assert page.request.get(f"{served.url}/api/kernels/{first}").status == 404


def test_every_lesson_comes_alive_on_a_dark_phone(served, new_page, harness, axe):
    page = join(new_page(width=360, dark=True, reduced_motion=True), served, "Sample Pupil 1")
    axe(page)
    for lesson in course.lessons():
        page.goto(f"{served.url}/lessons/{lesson.notebook}")
        expect(page.locator(".dcode").first).to_be_visible()
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        cells = [cell for cell in harness.read_lesson(lesson.number)[1].cells if cell.cell_type == "code"]
        working = [cell.source for cell in cells if not cell.metadata.get("jupyter")]
        assert page.locator(".working code").all_text_contents() == working
        assert bool(page.get_by_text("You can change this code").count()) == lesson.typing
        expect(page.locator("body")).to_have_attribute("data-alive", "")
        assert "There was an error when executing" not in page.content(), lesson.number
        for name in harness.each_screen(page):
            assert page.evaluate("rendered_cells.scrollWidth <= innerWidth"), (lesson.number, name)
    axe(page)


def test_without_the_code_every_page_leads_to_the_join_page(served):
    for path in ("/", "/?token=1", "/name", "/still", "/screen", "/lessons/", "/lessons/00-start-here.ipynb"):
        status, location, _ = get(served, path)
        assert (status, urlsplit(location).path) == (302, "/login")
    assert served.token not in get(served, "/login")[2]


@pytest.mark.parametrize(
    "path",
    [
        *(
            "/lessons/teachers-desk.ipynb",
            "/lessons/data/decks.csv",
            "/lessons/../lessons/00-start-here.ipynb",
        ),
        *("/voila/tree", "/voila/api/contents", "/voila/files/00-start-here.ipynb", "/api/kernels", "/lab"),
        "/voila/render/00-start-here.ipynb",
    ],
)
def test_the_code_opens_no_file_and_no_teachers_page(served, path):
    status, _, body = get(served, f"{path}?token={served.token}")
    assert status == 404 and "There is nothing here" in body


def test_a_visitor_can_run_no_code_nor_read_the_lessons(served, new_page, tmp_path):
    page = join(new_page(), served, "Sample Pupil 2")
    page.goto(f"{served.url}/lessons/00-start-here.ipynb")
    proof = tmp_path / "ran"
    # A kernel answers in order, so by the time that it says who it is, it would have run the code.
    answered = page.evaluate(
        """([kernel, code]) => new Promise(done => {
            const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernel}/channels?session_id=test`);
            const send = (type, content) => socket.send(JSON.stringify({
                header: {msg_id: type, msg_type: type, session: "test", username: "", version: "5.3"},
                parent_header: {}, metadata: {}, channel: "shell", content}));
            const answered = [];
            socket.onopen = () => {
                send("execute_request", {code, silent: false});
                send("history_request", {hist_access_type: "range", session: 0, raw: true, output: false});
                send("kernel_info_request", {});
            };
            socket.onmessage = ({data}) => {
                const message = JSON.parse(data);
                if (message.channel === "shell") answered.push(message.parent_header.msg_id);
                if (answered.includes("kernel_info_request")) done(answered);
            };
        })""",
        [kernel_of(page), f"open({str(proof)!r}, 'w')"],
    )
    assert answered == ["kernel_info_request"] and not proof.exists()


def test_todays_cards_a_full_room_and_a_page_left_idle(new_page, harness, axe, tmp_path):
    cards = tmp_path / "monday.txt"
    cards.write_text(CARD, encoding="utf-8")
    with harness.dcode_server("serve", "--cards", cards, "--pupils", 1, "--idle", 1) as server:
        assert {link.laddr.ip for link in server.process.net_connections() if link.status == "LISTEN"} == {
            "127.0.0.1"
        }
        first = join(new_page(), server, "Sample Pupil 1")
        expect(first.get_by_role("heading", name="Today's cards")).to_be_visible()
        first.get_by_role("button", name="Play card 1").click()
        harness.solve_by_keyboard(first.locator(".dcode-board"), CARD)

        second = join(new_page(), server, "Sample Pupil 2")
        expect(second.get_by_text("There is room for 1 at a time")).to_be_visible()
        axe(second)

        first.get_by_text("This page went to sleep").wait_for()
        second.get_by_role("link", name="Try again").click()
        expect(second.get_by_text("0 of 1 solved")).to_be_visible()
