import pytest

from priora.errors import InputError
from priora.readers.plain import read_text


def test_a_file_saved_on_windows(tmp_path):
    (tmp_path / "claim").write_bytes("Größe\r\ndes Ventils".encode("utf-8-sig"))
    assert read_text(tmp_path / "claim") == "Größe\ndes Ventils"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_refused(tmp_path, encoding):
    (tmp_path / "claim").write_bytes("Größe".encode(encoding))
    with pytest.raises(InputError, match=r"claim: .*save it as .*UTF-8"):
        read_text(tmp_path / "claim")


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="claim: no such file"):
        read_text(tmp_path / "claim")
