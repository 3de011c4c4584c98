"""Which column holds what, by the headers that vendors and people give them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from priora.documents.languages import known_language
from priora.documents.merge import TEXT_FIELDS
from priora.errors import InputError

Row = tuple[str, list[str] | InputError]
"""Where it is, in words, and its cells or what is wrong with them."""

# Where several columns give one field, the one named first here counts first.
_HEADERS = {
    "id": """
        publication number, display key, publication no, publication nr, pub no, pub number,
        publication id, patent number, patent no, patent nr, document number, document no,
        document id, doc no, doc number, doc id, patent id, pn, 公开(公告)号, 公开号, 公告号,
        专利号, 公開番号, 公報番号, 文献番号, 공개번호, veröffentlichungsnummer, patentnummer,
        numéro de publication, número de publicación, publication, patent, id, application id,
        number, nummer
    """,
    "country": "country code, jurisdiction, country, office, authority, cc",
    "kind": "kind, kind code",
    "lang": "lang, language, publication language, sprache, langue",
    "title": """
        title, invention title, patent title, title of invention, ti, 标题, 发明名称, 专利名称,
        発明の名称, 발명의 명칭, titel, bezeichnung, titre, título
    """,
    "abstract": """
        abstract, patent abstract, summary, ab, 摘要, 要約, 요약, zusammenfassung, abrégé, resumen
    """,
    "claims": """
        claims, claim text, claims text, claim, independent claims, first claim, claim 1,
        权利要求, 权利要求书, 独立权利要求, 第一权利要求, 請求の範囲, 請求項, 청구항, ansprüche,
        revendications
    """,
    "description": """
        description, specification, full description, text, 说明书, 明細書, beschreibung
    """,
    "ipc": """
        ipc, ipcr, ipcr classifications, ipc classifications, ipc classification, ipc classes,
        ipc class, ipc codes, ipc code, international classification,
        international patent classification, int cl, ipc分类号, ipc分类, ipc main class, main ipc,
        ipc主分类号, ipc분류, ipc-hauptklasse
    """,
    "cpc": """
        cpc, cpc classifications, cpc classification, cpc classes, cpc class, cpc codes, cpc code,
        cooperative patent classification, cpc分类号, cpc분류
    """,
    "published": """
        publication date, published, date published, date of publication, pub date, published on,
        pd, 公开(公告)日, 公开日, 公告日, 公開日, 公知日, 공개일자, veröffentlichungsdatum,
        date de publication, fecha de publicación, earliest publication, issue date, grant date,
        patent date, date, datum
    """,
    "year": "publication year, year published, year, 公开(公告)年, jahr",
    "filed": """
        filing date, application date, date of application, filed, date filed, filed on,
        filing/creation date, 申请日, 出願日, 출원일자, anmeldedatum, anmeldetag, date de dépôt
    """,
    "priority": """
        earliest priority date, earliest priority, priority date, priority, 最早优先权日, 优先权日,
        優先日, prioritätsdatum, date de priorité
    """,
    "priority_claims": "priority numbers, priority number, priority data, priorities, 优先权号",
    "application_number": "application number, application no, 申请号, 出願番号, 출원번호",
    "applicants": """
        applicants, applicant, applicant name, assignees, assignee, original assignee,
        [标]原始申请(专利权)人, 原始申请(专利权)人, 申请人, 申请(专利权)人, current assignee,
        [标]当前申请(专利权)人, 当前申请(专利权)人, 出願人, 出願人/権利者, 출원인, anmelder,
        anmelder/inhaber, déposant
    """,
    "inventors": """
        inventors, inventor, inventor name, inventor/author, authors, author, 发明人, 発明者,
        발명자, erfinder, inventeur
    """,
    "family": "family members, simple family, 简单同族",
    "family_id": "family number, family id, simple family id, docdb family id, family",
    "cites": """
        cites, citations, cited patents, patent citations, backward citations, references cited,
        patents cited in the search report, patents cited during examination,
        patents cited by the applicant, patents used in opposition, other patent citations,
        international search citation, supplementary international search citation, 引用专利
    """,
}
FIELDS = tuple(_HEADERS)
_LONGEST_HEADER = 200
# 标题(译)(English), Title (Translated)(English), abstract_de
_IN_LANGUAGE = re.compile(r"(.+?)[ _(\[-]+(?:(?:译|translated)\W*)?(\w+)[)\]]?")


def _key(header: str) -> str:
    """What is left of a header without its case, spaces and punctuation: `I P C` is `ipc`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header).casefold())


_KNOWN = {
    _key(header): (field, rank)
    for field, headers in _HEADERS.items()
    for rank, header in enumerate(headers.split(","))
}


@dataclass(frozen=True, slots=True)
class Header:
    cells: Sequence[str]
    places: Mapping[tuple[str, str | None], list[int]]
    """The columns of each field, and for a text the language that its header names."""

    @property
    def is_usable(self) -> bool:
        return ("id", None) in self.places and len(self.places) > 1

    @property
    def signature(self) -> str:
        """The same for two exports of one service."""
        columns = (place for places in self.places.values() for place in places)
        return ",".join(sorted(_key(self.cells[place]) for place in columns))


def header_of(cells: Sequence[str], chosen: Mapping[str, str]) -> Header:
    """How a row reads if it is the header. `chosen` gives the user's own header for a field."""
    own = {_key(header): field for field, header in chosen.items()}
    ranked: dict[tuple[str, str | None], list[tuple[int, int]]] = defaultdict(list)
    for place, cell in enumerate(cells):
        if len(cell) > _LONGEST_HEADER:
            continue
        key, lang = _key(cell), None
        if key in own:
            ranked[own[key], None].append((-1, place))
            continue
        worded = _IN_LANGUAGE.fullmatch(unicodedata.normalize("NFKC", cell).casefold().strip())
        if key not in _KNOWN and worded and (lang := known_language(worded[2])):
            key = _key(worded[1])
        field, rank = _KNOWN.get(key, ("", 0))
        if field and field not in chosen and (lang is None or field in TEXT_FIELDS):
            ranked[field, lang].append((rank, place))
    return Header(cells, {name: [place for _, place in sorted(at)] for name, at in ranked.items()})


def column_map(pairs: Mapping[str, str] | Iterable[str]) -> dict[str, str]:
    """Each field's header, from `FIELD=HEADER` or the other way round."""
    if isinstance(pairs, Mapping):
        pairs = [f"{field}={header}" for field, header in pairs.items()]
    pairs = [pairs] if isinstance(pairs, str) else pairs
    chosen = {}
    for pair in (part for each in pairs for part in re.split(r",(?=[^,=]+=)", each)):
        left, _, right = (side.strip() for side in pair.partition("="))
        field, header = (left, right) if left in FIELDS or right not in FIELDS else (right, left)
        if field.lower() not in FIELDS or not header:
            raise InputError(f"--map {pair!r}: write FIELD=HEADER, with one of {', '.join(FIELDS)}")
        chosen[field.lower()] = header
    return chosen
