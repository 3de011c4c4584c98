import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora.documents.document import Document
from priora.documents.merge import merge
from priora.documents.record import from_record, from_stored, to_record
from priora.errors import InputError


@pytest.mark.parametrize(
    ("field", "written", "expected"),
    [
        ("id", " EP 0 712 345 B1", "EP0712345B1"),
        ("id", 7, "7"),
        ("lang", "EN", "en"),
        ("lang", "zh-CN", "zh"),
        ("lang", "deu", "de"),
        ("lang", "jp", "ja"),
        ("title", " Größe  des\tVentils ", " Größe  des\tVentils "),
        ("abstract", ["One.", "Two."], "One.\nTwo."),
        ("claims", "1. A pump; a seal.", ["1. A pump; a seal."]),
        ("claims", ["A pump.", None, "A seal."], ["A pump.", "", "A seal."]),
        ("published", 2010, "2010"),
        ("published", 20100300.0, "2010-03"),
        ("ipc", "h01m10/0525; B65D 83/04, H01M 10/0525", ["H01M 10/0525", "B65D 83/04"]),
        ("applicants", "Example, Inc.; Beispiel GmbH", ["Example, Inc.", "Beispiel GmbH"]),
        ("family", 4711, "4711"),
        ("family", ["EP712345"], ["EP0712345"]),
        ("cites", ["7,654,321", None], [{"id": "US7654321", "category": None}]),
        ("cites", {"id": "p1", "category": ["X", "Y"]}, [{"id": "p1", "category": "X,Y"}]),
    ],
)
def test_what_people_write(field, written, expected):
    assert to_record(from_record({"id": "a", field: written}))[field] == expected


@pytest.mark.parametrize("nothing", [None, "", " ", [], float("nan")])
def test_empty_values_mean_absent(nothing):
    record = dict.fromkeys(to_record(Document("a")), nothing)
    assert from_record(record | {"id": "a", "remark": object()}) == Document("a")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"id": " "}, "id: missing"),
        ({"id": True}, "id: expected text"),
        ({"id": "a\nb"}, "id: .*line break"),
        ({"title": {"en": "Pump"}}, "title: expected text"),
        ({"lang": "Klingon"}, "lang: 'Klingon' is not a language code"),
        ({"cpc": ["pumps"]}, "cpc: 'pumps' is not"),
        ({"cites": [{"category": "X"}]}, "cites: id: missing"),
        ({"versions": {"de": "Pumpe"}}, "versions: de: expected an object"),
        ({"description": ["a"], "paragraph_numbers": [1, 2]}, "2 numbers for 1 paragraphs"),
    ],
)
def test_errors_name_the_field_and_the_cause(record, message):
    with pytest.raises(InputError, match=message):
        from_record({"id": "a"} | record)


words = st.text(max_size=4)
languages = st.sampled_from(["en", "de", "zh"])
numbers = st.sampled_from(["EP712345", "US 7,654,321 B2", "doc 7"])
dates = st.sampled_from(["2010", "2010-03", "2010-03-04", "1999"])
text_fields = {"title": words, "abstract": words, "claims": st.lists(words, max_size=2)}
documents = st.fixed_dictionaries(
    {"id": numbers},
    optional={
        **text_fields,
        "lang": languages,
        "versions": st.dictionaries(languages, st.fixed_dictionaries({}, optional=text_fields)),
        "published": dates,
        "inventors": st.lists(words, max_size=2),
        "family": st.lists(numbers, max_size=2) | words,
        "family_id": words,
        "cites": st.lists(
            st.fixed_dictionaries(
                {"id": numbers}, optional={"category": words, "published": dates}
            ),
            max_size=3,
        ),
    },
).map(from_record)


@given(documents)
def test_a_record_reads_back_as_its_document(document):
    record = json.loads(json.dumps(to_record(document)))
    assert from_record(record) == from_stored(record) == document


@given(documents, documents)
def test_importing_a_record_again_changes_nothing(stored, incoming):
    merged = merge(stored, incoming)
    assert merge(merged, incoming) == merged
    assert merge(stored, stored) == stored
