"""Dictionaries from their publishers. A request names a language and nothing else."""

import hashlib
import io
import json
import lzma
import tarfile
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import httpx

from priora.errors import UnavailableError
from priora.files import published
from priora.settings import dictionary_mirror

_EDICT = "https://www.edrdg.org/pub/Nihongo/edict2.gz"
_FREEDICT_CATALOGUE = "https://freedict.org/freedict-database.json"
_TIMEOUT = httpx.Timeout(30, connect=5)


class UnreachableError(UnavailableError):
    """The publisher did not answer, so asking for its other dictionaries is a waste of time."""


def download_edict(path: Path) -> None:
    packed = _get(_EDICT)
    if not packed.startswith(b"\x1f\x8b"):
        raise UnavailableError(f"{_EDICT} did not send a dictionary")
    with published(path) as draft:
        draft.write_bytes(packed)


def download_freedict(pair: str, index: Path) -> None:
    """Saves a pair such as `deu-eng` at `index`, with its articles beside it."""
    try:
        releases = [
            release
            for dictionary in json.loads(_get(_FREEDICT_CATALOGUE))
            if dictionary.get("name") == pair
            for release in dictionary["releases"]
            if release["platform"] == "dictd"
        ]
        if not releases:
            raise UnavailableError(f"FreeDict has no release of {pair}")
        packed = _get(releases[0]["URL"])
        if hashlib.sha512(packed).hexdigest() != releases[0]["checksum"]:
            raise UnavailableError(f"the download of {pair} does not match its checksum")
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            members = {PurePosixPath(member.name).name: member for member in archive}
            for suffix in (".dict.dz", ".index"):  # The index comes last: it marks the pair whole.
                content = archive.extractfile(members[pair + suffix]) or io.BytesIO()
                with published(index.with_suffix(suffix)) as draft:
                    draft.write_bytes(content.read())
    except (ValueError, KeyError, AttributeError, tarfile.TarError, lzma.LZMAError) as error:
        raise UnavailableError(f"FreeDict's answer could not be read ({error!r})") from None


def _get(address: str) -> bytes:
    if mirror := dictionary_mirror():
        address = mirror.rstrip("/") + urlsplit(address).path
    try:
        return (
            httpx.get(address, timeout=_TIMEOUT, follow_redirects=True).raise_for_status().content
        )
    except httpx.HTTPStatusError as error:
        raise UnavailableError(f"{address} answered {error.response.status_code}") from None
    except httpx.RequestError:
        raise UnreachableError(f"{urlsplit(address).netloc} could not be reached") from None
