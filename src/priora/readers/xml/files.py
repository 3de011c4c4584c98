"""Files of XML documents end to end, and files in which one root holds thousands of records."""

import re
from collections.abc import Iterator

from lxml import etree

from priora.errors import InputError
from priora.readers.hints import Hints, Item
from priora.readers.streams import Stream, at_line, split
from priora.readers.xml import asia, epo, uspto, wipo
from priora.readers.xml.dialect import Dialect, string
from priora.readers.xml.entities import with_characters
from priora.readers.xml.front import read_document
from priora.readers.xml.markup import Element
from priora.readers.xml.schemes import SCHEMES

_DOCUMENTS = {
    "us-patent-(?:grant|application)": uspto.VERSION_4,
    "PATDOC": uspto.GRANT_2,
    "patent-application-publication": uspto.APPLICATION_1,
    "ep-patent-document": epo.PUBLICATION,
    "jp-official-gazette": asia.JPO,
    "PatentDocumentAndRelated": asia.CNIPA,
    r"\w*(?:Patent|UtilityModel)\w*Publication": wipo.ST96,
    "(?:Claims|Specification)Document": wipo.APPLICATION_PART,
    r"(?:\w\w-)?patent-document|wo-(?:ocr-)?published-application": wipo.ST36,
}
"""By the name of the root."""

_OPS = rb"<(?:\w+:)?world-patent-data\s"
_RECORDS: list[tuple[bytes, str, Dialect | None]] = [
    (_OPS, "exchange-document", epo.OPS),
    (_OPS, "fulltext-document", epo.OPS_TEXT),
    (_OPS, "family-member", epo.OPS_REFERENCE),
    (_OPS, "ops:publication-reference", epo.OPS_REFERENCE),
    (rb'system="ops\.epo\.org"', "exchange-document", epo.OPS),
    (b"", "exchange-document", epo.DOCDB),
    (b"", "PatentUtilityInfo", asia.KIPRIS),
    (rb"<(?:inventionTitle|biblioSummaryInfo)>", "item", asia.KIPRIS),
    *((b"", name, None) for name in _DOCUMENTS),
]
"""What else the head of the file must show, the name of a record, and its dialect."""

_SEQUENCE_LISTINGS = frozenset({"sequence-cwu", "ST26SequenceListing"})
_SERVICE_ERROR = """
    self::fault/message | self::error/message | self::response/header[resultCode != 0]/resultMsg
"""

_DECLARATION = re.compile(rb"<\?xml\s")
_EMPTY = re.compile(rb"<[^<>]*/>")
_ROOT = re.compile(rb"(?:<!--.*?(?:-->|\Z)|<[?!]|[^<]++)*+<(?:\w+:)?([\w.-]+)", re.DOTALL)
# These formats' DTDs have private names, such as those of chemical bonds.
_PRIVATE_ENTITIES = ("PATDOC", "patent-application-publication", "record")
# The parser counts lines from the document's start, which is not the file's.
_PARSER_PLACE = re.compile(r",? line \d+(?:, column \d+)?")
_PARSER = etree.XMLParser(
    resolve_entities="internal",  # type: ignore[arg-type, unused-ignore]
    load_dtd=False,
    no_network=True,
    remove_comments=True,
    remove_pis=True,
)


def read_xml(stream: Stream, hints: Hints) -> Iterator[Item]:
    head = stream.peek()
    root = _root_name(head)
    if not any(re.fullmatch(name, root) for name in _DOCUMENTS):
        for sign, name, dialect in _RECORDS:
            start = re.compile(rf"<((?:\w+:)?(?:{name}))[\s>]".encode())
            if re.search(sign, head) and start.search(head):
                return _records(stream, start, dialect)
    return _documents(stream)


def parse(data: bytes, line: int) -> Element:
    """A tree without namespaces. No DTD, external entity or network is consulted."""
    data = with_characters(data, keep_unknown=_root_name(data) in _PRIVATE_ENTITIES)
    try:
        root = etree.fromstring(data, _PARSER)
    except etree.XMLSyntaxError as error:
        cause = _PARSER_PLACE.sub("", error.msg).strip()
        if cause.startswith(("xmlParseEntityRef", "EntityRef")):
            cause = "a bare & must be written &amp;"
        raise at_line(line + (error.lineno or 1) - 1, f"malformed XML: {cause}") from None
    if root.nsmap:
        for element in root.iter(etree.Element):
            if (tag := str(element.tag))[0] == "{":
                element.tag = tag.partition("}")[2]
    return root


def _documents(stream: Stream) -> Iterator[Item]:
    for piece in split(stream, _DECLARATION):
        if isinstance(piece, InputError):
            yield piece
            continue
        line, data = piece
        try:
            yield from _read(parse(data, line), line, None)
        except InputError as error:
            yield error


def _records(stream: Stream, start: re.Pattern[bytes], dialect: Dialect | None) -> Iterator[Item]:
    """Each record is parsed by itself, so memory stays flat and damage stays in one record."""
    head = stream.peek()
    opening, root = _opening(head), _root_name(head)
    line, data, closed = 1, b"", None
    for piece in split(stream, start):
        if isinstance(piece, InputError):
            yield piece
            continue
        line, data = piece
        if not (tag := start.match(data)):
            continue
        try:
            closed = _EMPTY.match(data) or re.search(rb"</%s\s*>" % tag[1], data)
            if closed is None:
                raise at_line(line, "malformed XML: the record that begins here is cut short")
            wrapper = parse(opening + data[: closed.end()] + b"</record>", line)
            yield from _read(wrapper[0], line, dialect)
        except InputError as error:
            yield error
    if closed and f"{root}>".encode() not in data:
        yield at_line(line + data.count(b"\n"), "the file is cut short")


def _opening(head: bytes) -> bytes:
    """What a record needs of its file: the encoding, and the prefixes that DOCDB may leave out."""
    declaration = re.search(rb"<\?xml\s[^>]*>", head)
    prefixes = sorted({b"exch", b"xlink", *re.findall(rb"xmlns:(\w+)=", head)})
    bound = b"".join(b' xmlns:%s="urn:%s"' % (prefix, prefix) for prefix in prefixes)
    return (b" ".join(declaration[0].split()) if declaration else b"") + b"<record" + bound + b">"


def _read(root: Element, line: int, dialect: Dialect | None) -> Iterator[Item]:
    name = str(root.tag)
    try:
        if name in SCHEMES:
            yield from SCHEMES[name](root)
        elif name not in _SEQUENCE_LISTINGS:
            yield read_document(root, dialect or _dialect(root))
    except InputError as error:
        raise at_line(line, error) from None


def _dialect(root: Element) -> Dialect:
    if root.tag == "patent-document" and root.get("ucid"):
        return wipo.MAREC
    for name, dialect in _DOCUMENTS.items():
        if re.fullmatch(name, str(root.tag)):
            return dialect
    if message := string(root, _SERVICE_ERROR):
        raise InputError(f"this is a service's error message: {message}")
    if root.tag in ("world-patent-data", "exchange-documents"):
        raise InputError("this OPS or DOCDB file holds no publications")
    raise InputError(f"unknown XML format, whose root element is <{root.tag}>")


def _root_name(data: bytes) -> str:
    match = _ROOT.match(data)
    return match[1].decode() if match else ""
