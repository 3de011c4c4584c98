"""Technical words that European languages share: `électrophorèse`, `Elektrophorese`."""

import re

from priora.language.spelling import fold
from priora.language.words import split_word

_SHORTEST, _COMPARED = 5, 7
_SOUNDS = str.maketrans("kzqy", "ccci")


def cognate_key(word: str) -> str:
    """What its spellings share, or "" for a word that is too short to tell."""
    form = fold(split_word(word)[1])
    if not (form.isascii() and form.isalpha()):
        return ""
    plain = form.replace("ph", "f").replace("th", "t").replace("qu", "c").translate(_SOUNDS)
    stem = re.sub(r"(?:e?s|en?)$", "", re.sub(r"(.)\1", r"\1", plain))
    return stem[:_COMPARED] if len(stem) >= _SHORTEST else ""
