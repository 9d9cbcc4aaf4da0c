"""What the server remembers must never change a result."""

import json
import random

from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.report import Report
from generator.web.work.drafts import DRAFT, open_draft
from tests.support.design_files import tank
from tests.support.web_rosters import roster_of
from tests.support.web_visitor import Visitor, words

UNITS = [
    {"design": "Reeve RVE-4M", "count": 2, "network": "A"},
    {"design": "Petrel PTL-3", "stores": {"bomb": 2}, "aboard": "Home"},
    {"design": "Tribune Light Cruiser", "name": "Home"},
    {"design": "Whippet WPT-2S", "damage": {"head": 40}},
    {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3", "count": 7}, "No Such Fighter"]},
    {
        "squadron": "Line",
        "ships": ["Lantern Class Cruiser", {"design": "Gimlet Class Destroyer", "count": 2}],
    },
]


def outcome(side, job):
    """Give the figures, the entry and place of every unit, and all that was said."""
    parts = [part for _, profiles in side for profile in profiles for part in profile.all_parts()]
    units = [each.unit for part in parts for each in (part, *part.members)]
    listings = [(unit.entry_id, unit.place, unit.design.place) for unit in units]
    return [part.json() for part in parts], listings, job.report.problems


def test_after_any_edits_the_profiles_are_those_of_a_job_that_remembers_nothing(visitor):
    visitor.drop("roster", {"r.yaml": roster_of(*UNITS)})
    state, dice = visitor.state, random.Random(19)
    for _ in range(15):
        nodes = list(open_draft(state.store.load(), "roster").root.walk())[1:]
        field, value = dice.choice([("pilot.hits", "1"), ("status", "reserve"), ("notes", "Lent")])
        action = dice.choice(["up", "down", "copy", "set", "set", "undo"])
        visitor.edit(
            "roster", action, dice.choice(nodes).address, field=field.replace(".", "\t"), value=value
        )
        work = state.store.load()
        draft, report = open_draft(work, "roster"), Report()
        review = state.convert(draft, work)
        plain = Job(Converter(), review.job.resolver.reporting_to(report), report)
        side = plain.convert_side(plain.resolver.resolve_roster(draft.roster, DRAFT))
        assert outcome(review.side.converted, review.job) == outcome(side, plain)


def test_an_edit_converts_only_its_own_unit_and_a_move_converts_none(visitor, monkeypatch):
    visitor.drop("roster", {"r.yaml": roster_of("Reeve RVE-4M", "Whippet WPT-2S", "Sleet Prime")})
    converted, convert = [], Converter.convert
    monkeypatch.setattr(
        Converter, "convert", lambda self, unit: converted.append(unit.design.name) or convert(self, unit)
    )
    visitor.set("roster", "units.1", "pilot.gunnery", "2")
    visitor.edit("roster", "remove", "units.0")
    assert converted == ["Whippet WPT-2S"]


def test_a_design_that_is_changed_on_the_disk_is_read_again(tmp_path):
    file = tmp_path / "designs" / "t.blk"
    file.parent.mkdir()
    file.write_text(tank("Tumbril", "T1", tons=30))
    visitor = Visitor([file.parent])
    visitor.drop("roster", {"r.yaml": json.dumps({"kind": "roster", "units": ["Tumbril T1"]})})
    assert "30 Tons" in words(visitor.get("/roster", at="units.0"), "#pictures")[0]
    file.write_text(tank("Tumbril", "T1", tons=35) + "\n")
    assert "35 Tons" in words(visitor.get("/roster", at="units.0"), "#pictures")[0]
