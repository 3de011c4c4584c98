import os

import pytest

from priora.readers import Failure, read, total_bytes


def test_folders_are_read_in_order_without_hidden_files(tmp_path):
    for name in ("b", "a/z", "a/y", ".git/x", "__MACOSX/x", "a/.x"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f'{{"id": "{name}"}}')
    assert [document.id for document in read([tmp_path])] == ["a/y", "a/z", "b"]


def test_what_cannot_be_opened_is_reported(tmp_path):
    (tmp_path / "empty").mkdir()
    folder = tmp_path / "odd"
    folder.mkdir()
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    assert list(read([tmp_path / "missing", tmp_path / "empty", folder])) == [
        Failure(str(tmp_path / "missing"), "no such file or directory"),
        Failure(str(tmp_path / "empty"), "the folder holds no files"),
        Failure(str(folder / "loop"), "this link leads back to a folder that holds it"),
        Failure(str(folder / "pipe"), "not a regular file"),
    ]


def test_progress_adds_up_to_the_total(sample, tmp_path):
    (tmp_path / "bulk.xml").write_bytes(sample("grant.xml") * 100)
    (tmp_path / "paper.pdf").write_bytes(b"%PDF" * 50_000)
    paths, steps = [tmp_path, tmp_path / "missing"], []
    assert len(list(read(paths, steps.append))) == 102
    assert sum(steps) == total_bytes(paths) == len(sample("grant.xml")) * 100 + 200_000
    assert len(steps) > 4


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b" \r\n", "the file is empty"),
        (b"%PDF-1.7", "the PDF is damaged"),
        (b"\x89PNG\r\n", "the image is damaged"),
        (b"\xd0\xcf\x11\xe0" * 200, "the workbook cannot be read"),
        (b"<!DOCTYPE html>\n<html><br>", "holds no text"),
        (b"<catalogue/>", "root element is <catalogue>"),
        (b"<fault><message>No results found</message></fault>", "error message: No results"),
        (b"id,title,abstract,date,lang\n", "a header and no rows"),
        (b"a,b,c,d,e\n1,2,3,4,5", "Its columns are 'a', 'b'"),
        (b"{\\rtf1", "Rich Text"),
        (b"7z\xbc\xaf", "7z"),
        (b"Some notes.", "unknown format"),
        (bytes(range(256)) * 9, "unknown format"),
    ],
)
def test_other_files_are_refused_by_name(load, data, cause):
    documents, [reason] = load(data)
    assert not documents
    assert cause in reason
