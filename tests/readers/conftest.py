from pathlib import Path

import pytest

from priora.readers import Failure, read


@pytest.fixture
def sample():
    """The bytes of a small fictional file."""
    return lambda name: (Path(__file__).parent / "samples" / name).read_bytes()


@pytest.fixture
def load(tmp_path):
    """Read bytes from a file whose name gives nothing away: the documents, and the reasons."""

    def load(data):
        path = tmp_path / "input"
        path.write_bytes(data)
        items = list(read([path]))
        documents = [item for item in items if not isinstance(item, Failure)]
        return documents, [item.reason for item in items if isinstance(item, Failure)]

    return load
