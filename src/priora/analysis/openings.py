"""What the pretrained encoder reads of a document: it takes a paragraph at a time, and slowly."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from priora.arrays import Floats, unit
from priora.documents.document import Document
from priora.language.languages import PIVOT, language
from priora.language.sentences import sentences
from priora.pretrained.encoder import Encoder
from priora.progress import Advance

_CHARACTERS, _CJK_CHARACTERS = 480, 180
"""About the 128 tokens that the default model reads."""


def openings(document: Document, count: int) -> list[str]:
    """The first pieces of the title, abstract, claims and description, in that order."""
    return list(islice(_pieces(document), count))


def encode_openings(encoder: Encoder, documents: Sequence[list[str]], advance: Advance) -> Floats:
    """One vector for each document: the mean of its pieces."""
    vectors = np.zeros((len(documents), encoder.dimensions), np.float32)
    for row, pieces in enumerate(documents):
        vectors[row] = sum(map(encoder.passage, pieces))
        advance(1)
    return unit(vectors)


def _pieces(document: Document) -> Iterator[str]:
    piece = ""
    for passage in document.passages():
        lang = passage.version or document.lang or PIVOT
        enough = _CJK_CHARACTERS if language(lang).script == "cjk" else _CHARACTERS
        for start, end in sentences(passage.text, lang):
            piece += passage.text[start:end] + " "
            if len(piece) >= enough:
                yield piece
                piece = ""
    if piece:
        yield piece
