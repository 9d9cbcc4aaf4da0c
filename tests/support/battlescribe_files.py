"""BattleScribe files of our own invention, built as New Recruit's JSON and written as either form."""

from xml.sax.saxutils import escape, quoteattr

from generator.games.gothic.battlescribe.files import GAME_ID
from generator.model.source import Source
from tests.support.units import resolved

HULL = ("Type", "Hits", "Speed", "Turns", "Shields", "Armour", "Turrets")


def xml(tag, data):
    attributes = "".join(f" {k}={quoteattr(str(v))}" for k, v in data.items() if _is_attribute(k, v))
    inner = escape(data.get("$text", ""))
    for key, value in data.items():
        if key == "description":
            inner += f"<description>{escape(value)}</description>"
        elif isinstance(value, list):
            one = key[:-3] + "y" if key.endswith("ies") else key[:-1]
            one = one.replace("sharedS", "s")
            inner += f"<{key}>{''.join(xml(one, item) for item in value)}</{key}>"
    return f"<{tag}{attributes}>{inner}</{tag}>\n"


def _is_attribute(key, value):
    return key not in ("$text", "description") and not isinstance(value, list)


def profile(name, sort, values, **more):
    characteristics = [{"name": key, "$text": text} for key, text in values.items()]
    return {"name": name, "typeName": sort, "characteristics": characteristics, **more}


def hull(figures="Cruiser|8|20cm|45|2|5+|2", **more):
    return profile("Profile", "Unit", dict(zip(HULL, figures.split("|"), strict=True)), **more)


def weapon(name, reach, strength, arc, **more):
    return profile(
        name, "Armament", {"Range/Speed": reach, "Firepower/Str": strength, "Fire Arc": arc}, **more
    )


def entry(name, points=0, *profiles, **more):
    costs = [{"name": "pts", "typeId": "points", "value": f"{points}.0"}]
    return {"id": name, "name": name, "costs": costs, "profiles": list(profiles), **more}


def bounds(least, most):
    return [{"type": t, "value": v, "scope": "parent"} for t, v in (("min", least), ("max", most))]


def one_of(name, *members, **more):
    return {"id": name, "name": name, "constraints": bounds(1, 1), "selectionEntries": list(members), **more}


def link(target, points=0, **more):
    return entry(target, points, **more) | {"id": f"to {target}", "targetId": target}


def when(option, how, field, value):
    conditions = [{"type": "atLeast", "value": "1.0", "childId": option}]
    return [{"type": how, "field": field, "value": value, "conditions": conditions}]


ESCORT = hull("Escort/1|☐|30|90º|1|4+|1")
TUBES = weapon("Heron Prow Torpedos", "30cm", "6", "Front")
BAYS = [
    weapon(f"{side} Launch Bays", "Kites: 30cm\nOwls 20cm", "2 Squadrons", "-")
    for side in ("Port", "Starbord")
]
TYPES = [{"id": "turrets", "name": "Turrets"}, {"id": "strength", "name": "Firepower/Str"}]
GAME = {
    "id": GAME_ID,
    "name": "Battlefleet Gothic",
    "profileTypes": [{"characteristicTypes": TYPES}],
    "sharedSelectionEntries": [
        entry("Wren Frigate", 35, ESCORT, weapon("Weapons Battery", "30", "4", "Left/Front/Fight")),
        entry("Torpedo Bombers", 10),
        entry("Retired Cruiser", 100, hull()),
    ],
}
HERON = entry(
    "Heron Class Cruiser",
    180,
    hull(modifiers=when("Extra Turret", "increment", "turrets", "1.0")),
    *BAYS,
    rules=[
        {"name": "Tall masts", "description": "Sees far & wide."},
        {"name": "Torpedoes", "description": "Core."},
    ],
    selectionEntries=[entry("Extra Turret", 10, constraints=bounds(0, 1)), entry("Ldr  8")],
    selectionEntryGroups=[
        one_of(
            "Prow",
            entry("Nova Cannon", 20, weapon("Prow Nova Cannon", "30-150cm", "1", "Front")),
            entry("Torpedoes", 0, TUBES),
            defaultSelectionEntryId="nothing here",
        )
    ],
    entryLinks=[
        link("Torpedo Bombers", modifiers=[{"type": "increment", "field": "points", "value": "30.0"}])
    ],
)


def catalogue(*entries, name="Imperial Navy", game=GAME_ID):
    return xml("catalogue", {"name": name, "gameSystemId": game, "selectionEntries": list(entries)})


def read_catalogue(data, name="navy.cat", games=(GAME,)):
    beside = [Source("game.gst", xml("gameSystem", game).encode()) for game in games]
    data = data.encode() if isinstance(data, str) else data
    return resolved(Source(name, data, lambda suffixes: beside))


def roster(*selections, total=0, catalogue="Imperial Navy", fleet_list="Outer Reach"):
    force = {"name": fleet_list, "catalogueName": catalogue, "selections": list(selections)}
    costs = entry("", total)["costs"]
    return {"name": "Made up", "gameSystemName": "Battlefleet Gothic", "costs": costs, "forces": [force]}


FLEET = roster(
    entry(
        "Admiral",
        50,
        profile("Admiral", "Commander", {"Leadership": "8", "Re-rolls": "2"}),
        selections=[entry("Extra Re-Roll", 25)],
    ),
    entry(
        "Heron Class Cruiser",
        180,
        hull(),
        *BAYS,
        customName="Łódź & <Sons>",
        rules=[{"name": "Tall masts", "description": "Sees far."}],
        selections=[
            entry("Torpedo Bombers", 40),
            entry("Ldr  7"),
            entry(
                "Torpedoes",
                0,
                TUBES,
                selections=[
                    entry("Refitted Torpedoes", 20, selections=[entry("5. Melta Torpedoes (single use)")])
                ],
            ),
        ],
    ),
    entry(
        "Escort Squardon",
        selections=[
            entry("Wren Frigate", 105, ESCORT, number=3, selections=[entry("Ram", 15, number=3)]),
            entry("Tern Destroyer", 30, ESCORT, TUBES),
            entry("Ldr  9"),
            entry("+1 Turret", 20),
        ],
    ),
    total=485,
)
