"""The key of a reference sheet: real cards with their parts numbered, and what their terms mean."""

import json
from functools import partial
from typing import NamedTuple

from generator.model.errors import raise_any
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Uploads
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.names import open_samples
from generator.pipeline.printing.photo_loader import UnitPhotos
from generator.pipeline.printing.template_filler import TemplateFiller
from generator.pipeline.report import Report
from generator.render.callouts import add_callouts, find_words
from generator.render.layout.cards import CARD, Layout
from generator.render.marks import Card
from generator.render.output.svg import draw_alone
from generator.render.templates.options import Options
from generator.rules.profile import Profile
from generator.rules.ruleset import InUse


class Label(NamedTuple):
    """What one numbered part of a card is called, and what it is for."""

    name: str
    says: str


class LabelledCard(NamedTuple):
    """One card of a key, as SVG, with its labels in the order of their numbers."""

    title: str
    svg: str
    is_sheet: bool
    labels: list[Label]
    # What the SVG shows, which a PDF draws for itself.
    card: Card


class CardKey(NamedTuple):
    """What `reference/key.html` sees as `key`."""

    cards: list[LabelledCard]
    terms: list[Label]


def build_key(ruleset: str, in_use: InUse, layout: Layout, mono: bool) -> CardKey | None:
    """Build the key that a ruleset's `key.yaml` describes, if it has one. A pack's shows its own kinds."""
    name = f"{ruleset}/key.yaml"
    if not layout.files.has(name):
        return None
    options = layout.files.read_options(name)
    options.check_keys("cards", "terms")
    entries = list(options.list_items("cards"))
    wanted = [entry for entry in entries if _is_wanted(entry, in_use)] or entries[:1]
    cards = [_label_card(entry, ruleset, layout, mono) for entry in wanted]
    terms = options.child("terms") if options.has("terms") else None
    return CardKey(cards, [Label(term, terms.text(term)) for term in terms.mapping()] if terms else [])


def _is_wanted(entry: Options, in_use: InUse) -> bool:
    """Tell whether a pack has any of an entry's `kinds`, and none of those under its `unless`."""
    if in_use is None:
        return True
    kinds, unless = ([kind.data for kind in entry.list_items(key)] for key in ("kinds", "unless"))
    if any(profile.kind in unless for profile in in_use):
        return False
    return not kinds or any(profile.kind in kinds for profile in in_use)


def _label_card(entry: Options, ruleset: str, layout: Layout, mono: bool) -> LabelledCard:
    """Draw an entry's card with its numbers. A part that the user's own template lacks has no label."""
    entry.check_keys("title", "unit", "kinds", "unless", "labels")
    card = _lay_out_sample(entry.child("unit"), ruleset, layout)
    targets, labels = [], []
    for label in entry.list_items("labels"):
        label.check_keys("at", "nth", "name", "says")
        if target := find_words(card, label.text("at"), _read_nth(label)):
            targets.append(target)
            labels.append(Label(label.text("name"), label.text("says")))
    title, card = entry.text("title"), add_callouts(card, targets)
    return LabelledCard(title, draw_alone(card, title, mono), card.sheet, labels, card)


def _read_nth(label: Options) -> int:
    return int(label.choice("nth", [str(number) for number in range(1, 31)]))


def _lay_out_sample(unit: Options, ruleset: str, layout: Layout) -> Card:
    """Lay out the first card that this ruleset gives a unit, whose designs are among our samples."""
    profile = next((part for part in _convert_sample(unit) if part.rules == ruleset), None)
    if profile is None:
        raise unit.error(f"This unit has no card under the {ruleset} rules.", f"Give it `rules: {ruleset}`.")
    return TemplateFiller(layout, backs=False).cards(
        profile.template, CARD, profile, UnitPhotos(None, None, ())
    )[0]


def _convert_sample(unit: Options) -> list[Profile]:
    name, report = unit.place.file, Report()
    file = LazyFile(name, partial(Source, name, json.dumps(unit.mapping()).encode()))
    job = Job(Converter(), Resolver(Uploads(()), open_samples, report), report)
    profiles = list(job.profiles([file]))
    raise_any([problem._replace(place=unit.place) for problem in report.problems])
    return [part for profile in profiles for part in profile.all_parts()]
