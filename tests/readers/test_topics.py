import pytest

from priora.documents.dates import PartialDate
from priora.errors import InputError
from priora.readers.topics import Topic, read_topics


def test_topics(sample, tmp_path):
    (tmp_path / "topics").write_bytes(sample("topics.jsonl"))
    assert read_topics(tmp_path / "topics") == [
        Topic("t1", "A valve with a spring", "en", PartialDate(2010, 2, 22)),
        Topic("t2", "Rückschlagventil"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": 1, "text": "again"}', "an earlier topic is also called '1'"),
        ('{"id": "a b", "text": "valve"}', "white space"),
        ('{"id": "2", "text": " "}', "text: missing or empty"),
        ('{"id": "2", "text": "valve", "before": "07/01/2008"}', "before: .*ambiguous"),
        ('{"id": "2"', "not valid JSON"),
    ],
)
def test_a_bad_topic_is_named_with_file_and_line(tmp_path, line, cause):
    (tmp_path / "topics").write_text('{"id": "1", "text": "valve"}\n' + line)
    with pytest.raises(InputError, match=f"topics: line 2: .*{cause}"):
        read_topics(tmp_path / "topics")


def test_a_missing_or_empty_file(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_topics(tmp_path / "topics")
    (tmp_path / "topics").touch()
    with pytest.raises(InputError, match="no topics"):
        read_topics(tmp_path / "topics")
