"""What pupils wrote for the open questions. It is there to be read, and counts towards nothing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dcode.classroom.desk.set_work import SetLesson
from dcode.classroom.lessons.exercises import Exercise
from dcode.files.records import Progress

HIDDEN_NAME = "[name]"


class OpenAnswers(NamedTuple):
    key: str  # the question's id
    title: str
    answers: dict[str, str]  # by the pupil's name


def open_answers(
    pupils: Sequence[Progress], lessons: Sequence[SetLesson], hidden: Iterable[str] = ()
) -> list[OpenAnswers]:
    """Each open question that someone has answered. The `hidden` names are taken out of what was written."""
    names = _pattern(hidden)
    found = []
    for lesson in lessons:
        for one in lesson.questions:
            if isinstance(one, Exercise) and one.is_open:
                works = ((pupil.name, pupil.exercises.get(one.id)) for pupil in pupils)
                texts = {name: work.answer.strip() for name, work in works if work and work.answer}
                if answers := {name: names.sub(HIDDEN_NAME, text) for name, text in texts.items() if text}:
                    title = f"{lesson.name}: {' '.join(one.question.split())}"
                    found.append(OpenAnswers(one.id, title, answers))
    return found


def without_names(text: str, names: Iterable[str]) -> str:
    return _pattern(names).sub(HIDDEN_NAME, text)


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """A whole name in any case, or a word of one with its capital: Team Red must not hide the red die."""
    whole = {name for name in names if sum(map(str.isalpha, name)) > 1}
    words = {word for name in whole for word in re.findall(r"[^\W\d_]{2,}", name)}
    forms = [f"(?i:{re.escape(name)})" for name in sorted(whole, key=len, reverse=True)]
    words |= {
        "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word))) for word in words
    }  # Zoë as Zoe
    forms += sorted({form for word in words for form in (word, word.capitalize(), word.upper())})
    return re.compile(rf"(?<!\w)(?:{'|'.join(forms) or '(?!)'})(?!\w)")
