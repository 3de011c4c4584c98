"""Exact queries, and their translation."""

from priora.collection.base import Base


class Querying(Base):
    pass
