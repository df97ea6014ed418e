"""The class list of `dcode pack`: the flags that overrule our guesses, and `--check`."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from dcode import words
from dcode.errors import BadInput

if TYPE_CHECKING:
    from dcode.classroom.class_list import ListReading, Pupil

PARTS = {
    "name": "whole names, or first names",
    "surname": "surnames, or `none`",
    "level": "levels, or `none`",
    "language": "pupils' languages, or `none`",
}
ADVICE = {
    "columns": "Choose the columns with --name-column, --surname-column and --level-column.",
    "sheets": "Choose one with --sheet.",
    "encoding": "Save it as CSV UTF-8, or add the flag beside the right spelling:",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("reading the class list", "A COLUMN is a heading or a letter.")
    flags.add_argument("--check", action="store_true", help="list the pupils as read, and make nothing")
    flags.add_argument("--json", action="store_true", help="with --check: one JSON object for each pupil")
    for part, holds in PARTS.items():
        flags.add_argument(f"--{part}-column", metavar="COLUMN", help=f"the column of {holds}")
    flags.add_argument("--sheet", action="append", default=[], help="read this sheet only; may be repeated")
    flags.add_argument("--encoding", help="of a CSV that is not Unicode, such as cp1250")
    for flag, does in (("--keep", "take this row for a pupil"), ("--leave-out", "leave this row out")):
        flags.add_argument(flag, action="append", default=[], metavar="ROW", help=f"{does}: 7, or SHEET:7")


def pupils(args: argparse.Namespace) -> "list[Pupil]":
    """Those on the list, if there is one, after a line on how it was read."""
    if args.json:
        raise BadInput("--json goes with --check.")
    if args.class_list is None:
        if _columns(args) or args.sheet or args.encoding or args.keep or args.leave_out:
            raise BadInput("Those flags say how to read a class list, but there is none. Name its file.")
        return []
    reading, found = _read(args)
    print(reading.line(), flush=True)
    return found


def check(args: argparse.Namespace) -> int:
    if args.class_list is None:
        raise BadInput("--check needs a class list. Name its file.")
    reading, found = _read(args)
    notes = sys.stderr if args.json else sys.stdout
    print(reading.summary(), file=notes)
    for number, (name, level, language) in enumerate(found, 1):
        about = ", ".join(filter(None, [f"level {level}" if level else "", words.languages().get(language)]))
        for_people = f"{number:4}. {name}" + (f"  ({about})" if about else "")
        for_programs = {"name": name, "level": level} | ({"language": language} if language else {})
        print(json.dumps(for_programs) if args.json else for_people)
    for title, rows in reading.notes().items():
        print(f"{title}:", *rows, sep="\n  ", file=notes)
    return 0


def _columns(args: argparse.Namespace) -> dict[str, str]:
    given = {part: getattr(args, f"{part}_column") for part in PARTS}
    return {part: column.strip() for part, column in given.items() if column is not None}


def _read(args: argparse.Namespace) -> "tuple[ListReading, list[Pupil]]":
    from dcode.classroom.class_list import Choices, read_list

    reading = read_list(args.class_list, Choices(_columns(args), args.sheet, args.encoding))
    for keep, rows in ((True, args.keep), (False, args.leave_out)):
        for row in rows:
            reading.find(row).mend(keep=keep)
    try:
        return reading, reading.pupils()
    except BadInput as error:
        raise BadInput("\n".join([str(error), *_advice(reading)])) from None


def _advice(reading: "ListReading") -> list[str]:
    if reading.question is None:
        bad = [entry for entry in reading.entries if entry.problem]
        ways = ["--leave-out ROW", *["--keep ROW"] * any(entry.unsure for entry in bad)]
        ways += ["--level-column none"] * (sum(bool(entry.level) for entry in bad) > 1)
        return [f"Mend the file, or use {' or '.join(ways)}."] if bad else []
    about = reading.question.about
    options = [f"  --encoding {code:10} {label}" for code, label in reading.encodings.items()]
    return [ADVICE[about], *options * (about == "encoding")] if about in ADVICE else []
