"""Joins a widget's ES modules into the one script that anywidget sends, so nothing is built or fetched.

Each module keeps its own scope, and brings the .css file of its own name if there is one. Whatever cannot be
joined faithfully is refused here, since a browser would only show a blank.
"""

import re
from functools import cache
from pathlib import Path

ALLOWED = (
    'Start a line with `import { a, b as c } from "./file.js"`, '
    "or with `export` and then `function`, `class`, `const` or `default`."
)
_IMPORT = re.compile(r'^import\s*\{([^}]*)\}\s*from\s*"(\.[^"]+)";?', re.MULTILINE)
_IMPORTED = re.compile(r"([\w$]+)(?:\s+as\s+([\w$]+))?")
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
# A declaration is left out, since it would lose its name in a module that another imports.
_DEFAULT = re.compile(r"^export default (?!(?:async )?function\*? [\w$]|class [\w$])", re.MULTILINE)
_ANY = re.compile(r"(?:^|[;}]|\*/)[ \t]*(?P<word>(?:im|ex)port)\b(?!:)|\b(?P<call>import)[(.]", re.MULTILINE)


class ScriptError(Exception):
    """A script of ours cannot be joined."""

    def __init__(self, path: Path, source: str, position: int, problem: str) -> None:
        line = source.count("\n", 0, position) + 1
        super().__init__(f"{path}, line {line}: {problem}")


@cache
def joined(entry: Path) -> tuple[str, str]:
    """The JavaScript and the CSS of a module and of all that it imports."""
    modules: dict[Path, str] = {}
    exports: dict[Path, list[str]] = {}

    def link(path: Path, importers: tuple[Path, ...]) -> str:
        source = _checked(path)

        def replace(found: re.Match[str]) -> str:
            def refuse(problem: str) -> ScriptError:
                return ScriptError(path, source, found.start(), problem)

            needed = (path.parent / found[2]).resolve()
            if not needed.is_file():
                raise refuse(f"There is no file {found[2]}.")
            if needed in (*importers, path):
                raise refuse(f"Importing {found[2]} makes a circle.")
            if needed not in modules:
                linked = link(needed, (*importers, path))
                exports[needed] = [name for _, name in _EXPORT.findall(linked)]
                body = _DEFAULT.sub("void ", _EXPORT.sub(r"\1", linked))
                modules[needed] = f"(() => {{\n{body}\nreturn {{ {', '.join(exports[needed])} }};\n}})()"
            names = []
            for written in filter(None, map(str.strip, found[1].split(","))):
                name = _IMPORTED.fullmatch(written)
                if not name or name[1] not in exports[needed]:
                    offered = ", ".join(exports[needed]) or "nothing"
                    raise refuse(f"{found[2]} does not export `{written}`. It exports {offered}.")
                names.append(": ".join(filter(None, name.groups())))
            return f"const {{ {', '.join(names)} }} = $module{list(modules).index(needed)};"

        return _IMPORT.sub(replace, source)

    main = link(entry.resolve(), ())
    script = "".join(f"const $module{index} = {body};\n" for index, body in enumerate(modules.values()))
    sheets = (path.with_suffix(".css") for path in (*modules, entry))
    return script + main, "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())


def _checked(path: Path) -> str:
    """A module's text, if each import and export in it has a form that can be joined."""
    source = path.read_text(encoding="utf-8")
    for found in _ANY.finditer(source):
        start = found.start(found.lastgroup or 0)
        if not any(form.match(source, start) for form in (_IMPORT, _EXPORT, _DEFAULT)):
            words = source[start:].partition("\n")[0][:60]
            raise ScriptError(path, source, start, f"`{words}` cannot be joined. {ALLOWED}")
    return source
