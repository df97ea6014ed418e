import base64

import pytest

from dcode import teacher
from dcode.errors import BadInput
from dcode.files.records import Work


def offers(widget):
    """The files that the widget hands to the browser, by name."""
    files = {}
    widget.send = lambda message, buffers: files.update({message["file"]: buffers[0]})
    return files


def test_a_pack_from_an_upload(pages):
    files = offers(maker := teacher.packs())
    maker.upload("class.csv", base64.b64encode("name;level\nÉquipe Comet;2".encode("cp1252")).decode())
    maker.start(cards=1, seed="12")
    while maker.state["done"] is not None:
        maker.more()
    assert "Équipe Comet" in pages(files["pack.pdf"])[0] and "seed 12" in maker.state["made"]


def test_a_bad_list_never_becomes_a_pack_for_the_last_good_one():
    files = offers(maker := teacher.packs())
    maker.sample()
    assert len(maker.state["pupils"]) == 30
    maker.start()
    with pytest.raises(BadInput, match="row 2"):
        maker.paste("name,level\nTeam Comet,9")
    with pytest.raises(BadInput, match="(?s)row 2.*could not be read"):
        maker.start()
    with pytest.raises(BadInput, match="too big"):
        maker.upload("school.xlsx", None)
    maker.more()
    assert not files and maker.state["pupils"] == []
    maker.paste("")
    with pytest.raises(BadInput, match="whole number"):
        maker.start(seed="lucky")


def row_of(maker, name):
    return next(row for row in maker.state["roll"]["rows"] if row["name"] == name)


def test_the_teacher_has_the_last_word():
    maker, text = teacher.packs(), "Name,Set,Role\nAnn Sampel,1,\nTom Staff,2,teacher\nBen Example,3,\n"
    maker.paste(text)
    assert row_of(maker, "Tom Staff")["note"] == "Left out: their role is `teacher`"
    maker.mend(row_of(maker, "Tom Staff")["key"], keep=True)
    maker.mend(row_of(maker, "Ben Example")["key"], keep=False)
    maker.mend(row_of(maker, "Ann Sampel")["key"], name=" Ann  Sample")
    maker.choose("level", "Set")
    assert maker.state["pupils"] == [["Ann Sample", 1], ["Tom Staff", 2]]
    maker.paste(text.replace("Ann", "Cy Model,4,\nAnn"))  # typing more loses nothing
    assert maker.state["pupils"] == [["Cy Model", 4], ["Ann Sample", 1], ["Tom Staff", 2]]
    maker.sample()
    assert len(maker.state["pupils"]) == 30
    maker.paste(text)
    assert maker.state["pupils"] == [["Ann Sampel", None], ["Ben Example", None]]


def test_no_pack_is_made_until_a_question_or_a_fault_is_settled():
    maker, data = teacher.packs(), "Name;Level\nŁukasz Przykład;7".encode("cp1250")
    with pytest.raises(BadInput, match="old encoding"):
        maker.upload("a.csv", base64.b64encode(data).decode())
    assert ("cp1250", "Central European: Łukasz Przykład") in maker.state["roll"]["encodings"]
    with pytest.raises(BadInput, match="old encoding"):
        maker.start()
    with pytest.raises(BadInput, match="the level is `7`"):
        maker.choose("encoding", "cp1250")
    key = row_of(maker, "Łukasz Przykład")["key"]
    maker.mend(key, level="2")
    assert maker.state["pupils"] == [["Łukasz Przykład", 2]]
    with pytest.raises(BadInput, match="no names"):  # and not one sheet for everyone
        maker.mend(key, keep=False)
    with pytest.raises(BadInput, match="no names"):
        maker.start()


def test_the_class_view_looks_again(hand_in):
    view = teacher.class_view()
    assert view.state["rows"] == []
    view.look_in(str(folder := hand_in("Team Comet", {"A1 ? B1 = 25": Work(tries=1)})))
    hand_in("Team Comet", {"A1 ? B1 = 25": Work(solved=True)})
    assert view.state["rows"] == [("Team Comet", "·")]
    with pytest.raises(BadInput, match="no folder"):
        view.look_in(str(folder / "nowhere"))
    view.refresh()
    assert view.state["rows"] == [("Team Comet", "✓")]
    view.hide(True)
    assert "Comet" not in repr([view.state, view.still()])
