"""How typed words go into a notebook, where they must stay words: never code, markup, a link or LaTeX."""

import json
import re

from dcode.files.text import whole_characters

LONGEST = 2000  # characters in any one box
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff]")

# Only what could mean something is escaped, so that most words read the same in the cell's source.
MARKUP = re.compile(
    r"""
      [\\`*_\[\]#|~@$]
    | <(?![ \d]) | &(?=[#\w]) | :(?=//) | (?<=www)\.
    | ^[-+=>:] | (?<=\d)[.)](?=\ |$)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def cleaned(typed: object) -> str:
    """Text that a file can hold and a browser can be sent, with one kind of line break."""
    text = whole_characters(str(typed)[:LONGEST])
    return CONTROLS.sub("", re.sub(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def as_markdown(text: str) -> str:
    """Markdown that shows just this text, in its lines and paragraphs."""

    def escaped(found: re.Match[str]) -> str:
        mark = found[0]
        if mark in ".)" and not re.search(r"^\d+$|www$", found.string[: found.start()], re.IGNORECASE):
            return mark  # only "1." at the start of a line would begin a list
        if mark == "$" and text.count("$") == 1:
            return mark  # a formula needs two
        # MathJax reads the finished page, but looks for no formula across the edge of an element.
        return f"<span>&#{ord(mark)};</span>" if mark in "$\\" else f"&#{ord(mark)};"

    lines = "\n".join(MARKUP.sub(escaped, one_line(line)) for line in text.split("\n")).strip()
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in re.split(r"\n\n+", lines))


def as_python(value: object) -> str:
    """A literal on one line, for text, a whole number, or a list or dict of text."""
    return json.dumps(value, ensure_ascii=False)


def as_call(function: str, first: object, **more: object) -> str:
    """A call with literal arguments, laid out as a person would write it."""
    arguments = [as_python(first), *(f"{name}={as_python(value)}" for name, value in more.items())]
    if len(line := f"{function}({', '.join(arguments)})") <= 100:
        return line
    return "\n".join([f"{function}(", *(f"    {argument}," for argument in arguments), ")"])
