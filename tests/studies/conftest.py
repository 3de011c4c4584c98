import pytest
from python_calamine import CalamineWorkbook


@pytest.fixture
def write(tmp_path):
    def written(name, *lines):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return tmp_path / name

    return written


@pytest.fixture
def workbook():
    """The rows of each sheet, by its name."""

    def read(path):
        book = CalamineWorkbook.from_path(path)
        sheets = (book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names)
        return {sheet.name: sheet.to_python() for sheet in sheets}

    return read
