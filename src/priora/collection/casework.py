"""What the searcher keeps: stored queries and result sets."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from priora.collection.base import Base

if TYPE_CHECKING:
    from priora.casework.queries import Queries, ResultSet, Sets, StoredQuery


class Casework(Base):
    def queries_add(
        self, name: str, text: str, *, syntax: str = "cql", replace: bool = False
    ) -> StoredQuery:
        """Stores a query, which may hold variables such as `${company}`."""
        return self._queries.add(name, text, syntax, replace)

    def queries_list(self) -> list[StoredQuery]:
        return self._queries.all()

    def queries_remove(self, name: str) -> StoredQuery:
        return self._queries.remove(name)

    def sets_list(self) -> list[ResultSet]:
        return self._sets.all()

    def sets_remove(self, name: str) -> ResultSet:
        return self._sets.remove(name)

    @cached_property
    def _queries(self) -> Queries:
        from priora.casework.file import CaseFile
        from priora.casework.queries import Queries

        return Queries(CaseFile(self.folder))

    @cached_property
    def _sets(self) -> Sets:
        from priora.casework.file import CaseFile
        from priora.casework.queries import Sets

        return Sets(CaseFile(self.folder))
