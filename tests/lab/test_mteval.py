"""BLEU and NIST against what mteval-v13a printed, at every level."""

import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from priora import lab

SETS = [
    ("mteval-sgml-example", "{}.sgm", "default"),
    ("mteval-sgml-example", "{}.sgm", "cased"),
    ("wmt21-ja-en", "mteval/{}.xml.gz", "cased"),
    ("wmt21-ted-zh-en", "mteval/{}.xml.gz", "default"),
]


@pytest.mark.parametrize(("name", "file", "mode"), SETS)
@pytest.mark.parametrize(("level", "short"), [("document", "doc"), ("segment", "seg")])
def test_every_figure(shared, lines, name, file, mode, level, short):
    files = [shared / "metrics" / name / file.format(kind) for kind in ("tst", "ref")]
    result = lab.mt(*files, ["bleu-mteval", "nist"], level=level, lowercase=mode == "default")
    for metric, theirs, scale in [("bleu-mteval", "BLEU", 100), ("nist", "NIST", 1)]:
        stem = f"metrics/{name}/expected/mteval-v13a-{mode}/{theirs}"
        rows = [
            row.split("\t") for row in lines(f"{stem}-sys.scr") + lines(f"{stem}-{short}.scr.gz")
        ]
        expected = {":".join(key): scale * float(value) for _, *key, value in rows}
        found = {system.name: system.scores[metric] for system in result.systems}
        found |= {f"{s.name}:{p.name}": p.scores[metric] for s in result.systems for p in s.parts}
        assert found.keys() == expected.keys()
        assert max(abs(found[key] - expected[key]) for key in found) < 1e-9


def ngrams(text, n):
    words = text.split()
    return Counter(tuple(words[at : at + n]) for at in range(len(words) - n + 1))


texts = st.lists(st.sampled_from(["a", "b", "c", "0", "阀"]), max_size=8).map(" ".join)


@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=4))
def test_nist_against_its_definition(rows):
    seen = Counter()
    for text in (text for row in rows for text in row[1:]):
        for n in range(1, 6):
            seen += ngrams(text, n)
    words = sum(count for gram, count in seen.items() if len(gram) == 1)
    expected = 0
    for n in range(1, 6):
        matched = sum((ngrams(h, n) & (ngrams(a, n) | ngrams(b, n)) for h, a, b in rows), Counter())
        bits = sum(
            count
            * math.log2((words if gram[:-1] in [(), ("0",)] else seen[gram[:-1]]) / seen[gram])
            for gram, count in matched.items()
        )
        expected += bits / max(sum(ngrams(row[0], n).total() for row in rows), 1)
    if expected:
        share = min(sum(len(row[0].split()) for row in rows) / (words / 2), 1)
        expected *= 0.5 ** (math.log(share, 1.5) ** 2)
    assert lab.score("nist", *zip(*rows, strict=True), lang="en").value == pytest.approx(expected)
