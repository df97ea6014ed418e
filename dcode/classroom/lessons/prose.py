"""A teacher's Markdown, as HTML that cannot break the page round it, and as plain words."""

import re
import warnings

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from nbconvert.filters.markdown_mistune import markdown2html_mistune

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# A page keeps its cells in `div`s. With none here, no end tag can reach outside its own cell.
KEPT = {
    *HEADINGS,
    *("p", "br", "hr", "blockquote", "pre", "code", "ul", "ol", "li", "details", "summary", "a", "img"),
    *("b", "strong", "i", "em", "u", "s", "del", "mark", "small", "sub", "sup", "kbd", "section"),
    *("table", "thead", "tbody", "tr", "th", "td"),
}
UNSEEN = ("script", "style", "template", "svg", "title")
# HTML lets some end tags be left out, which Python's parser does not know. Each of these ends those.
ENDS = {
    "li": ("li",),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    "tr": ("td", "th", "tr"),
    "tbody": ("td", "th", "tr", "thead", "tbody"),
}
ATTRIBUTES = {
    "href": r"(?:https?:|mailto:|[^:]*$).*",
    "src": r"(?:https?:|data:image/).*",
    "alt": ".*",
    **dict.fromkeys(("width", "height", "start", "colspan", "rowspan"), r"\d{1,4}%?"),
}


def safe_html(markdown: str) -> str:
    """On one line, and begun so that Markdown will pass it through unchanged."""
    return "<!-- -->" + str(parsed(markdown)).replace("\n", "&#10;")


def first_heading(markdown: str) -> str:
    heading = parsed(markdown).find(HEADINGS)
    return " ".join(heading.get_text().split()) if heading else ""


def parsed(markdown: str) -> BeautifulSoup:
    """Only words, lists, tables, links and pictures, with every tag closed."""
    with warnings.catch_warnings(action="ignore"):  # that the text looks like an address, or like XML
        page = BeautifulSoup(markdown2html_mistune(markdown), "html.parser")
    for tag in [*page.find_all(UNSEEN), *page.select(".anchor-link")]:
        tag.extract()
    for node in list(page.descendants):
        if not isinstance(node, Tag):
            if type(node) is not NavigableString:  # a comment, which may be a note of the answer
                node.extract()
            continue
        node.name = "section" if node.name == "div" else node.name
        node.attrs = {name: value for name, value in node.attrs.items() if _allowed(name, str(value))}
        if node.name not in KEPT or (node.name in HEADINGS and node.find(HEADINGS)):
            node.unwrap()
    for tag in page.find_all(list(ENDS)):
        while tag.parent and tag.parent.name in ENDS[tag.name]:
            tag.parent.insert_after(tag, *tag.next_siblings)
    for heading in page.find_all(HEADINGS):
        if not heading.get_text().strip():
            heading.unwrap()
    return page


def _allowed(name: str, value: str) -> bool:
    return name in ATTRIBUTES and bool(re.fullmatch(ATTRIBUTES[name], value, re.DOTALL | re.IGNORECASE))
