"""Joins a widget's ES modules into the one script that anywidget sends, so nothing is built or fetched.

A module may use `import { a, b } from "./sibling.js";` and `export function`, `class`, `const` or `default`.
Each keeps its own scope, and brings the .css file of its own name if there is one.
"""

import re
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^import\s*(\{[^}]*\})\s*from\s*"(\.[^"]+)";?', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


@cache
def joined(entry: Path) -> tuple[str, str]:
    """The JavaScript and the CSS of a module and of all that it imports."""
    modules: dict[Path, str] = {}

    def link(path: Path) -> str:
        def replace(found: re.Match[str]) -> str:
            needed = (path.parent / found[2]).resolve()
            if needed not in modules:
                source = link(needed)
                names = ", ".join(name for _, name in _EXPORT.findall(source))
                body = _EXPORT.sub(r"\1", source).replace("\nexport default ", "\nvoid ")
                modules[needed] = f"(() => {{\n{body}\nreturn {{ {names} }};\n}})()"
            return f"const {found[1].replace(' as ', ': ')} = $module{list(modules).index(needed)};"

        return _IMPORT.sub(replace, path.read_text(encoding="utf-8"))

    main = link(entry)
    script = (
        "".join(f"const $module{index} = {body};\n" for index, body in enumerate(modules.values())) + main
    )
    sheets = (path.with_suffix(".css") for path in (*modules, entry))
    return script, "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
