"""Barrels, which hang from their origin; muzzles, seen from the front; and weapons held in a hand."""

BARRELS = {
    "laser": """
        tint mirror 1.7,8 1.7,21
        steel mirror 3,0 3,9 2,11
        glass mirror 2.5,19 2.5,24""",
    "ppc": """
        tint mirror 2,6 2,24
        steel mirror 3.6,0 3.6,8 2.6,10
        glass mirror 3.2,12 3.2,13.6
        glass mirror 3.2,15.6 3.2,17.2
        steel mirror 2.4,20 3.4,22 3.4,27""",
    "cannon": """
        shade mirror 1.8,6 1.8,24
        steel mirror 3.4,0 3.4,7 2.6,8 2.6,13
        steel mirror 3,22 3,28
        wire pair 1.2,24 3,24
        wire pair 1.2,26 3,26""",
    "rotary": """
        shade mirror 3,5 3,25
        wire pair 1,5 1,25
        steel mirror 3.8,0 3.8,7
        steel mirror 3.7,14 3.7,16
        glass mirror 3.7,21 3.7,23""",
}
BARREL_WIDTH, BARREL_LENGTH = 7.6, 28
MUZZLES = {
    "laser": """
        steel discs 5 0,0
        dot discs 3.1 0,0
        shine one -1.8,-0.2 ~-1.8,-1.8 -0.2,-1.8""",
    "ppc": """
        steel mirror 3,-5 5,-3 5,3 3,5
        tint discs 3.7 0,0
        dot discs 2 0,0""",
    "cannon": """
        steel mirror 0,-5.5 4.8,-2.75 4.8,2.75 0,5.5
        plate discs 3.5 0,0
        dot discs 2.4 0,0""",
    "rotary": """
        steel discs 5 0,0
        dot discs 1.1 0,-2.9 2.5,-1.45 2.5,1.45 0,2.9 -2.5,1.45 -2.5,-1.45""",
}
MUZZLE_WIDTH = 10
# A large gun's housing on a shoulder, which stands on its origin.
GUN_HOUSING = """
    shade mirror 10,-30 14,-26 14,-5 11,-2
    seam mirror 10,-27"""
MELEE = {
    "axe": """
        steel mirror 1.6,-4 1.6,42
        plate one 3,24 -4,25 -11,17 ~-19,31 -11,45 -4,37 3,38 8,31
        seam one -9,21 ~-14,31 -9,41""",
    "sword": """
        plate mirror 3.6,4 3.6,37 0,46
        seam mirror 0,6 0,38
        glass mirror 7,2 8,5.5""",
    "mace": """
        steel mirror 1.6,-4 1.6,28
        steel mirror 3,27 9,25 7.5,31 13,34 7.5,37 9,43 3,41 0,46
        shade discs 7.5 0,34
        dot discs 2 0,34""",
    "claw": """
        plate pair 3,0 9,0 ~15,16 7,28 ~9,14 3,7
        plate mirror 3,0 3,14 0,31
        steel mirror 9,-3 9,3""",
    "saw": """
        steel mirror 0,8 3,12 8,10 8,15 13,17 10,21 13,26 8,27 8,32 3,30 0,35
        plate discs 8 0,21
        steel mirror 2.5,-2 2.5,21
        glass discs 3 0,21""",
    "drill": """
        plate mirror 6.5,6 0,42
        seam one -6,10 5,14 -4.5,18 3.5,22 -3,26 2,30
        steel mirror 8,0 8,6""",
    "shield": """
        shade mirror 0,-4 13,0 13,22 ~11,34 0,42
        tint mirror 0,1 9,4 9,21 ~7,30 0,36
        glass mirror 0,10 4,17 0,26""",
}
MELEE_LENGTH = 46
