"""How the site's Python finds its modules. It runs in the browser, as `sitecustomize`.

What every lesson needs has come as bytecode, in the starter that site_starter.py makes. Anything else,
such as numpy or a module's source, is fetched at the moment that it is first wanted.
"""

# pathlib is in the starter, so it cannot help to read it.
# ruff: noqa: PTH103, PTH110, PTH120, PTH123

import marshal
import os
import site
import sys
from importlib import invalidate_caches, machinery
from types import CodeType, SimpleNamespace

STARTER = "starter.xz"
STDLIB = "python_stdlib.zip"
PACKAGES = site.getsitepackages()[0]
LIBRARY = os.path.dirname(PACKAGES)


class Archives:
    """The wheels, and the rest of the standard library. `homes` names the file that has each package."""

    def __init__(self, homes: dict[str, str]) -> None:
        self.homes = homes
        self.here = set(os.environ["DCODE_LOADED"].split())

    def bring(self, module: str) -> None:
        package = module.partition(".")[0]
        file = self.homes.get(package)
        if file and file not in self.here:
            self.unpack(file, self.fetch(package, file))
            self.here.add(file)

    def fetch(self, package: str, file: str) -> bytes:
        """An import cannot be awaited, so this waits. Only Python's own worker is held up."""
        from js import XMLHttpRequest  # type: ignore[import-not-found]
        from pyodide.ffi import JsException

        request = XMLHttpRequest.new()
        request.open("GET", os.environ["DCODE_PACKAGES"] + file, False)
        request.responseType = "arraybuffer"
        try:
            request.send()
        except JsException:
            request.abort()
        if request.status != 200:
            raise ImportError(f"{package} could not be fetched. Check the network, and reload the page.")
        return bytes(request.response.to_bytes())

    def unpack(self, file: str, content: bytes) -> None:
        import io
        import zipfile

        zipfile.ZipFile(io.BytesIO(content)).extractall(LIBRARY if file == STDLIB else PACKAGES)
        invalidate_caches()


class Compiled(machinery.SourceFileLoader):
    """A module of the starter. Its source is fetched only for a traceback, or for `name??`."""

    def __init__(self, name: str, path: str, code: bytes, archives: Archives) -> None:
        super().__init__(name, path)
        self.code, self.archives = code, archives

    def get_code(self, name: str | None = None) -> CodeType:
        code: CodeType = marshal.loads(self.code)
        return code

    def get_data(self, path: str) -> bytes:
        if not os.path.exists(path):
            self.archives.bring(self.name)
        return super().get_data(path)


class Finder:
    """Goes just ahead of Python's own search of its folders."""

    def __init__(self, modules: dict[str, tuple[str, bytes]], archives: Archives) -> None:
        self.modules, self.archives = modules, archives

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        if name not in self.modules:
            self.archives.bring(name)
            return None
        path, code = self.modules[name]
        spec = machinery.ModuleSpec(name, Compiled(name, path, code, self.archives), origin=path)
        spec.has_location = True
        if path.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec


def no_modules_on_the_drive(path: str) -> SimpleNamespace:
    """Every import looks in the working folder first, and each look is a slow trip to storage."""
    if not path.startswith("/drive"):
        raise ImportError
    return SimpleNamespace(find_spec=lambda *_: None)


def install() -> None:
    import _lzma  # lzma itself is in the starter

    packed = globals()["__loader__"].get_data(STARTER)
    homes, modules, files = marshal.loads(_lzma.LZMADecompressor().decompress(packed))
    for path, content in files.items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    for package in ("encodings", "importlib"):  # only their first modules were in the zip that they came from
        sys.modules[package].__path__.append(f"{LIBRARY}/{package}")
    sys.path.insert(1, LIBRARY)
    sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), Finder(modules, Archives(homes)))
    sys.path_hooks.insert(0, no_modules_on_the_drive)


if __name__ == "sitecustomize":
    install()
