import gzip
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora import Collection, InputError
from priora.documents.record import to_record


def graph(text, lang=None):
    return Collection().graph(text=text, lang=lang)


def edges(drawn):
    return {(drawn.nodes[e.source].text, e.label, drawn.nodes[e.target].text) for e in drawn.edges}


def test_parts_relations_and_references():
    drawn = graph(
        "1. A pump comprising a housing having an inlet; a drive shaft (12) mounted in the "
        "housing; and an impeller fixed to said shaft. 2. The pump of claim 1, wherein the "
        "shaft (12) drives a fan."
    )
    assert edges(drawn) >= {
        ("housing", "part of", "pump"),
        ("inlet", "part of", "housing"),
        ("drive shaft", "mounted in", "housing"),
        ("impeller", "fixed to", "drive shaft"),
        ("fixed", "refers to", "drive shaft"),
        ("drive shaft", "drives", "fan"),
    }
    (shaft,) = (node for node in drawn.nodes if "shaft" in node.text)
    assert [each.text for each in shaft.references] == ["shaft", "shaft"]
    assert [node.text for node in drawn.nodes if node.parent is None] == ["pump"]


@pytest.mark.parametrize(
    ("claim", "edge"),
    [
        ("Pumpe mit einer Welle, wobei die Welle eine Nut aufweist.", ("Nut", "part of", "Welle")),
        (
            "Pompe comprenant un carter et un arbre monté dans le carter.",
            ("arbre", "monté dans", "carter"),
        ),
        ("一种泵，包括壳体和转轴，所述转轴安装在所述壳体内。", ("转轴", "安装", "壳体")),
        ("一种泵，包括壳体，所述壳体的内壁设有凹槽。", ("内壁", "part of", "壳体")),
        ("軸と、前記軸に固定された羽根と、を備えるポンプ。", ("羽根", "固定", "軸")),
        ("구동축; 및 상기 구동축에 고정되는 임펠러를 포함하는 펌프.", ("임펠러", "고정", "구동축")),
    ],
)
def test_each_language_has_its_own_word_order(claim, edge):
    assert edge in edges(graph(claim))


def test_features_of_one_name_are_told_apart():
    drawn = graph(
        "A pump comprising a first inlet valve; a second inlet valve; a seal (3); a seal (4); "
        "wherein the first valve touches the seal (3)."
    )
    named = [(node.text, len(node.references)) for node in drawn.nodes if node.kind == "feature"]
    assert named[1:] == [
        ("first inlet valve", 1),
        ("second inlet valve", 0),
        ("seal", 1),
        ("seal", 0),
    ]


def test_an_independent_claim_does_not_see_the_features_of_another():
    drawn = graph("1. A pump with a rotor. 2. A motor, wherein the rotor turns.")
    assert sum(node.text.startswith("rotor") for node in drawn.nodes) == 2


def test_another_language_gets_sentences_and_phrases():
    drawn = graph("La bomba tiene una carcasa de acero. El eje gira sobre un cojinete.", "es")
    first, second = (node for node in drawn.nodes if node.kind == "sentence")
    assert second.text == "El eje gira sobre un cojinete."
    assert [n.text for n in drawn.nodes if n.parent == first.id] == ["bomba", "carcasa", "acero"]
    assert "no claim" in drawn.notes[0]


PIECES = st.sampled_from(
    [
        *["a", "the", "said", "of", "and", "comprising", "wherein", "having", "claim", "is"],
        *["pump", "rotor", "fixed", "1.", "2.", "(12)", "(", ")", ";", ":", ",", ".", "\n", "-"],
        *["Welle", "einer in dem", "dadurch gekennzeichnet, dass", "aufweist", "l'arbre", "du"],
        *["所述", "壳体", "的", "包括", "连接", "、", "と、", "を備える", "第１", "軸", "は"],
        *["상기", "펌프를", "포함하는", "제1", "İß", "ﬁ", "\x00", "\u3000", "【請求項２】"],
    ]
)


@given(
    st.lists(PIECES | st.text(max_size=3), max_size=40),
    st.sampled_from(["", " "]),
    st.sampled_from(["en", "de", "fr", "zh", "ja", "ko", "ru"]),
)
def test_any_text_gives_a_forest_that_points_into_it(pieces, gap, lang):
    text = gap.join([*pieces, "x"])
    drawn = graph(text, lang)
    for node in drawn.nodes:
        for place in (node, *node.references):
            assert text[place.start : place.end] == place.text != ""
        above = []
        while node.parent is not None:
            above.append(node.id)
            node = drawn.nodes[node.parent]
            assert node.id not in above
    for claim in drawn.claims:
        assert claim.number not in claim.depends_on
        assert all(text[each.start : each.end] == each.text for each in claim.elements)
    assert all(max(edge.source, edge.target) < len(drawn.nodes) for edge in drawn.edges)


def test_a_claim_of_five_thousand_words_and_one_past_the_limit():
    parts = " ".join(f"having a part{n} of the part{n // 2}" for n in range(850))
    assert len(graph(f"1. A machine {parts}.").nodes) == 851
    with pytest.raises(InputError, match="limit is 200,000"):
        graph("a pump " * 30_000)


def test_a_stored_documents_nodes_point_into_its_record(collection):
    german = {"claims": ["1. Pumpe mit einer Welle (12).", "2. Pumpe nach Anspruch 1."]}
    collection.add(
        {
            "id": "pump",
            "lang": "en",
            "claims": ["1. A pump comprising a drive shaft (12).", "2. The pump of claim 1."],
            "description": ["Pumps are known.", "The shaft 12 carries a fan."],
            "versions": {"de": german},
        }
    )
    record, drawn = to_record(collection.show("pump")), collection.graph("pump")
    assert [claim.depends_on for claim in drawn.claims] == [(), (1,)]
    assert ("drive shaft", "carries", "fan") in edges(drawn)
    for place in (each for node in drawn.nodes for each in (node, *node.references)):
        assert record[place.field][place.index][place.start : place.end] == place.text
    assert {node.version for node in collection.graph("pump", lang="de").nodes} == {"de"}
    with pytest.raises(InputError, match="stored in en, de, and not in fr"):
        collection.graph("pump", lang="fr")


@pytest.mark.parametrize("lang", ["de", "fr"])
def test_official_translations_parse_alike(shared, lang):
    def rows(name):
        with gzip.open(shared / f"parallel/patent-ep-claims/{name}.tsv.gz", "rt") as file:
            return [line.split("\t") for line in file][::4]

    pairs = [
        [
            graph(f"{n}. {text}", code).claims[0]
            for text, code in zip(row, (lang, "en"), strict=True)
        ]
        for row, (_, n, _) in zip(rows(f"{lang}-en.claims"), rows("de-en.claims.ids"), strict=True)
    ]
    assert fmean(abs(len(a.elements) - len(b.elements)) <= 1 for a, b in pairs) > 0.9
    assert fmean(a.depends_on == b.depends_on for a, b in pairs) > 0.98


def test_what_is_claimed_is_the_one_root():
    drawn = graph(
        "1. A method of drying wood, comprising a kiln. "
        "2. A method according to claim 1, wherein the kiln is hot."
    )
    assert [node.text for node in drawn.nodes if node.parent is None] == ["method"]


@pytest.mark.parametrize(
    ("lang", "pattern"),
    [("en", "a pump, "), ("en", "claims 1-9999 "), ("zh", "壳体、"), ("ja", "軸と、")],
)
def test_a_text_of_one_repeated_pattern(lang, pattern):
    assert graph("1. A pump " + pattern * (30_000 // len(pattern)), lang).claims[0].elements


def test_a_long_chain_of_claims_sees_its_nearest_ancestors():
    chain = (
        f"{n}. The pump of claim {n - 1}, with a lid{n} on the lid{n - 1}." for n in range(2, 99)
    )
    drawn = graph(" ".join(["1. A pump with a lid1.", *chain]))
    assert sum(node.text.startswith("lid") for node in drawn.nodes) == 98
    assert [node.text for node in drawn.nodes if node.parent is None] == ["pump"]


@pytest.mark.parametrize(
    ("text", "features", "relations"),
    [
        ("A car for regenerative braking in town.", ["car", "regenerative braking", "town"], []),
        ("A car with air conditioning.", ["car", "air conditioning"], []),
        ("A fan cooling the oil.", ["fan", "oil"], ["cooling"]),
        ("A shaft that turns to transfer torque.", ["shaft", "torque"], ["turns", "transfer"]),
        ("The inverter converts DC power.", ["inverter", "DC power"], ["converts"]),
        ("A wire leading to ground.", ["wire", "ground"], ["leading"]),
    ],
)
def test_english_verbs_and_nouns(text, features, relations):
    nodes = graph(text, "en").nodes
    assert [node.text for node in nodes if node.kind == "feature"] == features
    assert [node.text for node in nodes if node.kind == "relation"] == relations


def test_the_items_of_a_list_in_prose_are_parts_of_one_whole():
    drawn = graph("A plant comprises an engine, a generator, and a pump. It is small.", "en")
    assert edges(drawn) >= {(part, "part of", "plant") for part in ("engine", "generator", "pump")}
