"""Learning, on made-up collections in which the right answer is known."""

import random

import numpy as np
import pytest

from priora.bags import Bags
from priora.model.graphs import TRAITS, Graphs, Texts
from priora.model.latent import latent_vectors
from priora.model.neighbours import mutual_pairs
from priora.model.training import train

SUBJECTS = 30


def nonsense(chance, count):
    syllables = [a + b for a in "bdgkmnprtvz" for b in "aou"]
    return chance.sample(
        [a + b + c + "x" for a in syllables for b in syllables for c in "aou"], count
    )


def plain(rows):
    """Texts of one node each."""
    graphs = Graphs.of((np.zeros((1, TRAITS), np.int8), np.zeros((0, 3), np.int32)) for _ in rows)
    return Texts(graphs, Bags.of(rows), Bags.of(rows), ["en"] * len(rows))


def test_citations_draw_together_documents_that_share_no_word():
    chance = random.Random(0)

    def text(subject, side):
        return {f"{side}{subject}w{n}": 1.0 for n in chance.sample(range(12), 6)}

    rows = [text(n % SUBJECTS, side) for n in range(300) for side in "ab"]
    texts = plain(rows)
    start = latent_vectors(texts.whole, texts.langs)
    trained = train(start, texts, np.arange(len(rows)).reshape(-1, 2))

    def accuracy(model):
        first, second = (plain([text(n, side) for n in range(SUBJECTS)]) for side in "ab")
        cosines = model.encode(first) @ model.encode(second).T
        return np.mean(cosines.argmax(axis=1) == np.arange(SUBJECTS))

    assert accuracy(start) < 0.3 < 0.9 < accuracy(trained)
    assert train(start, texts, np.zeros((0, 2), int)) is start
    assert not trained.encode(plain([{"unheard": 1.0}])).any()


def test_mutual_neighbours_cross_languages():
    subjects = np.eye(20, dtype=np.float32)
    pairs = mutual_pairs(np.vstack([subjects, subjects]), ["en"] * 20 + ["de"] * 20).tolist()
    assert all([n, n + 20] in pairs for n in range(20))
    assert all(first < 20 <= second for first, second in pairs)


@pytest.fixture
def two_languages(collection, tmp_path):
    """Each subject has eight words, of which the glossary translates only the first six."""
    chance = random.Random(0)
    spelled = nonsense(chance, 16 * SUBJECTS)
    english, foreign = spelled[::2], spelled[1::2]
    known = [f"{foreign[n]}\t{english[n]}\n" for n in range(len(english)) if n % 8 < 6]
    (tmp_path / "terms.tsv").write_text("".join(known))
    collection.lexicon_add(tmp_path / "terms.tsv", "gl")
    collection.add(
        {
            "id": f"{lang}-{n % SUBJECTS}-{n}",
            "lang": lang,
            "title": " ".join(chance.sample(words[n % SUBJECTS * 8 :][:8], 5)),
        }
        for lang, words in (("en", english), ("gl", foreign))
        for n in range(600)
    )
    return english, foreign


def test_words_that_no_dictionary_has_are_learned_from_the_collection(collection, two_languages):
    _, foreign = two_languages
    assert collection.info().lexicon["gl"].learned >= 1.8 * SUBJECTS
    for subject in range(SUBJECTS):
        (hit,) = collection.search(foreign[subject * 8 + 7], query_lang="gl", lang="en", top=1).hits
        assert hit.id.startswith(f"en-{subject}-")


def test_training_again_gives_the_same_ranking(collection, two_languages):
    query = " ".join(two_languages[0][:5])
    before = collection.search(query)
    collection.train()
    assert collection.search(query) == before
