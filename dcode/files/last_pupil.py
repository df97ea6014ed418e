"""Who last played at this computer, and when, so that a name is asked for once and not in every lesson."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dcode.files import own
from dcode.files.records import MAX_NAME, tidy_name

LONG_GAP = 45 * 60  # seconds with no play, after which another child may have sat down


class LastPupil(NamedTuple):
    name: str  # empty for a guest
    seen: int  # seconds since 1970

    @property
    def away(self) -> float:
        """Seconds since they were seen. A clock that has been put back is a reason to ask, too."""
        return abs(time.time() - self.seen)


def last(home: Path) -> LastPupil | None:
    record = own.read(home, "player")
    with suppress(ValueError, LookupError, TypeError, OverflowError):
        return LastPupil(tidy_name(record["name"])[:MAX_NAME], int(record["seen"]))
    return None


def remember(home: Path, player: LastPupil) -> None:
    own.write(home, "player", player._asdict())
