"""Records of several origins, stored with no index built."""

import io
import itertools
import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from priora import Collection
from priora.documents.classes import ClassEntry
from priora.documents.document import Document, Dossier, Sheet
from priora.documents.record import from_record
from priora.ingest.importing import store_documents
from priora.readers import read
from priora.store.database import Store

NUMBER = "EP0700001B1"
ORIGINS = ["record", "office epo", "database ops", "database docdb", "table a", "table b", "pages"]
WORDS = st.sampled_from(["", "A valve", "A valve with a seat.", "Eine Feder drückt die Kugel."])
TEXTS = st.fixed_dictionaries(
    {}, optional={"title": WORDS, "abstract": WORDS, "claims": st.lists(WORDS, max_size=3)}
)
FACTS = st.fixed_dictionaries(
    {},
    optional={
        "lang": st.sampled_from(["de", "en"]),
        "versions": st.dictionaries(st.sampled_from(["de", "en", "fr"]), TEXTS),
        "ipc": st.lists(st.sampled_from(["F16K 1/00", "F16K 3/00", "F04D"])),
        "published": st.sampled_from(["1999", "1999-01-20", "2001-02"]),
        "inventors": st.lists(st.sampled_from(["A", "B"])),
        "cites": st.lists(st.sampled_from(["US4000001", {"id": "US4000001A", "category": "X"}])),
    },
)
RECORDS = st.dictionaries(
    st.sampled_from(ORIGINS), st.builds(dict.__or__, TEXTS, FACTS), min_size=2, max_size=4
).map(lambda found: [record(origin, **facts) for origin, facts in found.items()])
PNG = b"\x89PNG and so on"


def record(origin, **facts):
    return replace(from_record({"id": NUMBER} | facts), origin=origin)


@pytest.fixture
def stored(tmp_path):
    """A collection that holds just these arrivals."""
    names = itertools.count()

    def store(*arrivals):
        folder = tmp_path / str(next(names))
        with Store(folder).writing(create=True) as records:
            assert store_documents(records, arrivals).failed == ()
        return Collection(folder)

    return store


def exported(collection):
    text = io.StringIO()
    collection.export(text)
    return text.getvalue()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(RECORDS, st.randoms())
def test_any_order_gives_one_collection_and_it_imports_back(stored, tmp_path, records, chance):
    lines = exported(stored(*records))
    assert exported(stored(*chance.sample(records, len(records)))) == lines
    (tmp_path / "export").write_text(lines, "utf-8")
    assert exported(stored(*read([tmp_path / "export"]))) == lines


@pytest.mark.parametrize("origin", ["record", "database ops"])
@pytest.mark.parametrize("lang", [None, "de"])
def test_three_parts_from_one_origin(stored, origin, lang):
    parts = [
        record(origin, title="Ventil", published="1999-01-20"),
        record(origin, lang=lang, claims=["1. Ventil, bei dem eine Feder die Kugel drückt."]),
        record(origin, description=["Die Größe des Ventils ist frei wählbar."]),
    ]
    [line] = {exported(stored(*order)) for order in itertools.permutations(parts)}
    assert (json.loads(line)["lang"], json.loads(line)["title"]) == ("de", "Ventil")


def test_the_replies_of_ops(stored, shared):
    folder = shared / "formats" / "epo_ops"
    names = ("biblio", "claims", "description", "family")
    parts = [next(read([folder / f"{name}.xml"])) for name in names]
    [line] = {exported(stored(*order)) for order in itertools.permutations(parts)}
    found = json.loads(line)
    assert (found["lang"], len(found["claims"]), found["versions"].keys()) == (
        "en",
        15,
        {"de", "fr"},
    )


RICH = {
    "lang": "en",
    "title": "Check valve",
    "abstract": "A ball closes. A spring holds it.",
    "claims": ["1. A valve.", "2. The valve of claim 1, with a ball."],
    "ipc": ["F16K 15/04", "F16K 1/00"],
    "published": "1999-01-20",
    "inventors": ["A", "B"],
    "cites": [{"id": "US4000001A", "category": "X"}, "US4000002A"],
}
POOR = {
    "abstract": "A ball closes...",
    "claims": ["1. A valve."],
    "ipc": ["F16K 1/00"],
    "published": "1999",
    "inventors": ["B"],
    "cites": ["US4000001A"],
}


@pytest.mark.parametrize("rich_origin", ["record", "office epo", "table a"])
@pytest.mark.parametrize("poor_origin", ["record", "database ops", "pages"])
def test_poorer_never_overwrites_richer(stored, rich_origin, poor_origin):
    for order in itertools.permutations([record(rich_origin, **RICH), record(poor_origin, **POOR)]):
        document = stored(*order).show(NUMBER)
        assert set(document.ipc) == set(RICH["ipc"])
        assert replace(document, ipc=()) == replace(record("", **RICH), ipc=())


def test_printed_pages_only_fill_gaps(stored):
    scan = record("pages", abstract=RICH["abstract"] + " 7 / Fig", ipc="F16K 75/04", filed="1995")
    assert stored(record("table a", **RICH), scan).show(NUMBER) == record("", **RICH, filed="1995")


def test_the_users_record_corrects_the_office_for_good(stored):
    office = record("office epo", **RICH)
    assert stored(office, record("record", title="Tap"), office).show(NUMBER).text.title == "Tap"


def test_the_users_classes_replace_the_offices(stored):
    own = record("record", ipc=["F16K 15/04", "F04D 1/00"])
    for order in itertools.permutations([record("office epo", **RICH), own]):
        assert stored(*order).show(NUMBER).ipc == own.ipc


def test_the_users_translation_becomes_a_version(stored):
    own = record("record", lang="de", title="Ventil")
    document = stored(record("office epo", **RICH), own).show(NUMBER)
    assert (document.lang, document.versions) == ("en", {"de": own.text})


def test_the_same_text_corrects_the_offices_language(stored):
    records = (
        record(o, lang=lang, title="Ventil") for o, lang in [("office", "en"), ("record", "de")]
    )
    document = stored(*records).show(NUMBER)
    assert (document.lang, document.versions) == ("de", {})


def test_a_draft_may_be_shortened(stored):
    drafts = (from_record({"id": "draft"} | facts) for facts in (RICH, POOR))
    assert stored(*drafts).show("draft").text.claims == ("1. A valve.",)


def test_a_table_without_kinds_joins_the_publication_in_either_order(stored):
    row = replace(record("table a", inventors="A"), id="EP0700001")
    for order in itertools.permutations([row, record("office epo", title="Valve")]):
        assert [json.loads(line)["id"] for line in exported(stored(*order)).splitlines()] == [
            NUMBER
        ]


def test_sheets_outlive_an_update_and_go_with_their_document(stored):
    sheets = tuple(Sheet(f"page {n}", PNG) for n in (10, 2))
    collection = stored(Dossier((record("pages"),), sheets), record("office epo", title="Valve"))
    assert collection.drawings(NUMBER) == [sheets[1], sheets[0]]
    with Store(collection.folder).writing() as records:
        records.delete(records.resolve(NUMBER))
        assert records.sheet_keys() == []


def test_drawings_and_classes_import_back(stored, tmp_path, monkeypatch):
    monkeypatch.setattr("priora.documents.exchange._IMAGE_BYTES_A_LINE", 2 * len(PNG))
    drawn = Dossier((Document(NUMBER, origin="pages"),), tuple(Sheet(n, PNG) for n in "abc"))
    entry = ClassEntry("F16K 15/04", "cpc", "en", "Balls", "F16K 15/02")
    first = stored(record("office epo", **RICH), drawn, entry)
    report = first.export(tmp_path / "export.jsonl")
    second = stored(*read([tmp_path / "export.jsonl"]))
    assert (report.documents, report.classes, len(exported(first).splitlines())) == (1, 1, 3)
    assert (exported(second), second.info()) == (exported(first), first.info())


def test_an_edit_to_an_export_counts(stored, tmp_path):
    lines = exported(stored(record("database ops", versions={"en": {"title": "Valve"}})))
    (tmp_path / "edited").write_text(lines.replace("Valve", "Tap", 1), "utf-8")
    assert stored(*read([tmp_path / "edited"])).show(NUMBER).text.title == "Tap"
