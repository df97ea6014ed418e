"""The commands that bring the lessons to pupils: lab, lessons, serve and site."""

import argparse
import os
from pathlib import Path

from dcode import words
from dcode.cli.shared import LESSON, Commands, add_language, lesson
from dcode.files.text import as_path
from dcode.phrases import counted

PUPILS_FOLDER, TEACHERS_FOLDER = "~/dcode-lessons", "~/dcode-teacher"
KEPT_LANGUAGE = "the language of the lessons for ages 7 to 11, which the copy then keeps"


def add(commands: Commands) -> None:
    teacher = "the teacher's copy, with notes, answers, guides and the desk"

    lab = commands.add_parser("lab", help="open the lessons in JupyterLab")
    lab.add_argument(
        "folder",
        nargs="?",
        type=folder,
        metavar="FOLDER",
        help=f"the working copy (default: {PUPILS_FOLDER}, or {TEACHERS_FOLDER} with --teacher)",
    )
    lab.add_argument("--teacher", action="store_true", help=f"open {teacher}")
    lab.add_argument("--hub", action="store_true", help="run as one user's server on a JupyterHub")
    add_language(lab, KEPT_LANGUAGE)
    add_server_options(lab)
    lab.set_defaults(run=run_lab)

    lessons = commands.add_parser("lessons", help="copy the lessons to a folder, keeping any edits there")
    lessons.add_argument("folder", type=folder, metavar="FOLDER")
    lessons.add_argument("--teacher", action="store_true", help=f"write {teacher}")
    add_language(lessons, KEPT_LANGUAGE)
    lessons.set_defaults(run=run_lessons)

    serve = commands.add_parser("serve", help="serve the lessons as live pages with no code")
    serve.add_argument(
        "--class",
        dest="for_class",
        action="store_true",
        help="open it to the local network, behind a join code",
    )
    today = serve.add_mutually_exclusive_group()
    today.add_argument("--lesson", type=lesson, metavar=LESSON, help="lead the link to this lesson")
    today.add_argument("--cards", type=Path, metavar="FILE", help="lead the link to this file of cards")
    serve.add_argument(
        "--resume", action="store_true", help="carry on with the last class: its code, names and places"
    )
    serve.add_argument("--address", metavar="IP", help="which of this computer's addresses pupils are shown")
    serve.add_argument("--pupils", type=positive, metavar="N", help="the most at once (default: 32)")
    serve.add_argument(
        "--idle",
        type=positive,
        metavar="MINUTES",
        help="close a page unused this long (default: 20)",
    )
    serve.add_argument(
        "--progress", type=folder, metavar="FOLDER", help="where work is saved (default: ~/dcode-progress)"
    )
    add_language(serve, "the language of pupils who have not chosen one")
    add_server_options(serve)
    serve.set_defaults(run=run_serve)

    site = commands.add_parser("site", help="build a website on which the lessons run in the browser")
    site.add_argument("folder", type=folder, metavar="FOLDER")
    site.add_argument("--lesson", type=lesson, metavar=LESSON, help="lead the front page to this lesson")
    site.add_argument(
        "--pyodide",
        metavar="SOURCE",
        help="a folder or address that holds a full Pyodide release, for matplotlib (default: Pyodide's own)",
    )
    add_language(site, "the language of pupils who have not chosen one")
    site.set_defaults(run=run_site)


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="the port to listen on (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")


def folder(text: str) -> Path:
    """A folder that is there or can be made. A site takes a while to build, so this is checked first."""
    path = Path(os.path.realpath(as_path(text)))  # Path.resolve raises for a loop of links
    above = next(filter(os.path.lexists, path.parents), path)
    if not os.path.lexists(path) and not (above.is_dir() and os.access(above, os.W_OK)):
        raise argparse.ArgumentTypeError(f"no folder can be made in {above}")
    return path


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number of 1 or more, not {text}")
    return int(text)


def copy_lessons(where: Path, teacher: bool, language: str | None) -> None:
    from dcode.classroom.lessons.copies import write_copy

    changes = write_copy(where, teacher=teacher, language=language or words.default())
    counts = {"added": len(changes.added), "updated": len(changes.updated)}
    news = ", ".join(f"{counted(n, 'file')} {verb}" for verb, n in counts.items() if n)
    whose = "The teacher's" if teacher else "The pupils'"
    print(f"{whose} copy is in {where} ({news or 'nothing changed'}).")
    for name in changes.kept:
        print(f"Kept your own {name}. For dcode's newest version, rename yours and run this again.")
    if any(name.endswith(".ipynb") for name in changes.kept):
        print('Or open the lesson and choose File, then "Restore this lesson".')


@words.speaking(words.ENGLISH)
def run_lessons(args: argparse.Namespace) -> int:
    copy_lessons(args.folder, args.teacher, args.language)
    return 0


@words.speaking(words.ENGLISH)
def run_lab(args: argparse.Namespace) -> int:
    from dcode.classroom.lessons.copies import is_teachers
    from dcode.classroom.routes import lab

    where = args.folder or folder(TEACHERS_FOLDER if args.teacher else PUPILS_FOLDER)
    teacher = args.teacher or is_teachers(where)
    copy_lessons(where, teacher, args.language)
    if args.hub:
        lab.open_on_hub(where, teacher=args.teacher)
    else:
        if not teacher:
            print("Teaching? `dcode lab --teacher` has the guides, the answers and your desk.")
        lab.open_lab(where, teacher=teacher, port=args.port, browser=not args.no_browser)
    return 0


def run_serve(args: argparse.Namespace) -> int:
    from dcode.classroom.routes.needs import require

    require("serve", "voila", "segno", "psutil")
    from dcode.classroom.routes.serve import ClassOptions, serve

    plan = ClassOptions(
        args.for_class,
        args.lesson,
        args.cards,
        args.pupils,
        args.idle,
        args.progress,
        args.resume,
        args.address,
        language=args.language,
    )
    serve(plan, port=args.port, browser=not args.no_browser)
    return 0


def run_site(args: argparse.Namespace) -> int:
    from dcode.classroom.routes.needs import require

    require("site", "jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")
    from dcode.classroom.routes.site import build_site

    build_site(args.folder, pyodide_source=args.pyodide, lesson=args.lesson, language=words.current())
    return 0
