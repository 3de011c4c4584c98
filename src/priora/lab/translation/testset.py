"""A test set: what was translated, by whom, and what it should have been."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from priora.errors import InputError
from priora.lab import files, tables
from priora.lab.files import AnyPath
from priora.lab.translation.streams import Paths, Stream, in_step, read_streams

_DOCUMENT, _CLASS = ("document", "doc", "docid", "doc_id"), ("class", "ipc")


@dataclass(frozen=True)
class Segments:
    """Every sequence has one item for each segment."""

    outputs: Mapping[str, Sequence[str]]
    """By system."""
    references: Sequence[Sequence[str]] = ()
    source: Sequence[str] | None = None
    documents: Sequence[str] | None = None
    classes: Sequence[str] | None = None
    labels: Sequence[str] | None = None
    """What the files call each segment, if not by its line."""

    @staticmethod
    def read(
        outputs: Paths,
        references: Paths = (),
        source: AnyPath | None = None,
        documents: AnyPath | None = None,
        classes: AnyPath | None = None,
    ) -> "Segments":
        groups = [
            read_streams(references, "refset"),
            read_streams(outputs),
            read_streams(source, "srcset")[:1],
            _labels(documents, _DOCUMENT),
            _labels(classes or _headed(documents, _CLASS), _CLASS),
        ]
        if not groups[1]:
            raise InputError("give at least one system's output")
        streams = in_step([stream for group in groups for stream in group])
        stepped = iter(streams)
        given, systems, sources, *labelled = ([next(stepped) for _ in group] for group in groups)
        places = next((stream.places for stream in streams if stream.places), ())
        named, classed = (_filled(group[0]) if group else None for group in labelled)
        return Segments(
            {system.name: system.texts for system in systems},
            [reference.texts for reference in given],
            sources[0].texts if sources else None,
            named or [document for document, _ in places] or None,
            classed,
            [f"{document}:{number}" for document, number in places] or None,
        )

    def __len__(self) -> int:
        return len(next(iter(self.outputs.values())))

    def notes(self) -> tuple[str, ...]:
        """The reference tools compare code points, and the scores here equal theirs."""
        streams = {
            **self.outputs,
            **{f"Reference {n}": r for n, r in enumerate(self.references, 1)},
        }
        return tuple(
            f"{name} is not in Unicode's composed form (NFC): an accent that is stored apart from "
            "its letter makes another word."
            for name, texts in streams.items()
            if not unicodedata.is_normalized("NFC", "\n".join(texts))
        )

    def names(self) -> Sequence[str]:
        return self.labels or [str(line) for line in range(1, len(self) + 1)]


def _labels(path: AnyPath | None, headings: Sequence[str]) -> list[Stream]:
    """Of a whole table, the column with a usual heading, or else the first."""
    if path is not None and tables.is_table(path) and Path(path).is_file():
        path = _headed(path, headings) or f"{path}:1"
    return read_streams(path)[:1]


def _headed(path: AnyPath | None, headings: Sequence[str]) -> str | None:
    file = files.split_column(path or "")[0]
    top = tables.read_grid(file)[: tables.HEADER_WITHIN] if tables.is_table(file) else []
    found = [name for cells in top for name in tables.column_names(cells) if name in headings]
    return f"{file}:{found[0]}" if found else None


def _filled(stream: Stream) -> list[str]:
    labels = [text.partition("\t")[0].strip() for text in stream.texts]
    if "" in labels:
        raise InputError(f"{stream.origin}: segment {labels.index('') + 1} has no entry")
    return labels
