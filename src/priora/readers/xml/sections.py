"""A document's title, abstract, claims and description, in each of its languages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from priora.documents.document import Text
from priora.documents.languages import language_code
from priora.readers.prose import Paragraph, described, numbered, paragraphs, split_claims
from priora.readers.xml.dialect import Dialect, find, holds, string
from priora.readers.xml.markup import Element, lay_out, lines_of, text_of


def texts(
    root: Element, titles: list[Element], dialect: Dialect, default: str | None
) -> dict[str | None, Text]:
    sections: dict[str | None, dict[str, list[Element]]] = defaultdict(lambda: defaultdict(list))
    for field, elements in (
        ("title", titles),
        ("abstract", find(root, dialect.abstracts)),
        ("claims", find(root, dialect.claims)),
        ("description", find(root, dialect.descriptions)),
    ):
        for element in elements:
            lay_out(element, by_child=field == "description")
            lang = language_code(string(element, dialect.language)) or default
            sections[lang][field].append(element)
    is_lumped = holds(root, dialect.lumps_claims)
    return {lang: _text(fields, is_lumped) for lang, fields in sections.items()}


def _text(sections: dict[str, list[Element]], is_lumped: bool) -> Text:
    """Databases repeat a title or an abstract, as each of their sources had it."""
    return described(
        title=next(filter(None, map(text_of, sections["title"])), "").replace("\n", " "),
        abstract=max(map(text_of, sections["abstract"]), key=len, default=""),
        claims=_claims(sections["claims"], is_lumped),
        body=_paragraphs(sections["description"]),
    )


def _paragraphs(elements: Iterable[Element]) -> Iterator[Paragraph]:
    for element in elements:
        tag = element.tag
        if tag == "pre":
            yield from paragraphs(lines_of(element))
        elif tag != "p" and tag != "heading" and _has_paragraphs(element):
            yield from _paragraphs(element)
        elif text := text_of(element):
            number = element.get("num", "") if tag == "p" else ""
            if not number and text.startswith("["):
                yield from numbered([text])
            else:
                yield number if number[:1].isdigit() and number.strip("0") else "", text


def _has_paragraphs(element: Element) -> bool:
    return next(element.iterdescendants("p", "heading", "pre"), None) is not None


def _claims(sets: list[Element], is_lumped: bool) -> Iterator[str]:
    """Further sets, amended or for certain states, count from 1 again and so need their numbers."""
    for claims in sets:
        members = list(claims.iter("claim"))
        if is_lumped and len(members) == 1 and len(parts := split_claims(lines_of(members[0]))) > 1:
            yield from parts
            continue
        for claim in members:
            text, number = text_of(claim), claim.get("num", "").lstrip("0")
            needs_number = len(sets) > 1 and number.isdigit() and not text.startswith(f"{number}.")
            yield f"{number}. {text}" if needs_number else text
