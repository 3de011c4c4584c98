"""Files of one XML document, or of thousands end to end as in the USPTO's weekly files."""

import re
from collections.abc import Iterator

from lxml import etree

from priora.documents.document import Document
from priora.errors import InputError
from priora.readers import epo, uspto
from priora.readers.st36 import read_document
from priora.readers.streams import Stream, at_line, split

_DIALECTS = {
    "us-patent-grant": uspto.VERSION_4,
    "us-patent-application": uspto.VERSION_4,
    "ep-patent-document": epo.PUBLICATION,
}
_SEQUENCE_LISTINGS = frozenset({"sequence-cwu", "ST26SequenceListing"})

_DECLARATION = re.compile(rb"<\?xml\s")
# The parser counts lines from the document's start, which is not the file's.
_PARSER_PLACE = re.compile(r",? line \d+(?:, column \d+)?")


def read_xml(stream: Stream) -> Iterator[Document | InputError]:
    parser = etree.XMLParser(
        resolve_entities="internal",  # type: ignore[arg-type, unused-ignore]
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    for piece in split(stream, _DECLARATION):
        if isinstance(piece, InputError):
            yield piece
            continue
        line, data = piece
        try:
            root = etree.fromstring(data, parser)
            if root.tag in _DIALECTS:
                yield read_document(root, _DIALECTS[root.tag])
            elif root.tag not in _SEQUENCE_LISTINGS:
                raise InputError(f"unknown XML format, whose root element is <{root.tag}>")
        except etree.XMLSyntaxError as error:
            cause = _PARSER_PLACE.sub("", error.msg).strip()
            if cause.startswith(("xmlParseEntityRef", "EntityRef")):
                cause = "a bare & must be written &amp;"
            yield at_line(line + (error.lineno or 1) - 1, f"malformed XML: {cause}")
        except InputError as error:
            yield at_line(line, error)
