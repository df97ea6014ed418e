"""The hub's configuration, on a real JupyterHub with stand-ins for the computer's accounts."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from dcode.files import progress
from tools import misuse

grp = pytest.importorskip("grp", reason="JupyterHub does not run on Windows")

ON_THIS_COMPUTER = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{scratch}/homes/{{username}}"
PROGRESS, TEACHERS = Path("{scratch}/progress"), "{group}"

# One real account plays everyone, and only the sample teacher is in the teachers' group.
me = pwd.getpwuid(os.getuid())
pwd = type("Accounts", (), dict(getpwnam=lambda name: type(me)((name, *me[1:]))))
os.getgrouplist = lambda name, _: [me.pw_gid] if name == "sample-teacher" else []
"""


@pytest.fixture
def hub(chromium, harness, tmp_path):
    if not shutil.which("configurable-http-proxy"):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("HUB TEST NOT RUN: npm install --global configurable-http-proxy")
    ports = {name: harness.free_port() for name in ("port", "hub_port", "proxy_port")}
    group = grp.getgrgid(os.getgid()).gr_name
    ours = (harness.ROOT / "hub" / "jupyterhub_config.py").read_text(encoding="utf-8")
    changes = ON_THIS_COMPUTER.format(scratch=tmp_path, group=group, **ports)
    (tmp_path / "jupyterhub_config.py").write_text(ours + changes, encoding="utf-8")
    with harness.Server([sys.executable, "-m", "jupyterhub"], ports["port"], cwd=tmp_path) as server:
        harness.wait_until(lambda: "JupyterHub is now running" in server.log, "the hub")
        yield server


def sign_in(page, hub, name):
    page.goto(f"{hub.url}/hub/login")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("sample")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("heading", name="Start here").wait_for(timeout=300_000)
    return page


def test_a_pupil_gets_the_lessons_and_keeps_an_edit_and_the_teacher_sees_the_work(
    hub, new_page, harness, tmp_path
):
    mine = tmp_path / "homes" / "sample-pupil" / "dcode-lessons"
    ours = harness.ROOT / "notebooks" / "01-first-dice.ipynb"
    edited = ours.read_bytes().replace(b"# First dice", b"# My dice")
    mine.mkdir(parents=True)
    (mine / ours.name).write_bytes(edited)

    page, card = sign_in(new_page(), hub, "sample-pupil"), harness.first_card("00")
    harness.wait_until_started(page)
    harness.solve_by_keyboard(page.locator(".dcode-board").first, card)
    assert (mine / ours.name).read_bytes() == edited
    assert len(list(mine.glob("*.ipynb"))) == 22 and not (mine / "guides").exists()
    [work] = progress.read_folder(tmp_path / "progress")[0].values()
    assert work.name == "sample-pupil" and work.cards[str(card)].solved
    assert (tmp_path / "progress" / "sample-pupil").stat().st_mode & 0o777 == 0o750
    misuse.expect_stray_keys_to_do_nothing(page, page.get_by_role("heading", name="Start here"))
    harness.turn_to(page.locator("a", has_text="Next: First dice")).click()
    expect(page.get_by_role("heading", name="My dice")).to_be_visible()
    misuse.restore(page)
    expect(page.get_by_role("heading", name="First dice", level=1)).to_be_visible()
    assert (mine / "01-first-dice-damaged-1.ipynb").read_bytes().count(b"# My dice") == 1
    expect(page.locator(".nm-who:visible")).to_have_text("Playing as sample-pupil")
    page.get_by_role("button", name="Not you?").click()
    expect(page.get_by_label("Username")).to_be_visible()

    page = sign_in(new_page(), hub, "sample-teacher")
    page.get_by_role("link", name="Your desk").click()
    expect(page.locator("#jp-title-panel-title input")).to_have_value("teachers-desk.ipynb")
    expect(page.locator(".dcode").get_by_text("sample-pupil").first).to_be_visible()
    expect(page.locator(".dcode").get_by_role("tab")).to_have_text(["Class", "Guides", "My lessons", "Print"])
