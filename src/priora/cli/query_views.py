"""The results of exact queries, as a person reads them."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from priora.cli.terminal import printable

if TYPE_CHECKING:
    from priora.search.exact.results import Facet


def facets_view(facets: Mapping[str, "Facet"]) -> Iterator[str]:
    for name, facet in facets.items():
        yield f"\n{name}"
        yield from (f"{count:>9,}  {printable(value)}" for value, count in facet.counts.items())
        if facet.without:
            yield f"{facet.without:>9,}  (none)"
        if facet.unlisted:
            yield f"{'':>9}  and {facet.unlisted:,} more"
