from playwright.sync_api import expect

from dcode.files.records import Progress, Work, file_name


def download(page, widget, name):
    with page.expect_download() as started:
        widget.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def turn_to(page, tab):
    page.get_by_role("tab", name=tab, exact=True).click()


def drop(target, files):
    """Whether the drop got past the desk, to JupyterLab or the browser."""
    return target.evaluate(
        """(target, files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
          let heard = false;
          target.closest(".jp-Cell").addEventListener("drop", () => { heard = true; });
          const how = { dataTransfer, bubbles: true, cancelable: true };
          const untaken = ["dragover", "drop"].map(type => target.dispatchEvent(new DragEvent(type, how)));
          return heard || untaken.includes(true);
        }""",
        files,
    )


def test_a_teacher_does_it_all_with_buttons(open_lesson, lab, axe, pages):
    page = open_lesson("teachers-desk", teacher=True, height=2600)
    guides, packs, shelf, view = (
        page.locator(f".dcode-{part}") for part in ("guides", "packs", "shelf", "class")
    )

    turn_to(page, "Guides")
    guides.get_by_role("button", name="Lesson 11").click()
    expect(guides).to_contain_text("Questions to ask")
    assert len(pages(download(page, guides, "Print the guide"))) == 1

    turn_to(page, "Print")
    packs.locator("[type=file]").set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": b"name;level\nTeam Comet;7"}
    )
    expect(packs.get_by_role("alert")).to_contain_text("row 2")
    packs.get_by_label("Cards each").select_option("2")
    packs.get_by_label("Paste your class list").fill("Name\tLevel\nTeam <i>Comet</i>\t2\nTeam Nebula\t1")
    packs.get_by_label("Add the worked steps").check()
    sheets = pages(download(page, packs, "Make the pack"))
    assert "Team <i>Comet</i>" in sheets[0] and "Team Nebula" in sheets[1] and "Worked steps" in sheets[3]
    expect(packs.get_by_label("Name in row 2")).to_have_value("Team <i>Comet</i>")
    expect(packs).to_contain_text("use seed")

    export = "Name;<i>Set</i>\nŁukasz Przykład;2\nGone Away;1\nBen Exampel;1\nTotal;4".encode("cp1250")
    packs.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": export})
    packs.get_by_label("Spelling").select_option(label="Central European: Łukasz Przykład")
    expect(packs.get_by_label("Name in row 2")).to_have_value("Łukasz Przykład")
    packs.get_by_label("Card level").select_option(label="B: <i>Set</i>")
    expect(packs).to_contain_text("levels from <i>Set</i>")
    expect(packs).to_contain_text("Left out: not a pupil")
    packs.get_by_label("Make a sheet for row 3").uncheck()
    packs.get_by_label("Name in row 4").fill("Ben Example")  # and straight to the button
    sheets = pages(download(page, packs, "Make the pack"))
    assert "Łukasz Przykład" in sheets[0] and "Ben Example" in sheets[1] and "Gone" not in "".join(sheets)

    assert "Paper dice" in pages(download(page, shelf, "Paper dice"))[0]

    turn_to(page, "Class")
    expect(view).to_contain_text("No work is saved here yet")
    stuck = {"A1 ? B1 = 30": Work(number=7, tries=9, slips={"backwards": 4})}
    (lab.home / file_name("Team Comet")).write_text(Progress("Team Comet", stuck).to_json(), encoding="utf-8")
    expect(view.get_by_role("img", name="stuck")).to_be_visible()
    assert "Team Comet" in download(page, view, "Download for Excel").decode()
    view.get_by_label("Hide names").check()
    expect(view).not_to_contain_text("Comet")

    view.get_by_role("button", name="Clear Pupil 1").click()
    expect(view).to_contain_text("Nobody.")
    view.get_by_label("Hide names").uncheck()

    page.get_by_role("tab", name="Class").press("End")
    page.keyboard.press("Enter")
    expect(packs.get_by_label("Name in row 4")).to_have_value("Ben Example")  # it was only hidden
    homework = Progress("Team <i>Moon</i>", {"A1 + B1 = 7": Work(solved=True)}).to_json()
    assert not drop(shelf, {"moon.json": homework, "<b>cut</b>.json": homework[:70]})
    expect(view.get_by_text("<b>cut</b>.json is damaged")).to_be_visible()
    view.get_by_role("combobox", name="Show").select_option("01 First dice")
    expect(view.get_by_role("row", name="Team <i>Moon</i>")).to_contain_text("1 of 10")
    expect(view).to_contain_text("Not begun (1): Team Comet")
    again = {"name": "moon (1).json", "mimeType": "application/json", "buffer": homework.encode()}
    view.locator("[type=file]").set_input_files(again)
    expect(view).to_contain_text("0 hand-ins added, 1 already here.")

    def check_each_tab():
        for tab, widget in (("Guides", guides), ("Print", packs), ("Class", view)):
            turn_to(page, tab)
            expect(widget).to_be_visible()
            axe(page, ".dcode-tabs")
            assert page.locator(".dcode").evaluate_all(
                "all => all.every(e => e.scrollWidth <= e.clientWidth)"
            )

    check_each_tab()
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 2600})
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    check_each_tab()
