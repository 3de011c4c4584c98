"""A second record of one publication: new text replaces old, and what it lacks is kept."""

from priora.documents.dates import PartialDate
from priora.documents.document import Citation, Document, Text


def merge(stored: Document, incoming: Document) -> Document:
    """The stored document brought up to date. It keeps the id under which it is known."""
    lang, text, versions = _texts(stored, incoming)
    return Document(
        id=stored.id,
        lang=lang,
        text=text,
        versions=versions,
        ipc=incoming.ipc or stored.ipc,
        cpc=incoming.cpc or stored.cpc,
        published=_date(stored.published, incoming.published),
        filed=_date(stored.filed, incoming.filed),
        priority=_date(stored.priority, incoming.priority),
        applicants=incoming.applicants or stored.applicants,
        inventors=incoming.inventors or stored.inventors,
        family=incoming.family or stored.family,
        family_id=incoming.family_id or stored.family_id,
        cites=_citations(stored.cites, incoming.cites),
    )


def overlay(old: Text, new: Text) -> Text:
    """Each field of the new text, or of the old where the new has none."""
    description = new.description or old.description
    kept_numbers = old.paragraph_numbers if description == old.description else ()
    return Text(
        title=new.title or old.title,
        abstract=new.abstract or old.abstract,
        claims=new.claims or old.claims,
        description=description,
        paragraph_numbers=new.paragraph_numbers or kept_numbers,
    )


def _texts(stored: Document, incoming: Document) -> tuple[str | None, Text, dict[str, Text]]:
    arriving = dict(incoming.versions)
    lang, text = stored.lang, stored.text
    if incoming.lang is not None and _is_translation(stored, incoming):
        arriving[incoming.lang] = incoming.text
    else:
        text = overlay(text, incoming.text)
        if incoming.lang is not None or _wholly_replaced(stored.text, text):
            lang = incoming.lang
    versions = dict(stored.versions)
    if lang in versions:
        text = overlay(versions.pop(lang), text)
    for code, version in arriving.items():
        if code == lang:
            text = overlay(text, version)
        elif version != Text():
            versions[code] = overlay(versions.get(code, Text()), version)
    return lang, text, versions


def _is_translation(stored: Document, incoming: Document) -> bool:
    """The very same text under another code is no translation: it corrects the code."""
    return stored.lang not in (None, incoming.lang) and stored.text not in (Text(), incoming.text)


def _wholly_replaced(old: Text, new: Text) -> bool:
    fields = ("title", "abstract", "claims", "description")
    return old != new and not any(
        getattr(old, name) and getattr(old, name) == getattr(new, name) for name in fields
    )


def _date(old: PartialDate | None, new: PartialDate | None) -> PartialDate | None:
    """A year or month says nothing new about a date that lies within it."""
    if old and new and new.first <= old.first and old.last <= new.last:
        return old
    return new or old


def _citations(old: tuple[Citation, ...], new: tuple[Citation, ...]) -> tuple[Citation, ...]:
    if not new or new == old:
        return old
    known = {citation.id: citation for citation in old}
    return tuple(_citation(known.get(citation.id, citation), citation) for citation in new)


def _citation(old: Citation, new: Citation) -> Citation:
    return Citation(new.id, new.category or old.category, _date(old.published, new.published))
