"""Run as the site's Python starts. It puts off loading what few pupils use."""

import os
import site
import sys
import warnings
from importlib import import_module
from types import ModuleType
from typing import Any

EMBED = "IPython.terminal.embed"


def before_the_kernel() -> None:
    """IPython imports a whole terminal, and jedi, which only the Tab key needs. So hide both from it."""
    terminal: Any = ModuleType(EMBED)
    terminal.embed = lambda **options: import_module(EMBED).embed(**options)
    sys.modules.update({EMBED: terminal, "jedi": None})  # type: ignore[dict-item]
    completer: Any = import_module("IPython.core.completer")
    del sys.modules[EMBED], sys.modules["jedi"]
    completions = completer.IPCompleter.completions

    def with_jedi(self: Any, *arguments: Any) -> Any:
        try:
            completer.jedi = import_module("jedi")
            completer.jedi.settings.case_insensitive_completion = False
        except ImportError:  # the network is down, and IPython has a simpler way
            pass
        self.use_jedi = "jedi" in sys.modules
        return completions(self, *arguments)

    completer.IPCompleter.completions = with_jedi
    warnings.filterwarnings("ignore", "Parsing dates involving a day")  # the kernel's own import gives this
    os.environ["PYTHONSTARTUP"] = site.getsitepackages()[0] + "/dcode/startup.py"  # IPython runs it


def prepare_for_plots() -> None:
    """Fetch matplotlib for a cell that needs it, or say that the site has none.

    The kernel fetches what a cell imports, but sees none in a cell with a line like `%matplotlib inline`.
    """
    import pyodide_js  # type: ignore[import-not-found]
    from IPython.core.interactiveshell import InteractiveShell

    shell: Any = InteractiveShell.instance()

    async def fetch(lines: list[str]) -> list[str]:
        if any("matplotlib" in line.partition("#")[0] for line in lines):
            await pyodide_js.loadPackagesFromImports("import matplotlib")
        return lines

    def explain(_shell: object, kind: type, error: ImportError, trace: object, **_: object) -> None:
        if error.name == "matplotlib":
            vars(error)["_render_traceback_"] = lambda: [
                "This site has no matplotlib, so this cell cannot run here. Ask your teacher for JupyterLab."
            ]
        shell.showtraceback((kind, error, trace))

    shell.kernel.lite_transform_manager.line_transforms.append(fetch)
    shell.set_custom_exc((ModuleNotFoundError,), explain)
