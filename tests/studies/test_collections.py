import json

import pytest

from priora import Collection, InputError, lab, studies


def record(number, published, cites=(), **more):
    cited = [{"id": each[:-2], "category": each[-1]} for each in cites]
    return {
        "id": number,
        "lang": "en",
        "abstract": "A valve.",
        "published": published,
        "cites": cited,
    } | more


def test_topics_and_judgments_by_family_and_date(collection, write, tmp_path):
    collection.add(
        [
            record(
                "EP1000000A1",
                "2011",
                ["US5000001A X", "US9000000B2 X", "US9000001B2 A"],
                priority="2010-03-01",
                claims=["1. A tap or valve."],
                ipc=["F16K 1/00"],
            ),
            record("US9000001B2", "2013", ["US5000002A A"], family=["EP1000000A1"]),
            record("US5000001A", "1991", ["EP1000000A1 A", "US1111111A A"]),
            record("DE4000001A1", "1992", family=["US5000001A"], lang="de"),
            record("EP2000001A1", "2012", family=["US5000001A"]),
            record("US5000002A", "1991"),
            record("US9000000B2", "2010-03-01"),
        ]
    )
    built = studies.build(collection, out := tmp_path / "out")
    assert json.loads((out / "topics.jsonl").read_text()) == {
        "id": "EP1000000A1",
        "lang": "en",
        "text": "1. A tap or valve.",
        "before": "2010-03-01",
    }
    assert sorted((out / "qrels.txt").read_text().splitlines()) == [
        "EP1000000A1 0 DE4000001A1 2",
        "EP1000000A1 0 US5000001A 2",
        "EP1000000A1 0 US5000002A 1",
    ]
    assert "EP1000000A1\tDE4000001A1\ten-de\tF16\n" in (out / "groups.tsv").read_text()
    hidden = Collection(tmp_path / "hidden")
    assert hidden.import_(built.files[0]).added == 7
    assert hidden.show("EP1000000A1").cites == hidden.show("US9000001B2").cites == ()
    assert [citation.id for citation in hidden.show("US5000001A").cites] == ["US1111111A"]
    (ranking,) = hidden.run(out / "topics.jsonl")
    run = write("run.txt", ranking.trec())
    scored = lab.ir(out / "qrels.txt", run, "R@10", groups=out / "groups.tsv").systems[0]
    assert {part.name: part.scores["R@10"] for part in scored.parts}["languages=en-en"] == 1
    assert "US9000000B2" not in dict(ranking.hits)
    with pytest.raises(InputError, match="cites an earlier"):
        studies.build(hidden, tmp_path / "again")


def test_extrinsic(collection, jsonl, write, workbook, tmp_path):
    texts = ["A valve closes the inlet.", "A rotor turns in a pump.", "A late valve closes it."]
    collection.add(
        [
            *(
                {"id": f"d{n}", "lang": "en", "abstract": t, "published": 2000 + n}
                for n, t in enumerate(texts)
            ),
            {"id": "zh", "lang": "zh", "abstract": "阀门关闭入口。"},
        ]
    )
    originals = ["the late valve closes", "the rotor of this pump"]
    topics = jsonl(*({"id": f"t{n}", "text": t, "before": "2002"} for n, t in enumerate(originals)))
    systems = [
        write("good.txt", "the late valve closes", "a rotor of this pump"),
        jsonl({"id": "t1", "text": "the wheel of this pump"}, name="half.jsonl"),
        write("idle.txt", "阀门关闭", "泵的转子"),
    ]
    result = studies.extrinsic(
        collection,
        topics,
        write("qrels", "t0 0 d0 1", "t1 0 d1 1", "other 0 d1 1"),
        systems,
        descriptions=write("about.csv", "system,description", "half,=Rules"),
        out=tmp_path / "out.xlsx",
    )
    assert [system.scores["share"] for system in result.systems] == [100, 100, 50, 0]
    assert (result.systems[0].scores["BLEU"], result.correlation.kendall) == pytest.approx((100, 1))
    assert "half: unanswered topics, which score 0: t0" in result.notes
    systems, retrieval = workbook(tmp_path / "out.xlsx").values()
    assert systems[3][:2] == ["half", "=Rules"]
    assert retrieval[0] == ["System", "Measure", "all", "t0", "t1"]
    assert (retrieval[3], retrieval[-1][1]) == (["half", "MAP", 0.5, 0, 1], "Recall@1000")
