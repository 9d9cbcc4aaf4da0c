"""From a whole `.mtf` file to its design."""

from dataclasses import replace

from generator.formats import numbers
from generator.games.battletech.formats.mtf.construction import (
    _is_clan,
    _read_armor,
    _read_config,
    _read_structure,
    _read_systems,
)
from generator.games.battletech.formats.mtf.lines import MtfLines
from generator.games.battletech.formats.mtf.sections import read_mtf_mounts
from generator.games.battletech.formats.quirks import read_quirks
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import Mech, Mount
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source


def read(source: Source) -> Roster:
    """Read the file's one 'Mech."""
    lines = MtfLines(source)
    if "chassis" not in lines.values:
        raise CardwrightError(
            'There is no "chassis:" line, so this is not a MegaMek \'Mech, or it is cut off.',
            "Give an .mtf file that MegaMekLab saved.",
            Place(source.name),
        )
    config, clan = _read_config(lines), _is_clan(lines)
    tons = numbers.read_decimal(lines.text("mass"), "mass", lines.place("mass"))
    structure = _read_structure(lines, tons, config)
    locations = list(structure["structure"])
    mounts = read_mtf_mounts(lines, locations, clan, superheavy=tons > 100)
    mech = Mech(
        kind=BattleTechKind.MECH,
        chassis=lines.text("chassis"),
        model=lines.text("model", ""),
        clan_name=lines.text("clanname", ""),
        place=Place(source.name),
        tons=tons,
        year=lines.whole("era", "0") or None,
        mul_id=numbers.read_id(lines.text("mul id", "")),
        clan=clan,
        mixed_tech="mixed" in lines.text("techbase").lower(),
        omni="omni" in lines.text("config").lower(),
        config=config,
        bimodal="bimodal" in lines.text("lam", "").lower(),
        walk=lines.whole("walk mp"),
        jump=_read_jump(lines, mounts),
        quirks=read_quirks(lines.repeated["quirk"]),
        fluff_image=lines.picture("fluffimage"),
        icon=lines.picture("icon"),
        mounts=mounts,
        **structure,
        **_read_armor(lines, locations),
        **_read_systems(lines, clan),
        unknown_types=tuple(lines.unknown_types),
        warnings=tuple(lines.warnings),
    )
    return Roster.of(_warn_of_odd_sinks(mech, lines))


def _read_jump(lines: MtfLines, mounts: tuple[Mount, ...]) -> int:
    """Read jump MP. The line counts only jets in newer files, which give a booster's MP as its size."""
    jets = sum("jump_jet" in mount.item.flags for mount in mounts)
    boosters = [int(mount.size or 0) for mount in mounts if "jump_booster" in mount.item.flags]
    jump = max([lines.whole("jump mp", "0") or jets, *boosters])
    if boosters and not jump:
        lines.warnings.append(
            'The file does not say how far its jump boosters jump. Give that as "jump mp:".'
        )
    return jump


def _warn_of_odd_sinks(mech: Mech, lines: MtfLines) -> Mech:
    if not mech.sinks_contradiction:
        return mech
    lines.warn("heat sinks", f"disagrees with the slots, so {mech.sinks_contradiction}")
    return replace(mech, warnings=tuple(lines.warnings))
