"""One pupil listed twice, told apart from two pupils who share a name."""

import re
from collections import defaultdict

from dcode.classroom.class_list.blocks import Block
from dcode.classroom.class_list.cells import TERMS
from dcode.classroom.class_list.headings import any_of, words
from dcode.classroom.class_list.reading import ListEntry, quoted
from dcode.files.records import same_name

Ids = dict[str, str]  # a pupil's ids and addresses, by heading


def leave_out_repeats(tables: list[tuple[Block, list[ListEntry]]]) -> str:
    """A name is the same pupil again if its ids agree, or if its table is the same class again.

    Returns what to ask, if one pupil has two levels, or we cannot tell who is who.
    """
    seen: dict[tuple[str, ...], list[tuple[ListEntry, Ids]]] = defaultdict(list)
    question, titles, repeated = "", set(), False
    for block, entries in tables:
        pupils = [(entry, _key(entry.name)) for entry in entries if entry.name and not entry.left_out]
        earlier = {key: list(seen[key]) for _, key in pupils}
        shared = [key for key in earlier if earlier[key]]
        # `4B autumn` and `4B spring` are one class. `4A autumn` is another.
        said = words(block.sheet.title)
        title = tuple(word for word in said if word not in TERMS and not re.fullmatch(r"\d+|[a-z]\d", word))
        same_class = (
            2 * len(shared) > max(len(earlier), 0 if repeated else 2)
            or any_of(TERMS, said)
            and title in titles
        )
        titles.add(title)
        repeated = repeated or bool(same_class and shared)
        halves = {word for key in seen if len(key) > 1 and seen[key] for word in key}
        if 2 * sum(len(key) == 1 and key[0] in halves for key in earlier) > max(len(earlier), 2):
            question = (
                question or f"seems to have one class twice, by half their names from {pupils[0][0].where}."
            )
        # An attendance report of Teams has a row for each time that someone joins or leaves.
        is_log = any(words(block.heading(place)) == ("user", "action") for place in range(block.width))
        for entry, key in pupils:
            ids = {
                block.heading(p).casefold(): entry.cells[p] for p in block.ids if any(entry.cells[p : p + 1])
            }
            ids = {"log": entry.name} if is_log else ids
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
            first.level, first.language = first.level or entry.level, first.language or entry.language
            if entry.level in ("", first.level):
                entry.left_out = f"already in {first.where}"
            else:
                entry.unsure = f"{quoted(entry.name)} is also in {first.where}, with another level."
                if entry.sheet != first.sheet and not question:
                    question = f"gives {quoted(entry.name)} one level in {first.where}, "
                    question += f"and another in {entry.where}."
    return question


def _key(name: str) -> tuple[str, ...]:
    """`Sample, Ann` and `SAMPLE Ann` are `Ann Sample`."""
    return tuple(sorted(same_name(name).replace(",", " ").split()))


def _agree(ours: Ids, theirs: Ids) -> bool | None:
    """None if there is nothing to compare."""
    both = ours.keys() & theirs.keys()
    return all(ours[heading] == theirs[heading] for heading in both) if both else None
