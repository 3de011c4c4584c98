import gzip
import hashlib
import io
import json
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from priora import InputError, NotFoundError
from priora.lexicon import formats, public
from priora.lexicon.glossary import read_glossary

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
ARTICLES = [
    ("00databaseinfo", "A dictionary made for this test.\n"),
    (
        "ventil",
        'Ventil /vɛnˈtiːl/ <n>\n [techn.] valve <n>, tap\n  "ein Ventil" - a valve\n see: {Hahn}\n',
    ),
    ("feder", "Feder\n1. spring\n2. feather (of a bird)\n"),
]
EDICT = "弁;瓣(oK) [べん] /(n) (1) valve/(n) (2) petal (of a (wild) flower)/(P)/EntL123X/\n"


def dictd_files():
    index, body = "", b""
    for key, article in ARTICLES:
        place = (DIGITS[n // 64] + DIGITS[n % 64] for n in (len(body), len(article.encode())))
        index += "\t".join([key, *place]) + "\n"
        body += article.encode()
    return {".index": index.encode(), ".dict.dz": gzip.compress(body)}


def write_dictd(stem):
    stem.parent.mkdir(parents=True, exist_ok=True)
    for suffix, content in dictd_files().items():
        stem.with_suffix(suffix).write_bytes(content)
    return stem.with_suffix(".index")


def found(collection, text, **options):
    return [hit.id for hit in collection.search(text, **options).hits]


GERMAN = [
    {"id": "de", "lang": "de", "abstract": "Die Ventilfedern sind aus Stahl."},
    {"id": "en", "lang": "en", "abstract": "A pump."},
]


def test_each_format_gives_bare_glosses(tmp_path):
    assert list(formats.read_dictd(write_dictd(tmp_path / "d"))) == [
        ("Ventil", ["valve", "tap"]),
        ("Feder", ["spring", "feather"]),
    ]
    (tmp_path / "e").write_text(EDICT, "euc_jis_2004")
    assert list(formats.read_edict(tmp_path / "e")) == [(w, ["valve", "petal"]) for w in "弁瓣"]
    (tmp_path / "c").write_text(
        "# made up\n閥 阀 [fa2] /valve; tap (tech.)/CL:個|个[ge4]/\n", "utf-8"
    )
    assert list(formats.read_cedict(tmp_path / "c")) == [(w, ["valve", "tap"]) for w in "阀閥"]


@pytest.mark.parametrize(
    "content",
    [
        "Ventil\tvalve; tap\nZiel\ttarget\n",
        "Ventil,valve;tap\nZiel,target,\n",
        '\ufeffGerman;English\r\nVentil;"valve;tap"\r\n;\r\nZiel;target\r\n',
        'Our terms\n\nEnglish term,Deutsch\n"valve; tap", Ventil\ntarget,Ziel',
        "# a comment\nRow,en,fr,de,note\n1,valve;tap,,Ventil,checked\n2,pipe,tuyau\n3,target,,Ziel",
        "Term,Translation\nVentil,valve;tap\nZiel,target\n",
    ],
)
def test_a_glossary_as_people_save_it(tmp_path, content):
    (tmp_path / "terms.csv").write_bytes(content.encode())
    articles = list(read_glossary(tmp_path / "terms.csv", "de"))
    assert articles == [("Ventil", ["valve", "tap"]), ("Ziel", ["target"])]


def test_an_added_dictionary_translates_inflected_compounds_until_it_is_removed(
    collection, tmp_path
):
    collection.add(GERMAN)
    assert found(collection, "spring") == []
    added = collection.lexicon_add(write_dictd(tmp_path / "mine"), "de")
    assert collection.lexicon_list() == [added]
    assert found(collection, "spring") == found(collection, "valves") == ["de"]
    assert collection.info().lexicon["de"].dictionaries == ("mine.index",)
    collection.lexicon_remove("mine.index")
    assert found(collection, "spring") == []
    with pytest.raises(NotFoundError):
        collection.lexicon_remove("mine.index")


@pytest.mark.parametrize(
    ("lang", "term", "text", "quoted"),
    [
        ("fr", "pompe à chaleur", "Les pompes à chaleur tournent.", "pompes à chaleur"),
        ("zh", "蓝色阀门", "该蓝色阀门关闭入口。", "蓝色阀门"),
    ],
)
def test_a_glossary_phrase_works_both_ways(collection, tmp_path, lang, term, text, quoted):
    (tmp_path / "terms.tsv").write_text(f"{term}\tgizmo\n", "utf-8")
    collection.lexicon_add(tmp_path / "terms.tsv", lang)
    collection.add([{"id": lang, "lang": lang, "abstract": text}, {"id": "en", "title": "Gizmos"}])
    (hit,) = collection.search("gizmo", lang=lang).hits
    assert [match.text for match in hit.evidence[0].matches] == [quoted]
    assert "en" in found(collection, term)


def test_a_glossary_overrules_the_dictionary_and_can_be_replaced(collection, tmp_path):
    collection.add([{"id": "zh", "title": "阀门"}, {"id": "en", "lang": "en", "title": "Pump"}])
    for english, gone in (("stopcock", "valve"), ("faucet", "stopcock")):
        (tmp_path / "terms.tsv").write_text(f"阀门\t{english}\n", "utf-8")
        collection.lexicon_add(tmp_path / "terms.tsv", "zh")
        assert (found(collection, english), found(collection, gone)) == (["zh"], [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"Ventil,valve\nFeder\n", "line 2"),
        ("a.csv", "Größe,size\n".encode("latin-1"), "not UTF-8"),
        ("a.csv", b"", "no entries"),
        ("a.csv", b"Ventil,valve,checked\n", "add a header"),
        ("a.csv", b"de,en,note\nVentil,,ask\n", "no translation"),
        ("a.csv", b"fr,en\nsoupape,valve\n", "no column in de"),
        ("a.xlsx", b"PK", "which format"),
        ("a.index", b"a\tA\tB\n", "a.dict.dz"),
    ],
)
def test_a_bad_dictionary_is_refused_with_its_cause(collection, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        collection.lexicon_add(tmp_path / name, "de")
    assert collection.lexicon_list() == []


def test_a_dictionary_installed_later_is_used_from_the_next_import(collection, tmp_path):
    collection.add(GERMAN)
    write_dictd(tmp_path / "system/dictd/freedict-deu-eng")
    collection.add(GERMAN)
    assert found(collection, "spring") == ["de"]


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """A server on this machine that stands in for FreeDict and EDRDG."""
    root, packed = tmp_path / "www", io.BytesIO()
    (root / "pub/Nihongo").mkdir(parents=True)
    (root / "pub/Nihongo/edict2.gz").write_bytes(gzip.compress(EDICT.encode("euc_jis_2004")))
    with tarfile.open(fileobj=packed, mode="w:xz") as archive:
        for suffix, content in dictd_files().items():
            member = tarfile.TarInfo(f"deu-eng/deu-eng{suffix}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    (root / "deu-eng.tar.xz").write_bytes(packed.getvalue())
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)
    )
    address = f"http://127.0.0.1:{server.server_port}"
    checksum = hashlib.sha512(packed.getvalue()).hexdigest()
    release = {"platform": "dictd", "URL": f"{address}/deu-eng.tar.xz", "checksum": checksum}
    catalogue = [{"software": {}}, {"name": "deu-eng", "releases": [{"platform": "src"}, release]}]
    (root / "freedict-database.json").write_text(json.dumps(catalogue))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    monkeypatch.setenv("PRIORA_DICTIONARY_MIRROR", address)
    monkeypatch.setenv("PRIORA_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("PRIORA_OFFLINE")
    yield server, root
    server.shutdown()
    server.server_close()


def test_dictionaries_are_downloaded_when_a_collection_needs_them(collection, publisher):
    collection.add([*GERMAN, {"id": "ja", "lang": "ja", "title": "弁が閉じる"}])
    assert set(found(collection, "valve")) == {"de", "ja"}


def test_a_failed_download_is_named_and_leaves_nothing(publisher):
    server, root = publisher
    (root / "deu-eng.tar.xz").write_bytes(b"cut short")
    (root / "pub/Nihongo/edict2.gz").unlink()
    failures = public.fetch(["de", "fr", "ja", "zh", "ko"])
    causes = {"de": "checksum", "fr": "no release", "ja": "404"}
    assert {lang: causes[lang] in reason for lang, reason in failures.items()} == dict.fromkeys(
        causes, True
    )
    server.shutdown()
    server.server_close()
    assert all("could not be reached" in reason for reason in public.fetch(["de", "fr"]).values())
    assert not any(map(public.name_at_hand, causes))
