"""The joiner gives a script that means what its modules meant, or else says which line it cannot join."""

import json
import re
import shutil
import subprocess

import pytest

from dcode.files.bundled import PACKAGE
from dcode.ui.scripts import ScriptError, joined

ONE = "export const one = 1;"


@pytest.fixture
def join(tmp_path):
    def join(main, **others):
        for name, text in {"main_js": main, **others}.items():
            (tmp_path / name.replace("_", ".")).write_text(text)
        return joined(tmp_path / "main.js")

    return join


def test_modules_are_joined_once_each_with_their_style_sheets(join):
    script, sheet = join(
        'import { two } from "./b.js";\nimport { one as un } from "./a.js";\nexport default two;',
        a_js=ONE,
        b_js='import { one } from "./a.js";\nexport function two() { return one + 1; }',
        a_css="a {}",
        main_css="main {}",
    )
    assert "import" not in script
    assert (script.count("const one = 1"), script.count("export")) == (1, 1)
    assert script.endswith("const { two } = $module1;\nconst { one: un } = $module0;\nexport default two;")
    assert sheet == "a {}\nmain {}"


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_every_allowed_form_runs(join):
    script, _ = join(
        'import {\n  $one,\n  Two  as  two,\n  three, four,\n} from "./a.js"\n'
        "console.log($one, new two().n, await three(), ...four());\nexport default 0;",
        a_js="export default { export: 0 };\nexport const $one = 1;\nexport class Two { n = 2; }\n"
        "export async function three() { return 3; }\nexport function* four() { yield 4; }",
    )
    ran = subprocess.run(["node", "--input-type=module"], input=script, text=True, capture_output=True)
    assert re.sub(r"\x1b\[\d+m", "", ran.stdout).split() == ["1", "2", "3", "4"], ran.stderr


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('import { onee } from "./a.js";', "./a.js does not export `onee`. It exports one."),
        ('import { one, two as deux } from "./a.js";', "does not export `two as deux`"),
        ('import { default as a } from "./a.js";', "does not export `default as a`"),
        ('import { one } from "./b.js";', "There is no file ./b.js."),
        ('import { one } from "./main.js";', "makes a circle"),
    ],
)
def test_an_import_that_would_be_undefined_is_refused(join, line, said):
    with pytest.raises(ScriptError, match=f"main.js, line 2: .*{re.escape(said)}"):
        join(f"// A script.\n{line}", a_js=ONE)


def test_a_long_circle_is_refused(join):
    with pytest.raises(ScriptError, match="b.js, line 1: Importing ./a.js makes a circle"):
        join(
            'import { one } from "./a.js";', a_js='import {} from "./b.js";', b_js='import {} from "./a.js";'
        )


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export var count = 0;",
        "export { one };",
        "export const { x, y } = {};",
        'export * from "./main.js";',
        "export default function named() {}",
        "  export const indented = 1;",
        "let x; export const second = 1;",
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'import "./a.js";',
        "import { one } from './a.js';",
        'import { html } from "lit";',
        'const late = await import("./a.js");',
        "const here = import.meta.url;",
    ],
)
def test_a_form_that_cannot_be_joined_is_refused(join, line):
    with pytest.raises(ScriptError, match="a.js, line 2: `.*` cannot be joined"):
        join('import { one } from "./a.js";', a_js=f"{ONE}\n{line}")


def test_every_script_of_ours_joins():
    scripts = list(PACKAGE.rglob("*.js"))
    assert len(scripts) > 50 and all(joined(script)[0] for script in scripts)


def test_biome_leaves_out_only_scripts_that_exist():
    included = json.loads((PACKAGE.parent / "biome.json").read_bytes())["files"]["includes"]
    left_out = [path[1:] for path in included if path.startswith("!dcode")]
    assert left_out and not [path for path in left_out if not (PACKAGE.parent / path).is_file()]
