"""JupyterLab has no setting for adding a script to its page, so we change the template that it has loaded."""

from collections.abc import Callable
from typing import Any

from jinja2 import ChoiceLoader, DictLoader
from markupsafe import Markup


def add_to_page(server: Any, html: str, insert: Callable[[str, str], str]) -> None:
    """`insert(page, addition)` says where."""
    pages = server.web_app.settings["lab_jinja2_env"]
    pages.globals["our_scripts"] = Markup(html)  # a value, so that nothing in a script is read as Jinja
    page = insert(pages.loader.get_source(pages, "index.html")[0], "{{ our_scripts }}")
    pages.loader = ChoiceLoader([DictLoader({"index.html": page}), pages.loader])
