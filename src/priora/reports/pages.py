"""The one place where HTML is made. Every value is escaped, and a page needs no other file."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from priora.files import published


def render(template: str, /, **values: object) -> str:
    """A template of `templates/`, which extends `base.html`, filled with these values."""
    return _environment().get_template(template).render(values)


def write_page(path: Path, template: str, /, **values: object) -> None:
    page = render(template, **values)
    with published(path) as draft:
        draft.write_text(page, encoding="utf-8")


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("priora.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
