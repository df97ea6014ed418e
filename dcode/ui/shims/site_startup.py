"""Run as the site's Python starts: fetch matplotlib for a cell that needs it, or say that the site has none.

The kernel fetches what a cell imports, but sees no imports in a cell with a line like `%matplotlib inline`.
"""


def prepare_for_plots() -> None:
    from typing import Any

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
