"""The core's reasons, slips and hints, in English.

Each function is given typed data and returns whole sentences, so it chooses its own order of words, genders
and plurals. Another language is a folder beside this one, with the names in `dcode.language.sentences`.
"""
