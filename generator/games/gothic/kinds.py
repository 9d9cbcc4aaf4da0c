"""Battlefleet Gothic's kinds of unit."""

from generator.model.kinds import Kind, KindInfo, Members

_SCHEMAS = "generator.games.gothic.schema.designs"
_ESCORTS = Members("ships", "ship", kind="bfg_ship", heading="Escort Squadron")


class GothicKind(Kind):
    """A kind of Gothic unit."""

    SHIP = "bfg_ship", KindInfo("Gothic ship", f"{_SCHEMAS}:ShipFile", short_label="Ship")
    COMMANDER = (
        "bfg_commander",
        KindInfo("Gothic commander", f"{_SCHEMAS}:CommanderFile", short_label="Commander"),
    )
    ESCORT_SQUADRON = "escort_squadron", KindInfo("Escort squadron", short_label="Squadron", members=_ESCORTS)
