from generator.games.battletech.generation.sources import guess_commonness
from generator.pipeline.library.entries import LibraryEntry


def weigh(name, level, kind="mech"):
    title_length = len(name.partition(" X")[0])
    entry = LibraryEntry("", name, kind, "", "", "", title_length=title_length, facts=f" level={level} ")
    return guess_commonness(entry)


def test_without_a_faction_experiments_and_one_offs_are_the_rarer_variants():
    usual = weigh("Ox X-1", 1)
    assert usual == weigh("Ox (Aurochs) X-2", 2) == weigh("Dray X (Fuel Cell)", 2, "vehicle")
    assert usual > weigh("Ox X-3", 3) > weigh("Ox X-4", 4) > 0
    assert usual > weigh("Ox X-1 (Ana)", 1) > 0
