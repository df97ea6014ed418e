"""Whose name a served lesson is under, and the projector's choice of address."""

import json
from urllib.parse import urlsplit

import pytest
import segno
from playwright.sync_api import expect

from dcode.classroom.routes import resuming
from dcode.files import progress
from dcode.files.last_pupil import LONG_GAP
from dcode.files.records import MAX_NAME
from tools import class_link
from tools.class_link import CARD, LESSON

FIRST, SECOND = "Sample Pupil 1", 'Sample "<b>Pupil</b>" 2'


@pytest.fixture(scope="module")
def served(chromium, harness, tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    with harness.dcode_server("serve", "--lesson", 0, "--progress", home) as server:
        server.home = home
        yield server


def give_name(page, name):
    page.get_by_label("Who is playing?").fill(name)
    page.get_by_role("button", name="Go").click()
    return is_live_for(page, name)


def is_live_for(page, name):
    expect(page.locator("body[data-alive]")).to_have_attribute("data-pupil", name)
    expect(page.locator("nav.playing")).to_contain_text(f"Playing as {name}. Not you?")
    return page


def join(page, server, name):
    page.goto(f"{server.url}/?token={server.token}")
    return give_name(page, name)


def test_the_longest_name_stays_in_sight_on_a_phone_and_covers_nothing(served, new_page):
    page = join(new_page(width=360, height=640), served, "Sample " + "W" * (MAX_NAME - 7))
    bar, lesson = page.locator("nav.playing"), page.locator("#rendered_cells")

    def all_in_sight():
        boxes = [part.bounding_box() for part in bar.locator("> *").all()]
        assert all(
            box["y"] >= 0 and box["y"] + box["height"] <= bar.bounding_box()["height"] for box in boxes
        )
        edges = [0, *(edge for box in boxes for edge in (box["x"], box["x"] + box["width"])), 360]
        assert edges == sorted(edges)

    page.get_by_role("button", name="Hint", exact=True).scroll_into_view_if_needed()
    all_in_sight()
    screens = page.get_by_role("navigation", name="Screens").bounding_box()
    assert lesson.bounding_box()["y"] == bar.bounding_box()["height"] < 50
    assert lesson.bounding_box()["y"] + lesson.bounding_box()["height"] == screens["y"]
    assert screens["y"] + screens["height"] == 640
    page.get_by_role("link", name="All lessons").click()
    page.locator(".tile").last.scroll_into_view_if_needed()
    all_in_sight()


def test_not_you_comes_back_to_the_lesson_and_leaves_no_page_under_the_last_name(served, new_page, harness):
    page = join(new_page(), served, FIRST)
    harness.turn_to(page.locator("a", has_text="Next: First dice")).click()
    page.wait_for_url("**/01-*")
    lesson = is_live_for(page, FIRST).url

    page.get_by_role("link", name="Not you?").click()
    page.get_by_label("Who is playing?").wait_for()
    page.go_back()
    expect(page.get_by_role("heading", name=f"Are you still {FIRST}?")).to_be_visible()
    page.get_by_role("link", name="No, someone else").click()
    assert give_name(page, SECOND).url == lesson

    while not page.url.endswith(LESSON):
        page.go_back()
        if page.get_by_role("button", name="Yes").count():
            expect(page.get_by_role("heading")).to_have_text(f"Are you still {SECOND}?")
    page.get_by_role("button", name="Yes").click()
    harness.solve_by_keyboard(is_live_for(page, SECOND).locator(".dcode-board").first, CARD)
    assert [work.name for work in progress.read_folder(served.home)[0].values() if work.cards] == [SECOND]


def test_a_new_name_closes_the_last_pupils_lesson_in_another_tab(served, new_page):
    old = join(new_page(), served, FIRST)
    kernel = json.loads(old.locator("#jupyter-config-data").text_content())["kernelId"]
    new = old.context.new_page()
    new.goto(f"{served.url}/name?next=/lessons/")
    new.get_by_label("Who is playing?").fill(SECOND)
    new.get_by_role("button", name="Go").click()
    new.get_by_text("Playing as").wait_for()
    assert new.request.get(f"{served.url}/api/kernels/{kernel}").status == 404


def test_a_page_out_of_the_browsers_memory_is_fetched_again(served, new_page):
    page = join(new_page(), served, FIRST)
    with page.expect_request(f"**/{LESSON}"):
        restore = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
        assert page.evaluate(f"{restore}, !document.querySelector('.dcode-board').checkVisibility()")


def test_the_first_tap_on_a_page_left_open_through_a_long_gap_only_asks(served, new_page, axe):
    page = join(new_page(), served, "Sample Pupil 3")
    page.evaluate("gap => { const now = Date.now; Date.now = () => now() + gap }", 1000 * LONG_GAP + 1)
    page.locator('[data-spot="A1"]').first.click()
    expect(page.get_by_role("heading", name="Are you still Sample Pupil 3?")).to_be_visible()
    axe(page)
    page.get_by_role("button", name="Yes").click()
    is_live_for(page, "Sample Pupil 3")
    works = progress.read_folder(served.home)[0].values()
    assert not [work for work in works if work.name == "Sample Pupil 3" and work.cards]


def test_the_server_asks_after_a_long_gap_and_a_move_counts_as_use(harness, tmp_path):
    clock, port = tmp_path / "clock", harness.free_port()
    clock.write_text("0", encoding="utf-8")
    before = f"""
import pathlib, time, types
from dcode.classroom.routes import seats
clock = pathlib.Path({str(clock)!r})
seats.time = types.SimpleNamespace(time=lambda: time.time() + int(clock.read_text()))"""
    with class_link.start("--port", port, "--progress", tmp_path, port=port, before=before) as server:
        web = class_link.sign_in(server, FIRST)

        def front_after(minutes):
            clock.write_text(str(60 * minutes), encoding="utf-8")
            return urlsplit(web.get(f"{server.url}/lessons/").url).path

        def yes(name, back):
            form = {"name": name, "next": back, "_xsrf": web.cookies["_xsrf"]}
            return web.post(f"{server.url}/still", data=form, allow_redirects=False).headers["Location"]

        assert [front_after(minutes) for minutes in (44, 88, 134)] == ["/lessons/", "/lessons/", "/still"]
        assert f"Are you still <bdi>{FIRST}" in class_link.open_lesson(server, web).text
        assert yes(SECOND, "/") == "/name"
        assert yes(FIRST, "/no-such-page") == "/" and front_after(134) == "/lessons/"

        clock.write_text("-3600", encoding="utf-8")  # the lesson is opened an hour before the move
        link, board = class_link.join(server, SECOND)
        class_link.send(link, board, next(class_link.moves()))
        link.close()
        clock.write_text("0", encoding="utf-8")
        class_link.sign_in(server, FIRST)  # which saves the record
        [record] = resuming.read(tmp_path)
        [seat] = record.seated
        assert abs(record.saved - record.used[seat]) < LONG_GAP


def test_the_projector_can_show_another_address(new_page, harness, axe):
    port = harness.free_port()
    before = """from dcode.classroom.routes import addresses as a
a.adapters = lambda: [a.Adapter("Ethernet 2", "127.0.0.2", vpn=True), a.Adapter("Wi-Fi", "127.0.0.1")]"""
    with class_link.start("--class", "--port", port, port=port, before=before) as server:
        assert "--address: 127.0.0.2 (Ethernet 2)" in server.log
        page = new_page()
        page.goto(f"{server.url}/screen?token={server.token}&address=elsewhere")
        for host in ("127.0.0.1", "127.0.0.2"):
            expect(page.locator("#address")).to_have_text(f"{host}:{port}")
            qr = segno.make_qr(f"http://{host}:{port}/?token={server.token}")
            assert page.get_by_alt_text("QR code").get_attribute("src") == qr.svg_data_uri(
                light="white", omitsize=True
            )
            axe(page)
            page.get_by_role("link").click()
