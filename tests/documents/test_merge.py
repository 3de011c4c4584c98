import pytest

from priora.documents.merge import merge
from priora.documents.record import from_record

STORED = {
    "id": "EP-0",
    "lang": "en",
    "title": "Valve",
    "description": ["It closes."],
    "paragraph_numbers": ["0001"],
    "published": "2010-03-04",
    "cites": [{"id": "p1", "category": "X"}],
}
GERMAN = {"title": "Ventil", "description": ["Es schließt."]}


@pytest.mark.parametrize(
    ("incoming", "changes"),
    [
        pytest.param({"ipc": "F16K 15/02"}, {"ipc": "F16K 15/02"}, id="bibliography only"),
        pytest.param({"lang": "de"}, {}, id="a language without text"),
        pytest.param({"published": 2010}, {}, id="a year around the date"),
        pytest.param({"published": 2011}, {"published": 2011}, id="another year"),
        pytest.param({"cites": ["p1"]}, {}, id="a citation without its category"),
        pytest.param({"title": "Tap"}, {"title": "Tap"}, id="some new text"),
        pytest.param({"description": ["It closes."]}, {}, id="the same text without numbers"),
        pytest.param(GERMAN, GERMAN | {"lang": None, "paragraph_numbers": []}, id="all new text"),
        pytest.param(GERMAN | {"lang": "de"}, {"versions": {"de": GERMAN}}, id="a translation"),
        pytest.param(STORED | {"lang": "nl"}, {"lang": "nl"}, id="a corrected language"),
        pytest.param(
            {"lang": "de", **GERMAN, "versions": {"en": {"claims": ["A valve."]}}},
            {"claims": ["A valve."], "versions": {"de": GERMAN}},
            id="a version in the stored language",
        ),
    ],
)
def test_what_a_second_record_changes(incoming, changes):
    merged = merge(from_record(STORED), from_record({"id": "EP-0"} | incoming))
    assert merged == from_record(STORED | changes)
