"""The field types that the rulesets' sections of a house rules file share."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

Factor = Annotated[Decimal, Field(ge=Decimal("0.1"), le=1000, decimal_places=3)]
