"""A class that the desk starts, visited by scripts that send what a browser would."""

import re
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import pytest

from dcode.classroom.leading import launching
from dcode.classroom.leading.lead_desk import LeadDesk
from dcode.classroom.leading.orders import TOGETHER
from dcode.classroom.lessons import course
from dcode.errors import BadInput
from dcode.files import own, progress
from tools.class_link import LESSON, arrive, orders, say_who
from tools.harness import wait_until

pytestmark = pytest.mark.slow
OTHER = course.lesson(1).notebook
LIST = "name,level\nAda Sample,3\nBen Sample,2\nCleo <b>Sample</b>,\nDev Sample,\nEve Sample,"


def phase(desk, wanted):
    def reached():
        (desk._leader or desk).look()
        return desk.state["phase"] == wanted

    wait_until(reached, wanted)


def start(desk, lesson="00", **choices):
    desk.start(lesson, **choices)
    phase(desk, "leading")
    link = desk._leader.state["link"]
    url = link["projector"].partition("/projector")[0]
    return SimpleNamespace(
        url=url, token=link["code"].replace(" ", ""), leader=desk._leader, desk=desk, link=link
    )


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DCODE_HOME", str(folder := tmp_path_factory.mktemp("led")))
        patch.chdir(tmp_path_factory.mktemp("lessons"))
        yield folder
        for _, notes in launching.running(folder):
            notes.order(stop=True)


@pytest.fixture(autouse=True)
def one_home(home, monkeypatch):
    monkeypatch.setenv("DCODE_HOME", str(home))


@pytest.fixture(scope="module")
def led(home):
    desk = LeadDesk()
    desk.paste(LIST)
    desk.start("00", list="new")
    return start(LeadDesk())  # as after a reload, which must neither start a second class nor lose the list


def get(led, web, path):
    return web.get(led.url + path, allow_redirects=False, timeout=60)


def joined(led, *labels):
    web = arrive(led)
    assert say_who(led, web, pupil=labels).status_code == 302
    return web


def sees(led, wanted):
    def look():
        led.leader.look()
        return wanted(led.leader.state)

    wait_until(look, "the desk")


def test_the_link_starts_on_this_computer_only_and_a_second_start_or_desk_finds_the_same_class(led, home):
    led.desk.start("01")
    [(record, _)] = launching.running(home)
    assert not record.for_class and led.link["reach"] == "here" and record.lesson == "00"
    assert LeadDesk()._leader.state["link"] == led.link


def test_the_first_device_holds_a_name_until_the_pupil_or_the_teacher_lets_it_go(led):
    first, second = arrive(led), arrive(led)
    page = get(led, first, "/name").text
    assert "Ada S<" in page and "Sample" not in page and "Cleo &lt;" in page
    assert [say_who(led, first, pupil="Ada S").status_code for _ in range(2)] == [302, 302]
    for form in ({"pupil": "Ada S"}, {"pupil": ["Ada S", "Ben S"]}, {"name": "Ada Sample"}, {"pupil": "Zed"}):
        assert say_who(led, second, **form).status_code == 400
    assert get(led, second, f"/lessons/{LESSON}").headers["Location"].startswith("/name")
    sees(led, lambda state: state["count"] == [1, 5] and "Ada Sample" not in state["missing"])

    say_who(led, first, leave="1")
    assert say_who(led, second, pupil=["Ben S", "Ada S"]).status_code == 302
    assert "Ada S &amp; Ben S" in get(led, second, "/lessons/").text
    assert say_who(led, first, pupil="Ben S").status_code == 400
    sees(led, lambda state: state["count"] == [2, 5])

    led.leader.let_go("Ada S & Ben S")
    wait_until(lambda: orders(led, second)["go"] == "/name", "the pair to be let go")
    assert get(led, second, "/lessons/").headers["Location"].startswith("/name")
    assert say_who(led, first, pupil="Ben S").status_code == 302

    led.leader.add_pupil("Zed Latecomer")
    wait_until(lambda: say_who(led, second, pupil="Zed L").status_code == 302, "the longer list")
    with pytest.raises(BadInput, match="already"):
        led.leader.add_pupil("zed latecomer")


def test_orders_reach_a_late_joiner_and_hold_every_page(led):
    led.leader.pace(2, 3)
    led.leader.pause(True)
    web = joined(led, "Dev S")
    wait_until(lambda: orders(led, web)["paused"], "the pause")
    assert orders(led, web)["pace"] == [2, 3] and orders(led, web, OTHER)["go"] == f"/lessons/{LESSON}"
    for path in ("/", "/lessons/", f"/lessons/{OTHER}", f"/lessons/{TOGETHER}"):
        assert get(led, web, path).headers["Location"] == f"/lessons/{LESSON}"
    orders(led, web, screen=3)
    sees(led, lambda state: state["screens"][2][1] == 1)
    for first, last in ((0, 1), (3, 2), (1, 99), ("1", 1)):
        with pytest.raises(BadInput):
            led.leader.pace(first, last)
    led.leader.free()
    wait_until(lambda: not orders(led, web)["held"], "freedom")
    assert get(led, web, "/lessons/").ok and get(led, web, f"/lessons/{TOGETHER}").headers["Location"] == "/"


def test_the_code_gives_no_control_and_no_sight_of_the_wall_or_of_anyones_work(led, home, monkeypatch):
    ada, eve, leader = joined(led, "Ada S"), joined(led, "Eve S"), led.leader
    leader.switch(OTHER)
    with monkeypatch.context() as patch:
        patch.setenv("DCODE_PUPIL", "Ada Sample")
        progress.save_exercise("01-how-do-you-know", answer="my own private reason")
        progress.save_exercise("01-ways-to-seven", answer="A few numbers")
    leader.view(12)
    sees(led, lambda _: "private reason" in str(leader.wall))
    piles = leader.wall["parts"][0]["piles"]
    leader.pick(piles[0]["tiles"][0]["id"], True)
    leader.project("work")
    projector = arrive(led)
    projector.get(led.link["projector"], timeout=60)
    wait_until(lambda: "private reason" in get(led, projector, "/projector/now").text, "the projector")
    assert "Sample" not in get(led, projector, "/projector/now").text + get(led, projector, "/projector").text

    before = own.place(home, f"orders-{led.url.rpartition(':')[2]}")
    ordered, wishes = (
        before.read_bytes(),
        {"paused": "true", "pace": "1", "stop": "1", "shared": "01-ways-to-seven"},
    )
    closed = ["/projector", "/projector/now", "/try", "/wall", "/lead", f"/lessons/{before.name}"]
    for path in (*closed, "/orders", "/screen", "/name", "/still"):
        for key in ("", led.token, "é"):
            asked = {
                "key": key,
                "token": led.token,
                "lesson": OTHER,
                "screen": 12,
                "name": "Ada Sample",
                **wishes,
            }
            for method in ("GET", "POST", "PUT"):
                reply = eve.request(method, led.url + path, params=asked, allow_redirects=False, timeout=60)
                assert reply.status_code in (403, 404, 405) or path not in closed, (method, path)
                assert "private reason" not in reply.text and "Ada Sample" not in reply.text
    assert before.read_bytes() == ordered and not orders(led, ada, OTHER)["paused"]

    assert not orders(led, ada, OTHER)["pools"]
    leader.share("01-ways-to-seven", True)
    [pool] = wait_until(lambda: orders(led, ada, OTHER)["pools"], "the pool")
    assert ["A few numbers", 1] in pool["bars"] and "Ada" not in str(pool)
    assert not orders(led, ada, OTHER, screen=2)["pools"]

    leader.decode("Zzz qqq", 1, 1)
    wait_until(lambda: orders(led, ada, OTHER)["go"].endswith(TOGETHER), "the secret")
    assert not re.search(
        "zz|qq", str(orders(led, ada, TOGETHER)) + get(led, projector, "/projector/now").text
    )
    leader.end_decoding()


def test_the_teacher_tries_it_under_no_pupils_name(led):
    web = arrive(led)
    web.get(led.link["try"], allow_redirects=False, timeout=60)
    led.leader.free()
    wait_until(lambda: "Teacher (trying it)" in get(led, web, "/lessons/").text, "the teacher's page")
    led.leader.look()
    assert "Teacher" not in str(led.leader.state["joined"])


def test_stopping_ends_the_link_and_keeps_no_list_that_was_not_asked_for(led, home):
    led.leader.stop()
    phase(led.desk, "choosing")
    assert not launching.running(home) and not led.desk.state["failure"]
    assert not [path for path in home.glob(".*") if path.is_file() and "Dev" in path.read_text()]


def test_a_class_that_crashes_carries_on_with_its_code_and_its_names(home):
    desk = LeadDesk()
    desk.paste(LIST)
    led = start(desk, list="new", keep_as="Sample class")
    assert LeadDesk().state["lists"] == [["kept Sample class", "Sample class", 5]]
    web = arrive(led)
    assert say_who(led, web, pupil="Ada S").status_code == 302
    led.leader.pause(True)
    sees(led, lambda state: state["count"] == [1, 5])
    led.leader._server.kill()
    phase(desk, "choosing")
    assert "stopped by itself" in desk.state["failure"]
    again = start(desk, list="kept Sample class")
    assert again.token == led.token and "Ada Sample" in get(again, web, "/lessons/").text
    assert orders(again, web)["paused"]
    assert say_who(again, arrive(again), pupil="Ada S").status_code == 400
    again.leader.stop()
    phase(desk, "choosing")


def test_a_notebook_that_fails_is_named_at_the_desk_and_no_class_starts(home, harness):
    nbformat.write(harness.cells("from dcode import lesson", "lesson.ask(1 / 0)"), "mine.ipynb")
    desk = LeadDesk()
    desk.start(desk.state["lessons"][0][0])
    phase(desk, "choosing")
    assert re.search("[Cc]ell 2", desk.state["failure"]) and not launching.running(home)


def test_the_link_ends_with_the_program_that_started_it(home):
    script = """if True:
        import time
        from dcode.classroom.leading.lead_desk import LeadDesk
        desk = LeadDesk()
        desk.start("00")
        while desk.state["phase"] == "starting":
            time.sleep(0.1)
            desk.look()
        print(desk.state["phase"])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "leading"
    wait_until(lambda: not launching.running(home), "the link to end")


def test_leading_is_not_offered_on_a_hub(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "sample-teacher")
    desk = LeadDesk()
    assert desk.state["phase"] == "unable"
    with pytest.raises(BadInput, match="hub"):
        desk.start("00")
