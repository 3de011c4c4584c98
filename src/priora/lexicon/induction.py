"""Entries induced from the pretrained encoder: a word's nearest English words."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from priora.arrays import Floats, map_arrays, nearest, save_arrays, unit
from priora.language.languages import ANALYSIS, PIVOT, language
from priora.language.words import split_word
from priora.lexicon.entries import Entry, own_term, strongest
from priora.lexicon.formats import read_cedict
from priora.lexicon.public import cedict_file
from priora.pretrained.encoder import Encoder
from priora.progress import SILENT, Progress

_GENERAL_WORDS = 9000
_OWN_WORDS = 2500

# Measured on 2,100 German, Japanese and Chinese patent words against their dictionary entries.
# The nearest English word is right for 36%; whitened and with the frequency bonus, for 52%.
_WHITENING = 0.35
_FREQUENCY_BONUS = 0.025
# The encoder puts words that it does not know in one crowded place, so a high cosine means little.
# The lead over the next candidates tells: right for 20% below the first figure, 90% above the last.
_CANDIDATES, _NO_LEAD, _FULL_LEAD = 20, 0.1, 0.35
_KEPT, _TEMPERATURE = 3, 0.05
_SHARE = 0.3
"""Of the weight of a word that a dictionary also has."""


@dataclass(frozen=True)
class Targets:
    """The words, usually English, that others may be translated to, in a whitened space."""

    stems: NDArray[np.str_]
    """Empty for a stop word, so that what is nearest to one gets no translation."""
    vectors: Floats
    bonus: Floats
    centre: Floats
    whitener: Floats

    @staticmethod
    def build(encoder: Encoder, words: Counter[str], progress: Progress = SILENT) -> "Targets":
        """General English, and the commonest of the collection's `words` that it lacks."""
        general = general_english(encoder, progress)
        forms = _one_form_a_stem(words)
        covered = set(general["stems"].tolist())
        lacking = [stem for stem in forms if stem not in covered][:_OWN_WORDS]
        with progress.task("Encoding English words", len(lacking)) as advance:
            own = encoder.words([forms[stem] for stem in lacking], advance)
        stems = np.array([*general["stems"], *lacking])
        vectors = np.vstack([general["vectors"], own])
        return Targets.of(stems, vectors, [words[f"{PIVOT}:{forms.get(stem)}"] for stem in stems])

    @staticmethod
    def of(stems: NDArray[np.str_], vectors: Floats, counts: Sequence[int]) -> "Targets":
        centre = vectors.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(vectors.T))
        whitener = (axes * (variances + 0.05 * variances.mean()) ** -_WHITENING).astype(np.float32)
        bonus = _FREQUENCY_BONUS * np.log1p(counts, dtype=np.float32)
        bonus[stems == ""] = bonus.max() / 2
        return Targets(stems, unit((vectors - centre) @ whitener), bonus, centre, whitener)

    def save(self, folder: Path) -> None:
        save_arrays(folder, vars(self))

    @staticmethod
    def load(folder: Path) -> "Targets":
        return Targets(**map_arrays(folder, [field.name for field in fields(Targets)]))

    def induce(
        self,
        encoder: Encoder,
        entries: Mapping[str, Entry],
        words: Sequence[str],
        progress: Progress = SILENT,
    ) -> dict[str, Entry]:
        """The entries of those of the words for which the encoder has a translation."""
        if not words:
            return {}
        with progress.task("Inducing translations", len(words)) as advance:
            vectors = encoder.words([split_word(word)[1] for word in words], advance)
            whitened = unit((vectors - self.centre) @ self.whitener)
            best, cosines = nearest(whitened, self.vectors, _CANDIDATES, self.bonus)
        lead = cosines[:, 0] - cosines[:, 1:].mean(axis=1)
        confidence = np.clip((lead - _NO_LEAD) / (_FULL_LEAD - _NO_LEAD), 0, 1)
        odds = np.exp((cosines + self.bonus[best])[:, :_KEPT] / _TEMPERATURE)
        weights = odds * (confidence / odds.sum(axis=1))[:, None]
        candidates = zip(words, self.stems[best[:, :_KEPT]].tolist(), weights.tolist(), strict=True)
        return {
            word: entries[word].joined_by(found, "induced", _SHARE)
            for word, stems, shares in candidates
            if stems[0]
            and (found := strongest({s: w for s, w in zip(stems, shares, strict=True) if s}))
        }


def _one_form_a_stem(words: Counter[str]) -> dict[str, str]:
    """The commonest form of each English stem, commonest first."""
    forms: dict[str, str] = {}
    for word, _ in words.most_common():
        lang, form = split_word(word)
        if lang == PIVOT and re.fullmatch("[a-z]{3,20}", form):
            forms.setdefault(own_term(word), form)
    return forms


def general_forms() -> dict[str, str]:
    """The words most used in CC-CEDICT's glosses, which every install has, by their stems."""
    english = language(PIVOT)
    text = " ".join(gloss for article in read_cedict(cedict_file()) for gloss in article.glosses)
    used = Counter(re.findall(r"\b[a-z]+\b", text))
    content = {f"{PIVOT}:{form}": n for form, n in used.items() if not english.is_stop_word(form)}
    return dict(list(_one_form_a_stem(Counter(content)).items())[:_GENERAL_WORDS])


def general_english(encoder: Encoder, progress: Progress) -> dict[str, Any]:
    """The vectors of those words, and of the stop words."""
    folder = encoder.folder / f"english-{ANALYSIS}"
    if not folder.is_dir():
        stops = (("", stop) for stop in language(PIVOT).stop.split())
        stems, spellings = zip(*general_forms().items(), *stops, strict=True)
        with progress.task("Preparing general English", len(stems)) as advance:
            vectors = encoder.words(spellings, advance)
        save_arrays(folder, {"stems": np.array(stems), "vectors": vectors})
    return map_arrays(folder, ["stems", "vectors"])
