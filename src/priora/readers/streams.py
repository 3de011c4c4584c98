"""Bytes in flat memory: decompressed a piece at a time, and cut into records."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import shutil
import tempfile
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

import zstandard

from priora.errors import InputError
from priora.readers.limits import LARGEST_RECORD, MEBIBYTE

Stream = io.BufferedReader

CHUNK = 1 << 16
_LONGEST_BOUNDARY = 64
# Zstandard can turn 4 bytes into 128 KiB, and its decoder returns all that a piece holds.
_ZSTD_PIECE = 512


class _Joined(io.RawIOBase):
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = filter(None, pieces)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        rest = self._rest or memoryview(next(self._pieces, b""))
        size = min(len(buffer), len(rest))
        buffer[:size], self._rest = rest[:size], rest[size:]
        return size


def joined(pieces: Iterator[bytes]) -> Stream:
    """A stream of these pieces, into which one can peek."""
    return io.BufferedReader(_Joined(pieces), CHUNK)


def chunks(stream: IO[bytes] | io.BufferedIOBase) -> Iterator[bytes]:
    """`read1` hands over all that precedes a damaged place, where `read` would drop some."""
    while chunk := stream.read1(CHUNK):  # type: ignore[union-attr]
        yield chunk


def whole(stream: IO[bytes]) -> bytes:
    """All of a file that is one record."""
    data = stream.read(LARGEST_RECORD + 1)
    if len(data) > LARGEST_RECORD:
        raise InputError(f"the file is larger than {LARGEST_RECORD // MEBIBYTE} MiB")
    return data


@contextmanager
def seekable(stream: Stream) -> Iterator[IO[bytes]]:
    """The stream itself or, if it can only be read once, a temporary copy."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def _utf16_chunks(stream: Stream) -> Iterator[bytes]:
    for text in codecs.iterdecode(chunks(stream), "utf-16"):
        yield re.sub(""" encoding=["'](?i:utf-16)["'](?=[^<>]*\\?>)""", "", text).encode()


def _zstd_chunks(stream: Stream) -> Iterator[bytes]:
    """The library's own reader takes a file that is cut short for a whole one."""
    decompressor = zstandard.ZstdDecompressor()
    while piece := stream.read(_ZSTD_PIECE):
        frame = decompressor.decompressobj()
        yield frame.decompress(piece)
        while not frame.eof or frame.unused_data:
            if frame.eof:
                piece, frame = frame.unused_data, decompressor.decompressobj()
            elif not (piece := stream.read(_ZSTD_PIECE)):
                raise EOFError
            yield frame.decompress(piece)


LAYERS: dict[bytes, Callable[[Stream], Iterator[bytes]]] = {
    b"\x1f\x8b": lambda stream: chunks(gzip.GzipFile(fileobj=stream)),
    b"BZh": lambda stream: chunks(bz2.BZ2File(stream)),
    b"\xfd7zXZ\x00": lambda stream: chunks(lzma.LZMAFile(stream)),  # noqa: SIM115
    b"\x28\xb5\x2f\xfd": _zstd_chunks,
    codecs.BOM_UTF16_LE: _utf16_chunks,
    codecs.BOM_UTF16_BE: _utf16_chunks,
}
"""What may lie around a file's UTF-8, by the bytes with which it begins."""


def split(stream: Stream, boundary: re.Pattern[bytes]) -> Iterator[tuple[int, bytes] | InputError]:
    """The records that begin at each match of the boundary, each with its first line's number."""
    pending, line, oversized = bytearray(), 1, False
    try:
        for chunk in chunks(stream):
            unsearched = max(1, len(pending) - _LONGEST_BOUNDARY)
            pending += chunk
            start = 0
            for end in [match.start() for match in boundary.finditer(pending, unsearched)]:
                if not oversized:
                    yield from _record(line, bytes(memoryview(pending)[start:end]))
                line += pending.count(b"\n", start, end)
                start, oversized = end, False
            del pending[:start]
            if oversized or len(pending) > LARGEST_RECORD:
                if not oversized:
                    limit = f"the record is larger than {LARGEST_RECORD // MEBIBYTE} MiB"
                    yield at_line(line + pending.startswith(b"\n"), limit)
                line += pending.count(b"\n", 0, -_LONGEST_BOUNDARY)
                pending, oversized = pending[-_LONGEST_BOUNDARY:], True
    except InputError as error:
        raise at_line(line + pending.count(b"\n"), error) from None
    if not oversized:
        yield from _record(line, bytes(pending))


def at_line(line: int, cause: object) -> InputError:
    return InputError(f"line {line}: {cause}")


def _record(line: int, data: bytes) -> Iterator[tuple[int, bytes]]:
    # Files that were joined end to end keep their byte order marks.
    data = data.removeprefix(BOM_UTF8).removesuffix(BOM_UTF8)
    if record := data.lstrip():
        yield line + data.count(b"\n", 0, len(data) - len(record)), record
