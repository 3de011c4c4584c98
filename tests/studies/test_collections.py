import json

import pytest

from priora import Collection, InputError, studies


def record(number, published, cites=(), **more):
    cited = [{"id": each[:-2], "category": each[-1]} for each in cites]
    return {
        "id": number,
        "lang": "en",
        "abstract": "A valve.",
        "published": published,
        "cites": cited,
    } | more


def test_topics_and_judgments_by_family_and_date(collection, tmp_path):
    collection.add(
        [
            record(
                "EP1000000A1",
                "2011",
                ["US5000001A X", "US9000000B2 X", "US9000001B2 A"],
                priority="2010-03-01",
                claims=["1. A tap."],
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
        "text": "1. A tap.",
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


def test_runs_and_judgments_to_and_from_clef_ip(write):
    run = write(
        "my run.txt", "7 Q0 EP0712345B1 9 0.5 x", "7 Q0 note-1 9 0.7 x", "7 Q0 EP0800000 9 0 x"
    )
    lines = [line.strip() for line in studies.convert(run, "clef-ip")]
    assert lines == ["7 Q0 note-1 1 3", "7 Q0 EP-0712345-B1 2 2", "7 Q0 EP-0800000 3 1"]
    assert list(studies.convert(write("back", *lines)))[1] == "7 Q0 EP0712345B1 2 2 back\n"
    assert list(studies.convert(write("q", "PAC-1 EP-0712345-A1 2"))) == ["PAC-1 0 EP0712345A1 2\n"]


def test_topics_to_and_from_trec(write, jsonl):
    topic = {"id": "7", "text": "pH <title> 5 & rising"}
    trec = write("topics", *studies.convert(jsonl(topic), "trec"))
    assert list(map(json.loads, studies.convert(trec))) == [topic]
    classic = (
        "<top>\n<num> Number: 301\n<title> Valves\n<desc> Description:\nFind\nthem.\n<narr> No."
    )
    assert (
        json.loads(*studies.convert(write("t", classic, "</top>")))["text"] == "Valves Find them."
    )
    with pytest.raises(InputError, match="never closed"):
        studies.convert(write("t", classic, "</top>", classic))


def test_the_topic_folder_of_clef_ip(write, tmp_path):
    application = """<ep-patent-document country="EP" doc-number="0712345" kind="A1" lang="en">
        <SDOBI><B200><B220><date>19950102</date></B220></B200></SDOBI>
        <abstract lang="en"><p>A valve.</p></abstract></ep-patent-document>"""
    write("PAC-7_EP-0712345-A1.xml", application)
    expected = {"id": "PAC-7", "lang": "en", "text": "A valve.", "before": "1995-01-02"}
    assert json.loads(*studies.convert(tmp_path)) == expected
