"""Differences of keyboard and typesetting that mean nothing in a number, date or class."""

import re
import unicodedata

_DASH = re.compile("[‐‑‒–—−ー]")


def fold(text: str) -> str:
    """Capitals of normal width, with plain hyphens and single spaces."""
    return " ".join(_DASH.sub("-", unicodedata.normalize("NFKC", text)).upper().split())
