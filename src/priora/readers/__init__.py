"""What a file holds: each format is told from its content and read as Documents."""

from priora.readers.files import Failure, read, total_bytes

__all__ = ["Failure", "read", "total_bytes"]
