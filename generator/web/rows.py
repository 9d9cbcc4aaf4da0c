"""What the list says of each entry."""

from typing import NamedTuple

from generator.model.kinds import Kind
from generator.model.roster import Force
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Squadron
from generator.pipeline.pack.rows import describe_condition, format_skills
from generator.pipeline.totals import Totals
from generator.rules.profile import Profile
from generator.web.review import Review
from generator.web.tree import Node


class ListItem(NamedTuple):
    """One line of the list."""

    title: str
    detail: str
    condition: str = ""


def list_item(node: Node, review: Review) -> ListItem:
    """Describe a force by its totals, and an entry as the summary would."""
    item, profile = node.item, review.profile(node)
    if isinstance(item, Force):
        return ListItem(
            item.name or ("Unnamed force" if node.path else "Roster"),
            str(Totals.of(review.fielded(node), item.budget)),
        )
    condition = describe_condition(profile) if profile else ""
    if isinstance(item.design, Squadron):
        member = "fighter" if item.design.kind is Kind.SQUADRON else "ship"
        members = pluralize(sum(each.count for each in item.members), member)
        return ListItem(item.design.name, join_with_dots([members, _cost(profile)]), condition)
    design = profile.name if profile else node.text("design") or node.text("design", "name") or "Design"
    crew = join_with_dots([item.pilot.name, format_skills(item.pilot)])
    kind = profile.unit.design.kind.label if profile else ""
    detail = join_with_dots([join_with_dots([item.name and design, crew]) or kind, _cost(profile)])
    return ListItem((item.name or design) + (f" × {item.count}" if item.count > 1 else ""), detail, condition)


def _cost(profile: Profile | None) -> str:
    if profile is None or profile.worth.amount is None:
        return ""
    return f"{profile.worth} {profile.unit.design.kind.currency}"
