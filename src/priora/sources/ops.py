"""The EPO's Open Patent Services 3.2: bibliographies of the world, some full texts, and search."""

import base64
import html
import re
import time
from collections.abc import Iterator
from datetime import date, timedelta

import httpx

from priora.documents.document import Document
from priora.documents.numbers import identity
from priora.errors import InputError, UnavailableError
from priora.readers import Failure, read_bytes
from priora.settings import ops_credentials
from priora.sources.service import RequestError, Service
from priora.sources.throttle import Throttle

NEEDS_KEY = "set PRIORA_OPS_KEY and PRIORA_OPS_SECRET to a key from developers.epo.org"

_PUBLISHED = "/3.2/rest-services/published-data"
_NO_FULL_TEXT = ("US", "JP", "CN", "KR", "DE")
_PAGE = 100
_REACH = 2000
"""A search gives no hit beyond this one."""
_FIRST_DAY = date(1782, 1, 1)
_TOKEN_MARGIN = 60
_BAD_TOKEN = re.compile(r"access.token|token.{0,20}expired|expired.token", re.IGNORECASE)


class OpenPatentServices(Service):
    name = "OPS"
    setting = "OPS"
    address = "https://ops.epo.org"
    retry_unit = 0.001

    def __init__(self) -> None:
        super().__init__()
        self._credentials = ops_credentials()
        self._throttle = Throttle()
        self._token, self._token_expires = "", 0.0

    @property
    def has_key(self) -> bool:
        return self._credentials is not None

    def bibliographies(self, number: str) -> list[Document]:
        """Of this publication or, if it has no kind, of each that has its number."""
        stem, kind = identity(number)
        for reference in _references(number):
            documents = self._documents(f"publication/{reference}/biblio")
            named = ((each, identity(each.id)) for each in documents)
            if fitting := [
                each for each, it in named if it.stem == stem and it.kind.startswith(kind)
            ]:
                return fitting
        return []

    def full_text(self, number: str) -> list[Document]:
        if number.startswith(_NO_FULL_TEXT):
            return []
        path = f"publication/{_references(number)[0]}"
        found = (*self._documents(f"{path}/claims"), *self._documents(f"{path}/description"))
        return [each for each in found if identity(each.id) == identity(number)]

    def search(self, query: str) -> Iterator[str | Failure]:
        """The number of each hit. Beyond the reach of one search, it is split by date."""
        spans: list[tuple[date, date] | None] = [None]
        while spans:
            span = spans.pop()
            start, end = span or (_FIRST_DAY, date.today())
            within = f'({query}) and pd within "{start:%Y%m%d} {end:%Y%m%d}"' if span else query
            hits, is_whole = self._hits(within, can_split=start < end)
            if is_whole or start == end:
                yield from hits
            if not is_whole and start == end:
                yield Failure(query, f"OPS gives only {_REACH:,} of the hits published on {start}")
            elif not is_whole:
                middle = start + (end - start) // 2
                spans += [(middle + timedelta(days=1), end), (start, middle)]

    def _hits(self, query: str, *, can_split: bool) -> tuple[list[str], bool]:
        """The total that OPS states may be too low, so pages are read until one is not full."""
        hits: list[str] = []
        total = 0
        for first in range(1, _REACH, _PAGE):
            headers = {"X-OPS-Range": f"{first}-{first + _PAGE - 1}"}
            reply = self._get("search", params={"q": query}, headers=headers)
            if reply.status_code == 404 or (reply.status_code == 400 and first > total > 0):
                return hits, True
            if reply.status_code == 400:
                raise InputError(f"OPS refuses the query: {_message(reply)}")
            body = self._body(reply)
            stated = re.search(rb'total-result-count="(\d+)"', body)
            total = int(stated[1]) if stated else 0
            if total > _REACH and can_split:
                return hits, False
            page = [each.id for each in read_bytes(body, query) if isinstance(each, Document)]
            hits += page
            if len(page) < _PAGE and first + _PAGE > total:
                return hits, True
        return hits, total == _REACH

    def _documents(self, path: str) -> list[Document]:
        reply = self._get(path)
        if reply.status_code in (400, 404):
            return []
        items = list(read_bytes(self._body(reply), path))
        damage = (i.reason for i in items if isinstance(i, Failure) and "not found" not in i.reason)
        if reason := next(damage, None):
            raise RequestError(f"the answer of OPS cannot be read: {reason}")
        return [item for item in items if isinstance(item, Document)]

    def _get(self, path: str, **options: object) -> httpx.Response:
        service = "search" if path == "search" else "retrieval"
        for _ in range(2):
            self.wait(self._throttle.delay(service))
            bearer = {"Authorization": f"Bearer {self._access_token()}"}
            reply = self.ask(f"{_PUBLISHED}/{path}", "GET", secrets=bearer, **options)
            control = reply.headers.get("X-Throttling-Control", "")
            self._throttle.note(service, control, self.requested_pause(reply))
            # An expired token gives 400, where others give 401.
            if reply.status_code not in (400, 401) or not _BAD_TOKEN.search(reply.text):
                return reply
            self._token = ""
        raise UnavailableError("OPS does not accept the token that it has just issued")

    def _body(self, reply: httpx.Response) -> bytes:
        if reply.status_code != 200:
            reason = reply.headers.get("X-Rejection-Reason")
            raise self.refusal(reply, f"({reason or 'no reason given'}): {_message(reply)}")
        return reply.content

    def _access_token(self) -> str:
        if self._credentials is None:
            raise InputError(f"OPS needs a key: {NEEDS_KEY}")
        if not self._token or time.monotonic() > self._token_expires:
            basic = base64.b64encode(":".join(self._credentials).encode()).decode()
            reply = self.ask(
                "/3.2/auth/accesstoken",
                "POST",
                secrets={"Authorization": f"Basic {basic}"},
                data={"grant_type": "client_credentials"},
            )
            try:
                grant = reply.json()
                self._token = grant["access_token"]
                self._token_expires = time.monotonic() + int(grant["expires_in"]) - _TOKEN_MARGIN
            except (ValueError, LookupError, TypeError):
                # The answer may repeat the key, so none of its words are shown.
                raise UnavailableError(
                    f"OPS answered {reply.status_code} and gave no token: check PRIORA_OPS_KEY "
                    "and PRIORA_OPS_SECRET"
                ) from None
        return self._token


def _message(reply: httpx.Response) -> str:
    """Errors are XML, whatever was asked for."""
    found = re.search(r"<message>([^<]*)", reply.text)
    return " ".join(html.unescape(found[1]).split()) if found else reply.reason_phrase


def _references(number: str) -> list[str]:
    """The spellings under which OPS may know a publication, the likeliest first."""
    parts = re.fullmatch(r"([A-Z]{2})(\w+?)([A-Z]\d?)?", number, re.ASCII)
    if parts is None:
        return []
    office, digits, kind = parts.groups("")
    spellings = [digits]
    if office == "US" and re.fullmatch(r"20\d\d0\d{6}", digits):
        spellings.insert(0, digits[:4] + digits[5:])
    elif office == "KR" and len(digits) == 13:
        spellings, kind = [digits[2:]], identity(number).kind
    elif office == "WO" and (common := identity(number).stem[2:]) < "2004":
        short = [common[2:4] + common[5:]] if common[4:5] == "0" else []
        spellings = [*short, common[2:], common]
    with_kind = [f"docdb/{office}.{each}.{kind}" for each in spellings if kind]
    # Where the same digits may be another invention, EPODOC appends the kind's letter.
    letters = dict.fromkeys(["", kind[:1]])
    return with_kind + [f"epodoc/{office}{each}{end}" for each in spellings for end in letters]
