"""The starter, and how a browser's Python reads it. tests/browser/test_site.py runs it in a browser."""

import importlib
import inspect
import io
import json
import lzma
import marshal
import sys
import zipfile

import pytest

from dcode.classroom.routes import pyodide, site_imports, site_starter

SOURCE = "def double(number):\n    return 2 * number\n"


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


@pytest.fixture
def fetched(tmp_path, monkeypatch):
    """This Python, with a starter that has `sample` but not `sample.rare`. The list is of files fetched."""
    files, path = [], str(tmp_path / "sample" / "__init__.py")
    wheel = zipped({"sample/__init__.py": SOURCE, "sample/rare.py": "answer = 42"})
    monkeypatch.setenv("DCODE_LOADED", "")
    monkeypatch.setattr(site_imports, "PACKAGES", str(tmp_path))
    monkeypatch.setattr(site_imports.Archives, "fetch", lambda _, __, file: files.append(file) or wheel)
    modules = {"sample": (path, marshal.dumps(compile(SOURCE, path, "exec")))}
    finder = site_imports.Finder(modules, site_imports.Archives({"sample": "sample.whl"}))
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    yield files
    for name in ("sample", "sample.rare"):
        sys.modules.pop(name, None)


def test_a_wheel_is_fetched_once_and_only_for_a_module_that_the_starter_lacks(fetched):
    assert importlib.import_module("sample").double(4) == 8
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("no_such_package")
    assert fetched == []
    assert importlib.import_module("sample.rare").answer == 42
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("sample.mistyped")
    assert fetched == ["sample.whl"]


def test_source_is_fetched_when_someone_looks_at_it(fetched):
    assert inspect.getsource(importlib.import_module("sample").double) == SOURCE
    assert fetched == ["sample.whl"]


@pytest.mark.parametrize("node", [None, sys.executable], ids=["no Node.js", "one that fails"])
def test_with_no_working_node_the_starter_has_sources_and_numpy_still_waits(tmp_path, monkeypatch, node):
    monkeypatch.setattr(site_starter.shutil, "which", lambda _: node)
    names = [pyodide.OURS, *pyodide.BASICS, *pyodide.KERNEL, "numpy", "matplotlib"]
    packages = {name: {"name": name, "file_name": f"{name}.whl", "depends": []} for name in names}
    packages[pyodide.OURS]["depends"] = ["numpy"]
    for name in names:
        (tmp_path / f"{name}.whl").write_bytes(zipped({f"{name}/a.py": "", f"{name}-1.dist-info/WHEEL": ""}))
    (tmp_path / site_imports.STDLIB).write_bytes(zipped({"wave.py": ""}))
    (tmp_path / pyodide.LOCK).write_text(json.dumps({"packages": packages}))

    assert not site_starter.add_starter(tmp_path)
    lock = json.loads((tmp_path / pyodide.LOCK).read_bytes())
    assert set(names) - set(pyodide.with_needs(lock["packages"], lock["dcode"]["first"])) == {
        "jedi",
        "matplotlib",
        "numpy",
    }
    assert "matplotlib" not in lock["dcode"]["later"]  # Pyodide loads it, with all that it needs
    with zipfile.ZipFile(tmp_path / lock["dcode"]["starter"]) as starter:
        assert {"wave.py", "sitecustomize.py"} < set(starter.namelist())
        homes, bytecode, _ = marshal.loads(lzma.decompress(starter.read(site_imports.STARTER)))
    assert homes["numpy"] == "numpy.whl" and "wave" not in homes and not bytecode


def test_a_wheel_loses_its_tests_but_not_its_tools_for_testing(tmp_path):
    kept = ["numpy/__init__.py", "numpy/_core/a.so", "numpy/testing/a.py"]
    wheel = tmp_path / "numpy.whl"
    wheel.write_bytes(zipped(dict.fromkeys([*kept, "numpy/lib/tests/a.py", "numpy/__init__.pyi"], "")))
    pyodide.drop_tests(wheel)
    with zipfile.ZipFile(wheel) as less:
        assert less.namelist() == kept
