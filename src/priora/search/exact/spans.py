"""Where words, phrases and proximities stand in one volume."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from priora.arrays import Integers, Mask
from priora.errors import InputError
from priora.language.verbatim import patterns
from priora.query.tree import EVERYWHERE, Boolean, Near, Node, Words
from priora.store.concordance.volume import Volume, bits, spanned

_MOST_PAIRS = 40_000_000
_ANY_ONE, _ANY_NUMBER = "#", 1 << 24


class Spans(NamedTuple):
    """Each match's first and last position, ordered by the first. None leaves its sentence."""

    firsts: Integers
    lasts: Integers

    def only(self, chosen: Mask | Integers) -> "Spans":
        return Spans(self.firsts[chosen], self.lasts[chosen])


class _Run(NamedTuple):
    """Words that follow each other, and how many may stand between them and the run before."""

    leeway: int
    words: list[str]


def rows_with(node: Words | Near, volume: Volume) -> Mask:
    if isinstance(node, Words) and len(runs := _runs(node.text)) == 1 == len(runs[0].words):
        return volume.holding(volume.vocabulary.words(runs[0].words[0]), bits(node.parts))
    return volume.marked(volume.zone_rows[volume.zones_at(_spans(node, volume).firsts)])


def _spans(node: Node, volume: Volume) -> Spans:
    match node:
        case Words():
            return _words(node, volume)
        case Boolean("or", operands):
            return _union([_spans(operand, volume) for operand in operands])
        case Near(left, right, unit):
            near = _within_words if unit == "word" else _within_units
            return near(node, _spans(left, volume), _spans(right, volume), volume)
    raise AssertionError(f"{node} stands at no place")


@lru_cache(maxsize=1 << 10)
def _runs(text: str) -> list[_Run]:
    """A wildcard with no letter beside it stands for whole words, or for Chinese characters."""
    runs = [_Run(0, [])]
    for word in patterns(text):
        if not word or word.strip("*?#"):
            runs[-1].words.append(word)
            continue
        runs[-1].words.extend(_ANY_ONE * word.count("#"))
        if leeway := _ANY_NUMBER if "*" in word else word.count("?"):
            before = 0 if runs[-1].words else runs.pop().leeway
            runs.append(_Run(min(before + leeway, _ANY_NUMBER), []))
    runs = [run for run in runs if run.words]
    if not runs or not all(set(run.words) - {_ANY_ONE} for run in runs):
        raise InputError(f"{text!r} has a part with no letter or digit to search for")
    return runs


def _words(node: Words, volume: Volume) -> Spans:
    def followed(before: Spans, run: _Run) -> Spans:
        after = _phrase(run.words, volume)
        earlier, later = _pairs(before, after, run.leeway + 1, volume)
        return _union([Spans(before.firsts[earlier], after.lasts[later])])

    first, *others = _runs(node.text)
    found = reduce(followed, others, _phrase(first.words, volume))
    if node.parts == EVERYWHERE:
        return found
    return found.only(volume.zone_parts[volume.zones_at(found.firsts)] & bits(node.parts) != 0)


def _phrase(words: Sequence[str], volume: Volume) -> Spans:
    """The places of its rarest word, kept where the stream has the others around it."""
    vocabulary = volume.vocabulary
    slots = {at: vocabulary.words(word) for at, word in enumerate(words) if word != _ANY_ONE}
    anchor, *others = sorted(slots, key=lambda at: volume.frequency(slots[at]))
    firsts = volume.places(slots[anchor]) - anchor
    firsts = firsts[np.searchsorted(firsts, np.int32(0)) :]
    for at in (*others, *(at for at in range(len(words)) if at not in slots)):
        found = volume.stream.take(firsts + at, mode="clip")  # The stream ends in a full stop.
        if at not in slots:
            firsts = firsts[found > vocabulary.full_stop]
        elif len(slots[at]) == 1:
            firsts = firsts[found == slots[at][0]]
        else:
            fits = np.zeros(len(vocabulary.entries), np.bool_)
            fits[slots[at]] = True
            firsts = firsts[fits[found]]
    return Spans(firsts, firsts + (len(words) - 1))


def _within_words(node: Near, left: Spans, right: Spans, volume: Volume) -> Spans:
    """A match reaches from the one to the other, so `a ADJ b ADJ c` is a phrase of three."""
    lefts, rights = _pairs(left, right, node.distance, volume)
    if not node.ordered:
        earlier, later = _pairs(right, left, node.distance, volume)
        lefts, rights = np.concatenate([lefts, later]), np.concatenate([rights, earlier])
    if node.negated:
        return left.only(np.bincount(lefts, minlength=len(left.firsts)) == 0)
    firsts = np.minimum(left.firsts[lefts], right.firsts[rights])
    return _union([Spans(firsts, np.maximum(left.lasts[lefts], right.lasts[rights]))])


def _pairs(before: Spans, after: Spans, distance: int, volume: Volume) -> tuple[Integers, Integers]:
    """The places of each two that follow one another closely. The fewer look for the others."""
    ends = volume.sentence_ends
    if len(before.firsts) <= len(after.firsts):
        farthest = np.minimum(before.lasts + distance, ends[np.searchsorted(ends, before.lasts)])
        return _between(before.lasts, farthest, after.firsts)
    order = np.argsort(before.lasts, kind="stable")
    opening = _end_of(ends, np.searchsorted(ends, after.firsts) - 1)
    later, earlier = _between(
        np.maximum(after.firsts - distance - 1, opening), after.firsts - 1, before.lasts[order]
    )
    return order[earlier], later


def _between(above: Integers, most: Integers, ordered: Integers) -> tuple[Integers, Integers]:
    starts, ends = (np.searchsorted(ordered, bound, "right") for bound in (above, most))
    if (ends - starts).sum() > _MOST_PAIRS:
        raise InputError(
            f"a proximity matches at more than {_MOST_PAIRS:,} places, which is the limit: "
            "use rarer words or a shorter distance"
        )
    return np.repeat(np.arange(len(starts)), ends - starts), spanned(starts, ends)


def _within_units(node: Near, left: Spans, right: Spans, volume: Volume) -> Spans:
    """The matches of either side that have one of the other side close enough."""
    ends = volume.sentence_ends if node.unit == "sentence" else volume.passage_ends

    def accompanied(own: Spans, other: Spans) -> Mask:
        units = np.searchsorted(ends, own.firsts)
        above = _end_of(ends, units - node.distance)
        most = ends.take(units + node.distance - 1, mode="clip")
        if node.distance > 1:
            zones = volume.zones_at(own.firsts)
            above = np.maximum(above, _end_of(volume.zone_ends, zones - 1))
            most = np.minimum(most, volume.zone_ends[zones])
        before, until = (np.searchsorted(other.firsts, bound, "right") for bound in (above, most))
        return before < until

    if node.negated:
        return left.only(~accompanied(left, right))
    fewer, more = sorted((left, right), key=lambda spans: len(spans.firsts))
    fewer = fewer.only(accompanied(fewer, more))
    return _union([fewer, more.only(accompanied(more, fewer))])


def _end_of(ends: Integers, units: Integers) -> Integers:
    return np.where(units < 0, np.int32(-1), ends.take(units, mode="clip"))


def _union(parts: Sequence[Spans]) -> Spans:
    packed = np.concatenate([part.firsts.astype(np.int64) << 32 | part.lasts for part in parts])
    packed.sort()
    packed = packed[np.diff(packed, prepend=-1) != 0]
    return Spans((packed >> 32).astype(np.int32), packed.astype(np.int32))
