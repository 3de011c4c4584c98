"""What the chosen translations of a query's words mean for a ranked search."""

from collections.abc import Iterable, Mapping

from priora.language.languages import PIVOT
from priora.language.words import words
from priora.lexicon.entries import Meaning, own_term
from priora.search.translation.choices import Expansion

_SURE = frozenset({"pinned", "glossary", "dictionary", "parts"})


def steered(meanings: Mapping[str, Meaning], expansions: Iterable[Expansion]) -> dict[str, Meaning]:
    """Translations into English replace a word's own. Those into other languages join them."""
    found = dict(meanings)
    for expansion in expansions:
        for word, (added, is_sure) in _by_word(expansion).items():
            if not (own := found.get(word)):
                continue
            if expansion.target == PIVOT:
                native = {term: weight for term, weight in own.terms.items() if ":" in term}
                found[word] = Meaning({**added, **native}, is_guessed=not is_sure)
            else:
                found[word] = Meaning({**added, **own.terms}, own.is_guessed)
    return found


def _by_word(expansion: Expansion) -> dict[str, tuple[dict[str, float], bool]]:
    """A phrase's translations are shared among its words, and a compound has those of its parts."""
    found: dict[str, tuple[dict[str, float], bool]] = {}
    for term in {term.source: term for term in expansion.terms if term.translations}.values():
        owners = list(words(term.source, expansion.source))
        whole = list(words(term.part_of or "", expansion.source))
        for word in (owners := whole if len(whole) == 1 else owners):
            is_sure = bool(_SURE.intersection(term.translations[0].sources))
            terms, _ = found.setdefault(word, ({}, is_sure))
            for translation in term.translations:
                for each in map(own_term, words(translation.text, expansion.target)):
                    terms[each] = min(1, terms.get(each, 0) + translation.weight / len(owners))
    return found
