"""Writes made-up workbooks, with numbers and dates typed as a spreadsheet types them."""

import io
import re
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import xlsxwriter
import xlwt


def typed(cell):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return date.fromisoformat(cell)
    return float(cell) if re.fullmatch(r"\d+(\.\d+)?", cell) else cell


def xlsx(sheets, change=lambda sheet: None):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"default_date_format": "yyyy-mm-dd"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, [typed(cell) if cell else None for cell in row])
        change(sheet)
    return out.getvalue()


def xls(rows):
    book, out = xlwt.Workbook(), io.BytesIO()
    sheet, day = book.add_sheet("Sheet1"), xlwt.easyxf(num_format_str="yyyy-mm-dd")
    for index, row in enumerate(rows):
        for column, value in enumerate(map(typed, row)):
            sheet.write(index, column, value, *([day] if isinstance(value, date) else []))
    book.save(out)
    return out.getvalue()


def ods(rows, more=""):
    def cell(text):
        match typed(text):
            case date():
                return f'<table:table-cell office:value-type="date" office:date-value="{text}"/>'
            case float():
                return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        return (
            '<table:table-cell office:value-type="string">'
            f"<text:p>{escape(text)}</text:p></table:table-cell>"
        )

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell, r))}{padding}</table:table-row>" for r in rows
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{body}{more}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()
