"""What the benchmark times: every command, ruleset, input format and output, small and large."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from benchmarks.inputs import AEROSPACE, GROUND, SPACE, Inputs
from generator.games.registry import RULESETS
from generator.model.resources import DESIGNS

# A WarShip that MegaMek files with the JumpShips.
AQUILLA = "jumpships/XTRs/Primitives I/Aquilla JumpShip Transport.blk"
SAMPLE_PACK = ["roster", "campaign", "-o", "out/pack.pdf"]


class Case(NamedTuple):
    name: str
    arguments: list[str]
    # The ratio is to the floor for this many cards, and should be at most `target`.
    floor_cards: int
    target: float | None = None
    # What each run finds in the cache: the libraries' indexes, nothing, or also what a run before it left.
    cache: Literal["indexes", "empty", "repeated"] = "indexes"
    # Whether its workers are spawned, as on Windows and macOS, even where they could be forked.
    spawns: bool = False
    # Any further targets: for its memory, and for what it writes.
    most_megabytes: int | None = None
    most_kilobytes: int | None = None


def tables(inputs: Inputs) -> dict[str, list[Case]]:
    """Give the cases by their headings. docs/development/speed.md keeps the figures of the first."""
    return {
        "Cases with a target": list(_targets(inputs)),
        "Cards": [*_batches(inputs), *_outputs(inputs), *_rulesets(inputs)],
        "Copies of one design": list(_copies(inputs)),
        "Rosters": [*_rosters(inputs), *_campaigns(inputs), *_fleets(inputs)],
        "Factions and generated forces": list(_generated(inputs)),
        "Other commands": list(_others(inputs)),
    }


def _cards(name: str, files: list[str], *options: str, target: float | None = None) -> Case:
    return Case(name, ["cards", *files, "-o", "out/cards.pdf", *options], len(files), target)


def _pack(library: object, *arguments: str, result: str = "pack.pdf") -> list[str]:
    return ["roster", *arguments, "--library", str(library), "--no-reference", "-o", f"out/{result}"]


def _kurita(inputs: Inputs) -> list[str]:
    libraries = ["--library", str(inputs.megamek), "--library", str(inputs.factions)]
    return ["--faction", "DC", "--year", "3062", *libraries]


def _generate(*source: str, companies: int, result: str = "force.yaml") -> list[str]:
    size = [*["--formation", "company"] * companies, "--bv", str(20_000 * companies)]
    return ["generate", *source, *size, "--seed", "1", "-o", f"out/{result}"]


def _targets(inputs: Inputs) -> Iterator[Case]:
    megamek = str(inputs.megamek)
    yield Case("--help", ["--help"], 1, 2)
    yield _cards("1 fighter", inputs.draw(1, "fighters"), target=3)
    yield _cards("1 'Mech", inputs.draw(1, "meks"), target=3)
    yield _cards("1 'Mech by name", inputs.names(1, "meks"), "--library", megamek, target=3)
    yield _cards("1 YAML design", [str(DESIGNS / "ground" / "redoubt-tank.yaml")], target=3)
    yield _cards("100 fighters", inputs.draw(100, "fighters"), target=1.7)
    yield _cards("100 vehicles", inputs.draw(100, "vehicles"), target=1.7)
    mechs = _cards("100 'Mechs", inputs.draw(100, "meks"), target=1.6)
    yield mechs._replace(most_kilobytes=500)
    yield mechs._replace(name="100 'Mechs, spawned workers", target=2.4, spawns=True)
    yield _cards("100 troops", inputs.draw(100, "battlearmor", "infantry"), target=1.7)
    yield _cards("123 WarShips", inputs.whole("warship", AQUILLA), target=4)._replace(floor_cards=100)
    yield Case("100 PNGs", ["cards", *inputs.draw(100, *GROUND), "-o", "out/card.png"], 100, 6)
    catalogue = _cards("whole catalogue", inputs.whole(*GROUND, *SPACE), target=1)
    yield catalogue._replace(floor_cards=9100, most_megabytes=600)
    yield Case("roster of 40, .yaml", _pack(megamek, inputs.roster(40, ".yaml")), 100, 4)
    roster = Case("roster of 400, .yaml", _pack(megamek, inputs.roster(400, ".yaml")), 400, 1.4)
    yield roster
    yield roster._replace(name="roster of 400, spawned workers", target=1.9, spawns=True)
    yield Case("sample pack and references, first", SAMPLE_PACK, 100, 4.5, "empty")
    yield Case("first indexing", ["library", "search", "Atlas", "--library", megamek], 100, 15, "empty")
    yield Case("faction search", ["library", "search", *_kurita(inputs)], 1, 3, "repeated")
    yield Case("generated company", _generate(*_kurita(inputs), companies=1), 1, 5, "repeated")
    yield Case("Gothic fleet of 15", _pack(inputs.gothic, inputs.fleet(15)), 100, 3)


def _batches(inputs: Inputs) -> Iterator[Case]:
    yield _cards("1,000 mixed cards", inputs.draw(1000, *GROUND))
    for count in (100, 1000):
        yield _cards(f"{count:,} from a zip", [inputs.zipped(count)])._replace(floor_cards=count)
        yield _cards(f"{count:,} with --split", inputs.draw(count, *GROUND), "--split")


def _outputs(inputs: Inputs) -> Iterator[Case]:
    yield Case("10 PNGs", ["cards", *inputs.draw(10, *GROUND), "-o", "out/card.png"], 10)
    for count in (10, 100):
        mixed = inputs.draw(count, *GROUND)
        yield _cards(f"{count} compact", mixed, "--size", "compact")
        yield _cards(f"{count} with backs", mixed, "--backs")
        yield Case(f"{count} with photographs", _pack(inputs.megamek, inputs.with_photos(count)), count)


def _rulesets(inputs: Inputs) -> Iterator[Case]:
    for count in (10, 100):
        ships = inputs.draw(count, "dropships")
        yield _cards(f"{count} space fighters", inputs.draw(count, *AEROSPACE), "--rules", "override-space")
        yield _cards(f"{count} DropShips in space", ships)
        yield _cards(f"{count} grounded DropShips", ships, "--rules", "override")
    for times in (1, 10):
        fighters = inputs.draw(6 * times, *AEROSPACE)
        yield Case(f"squadron of {6 * times}", ["squadron", *fighters, "-o", "out/wing.pdf"], 6 * times)
        for folder in ("missiles", "real-world", "air-strike"):
            files = sorted(map(str, (DESIGNS / folder).glob("*.yaml"))) * times
            yield _cards(f"{len(files)} {folder} files", files)


def _copies(inputs: Inputs) -> Iterator[Case]:
    fighter, (ship,) = inputs.hedgehog(), inputs.draw(1, "warship")
    rosters = {
        "100 of it by count": inputs.listing("counted", [{"design": fighter, "count": 100}]),
        "100 of it as entries": inputs.listing("repeated", [fighter] * 100),
    }
    yield _cards("1 fighter with 200 weapons", [fighter])
    for name, roster in rosters.items():
        yield _cards(name, [roster])._replace(floor_cards=100)
    yield _cards("100 of it as arguments", [fighter] * 100)
    for count in (1, 100):
        fighters = inputs.draw(1, *AEROSPACE) * count
        yield Case(f"{count} of a fighter in squadrons", ["squadron", *fighters, "-o", "out/wing.pdf"], count)
    yield _cards("1 WarShip", [ship])
    ships = inputs.listing("ships", [{"design": ship, "count": 100}])
    yield _cards("100 of that WarShip", [ships])._replace(floor_cards=100)


def _rosters(inputs: Inputs) -> Iterator[Case]:
    megamek = inputs.megamek
    yield Case("sample pack and references, again", SAMPLE_PACK, 100, cache="repeated")
    yield Case("MekHQ campaign of 25", _pack(megamek, str(inputs.campaign)), 100)
    for count in (40, 400):
        for suffix in (".mul", ".csv", ".txt"):
            roster = inputs.roster(count, suffix)
            yield Case(f"roster of {count}, {suffix}", _pack(megamek, roster), max(count, 100))


def _campaigns(inputs: Inputs) -> Iterator[Case]:
    for count in (40, 400):
        before, after = inputs.after_game(count, every=4), inputs.after_game(count, every=2)
        jobs = {
            "two sides of {half}": (
                [inputs.roster(count // 2, ".yaml"), inputs.after_game(count // 2, 2)],
                "pdf",
            ),
            "{count} with --since": ([after, "--since", before], "pdf"),
            "{count} for a tablet": ([after], "html"),
            "{count} saved as YAML with comments": ([after], "yaml"),
            "{count} saved with --repair": ([after, "--repair", "all"], "yaml"),
            "{count} saved with --embed": ([after, "--embed"], "yaml"),
            "{count} saved as .mul": ([after], "mul"),
            "{count} saved as .csv": ([after], "csv"),
        }
        for name, (arguments, ending) in jobs.items():
            command = _pack(inputs.megamek, *arguments, result=f"force.{ending}")
            yield Case(name.format(count=count, half=count // 2), command, max(count, 100))


def _fleets(inputs: Inputs) -> Iterator[Case]:
    yield Case("Gothic fleet of 150", _pack(inputs.gothic, inputs.fleet(150)), 150)
    for count in (15, 150):
        fleet = inputs.listed_fleet(count)
        yield Case(
            f"Gothic fleet list of {count}, with options", _pack(inputs.gothic, fleet), max(count, 100)
        )
        command = ["counters", fleet, "--library", str(inputs.gothic), "-o", "out/counters.pdf"]
        yield Case(f"Gothic counters for {count}", command, max(count, 100))
    for count in (10, 100):
        force = inputs.task_force(count)
        yield Case(f"{count} ships and squadrons", _pack(inputs.megamek, force), 100)
        command = ["counters", force, "--library", str(inputs.megamek), "-o", "out/counters.pdf"]
        yield Case(f"space counters for {count}", command, 100)


def _generated(inputs: Inputs) -> Iterator[Case]:
    kurita, megamek = _kurita(inputs), ["--library", str(inputs.megamek)]
    yield Case("first indexing, with factions", ["library", "search", *kurita], 100, cache="empty")
    show = ["library", "show", "Jenner JR7-D", *megamek, "--library", str(inputs.factions)]
    yield Case("who fields a design", show, 1, cache="repeated")
    yield Case("10 generated companies", _generate(*kurita, companies=10), 10, cache="repeated")
    for companies in (1, 10):
        units, owned = 12 * companies, inputs.names(40 * companies, "meks")
        printed = [*_generate(*kurita, companies=companies, result="force.pdf"), "--no-reference"]
        yield Case(f"{units} generated and printed", printed, units, cache="repeated")
        collection = ["--from", inputs.listing(f"miniatures-{len(owned)}", list(owned)), *megamek]
        yield Case(f"{units} of {len(owned)} miniatures", _generate(*collection, companies=companies), units)


def _others(inputs: Inputs) -> Iterator[Case]:
    for count in (100, 1000):
        yield Case(f"stats --json of {count:,}", ["stats", "--json", *inputs.draw(count, *GROUND)], count)
    for count in (10, 100):
        for command in ("stats", "explain"):
            yield Case(f"{command} of {count}", [command, *inputs.draw(count, *GROUND)], count)
    search = ["library", "search", "--library", str(inputs.megamek)]
    yield Case("library search", [*search, "Atlas"], 1)
    yield Case("search by value", [*search, "--bv", "1897"], 1)
    yield Case("new design --from", ["new", "design", "--from", *inputs.draw(1, "meks"), "-o", "out"], 1)
    yield Case("new mech", ["new", "mech", "-o", "out"], 1)
    yield Case("schema", ["schema", "-o", "out/schema.json"], 1)
    yield Case("reference as HTML", ["reference", "override-space", "-o", "out/reference.html"], 1)
    for name in RULESETS:
        yield Case(f"reference {name}", ["reference", name, "-o", "out/reference.pdf"], 1, cache="empty")
