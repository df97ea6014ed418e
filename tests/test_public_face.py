"""What we promise to keep: exported names with their arguments, and commands with their flags.

`public_face.txt` may gain lines and optional arguments. Nothing in it may go or change its meaning.
"""

import argparse
import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

from dcode.cli import build_parser

FACES = ["dcode", *(f"dcode.{name}" for name in ("search", "island", "odds", "lesson", "teacher"))]
HERE = Path(__file__).parent
MANUAL = "".join(page.read_text(encoding="utf-8") for page in (HERE.parent / "docs").glob("*.md"))


def exports():
    for face in FACES:
        module = import_module(face)
        yield from ((face, name, getattr(module, name)) for name in sorted(module.__all__))


def arguments(thing):
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return ""
    signature = inspect.signature(thing)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return re.sub(r"<function (\w+) at \w+>", r"\1", str(inspect.Signature(bare)))


def commands():
    [choice] = [
        action for action in build_parser()._actions if isinstance(action, argparse._SubParsersAction)
    ]
    for name, parser in sorted(choice.choices.items()):
        shown = [
            action for action in parser._actions if action.dest != "help" and action.help != argparse.SUPPRESS
        ]
        yield name, [flag for action in shown for flag in action.option_strings or [action.dest.upper()]]


def face():
    lines = [f"{module}.{name}{arguments(thing)}" for module, name, thing in exports()]
    return lines + [" ".join(["dcode", name, *flags]) for name, flags in commands()]


def test_the_face_is_as_promised():
    assert face() == (HERE / "public_face.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("name", "thing"), [pytest.param(*rest, id=f"{m}.{rest[0]}") for m, *rest in exports()]
)
def test_each_export_is_in_the_manual_and_has_a_docstring(name, thing):
    assert re.search(rf"[`.]{name}\b", MANUAL) and thing.__doc__


def test_each_flag_is_in_the_manual():
    flags = {flag for _, flags in commands() for flag in flags if flag.startswith("--")}
    assert not {flag for flag in flags if flag not in MANUAL}


@pytest.mark.parametrize("name", ["dcode", "dcode.search", "dcode.island", "dcode.odds"])
def test_no_export_shares_a_name_with_a_module_beside_it(name):
    package = import_module(name)
    assert not set(package.__all__) & {module.name for module in pkgutil.iter_modules(package.__path__)}
