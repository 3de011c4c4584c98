"""The CPC's scheme files and the IPC's master file. Both nest each group in the one above it."""

from collections.abc import Callable, Iterator

from priora.documents.classes import ClassEntry, SchemeName, tidy_class
from priora.documents.languages import language_code
from priora.readers.facts import class_title
from priora.readers.xml.dialect import find, string
from priora.readers.xml.markup import Element, text_of

# The others are subsections, guide headings, notes and indexes, which borrow a neighbour's symbol.
_CPC_ITEMS = "//classification-item[@level != 3 and @level != 6]"
_IPC_ENTRIES = "//ipcEntry[not(contains('tgni', @kind))]"


def _cpc(root: Element) -> Iterator[ClassEntry]:
    for item in find(root, _CPC_ITEMS):
        parent = string(item, "self::*[@level > 7]/../classification-symbol")
        parts = find(item, "class-title/title-part")
        yield _entry("cpc", "en", string(item, "classification-symbol"), parent, parts)


def _ipc(root: Element) -> Iterator[ClassEntry]:
    default = language_code(root.get("lang", "")) or "en"
    for entry in find(root, _IPC_ENTRIES):
        lang = language_code(entry.get("lang", "")) or default
        parent = string(entry, "self::*[not(contains('scum', @kind))]/../@symbol")
        parts = find(entry, "textBody/title/titlePart")
        yield _entry("ipc", lang, entry.get("symbol", ""), parent, parts)


def _entry(
    scheme: SchemeName, lang: str, symbol: str, parent: str, parts: list[Element]
) -> ClassEntry:
    title = class_title("; ".join(map(_wording, parts)))
    return ClassEntry(
        tidy_class(symbol), scheme, lang, title, tidy_class(parent) if parent else None
    )


def _wording(part: Element) -> str:
    """As it is printed, with references to other places in brackets."""
    for link in part.iter("sref", "mref"):
        link.text = " - ".join(filter(None, (link.get("ref"), link.get("endRef"))))
    for piece in part.iter("text"):
        piece.tail = " "
    for reference in part.iter("reference", "entryReference"):
        reference.text, reference.tail = f" ({reference.text or ''}", ") "
    return text_of(part).replace("( ", "(").replace(" )", ")")


SCHEMES: dict[str, Callable[[Element], Iterator[ClassEntry]]] = {
    "class-scheme": _cpc,
    **dict.fromkeys(("IPCScheme", "staticIpc", "revisionPeriods"), _ipc),
}
"""By the name of the root."""
