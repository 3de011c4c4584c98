import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora import Collection

PUMP = {
    "en": "1. A pump comprising: a housing (10); a shaft (12) mounted in the housing; and an "
    "impeller fixed to said shaft, characterised in that the impeller has a groove.",
    "de": "1. Pumpe mit einem Gehäuse (10), einer in dem Gehäuse gelagerten Welle (12) und einem "
    "Laufrad, das an der Welle befestigt ist, dadurch gekennzeichnet, dass das Laufrad eine Nut "
    "aufweist.",
    "fr": "1. Pompe comprenant un carter (10), un arbre (12) monté dans le carter et une roue "
    "fixée audit arbre, caractérisée en ce que la roue comporte une rainure.",
    "zh": "1.一种泵，包括壳体(10)、转轴(12)和叶轮，其特征在于，所述叶轮设有凹槽。",
    "ja": "【請求項１】ハウジングと、前記ハウジングに支持されたシャフトと、前記シャフトに固定された"
    "インペラと、を備え、前記インペラは、溝を有することを特徴とするポンプ。",
    "ko": "청구항 1. 하우징; 상기 하우징에 설치되는 구동축; 상기 구동축에 고정되는 임펠러; 및 "
    "상기 임펠러에 형성되는 홈을 포함하는 펌프.",
}


def claims(text, lang=None):
    return Collection().graph(text=text, lang=lang).claims


def elements(text, lang=None):
    return [" ".join(each.text.split()) for claim in claims(text, lang) for each in claim.elements]


@pytest.mark.parametrize("lang", PUMP)
def test_one_claim_has_five_elements_in_every_language(lang):
    (claim,) = claims(PUMP[lang])
    assert len(claim.elements) == 5
    assert claim.transition
    (preamble,) = (each.text for each in claim.elements if each.part == "preamble")
    assert preamble in ("A pump", "Pumpe", "Pompe", "一种泵", "ポンプ", "펌프")


def test_the_parts_of_a_two_part_claim():
    (claim,) = claims(PUMP["en"])
    assert [(each.label, each.part, each.text) for each in claim.elements] == [
        ("1.1", "preamble", "A pump"),
        ("1.2", "body", "a housing (10)"),
        ("1.3", "body", "a shaft (12) mounted in the housing"),
        ("1.4", "body", "an impeller fixed to said shaft"),
        ("1.5", "characterising", "the impeller has a groove"),
    ]


@pytest.mark.parametrize(
    ("claim", "wanted"),
    [
        (
            "A pump for oil, the pump having a rotor, a seal between a cap and a rim, and a nut",
            ["A pump for oil", "a rotor", "a seal between a cap and a rim", "a nut"],
        ),
        (
            "A kiln comprising a drum having a lid and a door, wherein, when hot, the drum turns",
            ["A kiln", "a drum having a lid and a door", "when hot, the drum turns"],
        ),
        (
            "A method comprising the steps of: (a) mixing at 3:1 (F1; F2), and (b) drying",
            ["A method", "mixing at 3:1 (F1; F2)", "drying"],
        ),
        ("A lamp comprising\n- a bulb\n- a shade", ["A lamp", "a bulb", "a shade"]),
        ("A flux-containing paste", ["A flux-containing paste"]),
    ],
)
def test_where_a_claim_is_cut(claim, wanted):
    assert elements(claim, "en") == wanted


@given(st.sampled_from(["en", "de", "fr", "ko"]), st.randoms(use_true_random=False))
def test_line_breaks_change_nothing(lang, chance):
    first, *others = PUMP[lang].split(" ")
    spaces = [" ", " ", "\n", "\r\n", "\n    ", "\t", "\xa0"]
    wrapped = first + "".join(chance.choice(spaces) + word for word in others)
    assert elements(wrapped, lang) == elements(PUMP[lang], lang)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
@pytest.mark.parametrize("heading", ["", "What is claimed is: ", "Rotary pump\n"])
def test_a_set_of_claims_on_one_line_or_many(heading, gap):
    pasted = gap.join(
        [
            "1. A pump as in Fig. 2. with a rotor of 1.5 mm.",
            "2. The pump of claim 1.",
            "3. The pump of claim 1 or 2, which is red.",
            "4. The pump of any of claims 1 to 3, with a lid.",
        ]
    )
    found = [(claim.number, claim.depends_on) for claim in claims(heading + pasted)]
    assert found == [(1, ()), (2, (1,)), (3, (1, 2)), (4, (1, 2, 3))]


@pytest.mark.parametrize(
    ("pasted", "numbers"),
    [
        ("1. A method comprising:\n1. mixing;\n2. drying.", [1]),
        ("A method comprising:\n1) mixing flour;\n2) drying it.", [1]),
        ("1. A pump with a rotor.\n2. The pump of claim\n1. with a lid.", [1, 2]),
        ("1. A pump with a rotor\n2. The pump of claim 1 with a lid", [1, 2]),
        ("A pump with a rotor.\nThe pump of claim 1, with a lid.", [1, 2]),
        ("【請求項１】弁を備えるポンプ。【請求項２】請求項１に記載のポンプ。", [1, 2]),
        ("1.一种带有阀门和转子的泵。2.根据权利要求1所述的泵。", [1, 2]),
    ],
)
def test_what_is_a_claims_number(pasted, numbers):
    assert [claim.number for claim in claims(pasted)] == numbers


def test_faulty_dependencies_are_named():
    graph = Collection().graph(
        text="1. A pump.\n2. The pump of claim 2, with a lid.\n4. The pump of claim 3 or 9, in red."
    )
    assert [claim.depends_on for claim in graph.claims] == [(), (), (3,)]
    assert "Claim 2 depends on itself" in graph.notes[0]
    assert "claim 3, 9" in graph.notes[1]
