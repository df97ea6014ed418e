"""Run a lesson, or some code, in real JupyterLab and save what it looks like, a screen at a time.

python tools/look.py 01 --out shots
python tools/look.py -c "import dcode" -c "dcode.play(31)" --width 360 --dark --out shots
"""

import argparse
import tempfile
from pathlib import Path

from harness import NOTEBOOK, Chromium, Lab, cells, each_screen, overflow, read_lesson

OVERLAP = 60  # pixels shared by one screen and the next


def pictures(page, stem):
    """A lesson in screens gets a picture of each, and any that scrolls is pointed out."""
    page.wait_for_timeout(700)  # lets opening animations finish
    if not page.locator(".dc-screens").count():
        yield from scrolled(page, stem)
    for number, name in enumerate(each_screen(page), 1):
        page.wait_for_timeout(150)
        yield f"{name} (scrolls by {overflow(page)} px)" if overflow(page) else name
        yield from scrolled(page, f"{stem}-{number:02}")


def scrolled(page, stem):
    scroller = page.evaluate_handle(f"{NOTEBOOK}.content.outerNode")
    whole, screen = scroller.evaluate("node => [node.scrollHeight, node.clientHeight]")
    for number, top in enumerate(range(0, max(whole - OVERLAP, 1), screen - OVERLAP), 1):
        scroller.evaluate("(node, top) => node.scrollTo(0, top)", top)
        page.screenshot(path=(path := f"{stem}-{number:02}.png"))
        yield path


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("lesson", nargs="?", help="the start of a lesson's name, or a notebook's path")
    what.add_argument("-c", "--cell", action="append", help="a code cell; may be repeated")
    parser.add_argument("--out", type=Path, default=Path("build/look"), help="the folder for the pictures")
    parser.add_argument("--width", type=int, default=1024)
    parser.add_argument("--height", type=int, default=768)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--switch", action="store_true", help="change between screens and the whole lesson")
    parser.add_argument("--teacher", action="store_true", help="keep the teacher's cells")
    parser.add_argument("--still", action="store_true", help="show it as saved, untrusted and not run")
    parser.add_argument(
        "--click", action="append", default=[], help="a selector to click first; may be repeated"
    )
    args = parser.parse_args()

    name, notebook = (
        ("cells.ipynb", cells(*args.cell)) if args.cell else read_lesson(args.lesson, teacher=args.teacher)
    )
    args.out.mkdir(parents=True, exist_ok=True)
    stem = f"{Path(name).stem}-{args.width}{'-dark' * args.dark}{'-still' * args.still}"
    with tempfile.TemporaryDirectory() as scratch, Lab(scratch) as lab, Chromium() as chromium:
        page = chromium.page(width=args.width, height=args.height, dark=args.dark)
        page.on("pageerror", lambda error: print("JavaScript error:", error))
        lab.open(page, notebook, name=name, run=not args.still, trusted=not args.still)
        if args.switch:
            page.evaluate("jupyterapp.commands.execute('dcode:screens')")
        for selector in args.click:
            page.locator(selector).first.click(timeout=20_000)
            page.wait_for_timeout(400)
        print(*pictures(page, args.out / stem), sep="\n")
        chromium.close_pages()


if __name__ == "__main__":
    main()
