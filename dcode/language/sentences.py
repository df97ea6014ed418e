"""Everything that is said of the dice puzzle, in the pupil's language. The rest of dcode asks only here."""

from dcode.language.reasons.clue_words import as_placed, spoken
from dcode.language.reasons.hint_words import say_chain, say_nudge
from dcode.language.reasons.slip_words import KINDS, say_fault
from dcode.language.reasons.step_words import say_blame, say_ending, say_reason, say_tally

__all__ = [
    "KINDS",
    "as_placed",
    "say_blame",
    "say_chain",
    "say_ending",
    "say_fault",
    "say_nudge",
    "say_reason",
    "say_tally",
    "spoken",
]
