"""Reading a class list from a file, and writing a table as an Excel workbook."""

import csv
import io
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing

from giza_widget.storage.files import decoded
from giza_widget.support.errors import InvalidFile

_LARGEST_UNPACKED = 20 * 10**6
_ROWS_OF_A_COVER = 3


def text_of(title: str, data: bytes, most_rows: int, most_columns: int) -> tuple[str, str]:
    """Return a text file, or a workbook's open sheet as a spreadsheet would copy it.

    With it comes the sheet's name, if there are several. A cover sheet is passed over.
    """
    if not title.lower().endswith((".xlsx", ".xlsm", ".xls", ".ods", ".numbers")):
        return decoded(data, title), ""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
                raise InvalidFile(f"{title} is too large for a class list. Paste only the names.")
        with closing(openpyxl.load_workbook(io.BytesIO(data), True, data_only=True)) as book:
            sheets = {
                sheet.title: [
                    row
                    for row in sheet.iter_rows(1, most_rows + 1, 1, most_columns, values_only=True)
                    if any(row)
                ]
                for sheet in sorted(book.worksheets, key=lambda it: it is not book.active)[:10]
            }
            name = min(sheets, key=lambda it: len(sheets[it]) <= _ROWS_OF_A_COVER)
    except InvalidFile:
        raise
    except Exception as fault:  # The library raises many kinds for a file that is not a workbook.
        raise InvalidFile(f"{title} cannot be read. Save it as .xlsx or .csv.") from fault
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(sheets[name])
    lines = (line.rstrip("\t") for line in text.getvalue().splitlines())
    return "\n".join(lines), name if len(sheets) > 1 else ""


def workbook(title: str, headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    import openpyxl
    from openpyxl.utils import get_column_letter

    sheet = (book := openpyxl.Workbook()).worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for row in (headings, *rows):
        sheet.append(list(row))
    for column in sheet.iter_cols():
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # A name is never a formula.
        widest = max(len(str(cell.value)) for cell in column)
        sheet.column_dimensions[get_column_letter(column[0].column or 1)].width = widest + 2
    book.save(file := io.BytesIO())
    return file.getvalue()
