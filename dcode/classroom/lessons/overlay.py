"""Translations, laid over the one English source of each lesson: by cell, and by each text of its file.

A catalogue finds a text by its English words. So a text that has been changed, by us or by a teacher, is
shown as it now stands, and never under the translation of what it used to say.
"""

import copy
import re
from collections.abc import Callable
from dataclasses import replace

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons.exercises import Exercise, Guess
from dcode.classroom.lessons.lesson_file import Lesson, Task

UP_TO_AGE = 11
Teller = Callable[[str, str], str]  # from English words, and the id of the question that they depend on


def is_translated(lesson: Lesson) -> bool:
    return lesson.ages <= UP_TO_AGE


def told(text: str, context: str = "") -> str:
    """A text of a lesson, in the language that is being spoken."""
    return words.looked_up(text, context, words.LESSONS)


def told_cell(source: str, tell: Teller = told) -> str:
    """A markdown cell, with or without the line about Start that ends the first."""
    if source.endswith(notebooks.START_LINE) and source != notebooks.START_LINE:
        above = source.removesuffix(notebooks.START_LINE).strip()
        return f"{tell(above, '')}\n\n{tell(notebooks.START_LINE, '')}"
    return tell(source, "")


def told_notebook(notebook: notebooks.Notebook, tell: Teller = told) -> notebooks.Notebook:
    """A copy of a lesson that `is_translated`, with the pupils' words in their language."""
    new = copy.deepcopy(notebook)
    for cell in new["cells"]:
        if cell["cell_type"] == "markdown" and "teacher" not in notebooks.tags(cell):
            source = notebooks.source(cell)
            if (said := told_cell(source, tell)) != source:
                cell["source"] = said
    return new


def told_guess(asked: Guess, tell: Teller = told) -> Guess:
    choices = tuple(_if_wordy(tell, choice, asked.id) for choice in asked.choices)
    reveal = _if_wordy(tell, asked.reveal)
    return replace(asked, question=tell(asked.question, ""), choices=choices, reveal=reveal)


def told_exercise(asked: Exercise, tell: Teller = told) -> Exercise:
    """The exercise as a pupil reads it. Its choices and slips keep their order."""

    def choice(answer: object) -> str:
        return _if_wordy(tell, str(answer), asked.id)

    choices, question = tuple(map(choice, asked.choices)), tell(asked.question, "")
    slips = (
        slip._replace(
            answer=choice(slip.answer) if isinstance(slip.answer, str) else slip.answer,
            feedback=_if_wordy(tell, slip.feedback),
        )
        for slip in asked.slips
    )
    return replace(
        asked,
        question=question,
        choices=choices,
        answer=choice(asked.answer) if isinstance(asked.answer, str) else asked.answer,
        hints=tuple(_if_wordy(tell, hint) for hint in asked.hints),
        worked=_if_wordy(tell, asked.worked),
        slips=tuple(slips),
        starters=tuple(tell(starter, "") for starter in asked.starters),
    )


def told_task(task: Task, tell: Teller = told) -> Task:
    """An item of a worksheet. Its answer is for the teacher, and stays as it is."""
    table = tuple(tuple(_if_wordy(tell, cell) for cell in row) for row in task.table)
    return replace(task, text=tell(task.text, ""), table=table)


def told_lesson(lesson: Lesson, tell: Teller = told) -> Lesson:
    """All of a lesson's file that pupils see. Every lesson's title and question are on the front pages."""
    named = replace(lesson, title=tell(lesson.title, ""), question=tell(lesson.question, ""))
    if not is_translated(lesson):
        return named
    return replace(
        named,
        exercises=tuple(told_exercise(one, tell) for one in lesson.exercises),
        guesses=tuple(told_guess(one, tell) for one in lesson.guesses),
        worksheet=tuple(told_task(task, tell) for task in lesson.worksheet),
    )


def _if_wordy(tell: Teller, text: str, context: str = "") -> str:
    """`6 × 7` is the same in any language. Words are not, and nor is `1,296`."""
    return tell(text, context) if re.search(r"[A-Za-z]{2}|\d[,.]\d|\d%", text) else text
