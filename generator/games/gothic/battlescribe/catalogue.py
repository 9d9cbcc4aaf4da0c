"""Reads a catalogue as a roster of its ships and commanders, each with all of its options."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.amending import VALIDATION_WARLORD, amend_ship, build_commander
from generator.games.gothic.battlescribe.contents import read_name
from generator.games.gothic.battlescribe.effects import is_known_commander
from generator.games.gothic.battlescribe.entries import CatalogueEntry, EntryReader, list_children
from generator.games.gothic.battlescribe.factions import find_faction, warn_of_unknown_faction
from generator.games.gothic.battlescribe.files import is_gothic, make_wrong_game_error, read_tree
from generator.games.gothic.battlescribe.fleet_lists import read_fleet_rules
from generator.games.gothic.model.designs import Commander, GothicShip, Option
from generator.games.gothic.model.fleet_lists import COMMANDER_CATEGORY, FleetRules
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.messages import MessageCode
from generator.model.roster import Roster
from generator.model.source import Source

BROKEN_SHOWN = 3
# What a squadron buys for each of its ships, so that each is offered it.
FOR_EACH_SHIP = ("+1 Turret",)


def read_catalogue(source: Source) -> Roster:
    """Read every ship and commander in a catalogue. The game system's file must be beside it."""
    root = read_tree(source, "catalogue")
    game = _find_game_system(root, source)
    entries = EntryReader(root, game)
    rules = read_fleet_rules(root, game, entries)
    finder = _DesignFinder(read_name(root), source.name, rules)
    problems: list[Problem] = []
    for element in filter(entries.find_target, list_children(root)):
        try:
            finder.search_top_level(entries.read_entry(element))
        except CardwrightError as error:
            problems += error.problems
    for element in root.all("sharedSelectionEntries", "selectionEntry"):
        # The catalogue does not use these, so a fault in one is no fault of the catalogue's.
        with suppress(CardwrightError):
            finder.search_unlinked(entries.read_entry(element))
    ships = finder.list_ships()
    if not ships:
        raise_any(dict.fromkeys(problems))
        raise CardwrightError("There are no ships in this catalogue.", "Choose another.", root.place)
    if lost := tuple(
        read_name(element) for element in list_children(root) if not entries.find_target(element)
    ):
        ships[0] = replace(ships[0], warnings=(*ships[0].warnings, *_warn_of_broken_links(lost)))
    designs: list[GothicShip | Commander] = [*ships, *finder.commanders.values()]
    roster = Roster.of(*(replace(design, fleet_rules=rules) for design in designs))
    return replace(roster, name=finder.catalogue, problems=tuple(dict.fromkeys(problems)))


def _find_game_system(catalogue: Element, source: Source) -> Element:
    """Find a catalogue's game system among the files beside it, and check that it is Gothic."""
    wanted = catalogue.get("gameSystemId")
    games = (_read_game(file.name, file.data) for file in source.beside((".gst", ".gstz")))
    game = next((game for game in games if game.get("id") == wanted), None)
    name = game.get("name") if game else ""
    if not is_gothic(wanted, name):
        raise make_wrong_game_error(catalogue, name)
    if game is None:
        cause = f'The catalogue "{catalogue.get("name")[:80]}" needs its game system, which is not there.'
        remedy = MessageCode.PUT_BESIDE(file="Battlefleet Gothic's .gst or .gstz")
        raise CardwrightError(cause, remedy, catalogue.place)
    return game


@lru_cache(maxsize=2)
def _read_game(name: str, data: bytes) -> Element:
    """Read a game system once, since every catalogue in a folder needs the same one."""
    return read_tree(Source(name, data), "gamesystem")


class _DesignFinder:
    """Finds the ships and commanders of a catalogue, within their squadrons and other wrappers."""

    def __init__(self, catalogue: str, file: str, rules: FleetRules) -> None:
        self.catalogue, self.file = catalogue, file
        self._commander_ids = {id_ for id_, name in rules.categories.items() if name == COMMANDER_CATEGORY}
        self.commanders: dict[str, Commander] = {}
        # Each with the `id` of its entry's element, which is also the key of the lists that bar it.
        self._ships: list[tuple[GothicShip, int]] = []
        self._not_in: dict[int, set[str]] = {}
        self._option_count = 0

    def list_ships(self) -> list[GothicShip]:
        """List the ships found, each barred from the fleet lists that offer it nowhere."""
        return [
            amend_ship(replace(ship, fit=ship.fit._replace(not_in=tuple(sorted(self._not_in[key])))))
            for ship, key in self._ships
        ]

    def search_top_level(self, entry: CatalogueEntry) -> None:
        """Add the ships at or below an entry. One without any is a commander, or something like one."""
        option = entry.option
        if _has_ships(option):
            self._search(entry, ())
        elif self._is_commander(option) and not entry.broken:
            self._add_commander(entry)

    def search_unlinked(self, entry: CatalogueEntry) -> None:
        """Add the escorts at or below an entry that no fleet list leads to, unless their names are taken."""
        option = entry.option
        if not option.hull:
            for member in entry.members:
                self.search_unlinked(member)
        elif "escort" in option.hull.type.lower() and all(option.name != s.name for s, _ in self._ships):
            self._search(entry._replace(option=option._replace(not_in=())), ())

    def _is_commander(self, option: Option) -> bool:
        """Tell whether an entry without a ship is a commander or an upgrade.

        Any other is a ship that lacks its profile.
        """
        if option.is_group or option.name == VALIDATION_WARLORD:
            return False
        has_profile = any(each.command for each in option.walk())
        is_listed = not self._commander_ids.isdisjoint(option.ids)
        is_upgrade = not (option.members or option.weapons)
        return has_profile or is_listed or is_upgrade or is_known_commander(option.name, self.catalogue)

    def _add_commander(self, entry: CatalogueEntry) -> None:
        commander = build_commander(entry.option, self.catalogue, self._locate(entry.element))
        self.commanders[commander.name] = commander

    def _search(self, entry: CatalogueEntry, shared: tuple[Option, ...]) -> None:
        """Add the ships at or below an entry.

        `shared` has the options that the squadron above it offers to each ship.
        """
        option, key = entry.option, id(entry.element)
        if key in self._not_in:
            self._not_in[key] &= set(option.not_in)
            return
        self._not_in[key] = set(option.not_in)
        holder = None
        if not (option.is_group or option.hull):
            holder = next(filter(_holds_hull, entry.members), None)
        others = [member for member in entry.members if member is not holder]
        if holder or option.hull:
            self._option_count += entry.size * (len(holder.members) + 1 if holder else 1)
            limits.check(
                self._option_count, limits.CATALOGUE_OPTIONS, "options in one catalogue", Place(self.file)
            )
            own = option._replace(members=(*_drop_towed_ships(others), *shared))
            for fit, hull in _split_by_hull(own, holder):
                self._add_ship(fit, entry, hull)
            shared = ()
        else:
            shared += tuple(member for member in option.members if member.name in FOR_EACH_SHIP)
        for member in others:
            name = member.option.name
            if _has_ships(member.option):
                self._search(member, shared)
            elif not option.hull and is_known_commander(name, self.catalogue) and name not in self.commanders:
                self._add_commander(member)

    def _add_ship(self, fit: Option, entry: CatalogueEntry, hull: CatalogueEntry | None) -> None:
        """Add one ship. `hull` is the option that holds its profile, where `entry` is only its role."""
        named = hull or entry
        role = entry.option.name if hull else ""
        ship = GothicShip(
            chassis=named.option.name,
            place=self._locate(named.element),
            catalogue=self.catalogue,
            faction=find_faction(self.catalogue, role or named.option.name),
            role=role,
            fit=fit,
            warnings=(*warn_of_unknown_faction(self.catalogue), *_warn_of_broken_links(named.broken)),
        )
        self._ships.append((ship, id(entry.element)))

    def _locate(self, element: Element) -> Place:
        """Locate a design in the catalogue's file, even one that is defined in the game system."""
        return element.place if element.place.file == self.file else Place(self.file)


def _has_ships(option: Option) -> bool:
    return any(each.hull for each in option.walk())


def _holds_hull(member: CatalogueEntry) -> bool:
    """Tell whether a ship's profile is in this option, or group of options, that its parent must take."""
    option = member.option
    choices = option.members if option.is_group else (option,)
    return (option.least, option.most) == (1, 1) and any(choice.hull for choice in choices)


def _split_by_hull(
    own: Option, holder: CatalogueEntry | None
) -> Iterator[tuple[Option, CatalogueEntry | None]]:
    """Yield a ship for each hull if they have prices of their own. Otherwise they are options of one."""
    if holder is None:
        yield own, None
        return
    hulls = [member for member in holder.members if member.option.hull]
    if holder.option.is_group and all(hull.option.points for hull in hulls):
        for hull in hulls:
            # A hull's own group of options replaces the general one of that name.
            own_names = {member.name for member in hull.option.members}
            general = [member for member in own.members if member.name not in own_names]
            fit = hull.option._replace(
                points=own.points + hull.option.points,
                ids=(*own.ids, *hull.option.ids),
                weapons=(*own.weapons, *hull.option.weapons),
                rules=(*own.rules, *hull.option.rules),
                members=(*general, *hull.option.members),
            )
            yield fit, hull
    else:
        yield own._replace(members=(holder.option, *own.members)), None


def _drop_towed_ships(members: list[CatalogueEntry]) -> Iterator[Option]:
    """Yield the options without the ships that a ship may tow, which have cards of their own."""
    for member in members:
        if not member.option.hull:
            inner = tuple(_drop_towed_ships(list(member.members)))
            if inner or not member.option.is_group:
                yield member.option._replace(members=inner)


def _warn_of_broken_links(names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        return ()
    shown = ", ".join(f'"{name}"' for name in names[:BROKEN_SHOWN])
    if len(names) > BROKEN_SHOWN:
        shown += f" and {len(names) - BROKEN_SHOWN} more"
    return (f"The catalogue links to {shown}, which it does not hold.",)
