"""The class view as text for a terminal, and as a table for a spreadsheet."""

import csv
import io
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from dcode.classroom.desk.findings import Finding
from dcode.classroom.desk.report import Report
from dcode.classroom.desk.set_work import CARDS, OWN, Column
from dcode.classroom.desk.statuses import SIGNS, WAY_SIGNS, WAYS
from dcode.phrases import counted, listed, printable

TOP = 4  # findings shown of each kind
MOST_NAMES = 12
MOST_FACTS = 12
FACTS = "Facts missed in the treasure game"
WAYS_FOUND = "Ways found, on cards with several"
GUESSES = "Guesses and polls (not marked)"
OPEN_ANSWERS = "What pupils wrote (not marked)"
WAYS_KEY = {WAY_SIGNS[how]: f"solved {way}" for how, way in WAYS.items()}
WIDTH = 100
COLUMNS = 14  # of a grid, before it goes on below
HEADINGS = ("Name", "Cards solved", "Exercises solved", "Stuck on", "Teach next")


def headline(report: Report) -> str:
    cards, exercises = (sum(report.solved(row, cards=kind) for row in report.rows) for kind in (True, False))
    return f"Pupils or teams: {len(report.rows)} · Cards solved: {cards:,} · Exercises solved: {exercises:,}"


def left_out(report: Report) -> str:
    """Whose work is in the folder, but is not the class's."""
    tries, names = report.headcount.tries, len(report.headcount.left_out)
    parts = [f"your own tries under {counted(tries, 'name')}"] if tries else []
    parts += [f"{counted(names, 'name')} that you chose"] if names else []
    return f"{'Also shown' if report.everything else 'Left out'}: {listed(parts)}." if parts else ""


def sections(report: Report) -> list[tuple[str, str, Sequence[Finding]]]:
    """Each heading, what to say when there is nothing under it, and what is under it."""
    return [
        ("Who is stuck", "Nobody.", report.stuck),
        ("Commonest slips", "None yet.", report.slips[:TOP]),
        ("What to teach next", "Nothing stands out. Go on to the next lesson.", report.teach[:TOP]),
    ]


def extras(report: Report) -> list[tuple[str, str, Sequence[Finding]]]:
    """Sections that are left out when they are empty."""
    alike: dict[tuple[str, int, int], list[str]] = {}
    for (name, card), counts in report.found.items():
        alike.setdefault((card, *counts), []).append(name)
    named = {column.saved_as: column.title for column in reversed(report.columns) if column.group != CARDS}
    ways = [
        Finding(f"{named.get(card, card)}: {found} of {total:,} ways", "", tuple(names))
        for (card, found, total), names in sorted(alike.items())
    ]
    both = (FACTS, report.facts[:MOST_FACTS]), (WAYS_FOUND, ways)
    return [(heading, "", findings) for heading, findings in both if findings]


def who(finding: Finding) -> str:
    more = len(finding.pupils) - MOST_NAMES
    return ", ".join(finding.pupils[:MOST_NAMES]) + (f" and {more} more" if more > 0 else "")


def as_text(report: Report) -> str:
    """The findings, a grid for the cards and for each lesson, and then the open answers."""
    if not report.rows:
        return f"No pupil's work is saved in this folder yet. {left_out(report)}".strip()
    lines = [headline(report), *filter(None, [left_out(report)])]
    guesses = [(GUESSES, "", report.guesses)] if report.guesses else []
    for heading, nothing, findings in (*sections(report), *extras(report), *guesses):
        lines += ["", heading, *([] if findings else [f"  {nothing}"])]
        for finding in findings:
            lines += [f"{len(finding.pupils):4}  {finding.what}"]
            for more in (finding.detail, who(finding)):
                lines += textwrap.wrap(more, WIDTH, initial_indent=" " * 6, subsequent_indent=" " * 6)
    for group in report.groups:
        lines += _grid(report, group)
    lines += ["", "   ".join(f"{sign} {status}" for status, sign in SIGNS.items())]
    if report.hows:
        lines += ["   ".join(f"{sign} {meaning}" for sign, meaning in WAYS_KEY.items())]
    lines += ["", OPEN_ANSWERS] if report.open_answers else []
    for question in report.open_answers:
        lines += ["", *textwrap.wrap(question.title, WIDTH)]
        for name, text in question.answers.items():
            lines += textwrap.wrap(f"{name}: {text}", WIDTH, initial_indent="  ", subsequent_indent=" " * 6)
    return "\n".join(map(printable, lines))


def _grid(report: Report, group: str) -> list[str]:
    columns = report.columns_of[group]
    title = "Cards (the numbers are dcode's own, not the box's)" if group == CARDS else group
    lines = []
    for start in range(0, max(len(columns), 1), COLUMNS):
        shown = columns[start : start + COLUMNS]
        width = max([4, *(len(column.short) + 1 for column in shown)])
        heads = "".join(column.short.rjust(width) for column in shown)
        lines += ["", f"{title}, by screen" if group in report.begun and group != OWN else title, heads]
        for row in report.rows:
            signs = "".join(report.sign(row, column).rjust(width) for column in shown)
            if done := report.done(row, group):
                lines += [f"{signs}   {row.name} ({done})"]
            elif signs.strip():
                lines += [f"{signs}   {row.name}"]
        lines += [f"{c.short:>4} = {c.title}" for c in shown if group != CARDS or not c.short.isdigit()]
    if waiting := report.not_begun(group):
        lines += textwrap.wrap(f"Not begun: {', '.join(waiting)}", WIDTH, subsequent_indent="  ")
    return lines


def as_csv(report: Report, *, semicolons: bool = False) -> bytes:
    """A row for each pupil. Excel needs the byte-order mark, and semicolons where decimals have commas."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    columns = _in_released_places(report)
    titles = [column.title for column in columns]
    # Newer columns go last, so that a teacher's formulas still find the others.
    known, found_on = {key for _, key in report.hows}, {key for _, key in report.found}
    cards = [column for column in columns if column.key in known]
    newer = [*(f"How solved: {card.title}" for card in cards), *(one.title for one in report.open_answers)]
    several = [column for column in columns if column.key in found_on]
    proofs = [column for column in report.columns if column.kind == "proof"]
    newer += [*(f"Ways found: {card.title}" for card in several), *(f"Proof: {one.title}" for one in proofs)]
    newer += [f"Done: {lesson}" for lesson in report.begun]
    writer.writerow(map(_as_typed, [*HEADINGS, *titles, *([FACTS] if report.facts else []), *newer]))
    for row in report.rows:
        stuck, teach, facts = (
            _as_typed("; ".join(finding.what for finding in findings if row.name in finding.pupils))
            for findings in (report.stuck, report.teach, report.facts)
        )
        solved = [report.solved(row, cards=True), report.solved(row, cards=False)]
        statuses = [row.statuses.get(column.key, "") for column in columns]
        missed = [facts] if report.facts else []
        ways = [WAYS.get(report.hows.get((row.name, card.key), ""), "") for card in cards]
        wrote = [_as_typed(one.answers.get(row.name, "")) for one in report.open_answers]
        found = [report.found.get((row.name, card.key), ("",))[0] for card in several]
        proved = [report.status(row, column) for column in proofs]
        done = [report.done(row, lesson) for lesson in report.begun]
        writer.writerow(
            [
                _as_typed(row.name),
                *solved,
                stuck,
                teach,
                *statuses,
                *missed,
                *ways,
                *wrote,
                *found,
                *proved,
                *done,
            ]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _in_released_places(report: Report) -> list[Column]:
    """Each card that was tried, once, with the 96 first. Then the exercises."""
    tried = {key for row in report.rows for key in row.statuses}
    numbered = [column for column in report.columns if column.group == CARDS and column.short.isdigit()]
    cards: dict[str, Column] = {}
    for column in (*numbered, *report.columns):
        if column.kind != "exercise" and column.saved_as in tried:
            cards.setdefault(column.saved_as, column._replace(key=column.saved_as))
    return [*cards.values(), *(column for column in report.columns if column.kind == "exercise")]


def is_our_table(path: Path) -> bool:
    """Whether `as_csv` made this file. Any other may be the class list, or the teacher's marks."""
    with path.open("rb") as file:
        first = file.readline(200)
    return all(heading.encode() in first for heading in HEADINGS)


def _as_typed(cell: str) -> str:
    """An apostrophe stops a formula from running. A tab, which does not show, keeps 007 from becoming 7."""
    if cell.startswith(tuple("=+-@＝＋－＠")):
        return f"'{cell}"
    value = r"[\W\d]*\d.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d+"
    return f"\t{cell}" if re.fullmatch(value, cell, re.IGNORECASE) else cell
