"""How the phrases of a clause hang together: parts under their wholes, verbs between features."""

from priora.graph.conventions import Conventions
from priora.graph.graph import PART_OF, REFERS_TO, RELATED, Edge, Graph
from priora.graph.order import head_first
from priora.graph.phrases import Phrase


class Linker:
    """Gives a graph's nodes their parents and edges. The first word on a node's parent stands."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._nodes = graph, graph.nodes
        self._edges: set[tuple[int, int]] = set()
        self._parents: set[int] = set()

    def clause(
        self, clause: list[Phrase], usage: Conventions, text: str, whole: int | None, is_item: bool
    ) -> tuple[int | None, int | None]:
        """Hangs a clause under `whole`. `is_item` says that it stands in a list of its parts.

        Returns the clause's subject, and the last node that it gave parts to.
        """
        first = subject = holder = last = None
        verb: Phrase | None = None
        is_used = is_part = False
        for gap, phrase in head_first(clause, usage):
            node = phrase.node
            if phrase.is_verb:
                self.place(node, whole if subject is None else subject)
                verb, is_used = phrase, False
                continue
            if verb and not (is_used and gap.link != "also") and gap.link != "has":
                actor = self._nodes[verb.node].parent
                self._relate(actor, verb, node, text, gap.label if usage.verb_leads else "")
                is_used, is_part = True, False
            elif last is None:
                self.place(node, whole, is_part=is_item and gap.article != "said")
                subject = node
            elif gap.link == "has" or _closes_with_having(gap.label, clause, usage):
                holder = last if subject is None or verb is None else subject
                self.place(node, holder, is_part=True)
                subject, verb, is_part = node, None, True
            elif gap.link == "also":
                is_sibling = is_part or (is_item and last == first)
                self.place(node, holder if is_part else whole, is_part=is_sibling)
                subject = node if is_sibling else subject
            elif gap.link == "of" and not (is_item and whole is None and last == first):
                # What is claimed stays the root: "a method of drying" is no part of drying.
                self._belongs(last, node)
            else:
                self.place(node, last)
                self._edge(last, node, gap.label or RELATED)
            first, last = node if first is None else first, node
        if verb and not is_used and usage.verb_last and last is not None:
            self._relate(subject, verb, last, text, "")
        if clause[-1].after.link == "has" and usage.order != "head last":
            holder = subject
        return first, holder

    def place(self, node: int, parent: int | None, *, is_part: bool = False) -> None:
        if parent is None or self._nodes[node].parent is not None or self._is_above(node, parent):
            return
        self._nodes[node].parent = parent
        self._parents.add(parent)
        if is_part:
            self._edge(node, parent, PART_OF)

    def _relate(self, actor: int | None, verb: Phrase, node: int, text: str, joint: str) -> None:
        if node == actor:
            return
        if self._nodes[node].passage == self._nodes[verb.node].passage:
            self.place(node, verb.node)
        self._edge(verb.node, node, REFERS_TO)
        if actor is not None:
            self._edge(actor, node, f"{text[verb.start : verb.end]} {joint}".rstrip())

    def _belongs(self, part: int, whole: int) -> None:
        """ "An end of the shaft" goes under the shaft, which takes its place if it has none."""
        at, above = self._nodes[part], self._nodes[part].parent
        if part in self._parents or self._is_above(part, whole):
            self.place(whole, part)
        elif at.passage == len(self._graph.passages) - 1:
            self.place(whole, above)
            at.parent = None
            self.place(part, whole)
        self._edge(part, whole, PART_OF)

    def _is_above(self, node: int, other: int | None) -> bool:
        if node not in self._parents:
            return node == other
        while other is not None and other != node:
            other = self._nodes[other].parent
        return other is not None

    def _edge(self, source: int, target: int, label: str) -> None:
        if source != target and (source, target) not in self._edges:
            self._edges.add((source, target))
            self._graph.edges.append(Edge(source, target, label))


def _closes_with_having(label: str, clause: list[Phrase], usage: Conventions) -> bool:
    """True of the second feature in "die Welle eine Nut aufweist"."""
    return usage.verb_last and not label and clause[-1].after.link == "has"
