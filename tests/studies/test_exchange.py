import json

import pytest

from priora import InputError, studies


def test_runs_and_judgments_to_and_from_clef_ip(write):
    run = write(
        "my run.txt", "7 Q0 EP0712345B1 9 0.5 x", "7 Q0 note-1 9 0.7 x", "7 Q0 EP0800000 9 0 x"
    )
    lines = [line.strip() for line in studies.convert(run, "clef-ip")]
    assert lines == ["7 Q0 note-1 1 3", "7 Q0 EP-0712345-B1 2 2", "7 Q0 EP-0800000 3 1"]
    assert list(studies.convert(write("back", *lines)))[1] == "7 Q0 EP0712345B1 2 2 back\n"
    (judgment,) = studies.convert(write("q", "PAC-1 EP-0712345-A1 2"))
    assert judgment == "PAC-1 0 EP0712345A1 2\n"
    assert list(studies.convert(write("q", judgment), "clef-ip")) == ["PAC-1 EP-0712345-A1 2\n"]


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


@pytest.mark.parametrize(
    ("file", "name"),
    [("PAC-7_EP-0712345-A1.xml", "PAC-7"), ("EP-0712345-A1.xml", "EP-0712345-A1")],
)
def test_the_topic_folder_of_clef_ip(write, tmp_path, file, name):
    application = """<ep-patent-document country="EP" doc-number="0712345" kind="A1" lang="en">
        <SDOBI><B200><B220><date>19950102</date></B220></B200></SDOBI>
        <abstract lang="en"><p>A valve.</p></abstract></ep-patent-document>"""
    write(file, application)
    expected = {"id": name, "lang": "en", "text": "A valve.", "before": "1995-01-02"}
    assert json.loads(*studies.convert(tmp_path)) == expected
    listed = write("list.xml", f"<topic><num>9</num><narr>Find.</narr><file>{file}</file></topic>")
    assert json.loads(*studies.convert(listed)) == expected | {"id": "9"}
    with pytest.raises(InputError, match=r"gone\.xml: no such file"):
        studies.convert(write("list.xml", "<topic><num>9</num><file>gone.xml</file></topic>"))
    with pytest.raises(InputError, match="topic 1 lacks"):
        studies.convert(write("list.xml", "<topic><num>9</num></topic>"))


def test_topics_to_and_from_clef_ip(jsonl, tmp_path):
    topics = [
        {
            "id": "EP0712345A1",
            "lang": "de",
            "text": "Ein Ventil.\nEs dreht.",
            "before": "2001-02-03",
        },
        {"id": "../a&b", "lang": "en", "text": "pH <p> 5 & rising", "before": "2002"},
        {"id": "7", "lang": "zh", "text": "阀门关闭入口。"},
    ]
    out = tmp_path / "out"
    assert list(studies.convert(jsonl(*topics), "clef-ip", out=out)) == []
    for given in (out, out / "topics.xml"):
        assert list(map(json.loads, studies.convert(given))) == topics
    with pytest.raises(InputError, match="not overwritten"):
        studies.convert(jsonl(*topics), "clef-ip", out=out)
    with pytest.raises(InputError, match="--out"):
        studies.convert(jsonl(*topics), "clef-ip")
