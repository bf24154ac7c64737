"""Reads xlsx, xls and ods workbooks."""

import io
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from oeqa_bot.core.ingest.errors import SourceError
from oeqa_bot.core.ingest.grid import MAX_UNPACKED_BYTES, Grid, cell_text, check_size

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_workbook(data: bytes, name: str, only: str | None) -> list[Grid]:
    """Its visible sheets, or the one named."""
    try:
        if data.startswith(_ZIP):
            _check_archive(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if only and only not in book.sheet_names:
            raise SourceError(f"{name} has no sheet {only}, only {', '.join(book.sheet_names)}.")
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        return [_grid(book, sheet, name) for sheet in ([only] if only else visible)]
    except PasswordError:
        raise SourceError(f"{name} is protected by a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile):
        raise SourceError(
            f"{name} is damaged, or is not a workbook. Open it and save it again as xlsx or CSV."
        ) from None


def _check_archive(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise SourceError(
                f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES >> 20} MB. "
                "Split it, or save it as CSV."
            )


def _grid(book: CalamineWorkbook, title: str, name: str) -> Grid:
    sheet = book.get_sheet_by_name(title)
    last_row, last_column = sheet.end or (0, 0)
    check_size(name, last_row + 1, last_column + 1)
    rows = [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    return Grid(rows, title, tuple(sheet.merged_cell_ranges or ()))
