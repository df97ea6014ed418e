"""Things to touch. Python holds the rules; JavaScript draws and reports gestures."""

import sys

if sys.platform == "emscripten":
    from dcode.widgets import nulls  # noqa: F401
