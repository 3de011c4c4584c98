"""The pace that OPS asks for, in `X-Throttling-Control` (Reference Guide 1.3.20, 2.3.3)."""

import re
import time
from collections import defaultdict

_READING = re.compile(r"(\w+)=(\w+):(\d+)")
_WINDOW = 60.0


class Throttle:
    """Several servers answer, each with its own limits, so the worst of the last minute counts."""

    def __init__(self) -> None:
        self._readings: dict[str, list[tuple[float, float]]] = defaultdict(list)
        """For each service: until when a reading holds, and the seconds between two requests."""
        self._last_request: dict[str, float] = {}
        self._suspended_until: dict[str, float] = defaultdict(float)

    def note(self, asked: str, header: str, retry_after: float) -> None:
        now = self._last_request[asked] = time.monotonic()
        for service, light, limit in _READING.findall(header):
            if light == "black":
                self._suspended_until[service] = now + (retry_after or _WINDOW)
            else:
                self._readings[service] = [
                    each for each in self._readings[service] if each[0] > now
                ]
                self._readings[service].append((now + _WINDOW, _WINDOW / max(int(limit), 1)))

    def delay(self, service: str) -> float:
        """Seconds until this service may be asked."""
        now = time.monotonic()
        gap = max((gap for until, gap in self._readings[service] if until > now), default=0)
        earliest = self._last_request.get(service, now - gap) + gap
        return max(0, earliest - now, self._suspended_until[service] - now)
