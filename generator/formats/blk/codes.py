"""The numbers by which `.blk` files name armor and engines."""

ENGINES = (
    *("fusion", "ice", "xl", "xxl", "light", "compact", "fuel_cell", "fission", "none", "maglev"),
    *("steam", "battery", "solar", "external"),
)
ARMOR_TYPES = (
    *("standard", "ferro_fibrous", "reactive", "reflective", "hardened", "light_ferro_fibrous"),
    *("heavy_ferro_fibrous", "patchwork", "stealth", "ferro_fibrous_prototype", "commercial"),
    *("ferro_carbide", "lamellor_ferro_carbide", "improved_ferro_aluminum", "industrial"),
    *("heavy_industrial", "ferro_lamellor", "primitive", "edp", "ferro_aluminum", "heavy_ferro_aluminum"),
    *("light_ferro_aluminum", "stealth", "anti_penetrative_ablation", "heat_dissipating"),
    *("impact_resistant", "ballistic_reinforced", "ferro_aluminum_prototype"),
    # 28 to 38: battle armor.
    *["standard"] * 3,
    *["stealth"] * 4,
    *("fire_resistant", "mimetic", "reflective", "reactive"),
    # 39 to 51: aerospace, ProtoMech and barrier ratings.
    *["primitive"] * 2,
    *["standard"] * 11,
)
