"""The usual stack: bm25s and a sentence-transformers vector a document, fused by rank."""

import re
from collections.abc import Sequence

import bm25s
import numpy as np
import Stemmer
import torch
from sentence_transformers import SentenceTransformer

from priora.arrays import Floats, Integers, largest
from priora.pretrained.encoder import MULTILINGUAL

_TOKEN = re.compile(r"(?=([\u3040-\u9fff\uac00-\ud7a3]{2}))|([^\W\u3040-\u9fff\uac00-\ud7a3]{2,})")
_STEMMER = Stemmer.Stemmer("english")
_DEPTH, _RANK_OFFSET = 1000, 60


def load_encoder(dtype: torch.dtype = torch.float32) -> SentenceTransformer:
    return SentenceTransformer(MULTILINGUAL, device="cpu").to(dtype)


def encode(encoder: SentenceTransformer, texts: Sequence[str]) -> Floats:
    return encoder.encode(list(texts), normalize_embeddings=True).astype(np.float32)


def index_words(texts: Sequence[str]) -> bm25s.BM25:
    words = bm25s.BM25()
    words.index([_tokens(text) for text in texts], show_progress=False)
    return words


def search(
    text: str, words: bm25s.BM25, encoder: SentenceTransformer, vectors: torch.Tensor, top: int
) -> Integers:
    fused = np.zeros(len(vectors))
    cosines = vectors @ torch.from_numpy(encode(encoder, [text])[0])  # NumPy's threads would fight.
    for scores in (words.get_scores(_tokens(text)), cosines.numpy()):
        best = largest(scores, _DEPTH)
        fused[best] += 1 / (_RANK_OFFSET + np.arange(len(best)))
    return largest(fused, top)


def _tokens(text: str) -> list[str]:
    """Stems, and bigrams of Chinese, Japanese and Korean."""
    return _STEMMER.stemWords([pair or word for pair, word in _TOKEN.findall(text.lower())])
