"""Priora: self-hosted prior-art search that crosses languages and explains itself."""

from priora.collection import Collection
from priora.errors import (
    BusyError,
    InputError,
    NotFoundError,
    PrioraError,
    StorageError,
    UnavailableError,
)
from priora.progress import Progress

__all__ = [
    "BusyError",
    "Collection",
    "InputError",
    "NotFoundError",
    "PrioraError",
    "Progress",
    "StorageError",
    "UnavailableError",
]
