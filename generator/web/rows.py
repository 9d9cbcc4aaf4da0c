"""What the list says of each entry."""

from typing import NamedTuple

from generator.model.text import join_with_dots, pluralize
from generator.pipeline.pack.condition import condition
from generator.pipeline.pack.summary import Totals
from generator.pipeline.squadrons import members_of
from generator.web.finder import kind_name
from generator.web.review import Review
from generator.web.tree import Node


class ListItem(NamedTuple):
    title: str
    detail: str
    condition: str = ""


def row(node: Node, review: Review) -> ListItem:
    name, unit = node.text(node.name_key), review.units.get(node)
    if node.sort == "force":
        lines = {review.units[inner].place for inner in node.walk() if inner in review.units}
        units = [unit for unit in review.roster.units if unit.place in lines]
        return ListItem(name or ("Unnamed force" if node.path else "Roster"), str(Totals.of(units)))
    state = condition(unit) if unit else ""
    if node.sort == "squadron":
        members = pluralize(
            len(members_of(unit) if unit else node.children), "ship" if node.get("ships") else "fighter"
        )
        return ListItem(name or "Squadron", members, state)
    design = unit.design.name if unit else node.text("design") or node.text("design", "name") or "Design"
    count = node.text("count")
    skills = [node.text("pilot", key) for key in ("gunnery", "piloting")]
    crew = join_with_dots(
        [node.text("pilot", "name"), "/".join(s or "–" for s in skills) if any(skills) else ""]
    )
    detail = join_with_dots([name and design, crew]) or (kind_name(unit.design.kind) if unit else "")
    return ListItem((name or design) + (f" × {count}" if count not in ("", "1") else ""), detail, state)
