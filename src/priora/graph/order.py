"""A clause in the order in which English would say it: each head before what qualifies it."""

from priora.graph.conventions import Conventions
from priora.graph.gaps import Gap
from priora.graph.phrases import Phrase

Step = tuple[Gap, Phrase]
"""A phrase, and the gap that links it to the step before."""


def head_first(clause: list[Phrase], usage: Conventions) -> list[Step]:
    if usage.order == "head last":
        return _reversed(clause)
    if usage.order == "modifier first":
        return _heads_moved_up(clause)
    steps = [(phrase.before, phrase) for phrase in clause]
    return _attributes_behind(steps) if usage.verb_last else steps


def _attributes_behind(steps: list[Step]) -> list[Step]:
    """In "eine im Gehäuse gelagerte Welle", the head is the phrase that no gap sets off."""
    opened = None
    for place, (gap, phrase) in enumerate(steps):
        if gap.opens_attribute:
            opened = place
        elif opened is not None and gap.joins and not phrase.is_verb:
            leading, modifier = steps[opened]
            steps[opened : place + 1] = [
                (leading, phrase),
                (gap, modifier),
                *steps[opened + 1 : place],
            ]
            opened = None
    return steps


def _reversed(clause: list[Phrase]) -> list[Step]:
    """`軸に固定された羽根` backwards is "a vane, fixed to the shaft". A topic still comes first."""
    topic = next((n + 1 for n, phrase in enumerate(clause) if phrase.after.marks_topic), 0)
    backwards = [*reversed(clause[:topic]), *reversed(clause[topic:])]
    return [(phrase.after, phrase) for phrase in backwards]


def _heads_moved_up(clause: list[Phrase]) -> list[Step]:
    """What follows `的` is the head of what stands before it, as far back as a verb of having."""
    steps: list[Step] = []
    opened = 0
    for phrase in clause:
        gap = phrase.before
        if gap.link == "of" and not phrase.is_verb and len(steps) > opened:
            leading, modifier = steps[opened]
            steps[opened : opened + 1] = [(leading, phrase), (gap, modifier)]
            continue
        if gap.link == "has" or (gap.link == "also" and not phrase.is_verb):
            opened = len(steps)
        steps.append((gap, phrase))
    return steps
