"""Exports of search services and people's own tables, as CSV or as workbooks."""
