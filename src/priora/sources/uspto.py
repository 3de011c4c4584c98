"""The USPTO's weekly files, from the bulk data API of its Open Data Portal."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx

from priora.errors import InputError
from priora.progress import Advance
from priora.settings import uspto_key
from priora.sources.service import RequestError, Service

_PRODUCTS = {
    "PTGRAPS": (date(1976, 1, 1), date(2001, 12, 31)),
    "PTGRXML": (date(2002, 1, 1), date.max),
    "APPXML": (date(2001, 3, 15), date.max),
}
"""The full text of grants, in two formats, and of applications, with the days that each covers."""
_WEEKLY = re.compile(r"(?:i?p[ag]|pftaps)\d+\w*\.zip")
_ATTEMPTS = 4
_PAUSE = 10
_MOST_FILES = 5000


@dataclass(frozen=True, slots=True)
class WeeklyFile:
    day: str
    name: str
    path: str
    size: int


class OpenDataPortal(Service):
    name = "the USPTO's Open Data Portal"
    setting = "USPTO"
    address = "https://api.uspto.gov"

    def __init__(self) -> None:
        super().__init__()
        self._secrets = {"X-API-KEY": uspto_key() or ""}

    def require(self) -> None:
        super().require()
        if not re.fullmatch(r"[!-~]+", self._secrets["X-API-KEY"]):
            raise InputError(
                "the USPTO needs a key: set PRIORA_USPTO_KEY to one from data.uspto.gov"
            )

    def files(self, first: date, last: date) -> list[WeeklyFile]:
        found = [
            file
            for product, (start, end) in _PRODUCTS.items()
            if start <= last and first <= end
            for file in self._listed(product, max(first, start), min(last, end))
        ]
        return sorted(found, key=lambda file: (file.day, file.name))

    def download(self, file: WeeklyFile, folder: Path, advance: Advance) -> Path:
        """Goes on from where an earlier attempt, or an earlier run, broke off."""
        folder.mkdir(exist_ok=True)
        path = folder / file.name
        for attempt in range(_ATTEMPTS):
            self.wait(_PAUSE * attempt)
            try:
                self._continue(file, path, advance)
            except httpx.TransportError:
                continue
            return path
        raise self.unreachable()

    def _continue(self, file: WeeklyFile, path: Path, advance: Advance) -> None:
        held = path.stat().st_size if path.exists() else 0
        if held and held == file.size:
            return
        headers = {"Accept-Encoding": "identity"}
        if 0 < held < file.size:
            headers["Range"] = f"bytes={held}-"
        with self.opened(file.path, secrets=self._secrets, headers=headers) as answer:
            if answer.status_code not in (200, 206):
                raise self.refusal(answer)
            with path.open("ab" if answer.status_code == 206 else "wb") as copy:
                for piece in answer.iter_bytes():
                    advance(copy.write(piece))

    def _listed(self, product: str, first: date, last: date) -> list[WeeklyFile]:
        span = {"fileDataFromDate": str(first), "fileDataToDate": str(last)}
        reply = self.ask(
            f"/api/v1/datasets/products/{product}",
            secrets=self._secrets,
            params=span | {"includeFiles": "true", "limit": _MOST_FILES},
        )
        if reply.status_code == 404:
            return []
        if reply.status_code != 200:
            raise self.refusal(reply)
        try:
            files = [
                # Only the link's path is used, so that the key goes to no other host.
                WeeklyFile(
                    entry["fileDataFromDate"][:10],
                    entry["fileName"],
                    httpx.URL(entry["fileDownloadURI"]).raw_path.decode(),
                    int(entry.get("fileSize", 0)),
                )
                for each in reply.json()["bulkDataProductBag"]
                for entry in each.get("productFileBag", {}).get("fileDataBag", [])
                if _WEEKLY.fullmatch(entry["fileName"])
            ]
        except (ValueError, LookupError, TypeError, AttributeError, httpx.InvalidURL):
            raise RequestError(f"{self.name} sent a list of files that cannot be read") from None
        return [file for file in files if str(first) <= file.day <= str(last)]
