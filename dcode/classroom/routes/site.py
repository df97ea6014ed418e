"""A static website: the lessons in JupyterLite, each lesson as a plain page, and things to print."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dcode.classroom import notebooks
from dcode.classroom.lessons import copies, course, own_lessons
from dcode.classroom.lessons.own_lessons import DECKS, OwnLesson
from dcode.classroom.routes import lab, lab_page, pyodide, site_pages, site_starter
from dcode.classroom.routes.site_pages import PYTHON, AnyLesson
from dcode.errors import BadInput
from dcode.files import saving
from dcode.words import ENGLISH, speaking

MANIFEST = ".dcode-site.json"
VERSION = 1
EXTENSIONS = ("anywidget", "@jupyter-widgets/jupyterlab-manager", pyodide.KERNEL_EXTENSION)
IMPORT = re.compile(r"^(?:import (\w+)|from (\w+)[\w.]* import )", re.MULTILINE)


@speaking(ENGLISH)
def build_site(
    folder: Path, *, pyodide_source: str | None = None, lesson: str | None = None, language: str = ENGLISH
) -> None:
    """Build the site aside, and only then put it in `folder`. Its front page leads to `lesson`.

    It has every language. `language` is the one that a pupil gets without choosing.
    """
    built_before(folder)
    today = None if lesson is None else own_lessons.chosen(lesson)
    own = today if isinstance(today, OwnLesson) else None
    # These hold answers, so they go where ours are, and not among the files that a pupil can open.
    edited = own.edited if own else course.edited_files()
    with tempfile.TemporaryDirectory(prefix="dcode-site-", ignore_cleanup_errors=True) as scratch:
        parts, python, site = (Path(scratch, name) for name in ("parts", "python", "site"))
        print("1 of 3: fetching Python for the browser", flush=True)
        packages = pyodide.gather(python, pyodide_source, edited, language)
        if own:
            check_imports(own, packages)
        with ThreadPoolExecutor() as meanwhile:
            compiled = meanwhile.submit(site_starter.add_starter, python)
            print("2 of 3: building JupyterLite", flush=True)
            edition = write_lessons(parts / "files", own, language)
            build_lite(parts, site / "lite", edition, own, language)
            print("3 of 3: making the pages and the things to print", flush=True)
            write_pages(site, edition, today, language)
        has_bytecode = compiled.result()
        shutil.move(python, site / "lite" / PYTHON)
        publish(site, folder)
    print(f"The site is in {folder}. Put that folder on any web host. To try it here first:")
    print(f'python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    if not has_bytecode:
        print("\nLessons will open sooner if you install Node.js 20 or later, and build again.")
    if pyodide.CHARTS not in packages:
        print("\nEvery lesson runs, but matplotlib could not be fetched.")
        print("The investigations show their saved charts, and pupils cannot draw plots of their own.")
        print("To add it, build again where Pyodide's release can be reached, or give a copy with --pyodide.")


def check_imports(own: OwnLesson, packages: set[str]) -> None:
    """The trial run had every package on the teacher's computer. A browser has only the site's."""
    offered = {"dcode", *packages, *sys.stdlib_module_names}
    code = "\n".join(cell["source"] for cell in own.notebook["cells"] if cell["cell_type"] == "code")
    for name in map("".join, IMPORT.findall(code)):
        if not {name, name.lower().replace("_", "-")} & offered:
            advice = (
                "Give --pyodide a full release." if name == pyodide.CHARTS else "Use `dcode serve` instead."
            )
            raise BadInput(f"{own.title} imports {name}, which this site cannot give a browser. {advice}")


def write_lessons(files: Path, own: OwnLesson | None = None, language: str = ENGLISH) -> str:
    """Write the pupils' copy, and return the name of its folder.

    A notebook saved in a browser hides the site's copy for ever. So changed lessons get a new folder, and a
    pupil's old notebooks stay beside it.
    """
    contents = copies.in_language(copies.pupils_files(), language)
    if own:
        contents |= {DECKS: own.edited[DECKS]} if DECKS in own.edited else {}
        contents |= own.files | {own.name: notebooks.to_bytes(own.notebook)}
    edition = f"lessons-{hashlib.sha256(b''.join(contents.values())).hexdigest()[:8]}"
    for name, data in contents.items():
        write(files / edition / name, data)
    return edition


def build_lite(
    parts: Path, lite: Path, edition: str, own: OwnLesson | None = None, language: str = ENGLISH
) -> None:
    labconfig = lab.SETTINGS / "labconfig"
    write(parts / "overrides.json", (labconfig / "default_setting_overrides.json").read_bytes())
    # The kernel installs whichever of these it is not told of. Our loader sees to them all.
    provided = [*pyodide.KERNEL, *pyodide.BASICS, *pyodide.WIDGETS]
    kernel = {"loadPyodideOptions": {"packages": provided}, "disablePyPIFallback": True}
    kernel["pyodideUrl"] = f"./{PYTHON}/{site_starter.LOADER}"
    page = {
        "appName": "dcode",
        "dcodeEdition": edition,  # so that address.js can tell when a browser has kept older settings
        "faviconUrl": "./icon-120x120.png",  # the usual one is 70 times the size
        "defaultKernelName": "python",
        "exposeAppInBrowser": True,
        # Forget the layout, or the last visit's lesson reopens beside the one that the pupil chose.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "disabledExtensions": [
            *json.loads((labconfig / "page_config.json").read_bytes())["disabledExtensions"],
            "@jupyterlite/application-extension:opener",  # address.js does its job
        ],
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    write(
        parts / "jupyter-lite.json",
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": page}),
    )
    extensions = [str(pyodide.extension(name)) for name in EXTENSIONS]
    build = {"apps": ["lab"], "no_sourcemaps": True, "no_unused_shared_packages": True}
    build |= {"ignore_sys_prefix": True, "federated_extensions": extensions}
    write(parts / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": build}))
    command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={lite}"]
    pyodide.run("Building JupyterLite", command, cwd=parts)
    for kind in ("eot", "svg", "ttf"):  # every browser that can run a lesson takes these fonts as woff2
        for font in lite.glob(f"build/fa-*.{kind}"):
            font.unlink()

    app = lite / "lab" / "index.html"
    style = (lab.SETTINGS / "custom" / "custom.css").read_text(encoding="utf-8")
    ours = lab_page.scripts(
        originals=f"../files/{edition}/",
        folder=edition,
        site="../../index.html",
        own={own.name: own.notebook} if own else None,
        language=language,
        written=language,
    )
    html = lab_page.put_first(app.read_text(encoding="utf-8"), ours)
    write(app, html.replace("</head>", f"<style>{style}</style></head>", 1))


def write_pages(site: Path, edition: str, today: AnyLesson | None = None, language: str = ENGLISH) -> None:
    for address, content in site_pages.files(edition, today, language):
        write(site / address, content)
    write(site / ".nojekyll", "")  # or GitHub Pages would drop the files whose names start with _


def built_before(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The digests of the last build, and of one that was cut short. Someone else's folder is refused."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a new or empty folder for the site.")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] <= VERSION:
            return dict(manifest["files"]), dict(manifest.get("begun", {}))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise BadInput(
                f"{folder} already holds other files. Give a new or empty folder for the site."
            ) from None
        return {}, {}
    raise BadInput(f"The site in {folder} was built by a newer dcode. Update dcode, or use another folder.")


def publish(site: Path, folder: Path) -> None:
    """Replace the last build with this one. Files that someone has added or changed are never lost."""
    (old, begun), there, new = built_before(folder), digests(folder), digests(site)
    ours = {name: digest for name, digest in there.items() if digest in (old.get(name), begun.get(name))}
    for name in new:
        if name in there and name not in ours and there[name] != new[name]:
            raise BadInput(
                f"{folder / name} has been changed, so the site was left alone. Move it, and build again."
            )
    # Recorded first, so that a build which is cut short can be finished by the next, even of other lessons.
    write(folder / MANIFEST, json.dumps({"version": VERSION, "files": ours, "begun": new}))
    for name in ours.keys() - new.keys():
        (folder / name).unlink()
    for name in new:
        if there.get(name) != new[name]:
            write(folder / name, (site / name).read_bytes())
    write(folder / MANIFEST, json.dumps({"version": VERSION, "files": new}))


def digests(folder: Path) -> dict[str, str]:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    saving.write(path, content.encode() if isinstance(content, str) else content)
