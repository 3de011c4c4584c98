"""Patent XML in the manner of WIPO ST.36. Offices agree on the text and differ in the rest."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from lxml import etree

from priora.documents.classes import tidy_class
from priora.documents.dates import PartialDate
from priora.documents.document import Citation, Document, Text
from priora.documents.languages import language_code
from priora.documents.numbers import tidy
from priora.documents.values import as_date
from priora.errors import InputError
from priora.readers.markup import Element, lay_out, text_of

T = TypeVar("T")

_CLASS_PARTS = "concat(section, class, subclass, ' ', main-group, '/', subgroup)"
# Before 2006 the edition came first and the section stood apart: ` 7B 60L   7/26   A`.
_OLD_CLASS_RECORD = re.compile(r"\d ?([A-H] \d\d[A-Z] ?\d+[/:]\d+).*")


@dataclass(frozen=True, slots=True)
class Dialect:
    """Where an office keeps each fact, as XPath."""

    office: str
    """The country of a related publication whose number names none."""

    # From the root:
    bibliography: str
    number: str
    claims: str

    # From the bibliography:
    titles: str
    published: str
    filed: str
    priorities: str
    ipc: str
    cpc: str
    applicants: str
    inventors: str
    family: str
    citations: str

    # From a title, abstract, description or set of claims:
    language: str = "ancestor-or-self::*[@lang][1]/@lang"


def read_document(root: Element, dialect: Dialect) -> Document:
    number = _string(root, dialect.number)
    front = next(iter(_find(root, dialect.bibliography)), None)
    if front is None or not re.search(r"\d\d", number):
        raise InputError("the document has no publication number")

    def each(path: str, convert: Callable[[Element], T]) -> tuple[T, ...]:
        return tuple(dict.fromkeys(_readable(_find(front, path), convert)))

    lang = language_code(root.get("lang", ""))
    texts = _texts(root, _find(front, dialect.titles), dialect)
    priorities = each(dialect.priorities, lambda date: PartialDate.parse(text_of(date)))
    return Document(
        id=tidy(number),
        lang=lang,
        text=texts.pop(lang, Text()),
        versions={code: text for code, text in texts.items() if code and text != Text()},
        ipc=each(dialect.ipc, _class),
        cpc=each(dialect.cpc, _class),
        published=as_date(_string(front, dialect.published)),
        filed=as_date(_string(front, dialect.filed)),
        priority=min(priorities, key=lambda date: date.first, default=None),
        applicants=each(dialect.applicants, _name),
        inventors=each(dialect.inventors, _name),
        family=each(dialect.family, lambda member: _number(member, dialect.office)),
        cites=tuple(_readable(_find(front, dialect.citations), _citation)),
    )


def _texts(root: Element, titles: list[Element], dialect: Dialect) -> dict[str | None, Text]:
    sections: dict[str | None, dict[str, list[Element]]] = defaultdict(lambda: defaultdict(list))
    for field, elements in (
        ("title", titles),
        ("abstract", _find(root, "abstract")),
        ("claims", _find(root, dialect.claims)),
        ("description", _find(root, "description")),
    ):
        for element in elements:
            lay_out(element)
            lang = language_code(_string(element, dialect.language) or root.get("lang", ""))
            sections[lang][field].append(element)
    return {lang: _text(fields) for lang, fields in sections.items()}


def _text(sections: dict[str, list[Element]]) -> Text:
    paragraphs = list(_paragraphs(sections["description"]))
    numbers = tuple(number for number, _ in paragraphs)
    return Text(
        title=" ".join(map(text_of, sections["title"])).replace("\n", " "),
        abstract="\n".join(filter(None, map(text_of, sections["abstract"]))),
        claims=tuple(_claims(sections["claims"])),
        description=tuple(text for _, text in paragraphs),
        paragraph_numbers=numbers if any(numbers) else (),
    )


def _paragraphs(elements: Iterable[Element]) -> Iterator[tuple[str, str]]:
    for element in elements:
        if element.tag not in ("p", "heading") and _find(element, ".//p | .//heading"):
            yield from _paragraphs(element)
        elif text := text_of(element):
            number = element.get("num", "") if element.tag == "p" else ""
            yield number if number.strip("0") else "", text


def _claims(sets: list[Element]) -> Iterator[str]:
    """Further sets, amended or for certain states, count from 1 again and so need their numbers."""
    for claims in sets:
        for claim in claims.iter("claim"):
            text, number = text_of(claim), claim.get("num", "").lstrip("0")
            needs_number = len(sets) > 1 and number and not text.startswith(f"{number}.")
            yield f"{number}. {text}" if needs_number else text


def _class(element: Element) -> str:
    if element.find("section") is not None:
        return tidy_class(_string(element, _CLASS_PARTS))
    old = _OLD_CLASS_RECORD.fullmatch(symbol := text_of(element))
    return tidy_class(old[1] if old else symbol)


def _name(party: Element) -> str:
    surname = _string(party, ".//orgname | .//name | .//last-name | .//snm")
    given = (_string(party, path) for path in (".//first-name | .//fnm", ".//middle-name"))
    return ", ".join(filter(None, (surname, " ".join(filter(None, given)))))


def _number(element: Element, office: str = "") -> str:
    """The publication that a `document-id` names in parts, or any other element in one piece."""
    parts = {part.tag: (part.text or "").strip() for part in element}
    if number := parts.get("doc-number"):
        office, kind = parts.get("country", office), parts.get("kind", "")
        spelling = office + number.removeprefix(office) + (kind if kind[:1].isalpha() else "")
    else:
        spelling = (element.get("dnum") or text_of(element)).replace(" ", "")
        if spelling[:1].isdigit():
            spelling = office + spelling
    return tidy(spelling)


def _citation(cited: Element) -> Citation | None:
    source = next(cited.iter("document-id"), cited)
    number = _number(source if source is not cited else next(cited.iter("patcit"), cited))
    categories = dict.fromkeys(map(text_of, cited.iter("category")))
    dates = _readable(source.iter("date"), lambda date: as_date(date.text))
    return Citation(number, ",".join(categories) or None, next(dates, None)) if number else None


def _readable(elements: Iterable[Element], convert: Callable[[Element], T | None]) -> Iterator[T]:
    """An office's slip in one class or cited date is no reason to lose the whole document."""
    for element in elements:
        with suppress(InputError):
            if value := convert(element):
                yield value


def _find(element: Element, path: str) -> list[Element]:
    found: list[Element] = _compiled(path)(element)
    return found


def _string(element: Element, expression: str) -> str:
    return str(_compiled(f"normalize-space({expression})")(element))


@cache
def _compiled(expression: str) -> Callable[[Element], Any]:
    return etree.XPath(expression)
