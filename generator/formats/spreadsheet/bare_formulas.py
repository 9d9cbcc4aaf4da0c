"""Formulas whose results a workbook does not hold, as when a program wrote it and no spreadsheet has since.

python-calamine gives such a cell as an empty one, so it is turned into a text first.
"""

import re
from io import BytesIO
from zipfile import ZipFile

from generator.formats.spreadsheet.cells import NO_VALUE

_XLSX_CELL = re.compile(
    rb'<c (?=[^<>]{0,200}?\b(?P<at>r="[A-Z]+\d+"))(?P<attributes>[^<>]*)(?<!/)>'
    rb"\s*<f\b[^<>]*?(?:/>|>[^<]*</f>)\s*(?P<empty><v\s*/>|<v></v>)?\s*</c>"
)
_ODS_CELL = re.compile(rb"<table:table-cell (?P<attributes>[^<>]*?)(?:/>|></table:table-cell>)")
_MARKER = NO_VALUE.encode()


def mark_bare_formulas(data: bytes, archive: ZipFile) -> bytes:
    """Give an .xlsx or .ods file, which is open as `archive`, with `NO_VALUE` for each such formula."""
    marked = {}
    for name in archive.namelist():
        if name == "content.xml" or name.startswith("xl/worksheets/"):
            xml = archive.read(name)
            if (changed := _mark_cells(xml)) != xml:
                marked[name] = changed
    if not marked:
        return data
    out = BytesIO()
    with ZipFile(out, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, marked.get(name) or archive.read(name))
    return out.getvalue()


def _mark_cells(xml: bytes) -> bytes:
    if b"table:formula=" in xml:
        return _ODS_CELL.sub(_mark_ods_cell, xml)
    return _XLSX_CELL.sub(_mark_xlsx_cell, xml) if b"<f" in xml else xml


def _mark_xlsx_cell(cell: re.Match[bytes]) -> bytes:
    # A result that is empty text is a result.
    if cell["empty"] and b't="str"' in cell["attributes"]:
        return cell[0]
    return b'<c %s t="inlineStr"><is><t>%s</t></is></c>' % (cell["at"], _MARKER)


def _mark_ods_cell(cell: re.Match[bytes]) -> bytes:
    attributes = cell["attributes"]
    if b"table:formula=" not in attributes or b"value-type=" in attributes:
        return cell[0]
    marked = b'<table:table-cell %s office:value-type="string"><text:p>%s</text:p></table:table-cell>'
    return marked % (attributes, _MARKER)
