"""The kinds of design that the library lists. Others, such as buildings, are passed over."""

from generator.model.kinds import MEMBER_KEYS, Kind
from generator.rules.registry import DEFAULT_RULESETS

# A ProtoMech has a Battle Value, with or without a card.
LISTED_KINDS = [
    kind for kind in dict.fromkeys((*DEFAULT_RULESETS, Kind.PROTOMECH)) if kind not in MEMBER_KEYS
]
