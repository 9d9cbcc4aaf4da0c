"""Rosters of the published catalogues' ships."""

from functools import cache

import yaml

from generator.formats import readers
from generator.model.resources import DESIGNS
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Disk
from generator.pipeline.files.sources import read_file
from generator.pipeline.library.index import index_folder
from generator.pipeline.library.names import Library
from generator.pipeline.library.tier import Tier
from generator.pipeline.report import Report
from tests.support.paths import SHARED
from tests.support.units import resolved

CATALOGUES = SHARED / "data" / "bfg" / "catalogues"
REPORT = Report()


@cache
def _resolver():
    """One for all the tests, so that each catalogue is read once."""
    return Resolver(
        Disk(),
        lambda: Library([Tier([index_folder(CATALOGUES, False)]), Tier([index_folder(DESIGNS, False)])]),
        REPORT,
    )


def muster(catalogue, fleet_list, *units, **more):
    """Give the profiles of a roster, and the warnings about it as a whole."""
    data = {"kind": "roster", "name": "Fleet", "catalogue": catalogue, "units": list(units), **more}
    if fleet_list:
        data["fleet_list"] = fleet_list
    job, known = Job(Converter(), _resolver(), Report()), len(REPORT.problems)
    roster = job.resolver.resolve_roster(
        readers.read(Source("fleet.yaml", yaml.dump(data).encode())), "fleet.yaml"
    )
    profiles = [profile for converted in job.convert_side(roster) for profile in converted.profiles]
    assert len(REPORT.problems) == known, REPORT.problems
    assert not job.report.problems
    return profiles, job.force_warnings(profiles, roster)


def unit(design, *options, **more):
    return {"design": design, "options": list(options), **more}


def squadron(*designs, **more):
    return {"squadron": "Hounds", "ships": [{"design": design} for design in designs], **more}


def fitted(catalogue, design, *options, fleet_list="", **more):
    return muster(catalogue, fleet_list, unit(design, *options, **more))[0][0]


@cache
def units(file):
    roster = resolved(read_file(CATALOGUES / f"{file}.cat"))
    assert not roster.problems
    return roster.units
