"""Room for a class under the system's limit on open files, which macOS sets at 256."""

import sys
from contextlib import suppress

USUAL = 4096  # what jupyter_server asks for
FOR_THE_SERVER = 48
FOR_A_PUPIL = 26  # at the peak, while a lesson opens: the kernel's sockets twice over, and the browser's


def make_room(pupils: int) -> int:
    """Raise the limit as far as need be and the system allows. Return how many of the pupils fit."""
    if sys.platform == "win32":
        return pupils
    import resource

    def allowed() -> int:
        soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        return sys.maxsize if soft == resource.RLIM_INFINITY else soft

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    wanted = max(USUAL, FOR_THE_SERVER + FOR_A_PUPIL * pupils)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    while allowed() < wanted:
        with suppress(ValueError, OSError, OverflowError):  # macOS has a ceiling that it does not report
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        wanted //= 2
    return max(0, min(pupils, (allowed() - FOR_THE_SERVER) // FOR_A_PUPIL))
