"""Which publications disclose one invention."""

from priora.documents.document import Document
from priora.documents.numbers import identity

# These offices keep one number from application to grant. The others count each kind by itself,
# so that equal digits with another kind are another invention.
_ONE_NUMBER = frozenset({"BE", "BR", "CA", "CH", "DE", "EP", "ES", "FR", "GB", "NL", "US", "WO"})
# These do so only in their newer, longer numbers.
_ONE_NUMBER_FROM_DIGITS = {"AU": 10, "CN": 9}


def family_keys(document: Document) -> frozenset[str]:
    """Two documents are of one family if they have a key in common."""
    keys = {invention(number) for number in (document.id, *document.family)}
    if document.family_id:
        keys.add(f"family {document.family_id}")
    return frozenset(keys)


def invention(number: str) -> str:
    """The key that a number shares with the other kinds under which it was published."""
    stem, kind = identity(number)
    if stem.startswith("JPWO"):  # Japan's reprint of an international application
        stem = stem.removeprefix("JP")
    office, digits = stem[:2], len(stem) - 2
    if office in _ONE_NUMBER:
        series = "U" if kind.startswith(("U", "Y")) else ""  # Utility models are counted apart.
    elif office in _ONE_NUMBER_FROM_DIGITS and digits >= _ONE_NUMBER_FROM_DIGITS[office]:
        series = ""
    else:
        series = kind[:1]
    return f"number {stem} {series}".rstrip()
