import threading

from ipywidgets.widgets.widget import _instances

from dcode.errors import BadInput
from dcode.ui.base import Widget, gesture
from dcode.ui.scripts import joined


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


def test_modules_are_joined_once_each_with_their_style_sheets(tmp_path):
    files = {
        "a.js": "export const one = 1;",
        "a.css": "a {}",
        "b.js": 'import { one } from "./a.js";\nexport function two() { return one + 1; }',
        "main.js": 'import { two } from "./b.js";\nimport { one as un } from "./a.js";\nexport default two;',
        "main.css": "main {}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    script, sheet = joined(tmp_path / "main.js")
    assert "import" not in script
    assert (script.count("const one = 1"), script.count("export")) == (1, 1)
    assert script.endswith("const { two } = $module1;\nconst { one: un } = $module0;\nexport default two;")
    assert sheet == "a {}\nmain {}"
