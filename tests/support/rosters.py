"""Rosters as YAML text, and as they are opened to be saved."""

from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.members import list_members
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.report import Report
from generator.pipeline.rosters.marking import mark_owner
from generator.pipeline.rosters.playing import PlayedEntry
from generator.pipeline.rosters.saving import check_roster, import_roster


def imported(text, name):
    file = LazyFile(name, lambda: Source(name, text.encode()))
    return import_roster(file, Job.on_disk(Converter(), (), Report()))


def opened(job, data, name="r.yaml"):
    source = Source(name, data.encode() if isinstance(data, str) else data)
    return import_roster(LazyFile(name, lambda: source), job)


def profiles(job, found, name="r.yaml"):
    return [member.profile for member in list_members(check_roster(found, name, job))]


def marked(job, found, key, count):
    """Give the roster with so many boxes crossed off under a key of its first unit's first card."""
    entry = PlayedEntry("0", check_roster(found, "r.yaml", job)[0], 0)
    owner_id, own_key = entry.list_units()[0].id_of(key).split("/")
    return mark_owner(found, entry.find_owner(owner_id), {own_key: count})


INLINE = "{kind: fighter, name: Gnat, tons: 20, thrust: 9, heat_sinks: 10, fuel: 80, \
armor: {nose: 9, wings: 8, aft: 7}, stores: {bomb: 2}}"


def roster(*entries):
    return "kind: roster\nunits:\n" + "".join(f"  - {entry}\n" for entry in entries)
