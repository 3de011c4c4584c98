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


def lay_out(section: Element, *, by_child: bool = False) -> None:
    """Write into the tree what its markup means for the text, ready for `text_of`.

    A section that will be read child by child needs no line ends between them.
    """
    for element in list(section.iter("{*}math", "sup", "entry", *_AROUND)):
        tag = element.tag
        if tag == "entry":
            if element.getnext() is not None:
                element.tail = " | "
        elif tag == "sup":
            # R<sup>1</sup> is searched for as R1, but 10<sup>5</sup> must not become 105.
            if element.text and _EXPONENT.fullmatch(element.text) and _follows_digit(element):
                element.text = raised(element.text)
        elif tag not in _AROUND:
            linear = _linear(element).translate(_INVISIBLE_OPERATORS)
            del element[:]
            element.text = linear
        elif not (by_child and element.getparent() is section):
            before, after = _AROUND[tag]
            element.text = before + (element.text or "")
            element.tail = after + (element.tail or "")


def text_of(element: Element) -> str:
    """All the text inside an element, with single spaces and a line for each block."""
    raw = _raw(element).replace("\n", " ")
    if _BREAK not in raw:
        return line if (line := single_spaced(raw)).strip("| ") else ""
    return "\n".join([line for line in map(single_spaced, raw.split(_BREAK)) if line.strip("| ")])


def lines_of(element: Element) -> str:
    """The same, for text that was typed with line breaks and has no other structure."""
    return _raw(element).replace(_BREAK, "\n")


def raised(exponent: str) -> str:
    return exponent.translate(_RAISED)


def _raw(element: Element) -> str:
    if len(element):
        return etree.tostring(element, method="text", encoding="unicode", with_tail=False)
    return element.text or ""


def single_spaced(text: str) -> str:
    """Most text is so already, and looking is several times quicker than mending."""
    text = text.strip()
    is_plain = (
        not ("\n" in text or "\t" in text or "\r" in text) if text.isascii() else text.isprintable()
    )
    return text if is_plain and "  " not in text else " ".join(text.split())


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
