"""The options that the lab's commands share.

Files are strings, not paths, because `FILE:COLUMN` and `-` may stand for one.
"""

from typing import Annotated, Any, Literal

from typer import Argument, Option

Outputs = Annotated[
    list[str],
    Argument(metavar="HYP...", help="Each system's output: lines, TABLE:COLUMN, NIST SGML or XML."),
]
Metrics = Annotated[
    list[str] | None,
    Option(
        "--metric",
        "-m",
        metavar="NAME",
        help="bleu, bleu-mteval, nist, chrf, chrf++, ter, hter, meteor, wer or cer.",
    ),
]
Lang = Annotated[
    str | None,
    Option("--lang", "--to", metavar="CODE", help="The translations' language, if it is misread."),
]
Source = Annotated[str | None, Option(metavar="FILE", help="What was translated.")]
Docs = Annotated[str | None, Option(metavar="FILE", help="Each segment's document id.")]
Tokenize = Annotated[
    str | None,
    Option(
        "--tokenize",
        "--tokenise",
        metavar="NAME",
        help="For BLEU, NIST and METEOR: 13a, intl, zh, ja-mecab, ko-mecab, char or none.",
    ),
]
Split = Annotated[
    str | None,
    Option(metavar="NAME", help="For TER and WER: none, tercom, tercom-asian or any tokeniser."),
]
Lowercase = Annotated[
    bool | None, Option("--lowercase/--cased", help="Default: as the metric's own tool does.")
]
Confidence = Annotated[bool, Option("--confidence", help="Add 95% bootstrap intervals.")]
Test = Annotated[
    Literal["bootstrap", "randomisation", "t"] | None,
    Option(help="Test each system against the first."),
]
Seed = Annotated[int, Option(metavar="N", help="Another seed draws another sample.")]


def out(metavar: str, meaning: str) -> Any:
    return Option("--out", "-o", metavar=metavar, help=meaning)
