"""One office's web service: where it is, whether it may be asked, and patience with its faults."""

import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from importlib.metadata import version
from typing import Any

import httpx

from priora.errors import PrioraError, UnavailableError
from priora.readers.limits import LARGEST_RECORD, MEBIBYTE
from priora.settings import is_offline, service_address

_TIMEOUT = httpx.Timeout(120, connect=10)
_PAUSES = (2, 10, 30)
"""Seconds before each further attempt."""
_LONGEST_PAUSE = 900
_PASSING = (429, 500, 502, 503, 504)
_MOST_REDIRECTS = 5


class RequestError(PrioraError):
    """One request failed. Others may yet succeed, as they will not after an UnavailableError."""


class Service:
    name: str
    setting: str
    address: str
    retry_unit = 1.0
    """Of Retry-After, in seconds."""

    def __init__(self) -> None:
        self._stand_in = service_address(self.setting)
        self._base = (self._stand_in or self.address).rstrip("/")
        self._client = httpx.Client(
            timeout=_TIMEOUT, headers={"User-Agent": f"priora/{version('priora')}"}
        )

    def close(self) -> None:
        self._client.close()

    @property
    def is_allowed(self) -> bool:
        return bool(self._stand_in) or not is_offline()

    def require(self) -> None:
        if not self.is_allowed:
            raise UnavailableError(f"PRIORA_OFFLINE is set, so {self.name} was not asked")

    def ask(self, path: str, method: str = "GET", **options: Any) -> httpx.Response:
        """The whole answer, after a few more attempts if the fault may pass."""
        for pause in (*_PAUSES, None):
            try:
                with self.opened(path, method, **options) as answer:
                    reply = _whole(answer)
            except httpx.TransportError:
                if pause is None:
                    raise self.unreachable() from None
                self.wait(pause)
            else:
                if pause is None or reply.status_code not in _PASSING:
                    break
                self.wait(self.requested_pause(reply) or pause)
        return reply

    @contextmanager
    def opened(
        self, path: str, method: str = "GET", secrets: Mapping[str, str] = {}, **options: Any
    ) -> Iterator[httpx.Response]:
        """An answer that is yet to be read. The secret headers go to no other host."""
        self.require()
        try:
            request = self._client.build_request(method, self._base + path, **options)
            home = _origin(request.url)
            request.headers.update(secrets)
            for _ in range(_MOST_REDIRECTS):
                with closing(self._client.send(request, stream=True)) as answer:
                    if answer.next_request is None:
                        yield answer
                        return
                request = answer.next_request
                if _origin(request.url) != home:
                    if is_offline():
                        raise UnavailableError(f"PRIORA_OFFLINE is set, and {self.name} redirects")
                    for name in secrets:
                        request.headers.pop(name, None)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise UnavailableError(f"the address of {self.name} is no http(s) URL") from None
        except httpx.DecodingError:
            raise RequestError(f"{self.name} sent a damaged answer") from None
        raise RequestError(f"{self.name} redirects without end")

    def requested_pause(self, reply: httpx.Response) -> float:
        amount = reply.headers.get("Retry-After", "")
        return int(amount) * self.retry_unit if amount.isdecimal() else 0

    def wait(self, seconds: float) -> None:
        if seconds > _LONGEST_PAUSE:
            raise UnavailableError(f"{self.name} asks for a pause of {seconds / 60:.0f} minutes")
        time.sleep(seconds)

    def unreachable(self) -> UnavailableError:
        return UnavailableError(f"{self.name} could not be reached, or broke off")

    def refusal(self, reply: httpx.Response, detail: str = "") -> PrioraError:
        """What an answer other than 200 means."""
        message = f"{self.name} answered {reply.status_code} {detail or reply.reason_phrase}"
        stops_all = reply.status_code in (401, 403, 429)
        return UnavailableError(message) if stops_all else RequestError(message)


def _origin(url: httpx.URL) -> tuple[str, bytes]:
    return url.scheme, url.netloc


def _whole(answer: httpx.Response) -> httpx.Response:
    body = bytearray()
    for piece in answer.iter_bytes():
        body += piece
        if len(body) > LARGEST_RECORD:
            raise RequestError(f"the answer is larger than {LARGEST_RECORD // MEBIBYTE} MiB")
    headers = [pair for pair in answer.headers.multi_items() if pair[0] != "content-encoding"]
    return httpx.Response(answer.status_code, headers=headers, content=bytes(body))
