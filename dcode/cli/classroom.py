"""The teacher's commands: `dcode pack`, `dcode print` and `dcode report`."""

import argparse
import gc
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dcode.classroom.printing.skills import SKILLS
from dcode.cli import class_list
from dcode.cli.shared import LESSON, Commands, add_language, language_of, lesson, progress_bar
from dcode.core.puzzle.statements import USUAL_SIDES
from dcode.errors import BadInput
from dcode.files import causes, saving
from dcode.files.text import as_path
from dcode.phrases import counted
from dcode.words import ENGLISH, speaking

if TYPE_CHECKING:
    from dcode.classroom.desk.set_work import GivenLesson

# Named here so that `dcode --help` need not load the printing code.
PRINTABLES = ("cards", "booklet", "dice", "treasure", "worksheets", "keys", "guides")


def add(commands: Commands) -> None:
    about = "print a named sheet of new cards for each pupil, and the key"
    pack = commands.add_parser("pack", help=about, description=about)
    pack.add_argument(
        "class_list",
        nargs="?",
        metavar="CLASS_LIST",
        help="one name a line, or a table with `name` and perhaps `level` and `language`; "
        "without it, one sheet for all",
    )
    pack.add_argument("--cards", type=int, default=6, metavar="N", help="cards for each pupil (6)")
    pack.add_argument("--level", type=int, default=1, metavar="L", help="1 to 4, where the list has none (1)")
    pack.add_argument("--skill", choices=SKILLS, default="mixed", help="what the cards practise (mixed)")
    pack.add_argument(
        "--sides", type=int, default=USUAL_SIDES, metavar="N", help="of the coloured dice, 2 to 12 (6)"
    )
    pack.add_argument("--table", type=int, metavar="N", help="a times table to practise, up to 12")
    pack.add_argument("--seed", type=int, metavar="S", help="make the same pack again (it is on each page)")
    pack.add_argument("--same", action="store_true", help="give everyone on a level the same cards")
    pack.add_argument("--steps", action="store_true", help="add every card's worked steps to the key (long)")
    add_language(pack, "for pupils who have none in the list")
    _add_paper(pack)
    class_list.add_flags(pack)
    pack.set_defaults(run=_pack)

    about = "print the cards, paper dice, the treasure game, worksheets or guides"
    printing = commands.add_parser("print", help=about, description=about)
    printing.add_argument("what", choices=PRINTABLES, help="`keys` are the worksheets' answers")
    printing.add_argument(
        "--lesson", nargs="+", type=lesson, metavar=LESSON, help="for worksheets, keys, guides: only these"
    )
    printing.add_argument("--file", metavar="FILE", help="for cards, booklet: your own file of cards")
    printing.add_argument("--deck", metavar="FILE", help="for treasure: your own decks")
    printing.add_argument("--sides", type=int, metavar="N", help="for dice: tiles numbered from 1 to N")
    add_language(printing, "of what pupils are handed; keys and guides are in English")
    _add_paper(printing)
    printing.set_defaults(run=_print)

    about = "see who is stuck, the commonest slips and what to teach next"
    report = commands.add_parser("report", help=about, description=about)
    report.add_argument("folder", nargs="?", metavar="FOLDER", help="pupils' saved work (this computer's)")
    report.add_argument("--lesson", type=lesson, metavar=LESSON, help="only this lesson's work")
    report.add_argument("--hide-names", action="store_true", help="show Pupil 1, Pupil 2... for a projector")
    report.add_argument("--everything", action="store_true", help="with your own tries and left-out names")
    report.add_argument("--csv", metavar="FILE", help="also write a table for a spreadsheet")
    report.add_argument("--semicolons", action="store_true", help="for an Excel that writes a half as 0,5")
    report.set_defaults(run=_report)


def _add_paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(a4)")
    parser.add_argument("--photocopy", action="store_true", help="black on white, with no colour")
    parser.add_argument("-o", "--output", metavar="FILE.pdf", help="where to write the PDF")


@contextmanager
def _in_a_hurry() -> Iterator[None]:
    """For a command that makes a million objects and then ends. Python need not search them for garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or it would search them all now, and again as it exits
        gc.enable()


@_in_a_hurry()
@speaking(ENGLISH)  # the teacher's messages
def _pack(args: argparse.Namespace) -> int:
    if args.check:
        return class_list.check(args)
    from dcode.classroom.printing.pack import Order, deal, new_seed, pack_pdf
    from dcode.classroom.printing.paper import Paper

    output = _destination(args.output or "pack.pdf", ".pdf")
    seed = new_seed() if args.seed is None else args.seed
    wishes = args.cards, args.level, args.skill, seed, args.same, args.sides, args.table
    order = Order(*wishes, language_of(args), args.steps)
    pupils = class_list.pupils(args)
    paper, count = Paper(args.paper, args.photocopy), len(pupils) or 1
    with (
        closing(deal(pupils, order)) as dealing,
        closing(progress_bar(dealing, count, "Making cards")) as sheets,
    ):
        pdf = pack_pdf(sheets, order, paper)
    _write(output, pdf)
    print(f"Wrote {output}: {counted(count, 'sheet')}, then the key. Seed {order.seed}.")
    return 0


@speaking(ENGLISH)
def _print(args: argparse.Namespace) -> int:
    from dcode.classroom.lessons import course, own_lessons
    from dcode.classroom.printing import printables
    from dcode.classroom.printing.paper import Paper
    from dcode.core.puzzle.recipes import checked_sides
    from dcode.files.cards import read_cards
    from dcode.files.deck_file import read_decks

    printable = printables.PRINTABLES[args.what]
    for flag, of in (("lesson", "lessons"), ("file", "cards"), ("deck", "decks"), ("sides", "sides")):
        if getattr(args, flag) is not None and printable.of != of:
            raise BadInput(f"--{flag} does not go with `dcode print {args.what}`.")
    output = _destination(args.output or f"{args.what}.pdf", ".pdf")
    only: list[Any] = []
    problems: list[str] = []
    if args.lesson:
        if args.what == "guides" and not all(map(course.is_number, args.lesson)):
            raise BadInput("Only our lessons have guides. For a notebook, print `worksheets` or `keys`.")
        only = [list(map(own_lessons.chosen, args.lesson))]
    elif args.deck is not None:
        only = [read_decks(args.deck)]
    elif args.sides is not None:
        only = [checked_sides(args.sides)]
    elif args.file is not None:
        cards = read_cards(args.file)
        only, problems = [cards], list(cards.problems)
    for problem in problems:
        print(problem, file=sys.stderr)
    with speaking(language_of(args)):
        pdf = printable.make(Paper(args.paper, args.photocopy), *only)
    _write(output, pdf)
    print(f"Wrote {output}.")
    if args.what == "cards" and only:
        for sides in sorted({card.sides for card in only[0] if card.sides > USUAL_SIDES}):
            print(f"For the cards with {sides} sides, `dcode print dice --sides {sides}` makes number tiles.")
    return 2 if problems else 0


@_in_a_hurry()
def _report(args: argparse.Namespace) -> int:
    from dcode.classroom.desk.exports import as_csv, as_text, is_our_table
    from dcode.classroom.desk.report import gather

    table = None if args.csv is None else _destination(args.csv, ".csv")
    if table and table.is_file() and not is_our_table(table):
        raise BadInput(f"{table} is not an earlier report, so it is left alone. Choose another name.")
    work = None if args.lesson is None else _set_by(args.lesson)
    report = gather(args.folder, hide_names=args.hide_names, lesson=work, everything=args.everything)
    if table:
        _write(table, as_csv(report, semicolons=args.semicolons))
    print(as_text(report) + (f"\n\nWrote {table}." if table else ""))
    for problem in report.problems:
        print(problem, file=sys.stderr)
    return 2 if report.problems else 0


def _set_by(lesson: str) -> "GivenLesson":
    from dcode.classroom.lessons import outline, own_lessons

    one = own_lessons.chosen(lesson)
    if isinstance(one, own_lessons.OwnLesson):
        return one.title, one.screens
    return f"{one.number} {one.title}", outline.outline_of(one.number)


def _destination(name: str, suffix: str) -> Path:
    """Checked before the work starts. The suffix keeps a slip from writing a PDF over the class list."""
    path = as_path(name)
    if path.suffix.lower() != suffix:
        raise BadInput(f"The file's name must end in {suffix}, and {name} does not.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder called {path.parent}.")
    return path


def _write(path: Path, data: bytes) -> None:
    try:
        saving.write(path, data)
    except OSError as error:
        advice = {
            causes.FULL_DISK: causes.FULL_DISK.advice,
            causes.NO_PERMISSION: "Is it open in another program, or is it or its folder read-only?",
        }.get(causes.cause(str(error)), "")
        raise BadInput(
            f"Cannot write {path}: {error.strerror}. Nothing was changed. {advice}".strip()
        ) from None
