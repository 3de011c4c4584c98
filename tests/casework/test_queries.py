import sqlite3
from contextlib import closing

import pytest

from priora import Collection, InputError, NotFoundError
from priora.store.database import Store


@pytest.fixture
def patents(collection):
    collection.add(
        [
            {"id": "a", "title": "valve S1", "applicants": ["Black or White"], "published": "2020"},
            {"id": "b", "title": "valve seat", "applicants": ["Black"], "cites": [{"id": "a"}]},
            {"id": "c", "title": "pump seat", "applicants": ["White"], "published": "2021"},
        ]
    )
    return collection


def test_a_stored_query_takes_its_values_as_values(patents):
    stored = patents.queries_add("rival", "pa=${company} and pd>=${since}")
    assert stored.variables == ("company", "since")
    assert Collection(patents.folder).queries_list() == [stored]
    values = {"company": "Black or White", "since": 2019}
    assert patents.query(stored="rival", variables=values).ids == ("a",)
    assert patents.query(stored="rival", variables=values | {"company": "Bl*"}).ids == ()
    with pytest.raises(InputError, match="since has no value"):
        patents.query(stored="rival", variables={"company": "Black"})
    assert patents.queries_remove("rival") == stored
    with pytest.raises(NotFoundError, match="no stored query 'rival'"):
        patents.query(stored="rival")


def test_a_faulty_query_is_not_stored_and_a_name_is_not_overwritten_unasked(collection):
    with pytest.raises(InputError, match="no field 'zz'"):
        collection.queries_add("q", "zz=${x}")
    assert collection.queries_list() == []
    assert not collection.folder.exists()
    collection.queries_add("q", "a.ti.", syntax="uspto")
    with pytest.raises(InputError, match="--replace"):
        collection.queries_add("q", "b")
    assert collection.convert(stored="q", to="cql") == "ti=a"
    assert collection.queries_add("q", "b", replace=True).text == "b"


def test_result_sets_combine_by_name_and_keep_what_was_found(patents):
    patents.query("ti=valve", save="S1", top=0)
    patents.query("seat", save="all seats")
    assert patents.query('S3 = S1 AND set="all seats"').ids == ("b",)
    assert patents.query("S1 XOR S3", syntax="uspto").ids == ("a",)
    assert (patents.query("ct=S1").ids, patents.query("citedby=S3").ids) == (("b",), ("a",))
    assert patents.query('"S1"').ids == ("a",)
    patents.add([{"id": "d", "title": "valve"}, {"id": "b", "title": "gear"}])
    patents.remove("a")
    matches = patents.query("S1")
    assert (matches.ids, matches.notes) == (
        ("b",),
        ("Documents of S1 that are no longer stored: 1.",),
    )
    listed = [(each.name, each.count) for each in patents.sets_list()]
    assert listed == [("S1", 2), ("all seats", 2), ("S3", 1)]
    patents.sets_remove("S3")
    with pytest.raises(NotFoundError, match="no result set 'S3'"):
        patents.query("S3")


def test_an_import_does_not_block_casework(patents):
    with Store(patents.folder).writing():
        assert patents.query("S1 = valve").count == patents.sets_list()[0].count == 2


def test_a_newer_format_is_refused_untouched(collection):
    collection.queries_add("q", "valve")
    path = collection.folder / "casework.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for attempt in (collection.sets_list, lambda: collection.queries_add("r", "pump")):
        with pytest.raises(InputError, match="format 99"):
            attempt()
    assert path.read_bytes() == before
