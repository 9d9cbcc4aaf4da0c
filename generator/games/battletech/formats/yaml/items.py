"""Lists of weapons and equipment, and the mounts that they make."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from generator.formats.yaml.loadout import EachKeyOnce, allow_one_or_commas, expand_item_name
from generator.games.battletech.formats.yaml.values import Amount, Locations, ProblemLog
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import (
    Ammo,
    Item,
    Weapon,
    describe_unknown_item,
    find,
    find_nearest_name,
    make_unknown_item,
    munitions,
    resolve,
)
from generator.model import limits
from generator.model.errors import KeyPath, suggest
from generator.model.schema import Count, Name, Schema, Word

T = TypeVar("T")

# Finding the nearest name is slow, and more unknown names than this are not slips of the keyboard.
MOST_SUGGESTIONS = 20
ItemCount = Annotated[int, Field(ge=1, le=limits.ITEMS)]


def _expand_munitions(value: Any) -> Any:
    return value if isinstance(value, dict) else {"standard": value}


def _allow_lone_amount(amount: Any) -> BeforeValidator:
    return BeforeValidator(_expand_munitions, json_schema_input_type=dict[str, amount] | amount)


Bins = Annotated[dict[Word, ItemCount], EachKeyOnce, _allow_lone_amount(ItemCount)]
Rounds = Annotated[dict[Word, Count], EachKeyOnce, _allow_lone_amount(Count)]
Keywords = Annotated[list[Word], allow_one_or_commas(str)]


class ItemSchema(Schema):
    """One or more like items of equipment, with any ammunition."""

    name: Annotated[Name, Field(min_length=1)] = Field(
        description="Its usual name or MegaMek's. `2x Medium Laser (R)` is two, facing the rear."
    )
    count: ItemCount = Field(1, description="How many of the item.")
    rear: bool = Field(False, description="Whether it faces the rear.")
    size: Amount | None = Field(
        None, description="The size of an item that comes in any size, such as Cargo."
    )
    ammo: Bins = Field(
        {},
        description="Bins of ammunition for all these weapons together: a number, or one for each munition.",
    )
    shots: Rounds = Field(
        {},
        description="Rounds of ammunition, in place of `ammo`: a number, or one for each munition.",
    )
    quirks: Keywords = Field([], description="A weapon's own quirks, by MegaMek's keys, such as `accurate`.")

    def build_mount_fields(self) -> dict[str, Any]:
        """Give the fields that each of its mounts takes from it."""
        return {"rear": self.rear, "quirks": tuple(self.quirks)}


ExpandedName = BeforeValidator(expand_item_name)
ItemList = Annotated[list[Annotated[ItemSchema, ExpandedName]], allow_one_or_commas(ItemSchema | str)]


class MountBuilder:
    """Turns one design's items into mounts."""

    def __init__(self, log: ProblemLog, clan: bool, carrier: str = "") -> None:
        self.log = log
        self._clan = clan
        self._carrier = carrier
        self._items = 0

    def _find(self, name: str, location: str, path: KeyPath) -> Item | None:
        item = resolve(name, clan=self._clan, carrier=self._carrier, by_hand=True)
        if item is None:
            self.warn_unknown(name, location, path)
        return item

    def warn_unknown(self, name: str, location: str, path: KeyPath) -> None:
        """Warn of an unknown item, with the nearest known name."""
        warnings = self.log.warnings
        nearest = find_nearest_name(name, self._carrier) if len(warnings) < MOST_SUGGESTIONS else ""
        hint = f'Did you mean "{nearest}"?' if nearest else ""
        warnings.append(describe_unknown_item(name, location, self.log.place(*path).line, hint))

    def build(self, entry: ItemSchema, location: str, path: KeyPath) -> list[Mount]:
        """Build a mount for each of the items, and for their ammunition."""
        self._items += entry.count + sum(entry.ammo.values()) + len(entry.shots)
        limits.check(self._items, limits.ITEMS, "items of equipment", self.log.place(*path))
        # What was taken for a facing may be part of the name, as in "Dumper (Rear)".
        if entry.rear and (whole := find(f"{entry.name} (Rear)")):
            entry = entry.model_copy(update={"name": whole.id, "rear": False})
        item = self._find(entry.name, location, path)
        if item is None:
            return [
                Mount(make_unknown_item(entry.name), location, entry.name, **entry.build_mount_fields())
            ] * entry.count
        mount = Mount(item, location, entry.name, size=entry.size, **entry.build_mount_fields())
        if entry.ammo and entry.shots:
            self.log.refuse(path, f'{item.name} has both "ammo" and "shots".', "Keep one of the two.")
        if isinstance(item, Ammo) and not entry.ammo and entry.shots.keys() <= {"standard"}:
            return [mount._replace(shots=entry.shots.get("standard"))] * entry.count
        return [*[mount] * entry.count, *self._build_ammunition(entry, mount, path)]

    def _build_ammunition(self, entry: ItemSchema, mount: Mount, path: KeyPath) -> Iterator[Mount]:
        weapon = mount.item
        if not entry.ammo and not entry.shots:
            return
        known = munitions(weapon, self._clan) if isinstance(weapon, Weapon) else {}
        for munition, amount in (entry.ammo or entry.shots).items():
            if munition in known:
                ammo = known[munition]
                bin_ = Mount(ammo, mount.location, ammo.name, trooper=mount.trooper, rear=mount.rear)
                yield from [bin_] * amount if entry.ammo else [bin_._replace(shots=amount)]
            elif known:
                example = f"{{{next(iter(known))}: {amount}}}"
                remedy = f"{suggest(munition, known)} Write it like {example}."
                self.log.refuse(path, f'{weapon.name} has no "{munition[:40]}" ammunition.', remedy)
            else:
                cause = f"{weapon.name} takes no ammunition."
                self.log.refuse(path, cause, 'Give "ammo" or "shots" to the weapon that fires it.')


def locate_items(
    weapons: Mapping[str, Sequence[T]],
    equipment: Mapping[str, Sequence[T]],
    where: Locations,
    log: ProblemLog,
) -> Iterator[tuple[T, str, KeyPath]]:
    """Give each item with its location and its path, in MegaMek's order of locations."""
    located: list[tuple[T, str, KeyPath]] = []
    for section, given in (("weapons", weapons), ("equipment", equipment)):
        for key, location in where.expand_keys(given, section, log):
            for index, item in enumerate(given[key]):
                located.append((item, location, (section, key, index)))
    yield from sorted(located, key=lambda found: where.names.index(found[1]))


def build_mounts(entries: Iterable[tuple[ItemSchema, str, KeyPath]], builder: MountBuilder) -> list[Mount]:
    """Build the mounts of items, each given with its location and its path."""
    mounts = []
    for item, location, path in entries:
        mounts += builder.build(item, location, path)
    return mounts


def assign_slots(mounts: Iterable[Mount]) -> tuple[Mount, ...]:
    """Put each mount in the next slot of its location, as on any unit but a 'Mech."""
    filled: Counter[str] = Counter()
    numbered = []
    for mount in mounts:
        filled[mount.location] += 1
        numbered.append(mount._replace(slots=((mount.location, filled[mount.location]),)))
    return tuple(numbered)
