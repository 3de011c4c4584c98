import pytest
from lxml import etree

from priora.readers.xml.markup import lay_out, text_of


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("a <b>bold</b>, <i>un</i>broken\n  word", "a bold, unbroken word"),
        ("R<sup>1</sup> is C<sub>1-3</sub> alkyl", "R1 is C1-3 alkyl"),
        ("2×10<sup>−5</sup> m", "2×10⁻⁵ m"),
        ("parts:<ul><li>rotor</li><li>seal</li></ul>and more", "parts:\nrotor\nseal\nand more"),
        ("<dl><dt>1</dt><dd>Rotor</dd><dt>2</dt><dd>Seal</dd></dl>", "1 Rotor\n2 Seal"),
        ("formula<chemistry><img/></chemistry>wherein", "formula wherein"),
        (
            "<table><row><entry>Size</entry><entry>Flow</entry></row>"
            "<row><entry/><entry/></row><row><entry>1</entry><entry>25</entry></row></table>",
            "Size | Flow\n1 | 25",
        ),
        (
            "so<maths><math><msub><mi>v</mi><mn>0</mn></msub><mo>=</mo><mfrac>"
            "<mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><msqrt><mn>2</mn></msqrt>"
            "</mfrac></math></maths>holds",
            "so v_0=(a+b)/(√2) holds",
        ),
    ],
)
def test_markup_reads_as_it_prints(markup, text):
    paragraph = etree.fromstring(f"<p>{markup}</p>")
    lay_out(paragraph)
    assert text_of(paragraph) == text
