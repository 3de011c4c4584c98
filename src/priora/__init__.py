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
from priora.progress import Progress
from priora.search.results import Evidence, Hit, Results

__all__ = [
    "BusyError",
    "Collection",
    "Document",
    "Evidence",
    "Hit",
    "InputError",
    "NotFoundError",
    "PrioraError",
    "Progress",
    "Results",
    "StorageError",
    "UnavailableError",
]
