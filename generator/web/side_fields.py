"""The fields whose choices come from the rest of the roster: a carrier, a catalogue and a fleet list."""

from generator.games.registry import game_of
from generator.model.kinds import Kind
from generator.rules.form import Field, Section
from generator.rules.profile import Profile
from generator.web.review import Review
from generator.web.tree import Node


def carrier_fields(node: Node, profile: Profile | None, review: Review) -> list[Field]:
    """Offer the side's ships that an entry could be aboard, if there are any."""
    kinds = _carrier_kinds(profile) if profile and not node.squadron else ()
    ships = (
        unit
        for unit, _ in review.side.converted
        if unit.design.kind in kinds and unit.entry_id != node.item.id
    )
    names = {unit.known_as: unit.known_as for unit in ships}
    if not (names or node.text("aboard")):
        return []
    return [Field(("aboard",), "Aboard", "choice", choices={"": "No ship", **names})]


def fleet_sections(node: Node, review: Review) -> list[Section]:
    """Offer a force's catalogue and fleet list, once it has either, or a design that can have one."""
    designs = [each.unit.design for profile in review.fielded(node) for each in profile.single_units]
    offers = [list_them(design) for design in designs if (list_them := game_of(design.kind).list_fleet_lists)]
    is_given = bool(node.text("catalogue") or node.text("fleet_list"))
    if not (offers or is_given):
        return []
    catalogues = sorted({entry.catalogue for entry in review.job.resolver.library.entries} - {""})
    lists = [name for names in offers for name in names]
    fields = [_choice_of("fleet_list", "Fleet list", lists), _choice_of("catalogue", "Catalogue", catalogues)]
    return [Section("Fleet", fields, "for ships that name none of their own", folded=not is_given)]


def _choice_of(key: str, label: str, names: list[str]) -> Field:
    """With nothing to choose from, a name can still be typed."""
    if not names:
        return Field((key,), label)
    return Field((key,), label, "choice", choices={"": "None", **{name: name for name in names}})


def _carrier_kinds(profile: Profile) -> tuple[Kind, ...]:
    kind = profile.unit.design.kind
    return game_of(kind).carriers.get(kind, ())
