"""The words of an XML passage as a person reads them: lists, tables and formulae included."""

import re

from lxml import etree

Element = etree._Element

# A mark for where a line ends, since the line breaks of the XML source mean nothing.
_BREAK = "\u2029"
_BLOCKS = ("claim-text", "p", "heading", "li", "br", "row", "title", "ul", "ol", "dl", "table")
_AROUND = {
    **dict.fromkeys(_BLOCKS, (_BREAK, _BREAK)),
    **dict.fromkeys(("maths", "chemistry"), (" ", " ")),
    "dt": (_BREAK, " "),
    "dd": (" ", _BREAK),
}

_EXPONENT = re.compile(r"[-−+]?[0-9]+")
_RAISED = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")

# What stands before each operand of a MathML element.
_OPERATORS = {
    "mfrac": ("", "/"),
    "msqrt": ("√",),
    "mroot": ("", "^1/"),
    **dict.fromkeys(("msub", "munder"), ("", "_")),
    **dict.fromkeys(("msup", "mover"), ("", "^")),
    **dict.fromkeys(("msubsup", "munderover"), ("", "_", "^")),
}
_SEPARATORS = {"mtable": "; ", "mtr": " "}
_INVISIBLE_OPERATORS = str.maketrans("\u2061\u2062\u2063\u2064", "    ")
_ONE_OPERAND = re.compile(r"[\w.]*|.|\([^()]*\)")


def lay_out(section: Element) -> None:
    """Write into the tree what its markup means for the text, ready for `text_of`."""
    for formula in list(section.iter("{*}math")):
        linear = _linear(formula).translate(_INVISIBLE_OPERATORS)
        del formula[:]
        formula.text = linear
    for raised in section.iter("sup"):
        # R<sup>1</sup> is searched for as R1, but 10<sup>5</sup> must not become 105.
        if raised.text and _EXPONENT.fullmatch(raised.text) and _follows_digit(raised):
            raised.text = raised.text.translate(_RAISED)
    for cell in section.iter("entry"):
        if cell.getnext() is not None:
            cell.tail = " | "
    for element in section.iter(*_AROUND):
        before, after = _AROUND[str(element.tag)]
        element.text = before + (element.text or "")
        element.tail = after + (element.tail or "")


def text_of(element: Element) -> str:
    """All the text inside an element, with single spaces and a line for each block."""
    raw = etree.tostring(element, method="text", encoding="unicode", with_tail=False)
    lines = (" ".join(line.split()) for line in raw.split(_BREAK))
    return "\n".join(line for line in lines if line.strip("| "))


def _follows_digit(element: Element) -> bool:
    previous, parent = element.getprevious(), element.getparent()
    if previous is not None:
        before = previous.tail or previous.text
    else:
        before = None if parent is None else parent.text
    return (before or "")[-1:].isdigit()


def _linear(element: Element) -> str:
    """MathML on one line, as in `(a+b)/2` and `x_i^2`."""
    name = str(element.tag).rpartition("}")[2]
    if not len(element):
        return " " if name == "mspace" else (element.text or "").strip()
    parts = [_linear(child) for child in element]
    if name == "mfenced":
        inside = element.get("separators", ",")[:1].join(parts)
        return element.get("open", "(") + inside + element.get("close", ")")
    if operators := _OPERATORS.get(name):
        operands = parts if len(parts) == len(operators) else ["".join(parts)]
        return "".join(
            operator + (operand if _ONE_OPERAND.fullmatch(operand) else f"({operand})")
            for operator, operand in zip(operators, operands, strict=False)
        )
    return _SEPARATORS.get(name, "").join(parts)
