"""Other packages' private parts are used in one folder, and each use has its reason and its test."""

import ast
import re

import pytest
from jupyter_client.manager import run_kernel

from dcode.files.bundled import PACKAGE
from dcode.ui.base import Widget

SHIMS = PACKAGE / "ui" / "shims"
# These begin with an underscore, yet are documented: by namedtuple, anywidget and IPython.
PUBLIC = {"_asdict", "_fields", "_field_defaults", "_make", "_replace", "_esm", "_css", "_render_traceback_"}
IN_SCRIPTS = r"\._[a-z]\w*|widget_manager|widgetManager|jupyterapp|vnd\.voila|jupyter-config-data"


def outside(pattern):
    return {path: path.read_text("utf-8") for path in PACKAGE.rglob(pattern) if SHIMS not in path.parents}


def test_no_other_python_uses_a_private_name_that_is_not_ours():
    ours, used = set(PUBLIC), set()
    for source in outside("*.py").values():
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                    ours.add(name)
                case ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()):
                    ours.add(name)
                case ast.Attribute(_, name) | ast.Subscript(_, ast.Constant(str(name))):
                    used.add(name)
                case ast.Call(_, arguments):  # as in getattr
                    used |= {str(one.value) for one in arguments if isinstance(one, ast.Constant)}
                case ast.ImportFrom(module, names) if not module.startswith("dcode"):
                    used |= {*module.split("."), *(alias.name for alias in names)}
    assert {name for name in used - ours if re.fullmatch(r"_[a-zA-Z]\w+", name)} == set()


def test_no_other_script_reaches_into_jupyter():
    scripts = outside("*.js") | outside("*.html") | outside("*.j2")
    assert len(scripts) > 50
    assert not [(path.name, use) for path, text in scripts.items() for use in re.findall(IN_SCRIPTS, text)]


def test_each_shim_has_a_reason_and_tests_that_exist():
    lines = (SHIMS / "README.md").read_text("utf-8").splitlines()
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")][
        1:
    ]
    files = {path.name for path in SHIMS.iterdir() if path.suffix in (".py", ".js")} - {"__init__.py"}
    assert {file for file, *_ in rows if file} == files
    tests = "".join(path.read_text("utf-8") for path in (PACKAGE.parent / "tests").rglob("test_*.py"))
    for _, leans_on, why, named in rows:
        assert leans_on and why and all(f"def {name}(" in tests for name in named.split("`, `")), named


class Plain(Widget):
    script = "ui/base.js"
    label = "Plain"


def test_a_trait_sent_early_is_sent_once(monkeypatch):
    widget, sent = Plain(), []
    monkeypatch.setattr(widget.comm, "send", lambda data, **_: sent.append(data["state"]))
    with widget.hold_sync():
        widget.state, widget.problem = {"moves": 1}, "Later."
        widget.send_now("state")
        assert sent == [{"state": {"moves": 1}}]
    assert sent[1:] == [{"problem": "Later."}]


@pytest.mark.slow
def test_running_a_cell_again_frees_its_widget():
    def run(code, cell):
        content = {"code": code, "silent": False, "user_expressions": {"alive": "alive()"}}
        request = kernel.session.msg("execute_request", content, metadata={"cellId": cell})
        kernel.shell_channel.send(request)
        while (reply := kernel.get_shell_msg(timeout=60))["parent_header"]["msg_id"] != request["msg_id"]:
            pass
        return reply["content"]["user_expressions"]["alive"]["data"]["text/plain"]

    start = """import dcode, gc
def alive():
    gc.collect()
    return sum(type(thing).__name__ == "CardBox" for thing in gc.get_objects())"""
    with run_kernel() as kernel:
        run(start, "first")
        for _ in range(6):
            run("dcode.card_box()", "second")
        for number in range(3):  # IPython also keeps the last three results, as _, __ and ___
            run(str(number), "third")
        assert run("", "third") == "1"
        assert run("dcode.card_box()", "fourth") == "2"
