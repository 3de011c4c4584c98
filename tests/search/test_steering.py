"""What a searcher adds to a claim: weights, marks, filters, and the numbers in a description."""

import pytest

from priora import InputError, Translating

CLAIMS = "1. A pump comprising a rotor; and a seal. 2. The pump of claim 1, with a heater."


@pytest.fixture
def parts(collection):
    names = ("rotor", "seal", "heater", "kettle")
    collection.add({"id": name, "lang": "en", "abstract": f"A {name}."} for name in names)
    return collection


def ids(results):
    return [hit.id for hit in results.hits]


def test_an_element_is_weighted_searched_alone_or_left_out(parts):
    assert ids(parts.search(CLAIMS, weights={"1.2": 3}))[0] == "rotor"
    assert ids(parts.search(CLAIMS, weights={"3": 3, "1.2": 0})) == ["seal", "heater"]
    assert ids(parts.search(CLAIMS, elements="2.2")) == ["heater"]
    assert ids(parts.search(CLAIMS, claim=1)) == ["rotor", "seal"]
    assert ids(parts.search(CLAIMS, claim=2)) == ["heater", "rotor", "seal"]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"elements": "1.9"}, "no element 1.9: the text has 1.1 to 2.2"),
        ({"claim": 3}, "no claim 3: the text has 1 to 2"),
        ({"weights": {"1.2": -1}}, "from 0 to 100"),
        ({"weights": {"1.2": 0}, "elements": "1.2"}, "no element is left"),
        ({"good": "seal", "bad": "seal"}, "seal is marked both good and bad"),
    ],
)
def test_impossible_choices_are_named(parts, choices, cause):
    with pytest.raises(InputError, match=cause):
        parts.search(CLAIMS, **choices)


def test_marks_steer_the_next_search(collection):
    kinds = {"a": "oil", "b": "oil", "c": "water", "d": "water"}
    collection.add({"id": n, "abstract": f"A pump for {kind}."} for n, kind in kinds.items())
    assert ids(collection.search("pump")) == ["a", "b", "c", "d"]
    steered = collection.search("pump", good="d")
    assert ids(steered) == ["c", "a", "b"]
    assert steered.hits[0].channels["feedback"] > 0
    assert ids(collection.search("pump", bad="a")) == ["c", "d", "b"]


def test_art_that_is_already_cited_is_marked_or_hidden(collection):
    collection.add(
        [
            {"id": "US7654321B2", "abstract": "A ball valve.", "cites": ["EP712345"]},
            {"id": "EP0712345A1", "abstract": "A ball valve.", "family": ["US5123456A"]},
            {"id": "US5123456A", "abstract": "A ball valve with a spring."},
            {"id": "new", "abstract": "A valve."},
        ]
    )
    hits = collection.search(like="US7654321").hits
    assert [(hit.id, hit.cited) for hit in hits] == [("EP0712345A1", True), ("new", False)]
    assert not any(hit.channels["citations"] for hit in hits)
    assert ids(collection.search(like="US7654321", hide_cited=True)) == ["new"]


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("U.S. Pat. No. 5,123,456", "US5123456A"),
        ("U.S. Pat. Nos. 4,000,001 and 5,123,456,", "US5123456A"),
        ("US 5123456", "US5123456A"),
        ("EP-A-0 712 345", "EP0712345A1"),
        ("EP 0 712 345 A1", "EP0712345A1"),
        ("特開平９－１２３４５６号公報", "JPH09123456A"),
        ("a price of 5123456 or 15,123,456.50", None),
    ],
)
def test_a_number_in_a_description_brings_its_document(parts, written, number):
    stored = ("US5123456A", "EP0712345A1", "JPH09123456A")
    parts.add({"id": each, "abstract": "A flap."} for each in stored)
    hits = parts.search(f"A rotor is known from {written} and others.", query_lang="en").hits
    assert {hit.id for hit in hits if hit.channels.get("mentioned")} == {number} - {None}


def test_an_exact_query_filters_before_the_cut(parts):
    results = parts.search(
        CLAIMS, where="ab=${part}", variables={"part": "seal"}, top=1, facets="language"
    )
    assert (ids(results), results.searched) == (["seal"], 1)
    assert "seal" in results.where
    assert list(results.facets) == ["language"]


def test_no_number_of_citations_outranks_the_best_fit(collection):
    citing = ({"id": f"c{n}", "abstract": "A ball valve.", "cites": "old"} for n in range(40))
    others = ({"id": f"o{n}", "abstract": "A pump."} for n in range(400))
    same = {"id": "same", "abstract": "A ball valve with a spring."}
    collection.add([same, {"id": "old", "abstract": "A valve."}, *citing, *others])
    assert ids(collection.search(same["abstract"], top=2)) == ["same", "old"]


def test_a_translation_can_be_pinned(collection):
    collection.add(
        {"id": name, "abstract": text} for name, text in [("a", "阀门。"), ("b", "叶轮。")]
    )
    assert ids(collection.search("valve")) == ["a"]
    results = collection.search("gizmo", translate=Translating("zh", "en", pin={"gizmo": "叶轮"}))
    assert ids(results) == ["b"]
    assert results.translations[0].terms[0].translations[0].text == "叶轮"
