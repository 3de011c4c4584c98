import gzip

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes lines to a file and returns its path."""

    def written(name, *lines):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return path

    return written


@pytest.fixture(scope="session")
def lines(shared):
    def read(name):
        data = (shared / name).read_bytes()
        return (gzip.decompress(data) if name.endswith(".gz") else data).decode().split("\n")[:-1]

    return read
