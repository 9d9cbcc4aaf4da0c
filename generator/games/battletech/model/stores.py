"""The external stores of the BattleTech rules, by their keys under a roster's `stores`."""

from typing import NamedTuple


class BookStore(NamedTuple):
    """A bomb, a missile or a pod. Its item has its bomb slots and its Battle Value."""

    item_id: str
    name: str


BOMB = "bomb"
BOOK_STORES = {
    BOMB: BookStore("HEBomb", "Bomb"),
    "cluster_bomb": BookStore("ClusterBomb", "Cluster bomb"),
    "laser_guided_bomb": BookStore("LGBomb", "Laser-guided bomb"),
    "inferno_bomb": BookStore("InfernoBomb", "Inferno bomb"),
    "thunder_bomb": BookStore("ThunderBomb", "Thunder bomb"),
    "torpedo_bomb": BookStore("TorpedoBomb", "Torpedo bomb"),
    "small_fuel_air_bomb": BookStore("FABombSmall Ammo", "Small fuel-air bomb"),
    "large_fuel_air_bomb": BookStore("FABombLarge Ammo", "Large fuel-air bomb"),
    "rocket_pod": BookStore("RL 10 Ammo (Bomb)", "Rocket pod"),
    "tag_pod": BookStore("TAGBomb", "TAG pod"),
    "light_air_to_air": BookStore("LAAMissile Ammo", "Light air-to-air"),
    "air_to_air_arrow": BookStore("AAAMissile Ammo", "Air-to-air Arrow"),
    "arrow_iv": BookStore("ArrowIVMissile Ammo", "Arrow IV"),
    "homing_arrow_iv": BookStore("ArrowIVHomingMissile Ammo", "Homing Arrow IV"),
    "anti_ship": BookStore("ASMissile Ammo", "Anti-ship missile"),
    "anti_ship_ew": BookStore("ASEWMissile Ammo", "Anti-ship EW missile"),
    "alamo": BookStore("AlamoMissile Ammo", "Alamo"),
}
