"""Compounds, split into words that are known."""

from collections.abc import Callable

from priora.language.languages import Language

_LONGEST_PART = 24
_LONGEST_COMPOUND = 80
"""Longer words are chemical names or noise. They are kept whole."""
_UNKNOWN_CHARACTER = 2.0
"""What a character that belongs to no known part costs, where a part costs about one."""


def split_compound(form: str, language: Language, known: Callable[[str], bool]) -> list[str]:
    """The fewest known parts that make up a word, or nothing if it does not split.

    An alphabetic word must be covered whole. In Chinese, Japanese and Korean, where each
    character means something, the known parts are worth having even beside an unknown one.
    """
    shortest = language.shortest_part
    if shortest is None or not 2 * shortest <= len(form) <= _LONGEST_COMPOUND:
        return []
    best: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}

    def offer(end: int, cost: float, parts: list[str]) -> None:
        if end not in best or cost < best[end][0]:
            best[end] = cost, parts

    for start in range(len(form)):
        if start not in best:
            continue
        cost, parts = best[start]
        for end in range(start + shortest, min(len(form), start + _LONGEST_PART) + 1):
            part = form[start:end]
            if part != form and known(part):
                # Among splits into equally many parts, even lengths are likelier to be right.
                longer = (cost + 1 + 0.5 / len(part), [*parts, part])
                offer(end, *longer)
                for link in language.links:
                    if form.startswith(link, end):
                        offer(end + len(link), longer[0] + 0.1, longer[1])
        if language.script == "cjk":
            offer(start + 1, cost + _UNKNOWN_CHARACTER, parts)
    return best[len(form)][1] if len(form) in best else []
