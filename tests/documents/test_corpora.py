import gzip
import json

import pytest

from priora.documents.numbers import identity
from priora.documents.record import from_record


@pytest.mark.parametrize("name", ["energy", "japanese", "patsnap", "ultrasound"])
def test_real_records_keep_their_ids_and_stay_distinct(shared, name):
    identities = []
    with gzip.open(shared / "prior-art" / name / "corpus.jsonl.gz") as lines:
        for record in map(json.loads, lines):
            document = from_record(record)
            assert document.id == record["id"]
            assert {c.id for c in document.cites} == {c["id"] for c in record.get("cites", [])}
            identities.append(identity(document.id))
    assert len(set(identities)) == len(identities) > 0
