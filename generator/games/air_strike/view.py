"""The view that the templates of air strike cards see as `unit`."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from generator.games.air_strike.condition import TURN_TRACKS, TURNS
from generator.games.air_strike.profile import AirProfile, MissileRow, list_ring_parts
from generator.model.text import humanize, pluralize
from generator.rules.profile import Profile
from generator.rules.view import CardView
from generator.rules.wording import Phrasebook, Rule, load_wording, number_sections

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
        card = self.profile
        printed = (
            card.called_in or card.contact or card.bombs,
            card.bombs or card.shelter,
            card.rockets,
            (card.rings and not card.shelter) or card.rockets,
            card.guns,
            card.missiles,
            card.flies,
        )
        return SectionNumbers._make(number_sections(printed))

    @cached_property
    def says(self) -> dict[str, str]:
        """Each rule in words, by its key in `wording.yaml`."""
        return Phrasebook(load_wording(__package__), f=self.profile.table).word_phrases()

    @cached_property
    def calling(self) -> tuple[Rule, ...]:
        """How its attack is called in."""
        return tuple(_list_calling_rules(self.profile, self.says))

    @property
    def has_blanks(self) -> bool:
        """Whether the scenario must supply any of its large figures."""
        card = self.profile
        lacks_delay = "timed" in self.deliveries and not card.delay
        return lacks_delay or "" in (card.defence, card.agility, card.hits)

    @property
    def blast_hits(self) -> str:
        """What a model in the blast takes."""
        blasts = {"bomb_blast": self.profile.rings, "rocket_blast": self.profile.rockets}
        return " ".join(self.says[key] for key, applies in blasts.items() if applies)

    @property
    def missile_steps(self) -> dict[str, list[Rule]]:
        """The steps of firing each of its missiles, by the missile's name."""
        return {missile.name: self._list_missile_steps(missile) for missile in self.profile.missiles}

    def _list_missile_steps(self, missile: MissileRow) -> list[Rule]:
        tracking = ["track"]
        if missile.airborne:
            tracking.append("on_tail")
        if self.profile.salvo:
            tracking.append("salvo")
        tracking += ["heat_seeking"] if missile.heat_seeking else ["track_lost", "jam"]
        steps = [Rule("Track", " ".join(self.says[key] for key in tracking))]
        if missile.nuclear:
            return [*steps, Rule("Strike", self.says["nuclear"])]
        return [*steps, Rule("Escape", self.says["escape"]), Rule("Strike", self.says["strike"])]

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


def _list_calling_rules(card: AirProfile, says: dict[str, str]) -> Iterator[Rule]:
    """Yield the stages of calling in this unit, or any aircraft if it is a radio."""
    deliveries = {bomb.delivery for bomb in card.bombs}
    calls_aircraft = card.called_in or card.contact
    if calls_aircraft or "ordered" in deliveries:
        contact = [f"contact_{card.contact.link}" if card.contact else "contact", "contact_lost"]
        if card.contact or any(bomb.guided for bomb in card.bombs):
            contact.append("computer")
        yield Rule("Contact", " ".join(says[key] for key in contact))
    if calls_aircraft:
        yield Rule("Find", says["find"])
    if "dropped" in deliveries or card.contact:
        yield Rule("Attack", says["attack"])
    if "ordered" in deliveries and card.delay:
        yield Rule("Wait", f"The missile arrives {pluralize(card.delay, 'turn')} after you order it.")
    if "timed" in deliveries:
        yield Rule("Plan", says["plan"])
        yield Rule("Aimed at", "_" * 40)
