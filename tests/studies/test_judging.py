import zipfile

import pytest

from priora import InputError, lab, studies
from priora.reports.workbook import Sheet, write_workbook

OUTPUTS = {
    "alpha": [f"good {n}" for n in range(9)] + ["=same"],
    "omega": [f"bad {n}" for n in range(9)] + ["=same"],
}


def filled(path, rows, rate):
    write_workbook(path, [Sheet("a", rows[0], [row[:2] + rate(row[1]) for row in rows[1:]])])
    return path


def test_rating_sheets_out_and_in(tmp_path, workbook):
    *books, key = studies.sheets(OUTPUTS, tmp_path / "round", raters=2).files
    first, second = (workbook(book)["Ratings"] for book in books)
    assert len(first) == 1 + 19
    assert first != second
    assert sorted(first) == sorted(second)
    archive = zipfile.ZipFile(books[0])
    assert not any(b"omega" in archive.read(name) for name in archive.namelist())
    marks = {"g": 5, "b": 1, "=": 3}
    back = [
        filled(tmp_path / "1.xlsx", first, lambda text: [marks[text[0]]] * 2),
        filled(tmp_path / "2.xlsx", second, lambda text: [marks[text[0]], None]),
    ]
    result = lab.ratings(key, back, out=tmp_path / "human.tsv")
    alpha, omega = result.systems
    assert (alpha.name, alpha.scores["adequacy"], omega.scores["fluency"]) == ("alpha", 4.8, 1.2)
    assert alpha.scores["z"] == pytest.approx(-omega.scores["z"])
    assert result.agreement == {"adequacy": 1, "fluency": None}
    assert "no fluency: 19" in result.notes[0]

    (tmp_path / "docs").write_text("\n".join("aabbccddee"))
    study = studies.study(
        OUTPUTS, {"r": OUTPUTS["alpha"]}, documents=tmp_path / "docs", human=tmp_path / "human.tsv"
    )
    assert study.systems[0].scores["human"] == pytest.approx(alpha.scores["z"])


def test_wrong_sheets_are_named_and_none_is_overwritten(tmp_path, workbook):
    book, key = studies.sheets(OUTPUTS, tmp_path / "a", sample=3).files
    other, _ = studies.sheets(OUTPUTS, tmp_path / "b", sample=4).files
    with pytest.raises(InputError, match="another round"):
        lab.ratings(key, other)
    with pytest.raises(InputError, match="no ratings yet"):
        lab.ratings(key, book)
    with pytest.raises(InputError, match="line 2: adequacy: 6 is not from 1 to 5"):
        lab.ratings(key, filled(tmp_path / "x.xlsx", workbook(book)["Ratings"], lambda _: [6, 1]))
    with pytest.raises(InputError, match="not overwritten"):
        studies.sheets(OUTPUTS, tmp_path / "a")


def test_a_pool_out_and_in(tmp_path, write, workbook, collection):
    collection.add([{"id": "b", "lang": "en", "title": "Valve", "abstract": "It closes."}])
    runs = {"x": {"1": ["c", "a", "deep"]}, "y": {"1": ["b", "c"]}}
    known, path = write("qrels", "1 0 a 1"), tmp_path / "pool.xlsx"
    pooled = studies.pool(runs, path, depth=2, qrels=known, collection=collection)
    header, *rows = workbook(path)["Pool"]
    assert [row[1:4] for row in rows] == [["a", 1, ""], ["b", "", "Valve"], ["c", "", ""]]
    assert (pooled.items, pooled.notes) == (2, ("The collection has no text for c.",))
    rows[1][2] = 2
    write_workbook(path, [Sheet("Pool", header, rows)])
    assert list(studies.convert(path, "trec")) == ["1 0 a 1\n", "1 0 b 2\n"]
    with pytest.raises(InputError, match="not overwritten"):
        studies.pool(runs, path)
