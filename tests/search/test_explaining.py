import random

import numpy as np
import pytest
from scipy.stats import spearmanr

from priora import InputError, NotFoundError
from priora.documents.record import to_record
from priora.search import explaining

CLAIM = "A pump comprising a ceramic impeller and a magnetic bearing."
FILLER = [f"The frame{n} holds a bracket{n} near the wall{n} of a shed{n}." for n in range(80)]
LONG = {
    "id": "long",
    "lang": "en",
    "title": "Machine",
    "claims": ["1. A machine comprising a shaft, and a ceramic impeller fixed to the shaft."],
    "description": [*FILLER[:40], "The shaft floats in a magnetic bearing.", *FILLER[40:]],
}


@pytest.fixture
def small(collection):
    others = ({"id": f"other{n}", "abstract": f"A pump with a lid{n}."} for n in range(6))
    collection.add([LONG, {"id": "zh", "abstract": "一种泵，包括陶瓷叶轮和外壳。"}, *others])
    return collection


def test_saliency_finds_the_features_that_ranked(small):
    explained = small.explain("long", CLAIM)
    first, second, *rest = sorted(explained.nodes, key=lambda node: -node.saliency)
    assert {first.text, second.text} == {"ceramic impeller", "magnetic bearing"}
    assert {node.saliency for node in rest} == {0}
    (hit,) = (hit for hit in small.search(CLAIM).hits if hit.id == "long")
    assert (explained.score, explained.channels) == (hit.score, hit.channels)


def test_keeping_the_best_nodes_keeps_their_context(small):
    nodes = small.explain("long", "Something fixed", keep=0.001).nodes
    assert {node.text for node in nodes if node.kept} == {
        "fixed",
        "ceramic impeller",
        "shaft",
        "machine",
    }
    assert all(node.kept for node in small.explain("long", CLAIM).nodes)


def test_a_whole_list_is_explained_as_each_hit_is(small):
    hits = small.search(CLAIM, explain=True).hits
    assert [hit.id for hit in hits] == [hit.id for hit in small.search(CLAIM).hits]
    for hit in hits:
        record, nodes = to_record(small.show(hit.id)), small.explain(hit.id, CLAIM).nodes
        assert hit.explanation.features
        for feature in hit.explanation.features:
            assert feature.saliency == pytest.approx(nodes[feature.id].saliency, abs=1e-4)
        for place in (*hit.explanation.features, *hit.explanation.paragraphs):
            text = record[place.field] if place.index is None else record[place.field][place.index]
            assert text[place.start : place.end] == place.text
    (long,) = (hit.explanation for hit in hits if hit.id == "long")
    assert {(each.field, each.index) for each in long.paragraphs} == {
        ("claims", 0),
        ("description", 40),
    }


def test_what_cannot_be_explained_is_refused(small, monkeypatch):
    monkeypatch.setattr(explaining, "MOST_NOISED_NODES", 100)
    for choices, cause in [
        ({"method": "noise"}, "limit for noise replacement is 100"),
        ({"method": "magic"}, "gradient or noise"),
        ({"keep": 10}, "from 0 to 1"),
        ({"keep": float("nan")}, "from 0 to 1"),
    ]:
        with pytest.raises(InputError, match=cause):
            small.explain("long", CLAIM, **choices)
    with pytest.raises(NotFoundError):
        small.explain("absent", CLAIM)
    with pytest.raises(InputError, match="too small"):
        small.hard_samples()
    small.add({"id": "bare"})
    assert small.explain("bare", CLAIM).nodes == ()


@pytest.fixture
def learned(collection):
    """Thirty subjects. Each document cites one of its subject, but for one that strays."""
    chance = random.Random(0)

    def record(n):
        parts = [f"a part{n % 30}x{k}" for k in chance.sample(range(12), 6)]
        parts += [f"a common{k}" for k in chance.sample(range(40), 14)]
        cites = [f"d{n - 30}" if n != 77 else "d3"] if n >= 30 else []
        return {"id": f"d{n}", "lang": "en", "abstract": "; ".join(parts), "cites": cites}

    collection.add(map(record, range(600)))
    return collection


def test_the_learned_channel_is_explained_and_its_worst_citation_is_listed(learned):
    quick, slow = (
        [node.saliency for node in learned.explain("d5", "a part5x1 and a part5x2", method=m).nodes]
        for m in ("gradient", "noise")
    )
    assert sum(value != 0 for value in quick) == 20
    assert spearmanr(quick, slow).statistic > 0.7

    worst, second = learned.hard_samples(2)
    assert (worst.citing, worst.cited) == ("d77", "d3")
    assert worst.rank > second.rank
    assert worst.cited_graph.nodes[0].text.startswith("part3x")


def test_a_removed_document_leaves_no_graph_behind(small):
    def stored():
        return sum(len(np.load(file)) for file in small.folder.rglob("sketches.npy"))

    assert stored() > 0
    small.remove("long")
    assert stored() == 0
