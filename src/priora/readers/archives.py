"""Compressed files and archives, opened layer by layer down to the documents."""

import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import PurePosixPath
from typing import IO, Self

import zstandard

from priora.documents.document import Document
from priora.errors import InputError
from priora.readers import limits
from priora.readers.formats import read_documents, unsupported
from priora.readers.streams import DECOMPRESSORS, Stream, chunks, joined

Members = Iterator[tuple[str, Iterator[bytes]]]

# What offices pack beside a document's XML: drawings, formulae, grammars and contents lists.
_COMPANION = re.compile(
    r"(?:\.(?:tiff?|jpe?g|png|gif|bmp|cdx|mol|nb|dtd|ent|mod|xsd|xslt?|css)"
    r"|(?:^|/)(?:toc\.xml|document\.pdf))$",
    re.IGNORECASE,
)
_DAMAGE = (
    OSError,
    zlib.error,
    lzma.LZMAError,
    zstandard.ZstdError,
    zipfile.BadZipFile,
    tarfile.TarError,
    NotImplementedError,
    UnicodeDecodeError,
)


class _ExpansionError(Exception):
    """No InputError, so that it passes every layer and ends the whole file."""


def unpack(file: Stream, size: int) -> Iterator[Document | InputError]:
    """The documents of a file of this size on disk, and what was wrong with the others."""
    try:
        yield from _Unpacker(size).read(file, depth=0)
    except _ExpansionError:
        yield InputError(
            f"it unpacks to more than {limits.LARGEST_EXPANSION} times its size, so the rest was "
            "not read: unpack it yourself if you trust it"
        )


def is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name != "..")


class _Unpacker:
    """One file on disk. All its layers draw on one allowance of unpacked bytes."""

    def __init__(self, size: int) -> None:
        self._allowance = limits.FREE_EXPANSION + size * limits.LARGEST_EXPANSION

    def read(self, stream: Stream, depth: int) -> Iterator[Document | InputError]:
        try:
            if depth > limits.DEEPEST_NESTING:
                raise InputError(f"archives are nested more than {limits.DEEPEST_NESTING} deep")
            head = stream.peek()
            if magic := next(filter(head.startswith, DECOMPRESSORS), None):
                yield from self._read_layer(DECOMPRESSORS[magic](stream), depth)
            elif head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                yield from self._read_archive(_zip_members(stream), depth)
            elif head[257:263] in (b"ustar\0", b"ustar "):
                yield from self._read_archive(_tar_members(stream), depth)
            else:
                yield from read_documents(stream)
        except InputError as error:
            yield error
        except _DAMAGE as error:
            yield InputError(f"the file is damaged or cut short ({error})")

    def _read_layer(self, pieces: Iterator[bytes], depth: int) -> Iterator[Document | InputError]:
        return self.read(joined(self._metered(pieces)), depth + 1)

    def _read_archive(self, members: Members, depth: int) -> Iterator[Document | InputError]:
        read: set[PurePosixPath] = set()
        facsimiles = []
        for name, pieces in members:
            path = PurePosixPath(name.encode(errors="replace").decode())
            if any(map(is_hidden, path.parts)) or _COMPANION.search(name):
                continue
            if path.suffix.lower() == ".pdf":
                facsimiles.append(path)
                continue
            read.add(path.with_name(path.stem) if path.name else path)
            for item in self._read_layer(pieces, depth):
                yield item if isinstance(item, Document) else InputError(f"{path}: {item}")
        for path in facsimiles:
            if path.with_name(path.stem) not in read:
                yield InputError(f"{path}: {unsupported('PDF')}")
        if not read and not facsimiles:
            yield InputError("the archive holds no documents")

    def _metered(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        try:
            for piece in pieces:
                self._allowance -= len(piece)
                if self._allowance < 0:
                    raise _ExpansionError
                yield piece
        except EOFError:
            raise InputError("the compressed data is cut short") from None
        except _DAMAGE as error:
            raise InputError(f"the packed data cannot be read ({error})") from None


def _zip_members(stream: Stream) -> Members:
    with ExitStack() as stack:
        file: IO[bytes] = stream
        if not stream.seekable():  # A zip's directory is at its end.
            file = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, file)
        archive = stack.enter_context(zipfile.ZipFile(file))
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            raise unsupported("a word processor's or spreadsheet's file")
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not member.filename.endswith("/"):
                yield member.filename, _zip_chunks(archive, member)


def _zip_chunks(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    if member.flag_bits & 1:
        raise InputError("it is protected by a password")
    with archive.open(member) as file:
        yield from chunks(file)


class _CheckedHeader(tarfile.TarInfo):
    """Left alone, tarfile takes a damaged or missing header for the end of the archive."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise tarfile.ReadError(error) from None


def _tar_members(stream: Stream) -> Members:
    with tarfile.open(fileobj=stream, mode="r|", tarinfo=_CheckedHeader) as archive:
        for member in archive:
            if not member.isdir():
                yield member.name, _tar_chunks(archive, member)


def _tar_chunks(archive: tarfile.TarFile, member: tarfile.TarInfo) -> Iterator[bytes]:
    file = archive.extractfile(member) if member.isfile() else None
    if file is None:
        raise InputError("not a regular file")
    yield from chunks(file)
