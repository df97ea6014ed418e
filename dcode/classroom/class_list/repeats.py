"""One pupil listed twice, told apart from two pupils who share a name."""

from collections import defaultdict

from dcode.classroom.class_list.cells import TERMS
from dcode.classroom.class_list.columns import Block
from dcode.classroom.class_list.headings import any_of, words
from dcode.classroom.class_list.reading import Entry, quoted
from dcode.files.records import same_name

Ids = dict[str, str]  # a pupil's ids and addresses, by heading


def leave_out_repeats(tables: list[tuple[Block, list[Entry]]]) -> str:
    """A name is the same pupil again if its ids agree, or if its table is the same class again.

    Returns what to ask, if one pupil has two levels.
    """
    seen: dict[str, list[tuple[Entry, Ids]]] = defaultdict(list)
    question = ""
    for block, entries in tables:
        pupils = [(entry, _key(entry.name)) for entry in entries if entry.name and not entry.left_out]
        earlier = {key: list(seen[key]) for _, key in pupils}
        shared = [key for key in earlier if earlier[key]]
        same_class = 2 * len(shared) > max(len(earlier), 2) or any_of(TERMS, words(block.sheet.title))
        places = block.ids
        # An attendance report of Teams has a row for each time that someone joins or leaves.
        is_log = any(words(block.heading(place)) == ("user", "action") for place in range(block.width))
        for entry, key in pupils:
            ids = {block.heading(p).casefold(): entry.cells[p] for p in places if any(entry.cells[p : p + 1])}
            ids = {"log": key} if is_log else ids
            first = next((old for old, theirs in seen[key][:50] if _agree(ids, theirs)), None)
            unknown = [pair for pair in earlier[key][:50] if _agree(ids, pair[1]) is None]
            if first is None and unknown and same_class:
                first = unknown[0][0]
                earlier[key].remove(unknown[0])
            if first is None:
                if unknown:
                    entry.remark = f"read as a different pupil from {unknown[0][0].where}"
                seen[key].append((entry, ids))
                continue
            entry.left_out = f"already in {first.where}"
            first.level = first.level or entry.level
            if entry.level not in ("", first.level):
                entry.left_out = ""
                entry.unsure = f"{quoted(entry.name)} is also in {first.where}, with another level."
                if entry.sheet != first.sheet and not question:
                    question = f"gives {quoted(entry.name)} one level in {first.where}, "
                    question += f"and another in {entry.where}."
    return question


def _key(name: str) -> str:
    """`Sample, Ann` is `Ann Sample`."""
    return " ".join(reversed([part.strip() for part in same_name(name).split(",")]))


def _agree(ours: Ids, theirs: Ids) -> bool | None:
    """None if there is nothing to compare."""
    both = ours.keys() & theirs.keys()
    return all(ours[heading] == theirs[heading] for heading in both) if both else None
