"""Telling a format from the first bytes of a file, whatever the file is called."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator

from priora.documents.document import Document
from priora.errors import InputError
from priora.readers.jsonl import read_jsonl
from priora.readers.limits import MOST_FAILURES_IN_A_ROW
from priora.readers.streams import Stream
from priora.readers.xml import read_xml

Reader = Callable[[Stream], Iterator[Document | InputError]]


def _root(names: bytes) -> bytes:
    """XML whose first element has one of these names, with any prefix."""
    return rb"(?:<[?!][^<]*+)*+<(?:\w+:)?(?:" + names + rb")[\s>]"


# The first match decides. A name stands for a format that is known but not read.
_SIGNATURES: dict[bytes, Reader | str] = {
    rb"%PDF": "PDF",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel 97-2003 file",
    rb"II\*\x00|MM\x00\*|\x89PNG|\xff\xd8\xff|GIF8": "an image",
    rb"7z\xbc\xaf|Rar!": "a 7z or RAR archive",
    rb"(?:HHHHHT.*\n)?PATN\s": "USPTO APS text",
    rb"EP\t\d+\t": "the EP full-text TSV",
    _root(rb"(?i:html)"): "HTML",
    _root(rb"PATDOC"): "USPTO grant XML v2.5",
    _root(rb"patent-application-publication"): "USPTO application XML v1",
    _root(rb"world-patent-data"): "an EPO OPS reply",
    _root(rb"exchange-documents?"): "DOCDB XML",
    _root(rb"(?:wo-)?patent-document"): "WIPO ST.36 or MAREC XML",
    _root(rb"jp-official-gazette"): "JPO gazette XML",
    _root(rb"\w*(?:Patent|UtilityModel)Publication"): "WIPO ST.96 XML",
    _root(rb"PatentDocumentAndRelated"): "CNIPA XML",
    _root(rb"class-scheme"): "a CPC scheme",
    rb"<|\xff\xfe<\x00|\xfe\xff\x00<": read_xml,
    # A damaged first line must not hide the records that follow it.
    rb"[{\[]|(?s:.*?)\n\{\s*\"": read_jsonl,
    rb"\xff\xfe|\xfe\xff": "text in UTF-16 (save it as UTF-8)",
    rb"(?:.*\n){0,9}(?:[^\n,;\t\0]{0,30}[,;\t]){4}": "a CSV or TSV table",
}


def read_documents(stream: Stream) -> Iterator[Document | InputError]:
    """Read a stream that is neither compressed nor an archive."""
    failures = 0
    for item in _reader(stream.peek())(stream):
        yield item
        failures = 0 if isinstance(item, Document) else failures + 1
        if failures == MOST_FAILURES_IN_A_ROW:
            raise InputError(f"{failures} records in a row failed, so the rest was not read")


def unsupported(name: str) -> InputError:
    return InputError(f"this is {name}, which Priora does not read")


def _reader(head: bytes) -> Reader:
    head = head.removeprefix(BOM_UTF8).lstrip()
    if not head:
        raise InputError("the file is empty")
    for signature, reader in _SIGNATURES.items():
        if re.match(signature, head):
            if isinstance(reader, str):
                raise unsupported(reader)
            return reader
    raise InputError("unknown format: expected JSON Lines, USPTO XML v4 or EP XML")
