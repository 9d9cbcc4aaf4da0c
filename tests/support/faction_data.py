"""A small invented MegaMek: designs of stated values, factions and two eras."""

import json

import yaml

from tests.support.design_files import write
from tests.support.paths import DESIGNS, SHARED

REAL_FACTIONS = SHARED / "data" / "factions"
SAMPLES = {"mech": "reeve", "fighter": "petrel", "vehicle": "redoubt-tank", "infantry": "levy-rifle-platoon"}
# By its name: its kind, its Battle Value and its year.
FIGURES = {
    "Gnat G-1": ("mech", 400, 2900),
    "Gnat G-2": ("mech", 500, 2900),
    "Gnat G-3": ("mech", 560, 3008),
    "Heron H-1": ("mech", 830, 2900),
    "Ibex I-1": ("mech", 1010, 2900),
    "Marten M-1": ("mech", 1270, 2900),
    "Ox O-1": ("mech", 1600, 2900),
    "Relic R-1": ("mech", 2500, 2900),
    "Digger D-1": ("mech", 300, 2900),
    "Lynx Prime": ("mech", 2000, 2900),
    "Lynx A": ("mech", 2200, 2900),
    "Swift S-1": ("fighter", 700, 2900),
    "Skua S-2": ("fighter", 1200, 2900),
    "Dray T-1": ("vehicle", 600, 2900),
    "Punt B-1": ("vehicle", 650, 2900),
    "Levy L-1": ("infantry", 100, 2900),
}
FACTIONS = """<factions>
<faction key='IS' name='Inner Sphere'><years>-</years><ratingLevels>F,D,C,B,A</ratingLevels></faction>
<faction key='AM' name='Amber March'><nameChange year='3005'>Amber Union</nameChange>
  <years>2900-3100</years><parentFaction>IS</parentFaction></faction>
<faction key='BL' name='Blue League'><years>2900-</years><parentFaction>IS</parentFaction></faction>
<faction key='AB' name='Joint Command'><years>3000-</years><parentFaction>AM,BL</parentFaction></faction>
<faction key='AM.G' name='Guards'><ratingLevels>A</ratingLevels><parentFaction>AM</parentFaction></faction>
<faction key='BL.G' name='Guards'><ratingLevels>F</ratingLevels><parentFaction>BL</parentFaction></faction>
<faction key='CO' name='Clan Otter' clan='true'>
  <ratingLevels>Solahma,Second Line,Front Line,Keshik</ratingLevels></faction>
</factions>"""


def chassis(name, codes, models, unit_type="Mek", omni="", roles=""):
    """`models` has each model's codes by its name."""
    listed = "".join(
        f"<model name='{model}'><roles>{roles}</roles><availability>{own}</availability></model>"
        for model, own in models.items()
    )
    head = f"<chassis name='{name}' unitType='{unit_type}'" + (f" omni='{omni}'>" if omni else ">")
    return f"{head}<availability>{codes}</availability>{listed}</chassis>\n"


def era(*listed, factions=""):
    return f"<ratgen><factions>{factions}</factions><units>\n{''.join(listed)}</units></ratgen>"


def _make_era(heron):
    anyone = "General:8"
    return era(
        chassis("Gnat", "IS:8,CO:8", {"G-1": anyone, "G-2": "AM:4", "G-3": anyone, "G-9": anyone}),
        chassis("Heron", heron, {"H-1": anyone}),
        chassis("Old Ibex", "AM:9,BL:5", {"I-1": anyone}),
        chassis("Marten", "IS:6,BL:0", {"M-1": anyone}),
        chassis("Ox", "IS:4", {"O-1": anyone}),
        chassis("Relic", "IS:2+", {"R-1": anyone}),
        chassis("Digger", "IS:6", {"D-1": anyone}, roles="civilian"),
        chassis("Lynx", "CO:4", {"Prime": anyone, "A": anyone}, omni="Clan"),
        chassis("Swift", "IS:6,CO:6", {"S-1": anyone}, "Aero"),
        chassis("Skua", "IS:6,CO:6", {"S-2": anyone}, "Aero"),
        chassis("Dray", "IS:6,CO:6", {"T-1": anyone}, "Tank"),
        chassis("Punt", "IS:6", {"B-1": anyone}, "Naval"),
        chassis("Levy", "IS:6,CO:6", {"L-1": anyone}, "Infantry"),
        factions="<faction key='CO'><pctOmni>0,25,100,100</pctOmni></faction>",
    )


DATA = {
    "forcegenerator/factions.xml": FACTIONS,
    "forcegenerator/3000.xml": _make_era("AM:6,BL:4:3004"),
    "forcegenerator/3010.xml": _make_era("AM:2,BL:4"),
}


def write_designs(folder):
    files = {"name_changes.txt": "Old Ibex I-1|Ibex I-1\n"}
    samples = {
        kind: yaml.safe_load((DESIGNS / "ground" / f"{name}.yaml").read_bytes())
        for kind, name in SAMPLES.items()
    }
    for name, (kind, value, year) in FIGURES.items():
        own = dict(zip(("name", "model"), name.split(), strict=True), battle_value=value, year=year)
        files[f"{name}.yaml"] = json.dumps(samples[kind] | own)
    return write(folder, files)


def write_install(folder, data=DATA):
    write_designs(folder / "data" / "mekfiles")
    write(folder / "data", data)
    return folder
