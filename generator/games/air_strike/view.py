"""The view that the templates of air strike cards see as `unit`."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from generator.games.air_strike.condition import TURN_TRACKS, TURNS
from generator.games.air_strike.profile import AirProfile, list_ring_parts
from generator.model.text import humanize, pluralize
from generator.rules.profile import Profile
from generator.rules.view import CardView
from generator.rules.wording import Rule

# The salvos that fill enough of a line on the card.
ROW_SALVOS = range(10, 21)


class BoxRow(NamedTuple):
    """A track, or one salvo of it."""

    label: str
    boxes: tuple[str, ...]
    crossed: int
    # Or one for each box.
    key: str | list[str]
    first: int


class SectionNumbers(NamedTuple):
    """The number of each section, in the order of a turn. One that a card lacks has none."""

    call: str
    bomb: str
    rocket: str
    blast: str
    gun: str
    missile: str
    under_fire: str


def build_view(profile: Profile) -> "AirView":
    """Build the view of an air strike profile."""
    assert isinstance(profile, AirProfile)
    return AirView(profile)


class AirView(CardView[AirProfile]):
    """The view of every air strike card."""

    @property
    def box_rows(self) -> Iterator[BoxRow]:
        """The rows of boxes of its tracks. A large magazine has a row for each salvo."""
        magazines = {missile.name for missile in self.profile.missiles}
        for track in self.profile.tracks:
            by_salvo = self.profile.salvo in ROW_SALVOS and track.label in magazines
            step = self.profile.salvo if self.profile.salvo and by_salvo else len(track.boxes)
            for start in range(0, len(track.boxes), step):
                crossed = min(max(track.crossed - start, 0), step)
                yield BoxRow(track.label, track.boxes[start : start + step], crossed, track.key, start)

    @property
    def turn_rows(self) -> Iterator[BoxRow]:
        """The boxes in which a radio's turns are ticked."""
        for group, label in TURN_TRACKS.items():
            yield BoxRow(label, tuple(map(str, TURNS)), 0, self.profile.condition.keys_under(group), 0)

    @cached_property
    def steps(self) -> SectionNumbers:
        """The numbers of the card's sections."""
        card, numbers = self.profile, count(1)
        printed = (
            card.called_in or card.contact or card.bombs,
            card.bombs or card.shelter,
            card.rockets,
            (card.rings and not card.shelter) or card.rockets,
            card.guns,
            card.missiles,
            card.flies,
        )
        return SectionNumbers._make(str(next(numbers)) if section else "" for section in printed)

    @cached_property
    def calling(self) -> tuple[Rule, ...]:
        """How its attack is called in."""
        return tuple(_list_calling_rules(self.profile))

    @property
    def has_blanks(self) -> bool:
        """Whether the scenario must supply any of its large figures."""
        card = self.profile
        return "" in (card.defence, card.agility, card.hits) or (
            "timed" in self.deliveries and not card.delay
        )

    @property
    def blast_hits(self) -> str:
        """What a figure in the blast takes."""
        if self.profile.rings and self.profile.rockets:
            return "D6 hits a figure, or one from a rocket"
        return "D6 hits a figure" if self.profile.rings else "one hit a figure"

    @property
    def deliveries(self) -> set[str]:
        """How its bombs arrive."""
        return {bomb.delivery for bomb in self.profile.bombs}

    @property
    def ring_parts(self) -> list[str]:
        """The parts of the blast gauge's picture."""
        return list_ring_parts(self.profile.rings)

    @property
    def readings(self) -> list[str]:
        """Our readings of unclear rules, as far as they change this card's numbers."""
        table, intercepts = self.profile.table, self.profile.threats or self.profile.missiles
        falloff = "evenly" if table.blast_falloff == "straight_line" else "by 1 an inch"
        made = {
            f"blast STR falls {falloff}": self.profile.rings,
            f"low, fast and small count {table.tracking_penalty}": intercepts,
            f"1970s missiles are {humanize(table.old_missiles)}": intercepts,
        }
        return [text for text, bears in made.items() if bears]


def _list_calling_rules(card: AirProfile) -> Iterator[Rule]:
    """Yield the stages of calling in this unit, or any aircraft if it is a radio."""
    figures, deliveries = card.table, {bomb.delivery for bomb in card.bombs}
    calls_aircraft = card.called_in or card.contact
    if calls_aircraft or "ordered" in deliveries:
        yield Rule("Contact", _describe_contact(card))
    if calls_aircraft:
        retry = f"or retries {figures.retry_turns} turns later"
        yield Rule("Find", f"Arrives next turn; finds the target on 1–{figures.finds_target}, {retry}.")
    if "dropped" in deliveries or card.contact:
        safety = f"Not with friends or civilians within {figures.safety_distance}″ of the aim point."
        yield Rule("Attack", f"One aircraft bombs a turn, one pair a pass. {safety}")
    if "ordered" in deliveries and card.delay:
        yield Rule(
            "Wait", f"A missile cannot circle, and arrives {pluralize(card.delay, 'turn')} after the order."
        )
    if "timed" in deliveries:
        heard = "It is heard the turn before it arrives, and needs no radio."
        yield Rule("Plan", f"Before the game, write down the turn and the aim point. {heard}")
        yield Rule("Aim point", "_" * 40)


def _describe_contact(card: AirProfile) -> str:
    """Word the roll to make contact: a radio's own, or for an aircraft that of each sort of link."""
    rolls = card.table.contact
    if card.contact:
        text = f"The senior officer rolls once a turn for {card.contact.roll}+."
    else:
        text = f"Radio {rolls['radio']}+, mobile HQ {rolls['mobile_hq']}+, once a turn."
    text += f" Each later turn, a {card.table.contact_lost} loses it."
    if card.contact or any(bomb.guided for bomb in card.bombs):
        text += " A computer link or Hacking can also order guided weapons."
    return text
