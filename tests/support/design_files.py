"""Design files and rosters of our own invention, and writing them to folders and zips."""

import io
import zipfile

TANK = """\
<UnitType>
{unit_type}
</UnitType>
<Name>
{chassis}
</Name>
<Model>
{model}
</Model>
<year>
{year}
</year>
<type>
IS Level 1
</type>
<motion_type>
Tracked
</motion_type>
<cruiseMP>
4
</cruiseMP>
<armor>
30
20
20
10
</armor>
<Front Equipment>
Medium Laser
</Front Equipment>
<tonnage>
{tons}
</tonnage>
"""
SLOTS = {"Left Arm": 12, "Right Arm": 12, "Left Torso": 12, "Right Torso": 12, "Center Torso": 12}
SLOTS |= {"Head": 6, "Left Leg": 6, "Right Leg": 6}


def tank(chassis, model="", tons=50, year=3025, unit_type="Tank"):
    return TANK.format(chassis=chassis, model=model, tons=tons, year=year, unit_type=unit_type)


def mech(chassis, model, clan_name=""):
    head = f"chassis:{chassis}\nclanname:{clan_name}\nmodel:{model}\nconfig:Biped\ntechbase:Clan\nera:3050\n"
    body = "mass:50\nengine:200 Fusion Engine\nheat sinks:10 Single\nwalk mp:4\njump mp:0\nHD armor:9\n"
    points = dict.fromkeys(("LA", "RA", "LT", "RT", "CT", "LL", "RL"), 15) | {"RTL": 6, "RTR": 6, "RTC": 6}
    armor = "".join(f"{location} armor:{value}\n" for location, value in points.items())
    return head + body + armor + "".join(f"\n{name}:\n" + "-Empty-\n" * n for name, n in SLOTS.items())


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def write_zip(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(files, zipfile.ZIP_STORED))
    return path


def roster(*units, name="Test Force"):
    return f"kind: roster\nname: {name}\nunits:\n" + "".join(f"  - {unit}\n" for unit in units)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()
