"""Every reason, hint and slip of the dice puzzle, in Spanish."""

from dcode.language.es.naming_es import FORMS, NAMES, listed
from dcode.language.phrasebook import Phrasebook

_SPANISH = Phrasebook(NAMES, FORMS, listed, longest=(26, 36))


def phrasebook() -> Phrasebook:
    return _SPANISH
