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


def test_the_class_view_looks_again(hand_in):
    view = teacher.class_view()
    assert view.state["rows"] == []
    view.look_in(str(folder := hand_in("Team Comet", {"A1 ? B1 = 30": Work(tries=1)})))
    hand_in("Team Comet", {"A1 ? B1 = 30": Work(solved=True)})
    assert view.state["rows"] == [("Team Comet", "·")]
    with pytest.raises(BadInput, match="no folder"):
        view.look_in(str(folder / "nowhere"))
    view.refresh()
    assert view.state["rows"] == [("Team Comet", "✓")]
    view.hide(True)
    assert "Comet" not in repr([view.state, view.still()])
