"""US grants of 1976 to 2001 in the Automated Patent System's text, the "Green Book" format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from priora.documents.document import Citation, Document, PriorityClaim
from priora.documents.numbers import tidy
from priora.documents.origins import OFFICE
from priora.documents.values import as_date
from priora.errors import InputError
from priora.readers.encodings import decoded
from priora.readers.facts import classes, earliest, lenient_date
from priora.readers.hints import Hints, Item
from priora.readers.prose import described, split_claims
from priora.readers.streams import Stream, at_line, split
from priora.readers.xml.entities import character
from priora.readers.xml.markup import raised, single_spaced

_PATENT = re.compile(rb"PATN(?<=[\r\n\xbf]PATN)\s")
_FIELD = re.compile(r"^(\w{3,4})\b ?(.*(?:\n .*)*)", re.MULTILINE)
_WRAP = "\n      "
_DESCRIPTION = ("GOVT", "PARN", "BSUM", "DRWD", "DETD")
_INDENTED = re.compile(r"PA[\dL]|TBL\d?|EQU")
# A parent of these kinds is the same invention: a continuation or a division.
_SAME_INVENTION = ("71", "74", "81", "84", "91", "94")
_OLD_COUNTRIES = {
    "DT": "DE",
    "DL": "DD",
    "JA": "JP",
    "OE": "AT",
    "SF": "FI",
    "SW": "SE",
    "UK": "GB",
}

# The text is ASCII: 10.sup.-5 .mu.m at 20.degree. C., and ##STR1## for a formula's picture.
_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho"
_GREEK += " sigma tau upsilon phi chi psi omega"
_SIGNS = {
    **{name: character(name) or "" for name in _GREEK.split()},
    **{name.upper(): character(name.title()) or "" for name in _GREEK.split()},
    "degree": "°",
    "times": "×",
    "div": "÷",
    "multidot": "·",
    "+-": "±",
    "ANG": "Å",
    "ltoreq": "≤",
    "gtoreq": "≥",
    "noteq": "≠",
    "apprxeq": "≈",
    "about": "~",
    "infin": "∞",
    "fwdarw": "→",
    "rarw": "←",
    "revreaction": "⇄",
    "dbd": "=",
    "tbd": "≡",
    "sqroot": "√",
    "sym": "⊕",
    "crclbar": "⊖",
    "RTM": "®",
    "TM": "™",
    "sctn": "§",
    "intg": "∫",
    **dict.fromkeys(("sub", "sup", "sbsb", "sbsp", "spsb", "spsp", "Iadd", "Iaddend"), ""),
}
_SIGN = re.compile(rf"\.({'|'.join(map(re.escape, _SIGNS))})\.")
_POWER = re.compile(r"\.sup\.(?<=\d\.sup\.)([-+]?\d+)")
_PICTURE = re.compile(r"##[A-Z]+\d+##")


@dataclass(frozen=True, slots=True)
class _Section:
    name: str
    fields: list[tuple[str, str]] = field(default_factory=list)

    def __getitem__(self, code: str) -> str:
        return next((_words(value) for name, value in self.fields if name == code), "")


def read_aps(stream: Stream, hints: Hints) -> Iterator[Item]:
    for piece in split(stream, _PATENT):
        if isinstance(piece, InputError):
            yield piece
        elif piece[1].startswith(b"PATN"):  # else the label of the tape
            try:
                yield _patent(_sections(decoded(piece[1], hints.encoding)))
            except InputError as error:
                yield at_line(piece[0], error)


def _sections(text: str) -> list[_Section]:
    sections: list[_Section] = []
    for code, value in _FIELD.findall("\n".join(text.splitlines())):
        if not sections or (len(code) == 4 and code.isalpha()):
            sections.append(_Section(code))
        else:
            sections[-1].fields.append((code, value))
    return sections


def _patent(sections: list[_Section]) -> Document:
    def named(*names: str) -> list[_Section]:
        return [section for section in sections if section.name in names]

    def parties(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(s["NAM"].replace(";", ",") for s in named(name) if s["NAM"]))

    front = sections[0]
    if not re.fullmatch(r"[A-Z]{0,2}\d{6,8}.", front["WKU"]):
        raise InputError("the document has no publication number")
    number = tidy("US" + front["WKU"][:-1])  # The last character is a check digit.
    claims = [claim for section in named("CLMS", "DCLM") for claim in _claims(section)]
    stated = int(front["NCL"]) if front["NCL"].isdecimal() else 0
    if len(claims) < stated and not (claims and claims[-1].endswith(".")):
        raise InputError(f"{number} is cut short: it has {len(claims)} of its {stated} claims")
    claimed = [
        PriorityClaim(_country(section) + section["APN"], lenient_date(section["APD"]))
        for section in named("PRIR", "RLAP")
    ]
    parents = [s["PNO"] for s in named("RLAP") if s["PNO"] and s["COD"] in _SAME_INVENTION]
    return Document(
        id=number,
        lang="en",
        text=described(
            front["TTL"],
            "\n".join(line for section in named("ABST") for line in _paragraphs(section)),
            claims,
            (("", text) for section in named(*_DESCRIPTION) for text in _paragraphs(section)),
        ),
        ipc=classes(v[1:] for s in named("CLAS") for code, v in s.fields if code == "ICL"),
        published=as_date(front["ISD"]),
        filed=lenient_date(front["APD"]),
        priority=earliest(claim.filed for claim in claimed),
        applicants=parties("ASSG"),
        inventors=parties("INVT"),
        family=tuple(dict.fromkeys(tidy(f"US{parent}") for parent in parents)),
        cites=tuple(
            Citation(tidy(_country(cited) + cited["PNO"]), None, lenient_date(cited["ISD"]))
            for cited in named("UREF", "FREF")
        ),
        application_number=f"US{front['SRC']:0>2}/{front['APN'][:6]}" if front["APN"] else None,
        priority_claims=tuple(claimed),
        origin=f"{OFFICE} uspto",
    )


def _country(section: _Section) -> str:
    code = section["CNT"][:2] or "US"
    return _OLD_COUNTRIES.get(code, code)


def _paragraphs(section: _Section) -> list[str]:
    """An indented passage or a table continues the paragraph before it."""
    paragraphs: list[str] = []
    for code, value in section.fields:
        if text := _table(value) if code.startswith("TBL") else _words(value):
            if paragraphs and _INDENTED.fullmatch(code):
                paragraphs[-1] += "\n" + text
            else:
                paragraphs.append(text)
    return paragraphs


def _claims(section: _Section) -> list[str]:
    claims: list[list[str]] = [[]]
    for code, value in section.fields:
        if code == "NUM":
            claims.append([])
        elif code != "STM" and (text := _words(value)):
            claims[-1].append(text)
    texts = ["\n".join(claim) for claim in claims if claim]
    return texts if len(claims) > 1 else split_claims("\n".join(texts))


def _table(value: str) -> str:
    return "\n".join(filter(None, (_words(line.strip("_ ")) for line in value.split("\n"))))


def _words(value: str) -> str:
    text = _POWER.sub(lambda power: raised(power[1]), _PICTURE.sub("", value))
    text = text.replace("&lt;", "<").replace("&gt;", ">")
    return single_spaced(_SIGN.sub(lambda sign: _SIGNS[sign[1]], text).replace(_WRAP, " "))
