"""The editor's panel for choosing which weapons fire together. Groups are the entry's, not the design's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.games.battletech.editor.refitting import take_guns
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.override.tables import build_tables, constants
from generator.games.battletech.override.weapons.ammunition import takes_special_ammunition
from generator.games.battletech.override.weapons.guns import Gun, list_guns
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.house import HouseRules
from generator.model.messages import without_subject
from generator.model.roster import RosterEntry
from generator.model.text import join_counts
from generator.model.unit import GroupMember, WeaponGroup
from generator.pipeline.customising.controls import (
    label_keyword,
)
from generator.pipeline.customising.form import ActionRequest, EditorPanel
from generator.rules.profile import Profile

# Weapons stay ticked when their group is refused, so that one can be unticked. A change may renumber them.
SELECTION_KEYS = {"guns": "groups"}


class ChosenGroup(NamedTuple):
    """A weapon group that the player chose, with the special ammunition that it could take."""

    names: str
    ammunition: str
    choices: dict[str, str]


class GroupsPanel(EditorPanel):
    """Lists the `chosen` groups, and the `free` weapons that could make another on this card."""

    template = "designer-groups.html"

    def __init__(self, design: BattleTech, profile: Profile | None, house: HouseRules) -> None:
        can_group = profile and profile.rules == "override" and design.kind is not BattleTechKind.DROPSHIP
        self.free = list_guns(design, build_tables(house)) if can_group else []
        taken = [(group, take_guns(group, self.free, design)) for group in _list_groups(profile)]
        self.chosen = [_describe_group(group, list(guns.values())) for group, guns in taken]


def add_group(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Make a group of the ticked weapons."""
    design, ticked = request.editable.design, request.sent.get("to", "").split()
    members = []
    for gun in GroupsPanel(design, request.profile, request.house).free:
        if str(gun.mount) in ticked:
            mount = design.mounts[gun.mount]
            members.append(
                GroupMember(gun.profile.name, mount.position or mount.location, mount.rear or None)
            )
    if not members:
        raise CardwrightError("No weapon is ticked.", "Tick those that are to fire together.")
    group = WeaponGroup(tuple(members), Place())
    return replace(request.entry, groups=(*_list_groups(request.profile), group))


def remove_group(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Break up a group, whose weapons are then grouped as usual."""
    groups = list(_list_groups(request.profile))
    del groups[request.read_index("group", groups)]
    return replace(request.entry, groups=tuple(groups))


def load_group(request: ActionRequest[BattleTech]) -> RosterEntry:
    """Choose a group's special ammunition."""
    groups = list(_list_groups(request.profile))
    index = request.read_index("group", groups)
    groups[index] = groups[index]._replace(ammunition=request.sent.get("value", ""))
    return replace(request.entry, groups=tuple(groups))


ACTIONS = {"group": add_group, "ungroup": remove_group, "load_group": load_group}


def check_group(request: ActionRequest[BattleTech], after: Profile) -> list[Problem]:
    """List what the rules have against the group that a request made or loaded, if it did either."""
    action, groups = ACTIONS.get(request.sent["do"]), after.unit.groups
    if action is add_group:
        group = groups[-1]
    elif action is load_group:
        group = groups[request.read_index("group", groups)]
    else:
        return []
    rejections = [rejection for rejection in after.rejections if rejection.place == group.place]
    return [Problem(without_subject(rejection.cause), "") for rejection in rejections]


def _list_groups(profile: Profile | None) -> Sequence[WeaponGroup]:
    return profile.unit.groups if profile else ()


def _describe_group(group: WeaponGroup, guns: list[Gun]) -> ChosenGroup:
    choices = {}
    if group.ammunition or (guns and all(map(takes_special_ammunition, guns))):
        choices = {"": "Standard"} | {key: label_keyword(key) for key in constants()["special_ammunition"]}
    names = join_counts(Counter(f"{gun.profile.name} ({gun.label})" for gun in guns).items())
    return ChosenGroup(names, group.ammunition, choices)
