"""How each office numbers its publications."""

from collections.abc import Callable
from typing import NamedTuple

from priora.documents.dates import ERAS

_CODES = """
    AM AP AR AT AU BA BE BG BR BY CA CH CL CN CO CR CS CU CY CZ DD DE DK DO DZ EA EC EE EG EM EP ES
    FI FR GB GC GE GR GT HK HN HR HU ID IE IL IN IS IT JO JP KE KG KR KZ LT LU LV MA MC MD ME MN MO
    MT MW MX MY NI NL NO NZ OA PA PE PH PL PT RO RS RU SA SE SG SI SK SM SU SV TH TJ TN TR TT TW UA
    US UY UZ VN WO YU ZA ZM ZW
"""
OFFICES = frozenset(_CODES.split())
"""The WIPO ST.3 codes of offices that publish patents, past and present."""

# Elsewhere a leading zero may be part of a year, or of the number as the office prints it.
_UNPADDED = frozenset({"AT", "CA", "CH", "CN", "DD", "DE", "RU", "SU"})


class Written(NamedTuple):
    """A number taken apart: `US D612,345 S` has the series D and two groups of digits."""

    office: str
    series: str
    groups: list[str]
    kind: str

    @property
    def digits(self) -> str:
        return "".join(self.groups)


class Reading(NamedTuple):
    """What stands between office and kind in the id, and what all spellings have in common."""

    printed: str
    common: str
    kind: str


def reading(number: Written) -> Reading | None:
    """Apply the office's rules. None means that this is no publication's number."""
    return _RULES.get(number.office, _any_office)(number)


def _any_office(number: Written) -> Reading:
    digits = number.digits
    bare = digits.lstrip("0")
    printed = bare if number.office in _UNPADDED and not number.series else digits
    return Reading(number.series + printed, number.series + bare, number.kind)


def _united_states(number: Written) -> Reading | None:
    digits = number.digits.lstrip("0")
    if len(digits) == 10 and digits.startswith("20"):
        digits = f"{digits[:4]}0{digits[4:]}"  # The EPO drops the zero after the year.
    series = {"DES": "D"}.get(number.series, number.series)
    kind = {"S1": "S", "E1": "E"}.get(number.kind, number.kind)
    return Reading(series + digits, {"R": "RE"}.get(series, series) + digits, kind)


def _europe(number: Written) -> Reading | None:
    digits = number.digits.lstrip("0").zfill(7)
    if number.series or len(number.digits) == 8 or len(digits) > 7:
        return None  # Eight digits are an application's number.
    return Reading(digits, digits, number.kind)


def _world(number: Written) -> Reading | None:
    digits = number.digits
    if len(number.groups) == 2 and len(number.groups[0]) in (2, 4):
        year, serial = number.groups
    else:
        cut = 4 if len(digits) > 8 else 2
        year, serial = digits[:cut], digits[cut:]
    if number.series or len(serial) not in (5, 6):
        return None
    if len(year) == 4:
        return Reading(year + serial.zfill(6), year + serial.zfill(6), number.kind)
    century = "19" if year >= "78" else "20"  # The first international applications are of 1978.
    return Reading(year + serial, century + year + serial.zfill(6), number.kind)


def _japan(number: Written) -> Reading | None:
    # A grant is published once, as B1 or as B2, and some databases write T for a translated A.
    kind = {"B1": "B", "B2": "B", "Y1": "Y", "Y2": "Y", "T": "A"}.get(number.kind, number.kind)
    if number.series == "WO":
        world = _world(number._replace(series=""))
        return world and Reading("WO" + world.common, "WO" + world.common, kind)
    if number.series not in ("", "H", "S"):
        return None
    year, serial = _japanese_year(number)
    if not serial.strip("0") or (year and (len(serial) > 6 or not year.strip("0"))):
        return None
    if not year:
        return Reading(serial, serial, kind)
    if len(year) == 4:
        return Reading(year + serial.zfill(6), year + serial.zfill(6), kind)
    era = number.series or ("H" if int(year) <= 12 else "S")  # Western years took over in 2000.
    return Reading(f"{era}{year:0>2}{serial}", f"{ERAS[era] + int(year)}{serial:0>6}", kind)


def _japanese_year(number: Written) -> tuple[str, str]:
    """Year and serial number. Registrations are numbered straight through and have no year."""
    digits, groups = number.digits, number.groups
    if len(groups) == 2 and len(groups[0]) in (1, 2, 4):
        return groups[0], groups[1]
    if number.series or len(digits) == 8:
        return digits[:2], digits[2:]
    if len(digits) in (9, 10) and digits.startswith(("19", "20")):
        return digits[:4], digits[4:]
    if len(digits) == 7 and number.kind == "A":
        return digits[:1], digits[1:]
    return "", digits.lstrip("0")


def _korea(number: Written) -> Reading | None:
    """A leading 10 marks a patent and 20 a utility model; many databases leave it out."""
    digits = number.digits
    if number.series:
        return None
    if len(digits) == 13 and digits[:2] in ("10", "20"):
        return Reading(digits, digits[2:], number.kind or ("A" if digits[0] == "1" else "U"))
    if len(digits) <= 7:
        right = "20" if number.kind.startswith("Y") else "10"
        return Reading(digits, right + digits.zfill(7), number.kind)
    return Reading(digits, digits, number.kind)


_RULES: dict[str, Callable[[Written], Reading | None]] = {
    "US": _united_states,
    "EP": _europe,
    "WO": _world,
    "JP": _japan,
    "KR": _korea,
}
