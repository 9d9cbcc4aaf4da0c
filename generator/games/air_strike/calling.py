"""How a strike is called in, in the words of its card."""

from collections.abc import Iterator

from generator.games.air_strike.profile import AirCard
from generator.model.text import pluralize
from generator.rules.wording import Rule


def calling_rules(card: AirCard) -> Iterator[Rule]:
    """Give the stages of calling in this unit, or any aircraft if it is a radio."""
    figures, deliveries = card.table, {bomb.delivery for bomb in card.bombs}
    calls_aircraft = card.called_in or card.contact
    if calls_aircraft or "ordered" in deliveries:
        yield Rule("Contact", _contact(card))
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


def _contact(card: AirCard) -> str:
    rolls = card.table.contact
    if card.contact:
        text = f"The senior officer rolls once a turn for {card.contact.roll}+."
    else:
        text = f"Radio {rolls['radio']}+, mobile HQ {rolls['mobile_hq']}+, once a turn."
    text += f" Each later turn, a {card.table.contact_lost} loses it."
    if card.contact or any(bomb.guided for bomb in card.bombs):
        text += " A computer link or Hacking can also order guided weapons."
    return text
