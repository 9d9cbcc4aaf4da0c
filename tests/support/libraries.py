"""Opening a library, and finding designs in it."""

import pytest

from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference
from generator.pipeline.library.names import open_library
from generator.pipeline.report import Report


def library_of(*folders):
    return open_library(folders, Report())


def find(library, name, catalogue=""):
    return library.find(Reference(name, catalogue), Place()).name


def refusal(library, name):
    with pytest.raises(CardwrightError) as raised:
        find(library, name)
    return str(raised.value)
