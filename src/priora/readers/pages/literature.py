"""Papers, manuals and web pages, from Word, HTML and plain text."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from hashlib import sha256

from lxml import etree, html

from priora.documents.dates import PartialDate
from priora.documents.document import Document
from priora.documents.numbers import office_of, tidy
from priora.documents.origins import PAGES
from priora.errors import InputError
from priora.readers.encodings import decoded
from priora.readers.facts import lenient_date
from priora.readers.hints import Hints, Item
from priora.readers.prose import Paragraph, described, numbered, paragraphs
from priora.readers.streams import Stream, whole
from priora.readers.xml.dialect import find, string
from priora.readers.xml.files import parse
from priora.readers.xml.markup import Element, lay_out, lines_of, text_of

_LONGEST_TITLE = 300
_LINES_OF_HEAD = 12
_LINES_OF_FIRST_PAGE = 80
_PUBLISHED = re.compile(
    r"(?:(?:^|[;.|] )(?:first )?(?:published(?: online| on)?|available online|publication date"
    r"|date of publication|veröffentlicht(?: am)?|publié le|发布日期|出版日期|発行日|公開日)"
    r"|^(?:date|datum)|^arxiv:\S+ \[\S+\])[\s:：]*([^;|]{4,40})",
    re.IGNORECASE,
)
_ABSTRACT = re.compile(
    r"(?i:abstract|zusammenfassung|résumé|摘要|要旨)(?:$|\s*[:：.—–-]\s*| (?=[A-Z]))"
)

WORD_BODY = re.compile(r"word/document\d*\.xml")
"""Word on the web numbers it."""
_WORD_NOTES = ("word/footnotes.xml", "word/endnotes.xml")

_PAGE_DATES = (
    *("citation_publication_date", "citation_online_date", "citation_date", "datepublished"),
    *("article:published_time", "dcterms.issued", "dc.date.issued", "dc.date", "date"),
)
_CONTROL = re.compile(r"[\x00-\x1f\ufffe\uffff]")
_NOT_CONTENT = ("script", "style", "noscript", "template", "nav", "svg", "button", "select")
_HTML_BLOCKS = "p div h1 h2 h3 h4 h5 h6 li tr dd pre blockquote section article figcaption caption"


def paper(
    lines: list[str],
    body: Iterable[Paragraph],
    hints: Hints,
    title: str = "",
    published: PartialDate | None = None,
) -> Document:
    """Its id is its file's name and a digest, so that two files of one name never collide."""
    passages = list(body)
    if not passages:
        raise InputError("the file holds no text")
    lines = [line for raw in lines if (line := " ".join(raw.split()))]
    letters = unicodedata.normalize("NFC", "".join(lines)).replace(" ", "")
    digest = sha256(letters.encode()).hexdigest()[:6]
    title = " ".join(title.split()) or lines[0].lstrip("# ")
    text = described(
        title if len(title) <= _LONGEST_TITLE else "", _abstract(passages), (), passages
    )
    return Document(
        id=tidy(hints.id or f"{'-'.join(hints.path.stem.split())}~{digest}"),
        text=text,
        published=hints.published or published or _stated_date(lines),
        origin=PAGES,
    )


def read_plain(stream: Stream, hints: Hints) -> Iterator[Item]:
    lines = decoded(whole(stream), hints.encoding).splitlines()
    if all(office_of(line.strip()) for line in lines if line.strip()):
        raise InputError(
            "this is a list of numbers: get their documents with `priora fetch --file`"
        )
    yield paper(lines, paragraphs("\n".join(lines)), hints)


def read_word(archive: zipfile.ZipFile, hints: Hints) -> Iterator[Item]:
    """With its tables and notes, and its tracked changes accepted."""
    lines: list[str] = []
    title = ""
    names = archive.namelist()
    for name in (*filter(WORD_BODY.fullmatch, names), *(n for n in _WORD_NOTES if n in names)):
        with archive.open(name) as part:
            root = parse(whole(part), 1)
        etree.strip_elements(root, "del", "moveFrom", "instrText", "Fallback", with_tail=False)
        lines += map(_word_text, find(root, "//p[not(ancestor::p | ancestor::tr)] | //tr"))
        title = title or string(root, "//p[pPr/pStyle/@* = 'Title']")
    yield paper(lines, numbered(lines), hints, title)


def read_html(stream: Stream, hints: Hints) -> Iterator[Item]:
    if hints.path.suffix.lower() == ".xls":
        raise InputError("this is a web page under a workbook's name: save it as .xlsx")
    data = whole(stream)
    declares = re.search(rb"(?i)<meta[^>]+charset|<\?xml", data[:4096]) and not hints.encoding
    try:
        page = html.document_fromstring(data if declares else decoded(data, hints.encoding))
    except (etree.ParserError, ValueError) as error:
        raise InputError(f"malformed HTML: {error}") from None
    facts = {
        string(meta, "@name | @property | @itemprop").lower(): meta.get("content", "")
        for meta in find(page, "//meta[not(@scheme = 'dateSubmitted')]")
    }
    dates = [
        *(facts.get(name) for name in _PAGE_DATES),
        *re.findall(r'"datePublished"\s*:\s*"([^"]+)', lines_of(page)),
        string(page, "//time[@pubdate or @itemprop = 'datePublished']/@datetime"),
    ]
    title = facts.get("citation_title") or string(page, "//head/title") or string(page, "//h1")
    lines = _html_lines(page)
    published = next(filter(None, map(lenient_date, dates)), None)
    yield paper(lines, numbered(lines), hints, title, published)


def _word_text(block: Element) -> str:
    marks = {"tab": " ", "br": " ", "p": " ", "tc": " | ", "noBreakHyphen": "-"}
    pieces = (marks.get(str(part.tag)) or part.text or "" for part in block.iter("t", *marks))
    return "".join(pieces).strip("| ")


def _html_lines(page: Element) -> list[str]:
    etree.strip_elements(page, "head", etree.Comment, etree.PI, *_NOT_CONTENT, with_tail=False)
    for element in page.iter():  # HTML may hold these, but lxml will not write them.
        element.text = element.text and _CONTROL.sub(" ", element.text)
        element.tail = element.tail and _CONTROL.sub(" ", element.tail)
    for block in page.iter(*_HTML_BLOCKS.split()):
        block.tag = "p"
    for cell in page.iter("td", "th"):
        cell.tag = "entry"
    lay_out(page)
    return text_of(page).split("\n")


def _abstract(passages: list[Paragraph]) -> str:
    texts = [text for _, text in passages[:_LINES_OF_HEAD]]
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        if heading := _ABSTRACT.match(text):
            return text[heading.end() :] or following
    return ""


def _stated_date(lines: list[str]) -> PartialDate | None:
    """A date that is called the publication's, or one that has a line to itself under the title.

    A file's time stamps say nothing of when the public could read it.
    """
    for line in lines[:_LINES_OF_FIRST_PAGE]:
        for label in _PUBLISHED.finditer(line):
            words = label[1].split()
            spellings = (" ".join(words[:count]).rstrip(".,)") for count in (3, 2, 1))
            if date := next(filter(None, map(lenient_date, spellings)), None):
                return date
    alone = (lenient_date(line) for line in lines[:_LINES_OF_HEAD] if not line.isdigit())
    return next((date for date in alone if date and date.month and date.year > 1800), None)
