"""What JupyterLab's page can say, in every language, so that a pupil's choice shows at once."""

from typing import Any

from dcode import words
from dcode.classroom import notebooks
from dcode.classroom.lessons import course, overlay
from dcode.ui.screens import screen_words
from dcode.words import say, say_as


def languages() -> dict[str, dict[str, Any]]:
    """For each language: our words, those of the screens, and the translated lessons' cells, in one order."""
    lessons = [one.notebook for one in course.our_lessons() if overlay.is_translated(one)]
    cells = [cell for name in lessons for cell in notebooks.bundled_notebook(name)["cells"]]
    prose = [one for one in cells if one["cell_type"] == "markdown" and "teacher" not in notebooks.tags(one)]
    sources = dict.fromkeys(map(notebooks.source, prose))
    every = {}
    for code in words.codes():
        with words.speaking(code):
            told = [overlay.told_cell(source).strip() for source in sources]
            every[code] = {"words": _own_words(), "screens": screen_words(), "prose": told}
    return every


def _own_words() -> dict[str, str]:
    return {
        "start": say_as("the button that runs a lesson", "Start"),
        "starting": say_as("the button that runs a lesson", "Starting…"),
        "aboutStart": say("Bring the lesson to life"),
        "lessons": say("Lessons"),
        "aboutLessons": say("Back to the list of lessons"),
        "whole": say("Whole lesson"),
        "oneScreen": say("One screen"),
        "aboutScreens": say("Show one screen at a time, or the whole lesson"),
        "showCode": say("Show the code"),
        "locked": say("This code is locked."),
        "allowEditing": say("Allow editing"),
        "notNow": say("Not now"),
        "changed": say("This lesson has been changed."),
        "restoreLesson": say("Restore this lesson"),
        "askToRestore": say("Restore this lesson?"),
        "willNotOpen": say("This lesson will not open. Restore it?"),
        "whatHappens": say(
            "You get a fresh copy, and your answers stay saved. Any code you typed stays in the old copy:"
        ),
        "restore": say("Restore"),
        "cancel": say("Cancel"),
        "notRestored": say("The lesson was not restored"),
        "nothingLost": say("Nothing has been lost."),
        "noOriginal": say("The original could not be fetched."),
        "ok": say("OK"),
        "pointUp": say(
            "↑ This needs `{name}`, from a cell above that has a mistake. "
            "Mend that cell, then press **Start**."
        ),
    }
