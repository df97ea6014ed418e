"""The workshop, where pupils build cards by pointing or by typing."""

from dcode.widgets.workshop.widget import Workshop

__all__ = ["Workshop"]
