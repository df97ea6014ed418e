import threading

from ipywidgets.widgets.widget import _instances

from dcode.errors import BadInput
from dcode.ui.base import Widget, gesture


class Counter(Widget):
    script = "ui/base.js"
    label = "Counter"

    @gesture
    def halve(self, number):
        if number % 2:
            raise BadInput("That is odd.")
        self.state = {"half": number // 2}


def send(widget, name, **arguments):
    widget._handle_custom_msg({"gesture": name, "arguments": arguments, "ticket": name}, [])


def test_an_error_in_a_gesture_is_shown_until_the_next_gesture():
    counter = Counter()
    send(counter, "halve", number=3)
    assert (counter.problem, counter._answered) == ("That is odd.", "halve")
    send(counter, "halve", number=None)
    assert counter.problem.startswith("Something went wrong")
    send(counter, "halve", number=4)
    assert (counter.problem, counter.state) == ("", {"half": 2})


def test_the_browser_can_call_only_gestures():
    counter = Counter()
    send(counter, "close")
    assert counter.comm is not None
    assert counter.problem


def test_closing_a_widget_closes_all_that_it_held_and_no_thread_is_started():
    before, threads = set(_instances), threading.active_count()
    outer, first = Counter(), Counter()
    outer.hold("inner", first)
    outer.hold("inner", Counter())
    assert first.comm is None
    assert threading.active_count() == threads
    outer.close()
    assert set(_instances) == before


def test_a_widget_has_a_steady_repr_and_a_still_picture():
    shown, _ = Counter()._repr_mimebundle_()
    assert shown["text/plain"] == "<Counter>"
    assert shown["text/html"].startswith('<img alt="Counter')
    assert {"image/svg+xml", "application/vnd.jupyter.widget-view+json"} < set(shown)
