"""Comprehension tests: can people answer questions on a text that they read in translation?"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from priora.errors import InputError
from priora.lab.evaluation import Evaluation, Figures
from priora.lab.files import AnyPath, listed
from priora.lab.scores import places
from priora.lab.tables import Row, check_spelling, read_table


@dataclass(frozen=True)
class _Answer:
    system: str
    reader: str
    level: str
    credit: float


def comprehension(questions: AnyPath, answers: AnyPath, *, pass_mark: float = 70) -> Evaluation:
    """Each system's percentage of credit, and of readers who pass, with the levels as `parts`."""
    if not 0 < pass_mark <= 100:
        raise InputError(f"the pass mark is a percentage, and cannot be {pass_mark:g}")
    asked: dict[str, Row] = {}
    for row in read_table(questions, "question", "level"):
        if asked.setdefault(row.text("question"), row) is not row:
            raise row.fault(f"question {row.text('question')} stands twice")
    credited: dict[tuple[str, ...], _Answer] = {}
    doubtful = []
    rows = read_table(answers, "system", "reader", "question")
    check_spelling(rows, "system", "reader")
    check_spelling(list(asked.values()), "level")
    for row in rows:
        system, reader, name = key = tuple(map(row.text, ("system", "reader", "question")))
        if name not in asked:
            raise row.fault(f"question {name} is not in {questions}")
        if key in credited:
            raise row.fault(f"{reader} has answered {name} for {system} before")
        if (credit := _credit(row, asked[name])) is None:
            doubtful.append(str(row.line))
        credited[key] = _Answer(system, reader, asked[name].text("level"), credit or 0)
    systems = []
    for system, own in _grouped(list(credited.values()), "system").items():
        levels = sorted(_grouped(own, "level").items())
        parts = tuple(_figures(f"level={level}", each, pass_mark) for level, each in levels)
        systems.append(_figures(system, own, pass_mark, parts))
    note = f"{answers}: no credit is given, and the answer is not the key's, in lines "
    notes = (f"{note}{listed(doubtful)}. These count as wrong.",) if doubtful else ()
    return Evaluation(tuple(systems), {"pass_rate": f"pass_rate|mark:{pass_mark:g}"}, notes)


def _credit(row: Row, question: Row) -> float | None:
    """The marker's credit or, failing that, 1 for an answer that the key lists."""
    if row.get("credit"):
        return row.number("credit", 0, 1)
    if "answer" not in row.cells or (row.get("answer") and not question.get("answer")):
        raise row.fault("it needs a credit, or an answer and the question's key")
    if not row.get("answer"):
        return 0
    return (
        1 if _plain(row.get("answer")) in map(_plain, question.get("answer").split("|")) else None
    )


def _plain(answer: str) -> list[str]:
    return re.findall(r"-?\d+(?:[.,]\d+)*|[^\W\d]+", unicodedata.normalize("NFKC", answer).lower())


def _grouped(answers: Sequence[_Answer], field: str) -> dict[str, list[_Answer]]:
    found = places([getattr(answer, field) for answer in answers])
    return {name: [answers[place] for place in own] for name, own in found.items()}


def _figures(
    name: str, answers: list[_Answer], pass_mark: float, parts: tuple[Figures, ...] = ()
) -> Figures:
    def percent(some: list[_Answer]) -> float:
        return round(100 * fmean(answer.credit for answer in some), 9)

    passed = [percent(own) >= pass_mark for own in _grouped(answers, "reader").values()]
    scores = {"comprehension": percent(answers), "pass_rate": 100 * fmean(passed)}
    return Figures(name, len(answers), scores, parts=parts)
