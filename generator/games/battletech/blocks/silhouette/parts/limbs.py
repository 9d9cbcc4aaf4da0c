"""The arms and legs of walkers. A plate goes round its pips, with `r` as its outer edge."""

SHOULDERS = (
    """plate one l-3,t-7 r-4,t-9 r+4,t-2 r+4,b-2 r,b+4 l,b+4 l-3,b""",
    """shade one l-4,t-10 r+6,t-15 r+5,t+12 l-4,t+6
       plate one l-3,t-4 r+3,t-6 r+3,b r-1,b+4 l-3,b+4""",
    """plate one l-3,b+3 l-3,t-2 ~l-3,t-11 c,t-11 ~r+5,t-11 r+5,t+6 r+3,b+3
       seam one l-3,t-3 r+3,t-3""",
    """plate one l-3,t-3 r+3,t-3 r+3,b+1 r,b+4 l,b+4 l-3,b+1
       shade one l-5,t-11 r+1,t-11 r+6,t-6 r+6,t-2 l-5,t-2""",
    """plate one l-4,t-12 r+5,t-3 r+5,40% r+3,b+4 l-3,b+4
       glass one l-1,t-8.5 r,t-2.5 l-1,t-4""",
)
FOREARMS = (
    """shade mirror r+2,t+3 r+5,t+7 r+5,b-6 r+2,b-2
       plate mirror r,t-4 r+2.5,t r+2.5,b r,b+4""",
    """shade one r-2,t-2 r+5,t-11 r+5.5,60% r,b
       plate mirror r,t-4 r+2.5,t-1 r+2.5,b+4""",
    """shade mirror r+2,b-14 r+5,b-9 r+5,b+4
       plate mirror r+1,t-4 r+3,t+2 r+2,b+4""",
)
# An arm with no elbow, round all its pips.
GUN_PODS = (
    """shade mirror r+2,t r+6,t+3 r+6,b-3 r+2,b
       plate mirror r-1,t-7 r+3,t-1 r+3,b r,b+5""",
    "plate mirror 0,t-10 ~r+4,t-10 r+4,t+2 r+4,b+1 r+1,b+5",
    """plate one l-3,t-5 r-2,t-10 r+4,t-5 r+4,b+5 l-3,b+5
       seam one l-3,b+2 r+4,b+2""",
)
HAND = """
    steel mirror 5,-3 5,3
    shade one -7,2 7,2 8,11 5,16 -5,16 -7,12
    seam one -2.5,10 -2.5,16
    seam one 1,10 1,16
    seam one 4.5,10 4.5,16
    shade one -6,3 -10,6 -10,12 -7,12 -5,8"""
JOINT = """
    steel discs 6 0,0
    shade discs 3.6 0,0
    dot discs 1.4 0,0"""
THIGHS = (
    """shade one r-2,t-8 r+7,t-3 r+6,b-4 r,b+3
       plate mirror r,t-7 r+3,t-2 r+3,b+1 r-2,b+6""",
    """plate one l-3,t-3 r-2,t-9 r+5,t-3 r+4,60% r+2,b+5 l-2,b+5 l-3,b
       shade one l-3,t-3 r-2,t-9 r+5,t-3 r+4.5,t+8 r+1.5,t-2""",
    """shade mirror r+1,40% r+4,b-2 r-1,b+7
       plate mirror 0,t-9 ~r+4,t-9 r+4,t+4 r+2,b-1 ~r+2,b+3 0,b+3""",
)
SHINS = (
    """shade mirror r+2,45% r+8,b+1 r+8,b+5
       plate mirror r,t-5 r+3,t-1 r+2,b+5""",
    """shade mirror r,t-3 r+7,t+8 r+7,40% r+1,85%
       plate mirror r,t-5 r+2.5,t r+2.5,b+4""",
    """shade one r,t+2 r+8,t+8 r+7,65% r,80%
       plate mirror r,t-5 r+3,t-2 r+3,b+4
       glass one r+3,t+12 r+7.8,t+14 r+7.7,t+17 r+3,t+15""",
)
# The shin of a leg that bends backwards.
SHANKS = (
    """shade one r,t-5 r+9,t-9 r+6,55% r,b
       plate mirror r,t-6 r+3,t r+3,b r-1,b+5""",
    """shade mirror r+1,50% r+4,b+1 2,b+11
       plate mirror 0,t-10 r+4,t-2 r+2,b+1 0,b+4""",
)
KNEES = (
    """shade mirror 5,-6 8,-2 7,4 0,7""",
    """steel mirror 9,-3 9,3
       shade mirror 4,-5.5 6,-3 6,3 4,5.5""",
    JOINT,
)
# Feet stand on their origin, and are FOOT_HEIGHT tall and twice FOOT_REACH wide.
FOOT_HEIGHT, FOOT_REACH = 14, 17
BOOTS = (
    """steel mirror 6,-18 6,-10
       shade mirror 10,-13 16,-4 16,0
       plate mirror 5,-9 8,-3 8,0""",
    """steel mirror 6,-18 6,-10
       shade mirror 0,-14 ~16,-14 16,-3 16,0
       seam mirror 16,-3""",
    """steel mirror 7,-18 7,-5
       shade pair 1.5,-11 10,-13 17,-3 17,0 1.5,0""",
)
CLAWS = (
    """shade pair 2,-15 10,-11 17,0 9,0 2,-7
       plate mirror 3,-13 5,-4 4,0
       steel discs 4.2 0,-14""",
    """shade pair 1,-14 9,-13 17,-4 17,0 6,0 1,-6
       seam pair 10,0 13,-8
       steel mirror 4,-18 5,-10 0,-5""",
)
TRACK = """
    steel mirror r-2,t r,t+2 r,b-2 r-2,b
    seam mirror r,20%
    seam mirror r,40%
    seam mirror r,60%
    seam mirror r,80%"""
GUN_BRACKET = "shade one l,t r-3,t+2 r,t+6 r,b l,b"
# On a small card, each of these goes round a whole location's label and pips.
TILE = "plate mirror r,t-3 r+3,t r+3,b r,b+3"
ARM_TILES = (
    "plate one l-2.5,t-3 r-3,t-5 r+2.5,t r+2.5,b r,b+3 l-2.5,b+3",
    "plate one l-2.5,t-2 r+2.5,t-7 r+2.5,b+1 r,b+3 l,b+3 l-2.5,b+1",
    "plate mirror r-5,t-4 ~r+2.5,t-4 r+2.5,t+3 r+2.5,b-1 ~r+2.5,b+3 r-2,b+3",
)
LEG_TILES = (
    "plate mirror r,t-2.5 r+2.5,t r+2.5,b r-4,b+4",
    "plate mirror r-2,t-2.5 ~r+2.5,t-2.5 r+2.5,t+2 r+2.5,b+1 r,b+3",
)
CUFF = "shade mirror r,t-3 r+2,b-1 r,b+2"
GREAVE = "shade mirror r-2,t r,30% r-2,65% r+1,b+1"
