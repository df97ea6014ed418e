"""The teacher's guides and their index, as Markdown and as PDF."""

import re
from collections.abc import Sequence
from typing import Any

from dcode.classroom.lessons import course
from dcode.classroom.lessons.exercises import Exercise, written
from dcode.classroom.lessons.lesson_file import Lesson
from dcode.classroom.lessons.outline import outline_of
from dcode.classroom.printing.paper import Paper, typeset
from dcode.errors import BadInput
from dcode.files.challenges import as_card
from dcode.language.naming import pretty
from dcode.words import ENGLISH, speaking

PAUSES = "Pause, and use the wall"  # as in guides.typ
INDEX_HEADER = ("No.", "Lesson", "Question", "Ages", "Min.", "Code")
SEQUENCES: dict[str, dict[str, tuple[int, ...]]] = {
    "One lesson": {
        "Missing numbers": (1,),
        "Times tables": (10,),
        "Giving reasons": (2,),
        "Chance": (12,),
        "Algorithms": (8,),
    },
    "A week": {
        "Both games": (0, 1, 3, 10, 11),
        "From solving to proving": (2, 4, 5, 6, 7),
        "From tables to chance": (10, 11, 12, 13, 15),
        "Exact chances": (10, 12, 16, 14, 17),
        "Investigating with code": (9, 18, 19, 20, 21),
    },
    "A club's term": {
        "Puzzles and tables": (0, 1, 2, 3, 4, 10, 11, 6),
        "Proof and search": (0, 2, 4, 5, 6, 7, 18, 8, 9),
        "Chance and strategy": (10, 11, 12, 13, 15, 16, 14, 17),
    },
}


@speaking(ENGLISH)
def contents(lesson: Lesson) -> dict[str, Any]:
    """All that a guide says, as plain text, for each of the ways to show it."""
    guide, pauses = lesson.guide, _pauses(lesson)
    return {
        "number": lesson.number,
        "title": lesson.title,
        "question": lesson.question,
        "byline": lesson.byline,
        "needs": "Pupils change some code" if lesson.typing else "No code to type",
        "aim": guide.aim,
        "curriculum": ", ".join(guide.curriculum),
        "plan": guide.plan,
        "pauses": pauses,
        "parts": {
            "Before the lesson": guide.prepare,
            "What to project": guide.project,
            **({PAUSES: [f"{where} {words}" for where, words in pauses]} if pauses else {}),
            "Questions to ask": guide.ask,
            "Usual slips": guide.slips,
            "Support": guide.support,
            "Extension": guide.extension,
            "With only a projector and paper": guide.paper,
            "Closing question": guide.closing,
        },
        "exercises": [_row(one) for one in lesson.exercises if one.question != guide.closing],
        "answers": guide.answers,
    }


def guide_markdown(lesson: Lesson) -> str:
    """One lesson's guide."""
    guide = contents(lesson)
    parts = [
        f"## {title}\n\n{_plain(words) if isinstance(words, str) else _bullets(words)}"
        for title, words in guide["parts"].items()
    ]
    plan = [f"- **{minutes} min.** {_plain(what)}" for minutes, what in guide["plan"]]
    parts.insert(2, "## The lesson\n\n" + "\n".join(plan))
    answers = [
        f"{n}. {_plain(question)} **Answer: {_plain(answer)}**  \n   {_plain(worked)}".rstrip()
        for n, (question, answer, worked) in enumerate(guide["exercises"], 1)
    ]
    return _blocks(
        f"# Teacher's guide {lesson.number}: {_plain(lesson.title)}",
        f"**{_plain(lesson.question)}**",
        f"*{lesson.byline} · {guide['needs']} · Common Core: {guide['curriculum']}*",
        _plain(guide["aim"]),
        *parts,
        "## Answers",
        "\n".join(answers),
        _bullets(guide["answers"]),
    )


def index_markdown(link: str = "{number}.md") -> str:
    """The table of lessons and the suggested sequences. `link` is where a lesson's guide is."""
    rows = [
        (number, f"[{_plain(title)}]({link.format(number=number)})", *map(_plain, rest))
        for number, title, *rest in index_rows()
    ]
    table = [INDEX_HEADER, ("---",) * len(INDEX_HEADER), *rows]
    sequences = [
        f"## {length}\n\n" + "\n".join(f"- {name}: **{numbers}**" for name, numbers in listed)
        for length, listed in sequences_in_words()
    ]
    return _blocks("# Choosing a lesson", "\n".join(f"| {' | '.join(row)} |" for row in table), *sequences)


@speaking(ENGLISH)
def guides_pdf(paper: Paper, lessons: Sequence[Lesson] | None = None) -> bytes:
    """A page for each of these lessons, or the index and then all of them."""
    index = (
        None if lessons else {"header": INDEX_HEADER, "rows": index_rows(), "sequences": sequences_in_words()}
    )
    return typeset(
        "guides", {"index": index, "guides": list(map(contents, lessons or course.lessons()))}, paper
    )


def sequences_in_words() -> list[tuple[str, list[tuple[str, str]]]]:
    """For each length of time, some names, each with its youngest age and its lessons' numbers."""

    def in_words(name: str, numbers: Sequence[int]) -> tuple[str, str]:
        lessons = [course.lesson(number) for number in numbers]
        return f"{name} ({max(one.ages for one in lessons)}+)", ", ".join(one.number for one in lessons)

    return [(length, [in_words(*one) for one in listed.items()]) for length, listed in SEQUENCES.items()]


def index_rows() -> list[tuple[str, ...]]:
    return [
        (
            one.number,
            one.title,
            one.question,
            f"{one.ages}+",
            str(one.minutes),
            "some" if one.typing else "none",
        )
        for one in course.lessons()
    ]


def _pauses(lesson: Lesson) -> list[tuple[str, str]]:
    """Where each pause comes, and its words. A screen that cannot be found has only its number."""
    try:
        headings = {screen.number: screen.heading for screen in outline_of(lesson.number)}
    except BadInput:  # the lesson has no notebook of ours
        headings = {}

    def where(number: int) -> str:
        name = f"Screen {number}, {headings[number]}" if headings.get(number) else f"Screen {number}"
        return name if name.endswith(("?", "!", ".")) else f"{name}."

    return [(where(number), words) for number, words in lesson.guide.pauses]


def _row(exercise: Exercise) -> tuple[str, str, str]:
    """The question, its answer and its working. What to listen for in an open one is in `answers`."""
    if exercise.answer is None:
        return _question(exercise), "Open, and not marked", ""
    return _question(exercise), written(exercise.answer).rstrip("."), exercise.worked


def _question(exercise: Exercise) -> str:
    """With its card in words, since a guide has no room for the picture."""
    if exercise.card is None:
        return exercise.question
    return f"{exercise.question} (The card: {'; '.join(map(pretty, as_card(exercise.card).statements))})"


def _plain(words: str) -> str:
    return re.sub(r"([\\`*_\[\]|$])", r"\\\1", " ".join(words.split())).replace("<", "&lt;")


def _bullets(items: Sequence[str]) -> str:
    return "\n".join(f"- {_plain(item)}" for item in items)


def _blocks(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
