"""The benchmark's inputs: a seeded draw from the catalogues, and rosters made from it."""

import csv
import json
import random
import zipfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import quoteattr

from generator import formats
from generator.model.design import Design
from generator.pipeline.sources import read_file

GROUND = ("meks", "vehicles", "fighters", "convfighter", "battlearmor", "infantry")
SPACE = ("smallcraft", "dropships", "jumpships", "warship", "spacestation")


class Inputs:
    def __init__(self, data: Path, folder: Path, seed: int) -> None:
        self.megamek, self.gothic = data / "megamek", data / "bfg" / "catalogues"
        self.campaign = data / "other-tools" / "mekhq-campaign.cpnx.gz"
        self.folder, self.seed = folder, seed

    def draw(self, count: int, *folders: str) -> list[str]:
        """Different designs as far as the folders have them, then repeats."""
        files = sorted(str(p) for name in folders for p in (self.megamek / name).rglob("*.*") if p.is_file())
        random.Random(self.seed).shuffle(files)
        return [files[index % len(files)] for index in range(count)]

    def whole(self, *folders: str) -> list[str]:
        return [str(self.megamek / name) for name in folders]

    def zipped(self, count: int) -> str:
        path = self.folder / f"designs-{count}.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for index, file in enumerate(self.draw(count, *GROUND)):
                archive.write(file, f"{index}{Path(file).suffix}")
        return str(path)

    def roster(self, count: int, suffix: str) -> str:
        """A mixed force by name, in lances of four, with one DropShip in forty."""
        ships = count // 40
        designs = [
            _design(file) for file in (*self.draw(count - ships, *GROUND), *self.draw(ships, "dropships"))
        ]
        units = [(f"Lance {index // 4}", design, f"Pilot {index}") for index, design in enumerate(designs)]
        path = self.folder / f"roster-{count}{suffix}"
        {".yaml": _write_yaml, ".mul": _write_mul, ".csv": _write_csv, ".txt": _write_list}[suffix](
            path, units
        )
        return str(path)

    def fleet(self, count: int) -> str:
        """Capital ships by name from one BattleScribe catalogue."""
        ships = formats.read(read_file(self.gothic / "Chaos.cat")).entries
        names = sorted(entry.design.name for entry in ships if "Cruiser" in entry.design.name)
        random.Random(self.seed).shuffle(names)
        units = [{"design": names[index % len(names)], "catalogue": "Chaos"} for index in range(count)]
        path = self.folder / f"fleet-{count}.yaml"
        path.write_text(json.dumps({"kind": "roster", "name": "Fleet", "units": units}))
        return str(path)


Entry = tuple[str, Design, str]


def _design(file: str) -> Design:
    design = formats.read(read_file(file)).entries[0].design
    assert isinstance(design, Design)
    return design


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
