"""Files of segments, read and put in step with each other."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from priora.errors import InputError
from priora.lab import files, tables
from priora.lab.files import AnyPath
from priora.lab.translation.corpus import check_texts
from priora.lab.translation.mteval import Segment, is_mteval, read_mteval

Place = tuple[str, str]
"""A document, and a segment's id in it."""

_HEADINGS = re.compile(
    r"text|src|source|mt|pe|hyp|hypothesis|output|target|translation|ref(?:erence)?\d*"
    r"|doc(?:ument)?(?:_?id)?|class|ipc"
)


@dataclass(frozen=True)
class Stream:
    """What one system or translator wrote, or what one column holds, segment by segment."""

    name: str
    origin: str
    texts: Sequence[str]
    places: Sequence[Place] | None = None


Paths = AnyPath | Iterable[AnyPath] | Mapping[str, Sequence[str]] | Stream
"""Files, or texts that a program holds, by name."""


def read_streams(given: Paths | None, kind: str = "tstset") -> list[Stream]:
    """`FILE:COLUMN` takes a column of a table. Of a NIST file with several kinds of set, `kind`."""
    if isinstance(given, Stream):
        return [given]
    if isinstance(given, Mapping):
        for name, texts in given.items():
            check_texts(name, texts)
        return [Stream(name, name, texts) for name, texts in given.items()]
    streams = [each for path in files.paths_of(given or ()) for each in _read(str(path), kind)]
    names = files.distinct_names([s.name for s in streams], [s.origin for s in streams])
    return [replace(stream, name=name) for stream, name in zip(streams, names, strict=True)]


def in_step(streams: Sequence[Stream]) -> list[Stream]:
    """All with the same segments in the same order, which is that of the first."""
    if keyed := next((stream for stream in streams if stream.places), None):
        streams = [_reordered(each, keyed) if each.places else each for each in streams]
    shortest = min(streams, key=lambda stream: len(stream.texts))
    size = len(shortest.texts)
    for stream in streams:
        # Editors add blank lines at the end, so these alone are no difference.
        if any(map(str.strip, stream.texts[size:])) or (stream.places and len(stream.texts) > size):
            raise InputError(
                f"unequal numbers of segments: {shortest.origin} has {size:,}, "
                f"and {stream.origin} has {len(stream.texts):,}"
            )
    while not keyed and size and not any(stream.texts[size - 1].strip() for stream in streams):
        size -= 1
    if not size:
        raise InputError(f"{shortest.origin}: the file is empty")
    return [replace(stream, texts=stream.texts[:size]) for stream in streams]


def _read(path: str, kind: str) -> list[Stream]:
    file, column = files.split_column(path)
    if column is not None:
        return [_column(file, column)]
    if tables.is_table(path):
        return [replace(_column(path, None), name=files.short_name(path))]
    text = files.read_text(path)
    if not is_mteval(text):
        return [Stream(files.short_name(path), path, files.lines_of(text))]
    try:
        return _sets(path, read_mteval(text), kind)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _column(path: str, column: str | None) -> Stream:
    grid = tables.read_grid(path)
    width = max(map(len, grid), default=1)
    if column is None and width > 1 and "text" not in tables.column_names(grid[0]):
        raise InputError(f"{path} has {width} columns: name one, as {path}:2 or {path}:HEADING")
    column = column or ("1" if width <= 1 else "text")
    if column.isdecimal():
        if not 0 <= (place := int(column) - 1) < width:
            raise InputError(f"{path} has no column {column}: they go from 1 to {width}")
        top = int(bool(grid) and any(map(_HEADINGS.fullmatch, tables.column_names(grid[0]))))
        name = f"{files.short_name(path)}:{column}"
    else:
        top = tables.header_row(path, grid, [column.lower()]) + 1
        place, name = tables.column_names(grid[top - 1]).index(column.lower()), column
    usual = Counter(len(cells) for cells in grid if any(cells)).most_common(1)
    for line, cells in enumerate(grid[top:], top + 1):
        if any(cells) and any(cells[usual[0][0] :]):
            raise files.at_line(path, line, f"it has {len(cells)} cells, and most {usual[0][0]}")
    texts = [cells[place] if place < len(cells) else "" for cells in grid[top:]]
    return Stream(name, f"{path}:{column}", texts)


def _sets(path: str, segments: list[Segment], kind: str) -> list[Stream]:
    by_author: dict[str, dict[Place, str]] = {}
    for segment in [each for each in segments if each.kind == kind] or segments:
        texts, place = by_author.setdefault(segment.author, {}), (segment.document, segment.id)
        if place in texts:
            raise InputError(f"{segment.author or 'it'} has {_named(place)} twice")
        texts[place] = segment.text
    return [
        Stream(
            author or files.short_name(path),
            f"{path} ({author})" if author else path,
            list(texts.values()),
            list(texts),
        )
        for author, texts in by_author.items()
    ]


def _reordered(stream: Stream, model: Stream) -> Stream:
    for one, other in ((stream, model), (model, stream)):
        held = set(one.places or ())
        if lacking := [_named(place) for place in other.places or () if place not in held]:
            raise InputError(
                f"{one.origin} lacks {files.listed(lacking)}, which {other.origin} has"
            )
    texts = dict(zip(stream.places or (), stream.texts, strict=True))
    return replace(stream, texts=[texts[p] for p in model.places or ()], places=model.places)


def _named(place: Place) -> str:
    return f"segment {place[1]} of {place[0]}"
