"""Everything that a language must be able to say of the dice puzzle. The rest of dcode asks only here."""

from dcode.language.english.clue_words import as_placed, spoken
from dcode.language.english.hint_words import say_chain, say_nudge
from dcode.language.english.slip_words import KINDS, say_fault
from dcode.language.english.step_words import say_blame, say_ending, say_reason, say_tally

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
