"""Room for a class under the system's limit on open files, which macOS sets at 256."""

import sys
from contextlib import suppress

USUAL = 4096  # what jupyter_server asks for
FOR_THE_SERVER = 48
FOR_A_PUPIL = 26  # at the peak, while a lesson opens: the kernel's sockets twice over, and the browser's
FOR_A_SPARE = 8  # a warm kernel that waits beside a pupil's own


def make_room(pupils: int) -> int:
    """Raise the limit as far as need be and the system allows. Return how many of the pupils fit."""
    if sys.platform == "win32":
        return pupils
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    wanted = max(USUAL, FOR_THE_SERVER + (FOR_A_PUPIL + FOR_A_SPARE) * pupils)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    while _allowed() < wanted:
        with suppress(ValueError, OSError, OverflowError):  # macOS has a ceiling that it does not report
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted //= 2
    return max(0, min(pupils, (_allowed() - FOR_THE_SERVER) // FOR_A_PUPIL))


def spares_that_fit(places: int, seated: int) -> int:
    """One in each empty place, and more if a full class would leave files over."""
    return places - seated + max(0, _allowed() - FOR_THE_SERVER - FOR_A_PUPIL * places) // FOR_A_SPARE


def _allowed() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft
