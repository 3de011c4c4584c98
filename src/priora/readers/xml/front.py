"""A document's front page: numbers, dates, classes, parties and citations."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from priora.documents.dates import PartialDate
from priora.documents.document import Citation, Document, PriorityClaim, Text
from priora.documents.languages import language_code
from priora.documents.numbers import identity, office_of, tidy
from priora.documents.typed import fold
from priora.documents.values import as_date
from priora.errors import InputError
from priora.readers.facts import classes, earliest, lenient_date, party_name
from priora.readers.xml.dialect import Dialect, find, holds, string, translate
from priora.readers.xml.markup import Element, lines_of, text_of
from priora.readers.xml.sections import texts

T = TypeVar("T")

_CLASS_PARTS = "{section}{class}{subclass} {main-group}/{subgroup}"
# Databases give each party in several spellings. These are the ones as printed, the best first.
_NAME_FORMATS = ("docdba", "intermediate", "original")
_NUMBER_PARTS = frozenset({"country", "doc-number", "kind", "date"})
_CATEGORIES: dict[object, str] = {
    "category": "",
    "source": "",
    "CITED-BY-EXAMINER": "cited by examiner",
    "CITED-BY-OTHER": "cited by other",
}
"""The elements that give a citation's category, with what each means if it is empty."""
# As Japanese grants cite: 米国特許第5123456(US,A)
_JAPANESE_CITATION = re.compile(r"(\D*)(.*)\(([A-Z]{2}),([A-Z]\d?)\)")


def read_document(root: Element, dialect: Dialect) -> Document:
    translate(root, dialect)
    spellings = (string(root, expression) for expression in dialect.numbers)
    number = next((tidy(each) for each in spellings if re.search(r"\d\d", each)), None)
    if number is None:
        raise InputError("the document has no publication number")
    if holds(root, dialect.withdrawn):
        raise InputError(f"the record says that {number} is deleted or was not found")
    front = next(iter(find(root, dialect.bibliography)), root)
    office = dialect.office or number[:2]

    def each(path: str, convert: Callable[[Element], T | None]) -> tuple[T, ...]:
        return tuple(filter(None, map(convert, find(front, path))))

    lang = language_code(string(root, dialect.lang))
    written = texts(root, find(front, dialect.titles), dialect, lang)
    claimed = each(dialect.priorities, lambda claim: _priority_claim(claim, dialect))
    members = tuple(m.id for m in each(dialect.family, lambda member: _citation(member, office)))
    if office_of(sibling := string(front, dialect.sibling)):
        members += (tidy(sibling),)
    return Document(
        id=number,
        lang=lang,
        text=written.pop(lang, Text()),
        versions={code: text for code, text in written.items() if code and text != Text()},
        ipc=_classes(element for path in dialect.ipc for element in find(front, path)),
        cpc=_classes(find(front, dialect.cpc)),
        published=_date(string(front, dialect.published)),
        filed=_date(string(front, dialect.filed)),
        priority=earliest(claim.filed for claim in claimed),
        applicants=_parties(find(front, dialect.applicants)),
        inventors=_parties(find(front, dialect.inventors)),
        family=tuple(m for m in dict.fromkeys(members) if identity(m) != identity(number)),
        family_id=string(front, dialect.family_id) or None,
        cites=each(dialect.citations, lambda cited: _citation(cited, office)),
        application_number=_application(string(front, dialect.application), office),
        priority_claims=tuple(claim for claim in dict.fromkeys(claimed) if claim.id),
        origin=f"{dialect.origin} {string(root, dialect.edition)}".strip(),
    )


def _date(text: str) -> PartialDate | None:
    return as_date(text) if text.strip("0") else None


def _application(country_and_number: str, office: str = "") -> str | None:
    country, _, number = (part.strip() for part in country_and_number.partition("|"))
    if not number[:2].isalpha() or (country and not number.startswith((country, "PCT"))):
        number = number and (country or office) + number
    return number or None


def _priority_claim(claim: Element, dialect: Dialect) -> PriorityClaim:
    number = _application(string(claim, dialect.priority_number), dialect.office)
    return PriorityClaim(number or "", lenient_date(string(claim, ".//date")))


def _classes(elements: Iterable[Element]) -> tuple[str, ...]:
    return classes(symbol for element in elements for symbol in (_symbol(element)).split("|"))


def _symbol(element: Element) -> str:
    """With its spaces, which count where the columns are fixed."""
    parts = {part.tag: (part.text or "").strip() for part in element}
    if "section" in parts:
        return _CLASS_PARTS.format_map(defaultdict(str, parts))
    return lines_of(element)


def _parties(parties: list[Element]) -> tuple[str, ...]:
    spellings: dict[str, list[str]] = defaultdict(list)
    for party in parties:
        spellings[party.get("data-format") or party.get("format", "")] += _names(party)
    best = next((spellings[name] for name in _NAME_FORMATS if spellings.get(name)), None)
    distinct: dict[str, str] = {}
    for name in best or max(spellings.values(), key=len, default=[]):
        distinct.setdefault(name.casefold(), name)
    return tuple(distinct.values())


def _names(party: Element) -> list[str]:
    surname = string(party, ".//orgname | .//name | .//last-name | .//snm | self::*[not(*)]")
    given = string(party, "concat(.//first-name | .//fnm, ' ', .//middle-name)")
    return [name for each in f"{surname}, {given}".split("|") if (name := party_name(each))]


def _citation(cited: Element, office: str) -> Citation | None:
    """The publication that an element names, in parts or in one piece.

    A grant may cite hundreds, so this is one pass in Python: each call of XPath costs as much.
    """
    parts: dict[object, str] = {}
    marks = []
    for element in cited.iter():
        if (tag := element.tag) in _NUMBER_PARTS:
            parts.setdefault(tag, (element.text or "").strip())
        elif tag in _CATEGORIES:
            marks.append((element.text or element.get("category") or _CATEGORIES[tag]).strip())
    if number := parts.get("doc-number"):
        office = parts.get("country") or ("" if number.startswith(("WO", "PCT")) else office)
        kind = parts.get("kind", "")
        number = office + number.removeprefix(office) + (kind if kind[:1].isalpha() else "")
    elif not (number := _in_one_piece(next(cited.iter("patcit"), cited), office)):
        return None
    category = ",".join(dict.fromkeys(filter(None, marks)))
    return Citation(tidy(number), category or None, lenient_date(parts.get("date")))


def _in_one_piece(element: Element, office: str) -> str:
    spelling = (element.get("dnum") or element.get("ucid") or text_of(element)).replace(" ", "")
    if japanese := _JAPANESE_CITATION.fullmatch(fold(spelling)):
        words, digits, country, kind = japanese.groups()
        return words + digits if country == "JP" else f"{country} {digits} {kind}"
    return office + spelling if spelling[:1].isdigit() else spelling
