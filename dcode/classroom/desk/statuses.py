"""How a pupil stands with one card or exercise."""

from dcode.files.records import FIRST_CHECK, HINTS, HOWS, TRIAL, Work

# Unsolved work is stuck once it has had this many of any one of these.
STUCK_ANSWERS, STUCK_MOVES, STUCK_SLIPS, STUCK_HINTS = 3, 60, 3, 6

STATUSES = ("solved", "solved with help", "saw the answer", "stuck", "started")
SIGNS = dict(zip(STATUSES, "✓+a!·", strict=True))
# How a card was solved, where its file says.
WAYS = dict(zip(HOWS, ("at the first Check", "by trial", "with hints", "by proof"), strict=True))
WAY_SIGNS = dict(zip(HOWS, "1th★", strict=True))

Effort = tuple[int, int, int]  # tries, slips and hints


def effort(work: Work) -> Effort:
    return work.tries, sum(work.slips.values()), work.hints


def is_stuck(work: Work, *, card: bool, cleared: Effort = (0, 0, 0)) -> bool:
    """Only what was done since the teacher `cleared` it counts."""
    limits = STUCK_MOVES if card else STUCK_ANSWERS, STUCK_SLIPS, STUCK_HINTS
    if work.tries < cleared[0]:  # the file has been started again
        cleared = 0, 0, 0
    counts = zip(effort(work), cleared, limits, strict=True)
    return not work.solved and any(now - before >= limit for now, before, limit in counts)


def status_of(work: Work, *, stuck: bool) -> str:
    if work.solved:
        hinted = work.hints and how_solved(work) not in (FIRST_CHECK, TRIAL)  # and not just afterwards
        return "solved with help" if hinted or work.revealed else "solved"
    return "saw the answer" if work.revealed else "stuck" if stuck else "started"


def how_solved(work: Work) -> str:
    """A card with several ways is solved by the first, but a hint towards any other counts too."""
    return HINTS if work.found and work.hints else work.how
