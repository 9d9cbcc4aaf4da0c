"""One roster in each format that the benchmark reads."""

import csv
import json
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import quoteattr

from generator.model.design import Design

# A unit's force, design and pilot.
Entry = tuple[str, Design, str]


def _write_yaml(path: Path, units: list[Entry]) -> None:
    forces: dict[str, list[object]] = {}
    for force, design, pilot in units:
        forces.setdefault(force, []).append({"design": design.name, "pilot": {"name": pilot, "gunnery": 4}})
    listed = [{"name": name, "units": members} for name, members in forces.items()]
    path.write_text(
        json.dumps({"kind": "roster", "name": "Force", "forces": listed}, ensure_ascii=False), "utf-8"
    )


def _write_mul(path: Path, units: list[Entry]) -> None:
    entities = (
        f"<entity chassis={quoteattr(design.title)} model={quoteattr(design.model)}>"
        f'<pilot name="{pilot}" gunnery="4" piloting="5"/><Force force="{force}|{force[6:]}||"/></entity>'
        for force, design, pilot in units
    )
    path.write_text(f"<unit>{''.join(entities)}</unit>", "utf-8")


def _write_csv(path: Path, units: list[Entry]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(force, design.title, design.model, pilot) for force, design, pilot in units]
        csv.writer(file).writerows([("group", "chassis", "model", "pilot"), *rows])


def _write_list(path: Path, units: list[Entry]) -> None:
    lines = []
    for force, members in groupby(units, key=lambda unit: unit[0]):
        lines += [f"{force}:", *(f'"{design.name}" (4/5)' for _, design, _ in members)]
    path.write_text("\n".join(lines), "utf-8")


WRITERS = {".yaml": _write_yaml, ".mul": _write_mul, ".csv": _write_csv, ".txt": _write_list}
