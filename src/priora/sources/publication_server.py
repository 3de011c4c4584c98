"""The European Publication Server: every EP document's own XML, with no key."""

import re
from datetime import date

from priora.documents.document import Document
from priora.documents.numbers import identity
from priora.readers import Failure, read_bytes
from priora.sources.service import RequestError, Service

_REST = "/publication-server/rest/v1.2"
_KINDS = ("A1", "A2", "B1", "B2", "B3")
"""Those that have a full text."""


class PublicationServer(Service):
    name = "the European Publication Server"
    setting = "EP_SERVER"
    address = "https://data.epo.org"

    def days(self, first: date, last: date) -> list[str]:
        """The Wednesdays of this span on which the EPO has published, as YYYYMMDD."""
        listed = self._listing("publication-dates", r"publication-dates/(\d{8})/patents")
        return sorted(day for day in listed if f"{first:%Y%m%d}" <= day <= f"{last:%Y%m%d}")

    def names(self, day: str) -> list[str]:
        """The server's names for that day's publications, as EP1000000NWB1."""
        return self._listing(f"publication-dates/{day}/patents", r"patents/(EP\d{7}\w\w[A-Z]\d)")

    def publications(self, number: str) -> list[Document]:
        """That very publication or, if its kind is left open, each that fits."""
        stem, kind = identity(number)
        kinds = [kind] if len(kind) == 2 else [each for each in _KINDS if each.startswith(kind)]
        # NW is a first edition, and W1 the first correction.
        names = (f"{stem}{'W1' if each[1] in '89' else 'NW'}{each}" for each in kinds)
        return [document for name in names for document in self.documents(name)]

    def documents(self, name: str) -> list[Document]:
        reply = self.ask(f"{_REST}/patents/{name}/document.xml")
        if reply.status_code in (204, 404):
            return []
        if reply.status_code != 200:
            raise self.refusal(reply)
        items = list(read_bytes(reply.content, name))
        if damage := next((item for item in items if isinstance(item, Failure)), None):
            raise RequestError(damage.reason)
        documents = (item for item in items if isinstance(item, Document))
        # A page of apology would read as a paper.
        if not (wanted := [each for each in documents if each.id.startswith(name[:9])]):
            raise RequestError(f"{self.name} sent something else")
        return wanted

    def _listing(self, path: str, link: str) -> list[str]:
        reply = self.ask(f"{_REST}/{path}")
        if reply.status_code != 200:
            raise self.refusal(reply)
        if not (found := re.findall(link, reply.text)):
            raise RequestError(f"{self.name} lists nothing at {path}")
        return list(dict.fromkeys(found))
