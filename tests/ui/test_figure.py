"""The picture kit's one figure: actions, what is sent, and the still picture."""

import inspect
from functools import partial

import pytest

from dcode.ui.kit import figure, scene, sheet, svg
from dcode.ui.kit.figure import Figure
from dcode.ui.kit.scene import Button, Buttons, Pane, Scene, Slider, choices
from dcode.ui.kit.sheet import Drawing, Sheet
from tests.support.figures import act, buttons, press


class Dial(Figure):
    label = "A dial"
    value = 1

    def scene(self, width):
        face = Sheet(width)
        face.headline("A dial.")
        down = Button(f"Down from {self.value}", self._down, disabled=not self.value)
        return Scene(
            Pane(face, [Button("Zero", partial(self._set, 0), box=(0, 0, 9, 9))], click=self._point),
            caption=f"It says {self.value}.",
            rows=[Buttons("Turn", [down, *choices({2: "Two", 3: "Three"}, self.value, self._set)])],
            slider=Slider("Value", self.value, 3, "", self._set),
        )

    def _set(self, value):
        self.value = value

    def _down(self):
        self.value -= 1

    def _point(self, point):
        self.value = round(point[0])


class Stamp(Figure):
    label = "A stamp"

    def scene(self, width):
        return Scene(Pane(Drawing(svg.picture(40, 30, alt="Blank"))), "<Title>", "Words.", note="Small.")


def test_every_kind_of_action_draws_again_and_leaves_the_still_alone():
    dial = Dial()
    press(dial, "Three")
    assert dial.state["news"] == "It says 3."
    assert [one.get("pressed") for one in buttons(dial)] == [None, False, True, None]
    press(dial, "Zero")
    assert dial.state["caption"] == "It says 0."
    act(dial, "slide", value=2)
    assert dial.state["caption"] == "It says 2."
    act(dial, "click", pane="main", x=1.2, y=0)
    assert dial.state["caption"] == "It says 1."
    act(dial, "fit", width=1)
    assert 'width="280"' in dial.main and dial.still() == Dial().still()


def test_a_button_keeps_its_key_and_does_nothing_once_disabled_or_gone():
    dial = Dial()
    key = buttons(dial)[0]["key"]
    for tapped in (key, key, "_set(99,)", "close()"):
        act(dial, "tap", key=tapped)
    assert dial.value == 0
    assert (buttons(dial)[0]["label"], buttons(dial)[0]["key"]) == ("Down from 0", key)


def test_a_picture_is_sent_only_when_it_changes():
    dial, changed = Dial(), []
    dial.observe(lambda change: changed.append(change.name), ["main", "state"])
    press(dial, "Two")
    assert changed == ["state"]


@pytest.mark.parametrize(
    ("gesture", "arguments", "message"),
    [
        ("slide", {"value": 4}, "from 0 to 3"),
        ("click", {"pane": "main", "x": "1", "y": 0}, "needs a number"),
        ("fit", {"width": float("nan")}, "needs a number"),
        ("_set", {"value": 2}, "not something that can be done"),
    ],
)
def test_a_bad_gesture_is_refused(gesture, arguments, message):
    dial = Dial()
    dial._receive({"gesture": gesture, "arguments": arguments})
    assert message in dial.problem and dial.value == 1


def test_two_lambdas_could_not_be_told_apart_so_one_is_refused():
    with pytest.raises(TypeError, match="named action"):
        assert Button("Go", lambda: None).key


def test_a_drawing_has_its_words_beside_it_and_never_asks_to_be_refitted():
    stamp = Stamp()
    assert (stamp.state["layout"], stamp.state["refits"]) == ("fixed", False)
    assert stamp.still()["text/plain"] == "A stamp. <Title> Words. Small."
    picture = stamp.still()["image/svg+xml"]
    assert "<Title>" not in picture and picture.count("aria-label") == 1


def test_the_example_in_the_module_works():
    names = {**vars(scene), **vars(sheet), "Figure": Figure}
    exec(inspect.getdoc(figure).split("\n\n", 1)[1], names)
    counter = names["Counter"]()
    press(counter, "One more", "One more")
    assert "2 so far." in counter.main
