"""Compressed files and archives, opened layer by layer down to the documents."""

import lzma
import re
import tarfile
import tempfile
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Self

import zstandard

from priora.errors import InputError
from priora.readers import limits
from priora.readers.formats import read_documents, read_package
from priora.readers.hints import Hints, Item
from priora.readers.streams import LAYERS, Stream, chunks, joined, seekable

Members = Iterator[tuple[str, Iterator[bytes]]]

# What offices pack beside a document's XML: grammars, and formulae, tables and reports as pictures.
_COMPANION = re.compile(
    r".*\.(?:cdx|mol|nb|dtd|ent|mod|xsd|xslt?|css)|toc\.xml"
    r"|(?:.*\d{8}-[CMPST]\d{5}|imgb\d+|srep\d+)\.tif",
    re.IGNORECASE,
)
_PICTURE = re.compile(r".*\.(?:tiff?|jpe?g|png|gif|bmp|webp)", re.IGNORECASE)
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


def unpack(file: Stream, size: int, hints: Hints) -> Iterator[Item]:
    """The documents of a file of this size on disk, and what was wrong with the others."""
    try:
        yield from _Unpacker(size).read(file, hints, depth=0)
    except _ExpansionError:
        yield InputError(
            f"it unpacks to more than {limits.LARGEST_EXPANSION} times its size, so the rest was "
            "not read: unpack it yourself if you trust it"
        )


def is_incidental(name: str) -> bool:
    """Whether a file or folder is hidden, or only serves another, so that nobody means it."""
    is_hidden = name == "__MACOSX" or (name.startswith((".", "~$")) and name != "..")
    return is_hidden or bool(_COMPANION.fullmatch(name))


class _Unpacker:
    """One file on disk. All its layers draw on one allowance of unpacked bytes."""

    def __init__(self, size: int) -> None:
        self._allowance = limits.FREE_EXPANSION + size * limits.LARGEST_EXPANSION

    def read(self, stream: Stream, hints: Hints, depth: int) -> Iterator[Item]:
        try:
            if depth > limits.DEEPEST_NESTING:
                raise InputError(f"archives are nested more than {limits.DEEPEST_NESTING} deep")
            head = stream.peek()
            if magic := next(filter(head.startswith, LAYERS), None):
                inner = hints.path.with_name(hints.path.stem) if _is_packed(hints) else hints.path
                yield from self._read_layer(
                    LAYERS[magic](stream), replace(hints, path=inner), depth
                )
            elif head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                yield from self._read_zip(stream, hints, depth)
            elif head[257:263] in (b"ustar\0", b"ustar "):
                yield from self._read_archive(_tar_members(stream), hints, depth)
            else:
                yield from read_documents(stream, hints)
        except InputError as error:
            yield error
        except _DAMAGE as error:
            yield InputError(f"the file is damaged or cut short ({error})")

    def _read_layer(self, pieces: Iterator[bytes], hints: Hints, depth: int) -> Iterator[Item]:
        return self.read(joined(self._metered(pieces)), hints, depth + 1)

    def _read_zip(self, stream: Stream, hints: Hints, depth: int) -> Iterator[Item]:
        with seekable(stream) as file, zipfile.ZipFile(file) as archive:
            if not {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
                yield from self._read_archive(_zip_members(archive), hints, depth)
                return
            # The libraries unpack an office file themselves, so it is measured first.
            for _, pieces in _zip_members(archive):
                deque(self._metered(pieces), maxlen=0)
            yield from read_package(file, archive, hints)

    def _read_archive(self, members: Members, hints: Hints, depth: int) -> Iterator[Item]:
        """A PDF that is named like another member is only its facsimile, so PDFs come last."""

        def member(path: PurePosixPath, pieces: Iterator[bytes]) -> Iterator[Item]:
            for item in self._read_layer(pieces, replace(hints, path=hints.path / path), depth):
                yield InputError(f"{path}: {item}") if isinstance(item, InputError) else item

        read: set[PurePosixPath] = set()
        printed: list[tuple[PurePosixPath, Path]] = []
        with tempfile.TemporaryDirectory() as scratch:
            for name, pieces in members:
                path = PurePosixPath(name.encode(errors="replace").decode())
                if _is_passed_over(path, hints):
                    continue
                if path.suffix.lower() == ".pdf":
                    printed.append((path, Path(scratch, str(len(printed)))))
                    with printed[-1][1].open("wb") as copy:
                        copy.writelines(self._metered(pieces))
                else:
                    read.add(path.with_name(path.stem) if path.name else path)
                    yield from member(path, pieces)
            for path, kept in printed:
                if path.with_name(path.stem) not in read:
                    with kept.open("rb") as file:
                        yield from member(path, chunks(file))
        if not read and not printed:
            yield InputError("the archive holds no documents. For its images, give --drawings")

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


def _is_packed(hints: Hints) -> bool:
    return hints.path.suffix.lower() in (".gz", ".bz2", ".xz", ".zst")


def _is_passed_over(path: PurePosixPath, hints: Hints) -> bool:
    is_unwanted = not hints.drawings and bool(_PICTURE.fullmatch(path.name))
    # The EPO's zip of a publication has its facsimile under this name.
    return is_unwanted or path.name.lower() == "document.pdf" or any(map(is_incidental, path.parts))


def _zip_members(archive: zipfile.ZipFile) -> Members:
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
