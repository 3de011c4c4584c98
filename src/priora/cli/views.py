"""Results as a person reads them. Documents' text is never taken for markup."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from priora.cli.terminal import counted, printable
from priora.documents.document import Document, Passage
from priora.language.claims import dependencies
from priora.language.languages import language
from priora.store.info import Info

if TYPE_CHECKING:
    from priora.search.results import Evidence, Hit, Member, Results

_LABELS = {"P": "P document", "E": "E document", "unknown": "date to be checked"}
_MOST_GLOSSES = 8


def results_view(results: "Results") -> Iterator[RenderableType]:
    for rank, hit in enumerate(results.hits, 1):
        yield from _hit(rank, hit, results.lang)
    scope = f"{results.searched:,} of {counted(results.documents, 'document')}"
    read_as = language(results.lang).name
    yield Text(f"{counted(len(results.hits), 'hit')}. Searched {scope}; query read as {read_as}.")


def _hit(rank: int, hit: "Hit", query_lang: str) -> Iterator[RenderableType]:
    facts = f"{hit.lang or 'und'}  {_standing(hit)}"
    yield Text.assemble(
        f"{rank}. ", (printable(hit.id), "bold"), f"  {facts}  ", (f"{hit.score:.2f}", "dim")
    )
    body = _two_columns()
    if hit.title and hit.title not in (evidence.text for evidence in hit.evidence):
        body.add_row("title", printable(hit.title))
    if hit.family:
        body.add_row("family", printable(", ".join(map(_member, hit.family))))
    for evidence in hit.evidence:
        body.add_row(_place(evidence), _marked(evidence))
        if (evidence.version or hit.lang) != query_lang and evidence.matches:
            glosses = list(
                dict.fromkeys(
                    f"{m.text} {'≈' if m.guessed else '='} {m.query}" for m in evidence.matches
                )
            )
            body.add_row("", Text(printable(", ".join(glosses[:_MOST_GLOSSES])), "dim"))
    if hit.evidence and not hit.evidence[0].matches:
        body.add_row("", Text("No word matches: found by its subject or its citations.", "dim"))
    yield body
    yield ""


def _member(member: "Member") -> str:
    return f"{member.id} ({_standing(member)})"


def _standing(publication: "Hit | Member") -> str:
    label = publication.label and _LABELS.get(publication.label, publication.label)
    return ", ".join(filter(None, [publication.published or "undated", label]))


def _marked(evidence: "Evidence") -> Text:
    """The quotation with its matches in colour or, where there is no colour, in «brackets»."""
    quoted = Text(printable(evidence.text).replace("\n", " "))
    for match in evidence.matches:
        quoted.stylize("bold yellow", match.start - evidence.start, match.end - evidence.start)
    if Console().color_system:
        return quoted
    inside = {place for span in quoted.spans for place in range(span.start, span.end)}
    runs = groupby(enumerate(quoted.plain), lambda character: character[0] in inside)
    pieces = ((marked, "".join(character for _, character in run)) for marked, run in runs)
    return Text("".join(f"«{piece}»" if marked else piece for marked, piece in pieces))


def _place(passage: "Evidence | Passage") -> str:
    place: str = passage.field
    if passage.paragraph:
        place = f"[{printable(passage.paragraph)}]"
    elif passage.index is not None:
        place = f"{'claim' if passage.field == 'claims' else 'para.'} {passage.index + 1}"
    return f"{place} {passage.version or ''}".rstrip()


def document_view(document: Document) -> Iterator[RenderableType]:
    facts = {
        "language": document.lang,
        "published": document.published,
        "filed": document.filed,
        "priority": document.priority,
        "IPC": ", ".join(document.ipc),
        "CPC": ", ".join(document.cpc),
        "applicants": "; ".join(document.applicants),
        "inventors": "; ".join(document.inventors),
        "family": ", ".join(document.family) or document.family_id,
        "cites": ", ".join(dict.fromkeys(citation.id for citation in document.cites)),
    }
    body = _two_columns()
    for name, value in facts.items():
        if value:
            body.add_row(name, printable(str(value)))
    for (_, field), group in groupby(document.passages(), lambda p: (p.version, p.field)):
        passages = list(group)
        parents = dependencies([passage.text for passage in passages]) if field == "claims" else []
        body.add_row()
        for passage, above in zip_longest(passages, parents):
            depends = f"  (depends on {', '.join(map(str, above))})" if above else ""
            body.add_row(_place(passage), Text.assemble(printable(passage.text), (depends, "dim")))
    yield Text(printable(document.id), "bold")
    yield body


def info_view(info: Info) -> Iterator[RenderableType]:
    yield f"{counted(info.documents, 'document')}; the model was learned at {info.trained_on:,}."
    if info.waiting:
        yield f"Not yet searchable: {info.waiting:,}."
    yield printable(f"Pretrained channel: {info.pretrained or 'off'}.")
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("language")
    for heading in ("documents", "words", "induced", "learned"):
        table.add_column(heading, justify="right")
    table.add_column("dictionaries")
    for code in dict.fromkeys([*info.languages, *info.lexicon]):
        row = [f"{code}  {language(code).name}", f"{info.languages.get(code, 0):,}"]
        if has := info.lexicon.get(code):
            row += [f"{amount:,}" for amount in (has.words, has.induced, has.learned)]
            row.append(printable(", ".join(has.dictionaries)) or "none")
        table.add_row(*row)
    yield ""
    yield table


def _two_columns() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", justify="right", min_width=11, no_wrap=True)
    grid.add_column(overflow="fold")
    return grid
