"""Where a record came from. The first word of an origin's name says how far it is trusted."""

OWN = "record"
"""A record that the user wrote, and so a correction of whatever else is known."""
OFFICE = "office"
"""The publication itself, as its office issued it."""
DATABASE = "database"
"""A collection of many offices' data, such as DOCDB."""
TABLE = "table"
PAGES = "pages"
"""What was made out from printed pages. It only fills the gaps that the others leave."""

_TRUST = {word: rank for rank, word in enumerate((OWN, OFFICE, DATABASE, TABLE, PAGES))}


def rank(origin: str) -> tuple[int, str]:
    """A sort key that puts the most trusted origin first."""
    return _TRUST.get(origin.partition(" ")[0], _TRUST[TABLE]), origin
