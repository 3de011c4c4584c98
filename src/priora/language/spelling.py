"""One spelling for the many ways in which a word is typed."""

import unicodedata

_UNSEEN = "\u00ad\u200c\u200d\u0640"  # soft hyphen, the joiners, the Arabic stretching stroke
_ARABIC_VOWELS = "".join(map(chr, [*range(0x064B, 0x0653), 0x0670]))
_NORMAL = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2, _UNSEEN + _ARABIC_VOWELS)

_ACCENTS = dict.fromkeys([*range(0x0300, 0x0370), *range(0x0591, 0x05C8), *range(0x0653, 0x0656)])
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
# Arabic and Persian keyboards give different code points for the same letters.
_ARABIC_LETTERS = {"ی": "ي", "ى": "ي", "ک": "ك", "ٱ": "ا"}
_FOLDED = _ACCENTS | str.maketrans(_LIGATURES | _ARABIC_LETTERS)


def normalise(text: str) -> str:
    """Lower case and standard width, without invisible marks. Still reads as the word."""
    return unicodedata.normalize("NFKC", text).lower().translate(_NORMAL)


def fold(form: str) -> str:
    """A normalised form without its accents."""
    if form.isascii():
        return form
    # The breve of Cyrillic short i makes another letter, and the stemmers' endings need it.
    pieces = (unicodedata.normalize("NFD", piece).translate(_FOLDED) for piece in form.split("й"))
    return unicodedata.normalize("NFC", "й".join(pieces))
