"""A lesson, one screen at a time. The script serves JupyterLab, the site and the class link alike."""

WORDS = {
    "bar": "Screens",
    "back": "Back",
    "next": "Next",
    "wait": "Wait here",
    "notes": "Notes",
    "screen": "Screen {number} of {count}",
}
