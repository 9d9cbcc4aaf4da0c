"""A pilot's implants, by MegaMek's keys. A roster lists them among the pilot's abilities."""

from typing import NamedTuple


class Implant(NamedTuple):
    """How many points better an implant makes each skill for Battle Value. It changes no roll."""

    name: str
    gunnery: int = 0
    piloting: int = 0


TRIPLE_CORE = "triple_core_processor"
_SENSORY = (
    "mm_implants",
    "enh_mm_implants",
    *(f"cyber_imp_{sense}" for sense in ("audio", "laser", "tele", "visual")),
)
# Keys that share an `Implant` count once together.
IMPLANTS = {
    **dict.fromkeys(("pain_shunt", "artificial_pain_shunt"), Implant("pain shunt", piloting=1)),
    **dict.fromkeys(_SENSORY, Implant("sensory implants", gunnery=1)),
    "comm_implant": Implant("communications implant", piloting=1),
    "vdni": Implant("direct neural interface", gunnery=1, piloting=1),
    "bvdni": Implant("buffered neural interface", gunnery=1),
    "proto_dni": Implant("prototype neural interface", gunnery=2, piloting=3),
    TRIPLE_CORE: Implant("triple-core processor", gunnery=1),
    "boost_comm_implant": Implant("boosted communications implant"),
    "dermal_armor": Implant("dermal armor"),
    "tsm_implant": Implant("myomer implants"),
}
