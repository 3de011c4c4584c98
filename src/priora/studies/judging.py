"""Blind, shuffled sheets on which people rate translations."""

import random
import re
from collections.abc import Sequence

from priora.errors import InputError
from priora.lab.files import AnyPath
from priora.lab.human.ratings import KEY_COLUMNS, SHOWN, blind_items
from priora.lab.tables import write_tsv
from priora.lab.translation.streams import Paths
from priora.lab.translation.testset import Segments
from priora.reports.workbook import Row, Sheet, write_workbook
from priora.studies.outputs import BLANK, Handout, new_files

_QUESTIONS = {
    "adequacy": "How much of the meaning does the translation carry?",
    "fluency": "How well is the translation written, whatever it says?",
}


def sheets(
    outputs: Paths,
    out: AnyPath,
    *,
    source: AnyPath | None = None,
    reference: AnyPath | None = None,
    criteria: Sequence[str] = tuple(_QUESTIONS),
    scale: tuple[int, int] = (1, 5),
    raters: int = 1,
    sample: int | None = None,
    seed: int = 0,
) -> Handout:
    """A workbook for each rater, with the same items in another order, and the key to keep back."""
    criteria = _criteria([criteria] if isinstance(criteria, str) else criteria)
    if scale[0] >= scale[1] or raters < 1 or (sample is not None and sample < 1):
        raise InputError("the scale must rise, and there must be a rater and a segment")
    key, *books = new_files(out, "key.tsv", *(f"rater-{n}.xlsx" for n in range(1, raters + 1)))
    segments = Segments.read(outputs, reference or (), source)
    given = {"source": segments.source, "reference": next(iter(segments.references), None)}
    shown = {name: texts for name, texts in given.items() if texts}
    items = blind_items(segments, sample, seed)
    terms = (",".join(criteria), *scale)
    entries = [(item.code, name, item.line, *terms) for item in items for name in item.systems]
    write_tsv(key, [KEY_COLUMNS, *entries])
    ends = f"{scale[0]} is the worst, and {scale[1]} the best."
    questions = [[name, _QUESTIONS.get(name), ends] for name in criteria]
    guide = Sheet("Guide", ["Column", "Question", "Scale"], questions)
    header, widths = ["item", *shown, "translation", *criteria], [12, *[55] * (len(shown) + 1)]
    rows: list[Row] = []
    for item in items:
        context = (texts[item.line - 1] for texts in shown.values())
        rows.append([item.code, *context, item.translation, *[BLANK] * len(criteria)])
    for number, book in enumerate(books):
        shuffled = random.Random(f"{seed} {number}").sample(rows, len(rows))
        write_workbook(book, [Sheet("Ratings", header, shuffled, widths), guide])
    return Handout(len(items), tuple(map(str, [*books, key])))


def _criteria(names: Sequence[str]) -> list[str]:
    """Each becomes a column's heading, and must be found again by it."""
    criteria, taken = list(dict.fromkeys(name.strip().lower() for name in names)), (*SHOWN, "z")
    if not criteria or any(c in taken or not re.fullmatch(r"\w[\w -]*", c) for c in criteria):
        raise InputError(f"a criterion is a plain name, and none of {', '.join(taken)}")
    return criteria
