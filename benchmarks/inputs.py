"""The benchmark's inputs: a seeded draw from the catalogues, and files made from it."""

import json
import random
import zipfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from PIL import Image

from benchmarks.rosters import WRITERS
from generator.formats import readers
from generator.model.design import Design
from generator.pipeline.files.sources import read_file

GROUND = ("meks", "vehicles", "fighters", "convfighter", "battlearmor", "infantry")
SPACE = ("smallcraft", "dropships", "jumpships", "warship", "spacestation")
# Folders of fighters with no conventional one among them.
AEROSPACE = ("fighters/TRO3039u", "fighters/TRO3055U", "fighters/TRO3067", "fighters/TRO3075")
# More than the designs that share a name.
SPARE = 50
PHOTO_PIXELS = (2000, 1500)
# As many weapons as a card may have.
HEDGEHOG = {
    "kind": "fighter",
    "name": "Hedgehog",
    "tons": 100,
    "thrust": 5,
    "heat_sinks": 30,
    "armor": {"nose": 62, "wings": 42, "aft": 30},
    "weapons": {
        "nose": ["40x Medium Laser", "30x Small Laser", "10x Large Laser"],
        "wings": ["30x Medium Laser", "20x ER Small Laser"],
        "aft": ["20x Small Pulse Laser"],
    },
}


class Inputs:
    """Writes each input into `folder`, and gives its path."""

    def __init__(self, data: Path, folder: Path, seed: int) -> None:
        self.megamek, self.gothic = data / "megamek", data / "bfg" / "catalogues"
        self.campaign = data / "other-tools" / "mekhq-campaign.cpnx.gz"
        self.factions = data / "factions" / "2023"
        self.folder, self.seed = folder, seed

    def draw(self, count: int, *folders: str) -> list[str]:
        """Different designs as far as the folders have them, then repeats."""
        files = sorted(file for name in folders for file in _files_in(self.megamek / name))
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
        designs = [*self._designs(count - count // 40, *GROUND), *self._designs(count // 40, "dropships")]
        units = [(f"Lance {index // 4}", design, f"Pilot {index}") for index, design in enumerate(designs)]
        path = self.folder / f"roster-{count}{suffix}"
        WRITERS[suffix](path, units)
        return str(path)

    def after_game(self, count: int, every: int) -> str:
        """'Mechs by name, each under a comment, of which one in `every` is damaged."""
        lines = ["kind: roster", f"name: One in {every}", "units:"]
        for index, name in enumerate(self.names(count, "meks")):
            entry = {"design": name, "pilot": {"name": f"Pilot {index}", "gunnery": 3}}
            damage = {} if index % every else {"damage": {"head": 1}}
            lines += [f"  # Bought in game {index}", f"  - {json.dumps(entry | damage, ensure_ascii=False)}"]
        return self._write(f"after-game-{count}-{every}", "\n".join(lines))

    def with_photos(self, count: int) -> str:
        """'Mechs that each have a photograph of their own, under one insignia."""
        names = self.names(count, "meks")
        units = [{"design": name, "picture": self._photo(index)} for index, name in enumerate(names)]
        return self.listing(f"photos-{count}", units, insignia=self._photo(count))

    def task_force(self, count: int) -> str:
        """Ships by name, and a squadron of six for each ship."""
        ships, fighters = self.names(count // 2, "dropships"), self.names(count // 2, *AEROSPACE)
        wings = [
            {"squadron": f"Wing {index}", "fighters": [{"design": name, "count": 6}]}
            for index, name in enumerate(fighters)
        ]
        return self.listing(f"task-force-{count}", [*ships, *wings])

    def fleet(self, count: int) -> str:
        """Capital ships by name from one BattleScribe catalogue."""
        ships = readers.read(read_file(self.gothic / "Chaos.cat")).entries
        names = sorted(entry.design.name for entry in ships if "Cruiser" in entry.design.name)
        random.Random(self.seed).shuffle(names)
        units = [names[index % len(names)] for index in range(count)]
        return self.listing(f"fleet-{count}", units, catalogue="Chaos")

    def listed_fleet(self, count: int) -> str:
        """A fleet under a fleet list: a commander, and cruisers with options and escorts by turns."""
        dice = random.Random(self.seed)
        units: list[Any] = [
            {"design": "Chaos 13th Warmaster", "options": ["Extra re-roll"], "aboard": "Ship 1"}
        ]
        for index in range(1, count):
            design = dice.choice(["Murder", "Slaughter", "Carnage", "Devastation"]) + " Class Cruiser"
            options = ["Chaos Lord", f"Mark of {dice.choice(['Khorne', 'Nurgle', 'Slaanesh'])}"]
            escorts = [{"design": "Infidel Class Raider", "count": dice.randint(2, 6)}]
            ship = {"design": design, "name": f"Ship {index}", "options": options if index > 1 else []}
            units.append(ship if index % 3 else {"squadron": f"Pack {index}", "ships": escorts})
        return self.listing(
            f"listed-fleet-{count}", units, catalogue="Chaos", fleet_list="13th Black Crusade"
        )

    def hedgehog(self) -> str:
        return self._write("hedgehog", yaml.safe_dump(HEDGEHOG))

    def listing(self, name: str, units: list[Any], **more: str) -> str:
        """A YAML roster of these entries."""
        roster = {"kind": "roster", "name": name, **more, "units": units}
        return self._write(name, json.dumps(roster, ensure_ascii=False))

    def names(self, count: int, *folders: str) -> list[str]:
        return [design.name for design in self._designs(count, *folders)]

    def _designs(self, count: int, *folders: str) -> list[Design]:
        """Designs that a roster can ask for by name, since no other file has it."""
        uses = _count_names(self.megamek)
        files = [file for file in self.draw(count + SPARE, *folders) if uses[Path(file).stem] == 1]
        return list(map(_design, files[:count]))

    def _photo(self, number: int) -> str:
        path = self.folder / f"photo-{number}.jpg"
        if not path.exists():
            noise = Image.frombytes("RGB", (80, 60), random.Random(self.seed + number).randbytes(80 * 60 * 3))
            noise.resize(PHOTO_PIXELS, Image.Resampling.BILINEAR).save(path)
        return path.name

    def _write(self, name: str, text: str) -> str:
        path = self.folder / f"{name}.yaml"
        path.write_text(text, "utf-8")
        return str(path)


@cache
def _files_in(folder: Path) -> list[str]:
    return [str(path) for path in folder.rglob("*.*") if path.is_file()]


@cache
def _count_names(folder: Path) -> Counter[str]:
    return Counter(Path(file).stem for file in _files_in(folder))


@cache
def _design(file: str) -> Design:
    design = readers.read(read_file(file)).entries[0].design
    assert isinstance(design, Design)
    return design
