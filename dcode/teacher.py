"""The teacher's desk: guides, packs, things to print and a view of the class, each as a widget."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dcode.ui.base import Widget

__all__ = ["class_view", "desk", "guides", "packs", "printables"]


def desk() -> "Widget":
    """The whole desk, in tabs: lead a class, see its work, read the guides, build a lesson, and print."""
    from dcode.classroom.desk.tabs import TeachersDesk

    return TeachersDesk()


def guides() -> "Widget":
    """Choose a lesson, read its guide, and print that and its worksheet."""
    from dcode.classroom.desk.desk import GuideShelf

    return GuideShelf()


def packs() -> "Widget":
    """Paste or upload a class list, and download a named sheet for each pupil with the key."""
    from dcode.classroom.desk.desk import PackMaker

    return PackMaker()


def printables() -> "Widget":
    """Download the cards, their solutions, paper dice, the treasure game, worksheets and guides."""
    from dcode.classroom.desk.desk import PrintShelf

    return PrintShelf()


def class_view(folder: str | os.PathLike[str] | None = None, *, hide_names: bool = False) -> "Widget":
    """Watch the work that is saved in or below a folder, which is this computer's own unless given."""
    from dcode.classroom.desk.class_view import ClassView

    return ClassView(folder, hide_names=hide_names)
