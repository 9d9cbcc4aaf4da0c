"""docs/reference/limits.md against the code, and input at each limit and just past it."""

import json
import re
import zipfile
from pkgutil import resolve_name

import pytest

from generator.model import limits
from tests.support.battlescribe_files import FLEET
from tests.support.design_files import roster, tank, write, zipped
from tests.support.megamek_files import DROPSHIP, FIGHTER, PLATOON, SUIT, TANK, WARSHIP, blk, equipment, mtf
from tests.support.mul_files import embedded, entity, mul
from tests.support.paths import ROOT

PETREL = "Petrel PTL-3"


def entry(keys):
    return {"a.yaml": roster(f"{{design: {PETREL}, {keys}}}")}


def design(blocks, **changes):
    return {"a.blk": blk(blocks, **changes)}


def padded(text, size):
    return text + "#" * (size - len(text))


def chain(files):
    links = {f"{n}.yaml": f"kind: unit\ndesign: {n + 1}.yaml" for n in range(files - 1)}
    return links | {f"{files - 1}.yaml": "kind: unit\ndesign: t.blk", "t.blk": tank("End")}


def tanks(size):
    whole, rest = divmod(size - 1000, limits.FILE_BYTES)
    sizes = [limits.FILE_BYTES] * whole + [rest, 1000]
    return {"a.zip": zipped({f"{n}.blk": padded(tank("T"), each) for n, each in enumerate(sizes)})}


def listed(inner):
    return {"a.mul": mul(entity(inner, "Petrel", "PTL-3"))}


def forces(levels):
    return {
        "a.yaml": "kind: roster\nforces: "
        + "[{name: F, forces: " * (levels - 1)
        + f"[{{name: F, units: [{PETREL}]}}]"
        + "}]" * (levels - 1)
    }


# The limit, and the files that hold a given amount of what it counts. The first file is the input.
CASES = {
    "file": ("FILE_BYTES", lambda n: {"a.blk": padded(tank("T"), n)}),
    "zipped file": ("FILE_BYTES", lambda n: {"a.zip": zipped({"a.blk": padded(tank("T"), n)})}),
    "lines": ("LINES", lambda n: {"a.blk": tank("T") + "\n" * (n - tank("T").count("\n"))}),
    "zip": (
        "ZIP_ENTRIES",
        lambda n: {"a.zip": zipped({"a.blk": tank("T")} | {str(i): "" for i in range(n - 1)})},
    ),
    "unpacked": ("UNPACKED_BYTES", tanks),
    "sheet rows": ("SHEET_ROWS", lambda n: {"a.csv": f"Design\n{PETREL}" + ",,\n" * (n - 1)}),
    "columns": ("SHEET_COLUMNS", lambda n: {"a.csv": f"Design\n{PETREL}" + "," * (n - 1)}),
    "value": ("NOTE_LENGTH", lambda n: design(PLATOON, motion_type="Beast:".ljust(n, "x"))),
    "elements": ("XML_ELEMENTS", lambda n: listed("<x/>" * (n - 2))),
    "depth": ("NESTING", lambda n: listed("<x>" * (n - 2) + "</x>" * (n - 2))),
    "chain": ("NESTING", chain),
    "count": ("UNITS", lambda n: {"a.yaml": roster(f"{{design: {PETREL}, count: {n - 1}}}", PETREL)}),
    "rows": ("UNITS", lambda n: {"a.csv": "Design\n" + f"{PETREL}\n" * n}),
    "squadron": (
        "UNITS",
        lambda n: {"a.yaml": f"kind: squadron\nfighters: [{{design: {PETREL}, count: {n - 1}}}, {PETREL}]"},
    ),
    "forces": ("FORCE_LEVELS", forces),
    "name": ("NAME_LENGTH", lambda n: design(TANK, Name="W" * n, Model=None)),
    "clan name": ("NAME_LENGTH", lambda n: {"a.mtf": mtf({"clanname": "W" * n})}),
    "pilot": ("NAME_LENGTH", lambda n: entry(f"pilot: {'W' * n}")),
    "note": ("NOTE_LENGTH", lambda n: entry(f"damage: {{notes: {'W' * n}}}")),
    "notes": ("NOTES", lambda n: entry(f"damage: {{notes: {[f'{i} ' + 'word ' * 190 for i in range(n)]}}}")),
    "skill": ("SKILL", lambda n: entry(f"pilot: {{gunnery: {n}}}")),
    "sheet pilot": ("NAME_LENGTH", lambda n: {"a.csv": f"Design,Pilot\n{PETREL},{'W' * n}"}),
    "sheet note": ("NOTE_LENGTH", lambda n: {"a.csv": f"Design,Notes\n{PETREL},{'W' * n}"}),
    "list pilot": ("NAME_LENGTH", lambda n: listed(f'<pilot name="{"W" * n}"/>')),
    "figure": ("FIGURE", lambda n: design(DROPSHIP, fuel=n, crew=n, life_boat=n)),
    "armor": ("ARMOR_POINTS", lambda n: design(TANK, armor=[n] * 5)),
    "suit armor": ("SUIT_ARMOR", lambda n: design(SUIT, armor=n)),
    "capital armor": ("ARMOR_POINTS", lambda n: design(WARSHIP, armor=[n] * 6)),
    "integrity": ("ARMOR_POINTS", lambda n: design(DROPSHIP, structural_integrity=n)),
    "sinks": ("HEAT_SINKS", lambda n: {"a.mtf": mtf({"heat sinks": f"{n} Double"})}),
    "ship sinks": ("HEAT_SINKS", lambda n: design(WARSHIP, heatsinks=n)),
    "walk": ("MOVEMENT", lambda n: {"a.mtf": mtf({"walk mp": n})}),
    "thrust": ("MOVEMENT", lambda n: design(FIGHTER, SafeThrust=n)),
    "tons": ("VEHICLE_TONS", lambda n: design(TANK, UnitType="SupportTank", tonnage=n)),
    "items": ("ITEMS", lambda n: design(DROPSHIP, **equipment(nose=["(B) PPC"] * n, left_side=[]))),
    "doors": ("ITEMS", lambda n: design(DROPSHIP, transporters=f"cargobay:1:{n}")),
    "weapons": ("GROUPED_WEAPONS", lambda n: design(TANK, **equipment(turret=["Small Laser"] * (n - 2)))),
    "troopers": ("TROOPERS", lambda n: design(SUIT, **{"Trooper Count": n})),
    "collars": ("FITTINGS", lambda n: design(WARSHIP, transporters=None, docking_collar=n)),
    "decks": ("FITTINGS", lambda n: design(WARSHIP, grav_decks=None, grav_deck=n)),
}
# These cost only the value that is past its limit.
ONE_VALUE = ("pilot", "note", "notes", "skill", "sheet pilot", "sheet note", "list pilot")
# Lowered here, to keep the suite quick.
LOWERED = {
    "FILE_BYTES": 100_000,
    "ZIP_ENTRIES": 50,
    "UNPACKED_BYTES": 250_000,
    "XML_ELEMENTS": 99,
    "SHEET_ROWS": 99,
    "UNITS": 30,
}


def by_method(method):
    return zipped({"a.blk": tank("T")}, method)


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
SQUADRONS = {
    f"{n}.yaml": f"kind: squadron\nfighters: [{{design: {n + 1}.yaml, count: 99}}]" for n in range(9)
}
REFUSED = {
    "aliases": ({"a.yaml": "a0: &a0 x\n" + LAUGHS}, "each use of an alias"),
    "long alias": ({"a.yaml": f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 99}]"}, "each use of an alias"),
    "brackets": ({"a.yaml": "[" * 100_000}, "nesting"),
    "JSON depth": ({"a.json": '{"roster": ' + "[" * 100_000}, "not valid JSON"),
    "JSON size": ({"a.json": json.dumps({"roster": FLEET | {"x": [{}] * 500_000}})}, "JSON objects"),
    "entities": (
        {"a.mul": '<!DOCTYPE unit [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><unit>&b;</unit>'},
        "DOCTYPE",
    ),
    "stored": (listed(embedded(padded(tank("T"), 2 * 10**6), "t.blk")), "once it is unpacked"),
    "zip in a zip": ({"a.zip": zipped({"b.zip": zipped({"a.blk": tank("T")})})}, "a.zip/b.zip: A zip inside"),
    "bzip2": ({"a.zip": by_method(zipfile.ZIP_BZIP2)}, "unusual method"),
    "squadrons": (SQUADRONS | {"9.yaml": f"kind: squadron\nfighters: [{PETREL}]"}, "cannot join another"),
    "digits": (design(TANK, tonnage="9" * 500), "not a number"),
    "unfound members": (
        {
            "a.yaml": roster(*["s.yaml"] * 200),
            "s.yaml": f"kind: squadron\nfighters: [{PETREL}, {{design: Nonesuch, count: 200}}]",
        },
        "Too many units",
    ),
    "faulty values": (entry(f"damage: {{armor_left: {dict.fromkeys(range(101), 'x')}}}"), "Too many faulty"),
}


@pytest.fixture
def stats(cardwright, tmp_path):
    def run(files):
        write(tmp_path, files)
        return cardwright("stats", "--json", "--clean", next(iter(files)))

    return run


def test_the_page_gives_every_limit_as_the_code_has_it():
    rows = re.findall(
        r"\| ([\d,]+) \| `([\w.:]+)` \|", (ROOT / "docs" / "reference" / "limits.md").read_text("utf-8")
    )
    stated = {name: int(value.replace(",", "")) for value, name in rows}
    of_rules = {name: resolve_name(f"generator.games.{name}") for name in stated if ":" in name}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()} | of_rules


@pytest.mark.parametrize("case", CASES)
def test_the_limit_is_allowed_and_one_more_is_refused_with_the_limit(stats, monkeypatch, case):
    name, files = CASES[case]
    limit = LOWERED.get(name, getattr(limits, name))
    monkeypatch.setattr(limits, name, limit)
    if name == "UNPACKED_BYTES":
        monkeypatch.setattr(limits, "FILE_BYTES", LOWERED["FILE_BYTES"])
    assert stats(files(limit)).code == 0
    past = stats(files(limit + 1))
    assert past.code == 1
    assert str(limit) in past.err.replace(",", "")
    if case in ONE_VALUE:
        (error,) = json.loads(past.out)["errors"]
        assert str(limit) in error.replace(",", "")
    else:
        assert past.out == ""


@pytest.mark.parametrize("count", ["0", str(limits.UNITS + 1), "9" * 5000], ids=len)
@pytest.mark.parametrize("name", ["a.yaml", "a.csv"])
def test_a_count_that_is_out_of_range_is_an_error_and_gives_one_unit(stats, name, count):
    texts = entry(f"count: {count}") | {"a.csv": f"Design,Count\n{PETREL},{count}"}
    result = stats({name: texts[name]})
    (error,) = json.loads(result.out)["errors"]
    assert (result.code, '"count"' in error) == (1, True)


@pytest.mark.parametrize("case", REFUSED)
def test_a_small_file_that_would_grow_without_bound_is_refused(stats, case):
    files, words = REFUSED[case]
    result = stats(files)
    assert (result.code, result.out) == (1, "")
    assert words in result.err
