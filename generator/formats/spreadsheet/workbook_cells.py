"""A program of its own: a workbook's bytes in, its cells out as JSON.

python-calamine lays a sheet out whole, up to its furthest cell, and ends the process if the memory for that
is refused. So it runs apart, under a cap. Its arguments are the most bytes of memory, cells and characters.
"""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)


def read_sheets(data: bytes, most_cells: int, most_characters: int) -> Iterator[dict[str, Any]]:
    """Yield each worksheet's name, whether it is hidden, and its filled rows with their numbers."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
        last_row, last_column = sheet.end or (-1, -1)
        most_cells -= (last_row + 1) * (last_column + 1)
        if most_cells < 0:
            raise MemoryError
        rows = []
        values: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for number, row in enumerate(values, 1):
            cells = [_format_cell(cell) for cell in row]
            most_characters -= sum(map(len, cells))
            if most_characters < 0:
                raise MemoryError
            if any(cells):
                rows.append((number, cells))
        yield {"name": about.name, "hidden": about.visible != SheetVisibleEnum.Visible, "rows": rows}


def _format_cell(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    # A spreadsheet shows 15 digits, so a formula's 2179.0000000000005 is whole.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _cap_memory(most_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        caps = [cap for cap in resource.getrlimit(resource.RLIMIT_AS) if cap != resource.RLIM_INFINITY]
        resource.setrlimit(resource.RLIMIT_AS, (min([most_bytes, *caps]),) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def describe_workbook(data: bytes, most_cells: int, most_characters: int) -> str:
    """Give a workbook's sheets as JSON, or else a word for what is wrong with it."""
    result: object
    try:
        result = list(read_sheets(data, most_cells, most_characters))
    except MemoryError:
        result = "large"
    except PasswordError:
        result = "locked"
    except CalamineError as error:
        result = "large" if "limit" in str(error) else "damaged"
    return json.dumps(result)


def main(most_bytes: int, most_cells: int, most_characters: int) -> None:
    """Describe the workbook on standard input."""
    _cap_memory(most_bytes)
    sys.stdout.write(describe_workbook(sys.stdin.buffer.read(), most_cells, most_characters))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
