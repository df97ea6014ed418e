"""Who is in the class view: a row for each pupil's or team's files, and the listed pupils who have none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from dcode.classroom.leading.roster import Roster
from dcode.files import tries
from dcode.files.records import Progress, Work, same_name

GUEST = "Guest"
TEACHERS = " (teacher's try)"


@dataclass(frozen=True)
class Attendance:
    pupils: list[Progress]  # each under a different name, as it is shown
    real: dict[str, str]  # by the name shown: the one that would be, were the names not hidden
    people: dict[str, set[str]]  # everyone who is expected, and the rows that hold their work
    private: list[str]  # every name, for taking out of what pupils wrote
    tries: int  # the teacher's files that have work in them
    left_out: list[str]  # the names, of those that the teacher has left out, that have a file
    unlisted: int  # rows that are not in the chosen class


def take_attendance(
    files: dict[Path, Progress],
    top: Path,
    rosters: Sequence[Roster],
    *,
    only_listed: bool,
    leave_out: Iterable[str],
    everything: bool,
    hide: bool,
) -> Attendance:
    """With `everything`, the teacher's tries and the names to `leave_out` are counted but not left out."""
    theirs = [file for path, file in files.items() if not tries.holds(path, top)]
    tried = [_own_part(file, theirs) for path, file in files.items() if tries.holds(path, top)]
    tried = [replace(file, name=(file.name or GUEST) + TEACHERS) for file in tried if _has_work(file)]
    joined = _spellings_joined(_without_old_copies(file for file in theirs if file.name or _has_work(file)))
    unwanted = set(map(same_name, leave_out))
    rows = _numbered([*joined, *(tried if everything else ())])
    left_out = sorted(name for name in rows if same_name(name) in unwanted)
    rows = {name: pupil for name, pupil in rows.items() if everything or name not in left_out}
    members = {
        name: {same_name(member.name) for roster in rosters for member in roster.members_of(pupil.name)}
        for name, pupil in rows.items()
    }
    unlisted = {name for name in rows if not members[name] and TEACHERS not in name and name not in left_out}
    rows = {name: pupil for name, pupil in rows.items() if not (only_listed and name in unlisted)}
    people = {name: {name} for name in rows if name in unlisted and rows[name].name}
    listed = {same_name(member.name): member.name for roster in rosters for member in roster.members}
    spelt = {same_name(name): name for name in rows}
    for same, name in listed.items():
        if same not in unwanted:
            people[spelt.get(same, name)] = {row for row in rows if same in members[row]}

    shown = _shown_as(rows, people.keys() - rows.keys(), hide)
    return Attendance(
        [replace(rows[name], name=label) for name, label in shown.items() if name in rows],
        {label: name for name, label in shown.items()},
        {label: {shown[row] for row in people[name]} for name, label in shown.items() if name in people},
        [*(pupil.name for pupil in joined), *listed.values()],
        len(tried),
        left_out,
        len(unlisted) if only_listed else 0,
    )


def _has_work(file: Progress) -> bool:
    return bool(file.cards or file.exercises or file.facts)


def _holds(later: Work | None, work: Work) -> bool:
    return bool(
        later and work.tries <= later.tries and work.updated <= later.updated and work.solved <= later.solved
    )


def _own_part(tried: Progress, theirs: list[Progress]) -> Progress:
    """A try under a name that already had a file began as a copy of that file."""
    for file in theirs:
        if same_name(file.name) == same_name(tried.name):
            for mine, copied in tried.paired(file):
                for key in [key for key, work in mine.items() if _holds(copied.get(key), work)]:
                    del mine[key]
    return tried


def _without_old_copies(files: Iterable[Progress]) -> list[Progress]:
    """A pupil may hand in two downloads, but two pupils may share a name. Only a copy adds nothing."""

    def within(old: Progress, new: Progress) -> bool:
        return all(_holds(news.get(key), w) for olds, news in old.paired(new) for key, w in olds.items())

    by_name: dict[str, list[Progress]] = defaultdict(list)
    for file in files:
        kept = by_name[same_name(file.name)]
        if not any(within(file, other) for other in kept):
            kept[:] = [*(other for other in kept if not within(other, file)), file]
    return [file for kept in by_name.values() for file in kept]


def _spellings_joined(files: list[Progress]) -> list[Progress]:
    """O’Neil and O'Neil are one pupil. Two files under the very same spelling are namesakes."""
    pupils: dict[str, list[tuple[Progress, set[str]]]] = defaultdict(list)
    for file in files:
        alike, spelling = pupils[same_name(file.name)], file.name.casefold()
        for pupil, spellings in alike:
            if spelling not in spellings:
                pupil.join(file)
                spellings.add(spelling)
                break
        else:
            alike.append((file, {spelling}))
    return [pupil for alike in pupils.values() for pupil, _ in alike]


def _numbered(pupils: list[Progress]) -> dict[str, Progress]:
    rows: dict[str, Progress] = {}
    seen: Counter[str] = Counter()
    for pupil in pupils:
        name = unique = pupil.name or GUEST
        while unique in rows:
            seen[name] += 1
            unique = f"{name} ({seen[name] + 1})"
        rows[unique] = pupil
    return rows


def _shown_as(present: Iterable[str], absent: Iterable[str], hide: bool) -> dict[str, str]:
    """In order of name. Hidden names are shuffled, or the register would tell."""
    names = [*present, *absent]
    if hide:
        names.sort(key=lambda name: sha256(name.encode()).digest())
        return {name: f"Pupil {n}" for n, name in enumerate(names, 1)}
    names.sort(key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(9), name.casefold()))
    return {name: name for name in names}
