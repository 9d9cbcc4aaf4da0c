"""Campaigns: the refits and skills that ships earn, a commander's renown, and a fleet's repair points."""

from typing import Any

from generator.model.resources import data_file

CAMPAIGN: dict[str, Any] = data_file(__package__, "campaign.yaml")
