import re

import pytest
from lxml import etree

from priora.documents.document import Document
from priora.language.claims import claim_number, dependencies
from priora.readers import read

REFERENCES = {
    (1, 2, 3): [
        "The pump of any of claims 1 to 3",
        "The pump of Claims 1–3",
        "The pump of claim 1, 2, or 3",
        "The pump of any of the preceding claims 1 to 3",
        "Pumpe nach einem der Ansprüche 1 bis 3",
        "Pompe selon l'une quelconque des revendications 1 à 3",
        "Bomba según cualquiera de las reivindicaciones 1 a 3",
        "根据权利要求1至3中任一项所述的泵",
        "請求項１～３のいずれか一項に記載のポンプ",
        "請求項1乃至請求項3のいずれかに記載のポンプ",
        "제1항 내지 제3항 중 어느 한 항에 있어서",
        "Насос по любому из пп. 1-3",
    ],
    (1, 3): [
        "The pump of claim 1 or claim 3",
        "The pump of claim 1 and/or 3",
        "Pumpe nach Anspruch 1 oder 3",
        "Pompe selon la revendication 1 ou la revendication 3",
        "Bomba según la reivindicación 1 o 3",
        "如权利要求1或3所述的泵",
        "請求項１又は３に記載のポンプ",
        "제 1 항 또는 제 3 항에 있어서",
        "Насос по п.1 или 3",
    ],
    (1, 2, 3, 4): [
        "The pump of any preceding claim",
        "The pump of any one of the preceding claims",
        "Pumpe nach einem der vorhergehenden Ansprüche",
        "Pompe selon l'une des revendications précédentes",
        "Bomba según cualquiera de las reivindicaciones anteriores",
        "根据前述权利要求中任一项所述的泵",
        "先行する請求項のいずれかに記載のポンプ",
        "선행하는 청구항 중 어느 한 항에 있어서",
        "Насос по любому из предшествующих пунктов",
        "The pump of claims 1 to 9",
    ],
    (4,): ["The pump of the preceding claim", "Pompe selon la revendication précédente"],
    (3,): [
        "The pump of claim 3, 2 rotors being joined",
        "The pump of claim 3, a 1 mm gap being left",
        "청구항 3에 있어서, 제1 밸브를 포함하는 펌프",
    ],
    (): ["A pump with 2 rotors", "The pump of claim 5", "The pump of claim 12", "Насос, тип 2"],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, found) for found, texts in REFERENCES.items() for text in texts]
)
def test_what_the_fifth_claim_depends_on(text, expected):
    earlier = ["A pump."] * 4
    assert dependencies([*earlier, text])[-1] == expected
    assert dependencies([*earlier, f"5. {text}"])[-1] == expected


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("4. The pump", 4),
        (" 12 . The pump", 12),
        ("4) Pumpe", 4),
        ("4.一种泵", 4),
        ("4、一种泵", 4),
        ("【請求項４】ポンプ", 4),
        ("청구항 4 펌프", 4),
        ("Claim 4: A pump", 4),
        ("4-7. (canceled)", 4),
        ("請求項１に記載のポンプ", None),
        ("청구항 1에 있어서", None),
        ("1,3-Butadiene", None),
        ("2.5 mm wire", None),
        ("A pump", None),
    ],
)
def test_the_number_of_a_claim(text, number):
    assert claim_number(text) == number


def test_stated_numbers_count_and_cancelled_claims_do_not():
    claims = ["1-7. (canceled)", "8. A pump.", "9. The pump of claim 5 or 8."]
    assert dependencies(claims) == [(), (), (8,)]


def test_real_claims_agree_with_the_references_that_the_uspto_marked(shared):
    path = shared / "formats" / "uspto_bulk" / "ipg080101.small.xml"
    marked = [
        tuple(int(idref.removeprefix("CLM-")) for idref in claim.xpath(".//claim-ref/@idref"))
        for grant in re.split(rb"(?=<\?xml )", path.read_bytes())[1:]
        for claim in etree.fromstring(grant).iter("claim")
    ]
    found = [numbers for grant in read([path]) for numbers in dependencies(grant.text.claims)]
    # Of a range, the office marks only the first claim.
    assert [numbers[:1] for numbers in found] == marked


def test_real_claims_agree_across_three_languages(shared):
    agree = [
        english == german == french
        for patent in read((shared / "formats" / "epo_ep_xml").glob("*-B?.xml"))
        if isinstance(patent, Document)
        for english, german, french in zip(
            *(dependencies(text.claims) for text in (patent.text, *patent.versions.values())),
            strict=True,
        )
    ]
    assert sum(agree) / len(agree) > 0.98
