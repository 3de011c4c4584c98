"""Small inputs that other tools get wrong."""

import pytest

from priora import InputError, UnavailableError, lab
from priora.lab.translation import corpus


@pytest.mark.parametrize(
    ("metric", "output", "references", "settings", "expected"),
    [
        ("bleu", "阀门关闭入口", ["阀门关闭入口"], {}, 100),
        ("bleu", "弁が入口を閉じる", ["弁が入口を閉じる"], {}, 100),
        ("bleu", "วาล์วปิด", ["วาล์วปิด"], {}, 100),
        ("nist", "a b c", ["a b c"], {}, 1.585),
        ("nist", "a d", ["a b", "c d"], {"order": 1}, 2),
        ("ter", "one way flap", ["valve"], {}, 300),
        ("ter", "阀门关闭出口", ["阀门关闭入口"], {}, 16.667),
        ("wer", "阀门关闭出口", ["阀门关闭入口"], {}, 16.667),
        ("wer", "closes the valve", ["the valve closes"], {}, 66.667),
        ("wer", "a b", ["a x y z", "a b c"], {}, 28.571),
        ("cer", " a valve", ["a  vale"], {}, 28.571),
        ("meteor", "the valves closed", ["the valve closes"], {}, 98.148),
        ("meteor", "die Ventile schließen", ["die Ventilen schließe"], {"lang": "de"}, 98.148),
    ],
)
def test_one_segment(metric, output, references, settings, expected):
    score = lab.score(metric, [output], *([each] for each in references), **settings)
    assert score.value == pytest.approx(expected, abs=1e-3)


def test_unsmoothed_bleu_is_exactly_zero():
    assert (
        lab.score("bleu", ["open the valve now"], ["open the port now"], smooth="none").value == 0
    )


@pytest.mark.parametrize(
    ("reference", "tokeniser"),
    [
        ("阀门关闭 PLC-300 入口", "zh"),
        ("弁が入口を閉じる", "ja-mecab"),
        ("밸브가 입구를 닫는다", "ko-mecab"),
        ("The sign 阀 stands for a valve", "13a"),
    ],
)
def test_the_signature_names_the_tokeniser_of_the_language(reference, tokeniser):
    assert f"|tok:{tokeniser}|" in lab.score("bleu", ["a"], [reference]).signature


@pytest.mark.parametrize(
    "references",
    [
        [[["a b", "a c"], ["d e", "d f"]]],
        [[["a b"], ["d e"]]],
        [["a b"], ["d e"]],
        ["ab"],
    ],
)
def test_references_per_segment_are_a_shape_error(references):
    with pytest.raises(InputError, match="wrong shape"):
        lab.score("bleu", ["a b", "d e"], *references)


def test_meteor_pools_its_counts():
    score = lab.score("meteor", ["a b c d", "x"], ["a b c d", "y"], synonyms=False)
    assert score.value == pytest.approx(80 * (1 - 0.5 / 4**3))
    assert score.value != pytest.approx(score.each.mean(), abs=1)


def test_meteor_says_how_to_get_wordnet():
    with pytest.raises(UnavailableError, match="wordnet-base"):
        lab.score("meteor", ["a big pump"], ["a large pump"])


@pytest.mark.parametrize(
    "metric", ["bleu", "bleu-mteval", "nist", "chrf++", "meteor", "ter", "cer"]
)
def test_nothing_against_nothing(metric):
    assert lab.score(metric, ["", " "], ["", ""]).each.tolist() == [0, 0]


@pytest.mark.parametrize(
    ("metric", "settings", "cause"),
    [
        ("blue", {}, "no metric 'blue'"),
        ("chrf", {"smooth": "none"}, "smooth is no setting of chrf"),
        ("bleu", {"tokenize": "moses"}, "no tokeniser 'moses'"),
        ("bleu", {"order": 0}, "from 1 to 20"),
        ("bleu", {"smooth_value": 2}, "for floor or add-k"),
    ],
)
def test_a_wrong_setting_is_named(metric, settings, cause):
    with pytest.raises(InputError, match=cause):
        lab.score(metric, ["a"], ["a"], **settings)


def test_overlong_segments_are_refused():
    with pytest.raises(InputError, match="limit is 200,000"):
        lab.score("chrf", ["a" * (corpus.LONGEST + 1)], ["a"])
    with pytest.raises(InputError, match="limit is 5,000"):
        lab.score("ter", ["a " * 5001], ["a"])


def test_close_scores_keep_their_order(write):
    run = write("run", "1 Q0 B 1 0.900000001 x", "1 Q0 A 2 0.900000002 x")
    assert lab.ir({"1": {"A": 1}}, run, "AP").systems[0].scores == {"AP": 1}


def test_an_unanswered_topic_counts_and_is_named():
    result = lab.ir({"one": {"A": 1}, "two": {"B": 1}}, {"x": {"one": ["A"], "six": ["A"]}}, "AP")
    assert result.systems[0].scores == {"AP": 0.5}
    assert result.notes == (
        "x: unanswered topics, which score 0: two",
        "x: unjudged topics, which are left out: six",
    )


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [
        ([1], 0.25),
        ([50, 51, 53, 54], 0.505),
        ([1, 2, 3, 4], 1),
        ([1, 98, 99, 100], 0.28),
        ([101], 0),
    ],
)
def test_pres(ranks, expected):
    ranking = [f"r{ranks.index(n)}" if n in ranks else f"x{n}" for n in range(1, 120)]
    qrels = {"1": {f"r{n}": 1 for n in range(4)}}
    found = lab.ir(qrels, {"x": {"1": ranking}}, "PRES@100").systems[0].scores
    assert found == {"PRES@100": pytest.approx(expected)}
