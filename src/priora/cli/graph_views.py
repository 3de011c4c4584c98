"""Graphs as indented trees."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from rich.console import RenderableType
from rich.text import Text

from priora.cli.terminal import counted, printable
from priora.cli.views import channels_text, one_line, two_columns
from priora.graph.graph import PART_OF, REFERS_TO
from priora.graph.results import GraphEdge, GraphNode, TextGraph
from priora.search.results import Explanation, HardSample, SalientNode, place_of

_DEEPEST = 20
_MOST_SALIENT = 15
_LINES_OF_A_SAMPLE = 40


def graph_view(graph: TextGraph) -> Iterator[RenderableType]:
    for claim in graph.claims:
        facts = [f"depends on {', '.join(map(str, claim.depends_on))}"] if claim.depends_on else []
        facts += [f"transition “{one_line(claim.transition)}”"] if claim.transition else []
        yield Text.assemble((f"Claim {claim.number}", "bold"), (f"  {'; '.join(facts)}", "dim"))
        body = two_columns()
        for element in claim.elements:
            part = "" if element.part == "body" else f"  ({element.part})"
            body.add_row(element.label, Text.assemble(one_line(element.text), (part, "dim")))
        yield body
        yield ""
    yield from _tree(graph.nodes, graph.edges)


def explanation_view(explanation: Explanation) -> Iterator[RenderableType]:
    score = f"  {explanation.score:.2f} = {channels_text(explanation.channels)}"
    yield Text.assemble((printable(explanation.id), "bold"), score)
    kept = [node for node in explanation.nodes if node.kept]
    if len(kept) < len(explanation.nodes):
        yield from _tree(kept, explanation.edges)
        yield Text(f"Kept {len(kept):,} of {counted(len(explanation.nodes), 'node')}.")
        return
    body = two_columns()
    for node in sorted(kept, key=lambda node: -node.saliency)[:_MOST_SALIENT]:
        where = f"  {place_of(node)}, named {counted(1 + len(node.references), 'time')}"
        body.add_row(f"{node.saliency:+.3f}", Text.assemble(one_line(node.text), (where, "dim")))
    yield body
    yield Text(f"The most salient of {counted(len(kept), 'node')}. --keep shows them as a graph.")


def hard_view(samples: Sequence[HardSample]) -> Iterator[RenderableType]:
    for each in samples:
        yield Text(printable(f"\n{each.citing} cites {each.cited}, at rank {each.rank:,}"), "bold")
        for name, graph in ((each.citing, each.citing_graph), (each.cited, each.cited_graph)):
            shown = min(len(graph.nodes), _LINES_OF_A_SAMPLE)
            yield Text(printable(f"{name}: {shown} of {counted(len(graph.nodes), 'node')}"), "dim")
            yield from islice(_tree(graph.nodes, graph.edges), shown)


def _tree(nodes: Sequence[GraphNode], edges: Sequence[GraphEdge]) -> Iterator[Text]:
    """A relation is in italics, and an arrow leads to what it refers to."""
    named = {node.id: node for node in nodes}
    children, arrows = defaultdict(list), defaultdict(list)
    for node in nodes:
        children[node.parent].append(node)
    for edge in edges:
        source, target = named.get(edge.source), named.get(edge.target)
        if source and target and edge.label == REFERS_TO and target.parent != source.id:
            arrows[source.id].append(f"  → {one_line(target.text)}")
        elif source and target and edge.label == PART_OF and source.parent != target.id:
            arrows[source.id].append(f"  (of {one_line(target.text)})")
    waiting = [(node, 0) for node in reversed(children[None])]
    while waiting:
        node, depth = waiting.pop()
        waiting += [(child, depth + 1) for child in reversed(children[node.id])]
        saliency = f"  {node.saliency:+.3f}" if isinstance(node, SalientNode) else ""
        text = one_line(node.text), "italic" if node.kind == "relation" else ""
        remarks = "".join(arrows[node.id]) + saliency
        yield Text.assemble("  " * min(depth, _DEEPEST), text, (remarks, "dim"))
