"""Troops, seen from the front. Each stands on its origin, within HEIGHT above it and WIDTH across."""

WIDTH, HEIGHT = 104, 136
SUIT_LEGS = """
    steel pair 6,-62 16,-62 20,-10 12,-10
    plate pair 3,-58 19,-62 23,-38 9,-35
    plate pair 9,-31 23,-34 28,-10 8,-9
    shade pair 10,-39 21,-41 23,-32 16,-27 10,-31
    shade pair 8,-10 26,-11 31,0 6,0
    shade mirror 15,-70 17,-61 5,-50"""
# From the lightest to the heaviest.
SUIT_BODIES = (
    """plate mirror 9,-103 20,-98 17,-78 12,-67
       seam mirror 0,-84 16,-90
       plate mirror 0,-122 ~11,-122 11,-108 7,-98""",
    """plate mirror 0,-119 ~15,-119 17,-103 24,-99 21,-79 13,-66
       seam mirror 0,-76 20,-85""",
    """shade mirror 18,-114 28,-104 27,-78 16,-65
       plate mirror 10,-119 18,-104 17,-80 0,-68
       seam mirror 17,-88""",
)
VISORS = (
    "glass mirror 0,-106 9,-111 8,-105 0,-99",
    "glass mirror 8,-111 6.5,-105",
    "glass mirror 8,-112 8,-108 2.2,-107 2.2,-100",
    "steel discs 6 0,-108\ndot discs 3.8 0,-108",
    "glass pair 1.5,-108 8.5,-112 7.5,-106 2.5,-104",
    "glass mirror 0,-116 ~8,-116 8,-107 5,-102",
)
PAULDRONS = (
    "plate one -3,-6 8,-7 ~17,-5 16,11 1,13",
    "plate one -3,-8 17,-8 18,9 1,12\nseam one -2,-3 17,-3",
    "shade one -3,-4 20,-12 16,10 1,13",
)
# It hangs from the shoulder, and its wrist is SUIT_WRIST from there.
SUIT_ARM = """
    steel one 2,4 10,2 14,26 7,27
    plate one 4,22 16,20 18,40 7,41"""
SUIT_WRIST = 12.5, 40
SUIT_FIST = "shade mirror 4,0 5.5,7 3,11"
SUIT_WINGS = "shade pair 14,-104 50,-124 51,-112 34,-88 16,-82\nseam pair 18,-95 50,-117"
QUAD_SUIT = """
    steel pair 10,-46 24,-34 24,-12 18,-12 17,-30 8,-36
    shade pair 14,-13 27,-13 30,-6 12,-6
    steel pair 18,-58 42,-54 41,-46 18,-46
    plate pair 33,-60 45,-57 49,-34 43,-8 36,-8 35,-34
    shade pair 33,-9 46,-9 51,0 29,0
    shade mirror 12,-76 14,-66
    plate mirror 16,-68 25,-56 21,-38 8,-28
    glass mirror 0,-52 13,-57 11,-49 0,-44"""
QUAD_SUIT_BACK = -75
TROOPER = """
    shade pair 1,-64 14,-66 17,-36 16,-12 7,-12 5,-38
    steel pair 6,-14 17,-14 17,-6 22,0 6,0
    steel pair 6,-42 16,-43 16,-34 7,-33
    shade pair 14,-101 22,-97 27,-78 20,-74 15,-86
    plate mirror 7,-104 16,-100 14,-68
    steel mirror 14.5,-69 15,-63
    seam pair 3,-92 12,-92 12,-84 3,-84 3,-92
    plate mirror 7,-115 6,-106 0,-102
    shade mirror 0,-126 ~10,-126 10,-115 11,-112
    glass mirror 7.5,-115 6.5,-110.5
    steel one -27,-70 -24,-64 -12,-73 -8,-68 -4,-71 -6,-77 18,-92 36,-105 35,-107 14,-96 -13,-80
    plate discs 3.5 -13,-74 15,-89
    shade one 27,-78 20,-73 13,-86 18,-90
    shade one -27,-78 -20,-82 -14,-77 -16,-71"""
JUMP_PACK = "steel pair 10,-112 20,-114 24,-108 24,-92 10,-92\nglass pair 12,-108 24,-108 24,-105 12,-105"
ROTOR_PACK = """
    steel mirror 2,-131 2,-100
    shade pair 0,-132 50,-135 50,-130 0,-129"""
PACKS = {"jump": JUMP_PACK, "vtol": ROTOR_PACK}
# What a platoon rides, behind its trooper.
RIDES = {
    "wheeled": """
        steel pair 32,-30 48,-30 50,-27 50,-8 48,-5 32,-5
        plate mirror 32,-70 38,-48 46,-44 46,-22 32,-16
        glass mirror 29,-66 33,-51
        tint discs 4 -37,-34 37,-34""",
    "tracked": """
        steel pair 31,-36 51,-36 51,-5 31,-5
        seam pair 31,-12 51,-12
        seam pair 31,-20 51,-20
        seam pair 31,-28 51,-28
        plate mirror 30,-64 48,-44 48,-36 31,-36 31,-14""",
    "hover": """
        steel discs 13 -28,-62 28,-62
        tint discs 9 -28,-62 28,-62
        plate mirror 0,-62 ~42,-62 44,-24
        glass mirror 0,-56 ~22,-56 28,-42
        steel mirror 44,-26 ~52,-26 52,-17 ~52,-8 44,-8""",
}
RIDES["motorized"] = RIDES["wheeled"]
FIELD_GUN = """
    steel mirror 46,-16 46,-12
    shade mirror 30,-58 40,-48 40,-18
    steel pair 40,-30 49,-30 49,0 40,0"""
