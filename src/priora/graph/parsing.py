"""Text to graph."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from priora.documents.document import Document, Passage
from priora.graph.conventions import Conventions, conventions
from priora.graph.elements import layout
from priora.graph.gaps import Article, Pause
from priora.graph.graph import Claim, Graph, Node
from priora.graph.links import Linker
from priora.graph.phrases import Phrase, phrases
from priora.graph.references import Introduced, Names
from priora.language import words
from priora.language.claims import dependencies, numbers
from priora.language.identify import fields
from priora.language.sentences import Span, sentences

Tokeniser = Callable[[str, str], Iterable[words.Token]]

_COLON = re.compile(r"\s*[:：]")
_MOST_ANCESTORS = 30
"""Whose features a claim inherits."""

# What each article means. Only in a claim is "a pump" sure to be a new one, and even there
# "A pump according to claim 1" is not.
_Articles = Mapping[Article, Article]
_CLAIMING: _Articles = {"new": "new", "said": "said", None: None}
_DESCRIBING: _Articles = {"new": None, "said": "said", None: None}
_RECALLING: _Articles = {"new": "said", "said": "said", None: "said"}


def document_graph(document: Document, tokens: Tokeniser = words.tokens) -> Graph:
    return parse(fields(document), tokens)


def parse(groups: Iterable[tuple[str, Sequence[Passage]]], tokens: Tokeniser) -> Graph:
    """The graph of some fields, each with its language."""
    parser = _Parser(tokens)
    for lang, passages in groups:
        if passages[0].field == "claims":
            parser.claims(passages, conventions(lang))
        else:
            for passage in passages:
                parser.prose(passage, conventions(lang))
    return parser.graph


class _Parser:
    def __init__(self, tokens: Tokeniser) -> None:
        self.graph = Graph()
        self._tokens = tokens
        self._linker = Linker(self.graph)
        self._signs: dict[int, str] = {}
        self._names = Names(self._signs)

    def prose(self, passage: Passage, usage: Conventions) -> None:
        self._open(passage, usage)
        found = self._read((0, len(passage.text)), usage, self._names, _DESCRIBING)
        if not usage.is_known:
            self._sentences(passage.text, usage.lang, found)
            return
        for sentence in _runs(found, Pause.SENTENCE):
            clauses, whole, lists = list(_runs(sentence, Pause.CLAUSE)), None, False
            if usage.order == "head last" and not any(p.after.marks_topic for p in clauses[0]):
                clauses.reverse()  # It ends with its subject, as a claim does.
                lists = True
            for clause in clauses:
                subject, holder = self._linker.clause(clause, usage, passage.text, whole, lists)
                lists |= holder is not None
                whole = next((node for node in (holder, whole, subject) if node is not None), None)

    def claims(self, passages: Sequence[Passage], usage: Conventions) -> None:
        texts = [passage.text for passage in passages]
        lines: dict[int, list[Introduced]] = {}
        for passage, number, above in zip(
            passages, numbers(texts), dependencies(texts), strict=True
        ):
            line = _ancestors(lines.get(each, ()) for each in above[:_MOST_ANCESTORS])
            names = Names(self._signs, line)
            claim = Claim(number, above, len(self.graph.passages), layout(passage.text, usage.lang))
            self.graph.claims.append(claim)
            self._open(passage, usage)
            self._elements(claim, usage, names)
            self._names.learn(names.introduced)
            lines[number] = [*line, names.introduced]

    def _elements(self, claim: Claim, usage: Conventions, names: Names) -> None:
        """The preamble names the root, wherever it stands, and each element hangs under that."""
        text, read = self.graph.passages[-1].text, []
        for element in claim.layout.elements:
            recalls = bool(claim.depends_on) and element.part == "preamble"
            articles = _RECALLING if recalls else _CLAIMING
            read.append((element, self._read(element[:2], usage, names, articles)))
        root = whole = None
        for element, clause in sorted(read, key=lambda pair: pair[0].part != "preamble"):
            if not clause:
                continue
            subject, holder = self._linker.clause(clause, usage, text, whole, True)
            root = subject if root is None else root
            if holder is not None and _COLON.match(text, element.end):
                whole = holder  # "a rotor comprising:" opens a list of its own.
            elif whole is None or element.closes_list:
                whole = root

    def _sentences(self, text: str, lang: str, found: list[Phrase]) -> None:
        nodes, spans = self.graph.nodes, list(sentences(text, lang))
        starts = [start for start, _ in spans]
        for place, group in groupby(found, lambda phrase: bisect_right(starts, phrase.start) - 1):
            nodes.append(Node("sentence", len(self.graph.passages) - 1, *spans[place]))
            for phrase in group:
                self._linker.place(phrase.node, len(nodes) - 1, is_part=True)

    def _open(self, passage: Passage, usage: Conventions) -> None:
        self.graph.passages.append(passage)
        self.graph.langs.append(usage.lang)
        self.graph.phrases.append([])

    def _read(
        self, span: Span, usage: Conventions, names: Names, articles: _Articles
    ) -> list[Phrase]:
        """The phrases in a stretch of the open passage, each with the node that it names."""
        graph, nodes, place = self.graph, self.graph.nodes, len(self.graph.passages) - 1
        offset, text = span[0], graph.passages[-1].text[span[0] : span[1]]
        found = phrases(text, usage.lang, self._tokens(text, usage.lang))
        for phrase in found:
            phrase.start += offset
            phrase.end += offset
            phrase.node = fresh = len(nodes)
            if phrase.is_verb:
                nodes.append(Node("relation", place, phrase.start, phrase.end))
                continue
            article = articles[phrase.before.article]
            phrase.node = names.resolve(phrase, fresh, article, noun_first=usage.noun_first)
            if phrase.node == fresh:
                nodes.append(Node("feature", place, phrase.start, phrase.end))
        graph.phrases[-1] += found
        return found


def _ancestors(lines: Iterable[Sequence[Introduced]]) -> list[Introduced]:
    """What some parents and their own ancestors introduce. The first parent's word is the last."""
    nearest_first = list({id(each): each for line in lines for each in reversed(line)}.values())
    del nearest_first[_MOST_ANCESTORS:-1]  # The farthest names what is claimed.
    return nearest_first[::-1]


def _runs(found: list[Phrase], pause: Pause) -> Iterator[list[Phrase]]:
    start = 0
    for place in range(1, len(found)):
        if found[place].before.pause >= pause:
            yield found[start:place]
            start = place
    if found:
        yield found[start:]
