"""NIST's SGML and XML files: sets of documents, of numbered segments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from priora.errors import InputError

_OPENING = re.compile(r"\s*<(?:\?xml|!doctype|!--|mteval|(?:src|ref|tst)set)\b", re.I)
_SET = ("srcset", "refset", "tstset")
_TAG = re.compile(
    r"<(?P<tag>(?:src|ref|tst)set|doc|seg)\b(?P<attributes>[^<>]*?)(?P<empty>/?)>"
    r"|</(?P<closed>(?:src|ref|tst)set|seg)\s*>",
    re.I,
)
_ATTRIBUTE = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
# What is escaped twice is left to the tokeniser, which takes off one layer as mteval does.
_ENTITY = re.compile(r"&(?:(quot|lt|gt)|amp(?!;(?:quot|amp|lt|gt);));")
_CHARACTERS = {"quot": '"', "lt": "<", "gt": ">", None: "&"}


class Segment(NamedTuple):
    kind: str
    """`srcset`, `refset` or `tstset`."""
    author: str
    """The system or translator."""
    document: str
    id: str
    text: str


def is_mteval(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_mteval(text: str) -> list[Segment]:
    is_xml = bool(re.match(r"\s*<(?:\?xml|mteval)", text))
    if not (segments := list(_xml(text) if is_xml else _sgml(text))):
        raise InputError("it holds no <seg> inside a <doc> of a <srcset>, <refset> or <tstset>")
    return segments


def _xml(text: str) -> Iterator[Segment]:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
    try:
        root = etree.fromstring(text.lstrip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"malformed XML: {error.msg}") from None
    for entity in root.iter(etree.Entity):
        raise InputError(f"line {entity.sourceline}: the entity {entity.text} is not read")
    for group in root.iter(*_SET):
        for document in group.iter("doc"):
            facts = {str(k): str(v) for each in (group, document) for k, v in each.attrib.items()}
            for place, segment in enumerate(document.iter("seg"), 1):
                words = "".join(map(str, segment.itertext()))
                yield _segment(group.tag, facts, segment.get("id", str(place)), words)


def _sgml(text: str) -> Iterator[Segment]:
    kind, of_set, facts, place = "", dict[str, str](), dict[str, str](), 0
    tags = _TAG.finditer(text)
    for tag in tags:
        found = _ATTRIBUTE.findall(tag["attributes"] or "")
        name, attributes = (tag["tag"] or "").lower(), {k.lower(): "".join(v) for k, *v in found}
        if name in _SET or (tag["closed"] or "").lower() in _SET:
            kind, of_set = name, attributes
        elif name == "doc":
            facts, place = of_set | attributes, 0
        elif name == "seg" and kind:
            end = tag if tag["empty"] else next(tags, None)
            if end is None or not (end is tag or (end["closed"] or "").lower() == "seg"):
                line = text.count("\n", 0, tag.start()) + 1
                raise InputError(f"line {line}: this <seg> is never closed")
            words = " ".join(text[tag.end() : end.start()].split())
            words, place = _ENTITY.sub(lambda entity: _CHARACTERS[entity[1]], words), place + 1
            yield _segment(kind, facts, attributes.get("id", str(place)), words)
    if kind:
        raise InputError(f"the file is cut short: <{kind}> is never closed")


def _segment(kind: str, facts: dict[str, str], number: str, text: str) -> Segment:
    if "docid" not in facts:
        raise InputError(f"segment {number} stands in no <doc> with a docid")
    return Segment(kind, facts.get("refid") or facts.get("sysid", ""), facts["docid"], number, text)
