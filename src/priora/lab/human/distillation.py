"""Distillation against a person: (relevant - irrelevant facts) / facts that the person found."""

from dataclasses import replace

import numpy as np

from priora.errors import InputError
from priora.lab.evaluation import Evaluation
from priora.lab.files import AnyPath, listed
from priora.lab.scores import Score, quotient
from priora.lab.significance import Test
from priora.lab.tables import check_spelling, read_table


def distillation(
    facts: AnyPath, *, confidence: bool = False, test: Test | None = None
) -> Evaluation:
    """Each system's score over all queries, with the queries as `parts`. 1 equals the person."""
    found: dict[str, float] = {}
    net: dict[str, dict[str, float]] = {}
    rows = read_table(facts, "system", "query", "relevant", "irrelevant", "found")
    check_spelling(rows, "system", "query")
    for row in rows:
        query, own = row.text("query"), net.setdefault(row.text("system"), {})
        if query in own:
            raise row.fault(f"{row.text('system')} has a second row for {query}")
        if found.setdefault(query, row.number("found", 0)) != row.number("found"):
            raise row.fault(f"an earlier row says that the person found {found[query]:g} facts")
        own[query] = row.number("relevant", 0) - row.number("irrelevant", 0)
    if not any(found.values()):
        raise InputError(f"{facts}: the person found no facts, so there is nothing to divide by")
    counts = {s: np.array([[own.get(q, 0), n] for q, n in found.items()]) for s, own in net.items()}
    whole = {system: Score(each, quotient, "distillation") for system, each in counts.items()}
    scored = [place for place, count in enumerate(found.values()) if count]
    evaluation = Evaluation.of({"distillation": whole}, confidence, test).with_rows(
        {"distillation": {system: score.only(scored) for system, score in whole.items()}},
        [query for query, count in found.items() if count],
        [1] * len(scored),
    )
    skipped = {system: [query for query in found if query not in net[system]] for system in net}
    notes = (
        f"{s}: unanswered queries, which score 0: {listed(q)}" for s, q in skipped.items() if q
    )
    return replace(evaluation, notes=tuple(notes))
