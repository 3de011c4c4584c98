"""A volume in the making, from documents or from the living rows of other volumes."""

import json
from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count, groupby
from typing import Any

import numpy as np

from priora.arrays import Integers, Mask
from priora.documents.dates import PartialDate
from priora.documents.document import Document
from priora.language.languages import PIVOT
from priora.language.sentences import whole_sentences
from priora.language.verbatim import verbatim
from priora.store.concordance.keys import keys_of
from priora.store.concordance.vocabulary import FULL_STOP
from priora.store.concordance.volume import KEYS, ROW, Volume, bits

_Sentence = list[str]


class Draft:
    def __init__(self) -> None:
        self._rows: list[Any] = []
        self._ids: list[str] = []
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._stream, self._passage_ends = array("i"), array("i")
        self._zone_ends, self._zone_rows, self._zone_parts = array("i"), array("i"), array("i")

    def __len__(self) -> int:
        return len(self._stream)

    def add(self, seq: int, document: Document) -> None:
        for (version, part), group in groupby(document.passages(), lambda p: (p.version, p.field)):
            lang = version or document.lang or PIVOT
            self._zone(bits([part]), (_sentences(passage.text, lang) for passage in group))
        self._zone(bits(["applicants"]), ([verbatim(name)] for name in document.applicants))
        self._zone(bits(["inventors"]), ([verbatim(name)] for name in document.inventors))
        self._zone(KEYS, [[keys_of(document)]])
        self._rows.append(
            (seq, *map(_days, (document.published, document.filed, document.priority)))
        )
        self._ids.append(document.id)

    def copy(self, volume: Volume, living: Mask) -> None:
        zones = living[volume.zone_rows]
        kept = np.repeat(zones, np.diff(volume.zone_ends, prepend=-1))
        stream, moved = volume.stream[kept], np.cumsum(kept, dtype=np.int32) + (len(self) - 1)
        numbers = np.zeros(len(volume.vocabulary.entries), np.int32)
        used = np.flatnonzero(np.bincount(stream)).tolist()  # The dead leave no word behind.
        numbers[used] = [self._numbers[volume.vocabulary.entries[entry]] for entry in used]
        rows = np.cumsum(living) + (len(self._rows) - 1)
        for own, added in (
            (self._stream, numbers[stream]),
            (self._passage_ends, moved[volume.passage_ends[kept[volume.passage_ends]]]),
            (self._zone_ends, moved[volume.zone_ends[zones]]),
            (self._zone_rows, rows[volume.zone_rows[zones]]),
            (self._zone_parts, volume.zone_parts[zones]),
        ):
            own.frombytes(added.astype(np.int32).tobytes())
        self._rows += volume.rows[living].tolist()
        self._ids += [volume.ids[row] for row in np.flatnonzero(living).tolist()]

    def volume(self) -> Volume:
        entries = sorted(self._numbers)
        rank = np.argsort([self._numbers[entry] for entry in entries])
        stream = rank.astype(np.min_scalar_type(len(entries)))[np.asarray(self._stream)]
        zone_ends, zone_rows = np.array(self._zone_ends), np.array(self._zone_rows)
        zone_parts, lengths = np.array(self._zone_parts, np.uint8), np.diff(zone_ends, prepend=-1)

        positions = _by_entry(stream)
        position_starts = np.concatenate([[0], np.cumsum(np.bincount(stream))])
        rows = np.repeat(zone_rows, lengths)[positions]
        opens_row = np.diff(rows, prepend=np.int32(-1)) != 0
        opens_row[position_starts[:-1]] = True
        firsts = np.flatnonzero(opens_row)
        stop, by_follower = entries.index(FULL_STOP), (positions - 1) % len(stream)
        return Volume(
            rows=np.array(self._rows, ROW),
            id_list=np.frombuffer(json.dumps(self._ids).encode(), np.uint8),
            lines=np.frombuffer("\n".join(entries).encode(), np.uint8),
            stream=stream,
            sentence_ends=positions[position_starts[stop] : position_starts[stop + 1]],
            passage_ends=np.array(self._passage_ends),
            zone_ends=zone_ends,
            zone_rows=zone_rows,
            zone_parts=zone_parts,
            position_starts=position_starts,
            positions=by_follower[_by_entry(stream[by_follower])],
            holder_starts=np.searchsorted(firsts, position_starts),
            holders=rows[firsts],
            holder_parts=np.bitwise_or.reduceat(np.repeat(zone_parts, lengths)[positions], firsts),
        )

    def _zone(self, part: int, passages: Iterable[Iterable[_Sentence]]) -> None:
        start = len(self)
        for passage in passages:
            words = [word for each in passage if each for word in (*each, FULL_STOP)]
            if words:
                self._stream.fromlist(list(map(self._numbers.__getitem__, words)))
                self._passage_ends.append(len(self) - 1)
        if len(self) > start:
            self._zone_ends.append(len(self) - 1)
            self._zone_rows.append(len(self._rows))
            self._zone_parts.append(part)


def _sentences(text: str, lang: str) -> Iterable[_Sentence]:
    return (verbatim(text[start:end]) for start, end in whole_sentences(text, lang))


def _by_entry(stream: Integers) -> Integers:
    """A stable argsort, several times quicker as a plain sort of entry and position in one."""
    packed = stream.astype(np.int64) << 32
    packed |= np.arange(len(stream), dtype=np.int32)
    packed.sort()
    return packed.astype(np.int32)


def _days(date: PartialDate | None) -> tuple[int, int]:
    return (date.first.toordinal(), date.last.toordinal()) if date else (0, 0)
