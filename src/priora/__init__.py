"""Priora: self-hosted prior-art search that crosses languages and explains itself."""

from priora.collection import Collection
from priora.documents.document import Document
from priora.errors import (
    BusyError,
    InputError,
    NotFoundError,
    PrioraError,
    StorageError,
    UnavailableError,
)
from priora.graph.results import TextGraph
from priora.progress import Progress
from priora.query.errors import QueryError
from priora.search.charts.results import Chart
from priora.search.exact.results import Facet, Matches
from priora.search.results import Evidence, Explanation, Hit, Results
from priora.search.translation.choices import Expansion, Translating

__all__ = [
    "BusyError",
    "Chart",
    "Collection",
    "Document",
    "Evidence",
    "Expansion",
    "Explanation",
    "Facet",
    "Hit",
    "InputError",
    "Matches",
    "NotFoundError",
    "PrioraError",
    "Progress",
    "QueryError",
    "Results",
    "StorageError",
    "TextGraph",
    "Translating",
    "UnavailableError",
]
