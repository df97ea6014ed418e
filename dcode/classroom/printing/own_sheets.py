"""A teacher's own lesson as a worksheet: its words and pictures, and a task for each card and question."""

import base64
import io
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bs4 import Tag
from PIL import Image

from dcode.classroom import notebooks
from dcode.classroom.lessons import prose
from dcode.classroom.lessons.exercises import Exercise, Guess, written
from dcode.classroom.lessons.lesson_file import Task
from dcode.classroom.lessons.outline import Item
from dcode.classroom.lessons.own_lessons import OwnLesson
from dcode.classroom.lessons.trial_run import WAS_LIVE
from dcode.dice.board.ways import FoundWays
from dcode.files.challenges import as_card
from dcode.phrases import counted
from dcode.ui.kit import svg
from dcode.words import say, to_say

Block = dict[str, Any]  # with one key, which worksheets.typ knows: heading, words, code, rows or picture

INLINE = ("a", "b", "strong", "i", "em", "u", "s", "del", "mark", "small", "sub", "sup", "kbd", "code", "br")
SOLVE_ONE, SOLVE_EACH = to_say("Solve the card."), to_say("Solve each card.")
CARDS_IN_A_ROW = 3
LARGEST_PICTURE = (1400, 1400)


@dataclass(frozen=True)
class OwnTask(Task):
    choices: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # under the answer, in the key


def parts_of(lesson: OwnLesson) -> list[Task | Block]:
    parts: list[Task | Block] = []
    for cell in notebooks.without_start_line(lesson.rehearsed)["cells"]:
        if cell["metadata"].get("slideshow", {}).get("slide_type") == "skip":
            continue
        if cell["cell_type"] == "markdown":
            parts += _blocks(prose.parsed(cell["source"]))
        elif not notebooks.is_folded(cell):
            parts.append({"code": cell["source"]})
        for output in cell.get("outputs", ()):
            parts += _shown(output)
    if {"heading": lesson.title} in parts:
        parts.remove({"heading": lesson.title})
    return _side_by_side(parts)


def _shown(output: dict[str, Any]) -> Iterator[Task | Block]:
    """Something to play with that sets no card or question has no place on paper."""
    data, metadata = output.get("data", {}), output.get("metadata", {})
    if about := metadata.get("dcode"):
        if about.get("given"):  # its dice are part of the question
            yield {"picture": data["image/svg+xml"]}
        else:
            yield from _tasks(Item(about["kind"], about["key"], "", about))
    elif metadata.get(WAS_LIVE):
        return
    elif "image/png" in data:
        yield from _picture(data["image/png"])
    elif "image/svg+xml" in data:
        yield {"picture": data["image/svg+xml"]}
    elif "text/markdown" in data or "text/html" in data:
        yield from _blocks(prose.parsed(data.get("text/markdown") or data["text/html"]))
    elif text := output.get("text") or data.get("text/plain"):
        if text.startswith("<IPython."):  # the name of a class, which tells a pupil nothing
            text = data.get("text/latex", "")
        if text:
            yield {"code": text.rstrip()}


def _tasks(item: Item) -> Iterator[Task]:
    if item.kind in ("exercise", "guess"):
        yield _question(item.asked)
    elif item.kind == "proof":
        yield OwnTask(say("Solve the card. Give a reason for each step."), "", (item.key,), lines=6)
    elif item.kind == "card":
        yield _card(item.key)
    elif item.kind == "room":
        yield from map(_card, item.about["cards"])


def _card(text: str) -> Task:
    ways = FoundWays(as_card(text)).total
    if ways == 1:
        return OwnTask(say(SOLVE_ONE), "", (text,))
    return OwnTask(
        say("How many ways can you find to solve the card?"), f"{counted(ways, 'way')}.", (text,), lines=4
    )


def _side_by_side(parts: list[Task | Block]) -> list[Task | Block]:
    """Cards that follow one another share a row, and a number."""
    joined: list[Task | Block] = []
    for part in parts:
        last = joined[-1] if joined else None
        if (
            isinstance(part, Task)
            and part.text == say(SOLVE_ONE)
            and not part.answer
            and isinstance(last, Task)
            and last.text in (say(SOLVE_ONE), say(SOLVE_EACH))
            and not last.answer
            and len(last.cards) < CARDS_IN_A_ROW
        ):
            joined[-1] = OwnTask(say(SOLVE_EACH), "", last.cards + part.cards)
        else:
            joined.append(part)
    return joined


def _question(asked: Exercise | Guess) -> Task:
    cards = () if asked.card is None else (asked.card,)
    lines = 0 if asked.choices else 3 if isinstance(asked, Exercise) and asked.is_open else 1
    if isinstance(asked, Guess):
        answer, notes = "Not marked.", [asked.reveal]
    else:
        answer = written(asked.answer) or "Not marked."
        if asked.places is not None and isinstance(asked.answer, Fraction):
            rounded = f"{float(asked.answer + Fraction(1, 10**15)):.{asked.places}f}"  # a half goes up
            answer += "" if Fraction(rounded) == asked.answer else f", or about {rounded}"
        notes = [
            asked.worked,
            *(f"If they say {written(slip.answer)}: {slip.feedback}" for slip in asked.slips),
        ]
    rounding = asked.how if isinstance(asked, Exercise) and asked.places is not None else ""
    text = f"{asked.question} {rounding}".strip()
    return OwnTask(text, answer, cards, lines=lines, choices=asked.choices, notes=tuple(filter(None, notes)))


def _blocks(parent: Tag, lead: str = "") -> Iterator[Block]:
    """`lead` is the bullet or number that goes before the first words."""
    words = ""
    for node in (*parent.children, None):
        if node is not None and (not isinstance(node, Tag) or (node.name in INLINE and not node.find("img"))):
            words += _words(node)
            continue
        if words.strip():
            yield {"words": lead + "\n".join(" ".join(line.split()) for line in words.strip().split("\n"))}
            lead = ""
        words = ""
        if node is not None:
            yield from _block(node, lead)
            lead = ""


def _block(node: Tag, lead: str) -> Iterator[Block]:
    if node.name in prose.HEADINGS:
        yield {"heading": " ".join(node.get_text().split())}
    elif node.name == "pre":
        yield {"code": node.get_text().rstrip()}
    elif node.name == "img":
        alt = [{"words": str(node["alt"])}] if node.get("alt") else []
        yield from _picture(str(node.get("src", "")).partition(";base64,")[2]) or alt
    elif node.name == "table":
        rows = [[_words(box).strip() for box in row.find_all(("th", "td"))] for row in node.find_all("tr")]
        if width := max(map(len, rows), default=0):
            yield {"rows": [row + [""] * (width - len(row)) for row in rows]}
    elif node.name in ("ul", "ol"):
        first = int(str(node.get("start", "1")).rstrip("%"))
        for number, one in enumerate(node.find_all("li", recursive=False), first):
            yield from _blocks(one, "•  " if node.name == "ul" else f"{number}.  ")
    else:
        yield from _blocks(node, lead)


def _words(node: Any) -> str:
    if not isinstance(node, Tag):
        return str(node).replace("\n", " ")
    return {"br": "\n", "sup": "^"}.get(node.name, "") + "".join(map(_words, node.children))


def _picture(in_base64: str) -> list[Block]:
    """Wrapped in SVG, which is how a template is given pictures. Nothing, if it is not one."""
    try:
        image = Image.open(io.BytesIO(base64.b64decode(in_base64))).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return []
    image.thumbnail(LARGEST_PICTURE)
    image.save(png := io.BytesIO(), "PNG")
    address = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return [
        {
            "picture": svg.picture(
                *image.size, svg.tag("image", href=address, width=image.width, height=image.height)
            )
        }
    ]
