"""Judgments, in the columns of TREC and CLEF-IP or on a pool's sheet."""

from collections.abc import Iterator, Mapping

from priora.errors import InputError
from priora.lab.files import AnyPath, at_line, read_text
from priora.lab.tables import ending, is_table, read_table

Qrels = Mapping[str, Mapping[str, int]]
"""Each topic's judged documents, with their grades."""
SHEET_COLUMNS = ("topic", "document", "relevance")
_BEIR_HEADER = ["query-id", "corpus-id", "score"]
_HIGHEST_GRADE = 1_000_000


def read_qrels(path: AnyPath) -> dict[str, dict[str, int]]:
    """Lines of `topic 0 document grade`, perhaps without the 0, or a table with a header."""
    qrels: dict[str, dict[str, int]] = {}
    for line, topic, document, grade in _judgments(path):
        if (earlier := qrels.setdefault(topic, {}).setdefault(document, grade)) != grade:
            raise at_line(path, line, f"{document} has grades {earlier} and {grade} in {topic}")
    if not qrels:
        raise InputError(f"{path}: the file holds no judgments")
    return qrels


def qrels_lines(qrels: Qrels, *, with_zero: bool = True) -> Iterator[str]:
    """CLEF-IP leaves out the column that TREC fills with 0."""
    zero = " 0" if with_zero else ""
    for topic, grades in qrels.items():
        yield from (f"{topic}{zero} {document} {grade}\n" for document, grade in grades.items())


def _judgments(path: AnyPath) -> Iterator[tuple[int, str, str, int]]:
    lines = [] if is_table(path) and ending(path) != ".tsv" else read_text(path).split("\n")
    if not lines or "relevance" in lines[0].lower().split("\t"):
        for row in read_table(path, *SHEET_COLUMNS):
            if row.get("relevance"):
                grade = row.integer("relevance", -_HIGHEST_GRADE, _HIGHEST_GRADE)
                yield row.line, row.text("topic"), row.text("document"), grade
        return
    width = 0
    for line, fields in enumerate(map(str.split, lines), 1):
        if not fields or fields[0][0] == "#" or fields == _BEIR_HEADER:
            continue
        if len(fields) not in (3, 4):
            cause = f"{len(fields)} fields, where judgments have `topic 0 document grade`"
            raise at_line(path, line, cause + (": is this a run?" if len(fields) > 4 else ""))
        if len(fields) != (width := width or len(fields)):
            raise at_line(path, line, f"{len(fields)} fields, where the lines above have {width}")
        try:
            if (number := float(fields[-1])) % 1 or abs(number) > _HIGHEST_GRADE:
                raise ValueError
        except ValueError:
            raise at_line(path, line, f"{fields[-1]!r} is no grade such as 0, 1 or 2") from None
        yield line, fields[0], fields[-2], int(number)
