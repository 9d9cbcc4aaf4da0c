"""A 'Mech's mounts: those listed, with slots where they matter, and those that other keys stand for."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from generator.games.battletech.formats.mtf.slots import MECH_COLUMNS
from generator.games.battletech.formats.type_names import type_name
from generator.games.battletech.formats.yaml.items import ItemSchema, MountBuilder
from generator.games.battletech.formats.yaml.locations import Locations, ProblemLog
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, find, resolve
from generator.games.battletech.model.mech_damage import CENTER_ENGINE_SLOTS, SIDE_ENGINE_SLOTS
from generator.games.battletech.model.mech_structure import TORSOS
from generator.model import limits
from generator.model.errors import KeyPath
from generator.model.messages import MessageCode, list_keywords
from generator.model.schema import Word
from generator.model.text import humanize

# Each type, and the item that fills its slots.
MYOMERS = {
    "standard": "",
    "triple_strength": "Triple Strength Myomer",
    "industrial_triple_strength": "Industrial Triple Strength Myomer",
    "super_cooled": "RISC Super-Cooled Myomer",
}
# Each type, and the id of its item.
JUMP_JETS = {"standard": "Jump Jet", "improved": "Improved Jump Jet", "prototype": "ISPrototypeJumpJet"}
# The value of `jump_jets` for a 'Mech that has none but those in its equipment.
LISTED = "listed"
ENGINE = "Engine"
UNNUMBERED = 0


class MechItemSchema(ItemSchema):
    """An item on a 'Mech."""

    turret: bool = Field(False, description="Whether it is in a turret.")
    armored: bool = Field(False, description="Whether it is an armored component.")
    split: Word = Field("", description="The neighbouring location into which a large weapon runs on.")
    slots: Annotated[int, Field(ge=1, le=limits.FITTINGS)] | None = Field(
        None, description="The slots of an armored or explosive item, where their number varies."
    )

    def build_mount_fields(self) -> dict[str, Any]:
        """Give the facing, and whether it is in a turret or armored."""
        return super().build_mount_fields() | {"turret": self.turret, "armored": self.armored}


def _build_listed_mounts(
    entries: Iterable[tuple[MechItemSchema, str, KeyPath]],
    builder: MountBuilder,
    mounting: Locations,
    tons: Fraction,
) -> list[Mount]:
    """Build the mounts of `weapons` and `equipment`. An item with `split` or `slots` gets its slots."""
    mounts = []
    for entry, location, path in entries:
        built = builder.build(entry, location, path)
        if entry.split or entry.slots:
            places = [location] * entry.slots if entry.slots else _list_usual_places(built[0], tons)
            if entry.split:
                second = _find_neighbour(entry.split, location, mounting, (*path, "split"), builder.log)
                places = [location, *places[2:], second]
            slots = tuple((place, UNNUMBERED) for place in places)
            built[: entry.count] = [built[0]._replace(slots=slots)] * entry.count
        mounts += built
    return mounts


def _add_jump_jets(mounts: list[Mount], jets: str, jump: int) -> list[Mount]:
    """Add a special jet for each point of jump that lacks one. Plain ones need no mounts."""
    if jets in ("standard", LISTED):
        return mounts
    unlisted = jump - sum("jump_jet" in mount.item.flags for mount in mounts)
    return mounts + [_build_mount(JUMP_JETS[jets], "center_torso")] * unlisted


def _add_engine_slots(mounts: list[Mount], side_slots: int) -> list[Mount]:
    """Add the slots of an engine that has so many in each side torso, unless they are listed."""
    if any(mount.item.id == ENGINE for mount in mounts):
        return mounts
    places = [*TORSOS[:1] * CENTER_ENGINE_SLOTS, *TORSOS[1:] * side_slots]
    return mounts + [_build_mount(ENGINE, place) for place in places]


def _number_slots(mounts: list[Mount], tons: Fraction) -> list[Mount]:
    """Give every mount the next free slots of its locations, as if an `.mtf` file had listed them all."""
    filled: Counter[str] = Counter()
    numbered = []
    for mount in mounts:
        slots = []
        for place in [place for place, _ in mount.slots] or _list_usual_places(mount, tons):
            filled[place] += 1
            slots.append((place, filled[place]))
        numbered.append(mount._replace(slots=tuple(slots)))
    return numbered


def _add_myomer(mounts: list[Mount], myomer: str) -> list[Mount]:
    """Add the mount of a special myomer, unless it is listed."""
    item = resolve(MYOMERS[type_name(myomer)], by_hand=True)
    if item is None or any(mount.item == item for mount in mounts):
        return mounts
    return [*mounts, Mount(item, "center_torso", item.name)]


def count_usual_engine_slots(engine: str, clan: bool, tons: Fraction) -> int:
    """Count the slots that a type of engine has in each side torso."""
    return _fit_slots(SIDE_ENGINE_SLOTS.get(engine, (0, 0))[clan], tons)


def _fit_slots(usual: int, tons: Fraction) -> int:
    return (usual + 1) // 2 if tons > 100 else usual


def _build_mount(item_id: str, location: str) -> Mount:
    item = find(item_id)
    assert item is not None
    return Mount(item, location, item.name)


def _list_usual_places(mount: Mount, tons: Fraction) -> list[str]:
    """Give the location of each slot that an item usually fills: one, where their number varies."""
    usual = 1 if isinstance(mount.item, Ammo) else max(mount.item.slots, 1)
    return [mount.location] * _fit_slots(usual, tons)


def _find_neighbour(key: str, location: str, mounting: Locations, path: KeyPath, log: ProblemLog) -> str:
    neighbours = [name for name in mounting.names if abs(MECH_COLUMNS[name] - MECH_COLUMNS[location]) == 1]
    named = mounting.resolve(key)
    if len(named) == 1 and named[0] in neighbours:
        return named[0]
    cause = f'An item in the {humanize(location)} cannot run on into "{key[:40]}".'
    log.refuse(path, cause, MessageCode.USE_ONE_OF(choices=list_keywords(neighbours)))
    return location
