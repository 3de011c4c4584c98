"""Text to graph."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from priora.documents.document import Document, Passage
from priora.graph.conventions import Conventions, conventions
from priora.graph.elements import Element, layout
from priora.graph.graph import Claim, Graph, Node
from priora.graph.links import Linker
from priora.graph.phrases import Pause, Phrase, phrases
from priora.graph.references import Names
from priora.language import words
from priora.language.claims import dependencies, numbers
from priora.language.identify import fields
from priora.language.sentences import Span, sentences

Tokeniser = Callable[[str, str], Iterable[words.Token]]

_MOST_PARENTS = 20
"""Whose features a claim inherits."""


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
        self._names = Names()

    def prose(self, passage: Passage, usage: Conventions) -> None:
        self._open(passage, usage)
        found = self._read((0, len(passage.text)), usage, self._names)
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
        scopes: dict[int, Names] = {}
        for passage, number, above in zip(
            passages, numbers(texts), dependencies(texts), strict=True
        ):
            parents = [scopes[each] for each in above[:_MOST_PARENTS] if each in scopes]
            scopes[number] = names = Names(reversed(parents))  # The first parent's word stands.
            claim = Claim(number, above, len(self.graph.passages), layout(passage.text, usage.lang))
            self.graph.claims.append(claim)
            self._open(passage, usage)
            self._elements(claim.layout.elements, usage, names)
            self._names.learn(names)

    def _elements(self, elements: Sequence[Element], usage: Conventions, names: Names) -> None:
        """The preamble names the root, wherever it stands, and each element hangs under that."""
        text = self.graph.passages[-1].text
        read = [(element, self._read(element[:2], usage, names)) for element in elements]
        root = whole = None
        for element, clause in sorted(read, key=lambda pair: pair[0].part != "preamble"):
            if not clause:
                continue
            subject, holder = self._linker.clause(clause, usage, text, whole, True)
            root = subject if root is None else root
            if holder is not None and text[element.end :].lstrip()[:1] in (":", "："):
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

    def _read(self, span: Span, usage: Conventions, names: Names) -> list[Phrase]:
        """The phrases in a stretch of the open passage, each with the node that it names."""
        graph, nodes, place = self.graph, self.graph.nodes, len(self.graph.passages) - 1
        offset, text = span[0], graph.passages[-1].text[span[0] : span[1]]
        found = phrases(text, usage.lang, self._tokens(text, usage.lang))
        is_claim, noun_first = graph.passages[-1].field == "claims", usage.noun_first
        for phrase in found:
            phrase.start += offset
            phrase.end += offset
            phrase.node = fresh = len(nodes)
            if phrase.is_verb:
                nodes.append(Node("relation", place, phrase.start, phrase.end))
                continue
            phrase.node = names.resolve(phrase, fresh, noun_first=noun_first, is_claim=is_claim)
            if phrase.node == fresh:
                nodes.append(Node("feature", place, phrase.start, phrase.end))
        graph.phrases[-1] += found
        return found


def _runs(found: list[Phrase], pause: Pause) -> Iterator[list[Phrase]]:
    start = 0
    for place in range(1, len(found)):
        if found[place].before.pause >= pause:
            yield found[start:place]
            start = place
    if found:
        yield found[start:]
