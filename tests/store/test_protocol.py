"""One writer, many readers, and nothing lost to a kill."""

import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from priora import BusyError, Collection, InputError, NotFoundError, StorageError
from priora.ingest import upkeep
from priora.store.concordance.edition import Edition
from priora.store.database import Store
from priora.store.manifest import Manifest

VALVE = {"id": "valve", "abstract": "A valve with a seat."}
PUMP = {"id": "pump", "abstract": "A pump with a rotor."}


def found(collection, text):
    return [hit.id for hit in collection.search(text, top=1000).hits]


def on_disk(collection):
    return b"".join(path.read_bytes() for path in collection.folder.rglob("*") if path.is_file())


class KilledError(Exception):
    pass


def die(*args, **kwargs):
    raise KilledError


def test_a_second_writer_is_refused_and_a_reader_is_not(collection):
    collection.add([VALVE])
    with Store(collection.folder).writing():
        with pytest.raises(BusyError, match="another process is writing"):
            collection.add([PUMP])
        assert found(collection, "valve") == ["valve"]


def test_a_reader_is_told_of_documents_that_a_writer_has_yet_to_index(collection, monkeypatch):
    collection.add([VALVE])
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(upkeep, "catch_up", die)
        collection.add([PUMP])
    with Store(collection.folder).writing():
        assert collection.info().waiting == 1
        assert "still being imported" in collection.search("rotor").notes[0]
        assert "still being imported" in collection.query("rotor").notes[0]


@pytest.mark.parametrize("step", [(upkeep, "catch_up"), (Edition, "commit"), (Manifest, "commit")])
@pytest.mark.parametrize("before", [[], [VALVE, PUMP | {"abstract": "A gear."}]])
def test_the_next_search_finishes_an_import_that_was_cut_short(
    collection, monkeypatch, step, before
):
    collection.add(before)
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(*step, die)
        collection.add([PUMP])
    assert collection.query("rotor not gear").ids == ("pump",)
    assert found(Collection(collection.folder), "rotor") == ["pump"]
    assert found(collection, "gear") == []
    assert len(list(collection.folder.glob("derived/*/segments"))) == 1
    with Store(collection.folder).reading() as records:
        volumes = {path.name for path in collection.folder.glob("derived/concordance/*")}
        assert volumes == set(Edition.read(records).volumes)


WRITER = """
import itertools, sys
from priora import Collection
from priora.ingest import supplies
supplies.Supplies.encoder = lambda *_: None
collection = Collection()
for n in itertools.count(collection.info().documents):
    collection.add([{"id": f"doc-{n}", "abstract": f"A valve of alloy x{n}y."}])
    print(n, flush=True)
    if n % 4 == 0:
        collection.train()
"""


def test_every_committed_document_is_found_after_random_kills(collection):
    collection.add([VALVE])
    chance = random.Random(1)
    for _ in range(5):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            for _ in range(3):
                assert "valve" in found(collection, "valve")
            time.sleep(chance.uniform(0, 0.4))
            writer.kill()
            confirmed = {f"doc-{int(n)}" for n in [first, *writer.stdout]}
        exact, hits = collection.query("valve").ids, found(collection, "valve")
        assert list(exact) == sorted(hits)
        assert confirmed <= set(hits)
        assert len(hits) == len(set(hits)) == collection.info().documents


def test_threads_may_search_while_one_writes(collection):
    collection.add([VALVE, {"id": "阀", "abstract": "阀门关闭入口"}])

    def work(turn):
        if turn % 20 == 0:
            with writer:
                collection.add([PUMP | {"id": f"pump {turn}"}])
                collection.train()
        return set(found(collection, "valve")) & set(collection.query("valve or 阀").ids)

    writer = threading.Lock()
    with ThreadPoolExecutor(4) as pool:
        assert all(hits == {"valve", "阀"} for hits in pool.map(work, range(100)))


@pytest.mark.parametrize(
    "name", ["derived", "postings.npy", "english.json", "words.sqlite", "stream.npy"]
)
def test_an_index_that_is_deleted_or_damaged_is_rebuilt(collection, name):
    def damage():
        path = next(collection.folder.rglob(name))
        shutil.rmtree(path) if path.is_dir() else path.write_bytes(b"noise")

    collection.add([VALVE])
    damage()
    collection.add([PUMP])
    damage()
    assert collection.query("rotor or seat").ids == ("pump", "valve")
    assert found(collection, "rotor") == ["pump"]


def test_training_leaves_the_concordance_alone_and_small_imports_keep_it_compact(collection):
    for n in range(16):
        collection.add([VALVE | {"id": f"valve-{n:02}"}])
    volumes = set(collection.folder.glob("derived/concordance/*"))
    collection.train()
    assert set(collection.folder.glob("derived/concordance/*")) == volumes
    assert len(volumes) <= 4
    assert collection.query('"valve with a seat"').count == 16


def test_no_state_of_a_removed_text_stays_in_the_concordance(collection):
    others = [VALVE | {"id": f"valve-{n}"} for n in range(9)]
    collection.add([*others, {"id": "draft", "abstract": "The first 17 by 42x."}])
    collection.add([{"id": "draft", "abstract": "The second 43y."}])
    assert b"42x" in on_disk(collection)
    collection.remove("draft")
    assert b"\n42x\n" not in on_disk(collection)
    assert b"\n43y\n" not in on_disk(collection)


def test_a_newer_format_is_refused_untouched(collection):
    collection.add([VALVE])
    path = collection.folder / "records.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for attempt in (collection.info, collection.train, lambda: collection.add([PUMP])):
        with pytest.raises(InputError, match="format 99"):
            attempt()
    assert path.read_bytes() == before


def test_reading_a_missing_collection_creates_nothing(collection):
    for attempt in (collection.info, collection.train, lambda: collection.search("valve")):
        with pytest.raises(NotFoundError, match="no collection"):
            attempt()
    assert not collection.folder.exists()


def test_a_folder_that_cannot_be_a_collection_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="file"):
        Collection(tmp_path / "file").add([VALVE])


def test_removal_and_training_leave_no_trace_of_the_text(collection):
    collection.add([VALVE, {"id": "draft-x", "lang": "de", "abstract": "Ein Geheimnisträger."}])
    collection.remove("draft-x")
    collection.train()
    stored = on_disk(collection)
    assert b"geheimnis" not in stored.lower()
    assert b"draft-x" not in stored
