"""typst, which makes our PDFs and PNGs. It is loaded only when wanted, and some computers lack it."""

import platform
from functools import cache
from types import ModuleType
from typing import Any

from dcode.errors import BadInput

NO_TYPST = "{} needs the typst package, which is not installed here."
NO_TYPST_ON_ARM = (
    "{} needs the typst package, which is not made for Windows on ARM. This computer can also run the "
    "x64 Python from python.org. Install that, delete dcode's .venv folder, and run start.py with it."
)


def typst_for(job: str = "Printing") -> ModuleType:
    try:
        import typst
    except ImportError:
        on_arm = (platform.system(), platform.machine()) == ("Windows", "ARM64")
        raise BadInput((NO_TYPST_ON_ARM if on_arm else NO_TYPST).format(job)) from None
    return typst


@cache
def fonts() -> Any:
    return typst_for().Fonts()
