"""The smallest workbooks of each format. Each writer takes the rows of each sheet, by its name."""

import datetime
import io
from xml.sax.saxutils import escape

import xlwt

from generator.formats.spreadsheet.cells import name_column
from tests.support.design_files import zipped

HIDDEN = "Hidden"
DAY_ZERO = datetime.date(1899, 12, 30)
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STYLES = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>'


def xlsx(sheets, extra=""):
    """`extra` is more XML for the end of each sheet's rows."""
    listed, links, members = "", "", {"xl/styles.xml": STYLES}
    for number, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name == HIDDEN else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{OFFICE}/worksheet" Target="worksheets/{number}.xml"/>'
        body = "".join(_xlsx_row(line, row) for line, row in enumerate(rows, 1))
        members[f"xl/worksheets/{number}.xml"] = (
            f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
        )
    members["xl/workbook.xml"] = f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    top = f'<Relationship Id="r1" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(members | {"_rels/.rels": f"<Relationships>{top}</Relationships>"})


def _xlsx_row(line, row):
    cells = ""
    for index, value in enumerate(row):
        at = f'r="{name_column(index)}{line}"'
        if isinstance(value, datetime.date):
            cells += f'<c {at} s="1"><v>{(value - DAY_ZERO).days}</v></c>'
        elif isinstance(value, str):
            cells += f'<c {at} t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        else:
            cells += f"<c {at}><v>{value}</v></c>"
    return f'<row r="{line}">{cells}</row>'


def ods(sheets, extra=""):
    tables = ""
    for name, rows in sheets.items():
        body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
        tables += f'<table:table table:name="{name}">{body}{extra}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def ods_cell(value):
    if isinstance(value, datetime.date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if isinstance(value, str):
        text = f"<text:p>{escape(value)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def xls(sheets, far_off=None):
    book, data = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for index, value in enumerate(row):
                style = "D-MMM" if isinstance(value, datetime.date) else "General"
                sheet.write(line, index, value, xlwt.easyxf(num_format_str=style))
        if far_off:
            sheet.write(*far_off, "x")
    book.save(data)
    return data.getvalue()


WRITERS = {".xlsx": xlsx, ".ods": ods, ".xls": xls}
