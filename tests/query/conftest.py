import pytest

from priora import Collection
from priora.documents.record import from_record
from priora.ingest.importing import store_documents
from priora.store.database import Store


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """Makes a collection of records that has no ranked index, which exact queries do not need."""

    def store(*records, into=None):
        collection = into or Collection(tmp_path_factory.mktemp("exact"))
        with Store(collection.folder).writing(create=True) as written:
            assert not store_documents(written, map(from_record, records)).failed
        return collection

    return store
