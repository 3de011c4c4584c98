"""Claims and paragraphs out of running text, for the sources that do not mark them up."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from priora.documents.document import Text
from priora.language.claims import claim_number

Paragraph = tuple[str, str]
"""The office's number or "", and the text."""

_CLAIM_IN_LINE = re.compile(r"(?<=[.。])\s*(?=(?<!\d\.)\d{1,3}[.、] ?[^\W\d_a-z])")
_PARAGRAPH_NUMBER = re.compile(r"\s*[\[【] ?(\d{4,5}) ?[\]】]\s*")
_PARAGRAPH_BREAK = re.compile(r"\n[^\S\n]*+\n|\n(?=[^\S\n]*+[\[【]\d{4,5}[\]】])")
_LONGEST_HEADING = 100
_WIDEST_GAP = 30
"""So many claims in a row may be cancelled, or their numbers unreadable."""

CJK = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_WRAP_WITHOUT_SPACE = re.compile(
    rf"(?<=[{CJK}])\n(?=[{CJK}])|(?<=[^\W\d_])[-\xad\x02]\n(?=[a-zß-ÿ])"
)
_SENTENCE_END = tuple(".!?:。！？：")
_FULL_LINE = 0.85
_WIDEST_LINE = 200


def split_claims(text: str) -> list[str]:
    """A claim begins with the next number in the sequence. Other numbers begin steps or lines."""
    if "\n" not in text.strip():
        text = _CLAIM_IN_LINE.sub("\n", text)
    lines = [line for raw in text.splitlines() if (line := " ".join(raw.split()))]
    numbers = [claim_number(line) for line in lines]
    last_places = {number: place for place, number in enumerate(numbers)}
    claims: list[list[str]] = [[]]
    last = 0
    for place, (line, number) in enumerate(zip(lines, numbers, strict=True)):
        is_next_to_come = last_places.get(last + 1, -1) > place
        if number == last + 1 or (
            last < (number or 0) <= last + _WIDEST_GAP and not is_next_to_come
        ):
            if last == 0 and number == 1 and len("".join(claims[0])) < _LONGEST_HEADING:
                claims.clear()
            claims.append([])
            last = number or 0
        claims[-1].append(line)
    return ["\n".join(claim) for claim in claims if claim]


def paragraphs(text: str) -> Iterator[Paragraph]:
    """Of typed text, where an empty line or a number such as [0012] begins each, if any does."""
    parts = _PARAGRAPH_BREAK.split(text.strip())
    if len(parts) == 1:
        return printed_paragraphs([line.strip() for line in parts[0].splitlines()])
    return numbered(map(unwrapped, parts))


def printed_paragraphs(lines: list[str]) -> Iterator[Paragraph]:
    """Of printed lines, where a paragraph's last line is the one that is left short."""
    full = sorted(map(len, lines))[len(lines) // 2] if lines else 0

    def spaced(line: str) -> str:
        if _is_heading(line):
            return f"\n{line}\n"
        is_unwrapped = len(line) > _WIDEST_LINE
        share = _FULL_LINE if line.endswith(_SENTENCE_END) else _FULL_LINE / 2
        is_short = len(line) < share * full and not _PARAGRAPH_NUMBER.fullmatch(line)
        return f"{line}\n" if is_short or is_unwrapped else line

    return numbered(map(unwrapped, _PARAGRAPH_BREAK.split("\n".join(map(spaced, lines)))))


def numbered(texts: Iterable[str]) -> Iterator[Paragraph]:
    """Each text that is not blank, parted from the number with which it may begin."""
    for text in texts:
        mark = _PARAGRAPH_NUMBER.match(text)
        if body := " ".join(text[mark.end() if mark else 0 :].split()):
            yield unicodedata.normalize("NFKC", mark[1]) if mark else "", body


def unwrapped(text: str) -> str:
    """Lines joined again, without the hyphens that the wrapping put in."""
    return " ".join(
        _WRAP_WITHOUT_SPACE.sub("", "\n".join(map(str.strip, text.split("\n")))).split()
    )


def described(title: str, abstract: str, claims: Iterable[str], body: Iterable[Paragraph]) -> Text:
    """A text whose paragraphs carry numbers, if any has one."""
    numbers, description = tuple(zip(*body, strict=True)) or ((), ())
    listed = tuple(claims)
    return Text(
        title, abstract, listed if any(listed) else (), description, numbers if any(numbers) else ()
    )


def _is_heading(line: str) -> bool:
    is_bracketed = line.startswith("【") and line.endswith("】") and not line[1:-1].isdigit()
    return is_bracketed or (line.isascii() and line.isupper() and line.replace(" ", "").isalpha())
