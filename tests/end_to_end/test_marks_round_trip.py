"""Whatever a player marks can be saved, and comes back alike on the card, in the JSON and on the summary."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.kinds import BattleTechKind
from generator.games.registry import RULESETS
from generator.pipeline.printing.pack.rows import PackedUnit
from generator.pipeline.printing.pack.summary import Summary
from generator.pipeline.rosters.marking import set_marks
from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, text_of
from tests.support.sample_entries import ENTRIES, every_key, fresh, opened, roster_text
from tests.support.units import asked


def boxes_on(profile):
    return [box for card in cards_of(profile) for box in keyed_boxes(card)]


def crossed_on_cards(profile):
    """The heat scale rings one step; everything else is crossed off from its first box."""
    crossed = Counter()
    for key, index, is_crossed in boxes_on(profile):
        if is_crossed:
            crossed[key] += index if key == "heat" else 1
    return crossed


def saved_with(name, counts):
    """Marks the entry and its members as the web page does, and saves the roster."""
    roster, profile = asked(roster_text(ENTRIES[name])), fresh(name)
    (entry,), members = roster.entries, []
    for index, (member, own) in enumerate(zip(entry.members, profile.members, strict=True)):
        prefix = f"{profile.condition.members_key}.{index}."
        wanted = {key.removeprefix(prefix): n for key, n in counts.items() if key.startswith(prefix)}
        members.append(set_marks(member, own.unit, own.condition, wanted))
    wanted = {key: n for key, n in counts.items() if key in profile.condition.marks}
    entry = replace(set_marks(entry, profile.unit, profile.condition, wanted), members=tuple(members))
    return to_yaml(describe_roster(replace(roster, entries=(entry,))))


def with_damage(entry, marked):
    """The entry with the JSON's `marked` for its damage."""
    for key in ("fighters", "ships"):
        if key in marked:
            members = [with_damage(*pair) for pair in zip(entry[key], marked[key], strict=True)]
            return {**entry, key: members, "damage": {k: v for k, v in marked.items() if k != key}}
    return {**entry, "damage": marked}


def test_the_cases_cover_every_kind_under_every_ruleset():
    covered = {(part.rules, part.kind) for name in ENTRIES for part in fresh(name).with_supplements()}
    wanted = {
        (name, kind) for name, rules in RULESETS.items() for kind in rules.kinds if not rules.supplement_key
    }
    # Under Override, each of a squadron's fighters gets a card of its own.
    wanted.remove(("override", BattleTechKind.SQUADRON))
    assert covered >= {*wanted, ("at2-missiles", BattleTechKind.FIGHTER)}


@pytest.mark.parametrize("name", ENTRIES)
def test_every_pip_and_box_has_a_key_and_a_place_of_its_own(name):
    profile = fresh(name)
    boxes = boxes_on(profile)
    assert len(set(boxes)) == len(boxes) > 0
    for key, count in Counter(key for key, _, _ in boxes).items():
        # The heat scale has a step for no heat.
        assert profile.condition.find(key).size == count - (key == "heat"), key


@pytest.mark.parametrize("name", ENTRIES)
@settings(max_examples=12)
@given(data=st.data())
def test_random_marks_are_saved_and_agree_everywhere(name, data):
    whole = fresh(name).condition
    printed = list(dict.fromkeys(key for key, _, _ in boxes_on(fresh(name))))
    keys = data.draw(st.sets(st.sampled_from(printed), min_size=1, max_size=6))
    keys |= data.draw(st.sets(st.sampled_from(every_key(whole)), max_size=2))
    sizes = {key: whole.find(key).size for key in sorted(keys)}
    counts = {key: data.draw(st.just(size) | st.integers(1, size)) for key, size in sizes.items()}

    reopened = opened(saved_with(name, counts))
    condition, figures = reopened.condition, json.loads(reopened.json())

    assert crossed_on_cards(reopened) == {key: count for key, count in counts.items() if key in printed}
    # A weapon in a lost limb needs no mark of its own.
    kept = {key: count for key, count in counts.items() if condition.find(key)}
    assert {key: condition.crossed(key) for key in every_key(condition) if condition.crossed(key)} == kept
    assert all(key.startswith("weapons.") for key in counts.keys() - kept.keys())

    from_json = opened(roster_text(with_damage(ENTRIES[name], figures["condition"]["marked"])))
    assert json.loads(from_json.json()) == figures
    assert cards_of(from_json) == cards_of(reopened)

    state, summary = figures["condition"]["state"], Summary(name="Game", units=[PackedUnit(reopened)])
    row, card = summary.rows[0], text_of(cards_of(reopened))
    assert (row.condition.partition(";")[0].lower() or "fit") == state
    assert row.destroyed == (state == "destroyed") == (summary.totals.units == 0)
    assert state == "fit" or f"{state.capitalize()}:" in card
    reason = figures["condition"].get("reason", "")
    assert bool(reason) == (state in ("crippled", "destroyed"))
    assert reason in row.condition
    assert reason in card
