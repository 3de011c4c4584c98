import json
from codecs import BOM_UTF8

import pytest

from priora.readers import streams


def records(data):
    return [json.loads(line) for line in data.splitlines()]


@pytest.mark.parametrize(
    "save",
    [
        lambda data: BOM_UTF8 + data.replace(b"\n", b"\r\n"),
        lambda data: b"\n \n" + data.replace(b"\n", b"\n\n\t\n"),
        lambda data: data.rstrip(),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: b"".join(BOM_UTF8 + line for line in data.splitlines(keepends=True)),
        lambda data: json.dumps(records(data)).encode(),
        lambda data: json.dumps(records(data), indent=2).encode(),
        lambda data: b"[" + b",\n".join(data.splitlines()) + b"]",
        lambda data: "\n".join(json.dumps(each, indent=2) for each in records(data)).encode(),
    ],
)
def test_ways_of_saving_give_the_same_documents(sample, load, save):
    clean, _ = load(sample("records.jsonl"))
    assert len(clean) == 3
    assert load(save(sample("records.jsonl"))) == (clean, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"id": "cut', "not valid JSON at column 8"),
        (b"a stray remark", "not valid JSON"),
        (b"42", "expected an object"),
        (b'{"title": "No id"}', "id: missing"),
        (b'{"id": "x", "published": "2021-02-30"}', "published: the date '2021-02-30'"),
        (b'{"id": "x", "title": "Gr\xf6\xdfe"}', "the text is not UTF-8"),
        (b'{"id": "x", "title": "\\ud83d"}', "title: character 1 is half of a surrogate"),
        pytest.param(b"[" * 100_000 + b"]", "the JSON is nested too deeply", id="deep"),
    ],
)
def test_a_damaged_line_is_named_and_its_neighbours_are_read(load, line, cause):
    documents, [reason] = load(b'{"id": "a"}\n\n' + line + b'\n{"id": "b"}\n')
    assert [document.id for document in documents] == ["a", "b"]
    assert reason.startswith(f"line 3: {cause}")


@pytest.mark.parametrize("first", [b"a stray remark", b'{"id": "cut', b"[1, 2", b"{"])
def test_a_damaged_first_line_does_not_hide_the_rest(load, first):
    documents, [reason] = load(first + b'\n{"id": "a"}\n{"id": "b"}\n')
    assert len(documents) == 2
    assert reason.startswith("line 1: ")


def test_a_bad_item_of_an_array_is_named(load):
    documents, reasons = load(b'[{"id": "a"}, {}]')
    assert (len(documents), reasons) == (1, ["line 1: item 2 of the array: id: missing or empty"])


def test_an_oversized_record_is_passed_over(load, monkeypatch):
    monkeypatch.setattr(streams, "LARGEST_RECORD", 1 << 20)
    huge = b'{"id": "huge", "title": "' + b"x" * (3 << 20) + b'"}'
    documents, reasons = load(b'{"id": "a"}\n' + huge + b'\n{"id": "b"}\n{}')
    assert [document.id for document in documents] == ["a", "b"]
    assert reasons == ["line 2: the record is larger than 1 MiB", "line 4: id: missing or empty"]


def test_records_are_whole_wherever_a_chunk_ends(sample, load, monkeypatch):
    for name in ("records.jsonl", "grant.xml"):
        data = sample(name) * 3
        expected = load(data)
        for size in (1, 3, 7):
            with monkeypatch.context() as patch:
                patch.setattr(streams, "CHUNK", size)
                assert load(data) == expected


def test_a_file_of_some_other_json_is_given_up(load):
    _, reasons = load(b"{}\n" * 5000)
    assert len(reasons) == 1001
    assert "the rest was not read" in reasons[-1]
