"""A collection's documents, drawings and classes as JSON Lines."""

import json
from dataclasses import dataclass
from typing import IO

from priora.documents.document import Dossier
from priora.documents.exchange import class_line, document_lines
from priora.documents.provenance import Record
from priora.progress import Progress
from priora.store.records import Records


@dataclass(frozen=True)
class ExportReport:
    documents: int
    classes: int


def export(records: Records, file: IO[str], progress: Progress) -> ExportReport:
    """In the order of the ids, so that equal collections give equal files."""

    def write(line: Record) -> None:
        file.write(json.dumps(line, ensure_ascii=False) + "\n")

    seqs, classes = records.by_id(), 0
    with progress.task("Exporting", len(seqs)) as advance:
        for seq in seqs:
            dossier = Dossier(tuple(records.origins(seq)), tuple(records.sheets(seq)))
            for line in document_lines(records.document(seq), dossier):
                write(line)
            advance(1)
    for entry in records.scheme.entries():
        write(class_line(entry))
        classes += 1
    return ExportReport(len(seqs), classes)
