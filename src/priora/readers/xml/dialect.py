"""Patent XML in the manner of WIPO ST.36. Offices agree on the text and differ in the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from lxml import etree

from priora.readers.xml.markup import Element

UNWRAPPED = "unwrapped"
"""The name for an element whose text stays in its place."""
IGNORED = "ignored"
"""The name for an element that goes with all its text."""
NUMBER = "num"
"""The name for an element that holds its paragraph's or claim's number."""

OWN_NUMBER = "concat({0}/country, {0}/doc-number, {0}/kind)"


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialect:
    """Where an office keeps each fact, as XPath. The defaults are those of ST.36."""

    origin: str
    office: str = ""
    """The country of a related publication whose number names none."""

    # Before anything is read:
    names: Mapping[str, str] = field(default_factory=dict)
    """The ST.36 name of each element that has another."""
    attributes: Mapping[str, str] = field(default_factory=dict)
    retagged: Mapping[str, str] = field(default_factory=dict)
    """A new name for the elements that each path finds."""

    # From the root:
    numbers: tuple[str, ...] = (OWN_NUMBER.format("*/publication-reference/document-id"),)
    """The first that has digits is the document's."""
    withdrawn: str = "false()"
    """Whether the record only says that there is no such publication."""
    edition: str = "''"
    """The date of a paper that later ones amend. The earliest is the text as filed."""
    lang: str = "@lang"
    bibliography: str = "bibliographic-data"
    abstracts: str = "abstract"
    claims: str = "claims"
    descriptions: str = "description"
    lumps_claims: str = "false()"
    """Whether all claims may come inside one `claim`, told apart by their numbers alone."""

    # From the bibliography:
    titles: str = "invention-title"
    published: str = "publication-reference/document-id/date"
    filed: str = "application-reference/document-id/date"
    application: str = """
        concat(application-reference/*/country, '|', application-reference/*/doc-number)
    """
    priorities: str = "priority-claims/priority-claim"
    ipc: tuple[str, ...] = (
        "classifications-ipcr/classification-ipcr",
        "classification-ipc/*[not(self::edition)]",
    )
    cpc: str = "classifications-cpc//classification-cpc"
    applicants: str = "parties//applicant | parties//assignee"
    inventors: str = "parties//inventor"
    family: str = "pct-or-regional-publishing-data/document-id"
    family_id: str = "../@family-id"
    sibling: str = "''"
    """The number of another publication of the same application."""
    citations: str = "references-cited/citation[patcit]"

    # From a priority claim:
    priority_number: str = "concat(.//country, '|', .//doc-number)"

    # From a title, abstract, description or set of claims:
    language: str = "ancestor-or-self::*[@lang][1]/@lang"


def translate(root: Element, dialect: Dialect) -> None:
    """Gives the tree the names of ST.36."""
    if names := dialect.names:
        etree.strip_tags(root, *(old for old, new in names.items() if new == UNWRAPPED))
        for element in root.iter(*names):
            element.tag = names[element.tag]
    for old, new in dialect.attributes.items():
        for element in find(root, f"descendant-or-self::*/@*[local-name() = '{old}']/.."):
            element.set(new, string(element, f"@*[local-name() = '{old}']"))
    for path, name in dialect.retagged.items():
        for element in find(root, path):
            element.tag = name
    if names or dialect.retagged:
        etree.strip_tags(root, UNWRAPPED)
        for number in root.iter(NUMBER):
            owner = number.getparent()
            assert owner is not None
            owner.set("num", string(number, ".").strip("[]. "))
        etree.strip_elements(root, IGNORED, NUMBER, with_tail=False)


def find(element: Element, path: str) -> list[Element]:
    found: list[Element] = _compiled(path)(element)
    return found


def holds(element: Element, condition: str) -> bool:
    return bool(_compiled(condition, "boolean")(element))


def string(element: Element, expression: str) -> str:
    text: str = _compiled(expression, "normalize-space")(element)
    return text


@cache
def _compiled(expression: str, function: str = "") -> Callable[[Element], Any]:
    return etree.XPath(f"{function}({expression})", regexp=False, smart_strings=False)
