"""What a claim says without asking a document for anything."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from priora.graph.claimset import Numbered
from priora.graph.conventions import compiled, conventions
from priora.graph.graph import Claim
from priora.language.claims import references
from priora.language.words import words
from priora.lexicon.entries import own_term


def idle_words(element: str, lang: str) -> set[str]:
    """Those of "is configured to", and of "as recited in claim 1"."""
    rest = _idle(lang, bool(references(element, 2))).sub(" ", element)
    return set() if rest == element else set(words(element, lang)) - set(words(rest, lang))


def echoes(
    elements: Sequence[Numbered], lines: Mapping[int, Sequence[Claim]], langs: Sequence[str]
) -> set[str]:
    """The labels of elements such as "The pump of claim 1", and of those with no words."""
    said: dict[int, set[str]] = defaultdict(set)
    found = set()
    for each in elements:
        idle = idle_words(each.text, langs[each.claim.passage])
        asked = {own_term(w) for phrase in each.phrases for w in phrase.words if w not in idle}
        said[each.claim.passage] |= asked
        above = lines[each.claim.number][:-1] if each.element.part == "preamble" else ()
        if all(any(word in said[claim.passage] for claim in above) for word in asked):
            found.add(each.label)
    return found


@cache
def _idle(lang: str, cites: bool) -> re.Pattern[str]:
    usage = conventions(lang)
    return compiled("|".join(map(usage.word, ("filler", "citing") if cites else ("filler",))))
