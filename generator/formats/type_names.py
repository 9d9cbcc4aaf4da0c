"""The keyword for a type of armor, engine, structure, gyro, cockpit or myomer."""

import re
from functools import lru_cache

from generator.model.document import to_keyword

_BRACKETED = re.compile(r"\([^()]*\)")
_NOT_A_TYPE = re.compile(r"\b(\d+|is|clan|armor|engine|gyro|cockpit|myomer|large|fusion|mounted)\b|[.()]")


@lru_cache(maxsize=512)
def type_name(text: str, plain: str = "standard") -> str:
    """Reduce a type to its keyword: `IS Endo-Steel` is `endo_steel`; `300 XL (Clan) Engine(IS)` is `xl`."""
    words = _BRACKETED.sub(" ", text[:100].lower().replace("_", " "))
    return to_keyword(_NOT_A_TYPE.sub("", words)) or plain
