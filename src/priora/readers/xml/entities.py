"""The named characters of DTDs that do not come with the files: ISO 8879, MathML and offices'."""

import re
import unicodedata
from functools import cache, lru_cache
from html.entities import html5

_NAMED = re.compile(rb"&(?!amp;|lt;|gt;|quot;|apos;)([A-Za-z][\w.]*);")
_CDATA = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)

# ISO's Greek set spells each letter in Latin: &mgr; is μ, and &OHgr; is Ω.
_LATIN = "a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh"
_GREEK = dict(zip(_LATIN.split(), "αβγδεζηθικλμνξοπρςστυφχψω", strict=True))
_MARKS = {"gr": "", "acgr": "\u0301", "digr": "\u0308", "diagr": "\u0308\u0301"}
# What HTML has dropped of ISO's sets, and what the USPTO, the EPO and Mathematica have added.
_OTHERS = {
    "thetas": "θ",
    "phis": "φ",
    "epsis": "ϵ",
    "rlarr2": "⇄",
    "lrarr2": "⇆",
    "degree": "°",
    "percent": "%",
    "litre": "ℓ",
    "circlef": "●",
    "Circlesolid": "●",
    "Quadbond": "≣",
    **dict.fromkeys(("newline", "IndentingNewLine", "AlignmentMarker", "NoBreak"), " "),
    **dict.fromkeys(("LeftBracketingBar", "RightBracketingBar", "Linevertsplit"), "|"),
    **dict.fromkeys(("LeftDoubleBracketingBar", "RightDoubleBracketingBar"), "‖"),
    "Parenopenst": "(",
    "Parenclosest": ")",
    "Brketopenst": "[",
    "Brketclosest": "]",
}


def with_characters(data: bytes, *, keep_unknown: bool) -> bytes:
    """XML whose named characters are numbered. An unknown name stays as text, or as an error."""

    def numbered(entity: re.Match[bytes]) -> bytes:
        if characters := character(entity[1].decode()):
            return b"".join(b"&#%d;" % ord(each) for each in characters)
        return b"&amp;" + entity[0][1:] if keep_unknown else entity[0]

    if not _NAMED.search(data):
        return data
    pieces = _CDATA.split(data)
    pieces[::2] = [_NAMED.sub(numbered, piece) for piece in pieces[::2]]
    return b"".join(pieces)


@lru_cache(maxsize=1 << 12)
def character(name: str) -> str | None:
    """DOCDB also has names in capitals throughout, and `b.` marks a bold letter."""
    plain, known = name.removeprefix("b."), _characters()
    if plain not in known and plain.isupper() and plain.lower() in known:
        return known[plain.lower()].upper()
    return known.get(plain)


@cache
def _characters() -> dict[str, str]:
    known = {name[:-1]: text for name, text in html5.items() if name.endswith(";")} | _OTHERS
    for latin, letter in _GREEK.items():
        for suffix, mark in _MARKS.items():
            known[latin + suffix] = unicodedata.normalize("NFC", letter + mark)
            known[latin.upper() + suffix] = unicodedata.normalize("NFC", letter.upper() + mark)
    return known
