"""What a file holds: each format is told from its content and read as Documents."""

from priora.readers.files import Failure, read, read_bytes, total_bytes
from priora.readers.hints import Hints

__all__ = ["Failure", "Hints", "read", "read_bytes", "total_bytes"]
