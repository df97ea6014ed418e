"""Notebooks as a teacher might save them."""

import json

SECRETS = ("987654", "Count in fives", "For my eyes", "My speaker notes", "An old output", "My own kernel")
SAMPLE_CARD = "A1 + B1 = 11; A1 is red; red > blue"


def words(text, **metadata):
    return {"cell_type": "markdown", "metadata": metadata, "source": text}


def code(text, **metadata):
    old = {"output_type": "stream", "name": "stdout", "text": "An old output"}
    return words(text, **metadata) | {"cell_type": "code", "outputs": [old], "execution_count": 7}


def slide(kind="slide"):
    return {"slide_type": kind}


def save(path, *cells):
    kernel = {"name": "conda-env-maths", "display_name": "My own kernel", "language": "python"}
    metadata = {"kernelspec": kernel, "widgets": {"state": "An old output"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    return path


def sample(folder):
    """Three screens, no name box, and something of the teacher's in every place that could leak."""
    path = save(
        folder / "Fives & sixés.ipynb",
        words("# Fives & *sixes*\n\nSome words. <!-- For my eyes -->", slideshow=slide()),
        code("import dcode\nfrom dcode import lesson", note="For my eyes"),
        code(
            'lesson.ask("What is the #secret?", answer=987654, hints=["Count in fives."],\n'
            '           worked="It is 987654.", slips={11: "That is 5 + 6."})'
        ),
        words("For my eyes: the answer is 987654.", tags=["Teacher"], slideshow=slide()),
        words(
            "## Cards\n\n<div><table><tr><td><script>document.body.remove()</script></main><b>Unclosed <!--"
        ),
        code(f"dcode.play({SAMPLE_CARD!r})"),
        code('dcode.room("data/my cards.txt")', slideshow=slide("skip")),
        words("My speaker notes", slideshow=slide("notes")),
        words("## Your view\n\n1. Think.\n2. Write.", slideshow=slide()),
        code('lesson.ask("Why is </script><b>red</b> 6?", id="why", hints=["Read the clue."])'),
        code('lesson.ask("Which die came first?", choices=["Red", "Blue"])'),
    )
    (folder / "data").mkdir(exist_ok=True)
    (folder / "data" / "my cards.txt").write_text("A1 + B1 = 3; red > blue\n")
    (folder / "marks.csv").write_text("For my eyes")
    return path
