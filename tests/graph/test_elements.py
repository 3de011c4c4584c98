import re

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


@pytest.mark.parametrize(
    ("lang", "wanted"),
    [
        ("en", "A method|, comprising |heating the wood|, |removing the steam|, and |drying it"),
        ("en", "An alloy| comprising |copper, zinc, and tin"),
        ("en", "A pump|, wherein |the rotor, the seal, and the lid are red"),
        ("en", "A pump|, wherein |the rotors (11) and the seals (12) are red"),
        ("en", "A pump|, wherein |the rotor is red| and |the seal is blue"),
        ("en", "A dye| comprising |salts of the formulas (2), (3) and (4) in water"),
        ("en", "A pump with a rotor|, comprising: |a seal|; and |a lid"),
        ("en", "A pump for a rotor|, wherein |the rotor comprises a blade"),
        ("en", "A probe|, |the ultrasonic probe comprising a lens"),
        ("en", "A blind| having |a rail as in claim 1| and |a blind|, characterised by |a lock"),
        ("en", "A lamp| with the following features: |a bulb|; |a shade"),
        ("en", "The pump of claim 1| |which is red"),
        ("de", "Pumpe|, die |ein Gehäuse|, |eine Welle| und |ein Laufrad umfasst"),
        ("de", "Verfahren|, bei dem |Holz erwärmt wird|, |der Dampf abzieht| und |das Holz kühlt"),
        ("de", "Rad| mit |einem Motor, der dazu ausgelegt ist, eine Kraft zu erzeugen"),
        ("fr", "Pompe| présentant |une rainure dans laquelle un joint est logé"),
        ("zh", "一种泵|，包括：|壳体|；以及|叶轮"),
        ("ja", "前記羽根は樹脂製である||請求項１に記載のポンプ"),
        ("ja", "軸|と、|羽根|とを備える|ポンプ"),
    ],
)
def test_lists_clauses_and_formulas(lang, wanted):
    assert elements(wanted.replace("|", ""), lang) == wanted.split("|")[::2]


@pytest.mark.parametrize("lang", ["zh", "ja"])
def test_an_unspaced_script_may_break_anywhere(lang):
    number, body = {"zh": ("1.", PUMP["zh"][2:]), "ja": (PUMP["ja"][:6], PUMP["ja"][6:])}[lang]
    wrapped = number + re.sub("(?<=[ぁ-鿿])(?=[ぁ-鿿])", "\n", body)
    assert [each.replace(" ", "") for each in elements(wrapped, lang)] == elements(PUMP[lang], lang)


def test_a_hyphen_at_the_end_of_a_line_hides_no_transition():
    assert elements("A pump compris-\r\ning a rotor.") == ["A pump", "a rotor"]


@pytest.mark.parametrize(
    "pasted",
    [
        "1.-45. (Canceled)\n46. (Currently amended) A pump.\n47. (New) The pump of claim 46.",
        "1-45. (canceled) 46. A pump. 47. (Withdrawn - Currently Amended) The pump of claim 46.",
        "Claims 1-45 (cancelled)\nClaim 46 (new): A pump.\nClaim 47 (new): The pump of claim 46.",
    ],
)
def test_an_amended_set_of_claims(pasted):
    assert [(c.number, c.depends_on) for c in claims(pasted)] == [(1, ()), (46, ()), (47, (46,))]
    assert elements(pasted) == ["A pump", "The pump of claim 46"]


@pytest.mark.parametrize(
    ("pasted", "wanted"),
    [
        ("청구항 1\n축을 포함하는 펌프.\n청구항 2\n삭제\n청구항 3\n제1항에 있어서, 펌프.", (1,)),
        ("1.一种带有阀门的泵。\n2.一种阀门装置。\n3.根据权利\n要求1所述的泵。", (1,)),
        (
            "1. Pumpe aus Stahl. 2. Ventil aus Blei. 3. Rohr aus Zinn. "
            "4. Rohr nach einem der beiden vorhergehenden Ansprüche.",
            (2, 3),
        ),
    ],
)
def test_what_the_last_claim_depends_on(pasted, wanted):
    found = claims(pasted)
    assert [claim.number for claim in found] == list(range(1, len(found) + 1))
    assert len(found) > 2
    assert found[-1].depends_on == wanted


@pytest.mark.parametrize(
    "heading", ["What is claimed is:\n", "\ufeffCLAIMS\r\n\r\nWe claim: ", "Patentansprüche\n1. "]
)
def test_a_heading_is_no_feature(heading):
    graph = Collection().graph(text=heading + "A pump comprising a rotor.", lang="en")
    assert [node.text for node in graph.nodes] == ["pump", "rotor"]
    assert [each.part for each in graph.claims[0].elements] == ["preamble", "body"]


def test_a_claim_that_depends_on_a_later_or_a_cancelled_one_is_named():
    text = "1. The pump of claim 3.\n2. (canceled)\n3. The pump of claim 2, in red."
    later, cancelled = Collection().graph(text=text).notes
    assert "later claim 3" in later
    assert "claim 2, whose elements are not in the text" in cancelled
