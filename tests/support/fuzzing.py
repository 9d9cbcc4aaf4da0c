"""Mutated files of every format, taken all the way to a PDF. Any exception that escapes is our fault.

The suite tries a few of each. For a long run: `python -m tests.support.fuzzing SECONDS FOLDER [SEED [NAME]]`,
which keeps in FOLDER one input for each fault that it meets, and any that is slow.
"""

import io
import json
import os
import random
import re
import sys
import time
import traceback
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from generator.formats import readers
from generator.games.registry import RULESETS
from generator.model import limits
from generator.model.design import Design
from generator.model.errors import DEBUG
from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Uploads
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.names import open_library
from generator.pipeline.printing.pack.build import Pack
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.printing.transcript import transcript
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import import_roster, save_yaml
from generator.pipeline.rosters.sides import Side
from tests.support import battlescribe_files as made_up
from tests.support import workbooks
from tests.support.cards import LAYOUT
from tests.support.design_files import zipped
from tests.support.megamek_files import BLK_FILES, blk, mtf
from tests.support.mekhq_campaigns import ROVERS, in_earlier_layout
from tests.support.mul_files import armor, embedded, entity, hit, location, mul
from tests.support.paths import DESIGNS, ROOT

FIGURES = (
    0,
    0,
    1,
    1,
    2,
    3,
    7,
    99,
    100,
    999,
    limits.ARMOR_POINTS,
    10**6,
    limits.FIGURE,
    -1,
    0.5,
    0.001,
    "9" * 5000,
)
NOISE = (
    *(
        "",
        "",
        "-",
        "1e9",
        "nan",
        "inf",
        "²",
        "٣",
        "[]",
        "{}",
        "~",
        "*a",
        ":",
        "/",
        '"',
        "\n",
        "\t",
        "\0",
        "{{ 1/0 }}",
    ),
    *(
        "(R) ",
        "(B) ",
        "<armor>",
        "&#0;",
        "\u202e",
        "\u0301",
        "龍",
        "🙂",
        "W" * 190,
        "word " * 190,
        "true",
        "Destroyed",
    ),
)
SLOW_SECONDS = 4
HOUSE = "house_rules.yaml"
_FIGURE, _WORD = re.compile(r"\d+"), re.compile(r"[^\W\d]+")
_WOUNDS = (
    '<pilot name="Ana" nick="Kit" gunnery="3" piloting="4" hits="1"/><force force="Lance|1"/>'
    + location(0, armor(3), hit(1))
    + location(1, armor(2), armor(1, "Rear"), armor(4, "Internal"), hit(2, "Medium Laser"))
    + location(2, '<slot index="3" type="IS Ammo LRM-10" shots="4"/>')
)
_SYSTEMS = (
    '<structural integrity="3"/><heat sinks="5"/><fuel left="20"/><KF integrity="2"/><sail integrity="1"/>'
    '<acriticals avionics="1" sensors="2" engine="1" fcs="1"/><tcriticals driver="hit" sensors="1"/>'
    '<motive damage="1" penalty="2"/><bombs><bomb type="HEBomb" load="2"/></bombs>'
)
SHEET = """\
Lance,Design,Pilot,Gunnery,Piloting,Wounds,Count,BV,Squadron,Armor Damage,Status,Notes
Fire,Aurochs AUR-3F,Remy Sato,3,4,1,1,"1,850",,12,active,Slow
Air,Petrel PTL-3,Mei Lind,4,5,0,2,900,Red,,in bay,
"""
TABLES = """\
Fire Lance|||||Recon Lance
Mech|Name|Gunnery|Pilot||Company|Vehicle|Skills|SPA|Edge
Reeve RVE-4M|Ana|3|4||Able|Skipjack Hovertank|3/4|Sniper; Hot Dog|2
Aurochs AUR-3F|Bo|4|5|||Skipjack Hovertank|04-Mar

Air Wing
Fighter|Crew|Qty|Hits
Petrel PTL-3|Cy (2/3)|2|1
Total||2
""".replace("|", "\t")
LINK = "https://mekbay.com/?gs=cbt&name=Two&units=Able;fire-lance~BMReeve_RVE4M:3:4%7CAFPetrel_PTL3"
LIST = """\
## Able Company
Fire Lance (3,200 BV):
1. Reeve RVE-4M (3/4) - Ana "Kit" Roe, 1,850 BV
2) 2x Skipjack Hovertank [G4 P5]
   Notes: On loan
**Recon**
- Bo Lind: Aurochs AUR-3F, Petrel PTL-3 x2
Total: 5,000 BV
"""
TYPED = """\
kind:roster
units:
  - design:Reeve RVE-4M
    name: Hull #2
    pilot:{name: Sato, Remy, gunnery:3, callsign:"Re:Zero"}
    damage:
      torso:4
  - {design: Skipjack Hovertank, count:4, spare}
"""
DAMAGED = """\
kind: roster
units:
  - design: Aurochs AUR-3F
    damage: {torso: 4, armor_left: {head: 2}, structure_left: {head: 1}, criticals: {engine: 1}}
  - design: Tribune Light Cruiser
    damage: {nose: 3, si: 1, kf_drive_left: 2, sail_left: 1, heat_sinks_left: 3, criticals: {avionics: 1}}
  - design: Petrel PTL-3
    stores: {torpedo: 1, bomb: 1}
    damage: {weapons: [{location: nose, slot: 1}], fuel_left: 9}
  - squadron: Red
    fighters:
      - {design: Petrel PTL-3, count: 2, damage: {armor: 1, carry: 2, criticals: {wing_weapons: 1}}}
  - design: Reeve RVE-4M
    pilot: {name: Ana, gunnery: 16, hits: 2}
    colour: red
    damage: {right_arm: 99, weapons: [{slot: 3}, Medium Laser], criticals: {engnie: 1}, other: breached}
"""


def _seeds():
    designs = {f"{name}.blk": blk(blocks) for name, blocks in BLK_FILES.items()} | {"mech.mtf": mtf()}
    lists = {
        f"{name}.mul": mul(entity(_WOUNDS + _SYSTEMS + embedded(text, name)))
        for name, text in designs.items()
    }
    starters = {path.name: path for path in sorted((ROOT / "templates" / "starters").glob("*.yaml"))}
    samples = {f"sample-{path.name}": path for path in sorted(DESIGNS.glob("*/*.yaml"))}
    return {
        **designs,
        **lists,
        **{name: path.read_text("utf-8") for name, path in (starters | samples).items()},
        **{"sheet.csv": SHEET, "damaged.yaml": DAMAGED, "navy.cat": made_up.catalogue(made_up.HERON)},
        **{"tables.tsv": TABLES, "list.txt": LIST, "link.txt": LINK, "typed.yaml": TYPED},
        **{"rovers.cpnx": ROVERS, "earlier.cpnx": in_earlier_layout(ROVERS)},
        **{f"book{suffix}": TABLES for suffix in workbooks.WRITERS},
        **{
            "fleet.ros": made_up.xml("roster", made_up.FLEET),
            "fleet.json": json.dumps({"roster": made_up.FLEET}),
        },
    }


SEEDS = _seeds()
BESIDE = [Source(path.name, path.read_bytes()) for path in DESIGNS.glob("*/*.yaml")]
BESIDE.append(Source("game.gst", made_up.xml("gameSystem", made_up.GAME).encode()))


def mutated(name, chance):
    text = SEEDS[name]
    if name.endswith(".yaml"):
        # Starters keep their rarer keys in comments.
        text = re.sub(r"(?m)^( *)# ( *(?:- )?[a-z_]+:)", lambda m: chance.choice((m[0], m[1] + m[2])), text)
        text = re.sub(r"(?m)(^| )#.*", "", text)
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        text = _edited(text, chance)
    if Path(name).suffix in workbooks.WRITERS:
        return _mutated_workbook(Path(name).suffix, text, chance)
    return text.encode()


def _mutated_workbook(suffix, text, chance):
    """A sound workbook of mutated cells, or one that is damaged in its XML or in its bytes."""
    rows = [line.replace("\0", "").split("\t") for line in text.splitlines()]
    data = workbooks.WRITERS[suffix]({"Able": rows, "Baker": [["Design", "BV"], ["Reeve RVE-4M", 900]]})
    how = chance.choice(("cells", "inside", "inside", "bytes"))
    if how == "cells":
        return data
    if how == "inside" and suffix != ".xls":
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name).decode() for name in archive.namelist()}
        name = chance.choice(list(members))
        return zipped(members | {name: _edited(members[name], chance)})
    damaged = bytearray(data)
    for _ in range(chance.choice((1, 3, 10))):
        damaged[chance.randrange(min(len(data), 3000))] = chance.choice((0, 255, chance.randrange(256)))
    return bytes(damaged)


def _edited(text, chance):
    lines = text.splitlines(keepends=True) or [""]
    at, other = chance.randrange(len(lines)), chance.choice(lines)
    how = chance.choice(("figure",) * 5 + ("word", "word", "noise", "noise", "line", "drop", "cut"))
    spans = [match.span() for match in (_FIGURE if how == "figure" else _WORD).finditer(text)] or [(0, 0)]
    start, end = chance.choice(spans)
    if how == "figure":
        return f"{text[:start]}{chance.choice(FIGURES)}{text[end:]}"
    if how == "word":
        return text[:start] + text[slice(*chance.choice(spans))] + text[end:]
    if how == "noise":
        return text[: chance.choice((start, end))] + chance.choice(NOISE) + text[end:]
    if how == "cut":
        return text[:start]
    return "".join([*lines[:at], *([other, lines[at]] if how == "line" else []), *lines[at + 1 :]])


@cache
def _library():
    return open_library((), Report())


def run(name, data, chance):
    """Everything that the commands do with a file. With DEBUG set, a fault of our own is raised."""
    report, house = Report(), NO_HOUSE_RULES
    if name == HOUSE:
        with report.catching():
            house = read_house_rules(Source(name, data))
        name = chance.choice([other for other in SEEDS if other != HOUSE and not other.endswith(".mul")])
        data = SEEDS[name].encode()
    uploads = Uploads([Source(name, data), *(source for source in BESIDE if source.name != name)])
    rules = chance.choice((None, None, None, "override", "override-space", "at2-missiles"))
    job = Job(Converter(rules, house), Resolver(uploads, _library, report), report)
    renderer = CardRenderer(report, layout=LAYOUT)
    roster = job.read(uploads.files[0])
    # A count in the thousands is only the same card again.
    pack = Pack.of([Side.of(roster._replace(units=roster.units[:8]), job)], job, renderer)
    pack.pdf()
    for profile in (unit.profile for unit in pack.units):
        json.dumps(profile.figures(), allow_nan=False)
        for part in profile.with_supplements():
            [*transcript(part), *map(str, part.working)]
    for ruleset in house.sections:
        RULESETS[ruleset].reference_tables(house, None)
    if pack.units and not name.endswith(".cat") and len(roster.units) < 100:
        _check_saving(uploads.files[0], roster.units, job)
    return pack


def _check_saving(file, units, job):
    saved = Source(
        f"{file.name}.yaml", save_yaml(import_roster(file, job), file.name, job, original=file.read()).data
    )
    assert any(readers.read(saved).listed())
    first, _ = next(readers.read(file.read()).listed())
    # A bare design is saved as its name, which only the user's library knows.
    if first.is_squadron or not isinstance(first.design, Design):
        again = job.read(LazyFile(saved.name, lambda: saved)).units
        assert list(map(_essence, again)) == list(map(_essence, units))


def _essence(unit):
    # A sheet's faulty total is saved as a mark that no card has, which is an error still.
    marks = {key: value for key, value in unit.damage.marks.items() if not key.endswith("_damage")}
    has_slips = bool(unit.rejections) or marks != unit.damage.marks
    damage = replace(unit.damage, marks=marks)
    carried = unit.stores, unit.munitions, unit.quirks, unit.network
    return unit.design.name, unit.force, unit.pilot, damage, carried, has_slips, len(unit.members)


def main(seconds, folder, seed="0", only=""):
    os.environ[DEBUG] = "1"
    chance, seen, tried, printed = random.Random(seed), set(), 0, 0
    by_ending = {}
    for name in filter(re.compile(only).search, SEEDS):
        by_ending.setdefault(
            name if name == HOUSE else name.startswith("sample") or Path(name).suffix, []
        ).append(name)
    while time.process_time() < float(seconds):
        name = chance.choice(chance.choice(list(by_ending.values())))
        data, started, fault = mutated(name, chance), time.process_time(), None
        try:
            printed += bool(run(name, data, chance).units)
        except Exception as error:  # noqa: BLE001 - finding them is the point
            where = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {where.filename}:{where.lineno}", str(error)[:200]
        if (spent := time.process_time() - started) > SLOW_SECONDS:
            fault = f"{name} is slow", f"{spent:.0f} s"
        tried += 1
        if fault and fault[0] not in seen:
            seen.add(fault[0])
            Path(folder, kept := f"{seed}-{tried}-{name}").write_bytes(data)
            print(kept, *fault, flush=True)
    print(f"{tried:,} inputs, {printed:,} printed, {len(seen)} faults.")


if __name__ == "__main__":
    main(*sys.argv[1:])
