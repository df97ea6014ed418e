"""Every reason, hint and slip of the dice puzzle, in French."""

import re

from dcode.language.fr.naming_fr import FORMS, NAMES, listed
from dcode.language.phrasebook import Phrasebook

_SPACED = {key: re.sub(" (?=[!?:;»])|(?<=«) ", "\u00a0", text) for key, text in NAMES.items()}
_FRENCH = Phrasebook(_SPACED, FORMS, listed, longest=(26, 36))


def phrasebook() -> Phrasebook:
    return _FRENCH
