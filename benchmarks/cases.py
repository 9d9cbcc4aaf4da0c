"""What the benchmark times: every command, ruleset, input format and output, small and large."""

from typing import NamedTuple

from benchmarks.inputs import GROUND, SPACE, Inputs
from generator.model.resources import DESIGNS
from generator.rules.registry import RULESETS

# Folders of fighters with no conventional one among them.
AEROSPACE = ("fighters/TRO3039u", "fighters/TRO3055U", "fighters/TRO3067", "fighters/TRO3075")
# A WarShip that MegaMek files with the JumpShips.
AQUILLA = "jumpships/XTRs/Primitives I/Aquilla JumpShip Transport.blk"


class Case(NamedTuple):
    name: str
    arguments: list[str]
    # The ratio is to the floor for this many cards, and should be at most `target`.
    floor_cards: int
    target: float | None = None
    # Whether the caches, of the library and of reference sheets, are thrown away before each run.
    cold: bool = False


def cases(inputs: Inputs) -> list[Case]:
    return [*_targets(inputs), *_sizes(inputs), *_rosters(inputs), *_others(inputs)]


def _cards(name: str, files: list[str], *options: str, target: float | None = None) -> Case:
    return Case(name, ["cards", *files, "-o", "out/cards.pdf", *options], len(files), target)


def _pack(roster: str, library: object, *options: str) -> list[str]:
    return ["roster", roster, "--library", str(library), "-o", "out/pack.pdf", *options]


def _targets(inputs: Inputs) -> list[Case]:
    megamek = inputs.megamek
    return [
        Case("--help", ["--help"], 1, 2),
        _cards("1 fighter", inputs.draw(1, "fighters"), target=3),
        _cards("1 'Mech", inputs.draw(1, "meks"), target=3),
        _cards("1 YAML design", [str(DESIGNS / "ground" / "redoubt-tank.yaml")], target=3),
        _cards("100 fighters", inputs.draw(100, "fighters"), target=1.7),
        _cards("100 vehicles", inputs.draw(100, "vehicles"), target=1.7),
        _cards("100 'Mechs", inputs.draw(100, "meks"), target=1.7),
        _cards("100 troops", inputs.draw(100, "battlearmor", "infantry"), target=1.7),
        _cards("123 WarShips", inputs.whole("warship", AQUILLA), target=12)._replace(floor_cards=100),
        _cards("whole catalogue", inputs.whole(*GROUND, *SPACE), target=2.5)._replace(floor_cards=9100),
        Case("roster of 40, YAML", _pack(inputs.roster(40, ".yaml"), megamek, "--no-reference"), 100, 4),
        Case("first indexing", ["library", "search", "Atlas", "--library", str(megamek)], 100, 15, cold=True),
        Case("Gothic fleet of 15", _pack(inputs.fleet(15), inputs.gothic, "--no-reference"), 100, 3),
    ]


def _sizes(inputs: Inputs) -> list[Case]:
    found = [_cards("1,000 mixed cards", inputs.draw(1000, *GROUND))]
    for count in (100, 1000):
        mixed = inputs.draw(count, *GROUND)
        found += [
            _cards(f"{count:,} from a zip", [inputs.zipped(count)])._replace(floor_cards=count),
            _cards(f"{count:,} with --split", mixed, "--split"),
            Case(f"stats --json of {count:,}", ["stats", "--json", *mixed], count),
        ]
    for count in (10, 100):
        mixed, ships = inputs.draw(count, *GROUND), inputs.draw(count, "dropships")
        found += [
            Case(f"{count} PNGs", ["cards", *mixed, "-o", "out/card.png"], count),
            Case(f"stats of {count}", ["stats", *mixed], count),
            Case(f"explain of {count}", ["explain", *mixed], count),
            _cards(f"{count} space fighters", inputs.draw(count, *AEROSPACE), "--rules", "override-space"),
            _cards(f"{count} DropShips in space", ships),
            _cards(f"{count} grounded DropShips", ships, "--rules", "override"),
        ]
    for times in (1, 10):
        fighters = inputs.draw(6 * times, *AEROSPACE)
        found.append(
            Case(f"squadron of {6 * times}", ["squadron", *fighters, "-o", "out/wing.pdf"], 6 * times)
        )
        for folder in ("missiles", "real-world", "air-strike"):
            files = sorted(map(str, (DESIGNS / folder).glob("*.yaml"))) * times
            found.append(_cards(f"{len(files)} {folder} files", files))
    return found


def _rosters(inputs: Inputs) -> list[Case]:
    sizes = [
        (40, ".mul"),
        (40, ".csv"),
        (400, ".yaml"),
        (400, ".mul"),
        (400, ".csv"),
        (40, ".txt"),
        (400, ".txt"),
    ]
    return [
        *(
            Case(
                f"roster of {count}, {suffix}",
                _pack(inputs.roster(count, suffix), inputs.megamek, "--no-reference"),
                max(count, 100),
            )
            for count, suffix in sizes
        ),
        Case("MekHQ campaign of 25", _pack(str(inputs.campaign), inputs.megamek, "--no-reference"), 100),
        Case("Gothic fleet of 150", _pack(inputs.fleet(150), inputs.gothic, "--no-reference"), 150),
        Case(
            "sample pack and references, first", ["roster", "campaign", "-o", "out/pack.pdf"], 100, cold=True
        ),
        Case("sample pack and references, again", ["roster", "campaign", "-o", "out/pack.pdf"], 100),
    ]


def _others(inputs: Inputs) -> list[Case]:
    return [
        Case("library search, warm", ["library", "search", "Atlas", "--library", str(inputs.megamek)], 1),
        Case(
            "search by value, warm",
            ["library", "search", "--bv", "1897", "--library", str(inputs.megamek)],
            1,
        ),
        Case("new design --from", ["new", "design", "--from", *inputs.draw(1, "meks"), "-o", "out"], 1),
        Case("new mech", ["new", "mech", "-o", "out"], 1),
        Case("reference as HTML", ["reference", "override-space", "-o", "out/reference.html"], 1),
        *(
            Case(f"reference {name}", ["reference", name, "-o", "out/reference.pdf"], 1, cold=True)
            for name in RULESETS
        ),
    ]
