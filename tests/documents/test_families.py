import pytest

from priora.documents.document import Document
from priora.documents.families import family_keys


@pytest.mark.parametrize(
    ("one", "other", "related"),
    [
        (Document("EP0712345A1"), Document("EP0712345B1"), True),
        (Document("CN108790848A"), Document("CN108790848B"), True),
        (Document("JPWO2014192360A1"), Document("WO2014192360A1"), True),
        (Document("US7654321B2", family=("WO9912345",)), Document("WO1999012345A1"), True),
        (Document("a", family_id="7"), Document("b", family_id="7"), True),
        (Document("a", family_id="7"), Document("7"), False),
        (Document("JP3214781U"), Document("JP3214781B2"), False),
        (Document("CN1320693A"), Document("CN1320693C"), False),
        (Document("KR20130001087A"), Document("KR20130001087U"), False),
        (Document("TW570314B"), Document("TW570314U"), False),
        (Document("DE1934567A1"), Document("DE1934567U"), False),
        (Document("USD612345S"), Document("US612345A"), False),
    ],
)
def test_who_is_family(one, other, related):
    assert bool(family_keys(one) & family_keys(other)) == related
