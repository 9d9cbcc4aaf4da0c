"""The external stores of the BattleTech rules, by their keys under a roster's `stores`."""

from typing import NamedTuple


class BookStore(NamedTuple):
    """A bomb, a missile or a pod. Its item has its bomb slots and its Battle Value."""

    item_id: str
    name: str
    # Its native damage in the hex that it hits, and then in each further ring of hexes.
    damage: tuple[int, ...] = ()
    scale: str = "standard"
    # What it does in place of damage.
    effect: str = ""


BOMB = "bomb"
BOOK_STORES = {
    BOMB: BookStore("HEBomb", "Bomb", (10,)),
    "cluster_bomb": BookStore("ClusterBomb", "Cluster bomb", (5, 5)),
    "laser_guided_bomb": BookStore("LGBomb", "Laser-guided bomb", (10,)),
    "inferno_bomb": BookStore("InfernoBomb", "Inferno bomb", effect="Treat a hit as five inferno missiles."),
    "thunder_bomb": BookStore(
        "ThunderBomb",
        "Thunder bomb",
        effect="Its hex becomes a 20-point minefield: see Total Warfare.",
    ),
    "torpedo_bomb": BookStore("TorpedoBomb", "Torpedo bomb", (10,)),
    "small_fuel_air_bomb": BookStore("FABombSmall Ammo", "Small fuel-air bomb", (20, 10, 5)),
    "large_fuel_air_bomb": BookStore("FABombLarge Ammo", "Large fuel-air bomb", (30, 20, 10, 5)),
    "rocket_pod": BookStore("RL 10 Ammo (Bomb)", "Rocket pod", (6,)),
    "tag_pod": BookStore("TAGBomb", "TAG pod", effect="Use it as TAG. It deals no damage."),
    "light_air_to_air": BookStore("LAAMissile Ammo", "Light air-to-air", (6,)),
    "air_to_air_arrow": BookStore("AAAMissile Ammo", "Air-to-air Arrow", (20,)),
    "arrow_iv": BookStore("ArrowIVMissile Ammo", "Arrow IV", (20,)),
    "homing_arrow_iv": BookStore("ArrowIVHomingMissile Ammo", "Homing Arrow IV", (20,)),
    "anti_ship": BookStore("ASMissile Ammo", "Anti-ship missile", (30,)),
    "anti_ship_ew": BookStore(
        "ASEWMissile Ammo",
        "Anti-ship EW missile",
        effect="It deals no damage. Use the rulebook’s jamming rules.",
    ),
    "alamo": BookStore("AlamoMissile Ammo", "Alamo", (10,), "capital"),
}
